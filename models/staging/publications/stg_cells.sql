select
    edition_id,
    cell_id::text as cell_id,
    position,
    run_id::text as run_id
from {{ source('ledger', 'cell') }}
