-- Operational. It has no comment, so no granted role reads it.
create table passphrase (
    is_the_row boolean primary key default true check (is_the_row),
    hash text not null,
    set_at timestamptz not null default now()
);
create trigger step0_writer before insert or update or delete or truncate on passphrase
execute function check_writer('owner');

-- On Groundbook's own connections, groundbook.proven says whom a person's proof covers: nobody,
-- anyone, or one human:NAME. Plain SQL leaves it unset, and a granted role is judged by its grant.
-- `tag` is null for an act that names nobody.
create function require_proof(act text, tag text default null) returns void
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    proven text := coalesce(nullif(current_setting('groundbook.proven', true), ''), 'anyone');
begin
    if (proven = 'nobody' or proven not in ('anyone', coalesce(tag, proven))) and bound_role() is null then
        perform refuse('human_is_proven', act);
    end if;
end $$;

-- Its arguments name the table's actor columns. A human may record what an agent said.
create or replace function check_tags() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    if bound_role() is not null then
        perform refuse('tag_suits_the_role', format('role %s may not speak as %s', bound_role(), tag))
        from jsonb_each_text(to_jsonb(new)) as field (name, tag), writing_bindings()
        where name = any(tg_argv) and case
            when tag like 'human:%' then kind = 'agent' or tag <> actor
            else kind = 'agent' and tag <> actor
        end;
    elsif current_setting('groundbook.proven', true) not in ('', 'anyone') then
        perform require_proof('speaking as ' || tag, tag)
        from jsonb_each_text(to_jsonb(new)) as field (name, tag)
        where name = any(tg_argv) and tag like 'human:%';
    end if;
    return new;
end $$;
create trigger step9_tags before insert on candidate_decision for each row execute function check_tags('by');

-- For a human's act with no actor column. Its arguments name the act, and any column with a tag.
create function check_proof() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
declare
    tag text := to_jsonb(new) ->> tg_argv[1];
begin
    perform require_proof(concat_ws(' ', tg_argv[0], tag), tag);
    return new;
end $$;
create trigger step9_proof before insert on run for each row
when (new.agent ilike 'human:%') execute function check_proof('recording a run by', 'agent');
create trigger step9_proof before insert on forgetting for each row execute function check_proof('forgetting');
create trigger step9_proof before insert or update on role_binding for each row
when (new.kind = 'human') execute function check_proof('granting a role as human');
create trigger step9_proof before insert on account for each row execute function check_proof('making an account');
create trigger step9_proof_of_change before update on account for each row
when (
    new.password_hash <> old.password_hash or new.is_owner <> old.is_owner
    or (new.disabled_at is null and old.disabled_at is not null)
)
execute function check_proof('resetting or enabling an account');

-- A name has no control character and no line separator. One that is already stored stays usable, or
-- its source could not be revised nor its run withdrawn. Only such a name pays for the search.
create function require_known_name(wanted text) returns boolean
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    place record;
    is_known boolean;
begin
    for place in
        select attrelid::regclass as relation, attname
        from pg_attribute join pg_class on pg_class.oid = attrelid
        where
            relkind = 'r' and relnamespace = (select relnamespace from pg_class where oid = 'run'::regclass)
            and atttypid in ('label'::regtype, 'actor'::regtype, 'human'::regtype, 'mentioned_actor'::regtype)
            and has_column_privilege(attrelid, attnum, 'select')
        order by pg_relation_size(attrelid)
    loop
        execute format('select exists (select from %s where %I = $1)', place.relation, place.attname)
        into is_known using normalize(wanted);
        if is_known then
            return true;
        end if;
    end loop;
    perform refuse('name_is_one_line', to_json(wanted)::text);
end $$;

-- Not valid, so that stored names stay, and a dump restores its rows before the constraint.
alter domain label add constraint name_is_one_line
check (value is null or value !~ '[\u0001-\u001f\u007f-\u009f\u2028\u2029]' or require_known_name(value)) not valid;
alter domain actor add constraint name_is_one_line
check (value is null or value !~ '[\u007f-\u009f\u2028\u2029]' or require_known_name(value)) not valid;

create function is_path(path bytea) returns boolean
language sql immutable parallel safe
return coalesce(substr(path, 1, 1) = '/' and position('\x00' in path) = 0, false);

create function is_text_list(list jsonb) returns boolean
language sql immutable parallel safe
return coalesce(jsonb_typeof(list) = 'array' and not list @? 'strict $[*] ? (@.type() != "string" || @ == "")', false);

-- Whether a row of origin says all that reading its place takes, and nothing that is not understood.
create function is_followable(kind text, path bytea, settings jsonb) returns boolean
language sql immutable parallel safe
return coalesce(case
    when jsonb_typeof(settings) <> 'object' then false
    when kind = 'folder' then is_path(path) and not exists (
        select from jsonb_each(settings)
        where (case key
            when 'layer' then value #>> '{}' in ('source', 'knowledge', 'context', 'procedure', 'action', 'evaluation')
            when 'lineage' then jsonb_typeof(value) = 'string'
            when 'numbering' then jsonb_typeof(value) = 'string'
            when 'first_slide' then value::text ~ '^[0-9]{1,9}$'
            when 'choice' then case when jsonb_typeof(value) = 'object' then
                value - '{prefix, skip, documents}'::text[] = '{}' and jsonb_typeof(value -> 'prefix') = 'string'
                and is_text_list(value -> 'skip') and is_text_list(value -> 'documents')
            end
        end or value = 'null') is not true
    )
    when is_text_list(settings -> 'table') then
        jsonb_array_length(settings -> 'table') in (1, 2)
        and is_text_list(jsonb_build_array(settings -> 'source', settings -> 'slide', settings -> 'text'))
        and jsonb_typeof(settings -> 'lineage') in ('string', 'null')
        and jsonb_typeof(settings -> 'numbering') in ('string', 'null')
end, false);

alter table origin add constraint followed_place_is_well_formed
check (is_detached or is_followable(kind, path, settings)) not valid;
alter table source_version add constraint followed_place_is_well_formed
check (path is null or revision_id is null or is_path(path)) not valid;
alter table vault_place add constraint followed_place_is_well_formed check (is_path(path)) not valid;
