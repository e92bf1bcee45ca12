select
    run_id,
    claim_id,
    question,
    judge,
    judge_kind,
    answer,
    reason,
    seq
from {{ ref('int_support_votes') }}
