-- depends_on: {{ ref('int_cell_sources') }} {{ ref('int_slide_changes') }}
select
    watched.edition_id,
    watched.cell_id,
    sources.name::text as source,
    slides.slide,
    slides.title,
    slides.text
from {{ source('ledger', 'cell_source') }} as watched
inner join {{ source('ledger', 'current_source') }} as sources on watched.source_id = sources.source_id
inner join {{ source('ledger', 'slide_change') }} as changes
    on watched.reviewed_revision_id = changes.old_id and sources.revision_id = changes.new_id
inner join {{ ref('stg_slides') }} as slides on changes.new_id = slides.revision_id and changes.new_slide = slides.slide
where
    changes.old_slide is null and sources.superseded_by is null
    and not exists (
        select 1 from {{ source('ledger', 'cell_trace') }} as cited
        where
            cited.edition_id = watched.edition_id and cited.source_id = watched.source_id
            and cited.wording = slides.wording
    )
