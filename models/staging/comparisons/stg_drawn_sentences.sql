select
    draw_id,
    place,
    run_id::text as run_id,
    claim_id::text as claim_id,
    score
from {{ source('ledger', 'drawn_sentence') }}
