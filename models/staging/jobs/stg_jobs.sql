select
    job_id,
    kind::text as kind,
    lane::text as lane,
    takes_turns,
    subject,
    is_private,
    job.by::text as by,
    state,
    attempts,
    max_attempts,
    step,
    steps_done,
    steps_total,
    error,
    submitted_at,
    started_at,
    finished_at
from {{ source('ledger', 'job') }} as job
