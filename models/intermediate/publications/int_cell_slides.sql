with cells as (
    select * from {{ ref('int_cells') }}
    where is_live
)

select distinct
    cells.edition_id,
    cells.cell_id,
    cells.run_id,
    versions.source_id,
    versions.version_id,
    steps.slide,
    steps.text_id,
    versions.revision_id as cited_revision_id,
    coalesce({{ revision_at('versions.source_id', 'cells.confirmed_seq') }}, versions.revision_id)
        as confirmed_revision_id,
    cells.confirmed_seq
from cells
inner join {{ ref('stg_steps') }} as steps on cells.run_id = steps.run_id
inner join {{ ref('int_source_versions') }} as versions on steps.version_id = versions.version_id
where steps.state = 'claim_supported' and steps.run_id = any(array(select live.run_id from cells as live))
