select
    vault_id,
    path::text as path,
    source_id,
    is_locked,
    reason,
    note_lock.by::text as by,
    seq,
    recorded_at
from {{ source('ledger', 'note_lock') }} as note_lock
