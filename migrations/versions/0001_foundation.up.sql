-- Names are unqualified: a migration runs with the ledger's schema as its search path.
-- Each constraint's name, and each name given to refuse(), has a row in seeds/ledger_rules.csv.

-- White space is listed, since what \s matches depends on the database's locale.
create domain prose as text
constraint text_is_not_blank
check (value ~ '[^\t-\r \u0085\u00a0\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u3000\ufeff]');

-- The "C" collation makes names cheap to index and group, and sorts them alike everywhere.
create domain label as text collate "C"
constraint name_is_trimmed
check (value <> '' and value = btrim(value, ' ' || chr(9) || chr(10) || chr(13) || chr(160) || chr(12288)));

create domain actor as text collate "C"
constraint actor_is_tagged
check (value ~ '^(human|agent|rule|cron):[^\u0001- \u00a0\u200b\u3000]+( [^\u0001- \u00a0\u200b\u3000]+)*$');

create domain human as actor
constraint actor_is_human
check (value like 'human:%');

-- Columns of the two domains above say who speaks, and are held against the connection's role.
-- One of this domain only mentions an actor.
create domain mentioned_actor as actor;

create domain moment as timestamptz
constraint time_is_finite
check (isfinite(value));

-- One sequence orders the facts of all tables, so any two can be compared.
create sequence fact_order;

create function refuse(rule text, message text) returns void
language plpgsql as $$
begin
    raise exception using errcode = 'check_violation', constraint = rule, message = message;
end $$;

create function refuse_write() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform refuse(tg_argv[0], format('%s on %s: %s', tg_op, tg_table_name, tg_argv[1]));
    return null;
end $$;

-- Its arguments name the table's text columns.
create function compose_text() returns trigger
language plpgsql as $$
begin
    return jsonb_populate_record(new, (
        select jsonb_object_agg(key, case jsonb_typeof(value)
            when 'array' then (
                select jsonb_agg(normalize(item)) from jsonb_array_elements_text(value) as item
            )
            else to_jsonb(normalize(value #>> '{}'))
        end)
        from jsonb_each(to_jsonb(new))
        where key = any(tg_argv) and value #>> '{}' is not nfc normalized
    ));
end $$;

create table role_binding (
    role name primary key,
    kind text not null constraint role_kind_is_known check (kind in ('reader', 'agent', 'human')),
    actor actor,
    constraint actor_suits_the_role
    check (actor is null or (kind <> 'reader' and (kind = 'human') = (actor like 'human:%')))
);

-- The role that answers for this connection; null for the owner's, which is trusted. It is
-- session_user, since current_user is the owner inside a security-definer function. SET ROLE
-- counts only for the owner, whom it can only restrict.
create function bound_role() returns name
language sql stable
begin atomic
    select candidate
    from unnest(array[session_user, nullif(current_setting('role'), 'none')::name]) as candidate
    where not pg_has_role(candidate, (select relowner from pg_class where oid = 'role_binding'::regclass), 'member')
    limit 1;
end;

-- A member of several granted roles is bound by every one of them.
create function writing_bindings() returns setof role_binding
language sql stable
begin atomic
    select role_binding.*
    from role_binding join pg_roles on rolname = role
    where kind <> 'reader' and pg_has_role(bound_role(), pg_roles.oid, 'member');
end;

-- With an argument, only the owner may write.
create function check_writer() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    if bound_role() is null then
        return null;
    elsif tg_nargs > 0 or not exists (select from writing_bindings()) then
        perform refuse('role_has_the_right', format('role %s may not write %s', bound_role(), tg_table_name));
    end if;
    return null;
end $$;
create trigger step0_writer before insert or update or delete or truncate on role_binding
execute function check_writer('owner');

-- Its arguments name the table's actor columns. A human may record what an agent said.
create function check_tags() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    if bound_role() is not null then
        perform refuse('tag_suits_the_role', format('role %s may not speak as %s', bound_role(), tag))
        from jsonb_each_text(to_jsonb(new)) as field (name, tag), writing_bindings()
        where name = any(tg_argv) and case
            when tag like 'human:%' then kind = 'agent' or tag <> actor
            else kind = 'agent' and tag <> actor
        end;
    end if;
    return new;
end $$;

-- For rows that are a human's word even with no tag on them. Its argument names the act.
create function refuse_agents() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    perform refuse('role_is_a_humans', format('role %s may not %s', bound_role(), tg_argv[0]))
    from writing_bindings() where kind = 'agent';
    return new;
end $$;

-- Makes a table a ledger table: written by granted roles under their own tags, stamped, stored as
-- NFC, and never edited. WHEN conditions spare a well-formed row the function calls. Triggers fire
-- in the order of their names, which is why these carry numbers and a table's own start at step5.
create procedure keep_as_ledger(ledger regclass, description text)
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    decomposed text;
    text_columns text;
    actor_columns text;
begin
    select
        -- ASCII is composed already, and its length says so three times as fast.
        string_agg(format(
            '(length(new.%1$I::text) < octet_length(new.%1$I::text) and new.%1$I::text is not nfc normalized)', attname
        ), ' or ' order by attnum),
        string_agg(quote_literal(attname), ', ' order by attnum),
        string_agg(quote_literal(attname), ', ' order by attnum)
        filter (where atttypid in ('actor'::regtype, 'human'::regtype))
    into decomposed, text_columns, actor_columns
    from pg_attribute
    where attrelid = ledger and attcollation <> 0 and attgenerated = '';

    execute format($sql$
        alter table %1$s
            add seq bigint not null default nextval('fact_order'),
            add recorded_at timestamptz not null default now(),
            add recorded_by text not null default session_user;
        comment on table %1$s is %2$L;

        create trigger step0_writer before insert on %1$s execute function check_writer();

        create trigger step1_stamps before insert on %1$s for each row
        when (
            new.recorded_at is distinct from now()
            or new.recorded_by is distinct from session_user::text
            or new.seq is distinct from currval('fact_order')
        )
        execute function refuse_write('stamps_are_the_databases', 'only the database sets stamps');

        create trigger append_only before update or delete or truncate on %1$s
        execute function refuse_write('ledger_is_append_only', 'a correction is a newer row');
    $sql$, ledger, description);

    if decomposed is not null then
        execute format($sql$
            create trigger step2_nfc before insert on %s for each row
            when (%s) execute function compose_text(%s)
        $sql$, ledger, decomposed, text_columns);
    end if;
    if actor_columns is not null then
        execute format($sql$
            create trigger step9_tags before insert on %s for each row execute function check_tags(%s)
        $sql$, ledger, actor_columns);
    end if;
end $$;

create table loaded_row (
    kind label not null,
    row_sha256 bytea not null,
    path text not null,
    file_sha256 bytea not null
);
create index on loaded_row (kind, path);
create index on loaded_row (kind, file_sha256);
call keep_as_ledger('loaded_row', 'Which rows load has taken from which file, so that it takes none twice.');
