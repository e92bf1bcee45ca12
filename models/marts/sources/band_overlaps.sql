with claims as (
    select
        numbering,
        source,
        range_agg(int8range(slide_from, slide_to, '[]')) as numbers
    from {{ ref('number_bands') }}
    group by numbering, source
),

shared as (
    select
        one.numbering,
        one.source as source_a,
        other.source as source_b,
        unnest(one.numbers * other.numbers) as band
    from claims as one
    inner join claims as other
        on one.numbering = other.numbering and one.source < other.source and one.numbers && other.numbers
)

select
    source_a::text as source_a,
    source_b::text as source_b,
    lower(band)::integer as slide_from,
    (upper(band) - 1)::integer as slide_to,
    (upper(band) - lower(band))::bigint as slides,
    numbering::text as numbering
from shared
