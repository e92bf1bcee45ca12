with cells as (
    select * from {{ ref('int_cells') }}
    where is_live
),

named as (
    select
        edition_id,
        cell_id,
        source_id
    from {{ ref('int_cell_slides') }}

    union

    select
        cells.edition_id,
        cells.cell_id,
        further.source_id
    from cells
    inner join {{ ref('stg_further_sources') }} as further
        on cells.edition_id = further.edition_id and cells.cell_id = coalesce(further.cell_id, cells.cell_id)
),

-- What replaces a source is watched in its place.
watched as (
    select distinct
        named.edition_id,
        named.cell_id,
        each_one.source_id
    from named
    inner join {{ ref('stg_sources') }} as sources on named.source_id = sources.source_id
    cross join unnest(array[sources.source_id, sources.superseded_by]) as each_one (source_id)
)

select
    cells.edition_id,
    cells.cell_id,
    sources.source_id,
    {{ revision_at('sources.source_id', 'cells.reviewed_seq') }} as reviewed_revision_id,
    {{ revision_at('sources.source_id', 'greatest(cells.seq, cells.confirmed_seq)') }} as basis_revision_id
from cells
inner join watched on cells.edition_id = watched.edition_id and cells.cell_id = watched.cell_id
inner join {{ ref('stg_sources') }} as sources on watched.source_id = sources.source_id
