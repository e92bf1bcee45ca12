with matched as materialized (
    select
        finding_id,
        array_agg(prediction_id::text order by number) as prediction_ids,
        bool_or(is_foreseen) as is_foreseen
    from {{ ref('int_matches') }}
    group by finding_id
)

select
    finding.meeting_id::text as meeting_id,
    finding.finding_id::text as finding_id,
    ('F' || row_number() over (partition by finding.meeting_id order by finding.seq))::text as label,
    meeting.work_id::text as work_id,
    finding.scale::text as scale,
    finding.text::text as text,
    coalesce(matched.prediction_ids, '{}')::text[] as prediction_ids,
    coalesce(matched.is_foreseen, false)::boolean as is_foreseen,
    finding.by::text as by
from {{ ref('stg_findings') }} as finding
inner join {{ ref('stg_meetings') }} as meeting on finding.meeting_id = meeting.meeting_id
left join matched on finding.finding_id = matched.finding_id
