-- One search a run, so that a slide is cut into words once, however many sentences lack a marker.
select
    runs.run_id::text as run_id,
    best.claim_id::text as claim_id,
    best.source::text as source,
    best.slide::integer as slide,
    best.is_passage::boolean as is_passage,
    best.shared_words::text[] collate "C" as shared_words -- noqa: RF02
from {{ ref('stg_runs') }} as runs
cross join
    lateral (
        with wanted as (
            select
                uncited.claim_id,
                words.word,
                min(words.typed collate "C") as typed, -- noqa: RF02
                max(words.weight) as weight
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
            cross join "{{ this.schema }}".asked_words(uncited.text) as words
            where
                words.finds
                and case when {{ is_hangul('words.word') }} then words.word else words.typed end
                not in (select common.word from {{ ref('common_words') }} as common)
            group by 1, 2
        ),

        slides as materialized (
            select
                reads.seq,
                coalesce(versions.current_name, reads.source) as source,
                case
                    when reads.is_passage then reads.slide else {{ nearest('standing.slides', 'reads.slide') }}
                end as slide,
                reads.is_passage,
                reads.text,
                "{{ this.schema }}".search_length(reads.text) as length,
                greatest(avg("{{ this.schema }}".search_length(reads.text)) over (), 1) as usual_length,
                count(*) over () as choices
            from {{ ref('int_reads') }} as reads
            left join {{ ref('int_source_versions') }} as versions on reads.version_id = versions.version_id
            left join {{ ref('int_standing_texts') }} as standing
                on reads.version_id = standing.version_id and reads.text_id = standing.text_id
            where
                reads.run_id = runs.run_id and (reads.is_passage or standing.slides is not null)
                and exists (select 1 from wanted)
        ),

        held as (
            select
                slides.seq,
                words.word,
                "{{ this.schema }}".rarity(count(*) over (partition by words.word), slides.choices)
                * "{{ this.schema }}".prominence(words.times, slides.length, slides.usual_length) as score
            from slides
            cross join "{{ this.schema }}".counted_words(null, slides.text) as words
            where (words.word in (select wanted.word from wanted)) is true
        ),

        shared as (
            select
                wanted.claim_id,
                held.seq,
                wanted.typed,
                sum(wanted.weight * held.score) as score
            from wanted
            inner join held on wanted.word = held.word
            group by wanted.claim_id, held.seq, wanted.typed
        ),

        scores as (
            select
                claim_id,
                seq,
                -- Rounded, or the order of adding would decide between equals.
                round(sum(score) * 1e6) as score,
                array_agg(typed order by score desc, typed asc) as shared_words
            from shared
            group by claim_id, seq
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
