select distinct on (cohort)
    cohort,
    draw_id,
    population,
    score_mean,
    score_variance,
    recorded_at as drawn_at
from {{ ref('stg_sample_draws') }}
order by cohort asc, draw_id desc
