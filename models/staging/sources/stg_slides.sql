select
    slide.revision_id,
    slide.slide::integer as slide,
    slide.title,
    slide.text_id,
    slide_text.wording,
    case when {{ is_shown('slide.text_id') }} then slide_text.text end as text,
    slide_text.text as stored_text
from {{ source('ledger', 'slide') }} as slide
inner join {{ source('ledger', 'slide_text') }} as slide_text on slide.text_id = slide_text.text_id
