select
    drawn.cohort::text as cohort,
    drawn.place::integer as place,
    drawn.run_id::text as run_id,
    drawn.claim_id::text as claim_id,
    claims.text::text as text,
    drawn.state::text as state,
    drawn.is_counted::boolean as is_counted
from {{ ref('int_drawn_sentences') }} as drawn
inner join {{ ref('stg_claims') }} as claims on drawn.run_id = claims.run_id and drawn.claim_id = claims.claim_id
