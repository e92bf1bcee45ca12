select distinct
    pairs.old_id,
    pairs.new_id
from {{ ref('int_cell_slides') }} as cites
inner join {{ ref('stg_sources') }} as sources on cites.source_id = sources.source_id
cross join
    lateral (
        values
        (cites.cited_revision_id, cites.confirmed_revision_id),
        (cites.confirmed_revision_id, sources.revision_id)
    ) as pairs (old_id, new_id)
where pairs.old_id <> pairs.new_id

union

select
    watched.reviewed_revision_id as old_id,
    sources.revision_id as new_id
from {{ ref('int_cell_sources') }} as watched
inner join {{ ref('stg_sources') }} as sources on watched.source_id = sources.source_id
where watched.reviewed_revision_id <> sources.revision_id
