create domain scale as text
constraint scale_is_known
check (value in ('scene', 'episode'));

-- Lenses, rubrics and works have versions. A later one is a human's, and keeps the fields that it
-- leaves out, so that rewording a lens cannot drop its missed_in by accident. first_id holds the id
-- in version 1 alone, which gives foreign keys something unique to point at.
-- The argument names the id's column.
create function number_version() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    given jsonb := jsonb_strip_nulls(to_jsonb(new));
    earlier jsonb;
begin
    perform pg_advisory_xact_lock(tg_relid::bigint);
    execute format(
        'select to_jsonb(t) from %s as t where %I = $1 order by version desc limit 1', tg_relid::regclass, tg_argv[0]
    ) into earlier using given ->> tg_argv[0];
    -- The owner needs no tag to give a work its first text, if nothing else changes.
    if earlier is not null and (new."by" like 'human:%') is not true and not (
        given ? 'source_id' and earlier ->> 'source_id' is null and bound_role() is null
        and earlier @> (given - '{source, source_id, by, seq, recorded_at, recorded_by}'::text[])
    ) then
        perform refuse('new_version_is_a_humans', format('%s %s exists', tg_table_name, given ->> tg_argv[0]));
    end if;
    new := jsonb_populate_record(new, coalesce(earlier, '{}') || given);
    new.version := coalesce((earlier ->> 'version')::integer, 0) + 1;
    return new;
end $$;

create table lens (
    lens_id label not null,
    version integer not null,
    name prose not null,
    question prose not null,
    good_answer text not null constraint good_answer_is_known check (good_answer in ('yes', 'no')),
    scale scale,
    guidance text,
    in_use_since date constraint time_is_finite check (isfinite(in_use_since)),
    missed_in label,
    by actor,
    first_id text collate "C" generated always as (case when version = 1 then lens_id end) stored unique,
    primary key (lens_id, version)
);
call keep_as_ledger('lens', 'Each version of each yes/no question.');
create trigger step5_version before insert on lens for each row execute function number_version('lens_id');

-- Not a column default, which would override the earlier version's.
create function complete_lens() returns trigger
language plpgsql as $$
begin
    new.good_answer := coalesce(new.good_answer, 'yes');
    return new;
end $$;
create trigger step6_complete before insert on lens for each row execute function complete_lens();

create table rubric (
    rubric_id label not null,
    version integer not null,
    lenses text[] not null
    constraint rubric_has_lenses check (cardinality(lenses) >= 1 and array_ndims(lenses) = 1),
    max_misses integer not null constraint misses_are_not_negative check (max_misses >= 0),
    by actor,
    first_id text collate "C" generated always as (case when version = 1 then rubric_id end) stored unique,
    primary key (rubric_id, version)
);
call keep_as_ledger('rubric', 'Each version of each rubric: its lenses, and how many of them a work may miss.');
create trigger step5_version before insert on rubric for each row execute function number_version('rubric_id');

create function check_rubric() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform refuse('lens_exists', format('there is no lens %s', listed))
    from unnest(new.lenses) as listed
    where not exists (select from lens where first_id = listed);
    perform refuse('lens_is_listed_once', format('%s stands twice', listed))
    from unnest(new.lenses) as listed
    group by listed having count(*) > 1;
    return new;
end $$;
create trigger step6_check before insert on rubric for each row execute function check_rubric();

create table work (
    work_id label not null,
    version integer not null,
    title text,
    author mentioned_actor,
    series label,
    source label,
    rubric_id label constraint rubric_exists references rubric (first_id),
    derived_from label,
    control_of label,
    by actor,
    source_id integer references source,
    first_id text collate "C" generated always as (case when version = 1 then work_id end) stored unique,
    primary key (work_id, version),
    constraint work_exists foreign key (derived_from) references work (first_id),
    constraint original_exists foreign key (control_of) references work (first_id),
    constraint work_is_not_its_own_original check (work_id <> derived_from and work_id <> control_of)
);
call keep_as_ledger('work', 'Each version of what is known of each work. Its text, if kept, is a source.');
create trigger step6_version before insert on work for each row execute function number_version('work_id');

alter table lens add constraint work_exists foreign key (missed_in) references work (first_id);

create function bind_work() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    new.source_id := (select source_id from source_name where name = new.source);
    if new.source is not null and new.source_id is null then
        perform refuse('source_exists', format('there is no source %s', new.source));
    end if;
    return new;
end $$;
create trigger step5_bind before insert on work for each row execute function bind_work();

create table lens_verdict (
    verdict_id bigint generated always as identity primary key,
    work_id label not null constraint work_exists references work (first_id),
    lens_id label not null constraint lens_exists references lens (first_id),
    judge actor not null,
    answer text not null constraint answer_is_known check (answer in ('yes', 'no', 'abstain')),
    evidence prose not null,
    location text,
    vote integer not null default 1 constraint votes_count_from_one check (vote >= 1),
    judged_at moment not null default now(),
    -- What it answered: the current ones, unless the writer names those that it read.
    lens_version integer not null,
    revision_id integer references revision,
    constraint lens_version_exists foreign key (lens_id, lens_version) references lens
);
create index on lens_verdict (work_id, lens_id);
create unique index vote_is_cast_once on lens_verdict (work_id, lens_id, judge, vote, lens_version, revision_id)
nulls not distinct where judge not like 'human:%';
call keep_as_ledger('lens_verdict', 'Every answer that a judge gave to a lens about a work, with its evidence.');

create function pin_verdict() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    judged work;
begin
    select * into judged from work where work_id = new.work_id order by version desc limit 1;
    if new.judge not like 'human:%' and lower(new.judge) = lower(judged.author) then
        perform refuse('judge_is_not_the_author', format('%s wrote %s', new.judge, new.work_id));
    end if;

    -- For an unknown lens any number will do: the foreign key then names it.
    new.lens_version := coalesce(new.lens_version, (select max(version) from lens where lens_id = new.lens_id), 1);
    if new.revision_id is null then
        new.revision_id := (select max(revision_id) from revision where source_id = judged.source_id);
    elsif not exists (select from revision where (revision_id, source_id) = (new.revision_id, judged.source_id)) then
        perform refuse('revision_belongs_to_source', format('%s has no revision %s', new.work_id, new.revision_id));
    end if;
    return new;
end $$;
create trigger step5_pin before insert on lens_verdict for each row execute function pin_verdict();

-- A meeting has no versions: moving it later would seal predictions that were made after it.
create table meeting (
    meeting_id label constraint meeting_id_is_unused primary key,
    work_id label not null constraint work_exists references work (first_id),
    held_at moment not null
);
call keep_as_ledger('meeting', 'The meetings at which people discuss a work: the answer key for predictions.');

-- recorded_at is when the transaction began, and one can be begun early and kept open.
create function stamp_clock() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    if new.stored_at is not null then
        perform refuse('stamps_are_the_databases', 'only the database sets stored_at');
    end if;
    new.stored_at := clock_timestamp();
    return new;
end $$;

create table prediction (
    prediction_id label constraint prediction_id_is_unused primary key,
    meeting_id label not null constraint meeting_exists references meeting,
    kind text not null constraint prediction_kind_is_known check (kind in ('flaw', 'praise', 'withheld')),
    scale scale not null,
    text prose not null,
    lens_id label constraint lens_exists references lens (first_id),
    by actor not null,
    lens_version integer,
    stored_at timestamptz not null,
    unique (meeting_id, prediction_id)
);
call keep_as_ledger('prediction', 'What a meeting was expected to say, stamped by the database''s clock.');
create trigger step5_clock before insert on prediction for each row execute function stamp_clock();

create function pin_prediction() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    new.lens_version := (select max(version) from lens where lens_id = new.lens_id);
    return new;
end $$;
create trigger step6_pin before insert on prediction for each row execute function pin_prediction();

create table finding (
    finding_id label constraint finding_id_is_unused primary key,
    meeting_id label not null constraint meeting_exists references meeting,
    scale scale not null,
    text prose not null,
    prediction_id label,
    by human not null,
    stored_at timestamptz not null,
    constraint prediction_is_of_this_meeting foreign key (meeting_id, prediction_id)
    references prediction (meeting_id, prediction_id)
);
create index on finding (meeting_id);
call keep_as_ledger('finding', 'What a meeting really found, and the prediction about the same spot, if any.');
create trigger step5_clock before insert on finding for each row execute function stamp_clock();

create table calibration_log (
    calibration_id bigint generated always as identity primary key,
    blind_spot prose not null,
    decision text not null
    constraint calibration_is_known check (decision in ('adopted', 'rejected', 'deferred')),
    reason prose not null,
    lens_id label constraint lens_exists references lens (first_id),
    decided_on date not null default current_date constraint time_is_finite check (isfinite(decided_on)),
    by human not null
);
call keep_as_ledger('calibration_log', 'What a human decided about each blind spot, and about the lens meant to cure it.');

create function check_adoption() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    -- Rewording takes this lock too, so the wording that passed the gates is the one adopted.
    perform pg_advisory_xact_lock('lens'::regclass::oid::bigint);
    perform refuse('adoption_passed_both_gates', reason) from refusals_calibrations where lens_id = new.lens_id;
    return null;
end $$;
create constraint trigger check_adoption after insert on calibration_log initially deferred
for each row when (new.decision = 'adopted') execute function check_adoption();
