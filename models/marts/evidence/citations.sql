select
    run_id::text as run_id,
    claim_id::text as claim_id,
    coalesce(current_name, source)::text as source,
    slide::integer as slide,
    (case when is_passage then slide else {{ nearest('standing_slides', 'slide') }} end)::integer as current_slide,
    status::text as status,
    is_passage::boolean as is_passage,
    lineage::text as lineage,
    (
        select pinned.text from {{ source('ledger', 'slide_text') }} as pinned
        where pinned.text_id = citations.text_id
    )::text as cited_text
from {{ ref('int_citations') }} as citations
