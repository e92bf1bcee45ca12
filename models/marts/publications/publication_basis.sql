select distinct on (watched.edition_id, watched.source_id)
    editions.publication_id::text as publication_id,
    editions.edition::integer as edition,
    sources.source::text as source,
    basis.number::integer as revision,
    basis.recorded_at::timestamptz as revised_at,
    (case when sources.is_citable then latest.number end)::integer as current_revision
-- depends_on: {{ ref('int_cell_sources') }}
from {{ ref('stg_cell_sources') }} as watched
inner join {{ ref('stg_sources') }} as sources on watched.source_id = sources.source_id
inner join {{ ref('int_editions') }} as editions on watched.edition_id = editions.edition_id
inner join {{ ref('stg_revisions') }} as basis on watched.basis_revision_id = basis.revision_id
left join {{ ref('stg_revisions') }} as latest on sources.revision_id = latest.revision_id
order by watched.edition_id, watched.source_id, basis.number
