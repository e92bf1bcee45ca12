-- forget() is the sole exception to append-only. It gets past the trigger by disabling it for its
-- own transaction, which Postgres lets only a table's owner do: there is no flag to set. Nothing
-- here is a security definer, so a granted role that calls any of it has no more rights than before.

create table forgetting (
    receipt_id bigint not null references receipt,
    run_id label constraint run_is_forgotten_once unique constraint run_exists references run,
    content_sha256 text, -- the run's
    source_id integer references source, -- its revisions up to this row's seq
    by human,
    constraint forgetting_has_one_subject check (num_nonnulls(run_id, source_id) = 1)
);
call keep_as_ledger('forgetting', 'The runs and sources whose text the owner erased.');
create trigger step0_owner before insert on forgetting execute function check_writer('owner');

-- A log that is checked again after a revision would store the same text as a new attempt.
create function check_not_forgotten() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform refuse('forgotten_run_stays_forgotten', format('%s has the content of %s', added.run_id, forgetting.run_id))
    from forgetting join added using (content_sha256);
    return null;
end $$;
create trigger check_not_forgotten after insert on run
referencing new table as added execute function check_not_forgotten();

-- What a quotation of a text is known by, whatever its case and punctuation: each five words in a
-- row (all of them, if it has two to four), and each code, which is a word such as a key, a phone
-- number or an address. Markers and dates are none.
create function prints_of(body text) returns text[]
language sql immutable strict parallel safe
return (
    select
        array(
            select array_to_string(words[start:start + 4], ' ')
            from generate_series(1, greatest(cardinality(words) - 4, least(cardinality(words) - 1, 1))) as start
        ) || array(
            select found[1] from regexp_matches(said, '[a-z0-9][a-z0-9_@.+-]{6,}[a-z0-9]', 'g') as found
            where found[1] ~ '[0-9@]' and found[1] !~ '^[0-9]{4}[.-][0-9]{1,2}[.-][0-9]{1,2}(t[0-9]+)?$'
        )
    from
        regexp_replace(lower(body collate "C"), '\[([^][]*:)?[0-9 ,~–-]+\]|\[forgotten\]', ' ', 'g') as said,
        array_remove(
            regexp_split_to_array(said, '[^0-9a-z\u00c0-\u1fff\u3040-\ufdff\uff10-\U0010ffff]+'), ''
        ) as words
);

-- Here and below, `prints` has the prints of the forgotten text as its keys, and `named` is a
-- pattern for the words that the owner named, or null.
create function is_quoting(body text, prints jsonb, named text) returns boolean
language sql immutable parallel safe
return coalesce(prints ?| prints_of(body), false) or coalesce(body ~* named, false);

-- Null for bytes that are not UTF-8.
create function text_of(content bytea) returns text
language plpgsql stable as $$
begin
    return normalize(convert_from(content, 'UTF8'));
exception when character_not_in_repertoire then
    return null;
end $$;

-- A remark that quotes a phrase goes whole, since the phrase's ends cannot be told. One that only
-- has a code or a named word loses just that.
create function scrubbed(body text, prints jsonb, named text) returns text
language plpgsql immutable set search_path = @schema@, pg_temp as $$
declare
    print text;
begin
    for print in
        select own from unnest(prints_of(body)) as own where prints ? own order by length(own) desc
    loop
        if print like '% %' then
            return '[forgotten]';
        end if;
        body := regexp_replace(body, '***=' || print, '[forgotten]', 'gi');
    end loop;
    return coalesce(regexp_replace(body, named, '[forgotten]', 'gi'), body);
end $$;

-- An object is about the forgotten text if it has one of the `subjects`, such as an offender with
-- that run_id. Its prose then goes whatever it says. Ids, names and hashes stay.
create function scrubbed_json(
    part jsonb, prints jsonb, named text, subjects jsonb, is_about boolean, field text default ''
) returns jsonb
language plpgsql immutable set search_path = @schema@, pg_temp as $$
begin
    case jsonb_typeof(part)
    when 'object' then
        is_about := is_about or exists (select from jsonb_each(subjects) where value ? (part ->> key));
        return (
            select coalesce(jsonb_object_agg(key, scrubbed_json(value, prints, named, subjects, is_about, key)), '{}')
            from jsonb_each(part)
        );
    when 'array' then
        return (
            select coalesce(jsonb_agg(scrubbed_json(item, prints, named, subjects, is_about, field) order by place), '[]')
            from jsonb_array_elements(part) with ordinality as items (item, place)
        );
    when 'string' then
        if field ~ '(_id|sha256)$|^(key|source|path|of|suite|criterion|formula|verdict|step|code|now)$' then
            return part;
        elsif is_about and field ~ (
            '(^|_)text$|^(question|answer|title|reason|evidence|quotation|written|context|warnings|summary'
            || '|detail|failed|character)$'
        ) then
            return '"[forgotten]"';
        end if;
        return to_jsonb(scrubbed(part #>> '{}', prints, named));
    else
        return part;
    end case;
end $$;

-- Where people and models write about runs and sources. Any such column loses what it quotes, and
-- loses all in the rows that are `about` the forgotten text. There $1 is the runs, $2 the sources,
-- $3 their revisions, $4 the works that have those as their text, $5 the runs that have a step on
-- them, and $6 the changes to their files in a vault. A new column of prose belongs here or in
-- quoting_places(), and a test says so.
create function remark_columns() returns table (relation text, columns text[], about text)
language sql immutable as $$
    values
    ('evidence_flag', '{reason}'::text[], 'run_id = any($1) or (run_id, source, slide) in (
        select run_id, source, slide from evidence_state join source_version using (version_id)
        where run_id = evidence_flag.run_id and revision_id = any($3)
    )'),
    ('withdrawal', '{reason}', 'run_id = any($1)'),
    ('support', '{reason}', 'run_id in (select unnest($1 || $5))'),
    ('cell_review', '{reason}', '(edition_id, cell_id) in (select edition_id, cell_id from cell where run_id = any($1))'),
    ('edition', '{title}', 'false'),
    ('retirement', '{reason}', 'false'),
    ('layer_map', '{note}', 'false'),
    ('measurement', '{method}', 'false'),
    -- A filing that gives no quotes keeps those of the one before, so these go first.
    ('card_refiling', '{quotes}', '(card_id, quotes) in (
        select card_id, quotes from backlog_card where source_runs && $1
        union select card_id, quotes from card_refiling where source_runs && $1
    )'),
    ('backlog_card', '{quotes}', 'source_runs && $1'),
    ('backlog_card', '{title, proposed_patch, impact_scope, verify_method, rollback_method}', 'false'),
    ('card_refiling', '{title, proposed_patch, impact_scope, verify_method, rollback_method}', 'false'),
    ('card_decision', '{reason}', 'false'),
    ('mistake', '{what, fix_where}', 'false'),
    ('experiment', '{metric, plan}', 'false'),
    ('pointer', '{title, text}', 'source_id = any($2)'),
    ('work', '{title}', 'false'),
    ('lens_verdict', '{evidence, location}', 'revision_id = any($3) or (revision_id is null and work_id = any($4))'),
    ('diagnosis', '{text, quotation}', 'revision_id = any($3)'),
    ('prediction', '{text}', 'meeting_id in (select meeting_id from meeting where work_id = any($4))'),
    ('finding', '{text}', 'false'),
    ('calibration_log', '{blind_spot, reason}', 'false'),
    ('inbox_file', '{summary, detail, repairs}', 'run_id = any($1) or sha256 in (
        select file_sha256 from source_version where revision_id = any($3)
    )'),
    ('vault_action', '{instruction}', 'road is not null and action_id in (
        select action_id from vault_change where change_id = any($6)
    )'),
    ('vault_step_end', '{reason}', 'false'),
    ('vault_finding', '{detail}', 'exists (
        select from vault_lint join vault_place using (vault_id)
        join source_version on source_version.location = vault_place.location || ''/'' || vault_finding.path
        where lint_id = vault_finding.lint_id and revision_id = any($3)
    )'),
    ('note_lock', '{reason}', 'false'),
    ('receipt', '{trace, verdict, repairs}', 'false')
$$;

create function tally(place text, changed bigint) returns jsonb
language sql stable
return case when changed > 0 then jsonb_build_array(jsonb_build_object('place', place, 'rows', changed)) else '[]' end;

-- Sets a column to `replacement` where `condition` holds and that changes it. In both, $1 is `ids`.
create function erase(relation text, column_name text, replacement text, condition text, ids anyarray)
returns jsonb
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    changed bigint;
begin
    execute format(
        'update %1$I set %2$I = %3$s where (%4$s) and %2$I is not null and %2$I is distinct from %3$s',
        relation, column_name, replacement, condition
    ) using ids;
    get diagnostics changed = row_count;
    return tally(relation || '.' || column_name, changed);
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

-- The revisions that keep their text once these sources are forgotten.
create function kept_revisions(sources integer[]) returns setof integer
language sql stable set search_path = @schema@, pg_temp as $$
    select revision_id from revision
    where source_id <> all(sources) and seq > all(select seq from forgetting where source_id = revision.source_id)
$$;

-- What still has the text, or some of it, and is not forget()'s to change. `shared` are the texts
-- that it left for the sake of another source or run.
create function quoting_places(gone_runs text[], gone_sources integer[], prints jsonb, named text, shared bigint[])
returns table (kind text, name text, why text)
language sql stable set search_path = @schema@, pg_temp as $$
    with texts as materialized (
        select text_id from slide_text
        where text_id = any(shared) or (not is_erased and is_quoting(text, prints, named))
    ),
    sources as (
        select distinct current_source.name
        from slide join revision using (revision_id) join current_source using (source_id)
        where
            revision.revision_id in (select kept_revisions(gone_sources))
            and (text_id in (table texts) or is_quoting(title, prints, named))
    ),
    runs as (
        select run_id from run where is_quoting(question, prints, named) or is_quoting(answer, prints, named)
        union
        select run_id from claim join run using (run_id)
        where case when strpos(answer, text) > 0 then false else is_quoting(text, prints, named) end
        union
        select run_id from evidence_state where is_passage and text_id in (table texts)
        union
        select run_id from loose_marker where is_passage and text_id in (table texts)
        except
        select unnest(gone_runs || array(select run_id::text from forgetting))
    ),
    rules (kind, name, body) as (
        select 'term', 'with seq ' || seq, unnest(term::text || unless) from term
        union all
        select 'figure', figure_id, unnest(array[phrase, unit]) from figure
        union all
        select 'lens', lens_id, unnest(array[name::text, question::text, guidance, "character"]) from lens
    ),
    uploads (ticket_id, body) as (
        select ticket_id, unnest(array[title, text]) from upload_scene
        union all
        select ticket_id, unnest(array[reason, quotation]) from upload_vote
        union all
        select ticket_id, unnest(array[text::text, quotation]) from upload_note
    ),
    names (place, body) as (
        select 'run.run_id', run_id::text from run
        union select 'run.key', key from run
        union select 'run.cohort', cohort from run
        union select 'evidence_state.source', source from evidence_state
        union select 'loose_marker.source', source from loose_marker
        union select 'source_version.name', name from source_version
        union select 'source_version.location', location from source_version
        union select 'speech.speaker', speaker from speech
        union select 'backlog_card.pattern_key', pattern_key from backlog_card
        union select 'mistake.pattern', pattern from mistake
        union select 'inbox_file.file', file from inbox_file
        union select 'vault_change.path', path from vault_change
    )
    select 'source', name, 'These have some of the text as their own. Forget each that must not keep it.'
    from sources
    union
    select 'run', run_id, 'These have some of the text as their own. Forget each that must not keep it.'
    from runs
    union
    select kind, name, 'These are rules, and verdicts rest on their wording.'
    from rules where is_quoting(body, prints, named)
    union
    select 'ticket', ticket_id::text, 'These are colleagues'' uploads, which go when they are deleted or expire.'
    from uploads where is_quoting(body, prints, named)
    union
    select 'column', place, 'These hold names, which tie rows together.'
    from names where is_quoting(body, prints, named)
$$;

-- Shuts out every writer until the transaction ends; readers go on. It waits only while it holds
-- nothing, so it cannot deadlock with a writer, in whatever order that takes its locks.
create function lock_ledger() returns void
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    patience text := current_setting('lock_timeout');
    locks text[] := 'select lock_sources()'::text || array(
        select format('lock table %s in share row exclusive mode', oid::regclass) from pg_class
        where relkind = 'r' and relnamespace = (select relnamespace from pg_class where oid = 'run'::regclass)
    );
    awaited text := locks[1];
    wanted text;
begin
    loop
        begin
            wanted := null;
            execute awaited;
            set local lock_timeout = '1ms';
            foreach wanted in array locks loop
                execute wanted;
            end loop;
            perform set_config('lock_timeout', patience, true);
            return;
        exception when lock_not_available then
            if wanted is null then
                raise; -- the caller's own lock_timeout
            end if;
            awaited := wanted;
        end;
    end loop;
end $$;

-- For forget() alone, and only while it holds lock_ledger().
create function set_append_only(is_on boolean) returns void
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    ledger regclass;
begin
    for ledger in select tgrelid from pg_trigger where tgname = 'append_only' and tgfoid = 'refuse_write'::regproc loop
        execute format('alter table %s %s trigger append_only', ledger, case when is_on then 'enable' else 'disable' end);
    end loop;
end $$;

-- What Groundbook itself made of a source goes with it: an original's summary and source note, and
-- a manuscript's shuffled copy.
create function made_of(of_source integer, out runs text[], out sources integer[])
language sql stable set search_path = @schema@, pg_temp as $$
    with summaries as (
        select run_id, action_id, note from inbox_file
        where exists (
            select from evidence_state join source_version using (version_id)
            where run_id = inbox_file.run_id and source_id = of_source
        )
    )
    select array(select run_id::text from summaries), array(
        select source_id
        from summaries join vault_action using (action_id) join vault_place using (vault_id)
        join source_version on source_version.location = vault_place.location || '/' || summaries.note
        union
        select control.source_id
        from work as original join work as control on control.control_of = original.work_id
        where original.source_id = of_source and control.work_id = original.work_id || ' (shuffled)'
        except
        select of_source
    )
$$;

-- The slides and passages of these runs and sources, and whether something else still uses each.
create function texts_of(runs text[], sources integer[]) returns table (text_id bigint, is_shared boolean)
language sql stable set search_path = @schema@, pg_temp as $$
    with uses (text_id, is_own, is_kept) as (
        select text_id, source_id = any(sources), revision_id in (select kept_revisions(sources))
        from slide join revision using (revision_id)
        union all
        select text_id, run_id = any(runs), run_id <> all(runs) and forgetting.seq is null
        from (
            select run_id, text_id from evidence_state where is_passage
            union all select run_id, text_id from loose_marker where is_passage
        ) as passages
        left join forgetting using (run_id)
    )
    select text_id, bool_or(is_kept) from uses join slide_text using (text_id)
    where not is_erased and wording <> sha256('')
    group by text_id having bool_or(is_own)
$$;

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

-- A source leaves the catalogue as a deleted one does: out of search, and its citations stale.
create function withdraw_sources(sources integer[], actor text) returns void
language sql set search_path = @schema@, pg_temp as $$
    -- An edit of a note would store its bytes again. An original is never edited.
    insert into note_lock (vault_id, path, is_locked, reason, by)
    select distinct vault_id, inside.note, true, 'Its text was forgotten.', actor
    from current_source join source_version as state using (version_id)
    join vault_place as place on starts_with(state.location, place.location || '/')
    cross join substr(state.location, length(place.location) + 2) as inside (note)
    where
        state.source_id = any(sources) and state.revision_id is not null and inside.note ~* '\.(md|markdown)$'
        and not exists (select from inbox_file where kept_as = inside.note);

    insert into source_version (
        source_id, name, lineage, numbering, superseded_by, origin, location, path, host, file_sha256, first_slide
    )
    select source_id, name, lineage, numbering, superseded_by, origin, location, path, host, file_sha256, first_slide
    from source_version
    where source_id = any(sources) and revision_id is not null and version_id in (select version_id from current_source)
    order by source_id;
$$;

-- Returns the receipt's id.
create function record_forgetting(
    subject text, runs text[], sources integer[], erased jsonb, spared jsonb, actor text
) returns bigint
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    its_receipt bigint;
begin
    insert into receipt (kind, subject, outcome, trace, proof, verdict, by)
    values (
        'forget', subject, 'pass',
        to_jsonb(array(
            select jsonb_build_object('step', 'erase', 'detail', format('%s: %s', done ->> 'place', done ->> 'rows'))
            from jsonb_array_elements(erased) as done
        )),
        to_jsonb(array(
            select jsonb_build_object('of', 'run', 'run_id', run_id, 'sha256', content_sha256)
            from run where run_id = any(runs)
            union all
            select jsonb_build_object('of', 'revision', 'revision_id', revision_id, 'sha256', encode(sha256, 'hex'))
            from revision where source_id = any(sources)
        )),
        jsonb_build_array(jsonb_build_object(
            'criterion', 'erased', 'verdict', 'pass',
            'spared_count', jsonb_array_length(spared), 'spared', jsonb_path_query_array(spared, '$[0 to 199]')
        )),
        actor
    )
    returning receipt_id into its_receipt;

    insert into forgetting (receipt_id, run_id, content_sha256, source_id, by)
    select its_receipt, run_id, content_sha256, null, actor from run
    where run_id = any(runs) and not exists (select from forgetting where run_id = run.run_id)
    union all
    select its_receipt, null, null, unnest(sources), actor;
    return its_receipt;
end $$;

-- Erases the text of one run or one source, and returns what it did and what it spared.
create function forget(of_run text, of_source integer, quotes text[] default '{}', actor text default null)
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
