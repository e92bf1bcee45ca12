with rounds as (
    {{ final_vote(ref('int_votes'), ['work_id', 'lens_id', 'lens_version', 'revision_id']) }}
),

answered as (
    select
        rounds.*,
        rounds.lens_version <> lenses.version as lens_changed,
        (rounds.revision_id is distinct from works.revision_id) as work_changed
    from rounds
    inner join {{ ref('int_lenses') }} as lenses on rounds.lens_id = lenses.lens_id
    inner join {{ ref('int_works') }} as works on rounds.work_id = works.work_id
    where rounds.yes_votes + rounds.no_votes > 0
),

-- A human's word stays in sight until a human, or agents that agree with it, have judged again.
earlier as (
    select distinct on (older.work_id, older.lens_id)
        older.*,
        present.work_id is not null as agents_rejudged,
        older.answer = present.answer as is_upheld
    from answered as older
    left join answered as present
        on
            older.work_id = present.work_id and older.lens_id = present.lens_id
            and not (present.lens_changed or present.work_changed)
    where
        (older.lens_changed or older.work_changed)
        and (present.work_id is null or (older.judge_kind = 'human' and present.judge_kind <> 'human'))
    order by older.work_id asc, older.lens_id asc, older.lens_version desc, older.revision_id desc nulls last
)

select
    work_id::text as work_id,
    lens_id::text as lens_id,
    lens_changed::boolean as lens_changed,
    work_changed::boolean as work_changed,
    answer::text as earlier_answer,
    judge_kind::text as earlier_judge_kind,
    agents_rejudged::boolean as agents_rejudged
from earlier
where is_upheld is not true
