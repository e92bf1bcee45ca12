select
    claims.run_id::text as run_id,
    claims.claim_id::text as claim_id,
    best.source::text as source,
    best.slide::integer as slide,
    best.is_passage::boolean as is_passage,
    best.shared_words::text[] as shared_words
from {{ ref('stg_claims') }} as claims
cross join
    lateral (
        with slides as materialized (
            select
                coalesce(versions.current_name, reads.source) as source,
                case when reads.is_passage then reads.slide else {{ nearest('pins.slides', 'reads.slide') }} end as slide,
                reads.is_passage,
                reads.seq,
                array(select words.stem from {{ word_stems('reads.text') }} as words) as stems,
                count(*) over () as slides
            from {{ ref('int_reads') }} as reads
            left join {{ ref('int_source_versions') }} as versions on reads.version_id = versions.version_id
            left join {{ ref('int_standing_pins') }} as pins
                on reads.version_id = pins.version_id and reads.text_id = pins.text_id
            where reads.run_id = claims.run_id and (reads.is_passage or pins.slides is not null)
        ),

        wanted as (
            select
                words.stem,
                min(words.word) as word
            from {{ word_stems('claims.text') }} as words
            where
                not array[words.word, case when words.stem ~ '^[가-힣]' then words.stem end]
                && array(select common.word from {{ ref('common_words') }} as common)
            group by words.stem
        ),

        -- A word that few of the slides have says most about which one is meant.
        shared as (
            select
                slides.source,
                slides.slide,
                slides.is_passage,
                slides.seq,
                wanted.word,
                ln((slides.slides + 1) / (count(*) over (partition by wanted.stem))::numeric) as weight
            from wanted
            inner join slides on wanted.stem = any(slides.stems)
        )

        select
            shared.source,
            shared.slide,
            shared.is_passage,
            array_agg(shared.word order by shared.weight desc, shared.word asc) as shared_words
        from shared
        group by shared.seq, shared.source, shared.slide, shared.is_passage
        order by sum(shared.weight) desc, shared.seq asc
        limit 1
    ) as best
where not exists (
    select 1 from {{ ref('int_markers') }} as markers
    where markers.run_id = claims.run_id and markers.claim_id = claims.claim_id
    -- Keeps this a filter on the sentences, so that the search runs for the uncited ones alone.
    offset 0
)
