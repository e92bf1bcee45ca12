select
    rubric_id::text as rubric_id,
    count(*)::integer as works,
    (count(*) filter (where result = 'pass'))::integer as passed,
    (case when count(*) >= {{ threshold('blunt_works') }} then bool_and(result = 'pass') end)::boolean as is_blunt
from {{ ref('work_results') }}
where result <> 'not_tested' and not is_control
group by rollup (rubric_id)
having grouping(rubric_id) = 0 or count(distinct rubric_id) > 1
