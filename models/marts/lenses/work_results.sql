with scores as (
    select
        *,
        bool_or(result = 'pass') over (partition by work_id) as passes_a_version
    from {{ ref('int_rubric_scores') }}
)

select
    works.work_id::text as work_id,
    works.rubric_id::text as rubric_id,
    scores.misses::integer as misses,
    scores.unjudged::integer as unjudged,
    coalesce(scores.result, 'not_tested')::text as result,
    coalesce(scores.result = 'pass' and scores.misses = scores.max_misses, false)::boolean as is_threshold_pass,
    coalesce(scores.result <> 'pass' and scores.passes_a_version, false)::boolean as passes_only_old_rubric,
    scores.max_misses::integer as max_misses,
    (works.control_of is not null)::boolean as is_control,
    (case when scores.result = 'pass' then scores.unsettled > 0 end)::boolean as rests_on_unsettled,
    (case
        when scores.misses + scores.unjudged - scores.good_before <= scores.max_misses then scores.outdated > 0
    end)::boolean as rests_on_outdated
from {{ ref('int_works') }} as works
left join scores on works.work_id = scores.work_id and scores.is_latest
