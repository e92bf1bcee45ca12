select
    cited.run_id,
    cited.claim_id,
    cited.source,
    cited.slide,
    cited.is_passage,
    cited.status,
    cited.text_id,
    cited.version_id,
    as_read.text,
    slides.title,
    concat_ws(':', case when not cited.is_passage then cited.source end, cited.slide) as marker,
    versions.revision_id = latest.revision_id and latest.location ilike '%.pdf' as has_picture
from {{ ref('int_citations') }} as cited
left join {{ ref('stg_texts') }} as as_read on cited.text_id = as_read.text_id and not as_read.is_erased
left join {{ ref('stg_source_versions') }} as versions on cited.version_id = versions.version_id
left join {{ ref('stg_sources') }} as latest on versions.source_id = latest.source_id
left join {{ ref('stg_slide_numbers') }} as slides
    on versions.revision_id = slides.revision_id and cited.slide = slides.slide
