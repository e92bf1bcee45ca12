select
    run_id::text as run_id,
    claim_id::text as claim_id,
    judged_run_id::text as judged_run_id,
    judged_claim_id::text as judged_claim_id,
    is_same,
    likeness
from {{ source('ledger', 'verdict_match') }}
