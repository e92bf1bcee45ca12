select distinct on (lens_id)
    lens_id,
    version,
    name,
    question,
    good_answer,
    scale,
    guidance,
    missed_in,
    in_use_since,
    nullif(rule, 'none') as rule,
    normalize(lens.character) as speaker,
    at_least,
    at_most,
    (min(recorded_at) over (partition by lens_id))::date as added_on
from {{ ref('stg_lens_versions') }} as lens
order by lens_id asc, version desc
