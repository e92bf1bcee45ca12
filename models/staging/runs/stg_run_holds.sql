select
    run_id::text as run_id,
    problem,
    detail::text as detail,
    version_id
from {{ source('ledger', 'run_hold') }}
