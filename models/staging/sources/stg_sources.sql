select
    latest.source_id,
    latest.name::text as source,
    latest.revision_id,
    latest.lineage::text as lineage,
    state.numbering::text as numbering,
    latest.superseded_by,
    state.location,
    state.file_sha256,
    latest.revision_id is not null as is_present,
    latest.revision_id is not null and latest.superseded_by is null as is_citable
from {{ source('ledger', 'current_source') }} as latest
inner join {{ source('ledger', 'source_version') }} as state on latest.version_id = state.version_id
