select
    card_id::text as card_id,
    decision,
    card_decision.by::text as by,
    patch_sha256,
    seq,
    recorded_at
from {{ source('ledger', 'card_decision') }} as card_decision
