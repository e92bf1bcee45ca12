with latest as (
    select distinct on (work_id) *
    from {{ ref('stg_work_versions') }}
    order by work_id asc, version desc
)

select
    works.work_id,
    works.version,
    works.title,
    works.author,
    works.series,
    works.source_id,
    coalesce(works.rubric_id, original.rubric_id)::text as rubric_id,
    works.derived_from,
    works.control_of,
    works.derived_from is null and works.control_of is null as is_original,
    (
        select max(revision.revision_id) from {{ ref('stg_revisions') }} as revision
        where revision.source_id = works.source_id
    ) as revision_id
from latest as works
left join latest as original on works.control_of = original.work_id
