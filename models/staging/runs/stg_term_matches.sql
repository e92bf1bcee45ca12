select
    run_id::text as run_id,
    claim_id::text as claim_id,
    term
from {{ source('ledger', 'term_match') }}
