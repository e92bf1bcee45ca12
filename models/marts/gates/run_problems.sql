select
    runs.run_id::text as run_id,
    problems.problem::text as problem,
    runs.verdict::text as verdict,
    runs.key::text as key,
    runs.cohort::text as cohort,
    runs.created_at::timestamptz as created_at
from {{ ref('run_metrics') }} as runs
cross join unnest(runs.problems) as problems (problem)
where
    runs.is_current and runs.problems <> '{}'
    and (
        runs.kind <> 'cell'
        or runs.run_id not in (select settled.run_id from {{ ref('int_settled_cells') }} as settled)
    )
