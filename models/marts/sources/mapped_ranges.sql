with covered as (
    select
        mapping_id,
        count(*) as slides,
        min(slide) as now_from,
        max(slide) as now_to
    from {{ ref('int_mapped_slides') }}
    group by mapping_id
)

select
    mappings.source::text as source,
    mappings.slide_from::integer as slide_from,
    mappings.slide_to::integer as slide_to,
    mappings.layer::text as layer,
    mappings.decided_by::text as decided_by,
    coalesce(covered.slides, 0)::integer as slides,
    mappings.mapping_id::bigint as mapping_id,
    covered.now_from::integer as now_from,
    covered.now_to::integer as now_to
from {{ ref('int_mappings') }} as mappings
left join covered on mappings.mapping_id = covered.mapping_id
