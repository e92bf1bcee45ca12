select
    slot,
    title::text as title,
    text::text as text,
    retired,
    source_id,
    seq,
    recorded_at
from {{ source('ledger', 'pointer') }}
