with outcomes as (
    select * from {{ ref('calibration_outcomes') }}
),

predicted as (
    select
        scale,
        count(*) as predictions,
        count(*) filter (where outcome = 'hit') as hits
    from outcomes
    where sealed and kind = 'flaw' and outcome <> 'pending'
    group by scale
),

-- History loaded later could score nothing, so its findings are not held against the judges.
history as (
    select meeting_id from outcomes
    group by meeting_id
    having not bool_or(sealed)
),

found as (
    select
        findings.scale,
        count(*) as findings,
        count(*) filter (where findings.is_foreseen) as foreseen
    from {{ ref('meeting_findings') }} as findings
    where findings.meeting_id not in (select history.meeting_id from history)
    group by findings.scale
)

select
    scales.scale::text as scale,
    coalesce(predicted.predictions, 0)::integer as sealed_predictions,
    coalesce(predicted.hits, 0)::integer as hits,
    {{ ratio('predicted.hits', 'predicted.predictions') }} as "precision",  -- noqa: references.quoting
    {{ ratio('found.foreseen', 'found.findings') }} as recall,
    coalesce(found.findings, 0)::integer as findings
from unnest(array['scene', 'episode']) as scales (scale)
left join predicted on scales.scale = predicted.scale
left join found on scales.scale = found.scale
