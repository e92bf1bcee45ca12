select
    work_id::text as work_id,
    job_id,
    model::text as model,
    requests,
    characters,
    input_tokens,
    output_tokens,
    seconds,
    recorded_at
from {{ source('ledger', 'review_cost') }}
