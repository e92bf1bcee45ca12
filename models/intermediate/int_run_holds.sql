select
    holds.run_id::text as run_id,
    holds.problem,
    holds.detail::text as detail
from {{ source('ledger', 'run_hold') }} as holds
left join {{ source('ledger', 'current_source') }} as unsynced on holds.version_id = unsynced.version_id
where holds.version_id is null or unsynced.version_id is not null

union all

select
    run_id,
    'forbidden_term' as problem,
    term as detail
from {{ ref('stg_term_matches') }}
where claim_id is null
