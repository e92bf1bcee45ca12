select
    action_id,
    path::text as path,
    heir::text as heir,
    seq
from {{ source('ledger', 'note_heir') }}
