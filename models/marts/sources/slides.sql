select
    source::text as source,
    slide::integer as slide,
    title::text as title,
    text::text as text
from {{ ref('int_slides') }}
