select distinct on (cohort::text)
    cohort::text as cohort,
    draw_id,
    population,
    score_mean,
    score_variance,
    recorded_at as drawn_at
from {{ source('ledger', 'sample_draw') }}
order by cohort::text asc, draw_id desc
