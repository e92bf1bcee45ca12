select
    run_id::text as run_id,
    claim_id::text as claim_id,
    problem
from {{ source('ledger', 'figure_hold') }}
