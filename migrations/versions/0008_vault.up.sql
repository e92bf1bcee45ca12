create domain hex_sha256 as text collate "C"
constraint hash_is_sha256
check (value ~ '^[0-9a-f]{64}$');

create domain vault_path as text collate "C"
constraint path_is_inside_the_vault
check (value !~ '(^|/)(\.\.?)?(/|$)');

create table vault (
    vault_id integer generated always as identity primary key
);
call keep_as_ledger('vault', 'The identity of each folder of notes, which outlives its place.');

create table vault_place (
    vault_id integer not null references vault,
    location prose not null,
    path bytea not null -- as the file system's bytes
);
call keep_as_ledger('vault_place', 'Where each vault has been. The latest row of a vault holds.');

create table vault_action (
    action_id bigint generated always as identity primary key,
    vault_id integer not null references vault,
    kind label not null,
    road text constraint road_is_known check (road in ('rule', 'patch', 'rewrite', 'model')),
    instruction text,
    allow_shrink boolean not null default false,
    allow_link_loss boolean not null default false,
    -- Of the job that asked for it, so that a job which is taken up again finds its result.
    request label,
    by actor
);
create index on vault_action (vault_id);
create index on vault_action (request) where request is not null;
call keep_as_ledger('vault_action', 'Each edit and inbox run of a vault.');
create trigger step5_human before insert on vault_action for each row
when (new.allow_shrink or new.allow_link_loss) execute function refuse_agents('loosen the guard');

-- A step is written before the files are touched, and its end after: a step with no end is
-- what a crash leaves, and the next command carries it out.
create table vault_step (
    step_id bigint generated always as identity primary key,
    action_id bigint not null references vault_action,
    direction text not null
    constraint step_direction_is_known check (direction in ('do', 'undo', 'redo')),
    by actor
);
create index on vault_step (action_id);
call keep_as_ledger('vault_step', 'Each time that an action was begun: done, undone or redone.');

create table vault_step_end (
    step_id bigint constraint step_ends_once primary key references vault_step,
    is_finished boolean not null,
    reason text, -- why it was taken back
    constraint finished_step_has_no_reason check (not is_finished or reason is null)
);
call keep_as_ledger('vault_step_end', 'How each step ended: finished, or taken back whole.');

create function check_vault_step() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    its_vault integer := (select vault_id from vault_action where action_id = new.action_id);
    latest text;
begin
    perform pg_advisory_xact_lock(tg_relid::integer, its_vault);
    perform refuse('vault_takes_one_step_at_a_time', format('action %s has not ended', action_id))
    from vault_step join vault_action using (action_id) left join vault_step_end using (step_id)
    where vault_id = its_vault and is_finished is null;

    select direction into latest
    from vault_step join vault_step_end using (step_id)
    where action_id = new.action_id and is_finished
    order by step_id desc limit 1;
    if (case new.direction
        when 'do' then exists (select from vault_step where action_id = new.action_id)
        when 'undo' then (latest in ('do', 'redo')) is not true
        when 'redo' then latest is distinct from 'undo'
    end) then
        perform refuse('steps_alternate', format('action %s cannot take the step %s now', new.action_id, new.direction));
    end if;
    return new;
end $$;
create trigger step5_check before insert on vault_step for each row execute function check_vault_step();

create table vault_snapshot (
    sha256 hex_sha256 constraint snapshot_is_stored_once primary key,
    content bytea, -- null once erased
    constraint snapshot_has_its_hash check (sha256 = encode(sha256(content), 'hex'))
);
call keep_as_ledger('vault_snapshot', 'The bytes of each note before and after an action, stored once, by hash.');

-- A file that only moves needs no snapshot, however large: its bytes are at the other path.
create table vault_change (
    change_id bigint generated always as identity primary key, -- the order of writing
    action_id bigint not null references vault_action,
    path vault_path not null,
    path_bytes bytea not null, -- as the file system spells it
    before_sha256 hex_sha256 constraint change_has_snapshots references vault_snapshot,
    after_sha256 hex_sha256 constraint change_has_its_result references vault_snapshot,
    moved_from vault_path,
    moved_from_bytes bytea,
    moved_sha256 hex_sha256,
    mode integer, -- permissions, for a file that has to be made again
    new_folders integer not null default 0, -- how many folders above it the action made
    constraint file_changes_once unique (action_id, path_bytes),
    constraint change_changes_something check (
        case num_nonnulls(moved_from, moved_from_bytes, moved_sha256)
            when 0 then before_sha256 is distinct from after_sha256
            when 3 then num_nonnulls(before_sha256, after_sha256) = 0
            else false
        end
    )
);
call keep_as_ledger('vault_change', 'What each action does to each file.');

create function check_vault_change() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform refuse('action_is_closed', format('action %s has ended', new.action_id))
    from vault_step join vault_step_end using (step_id)
    where action_id = new.action_id;
    return new;
end $$;
create trigger step5_check before insert on vault_change for each row execute function check_vault_change();

create table inbox_file (
    file_id bigint generated always as identity primary key,
    action_id bigint not null references vault_action,
    file vault_path not null,
    outcome text not null
    constraint intake_is_known check (outcome in ('filed', 'set_aside', 'left')),
    reason label, -- a code
    detail text,
    sha256 hex_sha256,
    kind label,
    language label,
    kept_as vault_path,
    note vault_path,
    pages integer,
    pages_read integer[],
    summary text,
    summary_by label, -- mentions an actor, and is not its word
    run_id label constraint summary_has_its_own_run unique, -- recorded once the original is in place
    repairs jsonb not null default '[]',
    constraint filed_has_its_proof check (
        outcome <> 'filed'
        or (num_nulls(sha256, kept_as, note, summary_by, run_id, pages_read) = 0 and cardinality(pages_read) >= 1)
    ),
    constraint unfiled_has_a_reason check ((outcome = 'filed') = (reason is null))
);
create index on inbox_file (action_id);
call keep_as_ledger('inbox_file', 'What each inbox run did with each file.');

create table vault_lint (
    lint_id bigint generated always as identity primary key,
    vault_id integer not null references vault,
    notes integer not null,
    originals integer not null
);
create index on vault_lint (vault_id);
call keep_as_ledger('vault_lint', 'Each lint of a vault that found something else than the one before.');

create table vault_finding (
    lint_id bigint not null references vault_lint,
    path vault_path not null,
    line integer,
    code label not null,
    detail text
);
create index on vault_finding (lint_id);
call keep_as_ledger('vault_finding', 'What each lint found.');

create table vault_receipt (
    receipt_id bigint constraint receipt_has_one_run primary key references receipt,
    action_id bigint not null references vault_action
);
create index on vault_receipt (action_id);
call keep_as_ledger('vault_receipt', 'Which action each receipt of a vault is about. A re-check is a further one.');

create table note_lock (
    vault_id integer not null references vault,
    path vault_path not null,
    source_id integer references source, -- so that the lock follows a rename
    is_locked boolean not null,
    reason text,
    by actor,
    constraint note_is_unlocked_by_a_human check (is_locked or (by like 'human:%') is true)
);
call keep_as_ledger('note_lock', 'Who locked or unlocked which note. The latest row of a note holds.');
