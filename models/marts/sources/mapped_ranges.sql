select
    mappings.source::text as source,
    mappings.slide_from::integer as slide_from,
    mappings.slide_to::integer as slide_to,
    mappings.layer::text as layer,
    mappings.decided_by::text as decided_by,
    (
        select count(*) from {{ ref('int_slides') }} as slides
        where
            slides.source_id = mappings.source_id
            and (mappings.slide_from is null or slides.slide between mappings.slide_from and mappings.slide_to)
    )::integer as slides,
    mappings.mapping_id::bigint as mapping_id
from {{ ref('int_mappings') }} as mappings
