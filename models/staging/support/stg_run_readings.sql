select
    run_id::text as run_id,
    tier::text as tier
from {{ source('ledger', 'run_reading') }}
