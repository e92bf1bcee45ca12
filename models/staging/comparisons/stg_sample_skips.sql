select
    run_id::text as run_id,
    claim_id::text as claim_id
from {{ source('ledger', 'sample_skip') }}
