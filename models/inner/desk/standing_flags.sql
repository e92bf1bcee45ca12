select
    run_id,
    claim_id,
    source,
    slide,
    state
from {{ ref('int_flags') }}
