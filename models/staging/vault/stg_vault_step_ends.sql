select
    step_id,
    is_finished,
    reason
from {{ source('ledger', 'vault_step_end') }}
