select
    works.work_id::text as work_id,
    works.version::integer as version,
    works.title::text as title,
    works.author::text as author,
    works.series::text as series,
    sources.source::text as source,
    works.rubric_id::text as rubric_id,
    works.derived_from::text as derived_from,
    works.control_of::text as control_of
from {{ ref('int_works') }} as works
left join {{ ref('stg_sources') }} as sources on works.source_id = sources.source_id
