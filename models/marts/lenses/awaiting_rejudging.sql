with rounds as (
    {{ final_vote(ref('int_votes'), ['work_id', 'lens_id', 'lens_version', 'revision_id']) }}
),

last_answered as (
    select distinct on (work_id, lens_id) *
    from rounds
    where yes_votes + no_votes > 0
    order by work_id asc, lens_id asc, lens_version desc, revision_id desc nulls last
)

select
    last_answered.work_id::text as work_id,
    last_answered.lens_id::text as lens_id,
    (last_answered.lens_version <> lenses.version)::boolean as lens_changed,
    (last_answered.revision_id is distinct from works.revision_id)::boolean as work_changed,
    last_answered.answer::text as earlier_answer,
    last_answered.judge_kind::text as earlier_judge_kind
from last_answered
inner join {{ ref('int_lenses') }} as lenses on last_answered.lens_id = lenses.lens_id
inner join {{ ref('int_works') }} as works on last_answered.work_id = works.work_id
where not exists (
    select 1 from rounds
    where
        (rounds.work_id, rounds.lens_id, rounds.lens_version) = (works.work_id, lenses.lens_id, lenses.version)
        and rounds.revision_id is not distinct from works.revision_id
        and rounds.yes_votes + rounds.no_votes > 0
)
