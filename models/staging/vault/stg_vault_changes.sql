select
    change_id,
    action_id,
    path::text as path,
    before_sha256::text as before_sha256,
    after_sha256::text as after_sha256,
    moved_from::text as moved_from,
    moved_sha256::text as moved_sha256
from {{ source('ledger', 'vault_change') }}
