with findings as (
    select * from {{ source('ledger', 'finding') }}
),

meetings as (
    select
        meeting.meeting_id,
        meeting.work_id,
        meeting.held_at,
        min(findings.stored_at) as first_finding_at
    from {{ source('ledger', 'meeting') }} as meeting
    left join findings on meeting.meeting_id = findings.meeting_id
    group by meeting.meeting_id
),

-- Of several findings about one spot, one at the predicted scale speaks for them.
matched as (
    select distinct on (prediction.prediction_id)
        prediction.*,
        findings.finding_id,
        findings.scale as found_scale
    from {{ source('ledger', 'prediction') }} as prediction
    left join findings on prediction.prediction_id = findings.prediction_id
    order by prediction.prediction_id asc, findings.scale = prediction.scale desc, findings.seq asc
)

select
    matched.meeting_id::text as meeting_id,
    matched.prediction_id::text as prediction_id,
    matched.finding_id::text as finding_id,
    matched.kind::text as kind,
    matched.scale::text as scale,
    (case
        when meetings.first_finding_at is null then 'pending'
        when matched.finding_id is null and matched.kind = 'flaw' then 'unraised'
        when matched.finding_id is null and matched.kind = 'praise' then 'praise_stood'
        when matched.finding_id is null then 'rightly_withheld'
        when matched.kind = 'praise' then 'overturned_praise'
        when matched.kind = 'withheld' then 'wrongly_withheld'
        when matched.found_scale = matched.scale then 'hit'
        else 'wrong_scale'
    end)::text as outcome,
    (matched.stored_at < least(meetings.held_at, meetings.first_finding_at))::boolean as sealed,
    meetings.work_id::text as work_id,
    matched.lens_id::text as lens_id,
    matched.lens_version::integer as lens_version,
    matched.by::text as predicted_by,
    matched.text::text as text
from matched
inner join meetings on matched.meeting_id = meetings.meeting_id

union all

select
    findings.meeting_id::text as meeting_id,
    null as prediction_id,
    findings.finding_id::text as finding_id,
    null as kind,
    findings.scale::text as scale,
    'missed' as outcome,
    null as sealed,
    meetings.work_id::text as work_id,
    null as lens_id,
    null as lens_version,
    null as predicted_by,
    findings.text::text as text
from findings
inner join meetings on findings.meeting_id = meetings.meeting_id
where findings.prediction_id is null
