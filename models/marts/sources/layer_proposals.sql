with derivations as (
    select
        derivations.source_id,
        derivations.origin_id,
        derived.source,
        origin.source as origin_source,
        derivations.reason
    from {{ ref('int_derivations') }} as derivations
    inner join {{ ref('stg_sources') }} as derived on derivations.source_id = derived.source_id
    inner join {{ ref('stg_sources') }} as origin on derivations.origin_id = origin.source_id
),

proposals as (
    select
        source_id,
        'knowledge' as layer,
        origin_source,
        reason
    from derivations

    union all

    select
        origin_id as source_id,
        'source' as layer,
        null as origin_source,
        format('%s derives from it, and it from no other', min(source)) as reason
    from derivations
    where origin_id <> all(array(select derived.source_id from derivations as derived))
    group by origin_id
),

unmapped as (
    select
        slides.source_id,
        slides.source,
        unnest(range_agg(int8range(slides.slide, slides.slide, '[]'))) as numbers
    from {{ ref('int_slides') }} as slides
    left join {{ ref('slide_layers') }} as decided
        on slides.source = decided.source and slides.slide = decided.slide
    where decided.layer is null
    group by slides.source_id, slides.source
)

select
    unmapped.source::text as source,
    lower(unmapped.numbers)::integer as slide_from,
    (upper(unmapped.numbers) - 1)::integer as slide_to,
    proposals.layer::text as layer,
    proposals.origin_source::text as origin_source,
    proposals.reason::text as reason
from unmapped
inner join proposals on unmapped.source_id = proposals.source_id
