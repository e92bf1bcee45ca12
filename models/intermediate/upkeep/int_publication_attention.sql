-- Each of these views is costly, so it is read once for all its codes.
select
    'publications' as subject,
    status as code,
    publication_id || ' ' || cell_id as example,
    'edition_cells status=' || status as see
from {{ ref('edition_cells') }}
where status <> 'current'

union all

select
    'figures' as subject,
    faults.code,
    figures.figure_id as example,
    'figure_status ' || faults.filter as see
from {{ ref('figure_status') }} as figures
cross join
    lateral (
        values
        ('figure_conflict', figures.has_conflict, 'has_conflict=true'),
        ('figure_mismatch', figures.status = 'mismatch', 'status=mismatch'),
        ('figure_not_verified', figures.status = 'not_verified', 'status=not_verified'),
        ('figure_not_found', figures.mentions = 0, 'mentions=0')
    ) as faults (code, applies, filter)
where faults.applies
