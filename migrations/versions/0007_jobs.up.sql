-- Operational, not a ledger table. It has no comment, and so is not public: a payload, a result or
-- an error may quote private text. The view `jobs` shows the rest.
create table job (
    job_id integer generated always as identity primary key,
    token uuid not null default gen_random_uuid(), -- names the job's work, outside this ledger too
    kind label not null,
    lane label not null,
    takes_turns boolean not null default true, -- waits for the earlier jobs of its lane
    subject text,
    is_private boolean not null default false,
    payload jsonb,
    by actor,
    state text not null default 'queued'
    constraint job_state_is_known check (state in ('queued', 'running', 'done', 'failed', 'cancelled')),
    attempts integer not null default 0,
    max_attempts integer not null default 3 constraint job_has_attempts check (max_attempts >= 1),
    step text,
    steps_done integer,
    steps_total integer,
    result jsonb,
    error text,
    error_rule text,
    exit_status smallint,
    submitted_by text not null default session_user,
    submitted_at timestamptz not null default clock_timestamp(),
    started_at timestamptz,
    finished_at timestamptz,
    cancel_asked_at timestamptz,
    forgotten_at timestamptz,
    constraint job_ends_with_a_time check ((finished_at is null) = (state in ('queued', 'running'))),
    constraint ended_job_has_no_payload check (finished_at is null or payload is null),
    constraint failure_has_a_status check ((state = 'failed') = coalesce(exit_status between 2 and 4, false)),
    constraint progress_is_in_range check (steps_done >= 0 and steps_done <= steps_total)
);
create index on job (lane, job_id) where finished_at is null;
create unique index lane_runs_one_job on job (lane) where state = 'running' and takes_turns;
create trigger step0_writer before insert on job execute function check_writer();
create trigger step9_tags before insert on job for each row execute function check_tags('by');

-- A job is held by a session-level advisory lock on (the table, its id), which Postgres lets go
-- when the connection ends. So a dead worker shows at once, and a slow one never looks dead.
create function job_holder(of_job integer) returns integer
language sql set search_path = @schema@, pg_temp as $$
    select pid from pg_locks
    where
        locktype = 'advisory' and granted and objsubid = 2
        and classid = 'job'::regclass::oid and objid = of_job::oid
        and database = (select oid from pg_database where datname = current_database())
    limit 1
$$;

-- All that follows runs as the ledger's owner, who is then current_user, so that a role needs no
-- right on the table.
create function own_job(wanted integer) returns job
language plpgsql security definer set search_path = @schema@, pg_temp as $$
declare
    own job;
begin
    select * into own from job
    where job_id = wanted and (submitted_by = session_user or pg_has_role(session_user, current_user, 'member'));
    if not found then
        perform refuse('job_is_own', format('role %s has no job %s', session_user, wanted));
    end if;
    return own;
end $$;

create function require_held(of_job integer) returns void
language sql set search_path = @schema@, pg_temp as $$
    select refuse('job_is_held', format('this connection does not hold job %s', of_job))
    from own_job(of_job) where job_holder(of_job) is distinct from pg_backend_pid()
$$;

-- With `hold`, no other connection takes the job for as long as this one lives.
create function submit_job(
    kind text, lane text, payload jsonb, actor text default null, subject text default null,
    takes_turns boolean default true, is_private boolean default false,
    max_attempts integer default 3, hold boolean default false
) returns integer
language plpgsql security definer set search_path = @schema@, pg_temp as $$
declare
    new_id integer;
begin
    insert into job (kind, lane, payload, by, subject, takes_turns, is_private, max_attempts)
    values (kind, normalize(lane), payload, normalize(actor), normalize(subject), takes_turns, is_private, max_attempts)
    returning job_id into new_id;
    if hold then
        perform pg_advisory_lock('job'::regclass::oid::integer, new_id);
    end if;
    return new_id;
end $$;

-- The jobs whose turn it is and that nobody else holds: waiting ones, and those of a dead worker.
-- `passed` are those that the caller has found it cannot run. Not even the owner runs another
-- role's job, which would then have the owner's rights.
create function due_jobs(kinds text[], passed integer[] default '{}')
returns table (job_id integer, lane label)
language sql security definer set search_path = @schema@, pg_temp as $$
    with unfinished as materialized (
        select
            job_id, kind, lane, state, submitted_by,
            not takes_turns or job_id = first_value(job_id) over (
                partition by lane, takes_turns order by state = 'queued', job_id
            ) as has_turn
        from job where finished_at is null
    )
    select job_id, lane from unfinished
    where
        has_turn and kind = any(kinds) and job_id <> all(passed) and submitted_by = session_user
        and (job_holder(job_id) is null or (job_holder(job_id) = pg_backend_pid() and state = 'queued'))
$$;

-- Takes the oldest job that is due.
create function claim_job(
    kinds text[], in_lane text default null, only_job integer default null, passed integer[] default '{}'
) returns setof job
language plpgsql security definer set search_path = @schema@, pg_temp as $$
declare
    taken job;
begin
    select * into taken from job
    where
        job_id = any(array(select due.job_id from due_jobs(kinds, passed) as due))
        and lane = coalesce(in_lane, lane) and job_id = coalesce(only_job, job_id)
        -- Asked again, because another worker may have taken the row since it was found due.
        and finished_at is null and coalesce(job_holder(job_id) = pg_backend_pid(), true)
    order by job_id
    limit 1
    for update skip locked;
    if not found then
        return;
    end if;

    update job set state = 'running', attempts = attempts + 1, started_at = coalesce(started_at, clock_timestamp())
    where job_id = taken.job_id
    returning * into taken;
    if job_holder(taken.job_id) is null then
        perform pg_advisory_lock('job'::regclass::oid::integer, taken.job_id);
    end if;
    return next taken;
exception when unique_violation then
    -- An older job was committed late, just as a newer one of its lane was being taken.
    return;
end $$;

-- Returns whether the job is still wanted.
create function report_job(of_job integer, new_step text, done integer default null, total integer default null)
returns boolean
language sql security definer set search_path = @schema@, pg_temp as $$
    select require_held(of_job);
    update job set step = case when forgotten_at is null then new_step end, steps_done = done, steps_total = total
    where job_id = of_job
    returning cancel_asked_at is null;
$$;

create function end_job(
    of_job integer, outcome text, new_result jsonb default null,
    message text default null, status integer default null, rule text default null
) returns void
language sql security definer set search_path = @schema@, pg_temp as $$
    select require_held(of_job);
    update job set
        state = outcome, finished_at = clock_timestamp(), payload = null,
        exit_status = status, error_rule = rule,
        attempts = least(attempts, max_attempts), -- taking it only to look for its result is no attempt
        step = case when outcome <> 'done' then step end,
        steps_done = case outcome when 'done' then steps_total else steps_done end,
        result = case when forgotten_at is null then new_result end,
        error = case when forgotten_at is null then message end
    where job_id = of_job;
    select pg_advisory_unlock('job'::regclass::oid::integer, of_job);
$$;

-- Lets go of a job without ending it. `untried` gives the attempt back.
create function release_job(of_job integer, untried boolean default false) returns void
language sql security definer set search_path = @schema@, pg_temp as $$
    update job set
        attempts = attempts - 1,
        state = case attempts when 1 then 'queued' else state end,
        started_at = case when attempts > 1 then started_at end
    where job_id = (own_job(of_job)).job_id and untried and state = 'running' and job_holder(of_job) = pg_backend_pid();
    select pg_advisory_unlock('job'::regclass::oid::integer, of_job) where job_holder(of_job) = pg_backend_pid();
$$;

-- A waiting job ends at once. A started one is only asked to, since its lane is not free until its
-- work has stopped. `forget` also deletes every text that the job holds, and any that it would get.
create function cancel_job(of_job integer, forget boolean default false) returns void
language sql security definer set search_path = @schema@, pg_temp as $$
    select own_job(of_job);
    update job set
        cancel_asked_at = coalesce(cancel_asked_at, clock_timestamp()),
        state = case state when 'queued' then 'cancelled' else state end,
        finished_at = case state when 'queued' then clock_timestamp() end,
        payload = case state when 'running' then payload end
    where job_id = of_job and finished_at is null;
    update job set
        forgotten_at = coalesce(forgotten_at, clock_timestamp()),
        payload = null, result = null, error = null, subject = null, step = null
    where job_id = of_job and forget;
$$;

revoke execute on function
own_job, require_held, submit_job, due_jobs, claim_job, report_job, end_job, release_job, cancel_job
from public;
