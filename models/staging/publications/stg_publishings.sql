select
    edition_id,
    seq,
    recorded_at
from {{ source('ledger', 'publishing') }}
