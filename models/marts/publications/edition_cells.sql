with edits as materialized (
    select * from {{ ref('int_cell_edits') }}
)

select
    cells.publication_id::text as publication_id,
    cells.edition::integer as edition,
    cells.cell_id::text as cell_id,
    cells.status::text as status,
    cells.reason::text as reason,
    cells.is_published::boolean as is_published,
    cells.is_latest::boolean as is_latest,
    cells.position::integer as position,
    cells.question::text as question,
    cells.answer::text as answer,
    cells.run_id::text as run_id,
    cells.verdict::text as verdict,
    edits.edit::text as edit,
    cells.decision::text as decision,
    cells.decided_by::text as decided_by,
    cells.edition_id::integer as edition_id
from {{ ref('int_cell_states') }} as cells
left join edits on cells.edition_id = edits.edition_id and cells.cell_id = edits.cell_id
