-- A range means the numbers of the revision that it was mapped in. A later slide is in it if its
-- forerunner was, or if it is new and stands between two such slides.
select
    mappings.mapping_id,
    sources.source,
    slides.slide,
    mappings.source_id,
    mappings.layer,
    mappings.decided_by,
    mappings.origin_id,
    mappings.origin_source,
    mappings.origin_exists,
    mappings.decided_at,
    mappings.note,
    mappings.seq,
    coalesce(traces.was_from <> slides.slide, false) as has_moved
from {{ ref('int_mappings') }} as mappings
inner join {{ ref('stg_sources') }} as sources on mappings.source_id = sources.source_id
inner join {{ ref('stg_slide_numbers') }} as slides on sources.revision_id = slides.revision_id
left join {{ ref('stg_slide_traces') }} as traces
    on mappings.revision_id = traces.revision_id and slides.slide = traces.slide
where
    mappings.slide_from is null
    or (
        coalesce(traces.was_from, slides.slide) >= mappings.slide_from
        and coalesce(traces.was_to, slides.slide) <= mappings.slide_to
    )
