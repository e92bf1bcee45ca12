select
    steps.run_id,
    steps.claim_id
from {{ ref('stg_steps') }} as steps
left join {{ ref('stg_claims') }} as claims on steps.run_id = claims.run_id and steps.claim_id = claims.claim_id
where steps.claim_id is not null and claims.claim_id is null
