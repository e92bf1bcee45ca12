select
    revision_id,
    slide::integer as slide,
    title,
    text_id
from {{ source('ledger', 'slide') }}
