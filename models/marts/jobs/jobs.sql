with placed as (
    select
        *,
        count(*) filter (where state = 'queued') over (partition by lane order by job_id) as waiting
    from {{ source('ledger', 'job') }}
)

select
    job_id::integer as job_id,
    kind::text as kind,
    lane::text as lane,
    (case when not is_private then subject end)::text as subject,
    (case
        when state <> 'running' then state
        when "{{ this.schema }}".job_holder(job_id) is null then 'interrupted'  -- noqa: RF05, RF06
        else state
    end)::text as state,
    (case when state = 'queued' then waiting end)::integer as place,
    (case when not is_private then step end)::text as step,
    steps_done::integer as steps_done,
    steps_total::integer as steps_total,
    least(attempts, max_attempts)::integer as attempts,
    (case when not is_private then error end)::text as error,
    (case when not is_private then placed.by end)::text as by,
    submitted_at::timestamptz as submitted_at,
    started_at::timestamptz as started_at,
    finished_at::timestamptz as finished_at,
    takes_turns::boolean as takes_turns
from placed
