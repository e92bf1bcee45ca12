select
    support_id,
    run_id::text as run_id,
    claim_id::text as claim_id,
    judge::text as judge,
    supported,
    needs_citation,
    reason::text as reason,
    vote,
    judged_at::timestamptz as judged_at,
    seq,
    recorded_at,
    agent_role,
    retracted
from {{ source('ledger', 'support') }}
