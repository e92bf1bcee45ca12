select
    source::text as source,
    slide::integer as slide,
    layer::text as layer,
    decided_by::text as decided_by,
    origin_source::text as origin_source,
    origin_exists::boolean as origin_exists,
    decided_at::timestamptz as decided_at,
    note::text as note
from {{ ref('int_slide_layers') }}
