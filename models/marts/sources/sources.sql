select
    sources.source::text as source,
    revision.number::integer as revision,
    (
        select count(*) from {{ ref('stg_slide_numbers') }} as slide
        where slide.revision_id = sources.revision_id
    )::integer as slides,
    sources.lineage::text as lineage,
    sources.numbering::text as numbering,
    successor.source::text as superseded_by,
    revision.recorded_at::timestamptz as revised_at,
    sources.location::text as location,
    sources.file_sha256::text as file_sha256,
    sources.source_id::integer as source_id
from {{ ref('stg_sources') }} as sources
inner join {{ ref('stg_revisions') }} as revision on sources.revision_id = revision.revision_id
left join {{ ref('stg_sources') }} as successor on sources.superseded_by = successor.source_id
