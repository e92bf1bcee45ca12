select
    met.version_id,
    met.source_id,
    met.revision_id,
    latest.name::text as current_name,
    latest.lineage::text as lineage,
    met.lineage::text as lineage_at_check,
    latest.superseded_by is not null as is_superseded
from {{ source('ledger', 'source_version') }} as met
inner join {{ source('ledger', 'current_source') }} as latest on met.source_id = latest.source_id
