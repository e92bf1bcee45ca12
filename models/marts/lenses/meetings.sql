select
    meeting_id::text as meeting_id,
    work_id::text as work_id,
    held_at::timestamptz as held_at,
    (least(held_at, first_finding_at) <= statement_timestamp())::boolean as has_begun,
    (case when held_at <> first_held_at then first_held_at end)::timestamptz as moved_from
from {{ ref('int_meetings') }}
