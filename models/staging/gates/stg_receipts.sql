select
    receipt_id,
    kind::text as kind,
    subject::text as subject,
    outcome,
    verdict,
    seq,
    recorded_at,
    is_trusted
from {{ source('ledger', 'receipt') }}
