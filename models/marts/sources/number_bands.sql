with claimed as (
    select
        numbering,
        source,
        int8range(slide, slide, '[]') as numbers
    from {{ ref('int_slides') }}

    union all

    select
        numbering,
        source,
        int8range(slide_from, slide_to, '[]') as numbers
    from {{ ref('int_mappings') }}
    where slide_from is not null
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
