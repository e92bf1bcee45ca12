with said as (
    select
        finding_id,
        prediction_id,
        true as is_matched,
        seq
    from {{ ref('stg_findings') }}
    union all
    select
        finding_id,
        prediction_id,
        is_matched,
        seq
    from {{ ref('stg_finding_matches') }}
),

latest as (
    select distinct on (finding_id, prediction_id) *
    from said
    order by finding_id asc, prediction_id asc, seq desc
)

select
    latest.finding_id,
    latest.prediction_id,
    predictions.number,
    finding.seq as finding_seq,
    finding.scale = predictions.scale as is_at_scale,
    predictions.sealed and predictions.kind = 'flaw' and finding.scale = predictions.scale as is_foreseen
from latest
inner join {{ ref('int_predictions') }} as predictions on latest.prediction_id = predictions.prediction_id
inner join {{ ref('stg_findings') }} as finding on latest.finding_id = finding.finding_id
where latest.is_matched and predictions.is_kept
