select
    experiment_id::text as experiment_id,
    metric::text as metric,
    direction,
    baseline::numeric as baseline,
    min_change::numeric as min_change,
    plan::text as plan,
    seq,
    recorded_at,
    baseline_cohort::text as baseline_cohort,
    cohort::text as cohort
from {{ source('ledger', 'experiment') }}
