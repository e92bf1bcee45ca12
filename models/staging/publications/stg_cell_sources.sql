select
    edition_id,
    cell_id::text as cell_id,
    source_id,
    reviewed_revision_id,
    basis_revision_id
from {{ source('ledger', 'cell_source') }}
