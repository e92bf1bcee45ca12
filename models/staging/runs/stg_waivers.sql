select
    run_id::text as run_id,
    problems
from {{ source('ledger', 'waiver') }}
