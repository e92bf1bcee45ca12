select
    run_id::text as run_id,
    claim_id::text as claim_id,
    term::text as term
from {{ ref('stg_term_matches') }}
