select
    meeting_id::text as meeting_id,
    work_id::text as work_id,
    held_at::timestamptz as held_at
from {{ source('ledger', 'meeting') }}
