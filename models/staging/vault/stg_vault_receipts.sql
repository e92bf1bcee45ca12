select
    receipt_id,
    action_id
from {{ source('ledger', 'vault_receipt') }}
