-- Paired by a window, not a join: the planner expects one row of each view, and in a join it may
-- then compute all final verdicts anew for every vote.
with answers as (
    select
        work_id,
        lens_id,
        judge,
        answer,
        null as human_answer
    from {{ ref('int_current_votes') }}
    where judge_kind = 'agent'
    union all
    select
        work_id,
        lens_id,
        null as judge,
        null as answer,
        answer as human_answer
    from {{ ref('final_verdicts') }}
    where judge_kind = 'human'
),

paired as (
    select
        judge,
        answer,
        max(human_answer) over (partition by work_id, lens_id) as human_answer
    from answers
),

votes as (
    select * from paired
    where judge is not null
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
