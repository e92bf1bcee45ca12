with promotion as materialized (
    select * from {{ ref('lens_promotion') }}
)

select
    lens_id::text as lens_id,
    (lens_id || ' lacks ' || concat_ws(
        ', and ',
        case when not found_elsewhere then 'a settled yes in a work outside the series of ' || missed_in end,
        case when not prediction_hit then 'a sealed prediction, made with it, that hit' end
    ))::text as reason,
    null::bigint as calibration_id
from promotion
where not (found_elsewhere and prediction_hit)

union all

select
    promotion.lens_id::text as lens_id,
    format(
        '%s is adopted on %s, before the meeting of %s at which its prediction hit',
        promotion.lens_id, entry.decided_on, promotion.first_hit_on
    )::text as reason,
    entry.calibration_id::bigint as calibration_id
from promotion
inner join {{ ref('stg_calibrations') }} as entry on promotion.lens_id = entry.lens_id
where promotion.prediction_hit and entry.decision = 'adopted' and entry.decided_on < promotion.first_hit_on
