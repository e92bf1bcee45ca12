with bands as (
    select * from {{ ref('number_bands') }}
),

shared as (
    select
        one.numbering,
        one.source as source_a,
        other.source as source_b,
        greatest(one.slide_from, other.slide_from) as slide_from,
        least(one.slide_to, other.slide_to) as slide_to
    from bands as one
    inner join bands as other on one.numbering = other.numbering and one.source < other.source
)

select
    source_a::text as source_a,
    source_b::text as source_b,
    slide_from::integer as slide_from,
    slide_to::integer as slide_to,
    (slide_to::bigint - slide_from + 1)::bigint as slides,
    numbering::text as numbering
from shared
where slide_from <= slide_to
