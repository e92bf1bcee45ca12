with shared as (
    select
        mine.source_id,
        mine.source,
        theirs.source as similar_to,
        count(distinct mine.slide) as shared_slides
    from {{ ref('int_slides') }} as mine
    inner join {{ ref('int_slides') }} as theirs
        on mine.wording = theirs.wording and mine.source_id <> theirs.source_id
    where mine.stored_text <> ''
    group by mine.source_id, mine.source, theirs.source
),

sized as (
    select
        shared.*,
        (
            select count(*) from {{ ref('int_slides') }} as own
            where own.source_id = shared.source_id and own.stored_text <> ''
        ) as slides
    from shared
)

select
    source::text as source,
    similar_to::text as similar_to,
    shared_slides::integer as shared_slides,
    slides::integer as slides
from sized
where shared_slides > slides * {{ threshold('similar_slide_share') }}
