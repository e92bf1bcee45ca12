with votes as (
    select
        votes.judge,
        votes.answer,
        finals.answer as human_answer
    from {{ ref('int_current_votes') }} as votes
    left join {{ ref('final_verdicts') }} as finals
        on votes.work_id = finals.work_id and votes.lens_id = finals.lens_id and finals.judge_kind = 'human'
    where votes.judge_kind = 'agent'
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
    abstentions::integer as abstentions,
    is_weak::boolean as is_weak
from scores
