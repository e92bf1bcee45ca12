select
    slide.revision_id,
    slide.slide::integer as slide,
    slide.title,
    slide.text_id,
    slide_text.wording,
    slide_text.text
from {{ source('ledger', 'slide') }} as slide
inner join {{ source('ledger', 'slide_text') }} as slide_text on slide.text_id = slide_text.text_id
