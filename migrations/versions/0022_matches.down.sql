drop function prune_jobs, erase_remarks, quoting_remarks, remark_edits, quoting_jobs, quoting_snapshots, kept_prints,
readers_of, scope_of_forgetting, lock_for_forgetting;
drop type forgetting_scope;
drop index job_finished_at_idx, evidence_state_passages, loose_marker_passages;
drop function note_unmatched, match_on_commit, match_before_publishing cascade;
drop function match_if_outdated, finish_matches, match_figures, match_cells;
drop table unmatched, matching, figure_match, revision_pair, slide_change, cell_source, cell_trace;

create or replace function count_on_new_thresholds() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    perform count_if_outdated();
    return null;
end $$;

create or replace function rows_without_jit(shape anyelement) returns setof anyelement
language plpgsql stable rows 20 security definer set search_path = @schema@, pg_temp set jit = off as $$
begin
    perform refuse('role_has_the_right', format('%s is no costly model', pg_typeof(shape)))
    from pg_type
    where oid = pg_typeof(shape) and not (
        typname like 'int\_costly\_%' and typnamespace = (select relnamespace from pg_class where oid = 'run'::regclass)
    );
    return query execute format('select * from %s', pg_typeof(shape));
end $$;

create function erase_remarks(
    runs text[], sources integer[], revisions integer[], works text[], changes bigint[], prints jsonb, named text
) returns jsonb
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    readers text[] := array(
        select distinct run_id from evidence_state join source_version using (version_id) where source_id = any(sources)
    );
    subjects jsonb := jsonb_build_object(
        'run_id', runs,
        'work_id', works,
        'source', array(select distinct name from source_version where revision_id = any(revisions)),
        'path', array(select distinct path from vault_change where change_id = any(changes))
    );
    remark record;
    changed bigint;
    erased jsonb := '[]';
begin
    for remark in
        select relation, attname, format(case
            when atttypid = 'jsonb'::regtype then 'scrubbed_json(%1$I, $7, $8, $9, (%2$s) is true)'
            when atttypid = 'text[]'::regtype then
                'array(select case when %2$s then ''[forgotten]'' else scrubbed(item, $7, $8) end from unnest(%1$I) as item)'
            else 'case when %2$s then ''[forgotten]'' else scrubbed(%1$I, $7, $8) end'
        end, attname, about) as replacement
        from remark_columns() with ordinality
        join pg_attribute on attrelid = relation::regclass and attname = any(columns)
        order by ordinality, attnum
    loop
        execute format(
            'update %1$I set %2$I = %3$s where %2$I is not null and %2$I is distinct from %3$s',
            remark.relation, remark.attname, remark.replacement
        ) using runs, sources, revisions, works, readers, changes, prints, named, subjects;
        get diagnostics changed = row_count;
        erased := erased || tally(remark.relation || '.' || remark.attname, changed);
    end loop;
    return erased;
end $$;

create function forget_jobs(runs text[], works text[], prints jsonb, named text) returns jsonb
language sql set search_path = @schema@, pg_temp as $$
    select tally('job', count(cancel_job(job_id, forget => true)))
    from job
    where forgotten_at is null and not is_private and (
        subject = any(runs || works)
        or (kind = 'ask' and subject in (select key from run where run_id = any(runs)))
        or exists (
            select
            from
                jsonb_path_query(jsonb_build_array(payload, result, error, step, subject), 'strict $.**') as part,
                jsonb_extract_path_text(part, variadic '{}') as body
            where jsonb_typeof(part) = 'string' and (body = any(runs) or is_quoting(body, prints, named))
        )
    )
$$;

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
    runs text[];
    sources integer[];
    revisions integer[];
    works text[];
    changes bigint[];
    texts bigint[];
    shared bigint[];
    all_prints jsonb;
    prints jsonb;
    snapshots text[];
    erased jsonb;
    spared jsonb;
    its_receipt bigint;
    changed regclass;
begin
    perform refuse('role_has_the_right', format('role %s may not forget', bound_role())) where bound_role() is not null;
    perform refuse('forgetting_has_one_subject', 'name one that exists')
    where subject is null or num_nonnulls(of_run, of_source) <> 1;
    if current_setting('transaction_isolation') <> 'read committed' then
        raise exception 'forget() needs the isolation level read committed, or it would miss what was just written';
    end if;
    perform lock_ledger();
    perform refuse('nothing_is_under_way', format('job %s is running', job_id))
    from job where state = 'running' and not is_private and job_holder(job_id) is not null;
    perform refuse('nothing_is_under_way', format('action %s of a vault has not ended', action_id))
    from vault_step left join vault_step_end using (step_id) where is_finished is null;

    select array_remove(of_run || made.runs, null), array_remove(of_source || made.sources, null)
    into runs, sources from made_of(of_source) as made;
    revisions := array(select revision_id from revision where source_id = any(sources));
    works := array(select distinct work_id from work where source_id = any(sources));
    changes := array(
        select change_id
        from vault_change join vault_action using (action_id) join vault_place using (vault_id)
        where vault_place.location || '/' || vault_change.path in (
            select location from source_version where source_id = any(sources)
        )
    );
    select array_agg(text_id) filter (where not is_shared), array_agg(text_id) filter (where is_shared)
    into texts, shared from texts_of(runs, sources);

    -- A summary's question is a path, and a source note adds only paths and hashes to the summary.
    select coalesce(jsonb_object_agg(print, true), '{}') into all_prints
    from (
        select unnest(array[case when kind <> 'summary' then question end, answer]) from run where run_id = any(runs)
        union all select text from claim where run_id = any(runs)
        union all select text from slide_text where text_id in (
            select text_id from texts_of(runs, array_remove(array[of_source], null))
        )
        union all select title from slide join revision using (revision_id) where source_id = of_source
    ) as own (body), unnest(prints_of(body)) as print;
    -- A remark that says only what another source says may as well be quoting that one.
    prints := all_prints - array(
        select distinct print from slide_text, unnest(prints_of(text)) as print
        where all_prints ? print and text_id in (
            select text_id from slide where revision_id in (select kept_revisions(sources))
        )
    );
    snapshots := array(
        select sha256::text from vault_snapshot
        where
            sha256 in (select unnest(array[before_sha256, after_sha256]) from vault_change where change_id = any(changes))
            or sha256 in (select file_sha256 from source_version where source_id = any(sources))
            or is_quoting(text_of(content), prints, named)
        except
        select file_sha256 from source_version where revision_id in (select kept_revisions(sources))
    );

    perform set_append_only(false);
    erased := erase('run', 'question', gone, 'run_id = any($1) and kind <> ''summary''', runs)
        || erase('run', 'answer', gone, 'run_id = any($1)', runs)
        || erase('claim', 'text', gone, 'run_id = any($1)', runs)
        || erase('slide_text', 'text', gone, 'text_id = any($1)', texts)
        || erase('slide', 'title', gone, 'revision_id = any($1)', revisions)
        || erase('vault_snapshot', 'content', 'null::bytea', 'sha256 = any($1)', snapshots)
        -- Each speaker keeps a name of its own, so that the counts stay.
        || erase('speech', 'speaker', $sql$(
            select '[forgotten] ' || min(same.speech_id) from speech as same
            where same.revision_id = any($1) and lower(same.speaker) = lower(speech.speaker)
        )$sql$, 'revision_id = any($1)', revisions);
    -- A marker that names no source is a piece of its sentence, such as [pin:4821].
    with markers as (
        update loose_marker set source = '[forgotten] ' || seq, slide = 0
        where run_id = any(runs) and version_id is null and not is_passage and source is distinct from '[forgotten] ' || seq
        returning 1
    )
    select erased || tally('loose_marker.source', count(*)) into erased from markers;
    -- These only spare a request, and an emptied one would answer for the model in the next review.
    with replies as (delete from review_reply where work_id = any(works) returning 1)
    select erased || tally('review_reply', count(*)) into erased from replies;
    update slide_text set is_erased = true where text_id = any(texts);
    erased := erased || erase_remarks(runs, sources, revisions, works, changes, prints, named);
    perform set_append_only(true);
    erased := erased || forget_jobs(runs, works, prints, named);
    perform withdraw_sources(sources, actor);

    select coalesce(jsonb_agg(place order by why, kind, name), '[]') into spared
    from quoting_places(runs, sources, all_prints, named, shared) as place;
    its_receipt := record_forgetting(subject, runs, sources, erased, spared, actor);
    -- The planner's statistics hold samples of each column's values.
    for changed in
        select distinct split_part(done ->> 'place', '.', 1)::regclass from jsonb_array_elements(erased) as done
    loop
        execute format('analyze %s', changed);
    end loop;

    return jsonb_build_object(
        'receipt_id', its_receipt, 'runs', runs, 'erased', erased, 'spared', spared,
        'sources', array(select name from current_source where source_id = any(sources) order by array_position(sources, source_id)),
        'locations', array(select distinct location from source_version where source_id = any(sources) and location is not null)
    );
end $$;
