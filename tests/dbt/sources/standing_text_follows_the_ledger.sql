with ever as (
    select distinct
        revision.source_id,
        slides.text_id,
        slides.wording
    from {{ source('ledger', 'revision') }} as revision
    inner join {{ ref('stg_slides') }} as slides on revision.revision_id = slides.revision_id
),

rebuilt as (
    select
        ever.source_id,
        ever.text_id,
        array_agg(slides.slide order by slides.slide) as slides
    from ever
    inner join {{ ref('stg_sources') }} as sources on ever.source_id = sources.source_id
    inner join {{ ref('stg_slides') }} as slides
        on sources.revision_id = slides.revision_id and ever.wording = slides.wording
    group by ever.source_id, ever.text_id
)

{{ differences('rebuilt', source('ledger', 'standing_text')) }}
