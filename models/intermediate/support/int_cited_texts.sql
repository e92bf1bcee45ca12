-- A marker that leads nowhere has no row. A passage that came without its text has a null one,
-- as has an erased slide. stored_text is never hidden, as in stg_slides.
select
    markers.run_id,
    markers.claim_id,
    markers.source,
    markers.slide,
    (
        select as_read.text from {{ ref('stg_texts') }} as as_read
        where as_read.text_id = markers.text_id and not as_read.is_erased
    ) as text,
    (
        select stored.stored_text from {{ ref('stg_stored_texts') }} as stored
        where stored.text_id = markers.text_id and not stored.is_erased
    ) as stored_text
from {{ ref('int_markers') }} as markers
where markers.is_passage or markers.text_id is not null
