select
    step_id,
    action_id,
    direction
from {{ source('ledger', 'vault_step') }}
