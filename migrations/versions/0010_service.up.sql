-- All but `acceptance` are private or operational. They have no comment and no view reads them,
-- so no granted role can.

-- One row, which `serve` fills from its settings.
create table service (
    is_the_row boolean primary key default true check (is_the_row),
    secret text not null default gen_random_uuid()::text || gen_random_uuid()::text,
    time_zone text not null default current_setting('TimeZone'),
    destination text -- the endpoint and model that the form names
);
insert into service default values;

create function service_day(at_time timestamptz) returns date
language sql stable
return (at_time at time zone (select time_zone from service))::date;

create table account (
    account_id integer generated always as identity primary key,
    name label not null constraint account_name_is_unused unique
    constraint account_name_is_plain check (name ~ '^[^\u0001- \u007f-\u00a0\u2000-\u200f\u3000:]{1,64}$'),
    password_hash text not null,
    is_owner boolean not null default false,
    disabled_at timestamptz,
    created_at timestamptz not null default now()
);

create table login (
    token_sha256 bytea primary key,
    account_id integer not null references account,
    expires_at timestamptz not null
);

-- The name is hashed, since people type passwords into that field.
create table login_attempt (
    name_sha256 bytea not null,
    address text not null,
    tried_at timestamptz not null default now()
);

-- A version of a lens never changes, so a snapshot need only name it.
create table lens_snapshot (
    day date not null,
    lens_id label not null,
    lens_version integer not null,
    primary key (day, lens_id),
    foreign key (lens_id, lens_version) references lens
);

-- What outlives an upload: no word of its text, nor its file's name.
create table ticket (
    ticket_id integer generated always as identity primary key,
    token uuid not null unique default gen_random_uuid(),
    account_id integer not null references account,
    job_id integer not null unique references job,
    lenses_of date not null,
    destination text not null,
    submitted_at timestamptz not null default now(),
    expires_at timestamptz not null,
    judged_at timestamptz
);
create index on ticket (account_id, submitted_at);

create function check_credit() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    -- A write and not only a lock, so that a writer with an older snapshot fails to serialize.
    update account set name = name where account_id = new.account_id;
    perform refuse('account_has_a_credit', format('all %s are used', credits))
    from ticket_credits(new.account_id) where credits_left < 1;
    return new;
end $$;
create trigger check_credit before insert on ticket for each row execute function check_credit();

-- Every copy of the text hangs from this row, and goes with it. A worker that is still at work
-- can then store nothing more.
create table upload (
    ticket_id integer primary key references ticket,
    file_name text not null
);

create table upload_scene (
    ticket_id integer not null references upload on delete cascade,
    scene integer not null,
    episode integer,
    title text not null,
    text text not null,
    primary key (ticket_id, scene)
);

create table upload_speech (
    ticket_id integer not null references upload on delete cascade,
    scene integer not null,
    speaker text not null,
    words integer not null
);
create index on upload_speech (ticket_id);

create table upload_reply (
    ticket_id integer not null references upload on delete cascade,
    request_sha256 bytea not null,
    outcome jsonb not null,
    primary key (ticket_id, request_sha256)
);

create table upload_vote (
    seq bigint generated always as identity,
    ticket_id integer not null references upload on delete cascade,
    lens_id label not null,
    vote integer not null,
    judge actor not null,
    answer text not null constraint answer_is_known check (answer in ('yes', 'no', 'abstain')),
    reason text not null,
    scene integer,
    quotation text,
    judged_at timestamptz not null default now(),
    primary key (ticket_id, lens_id, vote)
);

-- The result as its uploader reads it, cleared of inside words.
create table upload_note (
    ticket_id integer not null references upload on delete cascade,
    number integer not null,
    kind text not null constraint prediction_kind_is_known check (kind in ('flaw', 'praise')),
    scale scale not null,
    text prose not null,
    scene integer,
    quotation text,
    primary key (ticket_id, number)
);

create table candidate_decision (
    ticket_id integer not null references ticket,
    lens_id label not null,
    is_accepted boolean not null,
    by human not null,
    decided_at timestamptz not null default now(),
    constraint candidate_is_decided_once primary key (ticket_id, lens_id)
);

create function forget_upload() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform cancel_job(job_id, forget => true) from ticket where ticket_id = old.ticket_id;
    return null;
end $$;
create trigger forget_upload after delete on upload for each row execute function forget_upload();

create table acceptance (
    work_id label not null constraint work_exists references work (first_id),
    lens_id label not null constraint lens_exists references lens (first_id),
    by human not null,
    constraint candidate_is_accepted_once primary key (work_id, lens_id)
);
call keep_as_ledger('acceptance', 'Which human let the votes of a lens on a colleague''s upload into the ledger.');
