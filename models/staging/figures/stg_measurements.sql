select
    figure_id::text as figure_id,
    value::numeric as value,
    method::text as method,
    measurement.by::text as by,
    seq,
    recorded_at
from {{ source('ledger', 'measurement') }} as measurement
