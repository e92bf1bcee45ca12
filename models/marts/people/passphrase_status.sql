select max(set_at)::timestamptz as passphrase_set_at
from {{ source('ledger', 'passphrase') }}
