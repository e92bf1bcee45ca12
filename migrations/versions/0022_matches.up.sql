-- Figures and changed slides ------------------------------------------------------------------------

-- Lookups. Each holds the rows of one of dbt's views, which alone says how they are matched.
create table figure_match ( -- int_figure_matches
    figure_id label not null,
    text_id bigint not null,
    start_char integer not null,
    written text not null,
    value numeric not null,
    tolerance numeric not null,
    context text not null,
    primary key (figure_id, text_id, start_char)
);
create index on figure_match (text_id);
-- A sample in the planner's statistics would outlive a forgotten text.
alter table figure_match alter written set statistics 0, alter value set statistics 0, alter context set statistics 0;

create table revision_pair ( -- int_revision_pairs
    old_id integer not null,
    new_id integer not null,
    primary key (old_id, new_id)
);

create table slide_change ( -- int_slide_changes
    old_id integer not null,
    new_id integer not null,
    old_slide integer,
    new_slide integer not null,
    primary key (old_id, new_id, new_slide)
);

create table cell_source ( -- int_cell_sources
    edition_id integer not null,
    cell_id label not null,
    source_id integer not null,
    reviewed_revision_id integer,
    basis_revision_id integer,
    primary key (edition_id, cell_id, source_id)
);

create table cell_trace ( -- int_cell_traces
    edition_id integer not null,
    cell_id label not null,
    run_id label not null,
    source_id integer not null,
    version_id integer not null,
    slide integer,
    wording bytea not null,
    rest_text_id bigint,
    current_slide integer,
    change text
);
create index on cell_trace (edition_id, source_id, wording);

-- One row: the hash of the views and thresholds that these lookups follow.
create table matching (definition bytea);
insert into matching values (null);

-- What this transaction has brought. It is emptied before the commit, so nobody else sees a row.
-- While it has one, dbt's views match only what it names. Otherwise they match all the ledger.
create table unmatched (
    figure_id label,
    text_id bigint,
    revision_id integer,
    source_id integer,
    old_id integer,
    new_id integer,
    is_of_cells boolean not null default false
);

create function note_unmatched() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    case tg_table_name
        when 'figure' then insert into unmatched (figure_id) select distinct figure_id from added;
        when 'slide_text' then insert into unmatched (text_id) select text_id from added;
        when 'slide' then insert into unmatched (revision_id) select distinct revision_id from added;
        when 'source_version' then insert into unmatched (source_id) select distinct source_id from added;
        else insert into unmatched (is_of_cells) select true where exists (select from added);
    end case;
    return null;
end $$;

do $$
declare
    ledger regclass;
begin
    foreach ledger in array
        '{figure, slide, source_version, edition, cell, further_source, publishing, discarding, cell_review, retirement}'::regclass[]
    loop
        execute format(
            'create trigger note_unmatched after insert on %s referencing new table as added execute function note_unmatched()',
            ledger
        );
    end loop;
end $$;
create trigger note_erased after update on slide_text referencing new table as added execute function note_unmatched();
create trigger note_erased after update on slide referencing new table as added execute function note_unmatched();

-- Here and below, `execute` plans anew: a plan from when the tables were tiny would be ruinous.
create function match_figures() returns void
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    revisions integer[] := array(select revision_id from unmatched where revision_id is not null);
    figures text[] := array(select figure_id from unmatched where figure_id is not null);
    texts bigint[];
begin
    -- A text that an earlier revision has was matched when that came.
    insert into unmatched (text_id)
    select distinct text_id from slide as own
    where revision_id = any(revisions) and not exists (
        select from slide where text_id = own.text_id and revision_id not in (select unnest(revisions))
    );
    texts := array(select text_id from unmatched where text_id is not null);
    if figures <> '{}' or texts <> '{}' then
        delete from figure_match where figure_id = any(figures) or text_id = any(texts);
        execute 'insert into figure_match select * from int_figure_matches';
    end if;
end $$;

-- Two revisions are compared once, and again only if forget() changes one of them.
create function match_cells() returns void
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    needed revision_pair[];
    erased bigint[] := array(select text_id from unmatched where text_id is not null);
    changed integer[] := array(
        select revision_id from unmatched where revision_id is not null
        union
        select slide.revision_id from slide where text_id = any(erased)
    );
begin
    delete from revision_pair where old_id = any(changed) or new_id = any(changed);
    if not found and not exists (
        select from unmatched where is_of_cells or source_id in (select source_id from cell_source)
    ) then
        return;
    end if;

    execute 'select array(select (old_id, new_id)::revision_pair from int_revision_pairs)' into needed;
    with pairs as (select * from unnest(needed)),
    dropped as (delete from revision_pair where (old_id, new_id) not in (table pairs)),
    kept as (table pairs intersect table revision_pair),
    cleared as (delete from slide_change where (old_id, new_id) not in (table kept)),
    added as (insert into revision_pair table pairs except table kept returning *)
    insert into unmatched (old_id, new_id) table added;
    if found then
        execute 'insert into slide_change select * from int_slide_changes';
    end if;

    delete from cell_source;
    execute 'insert into cell_source select * from int_cell_sources';
    delete from cell_trace;
    execute 'insert into cell_trace select * from int_cell_traces';
end $$;

-- Writers take turns on the row that counting uses, so each matches with all that the others did.
-- Until dbt has built its views nothing is matched, and match_if_outdated() makes up for it.
create function finish_matches() returns void
language plpgsql set search_path = @schema@, pg_temp set jit = off set enable_seqscan = on
set plan_cache_mode = force_custom_plan as $$
begin
    update counting set changes = changes;
    if (select definition from matching) is not null then
        if exists (select from cell) then
            perform match_cells();
        end if;
        if exists (select from figure) then
            perform match_figures();
        end if;
    end if;
    delete from unmatched;
end $$;

-- It fires for each row, and the first firing does the work of all.
create function match_on_commit() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp set enable_seqscan = off set jit = off as $$
begin
    if exists (select from unmatched where ctid = new.ctid) then
        perform finish_matches();
    end if;
    return null;
end $$;
create constraint trigger finish_matches after insert on unmatched initially deferred
for each row execute function match_on_commit();

-- A draft may be published in the very statement that stores it.
create function match_before_publishing() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    insert into unmatched (is_of_cells) values (true);
    perform finish_matches();
    return new;
end $$;
create trigger step4_match before insert on publishing for each row execute function match_before_publishing();

-- Matches everything again if the views that match, or a threshold that those name, have changed.
create function match_if_outdated() returns void
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    roots oid[] := array(
        select to_regclass(name)::oid
        from unnest('{int_figure_matches, int_revision_pairs, int_slide_changes, int_cell_sources, int_cell_traces}'::text[]) as name
    );
    present bytea;
begin
    if array_position(roots, null) is not null then
        return;
    end if;
    with recursive used (relation) as (
        select unnest(roots)
        union
        select refobjid from used join pg_rewrite on ev_class = relation
        join pg_depend on classid = 'pg_rewrite'::regclass and objid = pg_rewrite.oid and refclassid = 'pg_class'::regclass
    )
    select sha256(convert_to(concat(views, (
        select string_agg(name || value, '' order by name) from thresholds where strpos(views, quote_literal(name)) > 0
    )), 'UTF8'))
    into present
    from (select string_agg(pg_get_viewdef(relation), '' order by relation::regclass::text) from used) as whole (views);

    if present is distinct from (select definition from matching) then
        update counting set changes = changes;
        update matching set definition = present;
        delete from revision_pair;
        insert into unmatched (figure_id, is_of_cells) select distinct figure_id, true from figure union all select null, true;
        perform finish_matches();
    end if;
end $$;

create or replace function count_on_new_thresholds() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    perform count_if_outdated();
    perform match_if_outdated();
    return null;
end $$;

call set_aside('view', '{int_publication_attention, int_costly_cells, int_costly_citations, int_costly_uncovered}');
call set_aside('view', '{int_costly_mentions, int_figure_slides}');
call set_aside('function', '{rows_without_jit}');

-- Finished jobs -------------------------------------------------------------------------------------

create index on job (finished_at);

-- A ticket shows its job's state, so that job stays as long as the ticket does.
create function prune_jobs() returns void
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    delete from job where job_id in (
        select job_id from job
        where
            finished_at < now() - (select value from thresholds where name = 'job_retention_days') * interval '1 day'
            and not exists (select from ticket where job_id = job.job_id)
        for update skip locked
    );
end $$;
revoke execute on function prune_jobs from public;

-- Forgetting, while others write --------------------------------------------------------------------

create index evidence_state_passages on evidence_state (text_id) where is_passage;
create index loose_marker_passages on loose_marker (text_id) where is_passage;

-- As before, but by the indexes.
create or replace function texts_of(runs text[], sources integer[]) returns table (text_id bigint, is_shared boolean)
language sql stable set search_path = @schema@, pg_temp set enable_seqscan = off as $$
    with passages as not materialized (
        select run_id, text_id from evidence_state where is_passage
        union all select run_id, text_id from loose_marker where is_passage
    )
    select own.text_id, exists (
        select from slide join revision using (revision_id)
        where
            text_id = own.text_id and source_id <> all(sources)
            and revision.seq > all(select seq from forgetting where source_id = revision.source_id)
        union all
        select from passages
        where text_id = own.text_id and run_id <> all(runs) and not exists (select from forgetting where run_id = passages.run_id)
    )
    from slide_text as own
    where not is_erased and wording <> sha256('') and own.text_id = any(array(
        select text_id from slide join revision using (revision_id) where source_id = any(sources)
        union
        select text_id from passages where run_id = any(runs)
    ))
$$;

-- What goes with one run or source. `shared` are the texts that stay for the sake of another.
create type forgetting_scope as (
    runs text[], sources integer[], revisions integer[], works text[], changes bigint[], texts bigint[], shared bigint[]
);

create function scope_of_forgetting(of_run text, of_source integer, out scope forgetting_scope)
language plpgsql stable set search_path = @schema@, pg_temp as $$
begin
    select
        array_remove(of_run || array(select unnest(made.runs) order by 1), null),
        array_remove(of_source || array(select unnest(made.sources) order by 1), null)
    into scope.runs, scope.sources from made_of(of_source) as made;
    scope.revisions := array(select revision_id from revision where source_id = any(scope.sources) order by 1);
    scope.works := array(select distinct work_id from work where source_id = any(scope.sources) order by 1);
    scope.changes := array(
        select change_id
        from vault_change join vault_action using (action_id) join vault_place using (vault_id)
        where vault_place.location || '/' || vault_change.path in (
            select location from source_version where source_id = any(scope.sources)
        )
        order by 1
    );
    select
        array_agg(text_id order by text_id) filter (where not is_shared),
        array_agg(text_id order by text_id) filter (where is_shared)
    into scope.texts, scope.shared from texts_of(scope.runs, scope.sources);
end $$;

-- Here and below, only the rows that are later than `since` in the ledger's order are read.
-- These are the runs that have a step on the sources.
create function readers_of(sources integer[], since bigint) returns text[]
language sql stable set search_path = @schema@, pg_temp as $$
    select array(
        select distinct run_id from evidence_state
        where
            sources <> '{}' and run_id = any(array(select run_id from run where seq > since))
            and version_id in (select version_id from source_version where source_id = any(sources))
    )
$$;

-- A remark that says only what another source says may as well be quoting that one.
create function kept_prints(sources integer[], prints jsonb) returns text[]
language sql stable set search_path = @schema@, pg_temp as $$
    select array(
        select distinct print from slide_text, unnest(prints_of(text)) as print
        where prints ? print and text_id in (select text_id from slide where revision_id in (select kept_revisions(sources)))
    )
$$;

create function quoting_snapshots(prints jsonb, named text, since bigint) returns text[]
language sql stable set search_path = @schema@, pg_temp as $$
    select array(
        select sha256::text from vault_snapshot where case when seq > since then is_quoting(text_of(content), prints, named) end
    )
$$;

-- Jobs change until they end, so `passed` names those that need no second look.
create function quoting_jobs(scope forgetting_scope, prints jsonb, named text, passed integer[]) returns setof integer
language sql stable set search_path = @schema@, pg_temp as $$
    select job_id from job
    where forgotten_at is null and not is_private and job_id not in (select unnest(passed)) and (
        subject = any(scope.runs || scope.works)
        or (kind = 'ask' and subject in (select key from run where run_id = any(scope.runs)))
        or exists (
            select
            from
                jsonb_path_query(jsonb_build_array(payload, result, error, step, subject), 'strict $.**') as part,
                jsonb_extract_path_text(part, variadic '{}') as body
            where jsonb_typeof(part) = 'string' and (body = any(scope.runs) or is_quoting(body, prints, named))
        )
    )
$$;

-- What each column of remarks becomes. $1 to $6 are as in remark_columns(), $7 is the prints and $8
-- the named words.
create function remark_edits(scope forgetting_scope)
returns table (relation text, column_name name, about text, replacement text)
language sql stable set search_path = @schema@, pg_temp as $$
    select relation, attname, about, format(case
        when atttypid = 'jsonb'::regtype then 'scrubbed_json(%1$I, $7, $8, %3$L, (%2$s) is true)'
        when atttypid = 'text[]'::regtype then
            'array(select case when %2$s then ''[forgotten]'' else scrubbed(item, $7, $8) end from unnest(%1$I) as item)'
        else 'case when %2$s then ''[forgotten]'' else scrubbed(%1$I, $7, $8) end'
    end, attname, about, subjects)
    from remark_columns() with ordinality
    join pg_attribute on attrelid = relation::regclass and attname = any(columns)
    cross join jsonb_build_object(
        'run_id', scope.runs,
        'work_id', scope.works,
        'source', array(select distinct name from source_version where revision_id = any(scope.revisions)),
        'path', array(select distinct path from vault_change where change_id = any(scope.changes))
    ) as subjects
    order by ordinality, attnum
$$;

-- The seq of each row that erase_remarks() would change.
create function quoting_remarks(scope forgetting_scope, readers text[], prints jsonb, named text) returns setof bigint
language plpgsql stable set search_path = @schema@, pg_temp as $$
declare
    edit record;
begin
    for edit in select * from remark_edits(scope) loop
        return query execute format(
            'select seq from %1$I where %2$I is not null and %2$I is distinct from %3$s',
            edit.relation, edit.column_name, edit.replacement
        ) using scope.runs, scope.sources, scope.revisions, scope.works, readers, scope.changes, prints, named;
    end loop;
end $$;

drop function erase_remarks, forget_jobs;

-- Of the rows up to `since`, it reads the words only of those that were `found_before`.
create function erase_remarks(
    scope forgetting_scope, readers text[], prints jsonb, named text, found_before bigint[], since bigint
) returns jsonb
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    edit record;
    changed bigint;
    erased jsonb := '[]';
begin
    for edit in select * from remark_edits(scope) loop
        execute format(
            'update %1$I set %2$I = %3$s where %2$I is not null and '
            'case when seq > $10 or seq = any($9) or (%4$s) then %2$I is distinct from %3$s end',
            edit.relation, edit.column_name, edit.replacement, edit.about
        ) using scope.runs, scope.sources, scope.revisions, scope.works, readers, scope.changes, prints, named, found_before, since;
        get diagnostics changed = row_count;
        erased := erased || tally(edit.relation || '.' || edit.column_name, changed);
    end loop;
    return erased;
end $$;

-- quoting_places() now runs before the erasing, so it must pass over the names that go.
do $$ begin
    execute replace(replace(
        pg_get_functiondef('quoting_places'::regproc),
        E'source from loose_marker\n',
        E'source from loose_marker where run_id <> all(gone_runs) or version_id is not null or is_passage\n'
    ),
        E'speaker from speech\n',
        E'speaker from speech where revision_id not in (select revision_id from revision where source_id = any(gone_sources))\n'
    );
end $$;

-- Returns a place in the ledger's order up to which every row is committed.
create function lock_for_forgetting() returns bigint
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform lock_ledger();
    perform refuse('nothing_is_under_way', format('job %s is running', job_id))
    from job where state = 'running' and not is_private and job_holder(job_id) is not null;
    perform refuse('nothing_is_under_way', format('action %s of a vault has not ended', action_id))
    from vault_step left join vault_step_end using (step_id) where is_finished is null;
    return (select last_value from fact_order);
end $$;

-- Erases the text of one run or one source, and returns what it did and what it spared. It reads the
-- ledger's prose while others write, and shuts them out only to read what they added and to erase.
create or replace function forget(of_run text, of_source integer, quotes text[] default '{}', actor text default null)
returns jsonb
language plpgsql set search_path = @schema@, pg_temp set jit = off as $$
declare
    named text := (
        select string_agg(regexp_replace(normalize(quote), '([][(){}.*+?^$|\\])', '\\\1', 'g'), '|')
        from unnest(quotes) as quote where quote <> ''
    );
    subject text := coalesce(
        (select 'run ' || run_id from run where run_id = of_run),
        (select 'source ' || name from current_source where source_id = of_source)
    );
    gone constant text := quote_literal('[forgotten]');
    scope forgetting_scope;
    since bigint;
    all_prints jsonb;
    prints jsonb;
    readers text[];
    remarks bigint[];
    snapshots text[];
    clean_jobs integer[];
    erased jsonb;
    spared jsonb;
begin
    perform refuse('role_has_the_right', format('role %s may not forget', bound_role())) where bound_role() is not null;
    perform refuse('forgetting_has_one_subject', 'name one that exists')
    where subject is null or num_nonnulls(of_run, of_source) <> 1;
    if current_setting('transaction_isolation') <> 'read committed' then
        raise exception 'forget() needs the isolation level read committed, or it would miss what was just written';
    end if;
    -- Only forget() changes a stored row, so with one at a time, what has been read stays as it was.
    perform pg_advisory_xact_lock('forgetting'::regclass::oid::bigint);

    -- It reads again if the subject itself has changed meanwhile, and the third time keeps writers out.
    -- Raising GB001 undoes a block, which is the only way to give a lock back.
    for attempt in 1..3 loop
        begin
            since := lock_for_forgetting();
            if attempt < 3 then
                raise sqlstate 'GB001';
            end if;
        exception when sqlstate 'GB001' then
        end;
        scope := scope_of_forgetting(of_run, of_source);

        -- A summary's question is a path, and a source note adds only paths and hashes to the summary.
        select coalesce(jsonb_object_agg(print, true), '{}') into all_prints
        from (
            select unnest(array[case when kind <> 'summary' then question end, answer]) from run where run_id = any(scope.runs)
            union all select text from claim where run_id = any(scope.runs)
            union all select text from slide_text where text_id in (
                select text_id from texts_of(scope.runs, array_remove(array[of_source], null))
            )
            union all select title from slide join revision using (revision_id) where source_id = of_source
        ) as own (body), unnest(prints_of(body)) as print;
        prints := all_prints - kept_prints(scope.sources, all_prints);
        readers := readers_of(scope.sources, 0);
        remarks := array(select quoting_remarks(scope, readers, prints, named));
        snapshots := quoting_snapshots(prints, named, 0);
        clean_jobs := array(select job_id from job where finished_at is not null except select quoting_jobs(scope, prints, named, '{}'));
        select coalesce(jsonb_agg(place order by why, kind, name), '[]') into spared
        from quoting_places(scope.runs, scope.sources, all_prints, named, scope.shared) as place;

        begin
            perform lock_for_forgetting();
            exit when scope::text = scope_of_forgetting(of_run, of_source)::text;
            raise sqlstate 'GB001';
        exception when sqlstate 'GB001' then
        end;
    end loop;

    readers := readers || readers_of(scope.sources, since);
    snapshots := array(
        select unnest(snapshots || quoting_snapshots(prints, named, since))
        union
        select unnest(array[before_sha256, after_sha256]) from vault_change where change_id = any(scope.changes)
        union
        select file_sha256 from source_version where source_id = any(scope.sources)
        except
        select file_sha256 from source_version where revision_id in (select kept_revisions(scope.sources))
    );

    perform set_append_only(false);
    erased := erase('run', 'question', gone, 'run_id = any($1) and kind <> ''summary''', scope.runs)
        || erase('run', 'answer', gone, 'run_id = any($1)', scope.runs)
        || erase('claim', 'text', gone, 'run_id = any($1)', scope.runs)
        || erase('slide_text', 'text', gone, 'text_id = any($1)', scope.texts)
        || erase('slide', 'title', gone, 'revision_id = any($1)', scope.revisions)
        || erase('vault_snapshot', 'content', 'null::bytea', 'sha256 = any($1)', snapshots)
        -- Each speaker keeps a name of its own, so that the counts stay.
        || erase('speech', 'speaker', $sql$(
            select '[forgotten] ' || min(same.speech_id) from speech as same
            where same.revision_id = any($1) and lower(same.speaker) = lower(speech.speaker)
        )$sql$, 'revision_id = any($1)', scope.revisions);
    -- A marker that names no source is a piece of its sentence, such as [pin:4821].
    with markers as (
        update loose_marker set source = '[forgotten] ' || seq, slide = 0
        where run_id = any(scope.runs) and version_id is null and not is_passage and source is distinct from '[forgotten] ' || seq
        returning 1
    )
    select erased || tally('loose_marker.source', count(*)) into erased from markers;
    -- These only spare a request, and an emptied one would answer for the model in the next review.
    with replies as (delete from review_reply where work_id = any(scope.works) returning 1)
    select erased || tally('review_reply', count(*)) into erased from replies;
    update slide_text set is_erased = true where text_id = any(scope.texts);
    erased := erased || erase_remarks(scope, readers, prints, named, remarks, since);
    perform set_append_only(true);
    select erased || tally('job', count(cancel_job(job_id, forget => true))) into erased
    from quoting_jobs(scope, prints, named, clean_jobs) as job_id;
    perform withdraw_sources(scope.sources, actor);

    return jsonb_build_object(
        'receipt_id', record_forgetting(subject, scope.runs, scope.sources, erased, spared, actor),
        'runs', scope.runs, 'erased', erased, 'spared', spared,
        'sources', array(
            select name from current_source where source_id = any(scope.sources) order by array_position(scope.sources, source_id)
        ),
        'locations', array(
            select distinct location from source_version where source_id = any(scope.sources) and location is not null
        )
    );
end $$;
