select
    holds.run_id,
    holds.problem,
    holds.detail
from {{ ref('stg_run_holds') }} as holds
left join {{ ref('stg_current_sources') }} as unsynced on holds.version_id = unsynced.version_id
where holds.version_id is null or unsynced.version_id is not null

union all

select
    run_id,
    'forbidden_term' as problem,
    term as detail
from {{ ref('stg_term_matches') }}
where claim_id is null
