select
    editions.publication_id::text as publication_id,
    editions.edition::integer as edition,
    cited.cell_id::text as cell_id,
    cited.source::text as source,
    cited.slide::integer as slide,
    cited.current_slide::integer as current_slide,
    cited.change::text as change,
    rested.text::text as old_text,
    present.text::text as new_text
from {{ ref('int_cell_citations') }} as cited
inner join {{ ref('int_editions') }} as editions on cited.edition_id = editions.edition_id
left join {{ ref('stg_texts') }} as rested on cited.rest_text_id = rested.text_id
left join {{ ref('stg_slides') }} as present
    on cited.revision_id = present.revision_id and cited.current_slide = present.slide
