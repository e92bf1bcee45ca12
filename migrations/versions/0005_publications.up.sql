create domain day as date
constraint time_is_finite
check (isfinite(value));

-- NaN sorts above infinity, so it fails too.
create domain quantity as numeric
constraint number_is_finite
check (abs(value) < 'infinity');

-- A view cannot carry a setting, so those that need JIT off are read through this, named by
-- their row type.
create function rows_without_jit(shape anyelement) returns setof anyelement
language plpgsql stable rows 20 set jit = off as $$
begin
    return query execute format('select * from %s', pg_typeof(shape));
end $$;

create table edition (
    edition_id integer generated always as identity primary key,
    publication_id label not null,
    title prose not null,
    as_of day not null,
    review_by day not null,
    by actor
);
create index on edition (publication_id);
call keep_as_ledger('edition', 'Each draft of a publication. A newer one replaces it until it is published.');

-- Its question and answer are the run's. An unchanged cell keeps its run from edition to edition.
create table cell (
    edition_id integer not null constraint edition_exists references edition,
    cell_id label not null,
    position integer not null constraint cells_count_from_one check (position >= 1),
    run_id label not null constraint run_exists references run,
    constraint cell_id_is_unused primary key (edition_id, cell_id)
);
create index on cell (run_id);
call keep_as_ledger('cell', 'The cells of each edition.');

create table further_source (
    edition_id integer not null constraint edition_exists references edition,
    cell_id label, -- null: of every cell
    source_id integer not null constraint source_exists references source,
    constraint cell_exists foreign key (edition_id, cell_id) references cell
);
call keep_as_ledger('further_source', 'Sources that an edition or a cell rests on without citing them.');

create table publishing (
    edition_id integer
    constraint edition_is_published_once primary key constraint edition_exists references edition,
    by actor
);
call keep_as_ledger('publishing', 'Which editions were published, when and by whom.');

create table cell_review (
    review_id bigint generated always as identity primary key,
    publication_id label not null,
    cell_id label not null,
    decision text not null
    constraint review_decision_is_known check (decision in ('keep', 'update', 'replace')),
    reason prose not null,
    by actor not null,
    edition_id integer not null, -- the edition reviewed, which the database fills in
    constraint cell_exists foreign key (edition_id, cell_id) references cell
);
create index on cell_review (edition_id, cell_id);
call keep_as_ledger('cell_review', 'Decisions to keep a cell, update its answer or replace its question.');

create table retirement (
    publication_id label not null,
    reason prose not null,
    by human not null
);
call keep_as_ledger('retirement', 'Publications that a human took out of use. A later edition brings one back.');

-- One writer at a time changes publications: whether a draft may go out spans all these tables.
create function lock_publications() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform pg_advisory_xact_lock('edition'::regclass::oid::bigint);
    return null;
end $$;
create trigger take_turn before insert on edition execute function lock_publications();
create trigger take_turn before insert on cell execute function lock_publications();
create trigger take_turn before insert on further_source execute function lock_publications();
create trigger take_turn before insert on publishing execute function lock_publications();
create trigger take_turn before insert on cell_review execute function lock_publications();

create function check_edition_is_open() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform refuse('edition_is_closed', format('this edition of %s is published', publication_id))
    from publishing join edition using (edition_id)
    where edition_id = new.edition_id;
    return new;
end $$;
create trigger step5_open before insert on cell for each row execute function check_edition_is_open();
create trigger step5_open before insert on further_source for each row execute function check_edition_is_open();

create function check_cell() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform refuse('cell_is_a_question_and_answer', format('cell %s has run %s', new.cell_id, run_id))
    from run
    where run_id = new.run_id and (kind <> 'cell' or question::prose is null or answer::prose is null);
    return new;
end $$;
create trigger step6_run before insert on cell for each row execute function check_cell();

-- A review is of the cell that readers have before them; of a draft's only if they have none.
create function place_review() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    select edition_id into new.edition_id
    from cell
    where cell_id = new.cell_id and edition_id in (
        (select max(edition_id) from edition join publishing using (edition_id) where publication_id = new.publication_id),
        (select max(edition_id) from edition where publication_id = new.publication_id)
    )
    order by edition_id
    limit 1;
    if not found and new.publication_id is not null and new.cell_id is not null then
        perform refuse('cell_exists', format('publication %s has no cell %s', new.publication_id, new.cell_id));
    end if;
    return new;
end $$;
create trigger step5_place before insert on cell_review for each row execute function place_review();

create function check_retirement() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform refuse('publication_exists', format('there is no publication %s', new.publication_id))
    where new.publication_id not in (select publication_id from edition);
    return new;
end $$;
create trigger step5_check before insert on retirement for each row execute function check_retirement();

create function check_publishing() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp set jit = off as $$
begin
    perform refuse('draft_is_the_newest', format('a newer draft of %s has replaced this one', newer.publication_id))
    from edition
    join edition as newer on newer.publication_id = edition.publication_id and newer.edition_id > edition.edition_id
    where edition.edition_id = new.edition_id;

    perform refuse(rule, string_agg(detail, '; ' order by position))
    from refusals_publishing
    where edition_id = new.edition_id
    group by rule
    order by rule;
    return new;
end $$;
-- Before and not deferred: the view compares the draft with the edition that still stands.
create trigger step5_check before insert on publishing for each row execute function check_publishing();

create table figure (
    figure_id label not null,
    phrase prose not null constraint phrase_is_short check (length(phrase) <= 2000),
    unit prose,
    retired boolean not null default false,
    by actor
);
create index on figure (figure_id);
call keep_as_ledger('figure', 'Quantities that documents state, each found by a phrase. The latest row of a figure holds.');

create function check_figure() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform pg_advisory_xact_lock(tg_relid::bigint);
    perform refuse('figure_is_changed_by_a_human', format('figure %s already stands', new.figure_id))
    from (select * from figure where figure_id = new.figure_id order by seq desc limit 1) as standing
    where
        not standing.retired
        and (new.phrase, new.unit, new.retired) is distinct from (standing.phrase, standing.unit, false)
        and (new."by" like 'human:%') is not true;
    return new;
end $$;
create trigger step5_check before insert on figure for each row execute function check_figure();

create table measurement (
    measurement_id bigint generated always as identity primary key,
    figure_id label not null,
    value quantity not null,
    method prose not null,
    by actor not null
);
call keep_as_ledger('measurement', 'The true value of a figure, and how it was found.');

create function check_measurement() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform refuse('figure_exists', format('there is no figure %s', new.figure_id))
    where new.figure_id is not null and not exists (select from figure where figure_id = new.figure_id);
    return new;
end $$;
create trigger step5_check before insert on measurement for each row execute function check_measurement();
