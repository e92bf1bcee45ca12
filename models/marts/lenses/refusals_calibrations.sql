select
    lens_id::text as lens_id,
    (lens_id || ' lacks ' || concat_ws(
        ', and ',
        case when not found_elsewhere then 'a settled yes in a work outside the series of ' || missed_in end,
        case when not prediction_hit then 'a sealed prediction, made with it, that hit' end
    ))::text as reason
from {{ ref('lens_promotion') }}
where not (found_elsewhere and prediction_hit)
