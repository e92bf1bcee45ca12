select
    edition_id,
    cell_id::text as cell_id,
    run_id::text as run_id,
    source_id,
    version_id,
    slide,
    wording,
    rest_text_id,
    current_slide,
    change
from {{ source('ledger', 'cell_trace') }}
