select
    revision_id,
    slide,
    title,
    text_id,
    wording,
    text
from {{ ref('stg_slides') }}
