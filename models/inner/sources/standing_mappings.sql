select
    source,
    slide_from,
    layer,
    decided_by,
    seq
from {{ ref('int_mappings') }}
