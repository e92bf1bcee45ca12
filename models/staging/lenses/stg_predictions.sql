select
    prediction_id::text as prediction_id,
    meeting_id::text as meeting_id,
    kind,
    scale::text as scale,
    text::text as text,
    lens_id::text as lens_id,
    prediction.by::text as by,
    lens_version,
    stored_at,
    seq
from {{ source('ledger', 'prediction') }} as prediction
