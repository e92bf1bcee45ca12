select
    run_id::text as run_id,
    claim_id::text as claim_id,
    tier::text as tier,
    is_provisional,
    says,
    score,
    contradiction,
    problem,
    excerpt_text_id,
    excerpt_start,
    excerpt_end,
    better_text_id,
    seq
from {{ source('ledger', 'sentence_score') }}
