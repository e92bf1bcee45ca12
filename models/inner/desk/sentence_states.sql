select
    run_id,
    claim_id,
    is_in_doubt,
    score,
    excerpt_text_id,
    excerpt_start,
    excerpt_end,
    problems,
    awaits_a_human
from {{ ref('int_sentences') }}
