select
    meeting_id::text as meeting_id,
    held_at::timestamptz as held_at,
    seq
from {{ source('ledger', 'meeting_move') }}
