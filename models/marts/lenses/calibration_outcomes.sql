-- Of several findings about one spot, one at the predicted scale speaks for them.
with matched as materialized (
    select
        prediction_id,
        array_agg(finding_id::text order by is_at_scale desc, finding_seq asc) as finding_ids,
        bool_or(is_at_scale) as is_at_scale
    from {{ ref('int_matches') }}
    group by prediction_id
)

select
    predictions.meeting_id::text as meeting_id,
    predictions.prediction_id::text as prediction_id,
    matched.finding_ids[1]::text collate "C" as finding_id,  -- noqa: RF02
    predictions.kind::text as kind,
    predictions.scale::text as scale,
    (case
        when predictions.first_finding_at is null then 'pending'
        when matched.finding_ids is null and predictions.kind = 'flaw' then 'unraised'
        when matched.finding_ids is null and predictions.kind = 'praise' then 'praise_stood'
        when matched.finding_ids is null then 'rightly_withheld'
        when predictions.kind = 'praise' then 'overturned_praise'
        when predictions.kind = 'withheld' then 'wrongly_withheld'
        when matched.is_at_scale then 'hit'
        else 'wrong_scale'
    end)::text as outcome,
    predictions.sealed::boolean as sealed,
    predictions.work_id::text as work_id,
    predictions.lens_id::text as lens_id,
    predictions.lens_version::integer as lens_version,
    predictions.by::text as predicted_by,
    predictions.text::text as text,
    ('P' || predictions.number)::text as label,
    coalesce(matched.finding_ids, '{}')::text[] as finding_ids
from {{ ref('int_predictions') }} as predictions
left join matched on predictions.prediction_id = matched.prediction_id
where predictions.is_kept

union all

select
    meeting_id,
    null as prediction_id,
    finding_id,
    null as kind,
    scale,
    'missed' as outcome,
    null as sealed,
    work_id,
    null as lens_id,
    null as lens_version,
    null as predicted_by,
    text,
    label,
    array[finding_id] as finding_ids
from {{ ref('meeting_findings') }}
where prediction_ids = '{}'
