select
    publication_id::text as publication_id,
    cell_id::text as cell_id,
    status::text as status,
    reason::text as reason,
    position::integer as position,
    edition::integer as edition,
    is_published::boolean as is_published,
    edit::text as edit,
    decision::text as decision,
    question::text as question,
    run_id::text as run_id
from {{ ref('edition_cells') }}
where is_latest
