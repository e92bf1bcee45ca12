select
    cited.run_id::text as run_id,
    cited.claim_id::text as claim_id,
    coalesce(versions.current_name, cited.source)::text as source,
    cited.slide::integer as slide,
    (case
        when cited.is_passage then cited.slide else {{ nearest('pins.slides', 'cited.slide') }}
    end)::integer as current_slide,
    {{ code_of('cited.mark', citation_statuses()) }}::text as status,
    cited.is_passage::boolean as is_passage,
    versions.lineage::text as lineage,
    (
        select pinned.text from {{ ref('stg_texts') }} as pinned
        where pinned.text_id = cited.text_id
    )::text as cited_text
from {{ ref('int_citations') }} as cited
left join {{ ref('int_source_versions') }} as versions on cited.version_id = versions.version_id
left join {{ ref('int_standing_pins') }} as pins on cited.version_id = pins.version_id and cited.text_id = pins.text_id
