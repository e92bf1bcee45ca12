select
    met.version_id,
    met.source_id,
    met.revision_id,
    latest.name::text as current_name,
    latest.lineage::text as lineage,
    revision.recorded_by as revised_by,
    met.version_id = latest.version_id as is_latest,
    met.superseded_by is not null as was_superseded,
    latest.superseded_by is not null as is_superseded
from {{ source('ledger', 'source_version') }} as met
inner join {{ source('ledger', 'current_source') }} as latest on met.source_id = latest.source_id
left join {{ source('ledger', 'revision') }} as revision on met.revision_id = revision.revision_id
