select
    lint_id,
    vault_id,
    notes,
    originals,
    recorded_at
from {{ source('ledger', 'vault_lint') }}
