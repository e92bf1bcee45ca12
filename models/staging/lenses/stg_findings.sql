select
    finding_id::text as finding_id,
    meeting_id::text as meeting_id,
    scale::text as scale,
    text::text as text,
    prediction_id::text as prediction_id,
    finding.by::text as by,
    stored_at,
    seq
from {{ source('ledger', 'finding') }} as finding
