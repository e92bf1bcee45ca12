select
    run_id::text as run_id,
    claim_id::text as claim_id,
    position,
    text::text as text,
    seq
from {{ source('ledger', 'claim') }}
