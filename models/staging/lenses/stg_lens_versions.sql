select
    lens_id::text as lens_id,
    version,
    name::text as name,
    question::text as question,
    good_answer,
    scale::text as scale,
    guidance,
    in_use_since,
    missed_in::text as missed_in,
    recorded_at,
    rule,
    lens.character,
    at_least,
    at_most
from {{ source('ledger', 'lens') }} as lens
