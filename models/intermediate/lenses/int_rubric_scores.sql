with scores as (
    select
        works.work_id,
        rubric.version,
        rubric.max_misses,
        rubric.version = (
            select max(newest.version) from {{ ref('stg_rubric_versions') }} as newest
            where newest.rubric_id = rubric.rubric_id
        ) as is_latest,
        count(*) filter (where finals.is_miss) as misses,
        count(*) filter (where finals.answer is null) as unjudged,
        count(*) filter (where not finals.is_settled and finals.yes_votes + finals.no_votes > 0) as unsettled,
        count(outdated.lens_id) as outdated,
        count(*) filter (where outdated.earlier_answer = lenses.good_answer) as good_before
    from {{ ref('int_works') }} as works
    inner join {{ ref('stg_rubric_versions') }} as rubric on works.rubric_id = rubric.rubric_id
    cross join unnest(rubric.lenses) as listed (lens_id)
    inner join {{ ref('lenses') }} as lenses on listed.lens_id = lenses.lens_id and lenses.is_in_use
    left join {{ ref('final_verdicts') }} as finals
        on works.work_id = finals.work_id and lenses.lens_id = finals.lens_id
    left join {{ ref('awaiting_rejudging') }} as outdated
        on works.work_id = outdated.work_id and lenses.lens_id = outdated.lens_id
    group by works.work_id, rubric.rubric_id, rubric.version, rubric.max_misses
)

select
    *,
    case
        when misses > max_misses then 'fail'
        when misses + unjudged > max_misses then 'not_tested'
        else 'pass'
    end as result
from scores
