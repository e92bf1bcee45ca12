select
    experiment_id::text as experiment_id,
    value::numeric as value,
    seq,
    recorded_at
from {{ source('ledger', 'experiment_result') }}
