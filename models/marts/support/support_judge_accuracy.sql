with votes as (
    select
        votes.judge,
        votes.answer,
        finals.answer as human_answer
    from {{ ref('int_support_votes') }} as votes
    left join {{ ref('int_support_finals') }} as finals
        on
            votes.run_id = finals.run_id and votes.claim_id = finals.claim_id
            and votes.question = finals.question and finals.judge_kind = 'human'
    where votes.question = 'supported' and votes.judge_kind <> 'human'
),

scores as (
    {{ against_humans('votes') }}
)

select
    judge::text as judge,
    items::integer as items,
    accuracy::double precision as accuracy,
    cohen_kappa::double precision as cohen_kappa,
    yes_rate::double precision as yes_rate,
    {{ ratio('human_yes', 'items') }} as human_yes_rate,
    {{ ratio('agreed_no', 'items - judge_yes') }} as precision,
    {{ ratio('agreed_no', 'items - human_yes') }} as recall,
    is_weak::boolean as is_weak
from scores
