-- Operational: who has an item of a queue open, or has passed it over.
create table desk_turn (
    queue text not null,
    item text not null,
    person text not null,
    is_skipped boolean not null,
    expires_at timestamptz not null,
    primary key (queue, item, person)
);

-- Operational: items on which a person wants another's verdict. `place` is a run and a sentence,
-- or a work and a lens.
create table second_opinion (
    queue text not null,
    place text[] not null,
    person text not null,
    asked_at timestamptz not null default now(),
    primary key (queue, place)
);

-- Operational: the forms that have been sent, so that none is acted on twice.
create table sent_form (
    token uuid primary key,
    sent_at timestamptz not null default now()
);
create index on sent_form (sent_at);

create index run_count_waiting on run_count ((problems = '{}'), run_id) where waiting_sentences > 0 and not is_replaced;

-- A lookup: each run under every mark that a list is filtered by, so that a page of the newest is
-- the end of one index, however rare the mark.
create table run_mark (
    run_id text collate "C" not null,
    mark text collate "C" not null, -- a problem, or one of those in run_marks()
    cohort text collate "C", -- as short_name() cuts it, like the agent
    agent text collate "C",
    created_at timestamptz not null,
    seq bigint not null
);
create index on run_mark (run_id);
create index on run_mark (mark, created_at, seq);
create index on run_mark (mark, cohort, created_at, seq) where cohort is not null;
create index on run_mark (mark, agent, created_at, seq) where agent is not null;
create index on run_mark (mark, cohort, agent, created_at, seq) where cohort is not null and agent is not null;

-- A b-tree would refuse a very long name that is already stored.
create function short_name(name text) returns text
language sql immutable strict parallel safe
return left(name, 300);

create function run_marks(problems text[], waived_problems text[]) returns text[]
language sql immutable parallel safe
return problems || array_remove(array[
    'any_run',
    case when problems = '{}' then 'no_problem' else 'some_problem' end,
    case when waived_problems is not null then 'some_waiver' end
], null);

create function mark_runs() returns trigger
language plpgsql set search_path = @schema@, pg_temp set enable_seqscan = off set jit = off as $$
begin
    if tg_op = 'DELETE' then
        delete from run_mark where run_id = any(array(select run_id from counts));
    else
        insert into run_mark
        select run_id, unnest(run_marks(problems, waived_problems)), short_name(cohort), short_name(agent), created_at, seq
        from counts cross join lateral (select agent, seq from run where run.run_id = counts.run_id limit 1) as run;
    end if;
    return null;
end $$;
create trigger mark_runs after insert on run_count referencing new table as counts execute function mark_runs();
create trigger unmark_runs after delete on run_count referencing old table as counts execute function mark_runs();

-- A lookup: the words of each run, for the search of runs. Indexing them would be a third of a
-- check's work, so they are null until a search first needs them.
create table run_word (
    run_id text collate "C" primary key,
    words tsvector
);
create index on run_word (run_id) where words is null;
create index on run_word using gin (words) with (fastupdate = off) where words is not null;
insert into run_word select run_id from run;

create function note_words() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    if tg_op = 'INSERT' then
        insert into run_word select run_id from added;
    else
        update run_word set words = null where run_id = new.run_id;
    end if;
    return null;
end $$;
create trigger note_words after insert on run referencing new table as added execute function note_words();
create trigger note_erased after update on run for each row execute function note_words();

-- Signs divide words. The cuts keep within the sizes of a tsvector and of a word in it.
create function search_words(body text) returns tsvector
language sql immutable strict parallel safe
return (
    select array_to_tsvector(array(
        select left(word, 100)
        from string_to_table(
            regexp_replace(lower(left(body, 100000)) collate "C", '[\u0001-\u001f!-/:-@[-`{-\u00bf\u2000-\u206f\u3000-\u303f]+', ' ', 'g'),
            ' '
        ) as word
        where word <> ''
    ))
);

create function run_words(of_run run) returns tsvector
language sql stable parallel safe
return search_words(concat_ws(' ', of_run.run_id, of_run.key, of_run.question, of_run.answer));

-- Each run is locked before its words are, as forget does it, so that no erased word is stored.
create function index_run_words(most integer) returns integer
language plpgsql set search_path = @schema@, pg_temp set jit = off as $$
declare
    due text[] := array(select run_id from run_word where words is null order by run_id limit most);
begin
    perform from run where run_id = any(due) order by run_id for share;
    update run_word set words = (select run_words(run) from run where run_id = run_word.run_id)
    where run_id = any(due) and words is null;
    return cardinality(due);
end $$;

alter table card_decision
    drop constraint card_decision_is_known,
    add constraint card_decision_is_known
    check (decision in ('approved', 'rejected', 'deferred', 'applied', 'rolled_back')),
    drop constraint card_is_judged_by_a_human,
    add constraint card_is_judged_by_a_human
    check (decision not in ('approved', 'rejected', 'deferred') or by like 'human:%');

-- A deferred card is not applied, whatever its grade or an earlier approval.
do $$
begin
    execute replace(
        pg_get_functiondef('check_card_decision'::regproc),
        '(''rejected'', ''rolled_back'')', '(''rejected'', ''deferred'', ''rolled_back'')'
    );
end $$;

alter table calibration_log
    drop constraint calibration_is_known,
    add constraint calibration_is_known check (decision in ('adopted', 'rejected', 'deferred', 'retired'));

-- Views that now go by another name.
call set_aside('view', '{int_standing_pins, int_cell_pins, int_inside_words, int_asked_lenses, int_rule_answers}');
call set_aside('view', '{int_support_thresholds, int_support_cases, int_sample_runs, int_sample_sentences}');
