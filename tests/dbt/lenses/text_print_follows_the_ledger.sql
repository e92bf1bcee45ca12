{% set ledger = '"' ~ source('ledger', 'run').schema ~ '"' -%}
-- The prints of a forgotten text outlive it, as other hashes do, and cannot be rebuilt.
with rebuilt as (
    select
        slide.revision_id,
        array_agg({{ ledger }}.scene_print(slide_text.text) order by slide.slide) as scenes
    from {{ source('ledger', 'slide') }} as slide
    inner join {{ source('ledger', 'slide_text') }} as slide_text on slide.text_id = slide_text.text_id
    where
        slide.revision_id in (
            select version.revision_id
            from {{ source('ledger', 'source_version') }} as version
            inner join {{ source('ledger', 'work') }} as given on version.source_id = given.source_id
        )
    group by slide.revision_id
    having not bool_or(slide_text.is_erased)
)

select rebuilt.revision_id
from rebuilt
left join {{ source('ledger', 'text_print') }} as kept on rebuilt.revision_id = kept.revision_id
where
    kept.scenes is distinct from rebuilt.scenes or kept.phrases <> array(
        select phrase from {{ ledger }}.phrases_of(rebuilt.revision_id) as phrase
        where phrase <= kept.sampled_to
        order by phrase
    )
