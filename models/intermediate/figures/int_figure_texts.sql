{% set has_phrase = 'case when strpos(lower(text collate "C"), figures.core) > 0 then text ~* figures.pattern end' -%}

with unmatched as (
    select * from {{ ref('stg_unmatched') }}
),

texts as not materialized (
    select
        stored.text_id,
        stored.stored_text as text
    from {{ ref('stg_stored_texts') }} as stored
    where
        not stored.is_erased
        and exists (
            select 1 from {{ ref('stg_slide_numbers') }} as slide
            where slide.text_id = stored.text_id
        )
),

-- A commit needs only what it brings: its figures in every text, and every figure in its texts.
figures as materialized (
    select
        figure_id,
        phrase,
        unit,
        pattern,
        -- Whatever the pattern finds has this in it, and a plain search for that is far quicker.
        coalesce((
            select pieces.piece
            from
                regexp_split_to_table(
                    lower(phrase collate "C"), '[^0-9a-z\u3040-\ud7a3]+' -- noqa: RF02
                ) as pieces (piece)
            order by octet_length(pieces.piece) desc
            limit 1
        ), '') as core,
        not exists (select 1 from unmatched)
        or coalesce(figure_id in (select unmatched.figure_id from unmatched), false) as is_new
    from {{ ref('int_figures') }}
),

new_texts as materialized (
    select * from texts
    where text_id = any(array(select unmatched.text_id from unmatched))
),

-- One figure after another, since Postgres keeps only a few patterns compiled.
found as (
    select
        figures.*,
        unnest(case
            when figures.is_new
                then
                    array(
                        select texts.text_id from texts
                        where {{ has_phrase }}
                    )
            else array(
                select new_texts.text_id from new_texts
                where {{ has_phrase }}
            )
        end) as text_id
    from figures
)

select
    found.figure_id,
    found.phrase,
    found.unit,
    found.pattern,
    found.text_id,
    (
        select stored.stored_text from {{ ref('stg_stored_texts') }} as stored
        where stored.text_id = found.text_id
    ) as text
from found
