create table run (
    run_id label constraint run_id_is_unused primary key,
    key label,
    kind text not null default 'answer'
    constraint run_kind_is_known check (kind in ('answer', 'cell', 'summary')),
    question text,
    answer text,
    agent label,
    cohort label,
    created_at moment not null default now(),
    reads_basis text not null default 'logged'
    constraint reads_basis_is_known check (reads_basis in ('logged', 'assumed', 'none')),
    content_sha256 text -- of the run as it was given to check; null if written by plain SQL
) with (toast_tuple_target = 8160); -- Compressing an answer of a page or two costs more than it saves.
create index on run (key) where key is not null;
call keep_as_ledger('run', 'Each text with citations that was recorded.');

-- claim and evidence_state have no foreign keys: on these two large tables keys would cost more
-- than all the rest of a load. Their statement triggers refuse the same rows, and need no locks,
-- since nothing is ever deleted. enable_seqscan is off because a trigger keeps the plan that it
-- made while the tables were tiny.
create table claim (
    run_id label not null,
    claim_id label not null,
    position integer not null constraint positions_count_from_one check (position >= 1),
    text prose not null,
    constraint claim_id_is_unused primary key (run_id, claim_id)
);
call keep_as_ledger('claim', 'The sentences of each run.');

create function number_claim() returns trigger
language plpgsql set search_path = @schema@, pg_temp set enable_seqscan = off as $$
begin
    new.position := coalesce(
        new.position, (select max(position) + 1 from claim where run_id = new.run_id), 1
    );
    new.claim_id := coalesce(new.claim_id, new.position::text);
    return new;
end $$;
create trigger step5_number before insert on claim for each row
when (new.position is null or new.claim_id is null) execute function number_claim();

create function check_run_exists() returns trigger
language plpgsql set search_path = @schema@, pg_temp set enable_seqscan = off set jit = off as $$
begin
    perform refuse('run_exists', format('there is no run %s', run_id))
    from (select distinct run_id from added) as named
    where (select true from run where run.run_id = named.run_id) is null;
    return null;
end $$;
create trigger check_run after insert on claim
referencing new table as added execute function check_run_exists();

create table evidence_state (
    run_id label not null,
    claim_id label,
    source label not null,
    slide slide_number not null, -- of a passage: its ref in this run
    state text not null constraint state_is_known check (
        state in ('candidate', 'direct_read', 'claim_supported', 'conflicted', 'stale')
    ),
    created_at moment not null default now(),
    -- The pin: the source as it then stood, and the text that the slide then had.
    version_id integer,
    text_id bigint,
    is_passage boolean not null default false, -- from outside the catalogue
    constraint citation_has_a_sentence check (state <> 'claim_supported' or claim_id is not null),
    constraint citation_leads_somewhere check (
        state <> 'claim_supported' or text_id is not null or is_passage
    ),
    constraint passage_is_uncatalogued check (not is_passage or version_id is null)
);
create index on evidence_state (run_id);
create unique index citation_stands_once on evidence_state (run_id, claim_id, source, slide, is_passage)
include (version_id, text_id) -- so that judging citations reads no other steps
where state = 'claim_supported';
create index evidence_state_flags on evidence_state (run_id) where state in ('conflicted', 'stale');
call keep_as_ledger('evidence_state', 'The steps of evidence: what a run retrieved, read and cited, and what was flagged.');

-- The step that a later one about the same slide must agree with: the latest read, if any.
create function earlier_step(in_run text, of_source text, of_slide integer)
returns setof evidence_state
language sql set search_path = @schema@, pg_temp set enable_seqscan = off as $$
    select step.*
    from evidence_state as step left join source_version using (version_id)
    where
        step.run_id = in_run and step.slide = of_slide
        and (step.source = of_source or source_id = (select source_id from source_name where name = of_source))
    order by step.source = of_source desc, step.state = 'direct_read' desc, step.seq desc
    limit 1
$$;

-- A citation or flag takes the pin of what the run read, so that a revision between reading and
-- citing makes the citation stale and never passes new text off as read.
create function pin_step() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    pin record;
begin
    if new.state not in ('candidate', 'direct_read') then
        select * into pin from earlier_step(new.run_id, new.source, new.slide);
        if found then
            new.source := pin.source;
            new.version_id := pin.version_id;
            new.text_id := pin.text_id;
            new.is_passage := pin.is_passage;
            return new;
        end if;
    end if;

    select current_source.name, version_id, text_id into pin
    from source_name
    join current_source using (source_id)
    left join slide on slide.revision_id = current_source.revision_id and slide.slide = new.slide
    where source_name.name = new.source and current_source.revision_id is not null;
    new.source := coalesce(pin.name, new.source);
    new.version_id := pin.version_id;
    new.text_id := pin.text_id;
    return new;
end $$;
create trigger step5_pin before insert on evidence_state for each row
when (new.version_id is null and not new.is_passage) execute function pin_step();

create function check_steps() returns trigger
language plpgsql set search_path = @schema@, pg_temp set enable_seqscan = off set jit = off as $$
begin
    perform case
        when run.run_id is null then
            refuse('run_exists', format('there is no run %s', named.run_id))
        when missing is not null then
            refuse('sentence_exists', format('run %s has no sentence %s', named.run_id, missing))
        when reads_basis <> 'logged' and has_reads then
            refuse('reads_are_logged', format('run %s has reads_basis %s', named.run_id, reads_basis))
        when is_committed and (has_reads or (has_candidates and reads_basis = 'assumed')) then
            refuse('read_precedes_sentences', format('the sentences of run %s are already committed', named.run_id))
    end
    from (
        select
            run_id,
            array_agg(claim_id) filter (where claim_id is not null) as claim_ids,
            bool_or(state = 'candidate') as has_candidates,
            bool_or(state = 'direct_read') as has_reads
        from added group by run_id
    ) as named
    left join lateral (select * from run where run.run_id = named.run_id limit 1) as run on true
    cross join lateral (
        select coalesce(array_agg(claim_id), '{}') as stored, bool_or(recorded_at <> now()) as is_committed
        from claim where claim.run_id = named.run_id
    ) as sentences
    left join lateral (
        select * from (select unnest(claim_ids) except select unnest(stored)) as rest
        where not claim_ids <@ stored limit 1
    ) as absent (missing) on true;

    perform refuse('pin_is_true', format('%s:%s never had the text that this step names', source, slide))
    from (select distinct version_id, source, slide, text_id, is_passage from added) as pin
    where case
        when is_passage then text_id is distinct from (select text_id from slide_text where text_id = pin.text_id)
        else (
            select slide.text_id is not distinct from pin.text_id
            from source_version
            left join slide on slide.revision_id = source_version.revision_id and slide.slide = pin.slide
            where version_id = pin.version_id and name = pin.source
        ) is not true and version_id is not null
    end;

    perform refuse('citation_was_read', format('run %s never read %s:%s', run_id, source, slide))
    from (
        -- Most reads come in the same statement as their citations, and need no search.
        select run_id, source, slide, text_id, is_passage, bool_or(state = 'candidate') as is_candidate
        from added
        group by slide, text_id, is_passage, run_id, source
        having bool_or(state = 'claim_supported') and not bool_or(state = 'direct_read')
    ) as cited
    where (
        select reads_basis <> 'none' and not (reads_basis = 'assumed' and is_candidate) and not exists (
            select from evidence_state as step
            where
                (step.run_id, step.source, step.slide, step.is_passage)
                = (cited.run_id, cited.source, cited.slide, cited.is_passage)
                and step.text_id is not distinct from cited.text_id
                and step.state = case reads_basis when 'logged' then 'direct_read' else 'candidate' end
        )
        from run where run.run_id = cited.run_id
    );
    return null;
end $$;
create trigger check_steps after insert on evidence_state
referencing new table as added execute function check_steps();

-- A lookup: the distinct slides and passages that each run retrieved and read. Half of all steps are
-- of these two states, and a count over all runs need not sort them again.
create table run_slides (
    run_id label primary key,
    retrieved text[] collate "C" not null,
    read text[] collate "C" not null
);

create function gather_slides() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp set jit = off as $$
begin
    insert into run_slides as known
    select
        run_id,
        coalesce(array_agg(distinct name) filter (where state = 'candidate'), '{}'),
        coalesce(array_agg(distinct name) filter (where state = 'direct_read'), '{}')
    from added, lateral (select source || case when is_passage then '#' else ':' end || slide::text) as named (name)
    where state in ('candidate', 'direct_read')
    group by run_id
    order by run_id
    on conflict (run_id) do update set
        retrieved = array(select distinct unnest(known.retrieved || excluded.retrieved) order by 1),
        read = array(select distinct unnest(known.read || excluded.read) order by 1);
    return null;
end $$;
create trigger gather_slides after insert on evidence_state
referencing new table as added execute function gather_slides();

create table loose_marker (
    run_id label not null,
    claim_id label not null,
    source label, -- null for a bare number that is no ref of the run
    slide slide_number not null,
    -- How far it led: to no source, to a source, or to a slide or passage that was not read.
    version_id integer references source_version,
    text_id bigint references slide_text,
    is_passage boolean not null default false,
    constraint marker_stands_once
    unique nulls not distinct (run_id, claim_id, source, slide, is_passage),
    constraint sentence_exists foreign key (run_id, claim_id) references claim
);
call keep_as_ledger('loose_marker', 'Markers that are no evidence: they lead nowhere, or to a slide that was not read.');

-- The planner prices a citation as if each had a flag and a rejection to weigh, so from a few
-- thousand runs on, JIT would compile for seconds what runs in a tenth of one. A view cannot carry a
-- setting, but it can call this: being declared immutable, it runs while the query is planned, just
-- before JIT is decided on. The setting ends with the transaction.
create function planned_without_jit() returns boolean
language plpgsql immutable parallel safe as $$
begin
    return pg_catalog.set_config('jit', 'off', true) = 'off';
end $$;

create table evidence_flag (
    flag_id bigint generated always as identity primary key,
    run_id label not null constraint run_exists references run,
    source label not null,
    slide slide_number not null,
    state text not null
    constraint flag_state_is_known check (state in ('conflicted', 'stale', 'lifted')),
    reason prose not null,
    by actor not null,
    constraint flag_is_lifted_by_a_human check (state <> 'lifted' or by like 'human:%')
);
create index on evidence_flag (run_id);
call keep_as_ledger('evidence_flag', 'Who flagged evidence as conflicted or stale, who lifted a flag, and why.');

create function apply_flag() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    spelling text := (select source from earlier_step(new.run_id, new.source, new.slide));
begin
    if new.run_id is null or new.source is null or new.slide is null then
        return new; -- the not-null constraints name the field
    elsif spelling is null then
        perform refuse('flag_names_evidence', format('run %s has no step on %s:%s', new.run_id, new.source, new.slide));
    end if;
    new.source := spelling;

    if new.state in ('conflicted', 'stale') then
        insert into evidence_state (run_id, source, slide, state)
        values (new.run_id, new.source, new.slide, new.state);
    elsif new.state = 'lifted' and not exists (
        select from evidence_state
        where (run_id, source, slide) = (new.run_id, new.source, new.slide) and state in ('conflicted', 'stale')
    ) then
        perform refuse('lift_needs_a_flag', format('nobody flagged %s:%s in run %s', new.source, new.slide, new.run_id));
    end if;
    return new;
end $$;
create trigger step5_apply before insert on evidence_flag for each row execute function apply_flag();

create table withdrawal (
    run_id label constraint run_is_withdrawn_once primary key constraint run_exists references run,
    reason prose not null,
    by human not null
);
call keep_as_ledger('withdrawal', 'Runs that a human retired.');

create table waiver (
    run_id label not null constraint run_exists references run,
    problems text[] not null constraint waiver_names_problems check (cardinality(problems) >= 1),
    by actor
);
create index on waiver (run_id);
call keep_as_ledger('waiver', 'Held runs that a check without strictness let out, with the problems that it covered.');
create trigger step5_human before insert on waiver for each row execute function refuse_agents('waive');

create table term (
    term prose not null,
    unless text[] not null default '{}'
    constraint text_is_not_blank check (array_position(unless::prose[], null) is null),
    scope label not null default 'answers'
    constraint scope_is_known check (scope in ('answers', 'reviews')),
    retired boolean not null default false,
    by actor,
    constraint phrase_is_short check (length(term) + length(array_to_string(unless, '')) <= 2000)
);
call keep_as_ledger('term', 'Banned phrases. The latest row of a term and scope holds.');

create function check_term() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform pg_advisory_xact_lock(tg_relid::bigint);
    -- Matching ignores case, so a term keeps the spelling that it first had.
    new.term := coalesce((select min(term) from term where lower(term) = lower(new.term)), new.term);
    perform refuse('retired_term_was_banned', format('"%s" was never banned', new.term))
    where new.retired and not exists (select from term where (term, scope) = (new.term, new.scope));
    perform refuse('ban_is_loosened_by_a_human', format('"%s" is already banned', new.term))
    from (
        select * from term where (term, scope) = (new.term, new.scope) order by seq desc limit 1
    ) as standing
    where
        not standing.retired and (new.retired or not new.unless <@ standing.unless)
        and (new."by" like 'human:%') is not true;
    return new;
end $$;
create trigger step5_check before insert on term for each row execute function check_term();

create table receipt (
    receipt_id bigint generated always as identity primary key,
    kind label not null,
    subject prose not null,
    outcome text not null
    constraint outcome_is_known check (outcome in ('pass', 'fail', 'waived', 'not_tested')),
    trace jsonb not null,
    proof jsonb not null,
    verdict jsonb not null,
    repairs jsonb not null default '[]',
    by actor,
    constraint receipt_has_lists check (
        array[jsonb_typeof(trace), jsonb_typeof(proof), jsonb_typeof(verdict), jsonb_typeof(repairs)]
        <@ array['array']
    ),
    constraint pass_is_earned check (
        outcome <> 'pass'
        or (verdict @> '[{"verdict": "pass"}]' and not verdict @? '$[*] ? (@.verdict == "fail" || @.verdict == "waived")')
    )
);
call keep_as_ledger('receipt', 'What each gate did, judged and found: trace, proof, verdict and repairs.');
create trigger step5_human before insert on receipt for each row
when (new.outcome = 'waived') execute function refuse_agents('waive');

-- The tables that analysts and agents write by plain SQL explain their columns, as the views do.
do $$
declare
    described record;
begin
    for described in
        select attrelid::regclass as relation, attname, description
        from pg_attribute
        join (values
            ('run_id', 'The run.'),
            ('key', 'What the run is an attempt at. Of the runs under one key, the newest is current.'),
            ('kind', 'answer, cell or summary.'),
            ('question', 'What was asked.'),
            ('answer', 'The whole text, as it was given.'),
            ('agent', 'Who wrote it.'),
            ('cohort', 'The group that it is counted in.'),
            ('created_at', 'When it happened; by default, when it was recorded.'),
            ('reads_basis', 'logged (reads are steps), assumed (all candidates count as read) or none.'),
            ('content_sha256', 'The hash of the run as it was given to check; null if written by plain SQL.'),
            ('claim_id', 'The sentence; by default its position. Null for a step that belongs to none.'),
            ('position', 'The sentence''s place in the run, from 1.'),
            ('text', 'The sentence.'),
            ('source', 'The source''s name at that time.'),
            ('slide', 'The slide''s number; of a passage, its ref.'),
            ('state', 'candidate, direct_read, claim_supported, conflicted or stale.'),
            ('version_id', 'The source as it then stood. The database fills it in.'),
            ('text_id', 'The text that the slide then had. The database fills it in.'),
            ('is_passage', 'Whether it is a passage from outside the catalogue.'),
            ('seq', 'The order among all facts of the ledger. Only the database sets it.'),
            ('recorded_at', 'When it was stored. Only the database sets it.'),
            ('recorded_by', 'The Postgres role that stored it. Only the database sets it.')
        ) as descriptions (attname, description) using (attname)
        where attrelid in ('run'::regclass, 'claim'::regclass, 'evidence_state'::regclass)
    loop
        execute format('comment on column %s.%I is %L', described.relation, described.attname, described.description);
    end loop;
end $$;
