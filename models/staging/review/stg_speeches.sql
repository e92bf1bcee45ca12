select
    revision_id,
    slide::integer as slide,
    speaker::text as speaker,
    words
from {{ source('ledger', 'speech') }}
