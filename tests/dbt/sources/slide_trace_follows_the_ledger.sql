with pairs as (
    select distinct
        sources.source_id,
        mappings.revision_id as old_id,
        sources.revision_id as new_id
    from {{ ref('int_mappings') }} as mappings
    inner join {{ ref('stg_sources') }} as sources on mappings.source_id = sources.source_id
    where mappings.revision_id is not null
),

rebuilt as (
    select
        pairs.source_id,
        pairs.old_id,
        traced.*
    from pairs
    cross join "{{ source('ledger', 'slide').schema }}".traced_slides(pairs.old_id, pairs.new_id) as traced
    where pairs.old_id <> pairs.new_id
),

-- The trigger also traces for ranges that are no longer in force.
kept as (
    select * from {{ source('ledger', 'slide_trace') }}
    where revision_id in (select pairs.old_id from pairs)
)

{{ differences('rebuilt', 'kept') }}
