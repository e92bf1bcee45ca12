select
    card_id::text as card_id,
    pattern_key::text as pattern_key,
    title::text as title,
    source_runs,
    occurrences,
    proposed_patch::text as proposed_patch,
    impact_scope::text as impact_scope,
    verify_method::text as verify_method,
    rollback_method::text as rollback_method,
    grade,
    action,
    touches_rules,
    quotes,
    patch_sha256,
    seq,
    recorded_at
from {{ source('ledger', 'backlog_card') }}
