with finals as (
    {{ final_vote(ref('int_current_votes'), ['work_id', 'lens_id']) }}
)

select
    work_id::text as work_id,
    lens_id::text as lens_id,
    answer::text as answer,
    judge_kind::text as judge_kind,
    yes_votes::integer as yes_votes,
    no_votes::integer as no_votes,
    is_split::boolean as is_split,
    is_settled::boolean as is_settled
from finals
