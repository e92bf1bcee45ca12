create domain layer as text
constraint layer_is_known
check (value in ('source', 'knowledge', 'context', 'procedure', 'action', 'evaluation'));

create domain slide_number as integer
constraint slide_is_not_negative
check (value >= 0);

-- The hash of a text without its white space: two texts with one wording say the same. A gap
-- between digits stays, since "1 5" is not "15".
create function wording_of(body text) returns bytea
language sql immutable strict parallel safe
return sha256(convert_to(
    regexp_replace(
        regexp_replace(
            body, '[\t-\r \u0085\u00a0\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u3000\ufeff]+', ' ', 'g'
        ),
        '(?<![0-9]) | (?![0-9])', '', 'g'
    ),
    'UTF8'
));

-- The hashes are plain columns, so that they can outlive the prose.
create table slide_text (
    text_id bigint generated always as identity primary key,
    sha256 bytea not null,
    wording bytea not null,
    text text not null,
    is_erased boolean not null default false -- by forget()
);
create unique index text_is_stored_once on slide_text (sha256) where not is_erased;
create index on slide_text (sha256) where is_erased;
-- Each passage of a run is looked up here, since one with a slide's wording is that slide.
create index on slide_text (wording);
call keep_as_ledger('slide_text', 'The text of each slide and passage, stored once, by hash.');

create function hash_text() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    -- One writer at a time brings new texts: two that met the same ones in another order would deadlock.
    perform pg_advisory_xact_lock(tg_relid::bigint);
    new.sha256 := sha256(convert_to(new.text, 'UTF8'));
    new.wording := wording_of(new.text);
    new.is_erased := false;
    return new;
end $$;
create trigger step5_hash before insert on slide_text for each row execute function hash_text();

-- Returns each text's id, in the order given. Inserting in hash order keeps two writers from
-- deadlocking, and the second statement sees what a concurrent writer committed meanwhile.
-- An erased text stays erased when a run brings it again. Only a source stores it `anew`.
create function store_texts(texts text[], anew boolean default false) returns bigint[]
language plpgsql set search_path = @schema@, pg_temp set enable_seqscan = off as $$
declare
    hashes bytea[] := array(select sha256(convert_to(normalize(t), 'UTF8')) from unnest(texts) as t);
begin
    insert into slide_text (text)
    select distinct on (given.hash) given.text
    from unnest(texts, hashes) as given (text, hash)
    where
        (select text_id from slide_text where sha256 = given.hash and not is_erased) is null
        and (anew or (select text_id from slide_text where sha256 = given.hash and is_erased limit 1) is null)
    order by given.hash
    on conflict do nothing;

    return array(
        select coalesce(
            (select text_id from slide_text where sha256 = hash and not is_erased),
            (select text_id from slide_text where sha256 = hash and is_erased order by seq limit 1)
        )
        from unnest(hashes) as hash
    );
end $$;

create table source (
    source_id integer generated always as identity primary key
);
call keep_as_ledger('source', 'The identity of each source, which outlives its names.');

create table revision (
    revision_id integer generated always as identity primary key,
    source_id integer not null references source,
    number integer not null constraint revisions_count_from_one check (number >= 1),
    sha256 bytea not null,
    constraint revision_number_is_unused unique (source_id, number),
    unique (revision_id, source_id)
);
call keep_as_ledger('revision', 'Each content that a source has had.');

create table slide (
    revision_id integer not null references revision,
    slide slide_number not null,
    title text,
    text_id bigint not null references slide_text,
    constraint slide_stands_once primary key (revision_id, slide)
);
create index on slide (text_id);
call keep_as_ledger('slide', 'The slides of each revision.');

create table origin (
    location prose not null,
    kind text not null constraint origin_kind_is_known check (kind in ('folder', 'table')),
    path bytea, -- of a folder, as the file system's bytes: composing it would name another one
    settings jsonb not null default '{}',
    is_detached boolean not null default false
);
call keep_as_ledger('origin', 'Folders and tables that sources are read from. The latest row of a location holds.');

-- Everything that can change about a source, as of one moment. Evidence points at the version
-- that it met, which is how a verdict "at check" is derived and never stored.
create table source_version (
    version_id integer generated always as identity primary key,
    source_id integer not null references source,
    name label not null,
    revision_id integer, -- null once the file or the rows are deleted
    lineage label,
    numbering label,
    superseded_by integer references source,
    origin text, -- a location in table origin; null for a file added by itself
    location text, -- the file or table, to be shown
    path bytea, -- the file, as the file system's bytes
    host text, -- where that path was seen
    file_sha256 text, -- of the file's bytes, or of the table's rows
    first_slide slide_number not null default 1,
    constraint revision_belongs_to_source foreign key (revision_id, source_id)
    references revision (revision_id, source_id)
);
create index on source_version (source_id);
create index on source_version (revision_id);
call keep_as_ledger('source_version', 'Each state of a source: name, revision, lineage, successor and whereabouts.');

-- Lookups: kept by refresh_lookups() for speed alone. tests/dbt rebuilds each from the ledger.
create table current_source (
    source_id integer primary key,
    version_id integer not null,
    name label not null,
    revision_id integer,
    lineage label,
    superseded_by integer
);
create index on current_source (version_id);
create unique index source_name_is_unused on current_source (name) where revision_id is not null;

-- Every name ever used, with the source that bore it last, so that old markers still resolve.
create table source_name (
    name label primary key,
    source_id integer not null
);

-- Every text that a source ever had whose wording is in its current revision, and where.
create table standing_text (
    source_id integer not null,
    text_id bigint not null,
    slides integer[] not null,
    primary key (source_id, text_id)
);

-- One writer at a time changes the catalogue: names and revision numbers span sources.
create function lock_sources() returns void
language sql
return pg_advisory_xact_lock('source'::regclass::oid::bigint);

-- Returns the revision that holds these slides: the current one if it does, else a new one.
create function store_revision(of_source integer, numbers integer[], titles text[], texts text[])
returns integer
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    digest bytea;
    stored integer;
begin
    perform lock_sources();
    select sha256(convert_to(coalesce(string_agg(
        jsonb_build_array(slide, normalize(title), sha256(convert_to(normalize(text), 'UTF8')))::text,
        '' order by slide
    ), ''), 'UTF8'))
    into digest
    from unnest(numbers, titles, texts) as given (slide, title, text);

    select revision_id into stored
    from current_source join revision using (source_id, revision_id)
    where source_id = of_source and sha256 = digest;
    if found then
        return stored;
    end if;

    insert into revision (source_id, number, sha256)
    select of_source, coalesce(max(number), 0) + 1, digest from revision where source_id = of_source
    returning revision_id into stored;
    insert into slide (revision_id, slide, title, text_id)
    select stored, * from unnest(numbers, titles, store_texts(texts, anew => true));
    return stored;
end $$;

create function check_slides() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform refuse('revision_is_closed', format('revision %s is already in use', revision_id))
    from source_version
    where revision_id = any(array(select distinct revision_id from added));
    return null;
end $$;
create trigger check_slides after insert on slide
referencing new table as added execute function check_slides();

create function refresh_lookups() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
declare
    earlier_revision integer;
begin
    perform lock_sources();
    if new.source_id in (
        with recursive successor (source_id) as (
            select new.superseded_by
            union
            select superseded_by from current_source join successor using (source_id)
        )
        select source_id from successor
    ) then
        perform refuse('succession_has_no_circle', format('%s would supersede itself', new.name));
    end if;

    perform refuse('role_is_a_humans', format('role %s may not reinstate %s', bound_role(), new.name))
    from current_source, writing_bindings()
    where source_id = new.source_id and superseded_by is not null and new.superseded_by is null and kind = 'agent';

    delete from current_source where source_id = new.source_id
    returning revision_id into earlier_revision;
    insert into current_source
    values (new.source_id, new.version_id, new.name, new.revision_id, new.lineage, new.superseded_by);
    insert into source_name values (new.name, new.source_id)
    on conflict (name) do update set source_id = excluded.source_id;

    if earlier_revision is distinct from new.revision_id then
        delete from standing_text where source_id = new.source_id;
        insert into standing_text
        select new.source_id, unnest(text_ids), slides
        from (
            select
                array_agg(distinct text_id) as text_ids,
                array_agg(slide::integer order by slide) filter (where revision_id = new.revision_id) as slides
            from revision join slide using (revision_id) join slide_text using (text_id)
            where source_id = new.source_id
            group by wording
        ) as wordings
        where slides is not null;
    end if;
    return null;
end $$;
create trigger refresh_lookups after insert on source_version
for each row execute function refresh_lookups();

create table layer_map (
    mapping_id bigint generated always as identity primary key,
    source label not null,
    slide_from slide_number, -- both null: the whole source, whatever slides it has
    slide_to slide_number,
    layer layer not null,
    origin_source label,
    note text,
    decided_by text not null
    constraint decider_is_known check (decided_by in ('rule', 'llm', 'human')),
    decided_at moment not null default now(),
    numbering label,
    retracted boolean not null default false,
    by actor,
    -- Null where the name was unknown when the row was written; it then binds by name.
    source_id integer references source,
    origin_source_id integer references source,
    constraint range_runs_upward check (slide_from <= slide_to),
    constraint range_has_both_ends check ((slide_from is null) = (slide_to is null)),
    constraint human_decision_is_a_humans check (decided_by <> 'human' or by like 'human:%')
);
call keep_as_ledger('layer_map', 'The log of decisions on which layer a range of slides belongs to.');

create function complete_mapping() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    new.decided_by := coalesce(new.decided_by, case split_part(new."by", ':', 1)
        when 'human' then 'human' when 'agent' then 'llm' when 'rule' then 'rule' when 'cron' then 'rule'
    end);
    new.source_id := (select source_id from source_name where name = new.source);
    new.origin_source_id := (select source_id from source_name where name = new.origin_source);
    return new;
end $$;
create trigger step5_complete before insert on layer_map
for each row execute function complete_mapping();
create trigger step6_human before insert on layer_map for each row
when (new.decided_by = 'human') execute function refuse_agents('decide as a human');
