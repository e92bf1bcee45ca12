with diagnoses as materialized (
    select
        *,
        concat_ws(': ', location, text) as worded
    from {{ ref('diagnoses') }}
    -- A human's verdict is the answer key's side, and is no prediction.
    where by not like 'human:%'
),

predictions as materialized (
    select * from {{ ref('int_predictions') }}
)

select
    meeting.meeting_id::text as meeting_id,
    diagnoses.diagnosis_id::text as diagnosis_id,
    ('D' || row_number() over (
        partition by meeting.meeting_id
        order by diagnoses.lens_id nulls first, length(diagnoses.diagnosis_id), diagnoses.diagnosis_id
    ))::text as label,
    diagnoses.kind::text as kind,
    diagnoses.scale::text as scale,
    diagnoses.worded::text as text,
    diagnoses.lens_id::text as lens_id,
    diagnoses.by::text as by,
    made.prediction_id::text as prediction_id,
    coalesce(made.is_kept, false)::boolean as is_chosen
from {{ ref('stg_meetings') }} as meeting
inner join diagnoses on meeting.work_id = diagnoses.work_id
-- A new draft repeats what was said of its unchanged scenes, and that is one prediction.
left join lateral (
    select predictions.* from predictions
    where
        predictions.meeting_id = meeting.meeting_id and (
            predictions.prediction_id = meeting.meeting_id || '/' || diagnoses.diagnosis_id
            or (
                predictions.kind = diagnoses.kind and predictions.scale = diagnoses.scale
                and predictions.lens_id is not distinct from diagnoses.lens_id
                and right(predictions.text, length(diagnoses.text)) = diagnoses.text
                and (predictions.text = diagnoses.worded or diagnoses.lens_id is not null)
            )
        )
    order by predictions.is_kept desc, predictions.seq asc
    limit 1
) as made on true
