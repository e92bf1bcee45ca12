select
    source_id,
    text_id,
    slides
from {{ source('ledger', 'standing_text') }}
