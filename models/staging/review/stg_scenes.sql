select
    revision_id,
    slide::integer as slide,
    episode
from {{ source('ledger', 'scene') }}
