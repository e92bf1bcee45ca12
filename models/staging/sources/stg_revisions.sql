select
    revision_id,
    source_id,
    number,
    seq,
    recorded_at,
    recorded_by
from {{ source('ledger', 'revision') }}
