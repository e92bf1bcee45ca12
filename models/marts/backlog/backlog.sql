select
    (row_number() over (order by occurrences desc, filed_at asc, length(card_id) asc, card_id asc))::integer as rank,
    card_id::text as card_id,
    pattern_key::text as pattern_key,
    title::text as title,
    status::text as status,
    occurrences::bigint as occurrences,
    grade::text as grade,
    action::text as action,
    touches_rules::boolean as touches_rules,
    source_runs::text[] as source_runs,
    proposed_patch::text as proposed_patch,
    is_overdue::boolean as is_overdue
from {{ ref('cards') }}
where is_open
