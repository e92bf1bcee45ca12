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

alter table run_count add waiting_sentences integer not null default 0;
create index on run_count ((problems = '{}'), run_id) where waiting_sentences > 0 and not is_replaced;

-- A lookup: each run under every mark that a list is filtered by, so that a page of the newest is
-- the end of one index, however rare the mark.
create table run_mark (
    run_id text collate "C" not null,
    mark text collate "C" not null, -- a problem, or one of those in run_marks()
    cohort text collate "C",
    agent text collate "C",
    created_at timestamptz not null,
    seq bigint not null
);
create index on run_mark (run_id);
create index on run_mark (mark, created_at, seq);
create index on run_mark (mark, cohort, created_at, seq) where cohort is not null;
create index on run_mark (mark, agent, created_at, seq) where agent is not null;
create index on run_mark (mark, cohort, agent, created_at, seq) where cohort is not null and agent is not null;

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
        select counts.run_id, unnest(run_marks(problems, waived_problems)), cohort, agent, created_at, seq
        from counts cross join lateral (select * from run where run.run_id = counts.run_id limit 1) as run;
    end if;
    return null;
end $$;
create trigger mark_runs after insert on run_count referencing new table as counts execute function mark_runs();
create trigger unmark_runs after delete on run_count referencing old table as counts execute function mark_runs();
insert into run_mark
select run_id, unnest(run_marks(problems, waived_problems)), cohort, agent, created_at, seq
from run_count join run using (run_id);

-- The words of a text, for the search of runs. Signs go first, or the parser would take words for tags,
-- hosts and paths. The cut keeps within the size of a tsvector.
create function search_words(body text) returns tsvector
language sql immutable strict parallel safe
return strip(to_tsvector('simple', translate(left(body, 100000), '.:/@<>&-_', '         ')));

create function run_words(run_id text, key text, question text, answer text) returns tsvector
language sql immutable parallel safe
return search_words(run_id || ' ' || coalesce(key, '') || ' ' || coalesce(question, '') || ' ' || coalesce(answer, ''));
create index on run using gin (run_words(run_id, key, question, answer));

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
