with counts as (
    select
        votes.judge,
        count(*) filter (where votes.answer = 'abstain') as abstentions,
        count(finals.answer) as items,
        count(*) filter (where votes.answer = finals.answer) as agreed,
        count(finals.answer) filter (where votes.answer = 'yes') as judge_yes,
        count(*) filter (where finals.answer = 'yes') as human_yes
    from {{ ref('int_current_votes') }} as votes
    left join {{ ref('final_verdicts') }} as finals
        on
            votes.work_id = finals.work_id and votes.lens_id = finals.lens_id
            and finals.judge_kind = 'human' and votes.answer <> 'abstain'
    where votes.judge_kind = 'agent'
    group by votes.judge
),

-- kappa = gained / possible, both times items squared so that they stay whole numbers.
kappas as (
    select
        counts.*,
        counts.agreed * counts.items - chance.agreed as gained,
        counts.items * counts.items - chance.agreed as possible
    from counts
    cross join
        lateral (
            select judge_yes * human_yes + (items - judge_yes) * (items - human_yes) as agreed
        ) as chance
)

select
    judge::text as judge,
    items::integer as items,
    {{ ratio('agreed', 'items') }} as accuracy,
    {{ ratio('gained', 'possible') }} as cohen_kappa,
    {{ ratio('judge_yes', 'items') }} as yes_rate,
    abstentions::integer as abstentions,
    (gained < nullif(possible, 0) * {{ threshold('judge_kappa_floor') }})::boolean as is_weak
from kappas
