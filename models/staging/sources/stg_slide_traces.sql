select
    revision_id,
    slide,
    was_from,
    was_to
from {{ source('ledger', 'slide_trace') }}
