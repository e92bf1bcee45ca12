with places as (
    select
        job_id,
        row_number() over (partition by lane order by job_id) as place
    from {{ ref('stg_jobs') }}
    where finished_at is null and state = 'queued'
)

select
    job.job_id::integer as job_id,
    job.kind::text as kind,
    job.lane::text as lane,
    (case when not job.is_private then job.subject end)::text as subject,
    (case
        when job.state <> 'running' then job.state
        when "{{ this.schema }}".job_holder(job.job_id) is null then 'interrupted'  -- noqa: RF05, RF06
        else job.state
    end)::text as state,
    places.place::integer as place,
    (case when not job.is_private then job.step end)::text as step,
    job.steps_done::integer as steps_done,
    job.steps_total::integer as steps_total,
    least(job.attempts, job.max_attempts)::integer as attempts,
    (case when not job.is_private then job.error end)::text as error,
    (case when not job.is_private then job.by end)::text as by,
    job.submitted_at::timestamptz as submitted_at,
    job.started_at::timestamptz as started_at,
    job.finished_at::timestamptz as finished_at,
    job.takes_turns::boolean as takes_turns
from {{ ref('stg_jobs') }} as job
left join places on job.job_id = places.job_id
