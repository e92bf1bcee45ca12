-- One search a run, so that a slide is cut into words once, however many sentences lack a marker.
select
    runs.run_id::text as run_id,
    best.claim_id::text as claim_id,
    best.source::text as source,
    best.slide::integer as slide,
    best.is_passage::boolean as is_passage,
    best.shared_words::text[] as shared_words
from {{ ref('stg_runs') }} as runs
cross join
    lateral (
        with wanted as (
            select
                uncited.claim_id,
                words.stem collate "C" as stem, -- noqa: RF02
                min(words.word collate "C") as word -- noqa: RF02
            from (
                select
                    claims.claim_id,
                    claims.text
                from {{ ref('stg_claims') }} as claims
                where
                    claims.run_id = runs.run_id
                    and claims.claim_id not in (
                        select markers.claim_id from {{ ref('int_markers') }} as markers
                        where markers.run_id = runs.run_id
                    )
            ) as uncited
            cross join lateral {{ word_stems('uncited.text') }} as words
            where
                case when {{ is_hangul('words.word') }} then words.stem else words.word end
                not in (select common.word from {{ ref('common_words') }} as common)
            group by 1, 2
        ),

        slides as materialized (
            select
                reads.seq,
                coalesce(versions.current_name, reads.source) as source,
                case
                    when reads.is_passage then reads.slide else {{ nearest('pins.slides', 'reads.slide') }}
                end as slide,
                reads.is_passage,
                reads.text,
                count(*) over () as choices
            from {{ ref('int_reads') }} as reads
            left join {{ ref('int_source_versions') }} as versions on reads.version_id = versions.version_id
            left join {{ ref('int_standing_pins') }} as pins
                on reads.version_id = pins.version_id and reads.text_id = pins.text_id
            where
                reads.run_id = runs.run_id and (reads.is_passage or pins.slides is not null)
                and exists (select 1 from wanted)
        ),

        -- A word that few of the slides have says most about which one is meant.
        holders as (
            select
                words.stem collate "C" as stem, -- noqa: RF02
                array_agg(distinct slides.seq) as seqs,
                ln((min(slides.choices) + 1)::double precision / count(distinct slides.seq)) as weight
            from slides
            cross join lateral {{ word_stems('slides.text') }} as words
            where (words.stem in (select wanted.stem from wanted)) is true
            group by 1
        ),

        scores as (
            select
                wanted.claim_id,
                held.seq,
                -- Rounded, or the order of adding would decide between equals.
                round(sum(holders.weight) * 1e6) as score,
                array_agg(wanted.word order by holders.weight desc, wanted.word asc) as shared_words
            from wanted
            inner join holders on wanted.stem = holders.stem
            cross join unnest(holders.seqs) as held (seq)
            group by wanted.claim_id, held.seq
        )

        select distinct on (scores.claim_id)
            scores.claim_id,
            slides.source,
            slides.slide,
            slides.is_passage,
            scores.shared_words
        from scores
        inner join slides on scores.seq = slides.seq
        order by scores.claim_id asc, scores.score desc, scores.seq asc
    ) as best
