select
    mapping_id,
    source::text as source,
    slide_from::integer as slide_from,
    slide_to::integer as slide_to,
    layer::text as layer,
    origin_source::text as origin_source,
    note,
    decided_by,
    decided_at::timestamptz as decided_at,
    numbering::text as numbering,
    retracted,
    source_id,
    origin_source_id,
    seq,
    recorded_at
from {{ source('ledger', 'layer_map') }}
