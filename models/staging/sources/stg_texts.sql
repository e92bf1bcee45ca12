select
    text_id,
    case when {{ is_shown('text_id') }} then text end as text,
    wording,
    is_erased
from {{ source('ledger', 'slide_text') }}
