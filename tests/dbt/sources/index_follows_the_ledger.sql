{%- set schema = source('ledger', 'slide').schema -%}

with sources as (
    select * from "{{ schema }}".sources_to_index()
),

slides as (
    select
        sources.source_id,
        sources.place,
        slides.slide,
        slides.title,
        slides.stored_text as text,
        "{{ schema }}".search_length(slides.stored_text) as length
    from sources
    inner join {{ ref('stg_slides') }} as slides on sources.revision_id = slides.revision_id
),

words as (
    select
        slides.source_id,
        slides.slide,
        slides.place,
        slides.length,
        counted.word,
        counted.times
    from slides
    cross join "{{ schema }}".counted_words(slides.title, slides.text) as counted
),

rebuilt as (
    select jsonb_build_array('posting', source_id, slide, place, length, word, times, true) as fact from words
    union all
    select jsonb_build_array('word', source_id, slide, length, word, times) as fact from words
    union all
    select jsonb_build_array('slide', source_id, slide) as fact from slides
    union all
    select
        jsonb_build_array(
            'source', sources.source_id, sources.revision_id, sources.place,
            count(slides.slide), coalesce(sum(slides.length), 0)
        ) as fact
    from sources
    left join slides on sources.source_id = slides.source_id
    group by sources.source_id, sources.revision_id, sources.place
),

kept as (
    select
        jsonb_build_array(
            'posting', listed.source_id, listed.slide, posting.place, held.length, posting.word, held.times,
            posting.slides = cardinality(posting.entries) and posting.block = "{{ schema }}".block_of(held.entry)
        ) as fact
    from {{ source('ledger', 'posting') }} as posting
    left join unnest(posting.entries, posting.times, posting.lengths) as held (entry, times, length) on true
    left join {{ source('ledger', 'indexed_slide') }} as listed on held.entry = listed.entry
    union all
    select jsonb_build_array('word', listed.source_id, listed.slide, listed.length, held.word, held.times) as fact
    from {{ source('ledger', 'indexed_slide') }} as listed
    cross join unnest(listed.words, listed.times) as held (word, times)
    union all
    select jsonb_build_array('slide', source_id, slide) as fact from {{ source('ledger', 'indexed_slide') }}
    union all
    select jsonb_build_array('source', source_id, revision_id, place, slides, length) as fact
    from {{ source('ledger', 'indexed_source') }}
)

{{ differences('rebuilt', 'kept') }}
