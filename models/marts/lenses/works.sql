select
    works.work_id::text as work_id,
    works.version::integer as version,
    works.title::text as title,
    works.author::text as author,
    works.series::text as series,
    sources.source::text as source,
    works.rubric_id::text as rubric_id,
    works.derived_from::text as derived_from,
    works.control_of::text as control_of,
    coalesce(copies.work_ids, '{}')::text[] as shares_text_with
from {{ ref('int_works') }} as works
left join {{ ref('stg_sources') }} as sources on works.source_id = sources.source_id
left join (
    select
        work_id,
        array_agg(other_work_id order by other_work_id) as work_ids
    from {{ ref('int_shared_texts') }}
    group by work_id
) as copies on works.work_id = copies.work_id
