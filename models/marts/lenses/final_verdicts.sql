with finals as (
    {{ final_vote(ref('int_current_votes'), ['work_id', 'lens_id']) }}
),

lapsed as materialized (
    select * from {{ ref('int_lapsed_verdicts') }}
),

good_answers as materialized (
    select
        lens_id,
        good_answer
    from {{ ref('int_lenses') }}
),

-- Nobody but a human overturns a human's word, even one about an earlier text.
held as (
    select
        finals.*,
        lapsed.judges as awaits,
        lapsed.answer as earlier_answer,
        case when lapsed.judges is null then finals.answer end as final_answer
    from finals
    left join lapsed
        on
            finals.work_id = lapsed.work_id and finals.lens_id = lapsed.lens_id
            and (finals.judge_kind <> 'human' or finals.yes_votes + finals.no_votes = 0)
            and (finals.answer = lapsed.answer) is not true
)

select
    held.work_id::text as work_id,
    held.lens_id::text as lens_id,
    held.final_answer::text as answer,
    held.judge_kind::text as judge_kind,
    held.yes_votes::integer as yes_votes,
    held.no_votes::integer as no_votes,
    held.is_split::boolean as is_split,
    (held.is_settled and held.awaits is null)::boolean as is_settled,
    {{ is_miss('held.final_answer', 'good_answers.good_answer') }}::boolean as is_miss,
    held.awaits::text[] as awaits,
    held.earlier_answer::text as earlier_answer,
    (case when held.awaits is not null then held.answer end)::text as proposed_answer
from held
left join good_answers on held.lens_id = good_answers.lens_id
