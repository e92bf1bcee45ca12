select edition_id
from {{ source('ledger', 'discarding') }}
