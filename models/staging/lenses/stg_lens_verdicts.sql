select
    verdict_id,
    work_id::text as work_id,
    lens_id::text as lens_id,
    judge::text as judge,
    answer,
    evidence::text as evidence,
    location,
    vote,
    judged_at::timestamptz as judged_at,
    lens_version,
    revision_id,
    seq,
    recorded_at
from {{ source('ledger', 'lens_verdict') }}
