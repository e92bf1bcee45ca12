select
    prediction.*,
    meetings.work_id,
    meetings.first_finding_at,
    row_number() over (partition by prediction.meeting_id order by prediction.seq) as number,
    coalesce((
        select choice.is_kept from {{ ref('stg_prediction_choices') }} as choice
        where choice.prediction_id = prediction.prediction_id
        order by choice.seq desc
        limit 1
    ), true) as is_kept,
    -- It must be early by the time as it then stood too, or a later move would seal hindsight.
    prediction.stored_at < least(meetings.held_at, meetings.first_finding_at, coalesce((
        select move.held_at from {{ ref('stg_meeting_moves') }} as move
        where move.meeting_id = prediction.meeting_id and move.seq < prediction.seq
        order by move.seq desc
        limit 1
    ), meetings.first_held_at)) as sealed
from {{ ref('stg_predictions') }} as prediction
inner join {{ ref('int_meetings') }} as meetings on prediction.meeting_id = meetings.meeting_id
