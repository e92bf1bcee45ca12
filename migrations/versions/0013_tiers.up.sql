-- The owner's connection, or that of a role granted as human and not also as agent. Triggers ask
-- for each row, and a function in plain SQL would be planned each time.
create function is_trusted() returns boolean
language plpgsql stable security definer set search_path = @schema@, pg_temp as $$
begin
    if bound_role() is null then
        return true;
    end if;
    return coalesce((select bool_and(kind = 'human') from writing_bindings()), false);
end $$;

-- An agent chooses its tag, but not its role. Logins that are members of one granted role are one
-- party. Null on a trusted connection.
create function agent_role() returns text
language plpgsql stable security definer set search_path = @schema@, pg_temp as $$
begin
    if is_trusted() then
        return null;
    end if;
    return coalesce((select min(role::text) from writing_bindings() where kind = 'agent'), bound_role());
end $$;

create function stamp_agent_role() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    new.agent_role := agent_role();
    return new;
end $$;

alter table run add agent_role text;
comment on column run.agent_role is 'The role granted as agent that stored it, or null. Only the database sets it.';
create trigger step3_role before insert on run for each row execute function stamp_agent_role();

alter table support
    add agent_role text,
    add retracted boolean not null default false,
    add constraint vote_is_retracted_by_a_human check (not retracted or judge like 'human:%');
create trigger step3_role before insert on support for each row execute function stamp_agent_role();

create or replace function check_support() returns trigger
language plpgsql set search_path = @schema@, pg_temp set enable_seqscan = off as $$
begin
    perform refuse('judge_is_not_the_author', format('%s wrote %s', coalesce(new.agent_role, new.judge), run_id))
    from run
    where run_id = new.run_id and (
        is_own_text(new.judge, agent)
        or new.agent_role = run.agent_role
        or (new.agent_role is not null and run.recorded_by = session_user)
    );
    return new;
end $$;

create domain tier as text
constraint tier_is_known
check (value in ('markers', 'wording', 'local', 'model'));

-- One row a sentence and a tier that looked at it. The excerpt is a place in a text and no copy, so
-- it is erased and hidden with that text. Like claim, this large table has triggers for its keys.
create table sentence_score (
    run_id label not null,
    claim_id label not null,
    tier tier not null constraint scoring_tier_reads_the_words check (tier <> 'markers'),
    judge label not null,
    is_provisional boolean not null default true,
    says text not null default 'statement'
    constraint sentence_kind_is_known check (says in ('statement', 'aside', 'decline')),
    score real, -- null where the tier has nothing to judge by
    contradiction real,
    problem text constraint plain_problem_is_known check (problem in ('unrelated', 'changed_figure')),
    excerpt_text_id bigint,
    excerpt_start integer, -- in characters, from 0
    excerpt_end integer,
    better_text_id bigint, -- another text that the run read, and that does support it
    case_sha256 bytea, -- of the judge, the sentence and its texts, where judging is dear
    constraint score_is_a_share check (score >= 0 and score <= 1 and contradiction between 0 and 1),
    constraint excerpt_is_a_range check (excerpt_start between 0 and excerpt_end)
);
create index on sentence_score (run_id);
create index on sentence_score (case_sha256) where case_sha256 is not null and not is_provisional;
call keep_as_ledger('sentence_score', 'What each tier of support found of each sentence.');

create function check_scores() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp set enable_seqscan = off set jit = off as $$
begin
    perform refuse('sentence_exists', format('run %s has no sentence %s', run_id, absent))
    from (select run_id, array_agg(claim_id) as claim_ids from added group by run_id) as named
    cross join lateral (select unnest(claim_ids) except select claim_id from claim where run_id = named.run_id)
        as rest (absent);
    if not is_trusted() then
        perform refuse('agents_score_is_provisional', format('role %s scored %s', bound_role(), run_id))
        from added where not is_provisional;
    end if;
    return null;
end $$;
create trigger check_scores after insert on sentence_score
referencing new table as added execute function check_scores();

create table run_reading (
    run_id label not null constraint run_exists references run,
    tier tier not null,
    constraint run_is_read_once_a_tier primary key (run_id, tier)
);
call keep_as_ledger('run_reading', 'Each tier at which the owner or a human''s role has read a run''s whole answer.');
create trigger step0_trusted before insert on run_reading execute function refuse_agents('vouch for a run');

create table run_hold (
    run_id label not null constraint run_exists references run,
    problem text not null
    constraint run_problem_is_known check (problem in ('incomplete', 'omitted_statement', 'source_changed')),
    detail prose not null,
    version_id integer references source_version, -- of the source that changed; the hold ends with it
    constraint changed_source_is_named check ((problem = 'source_changed') = (version_id is not null))
);
create index on run_hold (run_id);
create index on run_hold (version_id) where version_id is not null;
call keep_as_ledger('run_hold', 'What a check found wrong with a whole run, and not with one of its sentences.');

create table support_fit (
    fit_id bigint generated always as identity primary key,
    hold_from real not null,
    doubt_below real not null,
    fitted_on bigint[] not null default '{}', -- rows of table support
    by human not null,
    constraint threshold_is_a_share check (hold_from >= 0 and hold_from <= 1 and doubt_below between 0 and 1)
);
call keep_as_ledger('support_fit', 'Thresholds for the local judge that a human adopted. The latest row holds.');

-- So that forget() reaches it.
do $$
begin
    execute regexp_replace(
        pg_get_functiondef('remark_columns'::regproc), '\n *\(''withdrawal''[^\n]*',
        '\&' || e'\n    (''run_hold'', ''{detail}'', ''run_id = any($1)''),'
    );
end $$;
