select distinct cohort
from {{ ref('int_runs') }}
where kind = 'answer'
