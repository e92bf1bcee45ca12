select
    editions.publication_id::text as publication_id,
    editions.edition::integer as edition,
    cited.cell_id::text as cell_id,
    cited.source::text as source,
    cited.slide::integer as slide,
    cited.current_slide::integer as current_slide,
    cited.change::text as change,
    cited.old_text::text as old_text,
    cited.new_text::text as new_text
from {{ costly(ref('int_costly_citations'), source('ledger', 'cell')) }} as cited
inner join {{ ref('int_editions') }} as editions on cited.edition_id = editions.edition_id
