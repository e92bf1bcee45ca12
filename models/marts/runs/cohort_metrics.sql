select
    cohort::text as cohort,
    {{ answer_totals(first_attempts=true) }}
from {{ ref('run_metrics') }}
where kind = 'answer'
group by 1
