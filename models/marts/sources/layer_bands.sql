with mapped as materialized (
    select * from {{ ref('slide_layers') }}
),

placed as (
    select
        slides.source,
        slides.slide,
        mapped.layer,
        slides.slide - row_number() over (partition by slides.source, mapped.layer order by slides.slide) as band
    from {{ ref('int_slides') }} as slides
    left join mapped on slides.source = mapped.source and slides.slide = mapped.slide
)

select
    source::text as source,
    min(slide)::integer as slide_from,
    max(slide)::integer as slide_to,
    layer::text as layer,
    count(*)::integer as slides
from placed
group by source, layer, band
