select
    run_id,
    claim_id,
    -- Any guess leaves the estimate unbiased. A good one narrows its interval.
    coalesce(score, case when is_cited then 0.5 else 0 end)::real as score
from {{ ref('int_sentences') }}
where not is_exempt
