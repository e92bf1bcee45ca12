select
    run_id::text as run_id,
    key::text as key,
    kind,
    question,
    answer,
    agent::text as agent,
    cohort::text as cohort,
    created_at::timestamptz as created_at,
    reads_basis,
    seq,
    recorded_at,
    -- A date in the future must not outrank every later attempt.
    least(created_at, recorded_at) as attempted_at,
    recorded_by,
    agent_role,
    -- Nor may an agent role date a repair before its first attempt.
    case when agent_role is null then least(created_at, recorded_at) else recorded_at end as vouched_at
from {{ source('ledger', 'run') }}
