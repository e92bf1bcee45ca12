-- What an agent's role wrote is a claim. Where a row tells a command what to read, write or leave
-- out, the database stamps whether its writer was trusted, since a grant may change afterwards.
create function stamp_trust() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    new.is_trusted := is_trusted();
    return new;
end $$;

do $$
declare
    ledger regclass;
    -- A writer that this server does not know is taken for the owner before a restore.
    untrusted text[] := array(
        select rolname from pg_roles as writer
        where not pg_has_role(writer.oid, (select relowner from pg_class where oid = 'run'::regclass), 'member') and (
            select bool_and(kind = 'human') from role_binding join pg_roles as bound on bound.rolname = role
            where kind <> 'reader' and pg_has_role(writer.oid, bound.oid, 'member')
        ) is not true
    );
begin
    foreach ledger in array
        '{origin, source_version, receipt, loaded_row, review_reply, vault_place, vault_step}'::regclass[]
    loop
        execute format($sql$
            alter table %1$s add is_trusted boolean not null default true;
            comment on column %1$s.is_trusted is 'Whether the owner or a human''s role stored it. Only the database sets it.';
            create trigger step3_trust before insert on %1$s for each row execute function stamp_trust();
            alter table %1$s disable trigger append_only;
            update %1$s set is_trusted = false where recorded_by = any(%2$L) or recorded_by like 'agent:%%';
            alter table %1$s enable trigger append_only;
        $sql$, ledger, untrusted);
    end loop;
end $$;

-- Whether this connection acts on a row with these stamps: on a trusted one, or as an agent on its own.
create function is_believed(was_trusted boolean, writer text) returns boolean
language sql stable
return was_trusted or (writer = session_user and not is_trusted());

-- An agent's copy of a reply must not keep a trusted review from storing the real one.
alter table review_reply
drop constraint request_is_paid_once,
add constraint request_is_paid_once primary key (work_id, request_sha256, recorded_by, is_trusted);

-- For the parts of a larger record. Its arguments name that record's table and key.
create function check_part() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    id bigint := to_jsonb(new) ->> tg_argv[1];
    writer text;
begin
    execute format('select recorded_by from %I where %I = $1', tg_argv[0], tg_argv[1]) into writer using id;
    perform refuse('record_is_the_roles_own', format('role %s may not add to %s %s', bound_role(), tg_argv[0], id))
    where writer <> session_user;
    return new;
end $$;

do $$
declare
    part record;
begin
    for part in
        select * from (values
            ('scene', 'revision', 'revision_id'),
            ('speech', 'revision', 'revision_id'),
            ('cell', 'edition', 'edition_id'),
            ('further_source', 'edition', 'edition_id'),
            ('vault_change', 'vault_action', 'action_id'),
            ('vault_step', 'vault_action', 'action_id'),
            ('vault_step_end', 'vault_step', 'step_id'),
            ('inbox_file', 'vault_action', 'action_id'),
            ('vault_receipt', 'vault_action', 'action_id'),
            ('vault_receipt', 'receipt', 'receipt_id'),
            ('vault_finding', 'vault_lint', 'lint_id'),
            ('vault_place', 'vault', 'vault_id')
        ) as parts (ledger, whole, key)
    loop
        execute format(
            'create trigger %I before insert on %I for each row when (not is_trusted()) execute function check_part(%L, %L)',
            'step4_own_' || part.whole, part.ledger, part.whole, part.key
        );
    end loop;
end $$;

create trigger step5_author before insert on run for each row
when (normalize(new.agent, nfkc) ~* '^[^a-z0-9]*human[^a-z0-9]*:')
execute function refuse_agents('record a run as a human''s');

-- Where the latest row holds, an agent's must not displace a human's. Its argument names the key.
create function check_last_word() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    key text := to_jsonb(new) ->> tg_argv[0];
    speaker text;
begin
    execute format('select "by" from %s where %I::text = $1 order by seq desc limit 1', tg_relid::regclass, tg_argv[0])
    into speaker using key;
    perform refuse('role_is_a_humans', format('role %s may not replace what %s said of %s', bound_role(), speaker, key))
    where speaker like 'human:%';
    return new;
end $$;
create trigger step7_human before insert on pointer for each row
when (not is_trusted()) execute function check_last_word('slot');
create trigger step7_human before insert on experiment_result for each row
when (not is_trusted()) execute function check_last_word('experiment_id');

create function check_not_retired() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform refuse('role_is_a_humans', format('role %s may not bring back %s', bound_role(), publication_id))
    from retirement
    where publication_id = new.publication_id and seq > all(select seq from edition where publication_id = new.publication_id);
    return new;
end $$;
create trigger step7_human before insert on edition for each row
when (not is_trusted()) execute function check_not_retired();


-- Followed places

-- Whether this session's role may read the text of an attached table. Row security, also beneath
-- a view, counts as no: which rows it would let through cannot be told from the ledger's copy.
create function may_read_table(settings jsonb) returns boolean
language sql stable set search_path = @schema@, pg_temp as $$
    with recursive asker (role) as (
        select coalesce(nullif(current_setting('role'), 'none'), session_user)::name
    ),
    beneath (relation, is_granted) as (
        select pg_class.oid, has_schema_privilege(role, relnamespace, 'usage') and (
            has_table_privilege(role, pg_class.oid, 'select') or exists (
                select from pg_attribute
                where attrelid = pg_class.oid and attname = settings ->> 'text'
                    and has_column_privilege(role, attrelid, attnum, 'select')
            )
        )
        from asker, pg_class join pg_namespace on pg_namespace.oid = relnamespace
        where nspname = settings #>> '{table, 0}' and relname = settings #>> '{table, 1}'
        union
        -- A view lends its owner's rights, unless it is a security_invoker one.
        select refobjid, case
            when not exists (
                select from pg_options_to_table(reloptions) where option_name = 'security_invoker' and option_value::boolean
            ) then true
            when refobjsubid = 0 then has_any_column_privilege(role, refobjid, 'select')
            else has_column_privilege(role, refobjid, refobjsubid::smallint, 'select')
        end
        from asker, beneath
        join pg_class on pg_class.oid = relation and relkind = 'v'
        join pg_rewrite on ev_class = relation
        join pg_depend on classid = 'pg_rewrite'::regclass and objid = pg_rewrite.oid
        where refclassid = 'pg_class'::regclass and refobjid <> relation
    )
    select coalesce(bool_and(is_granted and not relrowsecurity), false)
    from beneath join pg_class on pg_class.oid = relation
$$;

create function may_follow(place text) returns boolean
language sql stable
return is_trusted() or not exists (
    select from origin where location = place and (is_trusted or recorded_by <> session_user)
);

create function check_origin() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    perform lock_sources();
    if not may_follow(new.location) then
        perform refuse('source_is_revised_by_its_adder', format('role %s may not change how %s is read', bound_role(), new.location));
    elsif
        -- The owner's next sync would read it with the owner's rights. A malformed row has its constraint.
        bound_role() is not null and new.kind = 'table' and not new.is_detached
        and is_followable(new.kind, new.path, new.settings) and not (
            may_read_table(new.settings)
            and new.location = normalize(quote_ident(new.settings #>> '{table, 0}') || '.' || quote_ident(new.settings #>> '{table, 1}'))
        )
    then
        perform refuse('attached_table_is_readable', format('role %s may not read all of %s', bound_role(), new.location));
    end if;
    return new;
end $$;
create trigger step5_check before insert on origin for each row execute function check_origin();

create function check_vault_place() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform pg_advisory_xact_lock(tg_relid::bigint);
    perform refuse('record_is_the_roles_own', format('role %s may not move or replace the vault %s', bound_role(), location))
    from (select distinct on (vault_id) * from vault_place order by vault_id, seq desc) as place
    where
        (is_trusted or recorded_by <> session_user)
        and (vault_id = new.vault_id or path = new.path or location = new.location);
    return new;
end $$;
create trigger step5_check before insert on vault_place for each row
when (not is_trusted()) execute function check_vault_place();

-- Whoever undoes an agent's action writes these files, so they are notes or canvases, and none is hidden.
create function check_agents_change() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform refuse('path_is_inside_the_vault', to_json(file)::text)
    from unnest(array[new.path_bytes, new.moved_from_bytes]) as bytes, encode(bytes, 'escape') as file
    where
        file ~ '(^|/)(\.|/|$)' or not is_path('/' || bytes) and bytes is not null
        or (new.moved_from is null and file !~* '\.(md|markdown|canvas)$');
    new.mode := new.mode & 511;
    return new;
end $$;
create trigger step6_agent before insert on vault_change for each row
when (not is_trusted()) execute function check_agents_change();


-- Whose source it is

-- Texts come in by their words alone. By its id, a role could take a hidden text into a source of its own.
alter function store_revision security definer;
alter function store_texts security definer;

-- An agent's source is its own until somebody else stores a version of it.
create function may_revise(of_source integer) returns boolean
language sql stable
return is_trusted() or (
    exists (select from source where source_id = of_source and recorded_by = session_user)
    and not exists (
        select from source_version where source_id = of_source and (is_trusted or recorded_by <> session_user)
    )
);

-- The unlocked notes that this role is just now writing through the guard, with the hashes that
-- they may have. A vault that an agent declared counts only for sources that nobody trusted has read.
create function notes_in_edit(of_source integer) returns table (vault text, path bytea, hashes text[])
language sql stable set search_path = @schema@, pg_temp as $$
    select place.location, place.path || '/' || file, array[before_sha256, after_sha256, moved_sha256]::text[]
    from vault_step as step
    join vault_action using (action_id)
    join vault_change as change using (action_id)
    cross join unnest(array[path_bytes, moved_from_bytes]) as file
    cross join lateral (
        select * from vault_place where vault_id = vault_action.vault_id order by seq desc limit 1
    ) as place
    where
        step.recorded_by = session_user and not exists (select from vault_step_end where step_id = step.step_id)
        and encode(file, 'escape') ~* '\.(md|markdown)$'
        and (place.is_trusted or not exists (select from source_version where source_id = of_source and is_trusted))
        and (
            select is_locked from note_lock
            where vault_id = place.vault_id and (source_id = of_source or path = change.path)
            order by seq desc limit 1
        ) is not true
$$;

create function check_revision() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform refuse('source_is_revised_by_its_adder', format(
        'role %s may not revise %s', bound_role(), coalesce(state.name, 'source ' || new.source_id)
    ))
    from source left join current_source using (source_id) left join source_version as state using (version_id)
    where
        source.source_id = new.source_id and not may_revise(new.source_id)
        and not exists (select from notes_in_edit(new.source_id) as note where note.path = state.path);
    return new;
end $$;
create trigger step5_check before insert on revision for each row
when (not is_trusted()) execute function check_revision();

create function check_version() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    earlier source_version;
    is_edit boolean;
begin
    perform lock_sources();
    select * into earlier from source_version
    where version_id = (select version_id from current_source where source_id = new.source_id);

    -- An edit changes a note's text, or moves it within its vault. It changes nothing else.
    with notes as (select * from notes_in_edit(new.source_id))
    select exists (
        select from notes
        where path = new.path and (new.revision_id is null or new.file_sha256 = any(hashes)) and case
            when earlier.version_id is null then true
            when earlier.path = new.path then
                (earlier.name, earlier.location, earlier.host) is not distinct from (new.name, new.location, new.host)
            else vault = earlier.origin and earlier.path in (select path from notes)
        end
    ) and (earlier.version_id is null or (
        (earlier.origin, earlier.lineage, earlier.numbering, earlier.superseded_by, earlier.first_slide)
        is not distinct from (new.origin, new.lineage, new.numbering, new.superseded_by, new.first_slide)
    ))
    into is_edit;

    -- Markers with a source's former name still lead to it, so the name is not free either.
    if not is_edit and not (
        may_revise(new.source_id)
        and coalesce((select may_revise(source_id) from source_name where name = new.name), true)
    ) then
        perform refuse('source_is_revised_by_its_adder', format('role %s may not %s %s', bound_role(), case
            when new.superseded_by is not distinct from earlier.superseded_by then 'revise'
            when new.superseded_by is null then 'reinstate'
            else 'supersede'
        end, coalesce(earlier.name, new.name)));
    end if;
    return new;
end $$;
create trigger step5_check before insert on source_version for each row
when (not is_trusted()) execute function check_version();

-- As before, but a row says what was made of a source only for what its own writer stored. Else an
-- agent's row would choose what the owner erases.
create or replace function made_of(of_source integer, out runs text[], out sources integer[])
language sql stable set search_path = @schema@, pg_temp as $$
    with summaries as (
        select run_id, action_id, note, inbox_file.recorded_by as writer
        from inbox_file join run using (run_id)
        where run.kind = 'summary' and exists (
            select from evidence_state join source_version using (version_id)
            where run_id = inbox_file.run_id and source_id = of_source
        )
    )
    select array(select run_id::text from summaries), array(
        select source_id
        from summaries join vault_action using (action_id) join vault_place using (vault_id)
        join source_version as state on state.location = vault_place.location || '/' || summaries.note
        where state.recorded_by = writer
        union
        select control.source_id
        from work as original join work as control on control.control_of = original.work_id
        join source on source.source_id = control.source_id and source.recorded_by = control.recorded_by
        where original.source_id = of_source and control.work_id = original.work_id || ' (shuffled)'
        except
        select of_source
    )
$$;


-- Attaching a table does not widen who can read it

-- The attached tables that this session may read; null if nothing is hidden from it. Setting
-- groundbook.outsider hides them all, which is how a gate learns what a receipt may quote.
create function open_tables() returns text[]
language plpgsql stable parallel safe security definer set search_path = @schema@, pg_temp as $$
begin
    if not exists (select from origin where kind = 'table') then
        return null;
    elsif current_setting('groundbook.outsider', true) = 'on' then
        return '{}';
    elsif bound_role() is null then
        return null;
    end if;
    return array(
        select location::text from origin
        where kind = 'table' and is_followable(kind, path, settings)
        group by location having bool_and(may_read_table(settings))
    );
end $$;

-- A text that a table ever had is shown if a file has it too, or if one of `tables` does. Once its
-- row has changed or gone, that takes a trusted role. The cost is declared low, so that a ledger
-- on which this is never called keeps its plans.
create function is_shown(of_text bigint, tables text[]) returns boolean
language plpgsql stable parallel safe security definer cost 1
set search_path = @schema@, pg_temp set enable_seqscan = off set jit = off as $$
declare
    holder record;
    is_held boolean := false;
begin
    for holder in
        select
            exists (select from current_source where (source_id, revision_id) = (revision.source_id, revision.revision_id)) as stands,
            exists (select from source_version where revision_id = revision.revision_id) as is_in_use,
            array(
                select distinct state.origin from source_version as state
                where revision_id = revision.revision_id and state.path is null
                    and exists (select from origin where location = state.origin and kind = 'table')
            ) as places
        from slide join revision using (revision_id)
        where text_id = of_text
        order by revision_id desc
    loop
        continue when not holder.is_in_use;
        if holder.places = '{}' or (holder.places && tables and (holder.stands or is_trusted())) then
            return true;
        end if;
        is_held := true;
    end loop;
    return not is_held;
end $$;
create index on origin (location);

-- Views read the table as its owner, whom no policy binds. Macro is_shown() is this rule for them.
alter table slide_text enable row level security;
create policy text_is_shown on slide_text for select
using ((select open_tables()) is null or is_shown(text_id, (select open_tables())));

-- A gate now leaves such text out of its receipt. Earlier receipts that may have it are the owner's.
alter table receipt add quotes_a_table boolean not null default false;
comment on column receipt.quotes_a_table is 'Whether it is from before format 0016 and may quote an attached table.';
alter table receipt disable trigger append_only;
update receipt set quotes_a_table = true
where seq > (select min(seq) from origin where kind = 'table') and kind = 'gate' and (
    verdict @? '$[*] ? (exists(@.offenders.figure_id) || @.observed.type() == "string" || @.observed.type() == "array")'
    or jsonb_path_query_array(verdict, '$[*].offenders.source') ?| array(
        select distinct name::text from source_version where origin is not null and path is null
    )
);
alter table receipt enable trigger append_only, enable row level security;
create policy receipt_is_shown on receipt for select using (not quotes_a_table or (select open_tables()) is null);
create policy receipt_is_stored on receipt for insert with check (not quotes_a_table);

-- Public views read inner ones through this, and a reader has no right on those.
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


-- Python holds no other dates. Not valid, so that stored ones stay; they are read as the nearest.
alter domain day add constraint year_has_four_digits
check (not isfinite(value) or value between '0001-01-01' and '9999-12-31') not valid;
alter domain moment add constraint year_has_four_digits
check (not isfinite(value) or (value >= '0001-01-01Z' and value < '10000-01-01Z')) not valid;
