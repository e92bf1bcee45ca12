select
    runs.run_id::text as run_id,
    caveats.caveat::text as caveat,
    runs.cohort::text as cohort,
    runs.created_at::timestamptz as created_at
from {{ ref('run_metrics') }} as runs
cross join unnest(runs.caveats) as caveats (caveat)
where runs.is_current
