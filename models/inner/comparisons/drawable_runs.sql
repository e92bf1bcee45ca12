-- Another cohort's attempt under the same key takes no answer from this one.
select
    runs.cohort,
    runs.run_id
from {{ ref('int_runs') }} as runs
where
    runs.kind = 'answer' and not runs.is_withdrawn
    and (runs.is_current or not exists (
        select 1 from {{ ref('stg_runs') }} as newer
        where
            newer.key = runs.key and newer.cohort is not distinct from runs.cohort
            and (newer.attempted_at, newer.seq) > (runs.attempted_at, runs.seq)
    ))
    and not exists (
        select 1 from {{ ref('stg_forgettings') }} as forgetting
        where forgetting.run_id = runs.run_id
    )
