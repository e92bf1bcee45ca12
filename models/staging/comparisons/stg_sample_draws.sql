select
    draw_id,
    cohort::text as cohort,
    population,
    score_mean,
    score_variance,
    recorded_at
from {{ source('ledger', 'sample_draw') }}
