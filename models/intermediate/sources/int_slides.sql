select
    sources.source_id,
    sources.source,
    sources.numbering,
    slides.slide,
    slides.title,
    slides.text,
    slides.wording,
    slides.stored_text
from {{ ref('stg_sources') }} as sources
inner join {{ ref('stg_slides') }} as slides on sources.revision_id = slides.revision_id
where sources.is_citable
