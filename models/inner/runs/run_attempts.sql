select
    run_id,
    key,
    attempted_at,
    seq,
    is_current
from {{ ref('int_runs') }}
