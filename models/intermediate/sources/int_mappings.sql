with bound as (
    select
        mapping.*,
        coalesce(mapping.source_id, named.source_id) as bound_id,
        coalesce(mapping.origin_source_id, named_origin.source_id) as bound_origin_id
    from {{ ref('stg_mappings') }} as mapping
    left join {{ ref('stg_source_names') }} as named on mapping.source = named.name
    left join {{ ref('stg_source_names') }} as named_origin on mapping.origin_source = named_origin.name
),

-- A retraction cancels the earlier rows of the same range; a human's row only if it is a human's.
retractions as (
    select
        *,
        case when slide_from is not null then {{ mapped_revision('bound.bound_id', 'bound.seq') }} end as revision_id,
        max(seq) filter (where retracted) over same_range as retracted_at,
        max(seq) filter (where retracted and decided_by = 'human') over same_range as retracted_by_human_at
    from bound
    window same_range as (partition by coalesce(bound_id::text, ':' || source), slide_from, slide_to)
)

select
    mappings.mapping_id,
    mappings.bound_id as source_id,
    coalesce(mapped.source, mappings.source)::text as source,
    mappings.slide_from,
    mappings.slide_to,
    mappings.layer,
    coalesce(origin.source, mappings.origin_source)::text as origin_source,
    mappings.note,
    mappings.decided_by,
    least(mappings.decided_at, mappings.recorded_at) as decided_at,
    coalesce(mappings.numbering, mapped.numbering)::text as numbering,
    mappings.seq,
    mappings.revision_id,
    mappings.bound_origin_id as origin_id,
    coalesce(origin.is_present, false) as origin_exists
from retractions as mappings
left join {{ ref('stg_sources') }} as mapped on mappings.bound_id = mapped.source_id
left join {{ ref('stg_sources') }} as origin on mappings.bound_origin_id = origin.source_id
where
    not mappings.retracted
    and mapped.is_citable is not false
    and mappings.seq > coalesce(
        case when mappings.decided_by = 'human' then mappings.retracted_by_human_at else mappings.retracted_at end, 0
    )
