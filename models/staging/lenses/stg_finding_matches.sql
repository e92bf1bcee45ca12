select
    finding_id::text as finding_id,
    prediction_id::text as prediction_id,
    is_matched,
    seq
from {{ source('ledger', 'finding_match') }}
