-- depends_on: {{ ref('int_cell_sources') }} {{ ref('int_slide_changes') }}
select
    watched.edition_id,
    watched.cell_id,
    sources.name::text as source,
    slides.slide,
    slides.title,
    slides.text
from {{ ref('stg_cell_sources') }} as watched
inner join {{ ref('stg_current_sources') }} as sources on watched.source_id = sources.source_id
inner join {{ ref('stg_slide_changes') }} as changes
    on watched.reviewed_revision_id = changes.old_id and sources.revision_id = changes.new_id
inner join {{ ref('stg_slides') }} as slides on changes.new_id = slides.revision_id and changes.new_slide = slides.slide
where
    changes.old_slide is null and sources.superseded_by is null
    and not exists (
        select 1 from {{ ref('stg_cell_traces') }} as cited
        where
            cited.edition_id = watched.edition_id and cited.source_id = watched.source_id
            and cited.wording = slides.wording
    )
