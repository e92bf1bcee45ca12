select
    work_id::text as work_id,
    job_id::integer as job_id,
    max(model)::text as model,
    sum(requests)::integer as requests,
    sum(characters)::bigint as characters,
    (case when every(input_tokens is not null) then sum(input_tokens) end)::bigint as input_tokens,
    (case when every(output_tokens is not null) then sum(output_tokens) end)::bigint as output_tokens,
    sum(seconds)::double precision as seconds,
    max(recorded_at)::timestamptz as ended_at
from {{ ref('stg_review_costs') }}
group by work_id, job_id
