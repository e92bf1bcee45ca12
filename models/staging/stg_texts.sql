select
    text_id,
    text,
    wording,
    is_erased
from {{ source('ledger', 'slide_text') }}
