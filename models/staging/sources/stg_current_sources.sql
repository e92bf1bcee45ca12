select
    source_id,
    version_id,
    name::text as name,
    revision_id,
    lineage::text as lineage,
    superseded_by
from {{ source('ledger', 'current_source') }}
