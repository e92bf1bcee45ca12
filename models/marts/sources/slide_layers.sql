select distinct on (slides.source, slides.slide)
    slides.source::text as source,
    slides.slide::integer as slide,
    mappings.layer::text as layer,
    mappings.decided_by::text as decided_by,
    mappings.origin_source::text as origin_source,
    mappings.origin_exists::boolean as origin_exists,
    mappings.decided_at::timestamptz as decided_at,
    mappings.note::text as note
from {{ ref('int_slides') }} as slides
inner join {{ ref('int_mappings') }} as mappings
    on
        slides.source_id = mappings.source_id
        and (mappings.slide_from is null or slides.slide between mappings.slide_from and mappings.slide_to)
order by
    slides.source asc, slides.slide asc,
    mappings.decided_by = 'human' desc, mappings.decided_at desc, mappings.seq desc
