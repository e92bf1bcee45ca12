select
    finals.run_id::text as run_id,
    finals.claim_id::text as claim_id,
    finals.question::text as question,
    finals.answer::text as answer,
    finals.judge_kind::text as judge_kind,
    finals.yes_votes::integer as yes_votes,
    finals.no_votes::integer as no_votes,
    finals.is_split::boolean as is_split,
    finals.is_settled::boolean as is_settled,
    array(
        select votes.judge || ': ' || votes.reason
        from {{ ref('int_support_votes') }} as votes
        where
            (votes.run_id, votes.claim_id, votes.question, votes.judge_kind, votes.answer)
            = (finals.run_id, finals.claim_id, finals.question, finals.judge_kind, finals.answer)
        order by votes.seq
    )::text[] as reasons
from {{ ref('int_support_finals') }} as finals
