with latest as (
    select distinct on (work_id) *
    from {{ source('ledger', 'work') }}
    order by work_id asc, version desc
)

select
    works.work_id::text as work_id,
    works.version,
    works.title,
    works.author::text as author,
    works.series::text as series,
    works.source_id,
    coalesce(works.rubric_id, original.rubric_id)::text as rubric_id,
    works.derived_from::text as derived_from,
    works.control_of::text as control_of,
    works.derived_from is null and works.control_of is null as is_original,
    (
        select max(revision.revision_id) from {{ source('ledger', 'revision') }} as revision
        where revision.source_id = works.source_id
    ) as revision_id
from latest as works
left join latest as original on works.control_of = original.work_id
