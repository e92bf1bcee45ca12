select
    prediction_id::text as prediction_id,
    is_kept,
    seq
from {{ source('ledger', 'prediction_choice') }}
