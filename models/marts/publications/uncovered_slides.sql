select
    editions.publication_id::text as publication_id,
    editions.edition::integer as edition,
    uncovered.source::text as source,
    uncovered.slide::integer as slide,
    uncovered.title::text as title,
    uncovered.text::text as text,
    array_agg(uncovered.cell_id order by uncovered.cell_id)::text[] as cells
from {{ ref('int_uncovered_slides') }} as uncovered
inner join {{ ref('int_editions') }} as editions on uncovered.edition_id = editions.edition_id
group by editions.publication_id, editions.edition, uncovered.source, uncovered.slide, uncovered.title, uncovered.text
