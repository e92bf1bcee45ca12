select
    run_id::text as run_id,
    claim_id::text as claim_id,
    source::text as source,
    slide::integer as slide,
    is_passage,
    version_id,
    text_id,
    state,
    seq,
    recorded_at,
    recorded_by
from {{ source('ledger', 'evidence_state') }}
