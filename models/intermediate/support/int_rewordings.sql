select
    alike.run_id,
    alike.claim_id,
    alike.judged_run_id,
    alike.judged_claim_id
from {{ ref('stg_verdict_matches') }} as alike
where
    not alike.is_same and alike.likeness >= {{ threshold('rewording_likeness') }}::real
    and (
        select finals.answer = 'no' from {{ ref('int_support_finals') }} as finals
        where
            (finals.run_id, finals.claim_id) = (alike.judged_run_id, alike.judged_claim_id)
            and finals.question = 'supported' and finals.judge_kind = 'human'
    )
