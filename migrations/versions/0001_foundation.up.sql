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

-- Makes a table a ledger table: stamped, stored as NFC, and never edited. The row triggers
-- have WHEN conditions, so that a well-formed row costs no function call. Triggers fire in the
-- order of their names, which is why these carry numbers and a table's own start at step5.
create procedure keep_as_ledger(ledger regclass, description text)
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    decomposed text;
    text_columns text;
begin
    select
        string_agg(format('new.%I::text is not nfc normalized', attname), ' or ' order by attnum),
        string_agg(quote_literal(attname), ', ' order by attnum)
    into decomposed, text_columns
    from pg_attribute
    where attrelid = ledger and attcollation <> 0;

    execute format($sql$
        alter table %1$s
            add seq bigint not null default nextval('fact_order'),
            add recorded_at timestamptz not null default now(),
            add recorded_by text not null default session_user;
        comment on table %1$s is %2$L;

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
