select
    revision_id,
    source_id,
    scenes
from {{ source('ledger', 'text_print') }}
