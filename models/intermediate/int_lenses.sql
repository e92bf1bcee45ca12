select distinct on (lens_id)
    lens_id::text as lens_id,
    version,
    name::text as name,
    question::text as question,
    good_answer,
    scale::text as scale,
    guidance,
    missed_in::text as missed_in,
    in_use_since,
    nullif(rule, 'none') as rule,
    normalize(lens.character) as speaker,
    at_least,
    at_most,
    (min(recorded_at) over (partition by lens_id))::date as added_on
from {{ source('ledger', 'lens') }} as lens
order by lens_id asc, version desc
