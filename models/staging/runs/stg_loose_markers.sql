select
    run_id::text as run_id,
    claim_id::text as claim_id,
    source::text as source,
    slide::integer as slide,
    version_id,
    text_id,
    is_passage,
    seq,
    recorded_at,
    recorded_by
from {{ source('ledger', 'loose_marker') }}
