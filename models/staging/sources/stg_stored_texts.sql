select
    text_id,
    sha256,
    wording,
    text as stored_text,
    is_erased
from {{ source('ledger', 'slide_text') }}
