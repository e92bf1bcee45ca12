select
    edition_id,
    cell_id::text as cell_id,
    source_id
from {{ source('ledger', 'further_source') }}
