select
    run_id::text as run_id,
    source::text as source,
    slide::integer as slide,
    state,
    evidence_flag.by::text as by,
    seq
from {{ source('ledger', 'evidence_flag') }} as evidence_flag
