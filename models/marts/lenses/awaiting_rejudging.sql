with rounds as (
    {{ final_vote(ref('int_votes'), ['work_id', 'lens_id', 'lens_version', 'revision_id']) }}
),

present as materialized (
    select * from {{ ref('final_verdicts') }}
    where yes_votes + no_votes > 0 or awaits is not null
),

lapsed as materialized (
    select * from {{ ref('int_lapsed_verdicts') }}
),

earlier as (
    select distinct on (rounds.work_id, rounds.lens_id)
        rounds.*,
        rounds.lens_version <> lenses.version as lens_changed,
        (rounds.revision_id is distinct from works.revision_id) as work_changed
    from rounds
    inner join {{ ref('int_lenses') }} as lenses on rounds.lens_id = lenses.lens_id
    inner join {{ ref('int_works') }} as works on rounds.work_id = works.work_id
    where
        rounds.yes_votes + rounds.no_votes > 0
        and (rounds.work_id, rounds.lens_id) not in (
            select
                present.work_id,
                present.lens_id
            from present
        )
    order by rounds.work_id asc, rounds.lens_id asc, rounds.lens_version desc, rounds.revision_id desc nulls last
)

select
    work_id::text as work_id,
    lens_id::text as lens_id,
    lens_changed::boolean as lens_changed,
    work_changed::boolean as work_changed,
    answer::text as earlier_answer,
    judge_kind::text as earlier_judge_kind,
    false as agents_rejudged
from earlier

union all

select
    lapsed.work_id::text as work_id,
    lapsed.lens_id::text as lens_id,
    lapsed.lens_changed::boolean as lens_changed,
    lapsed.work_changed::boolean as work_changed,
    lapsed.answer::text as earlier_answer,
    'human' as earlier_judge_kind,
    (present.yes_votes + present.no_votes > 0)::boolean as agents_rejudged
from lapsed
inner join present on lapsed.work_id = present.work_id and lapsed.lens_id = present.lens_id
where present.awaits is not null
