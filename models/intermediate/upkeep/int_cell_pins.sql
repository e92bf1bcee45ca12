select distinct
    cells.edition_id,
    cells.cell_id,
    cells.run_id,
    versions.source_id,
    steps.slide,
    steps.text_id,
    versions.revision_id as cited_revision_id,
    coalesce({{ revision_at('versions.source_id', 'cells.confirmed_seq') }}, versions.revision_id)
        as confirmed_revision_id,
    cells.confirmed_seq
from {{ ref('int_cells') }} as cells
cross join
    lateral (
        -- The offset keeps this a probe of the index for each cell, however many runs there are.
        select * from {{ ref('stg_steps') }} as step
        where step.run_id = cells.run_id and step.state = 'claim_supported'
        offset 0  -- noqa: AM09
    ) as steps
inner join {{ ref('int_source_versions') }} as versions on steps.version_id = versions.version_id
where cells.is_live
