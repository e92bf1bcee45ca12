select
    meeting.meeting_id,
    meeting.work_id,
    meeting.held_at as first_held_at,
    coalesce((
        select move.held_at from {{ ref('stg_meeting_moves') }} as move
        where move.meeting_id = meeting.meeting_id
        order by move.seq desc
        limit 1
    ), meeting.held_at) as held_at,
    (
        select min(finding.stored_at) from {{ ref('stg_findings') }} as finding
        where finding.meeting_id = meeting.meeting_id
    ) as first_finding_at
from {{ ref('stg_meetings') }} as meeting
