with changes as materialized (
    select * from {{ ref('int_slide_changes') }}
    where old_slide is null
)

select
    watched.edition_id,
    watched.cell_id,
    watched.source,
    slides.slide,
    slides.title,
    slides.text
from {{ ref('int_cell_sources') }} as watched
inner join changes on watched.reviewed_revision_id = changes.old_id and watched.revision_id = changes.new_id
inner join {{ ref('stg_slides') }} as slides on changes.new_id = slides.revision_id and changes.new_slide = slides.slide
where
    watched.is_citable
    and (watched.edition_id, watched.source_id, slides.wording) not in (
        select
            pins.edition_id,
            pins.source_id,
            cited.wording
        from {{ ref('int_cell_pins') }} as pins
        inner join {{ source('ledger', 'slide_text') }} as cited on pins.text_id = cited.text_id
    )
