select
    met.version_id,
    met.source_id,
    met.revision_id,
    latest.name::text as current_name,
    latest.lineage,
    revision.recorded_by as revised_by,
    met.version_id = latest.version_id as is_latest,
    met.superseded_by is not null as was_superseded,
    latest.superseded_by is not null as is_superseded
from {{ ref('stg_source_versions') }} as met
inner join {{ ref('stg_current_sources') }} as latest on met.source_id = latest.source_id
left join {{ ref('stg_revisions') }} as revision on met.revision_id = revision.revision_id
