with pairs as (
    select
        slides.source_id,
        slides.slide,
        words.pair,
        count(*) over (partition by slides.source_id, slides.slide) as pairs
    from {{ ref('int_slides') }} as slides
    cross join lateral {{ word_pairs('slides.stored_text') }} as words
),

holders as (
    select
        pair,
        array_agg(distinct source_id) as source_ids
    from pairs
    group by pair
),

-- A pair that stands in many sources is the language's, and says nothing about derivation.
by_slide as (
    select
        pairs.source_id,
        origin.origin_id,
        {{ ratio('count(*)', 'min(pairs.pairs)') }} as found
    from pairs
    inner join holders on pairs.pair = holders.pair
    cross join unnest(holders.source_ids) as origin (origin_id)
    where
        pairs.source_id <> origin.origin_id
        and cardinality(holders.source_ids) <= {{ threshold('common_pair_sources') }}
    group by pairs.source_id, pairs.slide, origin.origin_id
)

select
    source_id,
    origin_id,
    count(*) filter (where found >= {{ threshold('restated_pair_share') }}) as slides,
    sum(found) as found
from by_slide
group by source_id, origin_id
