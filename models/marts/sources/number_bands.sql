with moved as (
    select
        mapping_id,
        array_agg(slide) as slides
    from {{ ref('int_mapped_slides') }}
    group by mapping_id
    having bool_or(has_moved)
),

claimed as (
    select
        numbering,
        source,
        int8range(slide, slide, '[]') as numbers
    from {{ ref('int_slides') }}

    union all

    -- A range whose slides have moved claims their present numbers, and no longer its own.
    select
        mappings.numbering,
        mappings.source,
        int8range(coalesce(now.slide, mappings.slide_from), coalesce(now.slide, mappings.slide_to), '[]') as numbers
    from {{ ref('int_mappings') }} as mappings
    left join moved on mappings.mapping_id = moved.mapping_id
    left join unnest(moved.slides) as now (slide) on true
    where mappings.slide_from is not null
),

bands as (
    select
        numbering,
        source,
        unnest(range_agg(numbers)) as band
    from claimed
    where numbering is not null
    group by numbering, source
)

select
    numbering::text as numbering,
    source::text as source,
    lower(band)::integer as slide_from,
    (upper(band) - 1)::integer as slide_to
from bands
