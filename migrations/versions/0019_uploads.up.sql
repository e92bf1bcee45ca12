-- A job that waits for something outside, such as a model that is down, holds no worker meanwhile.
alter table job add not_before timestamptz;

do $$
begin
    execute replace(replace(
        pg_get_functiondef('due_jobs'::regproc),
        'job_id, kind, lane, state, submitted_by,',
        'job_id, kind, lane, state, submitted_by, not_before > now() and cancel_asked_at is null as is_put_off,'
    ), 'has_turn and kind', 'has_turn and is_put_off is not true and kind');
end $$;

-- `trouble` is why a ticket waits or has failed, as a code: the job's error may quote the text.
alter table ticket
    add trouble text check (trouble in ('slow', 'outage', 'declined', 'too_much', 'unusable', 'operator')),
    add unanswered_since timestamptz,
    add is_partly_analysed boolean not null default false;

-- Of the form and the file together, so that a form which is sent twice makes one ticket.
alter table upload add form_sha256 bytea unique;
