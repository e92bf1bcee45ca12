select set_at
from {{ source('ledger', 'passphrase') }}
