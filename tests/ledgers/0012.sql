-- A ledger of format version 0012, written by `make ledger` from the examples. It fills an
-- empty schema "order". The model is scripted, and every person and password is made up.


SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE DOMAIN "order".actor AS text COLLATE pg_catalog."C"
	CONSTRAINT actor_is_tagged CHECK ((VALUE ~ '^(human|agent|rule|cron):[^\u0001- \u00a0\u200b\u3000]+( [^\u0001- \u00a0\u200b\u3000]+)*$'::text));

CREATE DOMAIN "order".day AS date
	CONSTRAINT time_is_finite CHECK (isfinite(VALUE));

CREATE DOMAIN "order".hex_sha256 AS text COLLATE pg_catalog."C"
	CONSTRAINT hash_is_sha256 CHECK ((VALUE ~ '^[0-9a-f]{64}$'::text));

CREATE DOMAIN "order".human AS "order".actor
	CONSTRAINT actor_is_human CHECK (((VALUE)::text ~~ 'human:%'::text));

CREATE DOMAIN "order".label AS text COLLATE pg_catalog."C"
	CONSTRAINT name_is_trimmed CHECK (((VALUE <> ''::text) AND (VALUE = btrim(VALUE, (((((' '::text || chr(9)) || chr(10)) || chr(13)) || chr(160)) || chr(12288))))));

CREATE DOMAIN "order".layer AS text
	CONSTRAINT layer_is_known CHECK ((VALUE = ANY (ARRAY['source'::text, 'knowledge'::text, 'context'::text, 'procedure'::text, 'action'::text, 'evaluation'::text])));

CREATE DOMAIN "order".mentioned_actor AS "order".actor;

CREATE DOMAIN "order".moment AS timestamp with time zone
	CONSTRAINT time_is_finite CHECK (isfinite(VALUE));

CREATE DOMAIN "order".prose AS text
	CONSTRAINT text_is_not_blank CHECK ((VALUE ~ '[^\t-\r \u0085\u00a0\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u3000\ufeff]'::text));

CREATE DOMAIN "order".quantity AS numeric
	CONSTRAINT number_is_finite CHECK ((abs(VALUE) < 'Infinity'::numeric));

CREATE DOMAIN "order".scale AS text
	CONSTRAINT scale_is_known CHECK ((VALUE = ANY (ARRAY['scene'::text, 'episode'::text])));

CREATE DOMAIN "order".slide_number AS integer
	CONSTRAINT slide_is_not_negative CHECK ((VALUE >= 0));

CREATE DOMAIN "order".vault_path AS text COLLATE pg_catalog."C"
	CONSTRAINT path_is_inside_the_vault CHECK ((VALUE !~ '(^|/)(\.\.?)?(/|$)'::text));

CREATE FUNCTION "order".aim_pointer() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    select source_id into new.source_id
    from source_name join current_source using (source_id)
    where source_name.name = new.source and revision_id is not null and superseded_by is null;
    if not found and new.source is not null and not new.retired then
        perform refuse('source_exists', format('there is no current source %s', new.source));
    end if;
    return new;
end $$;

CREATE FUNCTION "order".apply_flag() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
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

CREATE FUNCTION "order".bind_work() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    new.source_id := (select source_id from source_name where name = new.source);
    if new.source is not null and new.source_id is null then
        perform refuse('source_exists', format('there is no source %s', new.source));
    end if;
    return new;
end $$;

SET default_table_access_method = heap;

CREATE TABLE "order".role_binding (
    role name NOT NULL,
    kind text NOT NULL,
    actor "order".actor,
    CONSTRAINT actor_suits_the_role CHECK (((actor IS NULL) OR ((kind <> 'reader'::text) AND ((kind = 'human'::text) = ((actor)::text ~~ 'human:%'::text))))),
    CONSTRAINT role_kind_is_known CHECK ((kind = ANY (ARRAY['reader'::text, 'agent'::text, 'human'::text])))
);

CREATE FUNCTION "order".bound_role() RETURNS name
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT candidate.candidate
    FROM unnest(ARRAY[SESSION_USER, (NULLIF(current_setting('role'::text), 'none'::text))::name]) candidate(candidate)
   WHERE (NOT pg_has_role(candidate.candidate, ( SELECT pg_class.relowner
            FROM pg_class
           WHERE (pg_class.oid = ('"order".role_binding'::regclass)::oid)), 'member'::text))
  LIMIT 1;
END;

CREATE FUNCTION "order".cancel_job(of_job integer, forget boolean DEFAULT false) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'order', 'pg_temp'
    AS $$
    select own_job(of_job);
    update job set
        cancel_asked_at = coalesce(cancel_asked_at, clock_timestamp()),
        state = case state when 'queued' then 'cancelled' else state end,
        finished_at = case state when 'queued' then clock_timestamp() end,
        payload = case state when 'running' then payload end
    where job_id = of_job and finished_at is null;
    update job set
        forgotten_at = coalesce(forgotten_at, clock_timestamp()),
        payload = null, result = null, error = null, subject = null, step = null
    where job_id = of_job and forget;
$$;

CREATE FUNCTION "order".check_adoption() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    -- Rewording takes this lock too, so the wording that passed the gates is the one adopted.
    perform pg_advisory_xact_lock('lens'::regclass::oid::bigint);
    perform refuse('adoption_passed_both_gates', reason) from refusals_calibrations where lens_id = new.lens_id;
    return null;
end $$;

CREATE FUNCTION "order".check_card_decision() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
declare
    card backlog_card := latest_filing(new.card_id);
    word card_decision; -- the latest say on whether it may be applied
    applied card_decision; -- the latest application or rollback
begin
    if new.card_id is null then
        return new; -- the not-null constraint names the field
    elsif card.card_id is null then
        perform refuse('card_exists', format('there is no card %s', new.card_id));
    end if;
    select * into word from card_decision
    where card_id = new.card_id and decision <> 'applied' order by seq desc limit 1;
    select * into applied from card_decision
    where card_id = new.card_id and decision in ('applied', 'rolled_back') order by seq desc limit 1;

    if new.decision = 'rolled_back' then
        if applied.decision is distinct from 'applied' then
            perform refuse('rollback_follows_application', format('%s is not applied', new.card_id));
        end if;
        new.patch_sha256 := applied.patch_sha256;
        return new;
    elsif new.patch_sha256 <> card.patch_sha256 then
        perform refuse('decision_is_on_the_present_patch', format('the patch of %s reads otherwise now', new.card_id));
    end if;
    new.patch_sha256 := card.patch_sha256;

    if card.grade = 'forbidden' and new.decision in ('approved', 'applied') then
        perform refuse('forbidden_card_stays_unapplied', format('%s is forbidden', new.card_id));
    elsif new.decision = 'applied' then
        perform refuse('application_needs_approval', format('%s %s', new.card_id, lack))
        from coalesce(case
            when word.decision in ('rejected', 'rolled_back') then 'was ' || replace(word.decision, '_', ' ')
            when card.grade = 'immediate' then null
            when word.decision is null then 'is not approved'
            when word.patch_sha256 <> card.patch_sha256 then 'was approved with another patch'
        end) as lack
        where lack is not null;
    end if;
    return new;
end $$;

CREATE FUNCTION "order".check_cell() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    perform refuse('cell_is_a_question_and_answer', format('cell %s has run %s', new.cell_id, run_id))
    from run
    where run_id = new.run_id and (kind <> 'cell' or question::prose is null or answer::prose is null);
    return new;
end $$;

CREATE FUNCTION "order".check_credit() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    -- A write and not only a lock, so that a writer with an older snapshot fails to serialize.
    update account set name = name where account_id = new.account_id;
    perform refuse('account_has_a_credit', format('all %s are used', credits))
    from ticket_credits(new.account_id) where credits_left < 1;
    return new;
end $$;

CREATE FUNCTION "order".check_diagnosis() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
declare
    judged work;
begin
    select * into judged from work where work_id = new.work_id order by version desc limit 1;
    if new."by" not like 'human:%' and lower(new."by") = lower(judged.author) then
        perform refuse('judge_is_not_the_author', format('%s wrote %s', new."by", new.work_id));
    end if;
    perform refuse('revision_belongs_to_source', format('%s has no revision %s', new.work_id, new.revision_id))
    from revision where revision_id = new.revision_id and source_id is distinct from judged.source_id;
    perform refuse('quotation_stands_in_the_scene', format('scene %s does not say it', new.slide))
    from slide join slide_text using (text_id)
    where (revision_id, slide) = (new.revision_id, new.slide) and strpos(text, new.quotation) = 0;
    return new;
end $$;

CREATE FUNCTION "order".check_edition_is_open() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    perform refuse('edition_is_closed', format('this edition of %s is published', publication_id))
    from publishing join edition using (edition_id)
    where edition_id = new.edition_id;
    return new;
end $$;

CREATE FUNCTION "order".check_figure() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    perform pg_advisory_xact_lock(tg_relid::bigint);
    perform refuse('figure_is_changed_by_a_human', format('figure %s already stands', new.figure_id))
    from (select * from figure where figure_id = new.figure_id order by seq desc limit 1) as standing
    where
        not standing.retired
        and (new.phrase, new.unit, new.retired) is distinct from (standing.phrase, standing.unit, false)
        and (new."by" like 'human:%') is not true;
    return new;
end $$;

CREATE FUNCTION "order".check_measurement() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    perform refuse('figure_exists', format('there is no figure %s', new.figure_id))
    where new.figure_id is not null and not exists (select from figure where figure_id = new.figure_id);
    return new;
end $$;

CREATE FUNCTION "order".check_not_forgotten() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    perform refuse('forgotten_run_stays_forgotten', format('%s has the content of %s', added.run_id, forgetting.run_id))
    from forgetting join added using (content_sha256);
    return null;
end $$;

CREATE FUNCTION "order".check_pointer() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    perform refuse(rule, detail) from refusals_pointers where seq = new.seq;
    return null;
end $$;

CREATE FUNCTION "order".check_publishing() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'order', 'pg_temp'
    SET jit TO 'off'
    AS $$
begin
    perform refuse('draft_is_the_newest', format('a newer draft of %s has replaced this one', newer.publication_id))
    from edition
    join edition as newer on newer.publication_id = edition.publication_id and newer.edition_id > edition.edition_id
    where edition.edition_id = new.edition_id;

    perform refuse(rule, string_agg(detail, '; ' order by position))
    from refusals_publishing
    where edition_id = new.edition_id
    group by rule
    order by rule;
    return new;
end $$;

CREATE FUNCTION "order".check_retirement() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    perform refuse('publication_exists', format('there is no publication %s', new.publication_id))
    where new.publication_id not in (select publication_id from edition);
    return new;
end $$;

CREATE FUNCTION "order".check_rubric() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    perform refuse('lens_exists', format('there is no lens %s', listed))
    from unnest(new.lenses) as listed
    where not exists (select from lens where first_id = listed);
    perform refuse('lens_is_listed_once', format('%s stands twice', listed))
    from unnest(new.lenses) as listed
    group by listed having count(*) > 1;
    return new;
end $$;

CREATE FUNCTION "order".check_run_exists() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
begin
    perform refuse('run_exists', format('there is no run %s', run_id))
    from (select distinct run_id from added) as named
    where (select true from run where run.run_id = named.run_id) is null;
    return null;
end $$;

CREATE FUNCTION "order".check_slides() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    perform refuse('revision_is_closed', format('revision %s is already in use', revision_id))
    from source_version
    where revision_id = any(array(select distinct revision_id from added));
    return null;
end $$;

CREATE FUNCTION "order".check_steps() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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

CREATE FUNCTION "order".check_support() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    SET enable_seqscan TO 'off'
    AS $$
begin
    perform refuse('judge_is_not_the_author', format('%s wrote %s', new.judge, run_id))
    from run where run_id = new.run_id and is_own_text(new.judge, agent);
    return new;
end $$;

CREATE FUNCTION "order".check_tags() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'order', 'pg_temp'
    AS $$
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

CREATE FUNCTION "order".check_term() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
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

CREATE FUNCTION "order".check_vault_change() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    perform refuse('action_is_closed', format('action %s has ended', new.action_id))
    from vault_step join vault_step_end using (step_id)
    where action_id = new.action_id;
    return new;
end $$;

CREATE FUNCTION "order".check_vault_step() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
declare
    its_vault integer := (select vault_id from vault_action where action_id = new.action_id);
    latest text;
begin
    perform pg_advisory_xact_lock(tg_relid::integer, its_vault);
    perform refuse('vault_takes_one_step_at_a_time', format('action %s has not ended', action_id))
    from vault_step join vault_action using (action_id) left join vault_step_end using (step_id)
    where vault_id = its_vault and is_finished is null;

    select direction into latest
    from vault_step join vault_step_end using (step_id)
    where action_id = new.action_id and is_finished
    order by step_id desc limit 1;
    if (case new.direction
        when 'do' then exists (select from vault_step where action_id = new.action_id)
        when 'undo' then (latest in ('do', 'redo')) is not true
        when 'redo' then latest is distinct from 'undo'
    end) then
        perform refuse('steps_alternate', format('action %s cannot take the step %s now', new.action_id, new.direction));
    end if;
    return new;
end $$;

CREATE FUNCTION "order".check_writer() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    if bound_role() is null then
        return null;
    elsif tg_nargs > 0 or not exists (select from writing_bindings()) then
        perform refuse('role_has_the_right', format('role %s may not write %s', bound_role(), tg_table_name));
    end if;
    return null;
end $$;

CREATE TABLE "order".job (
    job_id integer NOT NULL,
    token uuid DEFAULT gen_random_uuid() NOT NULL,
    kind "order".label NOT NULL,
    lane "order".label NOT NULL,
    takes_turns boolean DEFAULT true NOT NULL,
    subject text,
    is_private boolean DEFAULT false NOT NULL,
    payload jsonb,
    by "order".actor,
    state text DEFAULT 'queued'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    max_attempts integer DEFAULT 3 NOT NULL,
    step text,
    steps_done integer,
    steps_total integer,
    result jsonb,
    error text,
    error_rule text,
    exit_status smallint,
    submitted_by text DEFAULT SESSION_USER NOT NULL,
    submitted_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    cancel_asked_at timestamp with time zone,
    forgotten_at timestamp with time zone,
    CONSTRAINT ended_job_has_no_payload CHECK (((finished_at IS NULL) OR (payload IS NULL))),
    CONSTRAINT failure_has_a_status CHECK (((state = 'failed'::text) = COALESCE(((exit_status >= 2) AND (exit_status <= 4)), false))),
    CONSTRAINT job_ends_with_a_time CHECK (((finished_at IS NULL) = (state = ANY (ARRAY['queued'::text, 'running'::text])))),
    CONSTRAINT job_has_attempts CHECK ((max_attempts >= 1)),
    CONSTRAINT job_state_is_known CHECK ((state = ANY (ARRAY['queued'::text, 'running'::text, 'done'::text, 'failed'::text, 'cancelled'::text]))),
    CONSTRAINT progress_is_in_range CHECK (((steps_done >= 0) AND (steps_done <= steps_total)))
);

CREATE FUNCTION "order".claim_job(kinds text[], in_lane text DEFAULT NULL::text, only_job integer DEFAULT NULL::integer, passed integer[] DEFAULT '{}'::integer[]) RETURNS SETOF "order".job
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'order', 'pg_temp'
    AS $$
declare
    taken job;
begin
    select * into taken from job
    where
        job_id = any(array(select due.job_id from due_jobs(kinds, passed) as due))
        and lane = coalesce(in_lane, lane) and job_id = coalesce(only_job, job_id)
        -- Asked again, because another worker may have taken the row since it was found due.
        and finished_at is null and coalesce(job_holder(job_id) = pg_backend_pid(), true)
    order by job_id
    limit 1
    for update skip locked;
    if not found then
        return;
    end if;

    update job set state = 'running', attempts = attempts + 1, started_at = coalesce(started_at, clock_timestamp())
    where job_id = taken.job_id
    returning * into taken;
    if job_holder(taken.job_id) is null then
        perform pg_advisory_lock('job'::regclass::oid::integer, taken.job_id);
    end if;
    return next taken;
exception when unique_violation then
    -- An older job was committed late, just as a newer one of its lane was being taken.
    return;
end $$;

CREATE FUNCTION "order".complete_filing() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    new.occurrences := coalesce(
        new.occurrences, (select greatest(count(distinct run), 1) from unnest(new.source_runs) as run)
    );
    -- Line ends differ between machines; all other white space may matter in a patch.
    new.patch_sha256 := encode(sha256(convert_to(replace(new.proposed_patch, E'\r\n', E'\n'), 'UTF8')), 'hex');
    return new;
end $$;

CREATE FUNCTION "order".complete_lens() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    new.good_answer := coalesce(new.good_answer, 'yes');
    return new;
end $$;

CREATE FUNCTION "order".complete_mapping() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    new.decided_by := coalesce(new.decided_by, case split_part(new."by", ':', 1)
        when 'human' then 'human' when 'agent' then 'llm' when 'rule' then 'rule' when 'cron' then 'rule'
    end);
    new.source_id := (select source_id from source_name where name = new.source);
    new.origin_source_id := (select source_id from source_name where name = new.origin_source);
    return new;
end $$;

CREATE FUNCTION "order".compose_text() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION "order".due_jobs(kinds text[], passed integer[] DEFAULT '{}'::integer[]) RETURNS TABLE(job_id integer, lane "order".label)
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'order', 'pg_temp'
    AS $$
    with unfinished as materialized (
        select
            job_id, kind, lane, state, submitted_by,
            not takes_turns or job_id = first_value(job_id) over (
                partition by lane, takes_turns order by state = 'queued', job_id
            ) as has_turn
        from job where finished_at is null
    )
    select job_id, lane from unfinished
    where
        has_turn and kind = any(kinds) and job_id <> all(passed) and submitted_by = session_user
        and (job_holder(job_id) is null or (job_holder(job_id) = pg_backend_pid() and state = 'queued'))
$$;

CREATE SEQUENCE "order".fact_order
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

CREATE TABLE "order".evidence_state (
    run_id "order".label NOT NULL,
    claim_id "order".label,
    source "order".label NOT NULL,
    slide "order".slide_number NOT NULL,
    state text NOT NULL,
    created_at "order".moment DEFAULT now() NOT NULL,
    version_id integer,
    text_id bigint,
    is_passage boolean DEFAULT false NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT citation_has_a_sentence CHECK (((state <> 'claim_supported'::text) OR (claim_id IS NOT NULL))),
    CONSTRAINT citation_leads_somewhere CHECK (((state <> 'claim_supported'::text) OR (text_id IS NOT NULL) OR is_passage)),
    CONSTRAINT passage_is_uncatalogued CHECK (((NOT is_passage) OR (version_id IS NULL))),
    CONSTRAINT state_is_known CHECK ((state = ANY (ARRAY['candidate'::text, 'direct_read'::text, 'claim_supported'::text, 'conflicted'::text, 'stale'::text])))
);

COMMENT ON TABLE "order".evidence_state IS 'The steps of evidence: what a run retrieved, read and cited, and what was flagged.';

COMMENT ON COLUMN "order".evidence_state.run_id IS 'The run.';

COMMENT ON COLUMN "order".evidence_state.claim_id IS 'The sentence; by default its position. Null for a step that belongs to none.';

COMMENT ON COLUMN "order".evidence_state.source IS 'The source''s name at that time.';

COMMENT ON COLUMN "order".evidence_state.slide IS 'The slide''s number; of a passage, its ref.';

COMMENT ON COLUMN "order".evidence_state.state IS 'candidate, direct_read, claim_supported, conflicted or stale.';

COMMENT ON COLUMN "order".evidence_state.created_at IS 'When it happened; by default, when it was recorded.';

COMMENT ON COLUMN "order".evidence_state.version_id IS 'The source as it then stood. The database fills it in.';

COMMENT ON COLUMN "order".evidence_state.text_id IS 'The text that the slide then had. The database fills it in.';

COMMENT ON COLUMN "order".evidence_state.is_passage IS 'Whether it is a passage from outside the catalogue.';

COMMENT ON COLUMN "order".evidence_state.seq IS 'The order among all facts of the ledger. Only the database sets it.';

COMMENT ON COLUMN "order".evidence_state.recorded_at IS 'When it was stored. Only the database sets it.';

COMMENT ON COLUMN "order".evidence_state.recorded_by IS 'The Postgres role that stored it. Only the database sets it.';

CREATE FUNCTION "order".earlier_step(in_run text, of_source text, of_slide integer) RETURNS SETOF "order".evidence_state
    LANGUAGE sql
    SET search_path TO 'order', 'pg_temp'
    SET enable_seqscan TO 'off'
    AS $$
    select step.*
    from evidence_state as step left join source_version using (version_id)
    where
        step.run_id = in_run and step.slide = of_slide
        and (step.source = of_source or source_id = (select source_id from source_name where name = of_source))
    order by step.source = of_source desc, step.state = 'direct_read' desc, step.seq desc
    limit 1
$$;

CREATE FUNCTION "order".end_job(of_job integer, outcome text, new_result jsonb DEFAULT NULL::jsonb, message text DEFAULT NULL::text, status integer DEFAULT NULL::integer, rule text DEFAULT NULL::text) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'order', 'pg_temp'
    AS $$
    select require_held(of_job);
    update job set
        state = outcome, finished_at = clock_timestamp(), payload = null,
        exit_status = status, error_rule = rule,
        attempts = least(attempts, max_attempts), -- taking it only to look for its result is no attempt
        step = case when outcome <> 'done' then step end,
        steps_done = case outcome when 'done' then steps_total else steps_done end,
        result = case when forgotten_at is null then new_result end,
        error = case when forgotten_at is null then message end
    where job_id = of_job;
    select pg_advisory_unlock('job'::regclass::oid::integer, of_job);
$$;

CREATE FUNCTION "order".erase(relation text, column_name text, replacement text, condition text, ids anyarray) RETURNS jsonb
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $_$
declare
    changed bigint;
begin
    execute format(
        'update %1$I set %2$I = %3$s where (%4$s) and %2$I is not null and %2$I is distinct from %3$s',
        relation, column_name, replacement, condition
    ) using ids;
    get diagnostics changed = row_count;
    return tally(relation || '.' || column_name, changed);
end $_$;

CREATE FUNCTION "order".erase_remarks(runs text[], sources integer[], revisions integer[], works text[], changes bigint[], prints jsonb, named text) RETURNS jsonb
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $_$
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
end $_$;

CREATE FUNCTION "order".file_card() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
declare
    known text := (select card_id from backlog_card where pattern_key = new.pattern_key);
    today text := to_char(current_date, '"BL-"YYYYMMDD-');
begin
    if known is not null then
        perform refuse('card_id_is_unused', format('%s is the card of %s', card_id, pattern_key))
        from backlog_card where card_id = new.card_id and card_id <> known;
        insert into card_refiling (
            card_id, title, source_runs, occurrences, proposed_patch, impact_scope, verify_method,
            rollback_method, grade, action, touches_rules, quotes, "by"
        ) values (
            known, new.title, new.source_runs, new.occurrences, new.proposed_patch, new.impact_scope,
            new.verify_method, new.rollback_method, new.grade, new.action, new.touches_rules, new.quotes, new."by"
        );
        return null;
    end if;

    if new.card_id is null then
        select today || case when number < 10 then '0' else '' end || number into new.card_id
        from (
            select coalesce(max(split_part(card_id, '-', 3)::numeric), 0) + 1 as number
            from backlog_card where starts_with(card_id, today)
        ) as next;
    end if;
    new.grade := coalesce(new.grade, 'approval');
    new.action := coalesce(new.action, 'change');
    new.touches_rules := coalesce(new.touches_rules, false);
    new.quotes := coalesce(new.quotes, '{}');
    return new;
end $$;

CREATE FUNCTION "order".fold_card() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
declare
    card backlog_card := latest_filing(new.card_id);
    grades text[] := '{immediate, approval, forbidden}';
    is_human boolean := (new."by" like 'human:%') is true;
begin
    if card.card_id is null then
        perform refuse('card_exists', format('there is no card %s', new.card_id));
    end if;
    new.pattern_key := card.pattern_key;
    new.quotes := coalesce(nullif(new.quotes, '{}'), card.quotes);
    new.action := coalesce(new.action, card.action);
    new.touches_rules := coalesce(new.touches_rules, card.touches_rules) or (card.touches_rules and not is_human);
    if new.grade is null and card.grade = 'immediate' and (new.action = 'change' or new.touches_rules) then
        new.grade := 'approval';
    elsif new.grade is null or (array_position(grades, new.grade) < array_position(grades, card.grade) and not is_human) then
        new.grade := card.grade;
    end if;
    return new;
end $$;

CREATE FUNCTION "order".forget(of_run text, of_source integer, quotes text[] DEFAULT '{}'::text[], actor text DEFAULT NULL::text) RETURNS jsonb
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    SET jit TO 'off'
    AS $_$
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
end $_$;

CREATE FUNCTION "order".forget_jobs(runs text[], works text[], prints jsonb, named text) RETURNS jsonb
    LANGUAGE sql
    SET search_path TO 'order', 'pg_temp'
    AS $_$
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
$_$;

CREATE FUNCTION "order".forget_upload() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    perform cancel_job(job_id, forget => true) from ticket where ticket_id = old.ticket_id;
    return null;
end $$;

CREATE FUNCTION "order".gather_slides() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'order', 'pg_temp'
    SET jit TO 'off'
    AS $$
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

CREATE FUNCTION "order".hash_text() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    -- One writer at a time brings new texts: two that met the same ones in another order would deadlock.
    perform pg_advisory_xact_lock(tg_relid::bigint);
    new.sha256 := sha256(convert_to(new.text, 'UTF8'));
    new.wording := wording_of(new.text);
    new.is_erased := false;
    return new;
end $$;

CREATE FUNCTION "order".is_own_text(judge text, agent text) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((judge !~~ 'human:%'::text) AND (agent IS NOT NULL) AND (lower((regexp_replace(judge, '^[a-z]+:'::text, ''::text) COLLATE "C")) = regexp_replace(regexp_replace(lower((agent COLLATE "C")), '^(agent|rule|cron): *'::text, ''::text), '[\t-\r \u00a0\u3000]+'::text, ' '::text, 'g'::text)));

CREATE FUNCTION "order".prints_of(body text) RETURNS text[]
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    RETURN (SELECT (ARRAY(SELECT array_to_string(words.words[start.start:(start.start + 4)], ' '::text) AS array_to_string FROM generate_series(1, GREATEST((cardinality(words.words) - 4), LEAST((cardinality(words.words) - 1), 1))) start(start)) || ARRAY(SELECT found.found[1] AS found FROM regexp_matches(said.said, '[a-z0-9][a-z0-9_@.+-]{6,}[a-z0-9]'::text, 'g'::text) found(found) WHERE ((found.found[1] ~ '[0-9@]'::text) AND (found.found[1] !~ '^[0-9]{4}[.-][0-9]{1,2}[.-][0-9]{1,2}(t[0-9]+)?$'::text)))) FROM regexp_replace(lower((prints_of.body COLLATE "C")), '\[([^][]*:)?[0-9 ,~–-]+\]|\[forgotten\]'::text, ' '::text, 'g'::text) said(said), LATERAL array_remove(regexp_split_to_array(said.said, '[^0-9a-z\u00c0-\u1fff\u3040-\ufdff\uff10-\U0010ffff]+'::text), ''::text) words(words));

CREATE FUNCTION "order".is_quoting(body text, prints jsonb, named text) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (COALESCE((prints ?| "order".prints_of(body)), false) OR COALESCE((body ~* named), false));

CREATE FUNCTION "order".job_holder(of_job integer) RETURNS integer
    LANGUAGE sql
    SET search_path TO 'order', 'pg_temp'
    AS $$
    select pid from pg_locks
    where
        locktype = 'advisory' and granted and objsubid = 2
        and classid = 'job'::regclass::oid and objid = of_job::oid
        and database = (select oid from pg_database where datname = current_database())
    limit 1
$$;

CREATE PROCEDURE "order".keep_as_ledger(IN ledger regclass, IN description text)
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $_$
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
end $_$;

CREATE FUNCTION "order".kept_revisions(sources integer[]) RETURNS SETOF integer
    LANGUAGE sql STABLE
    SET search_path TO 'order', 'pg_temp'
    AS $$
    select revision_id from revision
    where source_id <> all(sources) and seq > all(select seq from forgetting where source_id = revision.source_id)
$$;

CREATE TABLE "order".backlog_card (
    card_id "order".label NOT NULL,
    pattern_key "order".label NOT NULL,
    title "order".prose NOT NULL,
    source_runs text[] NOT NULL,
    occurrences integer NOT NULL,
    proposed_patch "order".prose NOT NULL,
    impact_scope "order".prose NOT NULL,
    verify_method "order".prose NOT NULL,
    rollback_method "order".prose NOT NULL,
    grade text NOT NULL,
    action text NOT NULL,
    touches_rules boolean NOT NULL,
    quotes text[] NOT NULL,
    by "order".actor,
    patch_sha256 text NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT action_is_known CHECK ((action = ANY (ARRAY['record'::text, 'tidy'::text, 'report'::text, 'change'::text]))),
    CONSTRAINT card_has_five_quotes_at_most CHECK (((cardinality(quotes) <= 5) AND (array_position((quotes)::"order".prose[], (NULL::text)::"order".prose) IS NULL))),
    CONSTRAINT card_has_occurred CHECK ((occurrences >= 1)),
    CONSTRAINT card_id_is_dated CHECK (((card_id)::text ~ '^BL-[0-9]{4}(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])-[0-9]{2,}$'::text)),
    CONSTRAINT card_names_a_run CHECK ((cardinality(source_runs) >= 1)),
    CONSTRAINT grade_is_known CHECK ((grade = ANY (ARRAY['immediate'::text, 'approval'::text, 'forbidden'::text]))),
    CONSTRAINT immediate_is_harmless CHECK (((grade <> 'immediate'::text) OR ((action <> 'change'::text) AND (NOT touches_rules)))),
    CONSTRAINT text_is_not_blank CHECK ((array_position((source_runs)::"order".prose[], (NULL::text)::"order".prose) IS NULL))
);

COMMENT ON TABLE "order".backlog_card IS 'Each card as it was first filed. View cards has it as it now reads.';

CREATE FUNCTION "order".latest_filing(of_card text) RETURNS "order".backlog_card
    LANGUAGE sql
    SET search_path TO 'order', 'pg_temp'
    AS $$
    select * from backlog_card where card_id = of_card
    union all
    select * from card_refiling where card_id = of_card
    order by seq desc
    limit 1
$$;

CREATE FUNCTION "order".lock_cards() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    perform pg_advisory_xact_lock('backlog_card'::regclass::oid::bigint);
    return null;
end $$;

CREATE FUNCTION "order".lock_ledger() RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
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

CREATE FUNCTION "order".lock_publications() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    perform pg_advisory_xact_lock('edition'::regclass::oid::bigint);
    return null;
end $$;

CREATE TABLE "order".source (
    source_id integer NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".source IS 'The identity of each source, which outlives its names.';

CREATE FUNCTION "order".lock_sources() RETURNS void
    LANGUAGE sql
    RETURN pg_advisory_xact_lock((('"order".source'::regclass)::oid)::bigint);

CREATE FUNCTION "order".made_of(of_source integer, OUT runs text[], OUT sources integer[]) RETURNS record
    LANGUAGE sql STABLE
    SET search_path TO 'order', 'pg_temp'
    AS $$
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

CREATE FUNCTION "order".number_claim() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    SET enable_seqscan TO 'off'
    AS $$
begin
    new.position := coalesce(
        new.position, (select max(position) + 1 from claim where run_id = new.run_id), 1
    );
    new.claim_id := coalesce(new.claim_id, new.position::text);
    return new;
end $$;

CREATE FUNCTION "order".number_version() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $_$
declare
    given jsonb := jsonb_strip_nulls(to_jsonb(new));
    earlier jsonb;
begin
    perform pg_advisory_xact_lock(tg_relid::bigint);
    execute format(
        'select to_jsonb(t) from %s as t where %I = $1 order by version desc limit 1', tg_relid::regclass, tg_argv[0]
    ) into earlier using given ->> tg_argv[0];
    -- The owner needs no tag to give a work its first text, if nothing else changes.
    if earlier is not null and (new."by" like 'human:%') is not true and not (
        given ? 'source_id' and earlier ->> 'source_id' is null and bound_role() is null
        and earlier @> (given - '{source, source_id, by, seq, recorded_at, recorded_by}'::text[])
    ) then
        perform refuse('new_version_is_a_humans', format('%s %s exists', tg_table_name, given ->> tg_argv[0]));
    end if;
    new := jsonb_populate_record(new, coalesce(earlier, '{}') || given);
    new.version := coalesce((earlier ->> 'version')::integer, 0) + 1;
    return new;
end $_$;

CREATE FUNCTION "order".own_job(wanted integer) RETURNS "order".job
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'order', 'pg_temp'
    AS $$
declare
    own job;
begin
    select * into own from job
    where job_id = wanted and (submitted_by = session_user or pg_has_role(session_user, current_user, 'member'));
    if not found then
        perform refuse('job_is_own', format('role %s has no job %s', session_user, wanted));
    end if;
    return own;
end $$;

CREATE FUNCTION "order".pin_prediction() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    new.lens_version := (select max(version) from lens where lens_id = new.lens_id);
    return new;
end $$;

CREATE FUNCTION "order".pin_step() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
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

CREATE FUNCTION "order".pin_verdict() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
declare
    judged work;
begin
    select * into judged from work where work_id = new.work_id order by version desc limit 1;
    if new.judge not like 'human:%' and lower(new.judge) = lower(judged.author) then
        perform refuse('judge_is_not_the_author', format('%s wrote %s', new.judge, new.work_id));
    end if;

    -- For an unknown lens any number will do: the foreign key then names it.
    new.lens_version := coalesce(new.lens_version, (select max(version) from lens where lens_id = new.lens_id), 1);
    if new.revision_id is null then
        new.revision_id := (select max(revision_id) from revision where source_id = judged.source_id);
    elsif not exists (select from revision where (revision_id, source_id) = (new.revision_id, judged.source_id)) then
        perform refuse('revision_belongs_to_source', format('%s has no revision %s', new.work_id, new.revision_id));
    end if;
    return new;
end $$;

CREATE FUNCTION "order".place_review() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    select edition_id into new.edition_id
    from cell
    where cell_id = new.cell_id and edition_id in (
        (select max(edition_id) from edition join publishing using (edition_id) where publication_id = new.publication_id),
        (select max(edition_id) from edition where publication_id = new.publication_id)
    )
    order by edition_id
    limit 1;
    if not found and new.publication_id is not null and new.cell_id is not null then
        perform refuse('cell_exists', format('publication %s has no cell %s', new.publication_id, new.cell_id));
    end if;
    return new;
end $$;

CREATE FUNCTION "order".planned_without_jit() RETURNS boolean
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    AS $$
begin
    return pg_catalog.set_config('jit', 'off', true) = 'off';
end $$;

CREATE FUNCTION "order".quoting_places(gone_runs text[], gone_sources integer[], prints jsonb, named text, shared bigint[]) RETURNS TABLE(kind text, name text, why text)
    LANGUAGE sql STABLE
    SET search_path TO 'order', 'pg_temp'
    AS $$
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

CREATE FUNCTION "order".record_forgetting(subject text, runs text[], sources integer[], erased jsonb, spared jsonb, actor text) RETURNS bigint
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $_$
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
end $_$;

CREATE FUNCTION "order".refresh_lookups() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'order', 'pg_temp'
    AS $$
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

CREATE FUNCTION "order".refuse(rule text, message text) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
    raise exception using errcode = 'check_violation', constraint = rule, message = message;
end $$;

CREATE FUNCTION "order".refuse_agents() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    perform refuse('role_is_a_humans', format('role %s may not %s', bound_role(), tg_argv[0]))
    from writing_bindings() where kind = 'agent';
    return new;
end $$;

CREATE FUNCTION "order".refuse_write() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    perform refuse(tg_argv[0], format('%s on %s: %s', tg_op, tg_table_name, tg_argv[1]));
    return null;
end $$;

CREATE FUNCTION "order".release_job(of_job integer, untried boolean DEFAULT false) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'order', 'pg_temp'
    AS $$
    update job set
        attempts = attempts - 1,
        state = case attempts when 1 then 'queued' else state end,
        started_at = case when attempts > 1 then started_at end
    where job_id = (own_job(of_job)).job_id and untried and state = 'running' and job_holder(of_job) = pg_backend_pid();
    select pg_advisory_unlock('job'::regclass::oid::integer, of_job) where job_holder(of_job) = pg_backend_pid();
$$;

CREATE FUNCTION "order".remark_columns() RETURNS TABLE(relation text, columns text[], about text)
    LANGUAGE sql IMMUTABLE
    AS $_$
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
$_$;

CREATE FUNCTION "order".report_job(of_job integer, new_step text, done integer DEFAULT NULL::integer, total integer DEFAULT NULL::integer) RETURNS boolean
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'order', 'pg_temp'
    AS $$
    select require_held(of_job);
    update job set step = case when forgotten_at is null then new_step end, steps_done = done, steps_total = total
    where job_id = of_job
    returning cancel_asked_at is null;
$$;

CREATE FUNCTION "order".require_held(of_job integer) RETURNS void
    LANGUAGE sql
    SET search_path TO 'order', 'pg_temp'
    AS $$
    select refuse('job_is_held', format('this connection does not hold job %s', of_job))
    from own_job(of_job) where job_holder(of_job) is distinct from pg_backend_pid()
$$;

CREATE FUNCTION "order".rows_without_jit(shape anyelement) RETURNS SETOF anyelement
    LANGUAGE plpgsql STABLE ROWS 20
    SET jit TO 'off'
    AS $$
begin
    return query execute format('select * from %s', pg_typeof(shape));
end $$;

CREATE FUNCTION "order".scrubbed(body text, prints jsonb, named text) RETURNS text
    LANGUAGE plpgsql IMMUTABLE
    SET search_path TO 'order', 'pg_temp'
    AS $$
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

CREATE FUNCTION "order".scrubbed_json(part jsonb, prints jsonb, named text, subjects jsonb, is_about boolean, field text DEFAULT ''::text) RETURNS jsonb
    LANGUAGE plpgsql IMMUTABLE
    SET search_path TO 'order', 'pg_temp'
    AS $_$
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
end $_$;

CREATE TABLE "order".service (
    is_the_row boolean DEFAULT true NOT NULL,
    secret text DEFAULT ((gen_random_uuid())::text || (gen_random_uuid())::text) NOT NULL,
    time_zone text DEFAULT current_setting('TimeZone'::text) NOT NULL,
    destination text,
    CONSTRAINT service_is_the_row_check CHECK (is_the_row)
);

CREATE FUNCTION "order".service_day(at_time timestamp with time zone) RETURNS date
    LANGUAGE sql STABLE
    RETURN ((at_time AT TIME ZONE (SELECT service.time_zone FROM "order".service)))::date;

CREATE FUNCTION "order".set_append_only(is_on boolean) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
declare
    ledger regclass;
begin
    for ledger in select tgrelid from pg_trigger where tgname = 'append_only' and tgfoid = 'refuse_write'::regproc loop
        execute format('alter table %s %s trigger append_only', ledger, case when is_on then 'enable' else 'disable' end);
    end loop;
end $$;

CREATE FUNCTION "order".stamp_clock() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
begin
    if new.stored_at is not null then
        perform refuse('stamps_are_the_databases', 'only the database sets stored_at');
    end if;
    new.stored_at := clock_timestamp();
    return new;
end $$;

CREATE FUNCTION "order".store_revision(of_source integer, numbers integer[], titles text[], texts text[]) RETURNS integer
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    AS $$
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

CREATE FUNCTION "order".store_texts(texts text[], anew boolean DEFAULT false) RETURNS bigint[]
    LANGUAGE plpgsql
    SET search_path TO 'order', 'pg_temp'
    SET enable_seqscan TO 'off'
    AS $$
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

CREATE FUNCTION "order".submit_job(kind text, lane text, payload jsonb, actor text DEFAULT NULL::text, subject text DEFAULT NULL::text, takes_turns boolean DEFAULT true, is_private boolean DEFAULT false, max_attempts integer DEFAULT 3, hold boolean DEFAULT false) RETURNS integer
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'order', 'pg_temp'
    AS $$
declare
    new_id integer;
begin
    insert into job (kind, lane, payload, by, subject, takes_turns, is_private, max_attempts)
    values (kind, normalize(lane), payload, normalize(actor), normalize(subject), takes_turns, is_private, max_attempts)
    returning job_id into new_id;
    if hold then
        perform pg_advisory_lock('job'::regclass::oid::integer, new_id);
    end if;
    return new_id;
end $$;

CREATE FUNCTION "order".tally(place text, changed bigint) RETURNS jsonb
    LANGUAGE sql STABLE
    RETURN CASE WHEN (changed > 0) THEN jsonb_build_array(jsonb_build_object('place', place, 'rows', changed)) ELSE '[]'::jsonb END;

CREATE FUNCTION "order".text_of(content bytea) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
begin
    return normalize(convert_from(content, 'UTF8'));
exception when character_not_in_repertoire then
    return null;
end $$;

CREATE FUNCTION "order".texts_of(runs text[], sources integer[]) RETURNS TABLE(text_id bigint, is_shared boolean)
    LANGUAGE sql STABLE
    SET search_path TO 'order', 'pg_temp'
    AS $$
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

CREATE TABLE "order".thresholds (
    name text,
    value numeric,
    meaning text
);

COMMENT ON TABLE "order".thresholds IS 'Every number that a model compares with.';

CREATE TABLE "order".ticket (
    ticket_id integer NOT NULL,
    token uuid DEFAULT gen_random_uuid() NOT NULL,
    account_id integer NOT NULL,
    job_id integer NOT NULL,
    lenses_of date NOT NULL,
    destination text NOT NULL,
    submitted_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    judged_at timestamp with time zone
);

CREATE FUNCTION "order".ticket_credits(of_account integer) RETURNS TABLE(credits integer, credits_left integer)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 WITH spent AS (
          SELECT ticket.ticket_id
            FROM (("order".ticket ticket
              JOIN "order".job job ON ((ticket.job_id = job.job_id)))
              CROSS JOIN "order".service service)
           WHERE ((ticket.account_id = ticket_credits.of_account) AND (((ticket.submitted_at AT TIME ZONE service.time_zone))::date = ((now() AT TIME ZONE service.time_zone))::date) AND (NOT ((job.state = 'failed'::text) AND (job.cancel_asked_at IS NULL))) AND (NOT ((job.state = 'cancelled'::text) AND (job.started_at IS NULL))))
         )
  SELECT (( SELECT thresholds.value
            FROM "order".thresholds
           WHERE (thresholds.name = 'daily_credits'::text)))::integer AS credits,
     (GREATEST((( SELECT thresholds.value
            FROM "order".thresholds
           WHERE (thresholds.name = 'daily_credits'::text)) - (count(*))::numeric), (0)::numeric))::integer AS credits_left
    FROM spent;
END;

CREATE TABLE "order".lens (
    lens_id "order".label NOT NULL,
    version integer NOT NULL,
    name "order".prose NOT NULL,
    question "order".prose NOT NULL,
    good_answer text NOT NULL,
    scale "order".scale,
    guidance text,
    in_use_since date,
    missed_in "order".label,
    by "order".actor,
    first_id text GENERATED ALWAYS AS (
CASE
    WHEN (version = 1) THEN (lens_id)::text
    ELSE NULL::text
END) STORED COLLATE pg_catalog."C",
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    rule text,
    "character" text,
    at_least numeric,
    at_most numeric,
    CONSTRAINT good_answer_is_known CHECK ((good_answer = ANY (ARRAY['yes'::text, 'no'::text]))),
    CONSTRAINT rule_has_a_range CHECK (((rule = 'none'::text) OR (((rule IS NULL) = (COALESCE(at_least, at_most) IS NULL)) AND COALESCE((at_least <= at_most), true) AND ((COALESCE(abs(at_least), (0)::numeric) + COALESCE(abs(at_most), (0)::numeric)) < 'Infinity'::numeric)))),
    CONSTRAINT rule_is_known CHECK ((rule = ANY (ARRAY['none'::text, 'scenes'::text, 'characters'::text, 'lines'::text, 'words'::text, 'line_share'::text, 'word_share'::text, 'lines_change'::text, 'words_change'::text]))),
    CONSTRAINT time_is_finite CHECK (isfinite(in_use_since))
);

COMMENT ON TABLE "order".lens IS 'Each version of each yes/no question.';

CREATE TABLE "order".lens_snapshot (
    day date NOT NULL,
    lens_id "order".label NOT NULL,
    lens_version integer NOT NULL
);

CREATE TABLE "order".upload_scene (
    ticket_id integer NOT NULL,
    scene integer NOT NULL,
    episode integer,
    title text NOT NULL,
    text text NOT NULL
);

CREATE TABLE "order".upload_speech (
    ticket_id integer NOT NULL,
    scene integer NOT NULL,
    speaker text NOT NULL,
    words integer NOT NULL
);

CREATE FUNCTION "order".ticket_rule_answers(of_ticket integer) RETURNS TABLE(lens_id text, answer text, speaker text, value numeric)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 WITH manuscripts AS (
          SELECT upload_scene.ticket_id,
             count(*) AS scenes
            FROM "order".upload_scene
           WHERE (upload_scene.ticket_id = ticket_rule_answers.of_ticket)
           GROUP BY upload_scene.ticket_id
         ), counts AS (
          SELECT upload_speech.ticket_id,
             upload_speech.speaker AS "character",
             count(*) AS lines,
             sum(upload_speech.words) AS words,
             NULL::integer AS lines_change,
             NULL::integer AS words_change
            FROM "order".upload_speech
           WHERE (upload_speech.ticket_id = ticket_rule_answers.of_ticket)
           GROUP BY upload_speech.ticket_id, upload_speech.speaker
         ), rules AS (
          SELECT ticket.ticket_id,
             lens.lens_id,
             lens.rule,
             NORMALIZE(lens."character") AS "character",
             lens.at_least,
             lens.at_most
            FROM (("order".ticket ticket
              JOIN "order".lens_snapshot taken ON ((ticket.lenses_of = taken.day)))
              JOIN "order".lens lens ON ((((taken.lens_id)::text = (lens.lens_id)::text) AND (taken.lens_version = lens.version))))
           WHERE (lens.rule <> 'none'::text)
         )
  SELECT (answers.lens_id)::text AS lens_id,
     answers.answer,
     answers.speaker,
     answers.value
    FROM ( SELECT manuscript.ticket_id,
             asked.lens_id,
                 CASE
                     WHEN (measured.value IS NULL) THEN 'abstain'::text
                     WHEN ((measured.value < asked.at_least) OR (measured.value > asked.at_most)) THEN 'no'::text
                     ELSE 'yes'::text
                 END AS answer,
                 CASE
                     WHEN (measured.value IS NULL) THEN (asked.rule || ' cannot be counted here'::text)
                     ELSE concat(asked.rule,
                     CASE
                         WHEN (asked.rule <> ALL (ARRAY['scenes'::text, 'characters'::text])) THEN (' of '::text || COALESCE(asked."character", one."character"))
                         ELSE NULL::text
                     END, ' is ', trim_scale(round(measured.value, 4)), '; yes takes ', concat_ws(' and '::text, ('at least '::text || asked.at_least), ('at most '::text || asked.at_most)))
                 END AS evidence,
             COALESCE(asked."character", one."character") AS speaker,
             measured.value
            FROM ((((manuscripts manuscript
              JOIN rules asked ON ((manuscript.ticket_id = asked.ticket_id)))
              CROSS JOIN LATERAL ( SELECT NULLIF(count(*) FILTER (WHERE (spoken.lines > 0)), 0) AS characters,
                     NULLIF(sum(spoken.lines), (0)::numeric) AS lines,
                     NULLIF(sum(spoken.words), (0)::numeric) AS words,
                         CASE
                             WHEN (count(spoken.lines_change) > 0) THEN 0
                             ELSE NULL::integer
                         END AS no_change
                    FROM counts spoken
                   WHERE (spoken.ticket_id = manuscript.ticket_id)) everyone)
              LEFT JOIN LATERAL ( SELECT spoken.ticket_id,
                     spoken."character",
                     spoken.lines,
                     spoken.words,
                     spoken.lines_change,
                     spoken.words_change
                    FROM counts spoken
                   WHERE ((spoken.ticket_id = manuscript.ticket_id) AND COALESCE((lower(spoken."character") = lower(asked."character")), true))
                   ORDER BY spoken.lines DESC, spoken.words DESC, spoken."character"
                  LIMIT 1) one ON (true))
              CROSS JOIN LATERAL ( SELECT
                         CASE asked.rule
                             WHEN 'scenes'::text THEN (manuscript.scenes)::numeric
                             WHEN 'characters'::text THEN (everyone.characters)::numeric
                             WHEN 'lines'::text THEN COALESCE((one.lines)::numeric, ((0)::numeric * everyone.lines))
                             WHEN 'words'::text THEN COALESCE((one.words)::numeric, ((0)::numeric * everyone.lines))
                             WHEN 'line_share'::text THEN ((COALESCE(one.lines, (0)::bigint))::numeric / everyone.lines)
                             WHEN 'word_share'::text THEN ((COALESCE(one.words, (0)::bigint))::numeric / everyone.words)
                             WHEN 'lines_change'::text THEN (COALESCE(one.lines_change, everyone.no_change))::numeric
                             WHEN 'words_change'::text THEN (COALESCE(one.words_change, everyone.no_change))::numeric
                             ELSE NULL::numeric
                         END AS value) measured)) answers;
END;

CREATE TABLE "order".upload_vote (
    seq bigint NOT NULL,
    ticket_id integer NOT NULL,
    lens_id "order".label NOT NULL,
    vote integer NOT NULL,
    judge "order".actor NOT NULL,
    answer text NOT NULL,
    reason text NOT NULL,
    scene integer,
    quotation text,
    judged_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT answer_is_known CHECK ((answer = ANY (ARRAY['yes'::text, 'no'::text, 'abstain'::text])))
);

CREATE FUNCTION "order".ticket_verdicts(of_ticket integer) RETURNS TABLE(lens_id text, version integer, name text, question text, guidance text, scale text, rule text, turn bigint, answer text, yes_votes bigint, no_votes bigint, is_settled boolean, is_miss boolean, reason text, scene integer, quotation text, action text)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 WITH ballots AS (
          SELECT upload_vote.seq,
             upload_vote.ticket_id,
             upload_vote.lens_id,
             upload_vote.vote,
             upload_vote.judge,
             upload_vote.answer,
             upload_vote.reason,
             upload_vote.scene,
             upload_vote.quotation,
             upload_vote.judged_at,
             upload_vote.judged_at AS recorded_at
            FROM "order".upload_vote
           WHERE (upload_vote.ticket_id = ticket_verdicts.of_ticket)
         ), counted AS (
          SELECT DISTINCT ON (ballots.lens_id, ballots.judge,
                 CASE
                     WHEN ((ballots.judge)::text !~~ 'human:%'::text) THEN ballots.vote
                     ELSE NULL::integer
                 END) ballots.seq,
             ballots.ticket_id,
             ballots.lens_id,
             ballots.vote,
             ballots.judge,
             ballots.answer,
             ballots.reason,
             ballots.scene,
             ballots.quotation,
             ballots.judged_at,
             ballots.recorded_at,
                 CASE split_part((ballots.judge)::text, ':'::text, 1)
                     WHEN 'human'::text THEN 'human'::text
                     WHEN 'rule'::text THEN 'rule'::text
                     ELSE 'agent'::text
                 END AS judge_kind
            FROM ballots
           ORDER BY ballots.lens_id, ballots.judge,
                 CASE
                     WHEN ((ballots.judge)::text !~~ 'human:%'::text) THEN ballots.vote
                     ELSE NULL::integer
                 END, LEAST(ballots.judged_at, ballots.recorded_at) DESC, ballots.seq DESC
         ), finals AS (
          SELECT DISTINCT ON (sides.lens_id) sides.lens_id,
             sides.judge_kind,
             sides.yes_votes,
             sides.no_votes,
                 CASE
                     WHEN (sides.yes_votes > sides.no_votes) THEN 'yes'::text
                     WHEN (sides.no_votes > sides.yes_votes) THEN 'no'::text
                     ELSE NULL::text
                 END AS answer,
             ((sides.yes_votes > 0) AND (sides.no_votes > 0)) AS is_split,
             ((sides.yes_votes <> sides.no_votes) AND ((sides.judge_kind <> 'agent'::text) OR (((sides.yes_votes + sides.no_votes))::numeric >= ( SELECT thresholds.value
                    FROM "order".thresholds
                   WHERE (thresholds.name = 'settling_votes'::text))))) AS is_settled
            FROM ( SELECT counted.lens_id,
                     counted.judge_kind,
                     count(*) FILTER (WHERE (counted.answer = 'yes'::text)) AS yes_votes,
                     count(*) FILTER (WHERE (counted.answer = 'no'::text)) AS no_votes
                    FROM counted
                   GROUP BY counted.lens_id, counted.judge_kind) sides
           ORDER BY sides.lens_id, ((sides.yes_votes + sides.no_votes) = 0), (array_position(ARRAY['human'::text, 'rule'::text, 'agent'::text], sides.judge_kind))
         ), verdicts AS (
          SELECT (lens.lens_id)::text AS lens_id,
             lens.version,
             (lens.name)::text AS name,
             (lens.question)::text AS question,
             lens.guidance,
             (lens.scale)::text AS scale,
             NULLIF(lens.rule, 'none'::text) AS rule,
             row_number() OVER (ORDER BY
                 CASE lens.scale
                     WHEN 'episode'::text THEN 1
                     WHEN 'scene'::text THEN 3
                     ELSE 2
                 END, lens.lens_id) AS turn,
             finals.answer,
             COALESCE(finals.yes_votes, (0)::bigint) AS yes_votes,
             COALESCE(finals.no_votes, (0)::bigint) AS no_votes,
             COALESCE(finals.is_settled, false) AS is_settled,
             COALESCE((finals.is_settled AND (finals.answer <> lens.good_answer)), false) AS is_miss,
             witness.reason,
             witness.scene,
             witness.quotation
            FROM (((("order".ticket ticket
              JOIN "order".lens_snapshot taken ON ((ticket.lenses_of = taken.day)))
              JOIN "order".lens lens ON ((((taken.lens_id)::text = (lens.lens_id)::text) AND (taken.lens_version = lens.version))))
              LEFT JOIN finals ON (((lens.lens_id)::text = (finals.lens_id)::text)))
              LEFT JOIN LATERAL ( SELECT counted.seq,
                     counted.ticket_id,
                     counted.lens_id,
                     counted.vote,
                     counted.judge,
                     counted.answer,
                     counted.reason,
                     counted.scene,
                     counted.quotation,
                     counted.judged_at,
                     counted.recorded_at,
                     counted.judge_kind
                    FROM counted
                   WHERE (((counted.lens_id)::text = (finals.lens_id)::text) AND (counted.answer = finals.answer))
                   ORDER BY (counted.reason = ''::text), counted.vote
                  LIMIT 1) witness ON (true))
           WHERE (ticket.ticket_id = ticket_verdicts.of_ticket)
         )
  SELECT verdicts.lens_id,
     verdicts.version,
     verdicts.name,
     verdicts.question,
     verdicts.guidance,
     verdicts.scale,
     verdicts.rule,
     verdicts.turn,
     verdicts.answer,
     verdicts.yes_votes,
     verdicts.no_votes,
     verdicts.is_settled,
     verdicts.is_miss,
     verdicts.reason,
     verdicts.scene,
     verdicts.quotation,
         CASE
             WHEN ((count(*) FILTER (WHERE (verdicts.is_miss AND (verdicts.scale = 'episode'::text))) OVER ())::numeric >= ( SELECT thresholds.value
                FROM "order".thresholds
               WHERE (thresholds.name = 'restructure_misses'::text))) THEN 'restructure'::text
             WHEN bool_and((verdicts.is_settled AND (NOT verdicts.is_miss))) OVER () THEN 'proceed'::text
             WHEN bool_or(verdicts.is_settled) OVER () THEN 'polish'::text
             ELSE NULL::text
         END AS action
    FROM verdicts;
END;

CREATE FUNCTION "order".withdraw_sources(sources integer[], actor text) RETURNS void
    LANGUAGE sql
    SET search_path TO 'order', 'pg_temp'
    AS $_$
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
$_$;

CREATE FUNCTION "order".wording_of(body text) RETURNS bytea
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    RETURN sha256(convert_to(regexp_replace(regexp_replace(body, '[\t-\r \u0085\u00a0\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u3000\ufeff]+'::text, ' '::text, 'g'::text), '(?<![0-9]) | (?![0-9])'::text, ''::text, 'g'::text), 'UTF8'::name));

CREATE FUNCTION "order".writing_bindings() RETURNS SETOF "order".role_binding
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT role_binding.role,
     role_binding.kind,
     role_binding.actor
    FROM ("order".role_binding
      JOIN pg_roles ON ((pg_roles.rolname = role_binding.role)))
   WHERE ((role_binding.kind <> 'reader'::text) AND pg_has_role("order".bound_role(), pg_roles.oid, 'member'::text));
END;

CREATE TABLE "order".acceptance (
    work_id "order".label NOT NULL,
    lens_id "order".label NOT NULL,
    by "order".human NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".acceptance IS 'Which human let the votes of a lens on a colleague''s upload into the ledger.';

CREATE TABLE "order".account (
    account_id integer NOT NULL,
    name "order".label NOT NULL,
    password_hash text NOT NULL,
    is_owner boolean DEFAULT false NOT NULL,
    disabled_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT account_name_is_plain CHECK (((name)::text ~ '^[^\u0001- \u007f-\u00a0\u2000-\u200f\u3000:]{1,64}$'::text))
);

ALTER TABLE "order".account ALTER COLUMN account_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".account_account_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE "order".alembic_version (
    version_num character varying(32) NOT NULL
);

CREATE VIEW "order".int_lenses AS
 SELECT DISTINCT ON ((lens.lens_id)::text) (lens.lens_id)::text AS lens_id,
    lens.version,
    (lens.name)::text AS name,
    (lens.question)::text AS question,
    lens.good_answer,
    (lens.scale)::text AS scale,
    lens.guidance,
    (lens.missed_in)::text AS missed_in,
    lens.in_use_since,
    NULLIF(lens.rule, 'none'::text) AS rule,
    NORMALIZE(lens."character") AS speaker,
    lens.at_least,
    lens.at_most,
    (min(lens.recorded_at) OVER (PARTITION BY lens.lens_id))::date AS added_on
   FROM "order".lens lens
  ORDER BY (lens.lens_id)::text, lens.version DESC;

CREATE TABLE "order".lens_verdict (
    verdict_id bigint NOT NULL,
    work_id "order".label NOT NULL,
    lens_id "order".label NOT NULL,
    judge "order".actor NOT NULL,
    answer text NOT NULL,
    evidence "order".prose NOT NULL,
    location text,
    vote integer DEFAULT 1 NOT NULL,
    judged_at "order".moment DEFAULT now() NOT NULL,
    lens_version integer NOT NULL,
    revision_id integer,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT answer_is_known CHECK ((answer = ANY (ARRAY['yes'::text, 'no'::text, 'abstain'::text]))),
    CONSTRAINT votes_count_from_one CHECK ((vote >= 1))
);

COMMENT ON TABLE "order".lens_verdict IS 'Every answer that a judge gave to a lens about a work, with its evidence.';

CREATE TABLE "order".revision (
    revision_id integer NOT NULL,
    source_id integer NOT NULL,
    number integer NOT NULL,
    sha256 bytea NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT revisions_count_from_one CHECK ((number >= 1))
);

COMMENT ON TABLE "order".revision IS 'Each content that a source has had.';

CREATE TABLE "order".work (
    work_id "order".label NOT NULL,
    version integer NOT NULL,
    title text,
    author "order".mentioned_actor,
    series "order".label,
    source "order".label,
    rubric_id "order".label,
    derived_from "order".label,
    control_of "order".label,
    by "order".actor,
    source_id integer,
    first_id text GENERATED ALWAYS AS (
CASE
    WHEN (version = 1) THEN (work_id)::text
    ELSE NULL::text
END) STORED COLLATE pg_catalog."C",
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT work_is_not_its_own_original CHECK ((((work_id)::text <> (derived_from)::text) AND ((work_id)::text <> (control_of)::text)))
);

COMMENT ON TABLE "order".work IS 'Each version of what is known of each work. Its text, if kept, is a source.';

CREATE VIEW "order".int_votes AS
 WITH ballots AS (
         SELECT verdict.verdict_id,
            verdict.work_id,
            verdict.lens_id,
            verdict.judge,
            verdict.answer,
            verdict.evidence,
            verdict.location,
            verdict.vote,
            verdict.judged_at,
            verdict.lens_version,
            verdict.seq,
            verdict.recorded_at,
            COALESCE(verdict.revision_id, ( SELECT revision.revision_id
                   FROM ("order".work given
                     JOIN "order".revision revision ON (((given.source_id = revision.source_id) AND (given.seq > revision.seq))))
                  WHERE ((given.work_id)::text = (verdict.work_id)::text)
                  ORDER BY given.version, revision.revision_id DESC
                 LIMIT 1)) AS revision_id
           FROM "order".lens_verdict verdict
          WHERE (((verdict.judge)::text ~~ 'human:%'::text) OR (lower((verdict.judge)::text) IS DISTINCT FROM ( SELECT lower((judged.author)::text) AS lower
                   FROM "order".work judged
                  WHERE ((judged.work_id)::text = (verdict.work_id)::text)
                  ORDER BY judged.version DESC
                 LIMIT 1)))
        )
 SELECT DISTINCT ON (ballots.work_id, ballots.lens_id, ballots.lens_version, ballots.revision_id, ballots.judge,
        CASE
            WHEN ((ballots.judge)::text !~~ 'human:%'::text) THEN ballots.vote
            ELSE NULL::integer
        END) ballots.verdict_id,
    ballots.work_id,
    ballots.lens_id,
    ballots.judge,
    ballots.answer,
    ballots.evidence,
    ballots.location,
    ballots.vote,
    ballots.judged_at,
    ballots.lens_version,
    ballots.seq,
    ballots.recorded_at,
    ballots.revision_id,
        CASE split_part((ballots.judge)::text, ':'::text, 1)
            WHEN 'human'::text THEN 'human'::text
            WHEN 'rule'::text THEN 'rule'::text
            ELSE 'agent'::text
        END AS judge_kind
   FROM ballots
  ORDER BY ballots.work_id, ballots.lens_id, ballots.lens_version, ballots.revision_id, ballots.judge,
        CASE
            WHEN ((ballots.judge)::text !~~ 'human:%'::text) THEN ballots.vote
            ELSE NULL::integer
        END, LEAST((ballots.judged_at)::timestamp with time zone, ballots.recorded_at) DESC, ballots.seq DESC;

CREATE VIEW "order".int_works AS
 WITH latest AS (
         SELECT DISTINCT ON (work.work_id) work.work_id,
            work.version,
            work.title,
            work.author,
            work.series,
            work.source,
            work.rubric_id,
            work.derived_from,
            work.control_of,
            work.by,
            work.source_id,
            work.first_id,
            work.seq,
            work.recorded_at,
            work.recorded_by
           FROM "order".work
          ORDER BY work.work_id, work.version DESC
        )
 SELECT (works.work_id)::text AS work_id,
    works.version,
    works.title,
    (works.author)::text AS author,
    (works.series)::text AS series,
    works.source_id,
    (COALESCE(works.rubric_id, original.rubric_id))::text AS rubric_id,
    (works.derived_from)::text AS derived_from,
    (works.control_of)::text AS control_of,
    COALESCE(('series '::text || lower((works.series)::text)), ('work '::text || (works.work_id)::text)) AS family,
    ((works.derived_from IS NULL) AND (works.control_of IS NULL)) AS is_original,
    ( SELECT max(revision.revision_id) AS max
           FROM "order".revision revision
          WHERE (revision.source_id = works.source_id)) AS revision_id
   FROM (latest works
     LEFT JOIN latest original ON (((works.control_of)::text = (original.work_id)::text)));

CREATE VIEW "order".awaiting_rejudging AS
 WITH rounds AS (
         SELECT DISTINCT ON (sides.work_id, sides.lens_id, sides.lens_version, sides.revision_id) sides.work_id,
            sides.lens_id,
            sides.lens_version,
            sides.revision_id,
            sides.judge_kind,
            sides.yes_votes,
            sides.no_votes,
                CASE
                    WHEN (sides.yes_votes > sides.no_votes) THEN 'yes'::text
                    WHEN (sides.no_votes > sides.yes_votes) THEN 'no'::text
                    ELSE NULL::text
                END AS answer,
            ((sides.yes_votes > 0) AND (sides.no_votes > 0)) AS is_split,
            ((sides.yes_votes <> sides.no_votes) AND ((sides.judge_kind <> 'agent'::text) OR (((sides.yes_votes + sides.no_votes))::numeric >= ( SELECT thresholds.value
                   FROM "order".thresholds
                  WHERE (thresholds.name = 'settling_votes'::text))))) AS is_settled
           FROM ( SELECT int_votes.work_id,
                    int_votes.lens_id,
                    int_votes.lens_version,
                    int_votes.revision_id,
                    int_votes.judge_kind,
                    count(*) FILTER (WHERE (int_votes.answer = 'yes'::text)) AS yes_votes,
                    count(*) FILTER (WHERE (int_votes.answer = 'no'::text)) AS no_votes
                   FROM "order".int_votes
                  GROUP BY int_votes.work_id, int_votes.lens_id, int_votes.lens_version, int_votes.revision_id, int_votes.judge_kind) sides
          ORDER BY sides.work_id, sides.lens_id, sides.lens_version, sides.revision_id, ((sides.yes_votes + sides.no_votes) = 0), (array_position(ARRAY['human'::text, 'rule'::text, 'agent'::text], sides.judge_kind))
        ), answered AS (
         SELECT rounds.work_id,
            rounds.lens_id,
            rounds.lens_version,
            rounds.revision_id,
            rounds.judge_kind,
            rounds.yes_votes,
            rounds.no_votes,
            rounds.answer,
            rounds.is_split,
            rounds.is_settled,
            (rounds.lens_version <> lenses.version) AS lens_changed,
            (rounds.revision_id IS DISTINCT FROM works.revision_id) AS work_changed
           FROM ((rounds
             JOIN "order".int_lenses lenses ON (((rounds.lens_id)::text = lenses.lens_id)))
             JOIN "order".int_works works ON (((rounds.work_id)::text = works.work_id)))
          WHERE ((rounds.yes_votes + rounds.no_votes) > 0)
        ), earlier AS (
         SELECT DISTINCT ON (older.work_id, older.lens_id) older.work_id,
            older.lens_id,
            older.lens_version,
            older.revision_id,
            older.judge_kind,
            older.yes_votes,
            older.no_votes,
            older.answer,
            older.is_split,
            older.is_settled,
            older.lens_changed,
            older.work_changed,
            (present.work_id IS NOT NULL) AS agents_rejudged,
            (older.answer = present.answer) AS is_upheld
           FROM (answered older
             LEFT JOIN answered present ON ((((older.work_id)::text = (present.work_id)::text) AND ((older.lens_id)::text = (present.lens_id)::text) AND (NOT (present.lens_changed OR present.work_changed)))))
          WHERE ((older.lens_changed OR older.work_changed) AND ((present.work_id IS NULL) OR ((older.judge_kind = 'human'::text) AND (present.judge_kind <> 'human'::text))))
          ORDER BY older.work_id, older.lens_id, older.lens_version DESC, older.revision_id DESC NULLS LAST
        )
 SELECT (earlier.work_id)::text AS work_id,
    (earlier.lens_id)::text AS lens_id,
    earlier.lens_changed,
    earlier.work_changed,
    earlier.answer AS earlier_answer,
    earlier.judge_kind AS earlier_judge_kind,
    earlier.agents_rejudged
   FROM earlier
  WHERE (earlier.is_upheld IS NOT TRUE);

COMMENT ON VIEW "order".awaiting_rejudging IS 'One row a work and lens whose only yes/no verdicts answered an older lens version or revision, or where agents now answer otherwise than a human did then. None is good.';

COMMENT ON COLUMN "order".awaiting_rejudging.work_id IS 'The work.';

COMMENT ON COLUMN "order".awaiting_rejudging.lens_id IS 'The lens.';

COMMENT ON COLUMN "order".awaiting_rejudging.lens_changed IS 'Whether the lens has a newer version.';

COMMENT ON COLUMN "order".awaiting_rejudging.work_changed IS 'Whether the work''s source has a newer revision.';

COMMENT ON COLUMN "order".awaiting_rejudging.earlier_answer IS 'The last final answer; null for a tie.';

COMMENT ON COLUMN "order".awaiting_rejudging.earlier_judge_kind IS 'Whose it was.';

COMMENT ON COLUMN "order".awaiting_rejudging.agents_rejudged IS 'Whether agents or rules have judged it since. Their answer counts meanwhile.';

CREATE TABLE "order".card_decision (
    decision_id bigint NOT NULL,
    card_id "order".label NOT NULL,
    decision text NOT NULL,
    reason "order".prose NOT NULL,
    by "order".actor NOT NULL,
    patch_sha256 text NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT card_decision_is_known CHECK ((decision = ANY (ARRAY['approved'::text, 'rejected'::text, 'applied'::text, 'rolled_back'::text]))),
    CONSTRAINT card_is_judged_by_a_human CHECK (((decision <> ALL (ARRAY['approved'::text, 'rejected'::text])) OR ((by)::text ~~ 'human:%'::text)))
);

COMMENT ON TABLE "order".card_decision IS 'Who approved, rejected, applied or rolled back a card, and why.';

CREATE TABLE "order".card_refiling (
    card_id "order".label NOT NULL,
    pattern_key "order".label NOT NULL,
    title "order".prose NOT NULL,
    source_runs text[] NOT NULL,
    occurrences integer NOT NULL,
    proposed_patch "order".prose NOT NULL,
    impact_scope "order".prose NOT NULL,
    verify_method "order".prose NOT NULL,
    rollback_method "order".prose NOT NULL,
    grade text NOT NULL,
    action text NOT NULL,
    touches_rules boolean NOT NULL,
    quotes text[] NOT NULL,
    by "order".actor,
    patch_sha256 text NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT action_is_known CHECK ((action = ANY (ARRAY['record'::text, 'tidy'::text, 'report'::text, 'change'::text]))),
    CONSTRAINT card_has_five_quotes_at_most CHECK (((cardinality(quotes) <= 5) AND (array_position((quotes)::"order".prose[], (NULL::text)::"order".prose) IS NULL))),
    CONSTRAINT card_has_occurred CHECK ((occurrences >= 1)),
    CONSTRAINT card_id_is_dated CHECK (((card_id)::text ~ '^BL-[0-9]{4}(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])-[0-9]{2,}$'::text)),
    CONSTRAINT card_names_a_run CHECK ((cardinality(source_runs) >= 1)),
    CONSTRAINT grade_is_known CHECK ((grade = ANY (ARRAY['immediate'::text, 'approval'::text, 'forbidden'::text]))),
    CONSTRAINT immediate_is_harmless CHECK (((grade <> 'immediate'::text) OR ((action <> 'change'::text) AND (NOT touches_rules)))),
    CONSTRAINT text_is_not_blank CHECK ((array_position((source_runs)::"order".prose[], (NULL::text)::"order".prose) IS NULL))
);

COMMENT ON TABLE "order".card_refiling IS 'Each later filing under a card''s pattern_key.';

CREATE VIEW "order".cards AS
 WITH filings AS (
         SELECT backlog_card.card_id,
            backlog_card.pattern_key,
            backlog_card.title,
            backlog_card.source_runs,
            backlog_card.occurrences,
            backlog_card.proposed_patch,
            backlog_card.impact_scope,
            backlog_card.verify_method,
            backlog_card.rollback_method,
            backlog_card.grade,
            backlog_card.action,
            backlog_card.touches_rules,
            backlog_card.quotes,
            backlog_card.by,
            backlog_card.patch_sha256,
            backlog_card.seq,
            backlog_card.recorded_at,
            backlog_card.recorded_by
           FROM "order".backlog_card
        UNION ALL
         SELECT card_refiling.card_id,
            card_refiling.pattern_key,
            card_refiling.title,
            card_refiling.source_runs,
            card_refiling.occurrences,
            card_refiling.proposed_patch,
            card_refiling.impact_scope,
            card_refiling.verify_method,
            card_refiling.rollback_method,
            card_refiling.grade,
            card_refiling.action,
            card_refiling.touches_rules,
            card_refiling.quotes,
            card_refiling.by,
            card_refiling.patch_sha256,
            card_refiling.seq,
            card_refiling.recorded_at,
            card_refiling.recorded_by
           FROM "order".card_refiling
        ), latest AS (
         SELECT DISTINCT ON (filings.card_id) filings.card_id,
            filings.pattern_key,
            filings.title,
            filings.source_runs,
            filings.occurrences,
            filings.proposed_patch,
            filings.impact_scope,
            filings.verify_method,
            filings.rollback_method,
            filings.grade,
            filings.action,
            filings.touches_rules,
            filings.quotes,
            filings.by,
            filings.patch_sha256,
            filings.seq,
            filings.recorded_at,
            filings.recorded_by
           FROM filings
          ORDER BY filings.card_id, filings.seq DESC
        ), first_seen AS (
         SELECT DISTINCT ON (filings.card_id, (btrim(named.run))) filings.card_id,
            btrim(named.run) AS run,
            filings.seq,
            filings.recorded_at,
            named.place
           FROM (filings
             CROSS JOIN LATERAL unnest(filings.source_runs) WITH ORDINALITY named(run, place))
          ORDER BY filings.card_id, (btrim(named.run)), filings.seq, named.place
        ), runs AS (
         SELECT first_seen.card_id,
            array_agg(first_seen.run ORDER BY first_seen.seq, first_seen.place) AS source_runs,
            (card.occurrences + count(*) FILTER (WHERE (first_seen.seq > card.seq))) AS occurrences,
            card.recorded_at AS filed_at,
            max(first_seen.seq) AS last_seq,
            max(first_seen.recorded_at) AS last_seen_at
           FROM (first_seen
             JOIN "order".backlog_card card ON (((first_seen.card_id)::text = (card.card_id)::text)))
          GROUP BY first_seen.card_id, card.occurrences, card.recorded_at
        ), decisions AS (
         SELECT DISTINCT ON (card_decision.card_id) card_decision.decision_id,
            card_decision.card_id,
            card_decision.decision,
            card_decision.reason,
            card_decision.by,
            card_decision.patch_sha256,
            card_decision.seq,
            card_decision.recorded_at,
            card_decision.recorded_by
           FROM "order".card_decision
          ORDER BY card_decision.card_id, card_decision.seq DESC
        ), judged AS (
         SELECT latest.card_id,
            latest.pattern_key,
            latest.title,
            latest.source_runs,
            latest.occurrences,
            latest.proposed_patch,
            latest.impact_scope,
            latest.verify_method,
            latest.rollback_method,
            latest.grade,
            latest.action,
            latest.touches_rules,
            latest.quotes,
            latest.by,
            latest.patch_sha256,
            latest.seq,
            latest.recorded_at,
            latest.recorded_by,
            runs.source_runs AS all_runs,
            runs.occurrences AS all_occurrences,
            runs.filed_at,
            runs.last_seen_at,
            decisions.by AS decided_by,
            decisions.recorded_at AS decided_at,
                CASE
                    WHEN (decisions.decision IS NULL) THEN 'proposed'::text
                    WHEN (decisions.patch_sha256 <> latest.patch_sha256) THEN
                    CASE decisions.decision
                        WHEN 'approved'::text THEN 'approval_outdated'::text
                        ELSE 'proposed'::text
                    END
                    WHEN ((decisions.decision = 'applied'::text) AND (runs.last_seq > decisions.seq)) THEN 'came_back'::text
                    ELSE decisions.decision
                END AS status,
            COALESCE(( SELECT min(later.recorded_at) AS min
                   FROM filings later
                  WHERE (((later.card_id)::text = (latest.card_id)::text) AND (later.seq > decisions.seq) AND (decisions.decision = ANY (ARRAY['applied'::text, 'rejected'::text])))), decisions.recorded_at, runs.filed_at) AS waiting_since
           FROM ((latest
             JOIN runs ON (((latest.card_id)::text = (runs.card_id)::text)))
             LEFT JOIN decisions ON (((latest.card_id)::text = (decisions.card_id)::text)))
        )
 SELECT (judged.card_id)::text AS card_id,
    (judged.pattern_key)::text AS pattern_key,
    (judged.title)::text AS title,
    judged.status,
    judged.all_occurrences AS occurrences,
    judged.grade,
    judged.action,
    judged.touches_rules,
    judged.all_runs AS source_runs,
    (judged.proposed_patch)::text AS proposed_patch,
    (judged.impact_scope)::text AS impact_scope,
    (judged.verify_method)::text AS verify_method,
    (judged.rollback_method)::text AS rollback_method,
    judged.quotes,
    judged.patch_sha256,
    judged.filed_at,
    judged.last_seen_at,
    (judged.decided_by)::text AS decided_by,
    judged.decided_at,
    (judged.status <> ALL (ARRAY['applied'::text, 'rejected'::text])) AS is_open,
    ((judged.status <> ALL (ARRAY['applied'::text, 'rejected'::text])) AND (((CURRENT_DATE - (judged.waiting_since)::date))::numeric > ( SELECT thresholds.value
           FROM "order".thresholds
          WHERE (thresholds.name = 'card_wait_days'::text)))) AS is_overdue
   FROM judged;

COMMENT ON VIEW "order".cards IS 'One row a card as it now reads, closed ones too.';

COMMENT ON COLUMN "order".cards.card_id IS 'The card.';

COMMENT ON COLUMN "order".cards.pattern_key IS 'What recurs.';

COMMENT ON COLUMN "order".cards.title IS 'The problem in a line.';

COMMENT ON COLUMN "order".cards.status IS 'proposed (no decision on the present patch), approved, approval_outdated (the patch changed since), rejected, applied, came_back (a new run since it was applied) or rolled_back.';

COMMENT ON COLUMN "order".cards.occurrences IS 'Those of its first filing + the distinct runs that later filings added.';

COMMENT ON COLUMN "order".cards.grade IS 'immediate, approval or forbidden.';

COMMENT ON COLUMN "order".cards.action IS 'record, tidy, report or change.';

COMMENT ON COLUMN "order".cards.touches_rules IS 'Whether it changes a rule, gate or threshold.';

COMMENT ON COLUMN "order".cards.source_runs IS 'Its distinct runs, in the order in which they came.';

COMMENT ON COLUMN "order".cards.proposed_patch IS 'The patch, as last filed.';

COMMENT ON COLUMN "order".cards.impact_scope IS 'What it touches.';

COMMENT ON COLUMN "order".cards.verify_method IS 'How to tell that it worked.';

COMMENT ON COLUMN "order".cards.rollback_method IS 'How to undo it.';

COMMENT ON COLUMN "order".cards.quotes IS 'The quotes of the latest filing that had any.';

COMMENT ON COLUMN "order".cards.patch_sha256 IS 'The SHA-256 of the patch, which decisions refer to.';

COMMENT ON COLUMN "order".cards.filed_at IS 'When it was first filed.';

COMMENT ON COLUMN "order".cards.last_seen_at IS 'When it last gained a run.';

COMMENT ON COLUMN "order".cards.decided_by IS 'Who made the latest decision; null with none.';

COMMENT ON COLUMN "order".cards.decided_at IS 'When.';

COMMENT ON COLUMN "order".cards.is_open IS 'Whether its status is neither applied nor rejected.';

COMMENT ON COLUMN "order".cards.is_overdue IS 'Whether it has been open with no further decision for more than card_wait_days. False is good.';

CREATE VIEW "order".backlog AS
 SELECT (row_number() OVER (ORDER BY cards.occurrences DESC, cards.filed_at, (length(cards.card_id)), cards.card_id))::integer AS rank,
    cards.card_id,
    cards.pattern_key,
    cards.title,
    cards.status,
    cards.occurrences,
    cards.grade,
    cards.action,
    cards.touches_rules,
    cards.source_runs,
    cards.proposed_patch,
    cards.is_overdue
   FROM "order".cards
  WHERE cards.is_open;

COMMENT ON VIEW "order".backlog IS 'One row an open card, ranked.';

COMMENT ON COLUMN "order".backlog.rank IS 'From 1: most occurrences first, then the oldest.';

COMMENT ON COLUMN "order".backlog.card_id IS 'The card.';

COMMENT ON COLUMN "order".backlog.pattern_key IS 'What recurs.';

COMMENT ON COLUMN "order".backlog.title IS 'The problem in a line.';

COMMENT ON COLUMN "order".backlog.status IS 'proposed (no decision on the present patch), approved, approval_outdated (the patch changed since), rejected, applied, came_back (a new run since it was applied) or rolled_back.';

COMMENT ON COLUMN "order".backlog.occurrences IS 'Those of its first filing + the distinct runs that later filings added.';

COMMENT ON COLUMN "order".backlog.grade IS 'immediate, approval or forbidden.';

COMMENT ON COLUMN "order".backlog.action IS 'record, tidy, report or change.';

COMMENT ON COLUMN "order".backlog.touches_rules IS 'Whether it changes a rule, gate or threshold.';

COMMENT ON COLUMN "order".backlog.source_runs IS 'Its distinct runs, in the order in which they came.';

COMMENT ON COLUMN "order".backlog.proposed_patch IS 'The patch, as last filed.';

COMMENT ON COLUMN "order".backlog.is_overdue IS 'Whether it has been open with no further decision for more than card_wait_days. False is good.';

CREATE TABLE "order".current_source (
    source_id integer NOT NULL,
    version_id integer NOT NULL,
    name "order".label NOT NULL,
    revision_id integer,
    lineage "order".label,
    superseded_by integer
);

CREATE TABLE "order".layer_map (
    mapping_id bigint NOT NULL,
    source "order".label NOT NULL,
    slide_from "order".slide_number,
    slide_to "order".slide_number,
    layer "order".layer NOT NULL,
    origin_source "order".label,
    note text,
    decided_by text NOT NULL,
    decided_at "order".moment DEFAULT now() NOT NULL,
    numbering "order".label,
    retracted boolean DEFAULT false NOT NULL,
    by "order".actor,
    source_id integer,
    origin_source_id integer,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT decider_is_known CHECK ((decided_by = ANY (ARRAY['rule'::text, 'llm'::text, 'human'::text]))),
    CONSTRAINT human_decision_is_a_humans CHECK (((decided_by <> 'human'::text) OR ((by)::text ~~ 'human:%'::text))),
    CONSTRAINT range_has_both_ends CHECK (((slide_from IS NULL) = (slide_to IS NULL))),
    CONSTRAINT range_runs_upward CHECK (((slide_from)::integer <= (slide_to)::integer))
);

COMMENT ON TABLE "order".layer_map IS 'The log of decisions on which layer a range of slides belongs to.';

CREATE TABLE "order".source_name (
    name "order".label NOT NULL,
    source_id integer NOT NULL
);

CREATE TABLE "order".source_version (
    version_id integer NOT NULL,
    source_id integer NOT NULL,
    name "order".label NOT NULL,
    revision_id integer,
    lineage "order".label,
    numbering "order".label,
    superseded_by integer,
    origin text,
    location text,
    path bytea,
    host text,
    file_sha256 text,
    first_slide "order".slide_number DEFAULT 1 NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".source_version IS 'Each state of a source: name, revision, lineage, successor and whereabouts.';

CREATE VIEW "order".stg_sources AS
 SELECT latest.source_id,
    (latest.name)::text AS source,
    latest.revision_id,
    (latest.lineage)::text AS lineage,
    (state.numbering)::text AS numbering,
    latest.superseded_by,
    state.location,
    state.file_sha256,
    (latest.revision_id IS NOT NULL) AS is_present,
    ((latest.revision_id IS NOT NULL) AND (latest.superseded_by IS NULL)) AS is_citable
   FROM ("order".current_source latest
     JOIN "order".source_version state ON ((latest.version_id = state.version_id)));

CREATE VIEW "order".int_mappings AS
 WITH bound AS (
         SELECT mapping.mapping_id,
            mapping.source,
            mapping.slide_from,
            mapping.slide_to,
            mapping.layer,
            mapping.origin_source,
            mapping.note,
            mapping.decided_by,
            mapping.decided_at,
            mapping.numbering,
            mapping.retracted,
            mapping.by,
            mapping.source_id,
            mapping.origin_source_id,
            mapping.seq,
            mapping.recorded_at,
            mapping.recorded_by,
            COALESCE(mapping.source_id, named.source_id) AS bound_id,
            COALESCE(mapping.origin_source_id, named_origin.source_id) AS bound_origin_id
           FROM (("order".layer_map mapping
             LEFT JOIN "order".source_name named ON (((mapping.source)::text = (named.name)::text)))
             LEFT JOIN "order".source_name named_origin ON (((mapping.origin_source)::text = (named_origin.name)::text)))
        ), retractions AS (
         SELECT bound.mapping_id,
            bound.source,
            bound.slide_from,
            bound.slide_to,
            bound.layer,
            bound.origin_source,
            bound.note,
            bound.decided_by,
            bound.decided_at,
            bound.numbering,
            bound.retracted,
            bound.by,
            bound.source_id,
            bound.origin_source_id,
            bound.seq,
            bound.recorded_at,
            bound.recorded_by,
            bound.bound_id,
            bound.bound_origin_id,
            max(bound.seq) FILTER (WHERE bound.retracted) OVER same_range AS retracted_at,
            max(bound.seq) FILTER (WHERE (bound.retracted AND (bound.decided_by = 'human'::text))) OVER same_range AS retracted_by_human_at
           FROM bound
          WINDOW same_range AS (PARTITION BY COALESCE((bound.bound_id)::text, (':'::text || (bound.source)::text)), bound.slide_from, bound.slide_to)
        )
 SELECT mappings.mapping_id,
    mappings.bound_id AS source_id,
    COALESCE(mapped.source, (mappings.source)::text) AS source,
    (mappings.slide_from)::integer AS slide_from,
    (mappings.slide_to)::integer AS slide_to,
    (mappings.layer)::text AS layer,
    COALESCE(origin.source, (mappings.origin_source)::text) AS origin_source,
    mappings.note,
    mappings.decided_by,
    LEAST((mappings.decided_at)::timestamp with time zone, mappings.recorded_at) AS decided_at,
    COALESCE((mappings.numbering)::text, mapped.numbering) AS numbering,
    mappings.seq,
    COALESCE(origin.is_present, false) AS origin_exists
   FROM ((retractions mappings
     LEFT JOIN "order".stg_sources mapped ON ((mappings.bound_id = mapped.source_id)))
     LEFT JOIN "order".stg_sources origin ON ((mappings.bound_origin_id = origin.source_id)))
  WHERE ((NOT mappings.retracted) AND (mapped.is_citable IS NOT FALSE) AND (mappings.seq > COALESCE(
        CASE
            WHEN (mappings.decided_by = 'human'::text) THEN mappings.retracted_by_human_at
            ELSE mappings.retracted_at
        END, (0)::bigint)));

CREATE TABLE "order".slide (
    revision_id integer NOT NULL,
    slide "order".slide_number NOT NULL,
    title text,
    text_id bigint NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".slide IS 'The slides of each revision.';

CREATE TABLE "order".slide_text (
    text_id bigint NOT NULL,
    sha256 bytea NOT NULL,
    wording bytea NOT NULL,
    text text NOT NULL,
    is_erased boolean DEFAULT false NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".slide_text IS 'The text of each slide and passage, stored once, by hash.';

CREATE VIEW "order".stg_slides AS
 SELECT slide.revision_id,
    (slide.slide)::integer AS slide,
    slide.title,
    slide.text_id,
    slide_text.wording,
    slide_text.text
   FROM ("order".slide slide
     JOIN "order".slide_text slide_text ON ((slide.text_id = slide_text.text_id)));

CREATE VIEW "order".int_slides AS
 SELECT sources.source_id,
    sources.source,
    sources.numbering,
    slides.slide,
    slides.title,
    slides.text,
    slides.wording
   FROM ("order".stg_sources sources
     JOIN "order".stg_slides slides ON ((sources.revision_id = slides.revision_id)))
  WHERE sources.is_citable;

CREATE VIEW "order".number_bands AS
 WITH claimed AS (
         SELECT int_slides.numbering,
            int_slides.source,
            int8range((int_slides.slide)::bigint, (int_slides.slide)::bigint, '[]'::text) AS numbers
           FROM "order".int_slides
        UNION ALL
         SELECT int_mappings.numbering,
            int_mappings.source,
            int8range((int_mappings.slide_from)::bigint, (int_mappings.slide_to)::bigint, '[]'::text) AS numbers
           FROM "order".int_mappings
          WHERE (int_mappings.slide_from IS NOT NULL)
        ), bands AS (
         SELECT claimed.numbering,
            claimed.source,
            unnest(range_agg(claimed.numbers)) AS band
           FROM claimed
          WHERE (claimed.numbering IS NOT NULL)
          GROUP BY claimed.numbering, claimed.source
        )
 SELECT bands.numbering,
    bands.source,
    (lower(bands.band))::integer AS slide_from,
    ((upper(bands.band) - 1))::integer AS slide_to
   FROM bands;

COMMENT ON VIEW "order".number_bands IS 'One row an unbroken stretch of numbers that a source claims under a numbering label, by its slides or mapped ranges.';

COMMENT ON COLUMN "order".number_bands.numbering IS 'The label.';

COMMENT ON COLUMN "order".number_bands.source IS 'The source''s present name.';

COMMENT ON COLUMN "order".number_bands.slide_from IS 'First number.';

COMMENT ON COLUMN "order".number_bands.slide_to IS 'Last number.';

CREATE VIEW "order".band_overlaps AS
 WITH bands AS (
         SELECT number_bands.numbering,
            number_bands.source,
            number_bands.slide_from,
            number_bands.slide_to
           FROM "order".number_bands
        ), shared AS (
         SELECT one.numbering,
            one.source AS source_a,
            other.source AS source_b,
            GREATEST(one.slide_from, other.slide_from) AS slide_from,
            LEAST(one.slide_to, other.slide_to) AS slide_to
           FROM (bands one
             JOIN bands other ON (((one.numbering = other.numbering) AND (one.source < other.source))))
        )
 SELECT shared.source_a,
    shared.source_b,
    shared.slide_from,
    shared.slide_to,
    (((shared.slide_to)::bigint - shared.slide_from) + 1) AS slides,
    shared.numbering
   FROM shared
  WHERE (shared.slide_from <= shared.slide_to);

COMMENT ON VIEW "order".band_overlaps IS 'One row a stretch of numbers that two sources claim under one numbering label. None is good.';

COMMENT ON COLUMN "order".band_overlaps.source_a IS 'The source whose name sorts first.';

COMMENT ON COLUMN "order".band_overlaps.source_b IS 'The other.';

COMMENT ON COLUMN "order".band_overlaps.slide_from IS 'First shared number.';

COMMENT ON COLUMN "order".band_overlaps.slide_to IS 'Last shared number.';

COMMENT ON COLUMN "order".band_overlaps.slides IS 'slide_to - slide_from + 1.';

COMMENT ON COLUMN "order".band_overlaps.numbering IS 'The label.';

CREATE TABLE "order".calibration_log (
    calibration_id bigint NOT NULL,
    blind_spot "order".prose NOT NULL,
    decision text NOT NULL,
    reason "order".prose NOT NULL,
    lens_id "order".label,
    decided_on date DEFAULT CURRENT_DATE NOT NULL,
    by "order".human NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT calibration_is_known CHECK ((decision = ANY (ARRAY['adopted'::text, 'rejected'::text, 'deferred'::text]))),
    CONSTRAINT time_is_finite CHECK (isfinite(decided_on))
);

COMMENT ON TABLE "order".calibration_log IS 'What a human decided about each blind spot, and about the lens meant to cure it.';

CREATE TABLE "order".cell (
    edition_id integer NOT NULL,
    cell_id "order".label NOT NULL,
    "position" integer NOT NULL,
    run_id "order".label NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT cells_count_from_one CHECK (("position" >= 1))
);

COMMENT ON TABLE "order".cell IS 'The cells of each edition.';

CREATE TABLE "order".cell_review (
    review_id bigint NOT NULL,
    publication_id "order".label NOT NULL,
    cell_id "order".label NOT NULL,
    decision text NOT NULL,
    reason "order".prose NOT NULL,
    by "order".actor NOT NULL,
    edition_id integer NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT review_decision_is_known CHECK ((decision = ANY (ARRAY['keep'::text, 'update'::text, 'replace'::text])))
);

COMMENT ON TABLE "order".cell_review IS 'Decisions to keep a cell, update its answer or replace its question.';

CREATE TABLE "order".evidence_flag (
    flag_id bigint NOT NULL,
    run_id "order".label NOT NULL,
    source "order".label NOT NULL,
    slide "order".slide_number NOT NULL,
    state text NOT NULL,
    reason "order".prose NOT NULL,
    by "order".actor NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT flag_is_lifted_by_a_human CHECK (((state <> 'lifted'::text) OR ((by)::text ~~ 'human:%'::text))),
    CONSTRAINT flag_state_is_known CHECK ((state = ANY (ARRAY['conflicted'::text, 'stale'::text, 'lifted'::text])))
);

COMMENT ON TABLE "order".evidence_flag IS 'Who flagged evidence as conflicted or stale, who lifted a flag, and why.';

CREATE TABLE "order".run (
    run_id "order".label NOT NULL,
    key "order".label,
    kind text DEFAULT 'answer'::text NOT NULL,
    question text,
    answer text,
    agent "order".label,
    cohort "order".label,
    created_at "order".moment DEFAULT now() NOT NULL,
    reads_basis text DEFAULT 'logged'::text NOT NULL,
    content_sha256 text,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT reads_basis_is_known CHECK ((reads_basis = ANY (ARRAY['logged'::text, 'assumed'::text, 'none'::text]))),
    CONSTRAINT run_kind_is_known CHECK ((kind = ANY (ARRAY['answer'::text, 'cell'::text, 'summary'::text])))
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE "order".run IS 'Each text with citations that was recorded.';

COMMENT ON COLUMN "order".run.run_id IS 'The run.';

COMMENT ON COLUMN "order".run.key IS 'What the run is an attempt at. Of the runs under one key, the newest is current.';

COMMENT ON COLUMN "order".run.kind IS 'answer, cell or summary.';

COMMENT ON COLUMN "order".run.question IS 'What was asked.';

COMMENT ON COLUMN "order".run.answer IS 'The whole text, as it was given.';

COMMENT ON COLUMN "order".run.agent IS 'Who wrote it.';

COMMENT ON COLUMN "order".run.cohort IS 'The group that it is counted in.';

COMMENT ON COLUMN "order".run.created_at IS 'When it happened; by default, when it was recorded.';

COMMENT ON COLUMN "order".run.reads_basis IS 'logged (reads are steps), assumed (all candidates count as read) or none.';

COMMENT ON COLUMN "order".run.content_sha256 IS 'The hash of the run as it was given to check; null if written by plain SQL.';

COMMENT ON COLUMN "order".run.seq IS 'The order among all facts of the ledger. Only the database sets it.';

COMMENT ON COLUMN "order".run.recorded_at IS 'When it was stored. Only the database sets it.';

COMMENT ON COLUMN "order".run.recorded_by IS 'The Postgres role that stored it. Only the database sets it.';

CREATE VIEW "order".stg_runs AS
 SELECT (run.run_id)::text AS run_id,
    (run.key)::text AS key,
    run.kind,
    run.question,
    (run.agent)::text AS agent,
    (run.cohort)::text AS cohort,
    (run.created_at)::timestamp with time zone AS created_at,
    run.reads_basis,
    run.seq,
    run.recorded_at,
    LEAST((run.created_at)::timestamp with time zone, run.recorded_at) AS attempted_at
   FROM "order".run;

CREATE VIEW "order".stg_steps AS
 SELECT (evidence_state.run_id)::text AS run_id,
    (evidence_state.claim_id)::text AS claim_id,
    (evidence_state.source)::text AS source,
    (evidence_state.slide)::integer AS slide,
    evidence_state.is_passage,
    evidence_state.version_id,
    evidence_state.text_id,
    evidence_state.state,
    evidence_state.seq,
    evidence_state.recorded_at
   FROM "order".evidence_state;

CREATE VIEW "order".int_flags AS
 WITH flags AS (
         SELECT steps.run_id,
            steps.source,
            steps.slide,
            steps.state,
            COALESCE(steps.claim_id, ''::text) AS claim_id,
            (steps.recorded_at = runs.recorded_at) AS came_with_run,
            min(steps.seq) OVER (PARTITION BY steps.run_id, steps.source, steps.slide, steps.state) AS first_seq
           FROM ("order".stg_steps steps
             JOIN "order".stg_runs runs ON ((steps.run_id = runs.run_id)))
          WHERE (steps.state = ANY (ARRAY['conflicted'::text, 'stale'::text]))
        ), weighed AS (
         SELECT flags.run_id,
            flags.source,
            flags.slide,
            flags.state,
            flags.claim_id,
            flags.came_with_run,
            flags.first_seq,
            COALESCE(( SELECT (word.state <> 'lifted'::text)
                   FROM "order".evidence_flag word
                  WHERE ((((word.run_id)::text = flags.run_id) AND ((word.source)::text = flags.source) AND ((word.slide)::integer = flags.slide)) AND ((word.by)::text ~~ 'human:%'::text) AND (word.state = ANY (ARRAY[flags.state, 'lifted'::text])) AND (word.seq > flags.first_seq))
                  ORDER BY word.seq DESC
                 LIMIT 1), true) AS stands
           FROM flags
        )
 SELECT weighed.run_id,
    weighed.source,
    weighed.slide,
    array_agg(weighed.claim_id) FILTER (WHERE (weighed.stands AND (weighed.state = 'conflicted'::text))) AS conflicted_for,
    array_agg(weighed.claim_id) FILTER (WHERE (weighed.stands AND (weighed.state = 'stale'::text))) AS stale_for,
    array_agg(weighed.claim_id) FILTER (WHERE weighed.came_with_run) AS flagged_at_check_for
   FROM weighed
  GROUP BY weighed.run_id, weighed.source, weighed.slide;

CREATE TABLE "order".loose_marker (
    run_id "order".label NOT NULL,
    claim_id "order".label NOT NULL,
    source "order".label,
    slide "order".slide_number NOT NULL,
    version_id integer,
    text_id bigint,
    is_passage boolean DEFAULT false NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".loose_marker IS 'Markers that are no evidence: they lead nowhere, or to a slide that was not read.';

CREATE VIEW "order".int_markers AS
 SELECT markers.run_id,
    markers.claim_id,
    markers.source,
    markers.slide,
    markers.is_passage,
    markers.version_id,
    markers.text_id,
    markers.state,
    markers.fault
   FROM ( SELECT stg_steps.run_id,
            stg_steps.claim_id,
            stg_steps.source,
            stg_steps.slide,
            stg_steps.is_passage,
            stg_steps.version_id,
            stg_steps.text_id,
            stg_steps.state,
            NULL::integer AS fault
           FROM "order".stg_steps
        UNION ALL
         SELECT (loose_marker.run_id)::text AS run_id,
            (loose_marker.claim_id)::text AS claim_id,
            (loose_marker.source)::text AS source,
            (loose_marker.slide)::integer AS slide,
            loose_marker.is_passage,
            loose_marker.version_id,
            loose_marker.text_id,
            'claim_supported'::text AS state,
                CASE
                    WHEN (loose_marker.is_passage OR (loose_marker.text_id IS NOT NULL)) THEN 32
                    WHEN (loose_marker.version_id IS NOT NULL) THEN 16
                    ELSE 8
                END AS fault
           FROM "order".loose_marker) markers
  WHERE ((markers.state = 'claim_supported'::text) AND "order".planned_without_jit());

CREATE VIEW "order".int_source_versions AS
 SELECT met.version_id,
    met.source_id,
    met.revision_id,
    (latest.name)::text AS current_name,
    (latest.lineage)::text AS lineage,
    (met.lineage)::text AS lineage_at_check,
    (latest.superseded_by IS NOT NULL) AS is_superseded
   FROM ("order".source_version met
     JOIN "order".current_source latest ON ((met.source_id = latest.source_id)));

CREATE TABLE "order".standing_text (
    source_id integer NOT NULL,
    text_id bigint NOT NULL,
    slides integer[] NOT NULL
);

CREATE VIEW "order".int_standing_pins AS
 SELECT versions.version_id,
    standing.text_id,
    standing.slides
   FROM ("order".int_source_versions versions
     JOIN "order".standing_text standing ON ((versions.source_id = standing.source_id)))
  WHERE (NOT versions.is_superseded);

CREATE TABLE "order".support (
    support_id bigint NOT NULL,
    run_id "order".label NOT NULL,
    claim_id "order".label NOT NULL,
    judge "order".actor NOT NULL,
    supported boolean,
    needs_citation boolean,
    reason "order".prose NOT NULL,
    vote integer DEFAULT 1 NOT NULL,
    judged_at "order".moment DEFAULT now() NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT support_answers_a_question CHECK ((num_nonnulls(supported, needs_citation) >= 1)),
    CONSTRAINT votes_count_from_one CHECK ((vote >= 1))
);

COMMENT ON TABLE "order".support IS 'Each judge''s word on whether a sentence is supported, and on whether it needs a citation.';

CREATE VIEW "order".int_support_votes AS
 WITH ballots AS (
         SELECT (support.run_id)::text AS run_id,
            (support.claim_id)::text AS claim_id,
            asked.question,
            (support.judge)::text AS judge,
            support.vote,
                CASE
                    WHEN asked.is_yes THEN 'yes'::text
                    ELSE 'no'::text
                END AS answer,
            (support.reason)::text AS reason,
            support.judged_at,
            support.recorded_at,
            support.seq
           FROM ("order".support support
             CROSS JOIN LATERAL ( VALUES ('supported'::text,support.supported), ('needs_citation'::text,support.needs_citation)) asked(question, is_yes))
          WHERE (asked.is_yes IS NOT NULL)
        )
 SELECT DISTINCT ON (ballots.run_id, ballots.claim_id, ballots.question, ballots.judge,
        CASE
            WHEN (ballots.judge !~~ 'human:%'::text) THEN ballots.vote
            ELSE NULL::integer
        END) ballots.run_id,
    ballots.claim_id,
    ballots.question,
    ballots.judge,
    ballots.vote,
    ballots.answer,
    ballots.reason,
    ballots.judged_at,
    ballots.recorded_at,
    ballots.seq,
        CASE split_part(ballots.judge, ':'::text, 1)
            WHEN 'human'::text THEN 'human'::text
            WHEN 'rule'::text THEN 'rule'::text
            ELSE 'agent'::text
        END AS judge_kind
   FROM ballots
  ORDER BY ballots.run_id, ballots.claim_id, ballots.question, ballots.judge,
        CASE
            WHEN (ballots.judge !~~ 'human:%'::text) THEN ballots.vote
            ELSE NULL::integer
        END, LEAST((ballots.judged_at)::timestamp with time zone, ballots.recorded_at) DESC, ballots.seq DESC;

CREATE VIEW "order".int_support_finals AS
 SELECT DISTINCT ON (sides.run_id, sides.claim_id, sides.question) sides.run_id,
    sides.claim_id,
    sides.question,
    sides.judge_kind,
    sides.yes_votes,
    sides.no_votes,
        CASE
            WHEN (sides.yes_votes > sides.no_votes) THEN 'yes'::text
            WHEN (sides.no_votes > sides.yes_votes) THEN 'no'::text
            ELSE NULL::text
        END AS answer,
    ((sides.yes_votes > 0) AND (sides.no_votes > 0)) AS is_split,
    ((sides.yes_votes <> sides.no_votes) AND ((sides.judge_kind <> 'agent'::text) OR (((sides.yes_votes + sides.no_votes))::numeric >= ( SELECT thresholds.value
           FROM "order".thresholds
          WHERE (thresholds.name = 'settling_votes'::text))))) AS is_settled
   FROM ( SELECT int_support_votes.run_id,
            int_support_votes.claim_id,
            int_support_votes.question,
            int_support_votes.judge_kind,
            count(*) FILTER (WHERE (int_support_votes.answer = 'yes'::text)) AS yes_votes,
            count(*) FILTER (WHERE (int_support_votes.answer = 'no'::text)) AS no_votes
           FROM "order".int_support_votes
          GROUP BY int_support_votes.run_id, int_support_votes.claim_id, int_support_votes.question, int_support_votes.judge_kind) sides
  ORDER BY sides.run_id, sides.claim_id, sides.question, ((sides.yes_votes + sides.no_votes) = 0), (array_position(ARRAY['human'::text, 'rule'::text, 'agent'::text], sides.judge_kind));

CREATE VIEW "order".int_citations AS
 SELECT markers.run_id,
    markers.claim_id,
    markers.source,
    markers.slide,
    markers.is_passage,
    markers.version_id,
    markers.text_id,
    COALESCE(markers.fault,
        CASE
            WHEN (( SELECT (min(flag.run_id) IS NOT NULL)
               FROM "order".stg_steps flag
              WHERE (flag.state = ANY (ARRAY['conflicted'::text, 'stale'::text]))) AND (EXISTS ( SELECT 1
               FROM "order".stg_steps flag
              WHERE ((flag.run_id = markers.run_id) AND (flag.state = ANY (ARRAY['conflicted'::text, 'stale'::text])))))) THEN ( SELECT
                    CASE
                        WHEN (flags.conflicted_for && ARRAY[''::text, markers.claim_id]) THEN 64
                        WHEN (flags.stale_for && ARRAY[''::text, markers.claim_id]) THEN 128
                        ELSE NULL::integer
                    END AS "case"
               FROM "order".int_flags flags
              WHERE ((flags.run_id = markers.run_id) AND (flags.source = markers.source) AND (flags.slide = markers.slide)))
            ELSE NULL::integer
        END,
        CASE
            WHEN ((NOT markers.is_passage) AND (NOT (EXISTS ( SELECT 1
               FROM "order".current_source latest
              WHERE ((latest.version_id = markers.version_id) AND (latest.superseded_by IS NULL))))) AND (NOT (EXISTS ( SELECT 1
               FROM "order".int_standing_pins pins
              WHERE ((pins.version_id = markers.version_id) AND (pins.text_id = markers.text_id)))))) THEN 128
            WHEN ((EXISTS ( SELECT 1
               FROM "order".support)) AND (EXISTS ( SELECT 1
               FROM "order".support word
              WHERE (((word.run_id)::text = markers.run_id) AND ((word.claim_id)::text = markers.claim_id) AND (NOT word.supported)))) AND ( SELECT (finals.answer = 'no'::text)
               FROM "order".int_support_finals finals
              WHERE (((finals.run_id = markers.run_id) AND (finals.claim_id = markers.claim_id)) AND (finals.question = 'supported'::text)))) THEN 1024
            ELSE 1
        END) AS mark,
        CASE
            WHEN (markers.fault IS NOT NULL) THEN markers.fault
            WHEN (( SELECT (min(flag.run_id) IS NOT NULL)
               FROM "order".stg_steps flag
              WHERE (flag.state = ANY (ARRAY['conflicted'::text, 'stale'::text]))) AND (EXISTS ( SELECT 1
               FROM "order".stg_steps flag
              WHERE ((flag.run_id = markers.run_id) AND (flag.state = ANY (ARRAY['conflicted'::text, 'stale'::text]))))) AND ( SELECT (flags.flagged_at_check_for && ARRAY[''::text, markers.claim_id])
               FROM "order".int_flags flags
              WHERE ((flags.run_id = markers.run_id) AND (flags.source = markers.source) AND (flags.slide = markers.slide)))) THEN 64
            WHEN (( SELECT (count(met.superseded_by) > 0)
               FROM "order".source_version met) AND (EXISTS ( SELECT 1
               FROM "order".source_version met
              WHERE ((met.version_id = markers.version_id) AND (met.superseded_by IS NOT NULL))))) THEN 128
            ELSE 1
        END AS mark_at_check
   FROM "order".int_markers markers;

CREATE VIEW "order".citations AS
 SELECT cited.run_id,
    cited.claim_id,
    COALESCE(versions.current_name, cited.source) AS source,
    cited.slide,
        CASE
            WHEN cited.is_passage THEN cited.slide
            ELSE
            CASE
                WHEN (cardinality(pins.slides) = 1) THEN pins.slides[1]
                ELSE ( SELECT place.place
                   FROM unnest(pins.slides) place(place)
                  ORDER BY (abs((place.place - cited.slide))), place.place
                 LIMIT 1)
            END
        END AS current_slide,
        CASE cited.mark
            WHEN 1 THEN 'supported'::text
            WHEN 8 THEN 'unknown_source'::text
            WHEN 16 THEN 'unknown_slide'::text
            WHEN 32 THEN 'not_read'::text
            WHEN 64 THEN 'conflicted'::text
            WHEN 128 THEN 'stale'::text
            WHEN 1024 THEN 'unsupported'::text
            ELSE NULL::text
        END AS status,
    cited.is_passage,
    versions.lineage,
    ( SELECT pinned.text
           FROM "order".slide_text pinned
          WHERE (pinned.text_id = cited.text_id)) AS cited_text
   FROM (("order".int_citations cited
     LEFT JOIN "order".int_source_versions versions ON ((cited.version_id = versions.version_id)))
     LEFT JOIN "order".int_standing_pins pins ON (((cited.version_id = pins.version_id) AND (cited.text_id = pins.text_id))));

COMMENT ON VIEW "order".citations IS 'One row a sentence and a slide that it cites, markers that are no evidence included.';

COMMENT ON COLUMN "order".citations.run_id IS 'The run.';

COMMENT ON COLUMN "order".citations.claim_id IS 'The sentence.';

COMMENT ON COLUMN "order".citations.source IS 'The source''s present name; null for a number that is no ref of the run.';

COMMENT ON COLUMN "order".citations.slide IS 'The number as cited; of a passage, its ref.';

COMMENT ON COLUMN "order".citations.current_slide IS 'Where the cited text stands now, the nearest place if it stands twice; null if nowhere.';

COMMENT ON COLUMN "order".citations.status IS 'The first that applies of unknown_source, unknown_slide, not_read, conflicted, stale, unsupported (by the sentence''s judges), supported.';

COMMENT ON COLUMN "order".citations.is_passage IS 'Whether it is a passage from outside the catalogue.';

COMMENT ON COLUMN "order".citations.lineage IS 'The source''s lineage.';

COMMENT ON COLUMN "order".citations.cited_text IS 'The text that the slide had when the citation was recorded.';

CREATE TABLE "order".claim (
    run_id "order".label NOT NULL,
    claim_id "order".label NOT NULL,
    "position" integer NOT NULL,
    text "order".prose NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT positions_count_from_one CHECK (("position" >= 1))
);

COMMENT ON TABLE "order".claim IS 'The sentences of each run.';

COMMENT ON COLUMN "order".claim.run_id IS 'The run.';

COMMENT ON COLUMN "order".claim.claim_id IS 'The sentence; by default its position. Null for a step that belongs to none.';

COMMENT ON COLUMN "order".claim."position" IS 'The sentence''s place in the run, from 1.';

COMMENT ON COLUMN "order".claim.text IS 'The sentence.';

COMMENT ON COLUMN "order".claim.seq IS 'The order among all facts of the ledger. Only the database sets it.';

COMMENT ON COLUMN "order".claim.recorded_at IS 'When it was stored. Only the database sets it.';

COMMENT ON COLUMN "order".claim.recorded_by IS 'The Postgres role that stored it. Only the database sets it.';

CREATE TABLE "order".codes (
    code text,
    meaning text,
    cure text
);

COMMENT ON TABLE "order".codes IS 'The meaning and cure of each problem and warning.';

CREATE TABLE "order".edition (
    edition_id integer NOT NULL,
    publication_id "order".label NOT NULL,
    title "order".prose NOT NULL,
    as_of "order".day NOT NULL,
    review_by "order".day NOT NULL,
    by "order".actor,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".edition IS 'Each draft of a publication. A newer one replaces it until it is published.';

CREATE TABLE "order".figure_hold (
    run_id "order".label NOT NULL,
    claim_id "order".label NOT NULL,
    problem text NOT NULL,
    by "order".actor,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT held_problem_is_known CHECK ((problem = ANY (ARRAY['unmatched_number'::text, 'unmatched_quotation'::text])))
);

COMMENT ON TABLE "order".figure_hold IS 'Sentences that a check with strict figures held, with the warning that it held them for.';

CREATE TABLE "order".forgetting (
    receipt_id bigint NOT NULL,
    run_id "order".label,
    content_sha256 text,
    source_id integer,
    by "order".human,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT forgetting_has_one_subject CHECK ((num_nonnulls(run_id, source_id) = 1))
);

COMMENT ON TABLE "order".forgetting IS 'The runs and sources whose text the owner erased.';

CREATE TABLE "order".further_source (
    edition_id integer NOT NULL,
    cell_id "order".label,
    source_id integer NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".further_source IS 'Sources that an edition or a cell rests on without citing them.';

CREATE TABLE "order".inbox_file (
    file_id bigint NOT NULL,
    action_id bigint NOT NULL,
    file "order".vault_path NOT NULL,
    outcome text NOT NULL,
    reason "order".label,
    detail text,
    sha256 "order".hex_sha256,
    kind "order".label,
    language "order".label,
    kept_as "order".vault_path,
    note "order".vault_path,
    pages integer,
    pages_read integer[],
    summary text,
    summary_by "order".label,
    run_id "order".label,
    repairs jsonb DEFAULT '[]'::jsonb NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT filed_has_its_proof CHECK (((outcome <> 'filed'::text) OR ((num_nulls(sha256, kept_as, note, summary_by, run_id, pages_read) = 0) AND (cardinality(pages_read) >= 1)))),
    CONSTRAINT intake_is_known CHECK ((outcome = ANY (ARRAY['filed'::text, 'set_aside'::text, 'left'::text]))),
    CONSTRAINT unfiled_has_a_reason CHECK (((outcome = 'filed'::text) = (reason IS NULL)))
);

COMMENT ON TABLE "order".inbox_file IS 'What each inbox run did with each file.';

CREATE TABLE "order".publishing (
    edition_id integer NOT NULL,
    by "order".actor,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".publishing IS 'Which editions were published, when and by whom.';

CREATE TABLE "order".retirement (
    publication_id "order".label NOT NULL,
    reason "order".prose NOT NULL,
    by "order".human NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".retirement IS 'Publications that a human took out of use. A later edition brings one back.';

CREATE VIEW "order".int_editions AS
 WITH editions AS (
         SELECT edition.edition_id,
            (edition.publication_id)::text AS publication_id,
            (edition.title)::text AS title,
            (edition.as_of)::date AS as_of,
            (edition.review_by)::date AS review_by,
            edition.seq,
            publishing.seq AS published_seq,
            publishing.recorded_at AS published_at,
            (edition.edition_id = max(edition.edition_id) OVER publication) AS is_latest,
            max(edition.seq) OVER publication AS latest_seq,
            max(publishing.edition_id) OVER publication AS standing_id
           FROM ("order".edition edition
             LEFT JOIN "order".publishing publishing ON ((edition.edition_id = publishing.edition_id)))
          WINDOW publication AS (PARTITION BY edition.publication_id)
        )
 SELECT editions.edition_id,
    editions.publication_id,
    editions.title,
    editions.as_of,
    editions.review_by,
    editions.seq,
    editions.published_seq,
    editions.published_at,
    editions.is_latest,
    (editions.published_seq IS NOT NULL) AS is_published,
    ((editions.is_latest OR (editions.edition_id = editions.standing_id)) AND (NOT (EXISTS ( SELECT 1
           FROM "order".retirement retirement
          WHERE (((retirement.publication_id)::text = editions.publication_id) AND (retirement.seq > editions.latest_seq)))))) AS is_live,
    row_number() OVER succession AS edition,
    lag(editions.edition_id) OVER succession AS previous_id
   FROM editions
  WHERE (editions.is_latest OR (editions.published_seq IS NOT NULL))
  WINDOW succession AS (PARTITION BY editions.publication_id ORDER BY editions.edition_id);

CREATE VIEW "order".int_cells AS
 WITH words AS (
         SELECT DISTINCT ON (review.edition_id, review.cell_id, (review.seq < publishing.seq)) review.edition_id,
            review.cell_id,
            review.decision,
            (review.by)::text AS decided_by,
            review.seq,
            review.recorded_at,
            ((review.decision = 'keep'::text) AND ((review.by)::text ~~ 'human:%'::text)) AS confirms,
            COALESCE((review.seq > publishing.seq), true) AS is_present
           FROM ("order".cell_review review
             LEFT JOIN "order".publishing publishing ON ((review.edition_id = publishing.edition_id)))
          ORDER BY review.edition_id, review.cell_id, (review.seq < publishing.seq), ((review.by)::text ~~ 'human:%'::text) DESC, review.seq DESC
        ), decisions AS (
         SELECT words.edition_id,
            words.cell_id,
            min(words.decision) FILTER (WHERE words.is_present) AS decision,
            min(words.decided_by) FILTER (WHERE words.is_present) AS decided_by,
            max(words.seq) FILTER (WHERE words.confirms) AS confirmed_seq,
            max((words.recorded_at)::date) FILTER (WHERE words.confirms) AS confirmed_on
           FROM words
          GROUP BY words.edition_id, words.cell_id
        ), cells AS (
         SELECT editions.edition_id,
            editions.publication_id,
            editions.title,
            editions.as_of,
            editions.review_by,
            editions.seq,
            editions.published_seq,
            editions.published_at,
            editions.is_latest,
            editions.is_published,
            editions.is_live,
            editions.edition,
            editions.previous_id,
            (cell.cell_id)::text AS cell_id,
            cell."position",
            (cell.run_id)::text AS run_id,
            decisions.decision,
            decisions.decided_by,
            min(editions.seq) OVER lifetime AS written_seq,
            max(decisions.confirmed_seq) OVER lifetime AS confirmed_seq,
            ((editions.review_by < CURRENT_DATE) AND ((decisions.confirmed_on > editions.review_by) IS NOT TRUE)) AS is_past_review
           FROM (("order".cell cell
             JOIN "order".int_editions editions ON ((cell.edition_id = editions.edition_id)))
             LEFT JOIN decisions ON (((cell.edition_id = decisions.edition_id) AND ((cell.cell_id)::text = (decisions.cell_id)::text))))
          WINDOW lifetime AS (PARTITION BY editions.publication_id, cell.run_id)
        )
 SELECT cells.edition_id,
    cells.publication_id,
    cells.title,
    cells.as_of,
    cells.review_by,
    cells.seq,
    cells.published_seq,
    cells.published_at,
    cells.is_latest,
    cells.is_published,
    cells.is_live,
    cells.edition,
    cells.previous_id,
    cells.cell_id,
    cells."position",
    cells.run_id,
    cells.decision,
    cells.decided_by,
    cells.written_seq,
    cells.confirmed_seq,
    cells.is_past_review,
    run.question,
    run.answer,
    GREATEST(cells.written_seq, cells.confirmed_seq) AS reviewed_seq
   FROM (cells
     JOIN "order".run run ON ((cells.run_id = (run.run_id)::text)));

CREATE VIEW "order".int_cell_edits AS
 WITH cells AS (
         SELECT int_cells.edition_id,
            int_cells.cell_id,
            "order".wording_of(int_cells.question) AS question,
            "order".wording_of(int_cells.answer) AS answer,
            "order".wording_of(regexp_replace(int_cells.answer, '\[[^][]*[:：][0-9 ,~–-]+\]'::text, ''::text, 'g'::text)) AS prose
           FROM "order".int_cells
        ), editions AS (
         SELECT int_editions.edition_id,
            int_editions.publication_id,
            int_editions.title,
            int_editions.as_of,
            int_editions.review_by,
            int_editions.seq,
            int_editions.published_seq,
            int_editions.published_at,
            int_editions.is_latest,
            int_editions.is_published,
            int_editions.is_live,
            int_editions.edition,
            int_editions.previous_id
           FROM "order".int_editions
          WHERE (int_editions.is_live AND (int_editions.previous_id IS NOT NULL))
        )
 SELECT editions.edition_id,
    editions.previous_id,
    edits.cell_id,
    edits.edit
   FROM (editions
     CROSS JOIN LATERAL ( SELECT COALESCE(later.cell_id, earlier.cell_id) AS cell_id,
                CASE
                    WHEN (earlier.cell_id IS NULL) THEN 'new'::text
                    WHEN (later.cell_id IS NULL) THEN 'dropped'::text
                    WHEN (later.question <> earlier.question) THEN 'replaced'::text
                    WHEN (later.prose <> earlier.prose) THEN 'updated'::text
                    WHEN (later.answer <> earlier.answer) THEN 'recited'::text
                    ELSE 'unchanged'::text
                END AS edit
           FROM (( SELECT cells.edition_id,
                    cells.cell_id,
                    cells.question,
                    cells.answer,
                    cells.prose
                   FROM cells
                  WHERE (cells.edition_id = editions.edition_id)) later
             FULL JOIN ( SELECT cells.edition_id,
                    cells.cell_id,
                    cells.question,
                    cells.answer,
                    cells.prose
                   FROM cells
                  WHERE (cells.edition_id = editions.previous_id)) earlier ON ((later.cell_id = earlier.cell_id)))) edits);

CREATE VIEW "order".int_cell_pins AS
 SELECT DISTINCT cells.edition_id,
    cells.cell_id,
    cells.run_id,
    versions.source_id,
    steps.slide,
    steps.text_id,
    versions.revision_id AS cited_revision_id,
    COALESCE(( SELECT met.revision_id
           FROM "order".source_version met
          WHERE ((met.source_id = versions.source_id) AND (met.seq <= cells.confirmed_seq) AND (met.revision_id IS NOT NULL))
          ORDER BY met.seq DESC
         LIMIT 1), versions.revision_id) AS confirmed_revision_id,
    cells.confirmed_seq
   FROM (("order".int_cells cells
     CROSS JOIN LATERAL ( SELECT step.run_id,
            step.claim_id,
            step.source,
            step.slide,
            step.is_passage,
            step.version_id,
            step.text_id,
            step.state,
            step.seq,
            step.recorded_at
           FROM "order".stg_steps step
          WHERE ((step.run_id = cells.run_id) AND (step.state = 'claim_supported'::text))
         OFFSET 0) steps)
     JOIN "order".int_source_versions versions ON ((steps.version_id = versions.version_id)))
  WHERE cells.is_live;

CREATE VIEW "order".int_cell_sources AS
 WITH cells AS (
         SELECT int_cells.edition_id,
            int_cells.publication_id,
            int_cells.title,
            int_cells.as_of,
            int_cells.review_by,
            int_cells.seq,
            int_cells.published_seq,
            int_cells.published_at,
            int_cells.is_latest,
            int_cells.is_published,
            int_cells.is_live,
            int_cells.edition,
            int_cells.previous_id,
            int_cells.cell_id,
            int_cells."position",
            int_cells.run_id,
            int_cells.decision,
            int_cells.decided_by,
            int_cells.written_seq,
            int_cells.confirmed_seq,
            int_cells.is_past_review,
            int_cells.question,
            int_cells.answer,
            int_cells.reviewed_seq
           FROM "order".int_cells
          WHERE int_cells.is_live
        ), named AS (
         SELECT int_cell_pins.edition_id,
            int_cell_pins.cell_id,
            int_cell_pins.source_id
           FROM "order".int_cell_pins
        UNION
         SELECT cells_1.edition_id,
            cells_1.cell_id,
            further.source_id
           FROM (cells cells_1
             JOIN "order".further_source further ON (((cells_1.edition_id = further.edition_id) AND (cells_1.cell_id = COALESCE((further.cell_id)::text, cells_1.cell_id)))))
        ), watched AS (
         SELECT DISTINCT named.edition_id,
            named.cell_id,
            each_one.source_id
           FROM ((named
             JOIN "order".stg_sources sources_1 ON ((named.source_id = sources_1.source_id)))
             CROSS JOIN LATERAL unnest(ARRAY[sources_1.source_id, sources_1.superseded_by]) each_one(source_id))
        )
 SELECT cells.edition_id,
    cells.cell_id,
    sources.source_id,
    sources.source,
    sources.is_citable,
    sources.revision_id,
    ( SELECT met.revision_id
           FROM "order".source_version met
          WHERE ((met.source_id = sources.source_id) AND (met.seq <= cells.reviewed_seq) AND (met.revision_id IS NOT NULL))
          ORDER BY met.seq DESC
         LIMIT 1) AS reviewed_revision_id,
    ( SELECT met.revision_id
           FROM "order".source_version met
          WHERE ((met.source_id = sources.source_id) AND (met.seq <= GREATEST(cells.seq, cells.confirmed_seq)) AND (met.revision_id IS NOT NULL))
          ORDER BY met.seq DESC
         LIMIT 1) AS basis_revision_id
   FROM ((cells
     JOIN watched ON (((cells.edition_id = watched.edition_id) AND (cells.cell_id = watched.cell_id))))
     JOIN "order".stg_sources sources ON ((watched.source_id = sources.source_id)));

CREATE VIEW "order".int_revision_pairs AS
 SELECT DISTINCT pairs.old_id,
    pairs.new_id
   FROM (("order".int_cell_pins pins
     JOIN "order".stg_sources sources ON ((pins.source_id = sources.source_id)))
     CROSS JOIN LATERAL ( VALUES (pins.cited_revision_id,pins.confirmed_revision_id), (pins.confirmed_revision_id,sources.revision_id)) pairs(old_id, new_id))
  WHERE (pairs.old_id <> pairs.new_id)
UNION
 SELECT int_cell_sources.reviewed_revision_id AS old_id,
    int_cell_sources.revision_id AS new_id
   FROM "order".int_cell_sources
  WHERE (int_cell_sources.reviewed_revision_id <> int_cell_sources.revision_id);

CREATE VIEW "order".int_slide_changes AS
 WITH placed AS (
         SELECT pairs.old_id,
            pairs.new_id,
            (slides.revision_id = pairs.new_id) AS is_new,
            slides.slide,
            slides.text_id,
            slides.text,
            slides.wording,
            NULLIF(slides.title, btrim(slides.text)) AS heading,
            (min(slides.revision_id) OVER same_wording <> max(slides.revision_id) OVER same_wording) AS stands
           FROM ("order".int_revision_pairs pairs
             JOIN "order".stg_slides slides ON (((slides.revision_id = pairs.old_id) OR (slides.revision_id = pairs.new_id))))
          WHERE (slides.text ~ '\S'::text)
          WINDOW same_wording AS (PARTITION BY pairs.old_id, pairs.new_id, slides.wording)
        ), stretches AS (
         SELECT placed.old_id,
            placed.new_id,
            placed.is_new,
            placed.slide,
            placed.text_id,
            placed.text,
            placed.wording,
            placed.heading,
            placed.stands,
            count(*) FILTER (WHERE placed.stands) OVER (PARTITION BY placed.old_id, placed.new_id, placed.is_new ORDER BY placed.slide) AS stretch
           FROM placed
        ), gaps AS (
         SELECT stretches.old_id,
            stretches.new_id,
            stretches.is_new,
            stretches.slide,
            stretches.text_id,
            stretches.text,
            stretches.wording,
            stretches.heading,
            stretches.stands,
            stretches.stretch,
            first_value(
                CASE
                    WHEN stretches.stands THEN stretches.wording
                    ELSE '\x'::bytea
                END) OVER (PARTITION BY stretches.old_id, stretches.new_id, stretches.is_new, stretches.stretch ORDER BY stretches.slide) AS gap
           FROM stretches
        ), changed AS MATERIALIZED (
         SELECT gaps.old_id,
            gaps.new_id,
            gaps.is_new,
            gaps.slide,
            gaps.text_id,
            gaps.text,
            gaps.wording,
            gaps.heading,
            gaps.stands,
            gaps.stretch,
            gaps.gap,
            ARRAY( SELECT words.pair
                   FROM ( SELECT DISTINCT ((stems.stem || ' '::text) || stems.next_stem) AS pair
                           FROM ( SELECT words_1.stem,
                                    lead(words_1.stem) OVER (ORDER BY words_1.place) AS next_stem
                                   FROM ( SELECT words_2.word[1] AS word,
    "left"(words_2.word[1],
  CASE
   WHEN ((ascii(words_2.word[1]) >= ascii('가'::text)) AND (ascii(words_2.word[1]) <= ascii('힣'::text))) THEN 2
   ELSE 5
  END) AS stem,
    words_2.place
   FROM regexp_matches(lower(gaps.text), '[0-9a-z\u00c0-\u1fff\u3040-\ud7a3]+'::text, 'g'::text) WITH ORDINALITY words_2(word, place)) words_1) stems
                          WHERE (stems.next_stem IS NOT NULL)) words) AS pairs,
            row_number() OVER (PARTITION BY gaps.old_id, gaps.new_id, gaps.is_new, gaps.gap ORDER BY gaps.slide) AS place
           FROM gaps
          WHERE (NOT gaps.stands)
        ), holders AS (
         SELECT changed.old_id,
            changed.new_id,
            signs.is_heading,
            array_agg(changed.slide) FILTER (WHERE (NOT changed.is_new)) AS old_slides,
            array_agg(changed.slide) FILTER (WHERE changed.is_new) AS new_slides,
            array_agg(cardinality(changed.pairs)) FILTER (WHERE (NOT changed.is_new)) AS old_sizes,
            array_agg(cardinality(changed.pairs)) FILTER (WHERE changed.is_new) AS new_sizes,
            array_agg(changed.gap) FILTER (WHERE (NOT changed.is_new)) AS old_gaps,
            array_agg(changed.gap) FILTER (WHERE changed.is_new) AS new_gaps,
            array_agg(changed.place) FILTER (WHERE (NOT changed.is_new)) AS old_places,
            array_agg(changed.place) FILTER (WHERE changed.is_new) AS new_places
           FROM (changed
             CROSS JOIN LATERAL ( SELECT unnest(changed.pairs) AS sign,
                    false AS is_heading
                UNION ALL
                 SELECT changed.heading AS sign,
                    true AS is_heading) signs)
          WHERE (signs.sign IS NOT NULL)
          GROUP BY changed.old_id, changed.new_id, signs.is_heading, signs.sign
        ), compared AS (
         SELECT holders.old_id,
            holders.new_id,
            gone.slide AS old_slide,
            fresh.slide AS new_slide,
            ((2.0 * (count(*) FILTER (WHERE (NOT holders.is_heading)))::numeric) / (GREATEST(min((gone.size + fresh.size)), 1))::numeric) AS share,
            bool_or(holders.is_heading) AS same_heading,
            bool_or((gone.gap = fresh.gap)) AS same_gap,
            min(abs((gone.place - fresh.place))) AS distance
           FROM ((holders
             CROSS JOIN LATERAL UNNEST(holders.old_slides, holders.old_sizes, holders.old_gaps, holders.old_places) gone(slide, size, gap, place))
             CROSS JOIN LATERAL UNNEST(holders.new_slides, holders.new_sizes, holders.new_gaps, holders.new_places) fresh(slide, size, gap, place))
          WHERE ((LEAST(cardinality(holders.old_slides), cardinality(holders.new_slides)))::numeric <= ( SELECT thresholds.value
                   FROM "order".thresholds
                  WHERE (thresholds.name = 'common_pair_slides'::text)))
          GROUP BY holders.old_id, holders.new_id, gone.slide, fresh.slide
        ), round_0 AS (
         SELECT compared.old_id,
            compared.new_id,
            compared.old_slide,
            compared.new_slide,
            compared.distance,
            ((compared.share + (((compared.same_heading)::integer)::numeric / 2.0)) + (((compared.same_gap)::integer)::numeric / 4.0)) AS score,
            false AS is_match
           FROM compared
          WHERE ((compared.share >= ( SELECT thresholds.value
                   FROM "order".thresholds
                  WHERE (thresholds.name = 'reworded_pair_share'::text))) OR compared.same_heading OR compared.same_gap)
        ), open_1 AS (
         SELECT round_0.old_id,
            round_0.new_id,
            round_0.old_slide,
            round_0.new_slide,
            round_0.distance,
            round_0.score,
            round_0.is_match,
            (bool_or(round_0.is_match) OVER (PARTITION BY round_0.old_id, round_0.new_id, round_0.old_slide) OR bool_or(round_0.is_match) OVER (PARTITION BY round_0.old_id, round_0.new_id, round_0.new_slide)) AS is_taken
           FROM round_0
        ), round_1 AS (
         SELECT open_1.old_id,
            open_1.new_id,
            open_1.old_slide,
            open_1.new_slide,
            open_1.distance,
            open_1.score,
            ((row_number() OVER of_old = 1) AND (row_number() OVER of_new = 1)) AS is_match
           FROM open_1
          WHERE (open_1.is_match OR (NOT open_1.is_taken))
          WINDOW of_old AS (PARTITION BY open_1.old_id, open_1.new_id, open_1.old_slide ORDER BY open_1.score DESC, open_1.distance, open_1.new_slide), of_new AS (PARTITION BY open_1.old_id, open_1.new_id, open_1.new_slide ORDER BY open_1.score DESC, open_1.distance, open_1.old_slide)
        ), open_2 AS (
         SELECT round_1.old_id,
            round_1.new_id,
            round_1.old_slide,
            round_1.new_slide,
            round_1.distance,
            round_1.score,
            round_1.is_match,
            (bool_or(round_1.is_match) OVER (PARTITION BY round_1.old_id, round_1.new_id, round_1.old_slide) OR bool_or(round_1.is_match) OVER (PARTITION BY round_1.old_id, round_1.new_id, round_1.new_slide)) AS is_taken
           FROM round_1
        ), round_2 AS (
         SELECT open_2.old_id,
            open_2.new_id,
            open_2.old_slide,
            open_2.new_slide,
            open_2.distance,
            open_2.score,
            ((row_number() OVER of_old = 1) AND (row_number() OVER of_new = 1)) AS is_match
           FROM open_2
          WHERE (open_2.is_match OR (NOT open_2.is_taken))
          WINDOW of_old AS (PARTITION BY open_2.old_id, open_2.new_id, open_2.old_slide ORDER BY open_2.score DESC, open_2.distance, open_2.new_slide), of_new AS (PARTITION BY open_2.old_id, open_2.new_id, open_2.new_slide ORDER BY open_2.score DESC, open_2.distance, open_2.old_slide)
        ), open_3 AS (
         SELECT round_2.old_id,
            round_2.new_id,
            round_2.old_slide,
            round_2.new_slide,
            round_2.distance,
            round_2.score,
            round_2.is_match,
            (bool_or(round_2.is_match) OVER (PARTITION BY round_2.old_id, round_2.new_id, round_2.old_slide) OR bool_or(round_2.is_match) OVER (PARTITION BY round_2.old_id, round_2.new_id, round_2.new_slide)) AS is_taken
           FROM round_2
        ), round_3 AS (
         SELECT open_3.old_id,
            open_3.new_id,
            open_3.old_slide,
            open_3.new_slide,
            open_3.distance,
            open_3.score,
            ((row_number() OVER of_old = 1) AND (row_number() OVER of_new = 1)) AS is_match
           FROM open_3
          WHERE (open_3.is_match OR (NOT open_3.is_taken))
          WINDOW of_old AS (PARTITION BY open_3.old_id, open_3.new_id, open_3.old_slide ORDER BY open_3.score DESC, open_3.distance, open_3.new_slide), of_new AS (PARTITION BY open_3.old_id, open_3.new_id, open_3.new_slide ORDER BY open_3.score DESC, open_3.distance, open_3.old_slide)
        ), by_words AS MATERIALIZED (
         SELECT round_3.old_id,
            round_3.new_id,
            round_3.old_slide,
            round_3.new_slide,
            round_3.distance,
            round_3.score,
            round_3.is_match
           FROM round_3
          WHERE round_3.is_match
        ), leftovers AS (
         SELECT changed.old_id,
            changed.new_id,
            changed.is_new,
            changed.slide,
            changed.text_id,
            changed.text,
            changed.wording,
            changed.heading,
            changed.stands,
            changed.stretch,
            changed.gap,
            changed.pairs,
            changed.place,
            row_number() OVER (PARTITION BY changed.old_id, changed.new_id, changed.is_new, changed.gap ORDER BY changed.slide) AS turn
           FROM changed
          WHERE (NOT ((changed.old_id, changed.new_id, changed.is_new, changed.slide) IN ( SELECT by_words.old_id,
                    by_words.new_id,
                    sides.is_new,
                    sides.slide
                   FROM (by_words
                     CROSS JOIN LATERAL ( VALUES (false,by_words.old_slide), (true,by_words.new_slide)) sides(is_new, slide)))))
        ), by_place AS (
         SELECT leftovers.old_id,
            leftovers.new_id,
            min(leftovers.slide) FILTER (WHERE (NOT leftovers.is_new)) AS old_slide,
            min(leftovers.slide) FILTER (WHERE leftovers.is_new) AS new_slide,
            (count(DISTINCT leftovers.heading) = 2) AS are_unrelated
           FROM leftovers
          GROUP BY leftovers.old_id, leftovers.new_id, leftovers.gap, leftovers.turn
        )
 SELECT by_words.old_id,
    by_words.new_id,
    by_words.old_slide,
    by_words.new_slide
   FROM by_words
UNION ALL
 SELECT by_place.old_id,
    by_place.new_id,
        CASE
            WHEN (NOT by_place.are_unrelated) THEN by_place.old_slide
            ELSE NULL::integer
        END AS old_slide,
    by_place.new_slide
   FROM by_place
  WHERE (by_place.new_slide IS NOT NULL);

CREATE VIEW "order".int_costly_citations AS
 WITH changes AS MATERIALIZED (
         SELECT int_slide_changes.old_id,
            int_slide_changes.new_id,
            int_slide_changes.old_slide,
            int_slide_changes.new_slide
           FROM "order".int_slide_changes
        ), rested AS (
         SELECT pins.edition_id,
            pins.cell_id,
            pins.run_id,
            pins.source_id,
            pins.slide,
            pins.text_id,
            pins.cited_revision_id,
            pins.confirmed_revision_id,
            pins.confirmed_seq,
            rest.slide AS rest_slide,
            rest.text_id AS rest_text_id,
            rest.text AS rest_text,
            COALESCE(( SELECT ((met.revision_id IS NULL) OR (met.superseded_by IS NOT NULL))
                   FROM "order".source_version met
                  WHERE ((met.source_id = pins.source_id) AND (met.seq < pins.confirmed_seq))
                  ORDER BY met.seq DESC
                 LIMIT 1), false) AS was_given_up
           FROM ((("order".int_cell_pins pins
             JOIN "order".slide_text cited ON ((pins.text_id = cited.text_id)))
             LEFT JOIN changes ON (((pins.cited_revision_id = changes.old_id) AND (pins.confirmed_revision_id = changes.new_id) AND (pins.slide = changes.old_slide))))
             LEFT JOIN LATERAL ( SELECT slides.revision_id,
                    slides.slide,
                    slides.title,
                    slides.text_id,
                    slides.wording,
                    slides.text
                   FROM "order".stg_slides slides
                  WHERE ((slides.revision_id = pins.confirmed_revision_id) AND ((slides.wording = cited.wording) OR (slides.slide = changes.new_slide)))
                  ORDER BY (abs((slides.slide - pins.slide))), slides.slide
                 LIMIT 1) rest ON (true))
        ), traced AS (
         SELECT rested.edition_id,
            rested.cell_id,
            rested.run_id,
            rested.source_id,
            rested.slide,
            rested.text_id,
            rested.cited_revision_id,
            rested.confirmed_revision_id,
            rested.confirmed_seq,
            rested.rest_slide,
            rested.rest_text_id,
            rested.rest_text,
            rested.was_given_up,
            sources.source,
            sources.revision_id,
                CASE
                    WHEN sources.is_citable THEN COALESCE(
                    CASE
                        WHEN (cardinality(standing.slides) = 1) THEN standing.slides[1]
                        ELSE ( SELECT place.place
                           FROM unnest(standing.slides) place(place)
                          ORDER BY (abs((place.place - rested.rest_slide))), place.place
                         LIMIT 1)
                    END, changes.new_slide)
                    ELSE NULL::integer
                END AS current_slide,
                CASE
                    WHEN (sources.is_citable AND (standing.text_id IS NOT NULL)) THEN NULL::text
                    WHEN ((rested.rest_text_id IS NULL) OR rested.was_given_up) THEN NULL::text
                    WHEN (sources.superseded_by IS NOT NULL) THEN 'superseded'::text
                    WHEN (changes.new_slide IS NOT NULL) THEN 'reworded'::text
                    ELSE 'gone'::text
                END AS change
           FROM (((rested
             JOIN "order".stg_sources sources ON ((rested.source_id = sources.source_id)))
             LEFT JOIN "order".standing_text standing ON (((rested.source_id = standing.source_id) AND (rested.rest_text_id = standing.text_id))))
             LEFT JOIN changes ON (((rested.confirmed_revision_id = changes.old_id) AND (sources.revision_id = changes.new_id) AND (rested.rest_slide = changes.old_slide))))
        )
 SELECT traced.edition_id,
    traced.cell_id,
    traced.source,
    traced.slide,
    traced.current_slide,
    COALESCE(traced.change, ( SELECT DISTINCT 'flagged'::text
           FROM "order".citations cited
          WHERE (((cited.run_id = traced.run_id) AND (cited.source = traced.source) AND (cited.slide = traced.slide)) AND (cited.status = 'stale'::text) AND (cited.current_slide IS NOT NULL)))) AS change,
    traced.rest_text AS old_text,
    present.text AS new_text
   FROM (traced
     LEFT JOIN "order".stg_slides present ON (((traced.revision_id = present.revision_id) AND (traced.current_slide = present.slide))));

CREATE VIEW "order".int_costly_uncovered AS
 WITH changes AS MATERIALIZED (
         SELECT int_slide_changes.old_id,
            int_slide_changes.new_id,
            int_slide_changes.old_slide,
            int_slide_changes.new_slide
           FROM "order".int_slide_changes
          WHERE (int_slide_changes.old_slide IS NULL)
        )
 SELECT watched.edition_id,
    watched.cell_id,
    watched.source,
    slides.slide,
    slides.title,
    slides.text
   FROM (("order".int_cell_sources watched
     JOIN changes ON (((watched.reviewed_revision_id = changes.old_id) AND (watched.revision_id = changes.new_id))))
     JOIN "order".stg_slides slides ON (((changes.new_id = slides.revision_id) AND (changes.new_slide = slides.slide))))
  WHERE (watched.is_citable AND (NOT ((watched.edition_id, watched.source_id, slides.wording) IN ( SELECT pins.edition_id,
            pins.source_id,
            cited.wording
           FROM ("order".int_cell_pins pins
             JOIN "order".slide_text cited ON ((pins.text_id = cited.text_id)))))));

CREATE VIEW "order".int_judged_sentences AS
 WITH words AS (
         SELECT int_support_finals.run_id,
            int_support_finals.claim_id,
            int_support_finals.question,
            int_support_finals.answer,
            array_position(ARRAY['human'::text, 'rule'::text, 'agent'::text], int_support_finals.judge_kind) AS rank,
            int_support_finals.is_settled,
            0 AS held,
            0 AS held_at_check
           FROM "order".int_support_finals
        UNION ALL
         SELECT (holds.run_id)::text AS run_id,
            (holds.claim_id)::text AS claim_id,
            NULL::text AS question,
            NULL::text AS answer,
            NULL::integer AS rank,
            NULL::boolean AS is_settled,
                CASE holds.problem
                    WHEN 'unmatched_number'::text THEN 2048
                    WHEN 'unmatched_quotation'::text THEN 4096
                    ELSE 0
                END AS held,
            ( SELECT
                        CASE holds.problem
                            WHEN 'unmatched_number'::text THEN 2048
                            WHEN 'unmatched_quotation'::text THEN 4096
                            ELSE 0
                        END AS "case"
                   FROM "order".stg_runs runs
                  WHERE ((runs.run_id = (holds.run_id)::text) AND (runs.recorded_at = holds.recorded_at))) AS held_at_check
           FROM "order".figure_hold holds
        ), sentences AS (
         SELECT words.run_id,
            words.claim_id,
            min(words.rank) FILTER (WHERE ((words.question = 'supported'::text) AND (words.answer = 'yes'::text))) AS confirmed_by,
            min(words.rank) FILTER (WHERE ((words.question = 'supported'::text) AND (words.answer = 'no'::text))) AS rejected_by,
                CASE
                    WHEN (bool_or(((words.question = 'needs_citation'::text) AND (words.answer = 'no'::text) AND words.is_settled)) AND (NOT (EXISTS ( SELECT 1
                       FROM "order".int_markers markers
                      WHERE ((markers.run_id = words.run_id) AND (markers.claim_id = words.claim_id)))))) THEN min(words.rank) FILTER (WHERE (words.question = 'needs_citation'::text))
                    ELSE NULL::integer
                END AS exempted_by,
            bit_or(words.held) AS held,
            bit_or(words.held_at_check) AS held_at_check
           FROM words
          GROUP BY words.run_id, words.claim_id
        )
 SELECT sentences.run_id,
    sentences.claim_id,
    ((((
        CASE
            WHEN (COALESCE(sentences.confirmed_by, sentences.rejected_by) IS NOT NULL) THEN 65536
            ELSE 0
        END |
        CASE
            WHEN (sentences.confirmed_by IS NOT NULL) THEN 131072
            ELSE 0
        END) |
        CASE
            WHEN (sentences.exempted_by IS NOT NULL) THEN 32768
            ELSE 0
        END) |
        CASE
            WHEN ((sentences.rejected_by IS NOT NULL) AND ((sentences.rejected_by < sentences.exempted_by) IS NOT FALSE)) THEN 1024
            ELSE 0
        END) |
        CASE
            WHEN (sentences.confirmed_by = array_position(ARRAY['human'::text, 'rule'::text, 'agent'::text], 'human'::text)) THEN 0
            ELSE sentences.held
        END) AS marks,
    COALESCE(sentences.held_at_check, 0) AS marks_at_check
   FROM sentences;

CREATE TABLE "order".vault_place (
    vault_id integer NOT NULL,
    location "order".prose NOT NULL,
    path bytea NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".vault_place IS 'Where each vault has been. The latest row of a vault holds.';

CREATE VIEW "order".int_vaults AS
 SELECT DISTINCT ON (vault_place.vault_id) vault_place.vault_id,
    (vault_place.location)::text AS location,
    vault_place.path,
    vault_place.seq
   FROM "order".vault_place
  ORDER BY vault_place.vault_id, vault_place.seq DESC;

CREATE TABLE "order".vault_action (
    action_id bigint NOT NULL,
    vault_id integer NOT NULL,
    kind "order".label NOT NULL,
    road text,
    instruction text,
    allow_shrink boolean DEFAULT false NOT NULL,
    allow_link_loss boolean DEFAULT false NOT NULL,
    request "order".label,
    by "order".actor,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT road_is_known CHECK ((road = ANY (ARRAY['rule'::text, 'patch'::text, 'rewrite'::text, 'model'::text])))
);

COMMENT ON TABLE "order".vault_action IS 'Each edit and inbox run of a vault.';

CREATE TABLE "order".vault_step (
    step_id bigint NOT NULL,
    action_id bigint NOT NULL,
    direction text NOT NULL,
    by "order".actor,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT step_direction_is_known CHECK ((direction = ANY (ARRAY['do'::text, 'undo'::text, 'redo'::text])))
);

COMMENT ON TABLE "order".vault_step IS 'Each time that an action was begun: done, undone or redone.';

CREATE TABLE "order".vault_step_end (
    step_id bigint NOT NULL,
    is_finished boolean NOT NULL,
    reason text,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT finished_step_has_no_reason CHECK (((NOT is_finished) OR (reason IS NULL)))
);

COMMENT ON TABLE "order".vault_step_end IS 'How each step ended: finished, or taken back whole.';

CREATE VIEW "order".int_vault_actions AS
 WITH steps AS (
         SELECT steps_1.action_id,
            bool_or((ends.is_finished IS NULL)) AS is_open,
            max(steps_1.step_id) FILTER (WHERE ends.is_finished) AS last_step_id,
            max(steps_1.step_id) FILTER (WHERE (ends.is_finished AND (steps_1.direction = 'undo'::text))) AS undo_step_id,
            max(steps_1.step_id) FILTER (WHERE (ends.is_finished AND (steps_1.direction = 'do'::text))) AS do_step_id,
            max(ends.reason) FILTER (WHERE (steps_1.direction = 'do'::text)) AS reason
           FROM ("order".vault_step steps_1
             LEFT JOIN "order".vault_step_end ends ON ((steps_1.step_id = ends.step_id)))
          GROUP BY steps_1.action_id
        )
 SELECT actions.action_id,
    actions.vault_id,
    actions.kind,
    actions.road,
    actions.instruction,
    actions.allow_shrink,
    actions.allow_link_loss,
    actions.request,
    actions.by,
    actions.seq,
    actions.recorded_at,
    actions.recorded_by,
    vault.location AS vault,
    steps.last_step_id,
    steps.do_step_id,
    steps.reason,
        CASE
            WHEN steps.is_open THEN 'interrupted'::text
            WHEN (steps.last_step_id IS NULL) THEN 'abandoned'::text
            WHEN (steps.last_step_id = steps.undo_step_id) THEN 'undone'::text
            ELSE 'applied'::text
        END AS state
   FROM (("order".vault_action actions
     JOIN "order".int_vaults vault ON ((actions.vault_id = vault.vault_id)))
     JOIN steps ON ((actions.action_id = steps.action_id)));

CREATE VIEW "order".int_retired_summaries AS
 SELECT (files.run_id)::text AS run_id
   FROM ("order".inbox_file files
     JOIN "order".int_vault_actions actions ON ((files.action_id = actions.action_id)))
  WHERE ((files.run_id IS NOT NULL) AND (actions.state = ANY (ARRAY['undone'::text, 'abandoned'::text])));

CREATE VIEW "order".stg_claims AS
 SELECT (claim.run_id)::text AS run_id,
    (claim.claim_id)::text AS claim_id,
    claim."position",
    (claim.text)::text AS text,
    claim.seq
   FROM "order".claim;

CREATE TABLE "order".term (
    term "order".prose NOT NULL,
    unless text[] DEFAULT '{}'::text[] NOT NULL,
    scope "order".label DEFAULT 'answers'::text NOT NULL,
    retired boolean DEFAULT false NOT NULL,
    by "order".actor,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT phrase_is_short CHECK (((length((term)::text) + length(array_to_string(unless, ''::text))) <= 2000)),
    CONSTRAINT scope_is_known CHECK (((scope)::text = ANY (ARRAY['answers'::text, 'reviews'::text]))),
    CONSTRAINT text_is_not_blank CHECK ((array_position((unless)::"order".prose[], (NULL::text)::"order".prose) IS NULL))
);

COMMENT ON TABLE "order".term IS 'Banned phrases. The latest row of a term and scope holds.';

CREATE VIEW "order".stg_terms AS
 WITH versions AS (
         SELECT (term.term)::text AS term,
            term.unless,
            (term.scope)::text AS scope,
            term.retired,
            term.seq AS from_seq,
            lead(term.seq) OVER (PARTITION BY term.term, term.scope ORDER BY term.seq) AS until_seq
           FROM "order".term
        )
 SELECT versions.term,
    versions.scope,
    versions.from_seq,
    versions.until_seq,
    ( SELECT ((
                CASE
                    WHEN (squeezed.squeezed ~ '^[A-Za-z0-9]'::text) THEN '(?<![A-Za-z0-9])'::text
                    ELSE ''::text
                END || string_agg(
                CASE
                    WHEN (letters.letter = ' '::text) THEN '[\s\u00a0\u3000*_`]*'::text
                    WHEN (letters.letter = '-'::text) THEN '[-\u2010-\u2013]'::text
                    WHEN (letters.letter ~ '[A-Za-z0-9]'::text) THEN letters.letter
                    WHEN (letters.letter = ANY (ARRAY[''''::text, '’'::text])) THEN '[''’]'::text
                    WHEN (ascii(letters.letter) < 128) THEN ('\'::text || letters.letter)
                    ELSE ((('['::text || letters.letter) || translate(letters.letter, 'àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþαβγδεζηθικλμνξοπρστυφχψωабвгдеёжзийклмнопрстуфхцчшщъыьэюяÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ'::text, 'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþαβγδεζηθικλμνξοπρστυφχψωабвгдеёжзийклмнопрстуфхцчшщъыьэюя'::text)) || ']'::text)
                END, ''::text ORDER BY letters.place)) ||
                CASE
                    WHEN (squeezed.squeezed ~ '[A-Za-z]$'::text) THEN '(?:s|es|d|ed|ing|ly)?(?![A-Za-z0-9])'::text
                    WHEN (squeezed.squeezed ~ '[0-9]$'::text) THEN '(?![0-9])'::text
                    ELSE ''::text
                END)
           FROM (btrim(regexp_replace(versions.term, '[\s\u00a0\u3000]+'::text, ' '::text, 'g'::text)) squeezed(squeezed)
             CROSS JOIN LATERAL unnest(string_to_array(squeezed.squeezed, NULL::text)) WITH ORDINALITY letters(letter, place))
          GROUP BY squeezed.squeezed) AS pattern,
    ARRAY( SELECT ( SELECT ((
                        CASE
                            WHEN (squeezed.squeezed ~ '^[A-Za-z0-9]'::text) THEN '(?<![A-Za-z0-9])'::text
                            ELSE ''::text
                        END || string_agg(
                        CASE
                            WHEN (letters.letter = ' '::text) THEN '[\s\u00a0\u3000*_`]*'::text
                            WHEN (letters.letter = '-'::text) THEN '[-\u2010-\u2013]'::text
                            WHEN (letters.letter ~ '[A-Za-z0-9]'::text) THEN letters.letter
                            WHEN (letters.letter = ANY (ARRAY[''''::text, '’'::text])) THEN '[''’]'::text
                            WHEN (ascii(letters.letter) < 128) THEN ('\'::text || letters.letter)
                            ELSE ((('['::text || letters.letter) || translate(letters.letter, 'àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþαβγδεζηθικλμνξοπρστυφχψωабвгдеёжзийклмнопрстуфхцчшщъыьэюяÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ'::text, 'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþαβγδεζηθικλμνξοπρστυφχψωабвгдеёжзийклмнопрстуфхцчшщъыьэюя'::text)) || ']'::text)
                        END, ''::text ORDER BY letters.place)) ||
                        CASE
                            WHEN (squeezed.squeezed ~ '[A-Za-z]$'::text) THEN '(?:s|es|d|ed|ing|ly)?(?![A-Za-z0-9])'::text
                            WHEN (squeezed.squeezed ~ '[0-9]$'::text) THEN '(?![0-9])'::text
                            ELSE ''::text
                        END)
                   FROM (btrim(regexp_replace(phrase.phrase, '[\s\u00a0\u3000]+'::text, ' '::text, 'g'::text)) squeezed(squeezed)
                     CROSS JOIN LATERAL unnest(string_to_array(squeezed.squeezed, NULL::text)) WITH ORDINALITY letters(letter, place))
                  GROUP BY squeezed.squeezed)
           FROM unnest(versions.unless) phrase(phrase)) AS unless_patterns,
    COALESCE(( SELECT piece.piece
           FROM regexp_split_to_table(lower((versions.term COLLATE "C")), '[^0-9a-z\u3040-\ud7a3]+'::text) piece(piece)
          ORDER BY (octet_length(piece.piece)) DESC, piece.piece
         LIMIT 1), ''::text) AS core
   FROM versions
  WHERE (NOT versions.retired);

CREATE VIEW "order".int_term_hits AS
 WITH suspects AS (
         SELECT stg_claims.run_id,
            stg_claims.claim_id,
            stg_claims.seq,
            lower((stg_claims.text COLLATE "C")) AS lowered,
            regexp_replace(stg_claims.text, '\[[^][]*:[0-9 ,~–-]+\]'::text, ''::text, 'g'::text) AS prose
           FROM "order".stg_claims
          WHERE ((EXISTS ( SELECT 1
                   FROM "order".term)) AND (lower((stg_claims.text COLLATE "C")) ~~ ANY (ARRAY( SELECT DISTINCT (('%'::text || stg_terms.core) || '%'::text)
                   FROM "order".stg_terms
                  WHERE (stg_terms.scope = 'answers'::text)))))
        ), patterns AS MATERIALIZED (
         SELECT stg_terms.term,
            stg_terms.scope,
            stg_terms.from_seq,
            stg_terms.until_seq,
            stg_terms.pattern,
            stg_terms.unless_patterns,
            stg_terms.core
           FROM "order".stg_terms
          WHERE (stg_terms.scope = 'answers'::text)
        )
 SELECT suspects.run_id,
    suspects.claim_id,
    terms.term,
    (terms.until_seq IS NULL) AS is_banned,
    ((suspects.seq >= terms.from_seq) AND (suspects.seq <= COALESCE(terms.until_seq, suspects.seq))) AS was_banned
   FROM ((suspects
     CROSS JOIN LATERAL UNNEST(ARRAY[suspects.lowered], ARRAY[suspects.prose]) once(lowered, prose))
     CROSS JOIN LATERAL ( SELECT patterns.term,
            patterns.scope,
            patterns.from_seq,
            patterns.until_seq,
            patterns.pattern,
            patterns.unless_patterns,
            patterns.core
           FROM patterns
          WHERE
                CASE
                    WHEN (strpos(once.lowered, patterns.core) > 0) THEN ((once.prose ~* patterns.pattern) AND (NOT (once.prose ~* ANY (patterns.unless_patterns))))
                    ELSE NULL::boolean
                END
         OFFSET 0) terms);

CREATE VIEW "order".int_sentence_faults AS
 WITH lineages AS (
         SELECT markers.run_id,
            markers.claim_id,
            (min(versions.lineage) <> max(versions.lineage)) AS is_mixed,
            (min(versions.lineage_at_check) <> max(versions.lineage_at_check)) AS was_mixed
           FROM ("order".int_markers markers
             JOIN "order".int_source_versions versions ON ((markers.version_id = versions.version_id)))
          WHERE ((COALESCE(versions.lineage, versions.lineage_at_check) IS NOT NULL) AND ( SELECT (count(met.lineage) > 0)
                   FROM "order".source_version met))
          GROUP BY markers.run_id, markers.claim_id
        )
 SELECT lineages.run_id,
    lineages.claim_id,
        CASE
            WHEN lineages.is_mixed THEN 256
            ELSE 0
        END AS marks,
        CASE
            WHEN lineages.was_mixed THEN 256
            ELSE 0
        END AS marks_at_check
   FROM lineages
  WHERE (lineages.is_mixed OR lineages.was_mixed)
UNION ALL
 SELECT int_term_hits.run_id,
    int_term_hits.claim_id,
        CASE
            WHEN int_term_hits.is_banned THEN 512
            ELSE 0
        END AS marks,
        CASE
            WHEN int_term_hits.was_banned THEN 512
            ELSE 0
        END AS marks_at_check
   FROM "order".int_term_hits
UNION ALL
 SELECT (forgetting.run_id)::text AS run_id,
    claims.claim_id,
    8192 AS marks,
        CASE
            WHEN (claims.seq > banned.since) THEN 8192
            ELSE 0
        END AS marks_at_check
   FROM (("order".forgetting forgetting
     CROSS JOIN ( SELECT min(stg_terms.from_seq) AS since
           FROM "order".stg_terms
          WHERE (stg_terms.scope = 'answers'::text)) banned)
     CROSS JOIN LATERAL ( SELECT claim.run_id,
            claim.claim_id,
            claim."position",
            claim.text,
            claim.seq
           FROM "order".stg_claims claim
          WHERE (claim.run_id = (forgetting.run_id)::text)
         OFFSET 0) claims);

CREATE TABLE "order".run_slides (
    run_id "order".label NOT NULL,
    retrieved text[] NOT NULL COLLATE pg_catalog."C",
    read text[] NOT NULL COLLATE pg_catalog."C"
);

CREATE VIEW "order".int_run_counts AS
 WITH of_sentences AS (
         SELECT stg_claims.run_id,
            count(*) AS sentences
           FROM "order".stg_claims
          GROUP BY stg_claims.run_id
        ), of_steps AS (
         SELECT (run_slides.run_id)::text AS run_id,
            cardinality(run_slides.retrieved) AS candidates,
            cardinality(run_slides.read) AS logged_reads
           FROM "order".run_slides
        ), citations AS (
         SELECT int_citations.run_id,
            hashtextextended(int_citations.claim_id, (0)::bigint) AS sentence_key,
            hashtextextended(int_citations.source, (((int_citations.slide)::bigint * 2) + (int_citations.is_passage)::integer)) AS slide_key,
            int_citations.mark AS marks,
            int_citations.mark_at_check AS marks_at_check
           FROM "order".int_citations
          ORDER BY int_citations.run_id
        ), of_citations AS (
         SELECT citations.run_id,
            count(DISTINCT citations.sentence_key) AS cited_sentences,
            count(DISTINCT citations.sentence_key) FILTER (WHERE (citations.marks = 1)) AS supported_sentences,
            count(DISTINCT citations.sentence_key) FILTER (WHERE (citations.marks_at_check = 1)) AS supported_at_check,
            count(DISTINCT citations.slide_key) FILTER (WHERE (citations.marks = 1)) AS used_slides,
            bit_or(citations.marks) AS marks,
            bit_or(citations.marks_at_check) AS marks_at_check
           FROM citations
          GROUP BY citations.run_id
        ), of_verdicts AS (
         SELECT int_judged_sentences.run_id,
            count(*) FILTER (WHERE ((int_judged_sentences.marks & 32768) <> 0)) AS exempt_sentences,
            count(*) FILTER (WHERE ((int_judged_sentences.marks & 65536) <> 0)) AS judged_sentences,
            count(*) FILTER (WHERE ((int_judged_sentences.marks & 131072) <> 0)) AS faithful_sentences,
            bit_or(int_judged_sentences.marks) AS marks,
            bit_or(int_judged_sentences.marks_at_check) AS marks_at_check
           FROM "order".int_judged_sentences
          GROUP BY int_judged_sentences.run_id
        ), stacked AS (
         SELECT 0 AS sentences,
            0 AS candidates,
            0 AS logged_reads,
            0 AS cited_sentences,
            0 AS supported_sentences,
            0 AS supported_at_check,
            0 AS used_slides,
            0 AS marks,
            0 AS marks_at_check,
            0 AS exempt_sentences,
            0 AS judged_sentences,
            0 AS faithful_sentences,
            stg_runs.run_id
           FROM "order".stg_runs
        UNION ALL
         SELECT (of_sentences.sentences)::integer AS sentences,
            0 AS candidates,
            0 AS logged_reads,
            0 AS cited_sentences,
            0 AS supported_sentences,
            0 AS supported_at_check,
            0 AS used_slides,
            0 AS marks,
            0 AS marks_at_check,
            0 AS exempt_sentences,
            0 AS judged_sentences,
            0 AS faithful_sentences,
            of_sentences.run_id
           FROM of_sentences
        UNION ALL
         SELECT 0 AS sentences,
            of_steps.candidates,
            of_steps.logged_reads,
            0 AS cited_sentences,
            0 AS supported_sentences,
            0 AS supported_at_check,
            0 AS used_slides,
            0 AS marks,
            0 AS marks_at_check,
            0 AS exempt_sentences,
            0 AS judged_sentences,
            0 AS faithful_sentences,
            of_steps.run_id
           FROM of_steps
        UNION ALL
         SELECT 0 AS sentences,
            0 AS candidates,
            0 AS logged_reads,
            (of_citations.cited_sentences)::integer AS cited_sentences,
            (of_citations.supported_sentences)::integer AS supported_sentences,
            (of_citations.supported_at_check)::integer AS supported_at_check,
            (of_citations.used_slides)::integer AS used_slides,
            of_citations.marks,
            of_citations.marks_at_check,
            0 AS exempt_sentences,
            0 AS judged_sentences,
            0 AS faithful_sentences,
            of_citations.run_id
           FROM of_citations
        UNION ALL
         SELECT 0 AS sentences,
            0 AS candidates,
            0 AS logged_reads,
            0 AS cited_sentences,
            0 AS supported_sentences,
            0 AS supported_at_check,
            0 AS used_slides,
            int_sentence_faults.marks,
            int_sentence_faults.marks_at_check,
            0 AS exempt_sentences,
            0 AS judged_sentences,
            0 AS faithful_sentences,
            int_sentence_faults.run_id
           FROM "order".int_sentence_faults
        UNION ALL
         SELECT 0 AS sentences,
            0 AS candidates,
            0 AS logged_reads,
            0 AS cited_sentences,
            0 AS supported_sentences,
            0 AS supported_at_check,
            0 AS used_slides,
            of_verdicts.marks,
            of_verdicts.marks_at_check,
            (of_verdicts.exempt_sentences)::integer AS exempt_sentences,
            (of_verdicts.judged_sentences)::integer AS judged_sentences,
            (of_verdicts.faithful_sentences)::integer AS faithful_sentences,
            of_verdicts.run_id
           FROM of_verdicts
        )
 SELECT max(stacked.sentences) AS sentences,
    max(stacked.candidates) AS candidates,
    max(stacked.logged_reads) AS logged_reads,
    max(stacked.cited_sentences) AS cited_sentences,
    max(stacked.supported_sentences) AS supported_sentences,
    max(stacked.supported_at_check) AS supported_at_check,
    max(stacked.used_slides) AS used_slides,
    bit_or(stacked.marks) AS marks,
    bit_or(stacked.marks_at_check) AS marks_at_check,
    max(stacked.exempt_sentences) AS exempt_sentences,
    max(stacked.judged_sentences) AS judged_sentences,
    max(stacked.faithful_sentences) AS faithful_sentences,
    stacked.run_id
   FROM stacked
  GROUP BY stacked.run_id;

CREATE TABLE "order".withdrawal (
    run_id "order".label NOT NULL,
    reason "order".prose NOT NULL,
    by "order".human NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".withdrawal IS 'Runs that a human retired.';

CREATE VIEW "order".int_runs AS
 SELECT runs.run_id,
    runs.key,
    runs.kind,
    runs.question,
    runs.agent,
    runs.cohort,
    runs.created_at,
    runs.reads_basis,
    runs.seq,
    runs.recorded_at,
    runs.attempted_at,
    (withdrawal.run_id IS NOT NULL) AS is_withdrawn,
    ((withdrawal.run_id IS NULL) AND ((runs.key IS NULL) OR (NOT (EXISTS ( SELECT 1
           FROM "order".stg_runs newer
          WHERE ((newer.key = runs.key) AND (ROW(newer.attempted_at, newer.seq) > ROW(runs.attempted_at, runs.seq))))))) AND ((runs.kind <> 'summary'::text) OR (runs.run_id <> ALL (ARRAY( SELECT retired.run_id
           FROM "order".int_retired_summaries retired))))) AS is_current
   FROM ("order".stg_runs runs
     LEFT JOIN "order".withdrawal withdrawal ON ((runs.run_id = (withdrawal.run_id)::text)));

CREATE TABLE "order".waiver (
    run_id "order".label NOT NULL,
    problems text[] NOT NULL,
    by "order".actor,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT waiver_names_problems CHECK ((cardinality(problems) >= 1))
);

COMMENT ON TABLE "order".waiver IS 'Held runs that a check without strictness let out, with the problems that it covered.';

CREATE VIEW "order".run_metrics AS
 WITH waivers AS (
         SELECT (waiver.run_id)::text AS run_id,
            bit_or(
                CASE waived.problem
                    WHEN 'no_sentences'::text THEN 2
                    WHEN 'uncited'::text THEN 4
                    WHEN 'unknown_source'::text THEN 8
                    WHEN 'unknown_slide'::text THEN 16
                    WHEN 'not_read'::text THEN 32
                    WHEN 'conflicted'::text THEN 64
                    WHEN 'stale'::text THEN 128
                    WHEN 'mixed_lineage'::text THEN 256
                    WHEN 'forbidden_term'::text THEN 512
                    WHEN 'unsupported'::text THEN 1024
                    WHEN 'unmatched_number'::text THEN 2048
                    WHEN 'unmatched_quotation'::text THEN 4096
                    WHEN 'forgotten'::text THEN 8192
                    ELSE 0
                END) AS marks,
            min(waiver.recorded_at) AS first_at
           FROM ("order".waiver waiver
             CROSS JOIN LATERAL unnest(waiver.problems) waived(problem))
          GROUP BY waiver.run_id
        ), measured AS (
         SELECT counts.sentences,
            counts.candidates,
            counts.logged_reads,
            counts.cited_sentences,
            counts.supported_sentences,
            counts.supported_at_check,
            counts.used_slides,
            counts.marks,
            counts.marks_at_check,
            counts.exempt_sentences,
            counts.judged_sentences,
            counts.faithful_sentences,
            counts.run_id,
            runs.key,
            runs.is_current,
            runs.is_withdrawn,
            runs.kind,
            runs.question,
            runs.agent,
            runs.cohort,
            runs.created_at,
            runs.reads_basis,
                CASE runs.reads_basis
                    WHEN 'assumed'::text THEN counts.candidates
                    ELSE counts.logged_reads
                END AS reads,
                CASE runs.reads_basis
                    WHEN 'none'::text THEN 0
                    ELSE counts.used_slides
                END AS used_reads,
            (((counts.marks & 16382) |
                CASE
                    WHEN ((counts.cited_sentences + counts.exempt_sentences) < counts.sentences) THEN 4
                    ELSE 0
                END) |
                CASE
                    WHEN (counts.sentences = 0) THEN 2
                    ELSE 0
                END) AS faults,
            (((counts.marks_at_check & 16382) |
                CASE
                    WHEN ((counts.cited_sentences + 0) < counts.sentences) THEN 4
                    ELSE 0
                END) |
                CASE
                    WHEN (counts.sentences = 0) THEN 2
                    ELSE 0
                END) AS faults_at_check,
            waivers.marks AS waived,
            (waivers.first_at = runs.recorded_at) AS was_waived
           FROM (("order".int_run_counts counts
             JOIN "order".int_runs runs ON ((counts.run_id = runs.run_id)))
             LEFT JOIN waivers ON ((counts.run_id = waivers.run_id)))
        )
 SELECT measured.run_id,
    measured.key,
    measured.is_current,
    measured.kind,
    measured.question,
    measured.agent,
    measured.cohort,
    measured.created_at,
    measured.sentences,
    measured.cited_sentences,
    measured.supported_sentences,
    measured.candidates,
    measured.reads,
    measured.reads_basis,
    measured.used_reads,
    ((measured.cited_sentences)::double precision / (NULLIF(measured.sentences, 0))::double precision) AS cite_ratio,
    ((measured.supported_sentences)::double precision / (NULLIF(measured.sentences, 0))::double precision) AS rs,
    ((measured.used_reads)::double precision / (NULLIF(measured.reads, 0))::double precision) AS eu,
        CASE
            WHEN (measured.faults = 0) THEN 'verified'::text
            WHEN ((measured.faults | measured.waived) = measured.waived) THEN 'waived'::text
            ELSE 'held'::text
        END AS verdict,
    NULLIF(array_to_string(array_remove(ARRAY[
        CASE
            WHEN ((measured.faults & 2) <> 0) THEN 'no_sentences'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 4) <> 0) THEN 'uncited'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 8) <> 0) THEN 'unknown_source'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 16) <> 0) THEN 'unknown_slide'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 32) <> 0) THEN 'not_read'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 64) <> 0) THEN 'conflicted'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 128) <> 0) THEN 'stale'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 256) <> 0) THEN 'mixed_lineage'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 512) <> 0) THEN 'forbidden_term'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 1024) <> 0) THEN 'unsupported'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 2048) <> 0) THEN 'unmatched_number'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 4096) <> 0) THEN 'unmatched_quotation'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 8192) <> 0) THEN 'forgotten'::text
            ELSE NULL::text
        END], NULL::text), ', '::text), ''::text) AS hold_reason,
    ((measured.supported_at_check)::double precision / (NULLIF(measured.sentences, 0))::double precision) AS rs_at_check,
        CASE
            WHEN (measured.faults_at_check = 0) THEN 'verified'::text
            WHEN measured.was_waived THEN 'waived'::text
            ELSE 'held'::text
        END AS verdict_at_check,
    array_remove(ARRAY[
        CASE
            WHEN ((measured.faults & 2) <> 0) THEN 'no_sentences'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 4) <> 0) THEN 'uncited'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 8) <> 0) THEN 'unknown_source'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 16) <> 0) THEN 'unknown_slide'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 32) <> 0) THEN 'not_read'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 64) <> 0) THEN 'conflicted'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 128) <> 0) THEN 'stale'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 256) <> 0) THEN 'mixed_lineage'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 512) <> 0) THEN 'forbidden_term'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 1024) <> 0) THEN 'unsupported'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 2048) <> 0) THEN 'unmatched_number'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 4096) <> 0) THEN 'unmatched_quotation'::text
            ELSE NULL::text
        END,
        CASE
            WHEN ((measured.faults & 8192) <> 0) THEN 'forgotten'::text
            ELSE NULL::text
        END], NULL::text) AS problems,
    measured.supported_at_check,
    measured.is_withdrawn,
    measured.exempt_sentences,
    measured.judged_sentences,
    measured.faithful_sentences,
    ((measured.faithful_sentences)::double precision / (NULLIF(measured.judged_sentences, 0))::double precision) AS faithfulness
   FROM measured;

COMMENT ON VIEW "order".run_metrics IS 'One row a run: its counts, ratios and verdict as things stand now.';

COMMENT ON COLUMN "order".run_metrics.run_id IS 'The run.';

COMMENT ON COLUMN "order".run_metrics.key IS 'What it is an attempt at. A run given with neither id nor key has one from its content.';

COMMENT ON COLUMN "order".run_metrics.is_current IS 'Whether it is the newest attempt under its key, and not withdrawn.';

COMMENT ON COLUMN "order".run_metrics.kind IS 'answer, cell or summary.';

COMMENT ON COLUMN "order".run_metrics.question IS 'What was asked.';

COMMENT ON COLUMN "order".run_metrics.agent IS 'Who wrote it.';

COMMENT ON COLUMN "order".run_metrics.cohort IS 'The group that it is counted in.';

COMMENT ON COLUMN "order".run_metrics.created_at IS 'When it was written; by default, when it was recorded.';

COMMENT ON COLUMN "order".run_metrics.sentences IS 'Sentences.';

COMMENT ON COLUMN "order".run_metrics.cited_sentences IS 'Sentences with a marker.';

COMMENT ON COLUMN "order".run_metrics.supported_sentences IS 'Sentences with a supported citation.';

COMMENT ON COLUMN "order".run_metrics.candidates IS 'Distinct slides retrieved.';

COMMENT ON COLUMN "order".run_metrics.reads IS 'Distinct slides read; 0 where reads_basis is none.';

COMMENT ON COLUMN "order".run_metrics.reads_basis IS 'logged (reads were given), assumed (all retrieved count as read) or none.';

COMMENT ON COLUMN "order".run_metrics.used_reads IS 'Distinct read slides with a supported citation.';

COMMENT ON COLUMN "order".run_metrics.cite_ratio IS 'cited_sentences / sentences. Null with no sentence. Higher is better.';

COMMENT ON COLUMN "order".run_metrics.rs IS 'supported_sentences / sentences. Null with no sentence. Higher is better.';

COMMENT ON COLUMN "order".run_metrics.eu IS 'used_reads / reads. Null with no read. Higher means less was read in vain.';

COMMENT ON COLUMN "order".run_metrics.verdict IS 'verified if sentences > 0 and no sentence has a problem; waived if a waiver covers every problem; else held.';

COMMENT ON COLUMN "order".run_metrics.hold_reason IS 'problems, joined by commas; null if verified.';

COMMENT ON COLUMN "order".run_metrics.rs_at_check IS 'supported_at_check / sentences. Null with no sentence. Higher is better.';

COMMENT ON COLUMN "order".run_metrics.verdict_at_check IS 'The verdict by the sources, lineages and terms as they stood when it was recorded. No verdict on support moves it.';

COMMENT ON COLUMN "order".run_metrics.problems IS 'The distinct problems of its sentences, or no_sentences.';

COMMENT ON COLUMN "order".run_metrics.supported_at_check IS 'Sentences that had a supported citation when it was recorded.';

COMMENT ON COLUMN "order".run_metrics.is_withdrawn IS 'Whether a human retired it.';

COMMENT ON COLUMN "order".run_metrics.exempt_sentences IS 'Uncited sentences that a human or a settled vote says need no citation.';

COMMENT ON COLUMN "order".run_metrics.judged_sentences IS 'Sentences with a final answer to whether they are supported.';

COMMENT ON COLUMN "order".run_metrics.faithful_sentences IS 'Judged sentences that were found supported.';

COMMENT ON COLUMN "order".run_metrics.faithfulness IS 'faithful_sentences / judged_sentences. Null with no judged sentence. Higher is better.';

CREATE VIEW "order".int_costly_cells AS
 WITH cells AS (
         SELECT int_cells.edition_id,
            int_cells.publication_id,
            int_cells.title,
            int_cells.as_of,
            int_cells.review_by,
            int_cells.seq,
            int_cells.published_seq,
            int_cells.published_at,
            int_cells.is_latest,
            int_cells.is_published,
            int_cells.is_live,
            int_cells.edition,
            int_cells.previous_id,
            int_cells.cell_id,
            int_cells."position",
            int_cells.run_id,
            int_cells.decision,
            int_cells.decided_by,
            int_cells.written_seq,
            int_cells.confirmed_seq,
            int_cells.is_past_review,
            int_cells.question,
            int_cells.answer,
            int_cells.reviewed_seq
           FROM "order".int_cells
          WHERE int_cells.is_live
        ), changed AS MATERIALIZED (
         SELECT int_costly_citations.edition_id,
            int_costly_citations.cell_id,
            string_agg(format('[%s:%s] %s'::text, int_costly_citations.source, int_costly_citations.slide, int_costly_citations.change), ', '::text ORDER BY int_costly_citations.source, int_costly_citations.slide) AS reason
           FROM "order".int_costly_citations
          WHERE (int_costly_citations.change IS NOT NULL)
          GROUP BY int_costly_citations.edition_id, int_costly_citations.cell_id
        ), gained AS MATERIALIZED (
         SELECT int_costly_uncovered.edition_id,
            int_costly_uncovered.cell_id,
            ('no cell cites the new '::text || string_agg(format('[%s:%s]'::text, int_costly_uncovered.source, int_costly_uncovered.slide), ', '::text ORDER BY int_costly_uncovered.source, int_costly_uncovered.slide)) AS reason
           FROM "order".int_costly_uncovered
          GROUP BY int_costly_uncovered.edition_id, int_costly_uncovered.cell_id
        ), runs AS MATERIALIZED (
         SELECT run_metrics.run_id,
            run_metrics.verdict,
            (array_remove(run_metrics.problems, 'stale'::text) ||
                CASE
                    WHEN run_metrics.is_withdrawn THEN ARRAY['withdrawn'::text]
                    ELSE NULL::text[]
                END) AS problems
           FROM "order".run_metrics
          WHERE (run_metrics.run_id = ANY (ARRAY( SELECT cells_1.run_id
                   FROM cells cells_1)))
        ), edits AS MATERIALIZED (
         SELECT int_cell_edits.edition_id,
            int_cell_edits.previous_id,
            int_cell_edits.cell_id,
            int_cell_edits.edit
           FROM "order".int_cell_edits
        )
 SELECT cells.edition_id,
    cells.publication_id,
    cells.title,
    cells.as_of,
    cells.review_by,
    cells.seq,
    cells.published_seq,
    cells.published_at,
    cells.is_latest,
    cells.is_published,
    cells.is_live,
    cells.edition,
    cells.previous_id,
    cells.cell_id,
    cells."position",
    cells.run_id,
    cells.decision,
    cells.decided_by,
    cells.written_seq,
    cells.confirmed_seq,
    cells.is_past_review,
    cells.question,
    cells.answer,
    cells.reviewed_seq,
    runs.verdict,
    changed.reason AS why_stale,
    NULLIF(array_to_string(runs.problems, ', '::text), ''::text) AS why_held,
    NULLIF(concat_ws('; '::text, gained.reason,
        CASE
            WHEN cells.is_past_review THEN ('review was due by '::text || cells.review_by)
            ELSE NULL::text
        END), ''::text) AS why_due,
    edits.edit
   FROM ((((cells
     JOIN runs ON ((cells.run_id = runs.run_id)))
     LEFT JOIN changed ON (((cells.edition_id = changed.edition_id) AND (cells.cell_id = changed.cell_id))))
     LEFT JOIN gained ON (((cells.edition_id = gained.edition_id) AND (cells.cell_id = gained.cell_id))))
     LEFT JOIN edits ON (((cells.edition_id = edits.edition_id) AND (cells.cell_id = edits.cell_id))));

CREATE VIEW "order".edition_cells AS
 SELECT cells.publication_id,
    (cells.edition)::integer AS edition,
    cells.cell_id,
        CASE
            WHEN (cells.why_stale IS NOT NULL) THEN 'stale_answer'::text
            WHEN (cells.why_held IS NOT NULL) THEN 'unverified'::text
            WHEN (cells.why_due IS NOT NULL) THEN 'question_due'::text
            ELSE 'current'::text
        END AS status,
    COALESCE(cells.why_stale, cells.why_held, cells.why_due) AS reason,
    cells.is_published,
    cells.is_latest,
    cells."position",
    cells.question,
    cells.answer,
    cells.run_id,
    cells.verdict,
    cells.edit,
    cells.decision,
    cells.decided_by,
    cells.edition_id
   FROM ( SELECT rows_without_jit.edition_id,
            rows_without_jit.publication_id,
            rows_without_jit.title,
            rows_without_jit.as_of,
            rows_without_jit.review_by,
            rows_without_jit.seq,
            rows_without_jit.published_seq,
            rows_without_jit.published_at,
            rows_without_jit.is_latest,
            rows_without_jit.is_published,
            rows_without_jit.is_live,
            rows_without_jit.edition,
            rows_without_jit.previous_id,
            rows_without_jit.cell_id,
            rows_without_jit."position",
            rows_without_jit.run_id,
            rows_without_jit.decision,
            rows_without_jit.decided_by,
            rows_without_jit.written_seq,
            rows_without_jit.confirmed_seq,
            rows_without_jit.is_past_review,
            rows_without_jit.question,
            rows_without_jit.answer,
            rows_without_jit.reviewed_seq,
            rows_without_jit.verdict,
            rows_without_jit.why_stale,
            rows_without_jit.why_held,
            rows_without_jit.why_due,
            rows_without_jit.edit
           FROM "order".rows_without_jit(NULL::"order".int_costly_cells) rows_without_jit(edition_id, publication_id, title, as_of, review_by, seq, published_seq, published_at, is_latest, is_published, is_live, edition, previous_id, cell_id, "position", run_id, decision, decided_by, written_seq, confirmed_seq, is_past_review, question, answer, reviewed_seq, verdict, why_stale, why_held, why_due, edit)
          WHERE (EXISTS ( SELECT 1
                   FROM "order".cell))) cells;

COMMENT ON VIEW "order".edition_cells IS 'One row a cell of a live edition: the latest published one, and the draft if there is one.';

COMMENT ON COLUMN "order".edition_cells.publication_id IS 'The publication.';

COMMENT ON COLUMN "order".edition_cells.edition IS 'The edition''s number, from 1.';

COMMENT ON COLUMN "order".edition_cells.cell_id IS 'The cell.';

COMMENT ON COLUMN "order".edition_cells.status IS 'The first that applies of stale_answer (a cited slide changed since the answer was written or a human last kept it), unverified (its run is held for another reason, or withdrawn), question_due (since then a source has gained slides that no cell cites, or review_by has passed), current.';

COMMENT ON COLUMN "order".edition_cells.reason IS 'The slides, problems or date behind the status; null if current.';

COMMENT ON COLUMN "order".edition_cells.is_published IS 'False for a draft.';

COMMENT ON COLUMN "order".edition_cells.is_latest IS 'Whether the publication has no later edition or draft.';

COMMENT ON COLUMN "order".edition_cells."position" IS 'Its place on the page, from 1.';

COMMENT ON COLUMN "order".edition_cells.question IS 'The question.';

COMMENT ON COLUMN "order".edition_cells.answer IS 'The answer, with its markers as written.';

COMMENT ON COLUMN "order".edition_cells.run_id IS 'The answer''s run. An unchanged cell keeps its run in the next edition.';

COMMENT ON COLUMN "order".edition_cells.verdict IS 'That run''s verdict in run_metrics, which a human''s keep does not move.';

COMMENT ON COLUMN "order".edition_cells.edit IS 'Against the edition before: unchanged, recited (only markers differ), updated (new answer), replaced (new question) or new. Null in a first edition.';

COMMENT ON COLUMN "order".edition_cells.decision IS 'The latest review since the edition went out, a human''s before any other: keep, update or replace. Null with none.';

COMMENT ON COLUMN "order".edition_cells.decided_by IS 'Who made that decision.';

COMMENT ON COLUMN "order".edition_cells.edition_id IS 'The edition''s id in table edition.';

CREATE VIEW "order".editions AS
 SELECT int_editions.publication_id,
    (int_editions.edition)::integer AS edition,
    int_editions.title,
    int_editions.as_of,
    int_editions.review_by,
    int_editions.published_at,
    int_editions.is_published,
    int_editions.is_latest,
    int_editions.is_live,
    (int_editions.is_live AND (int_editions.review_by < CURRENT_DATE)) AS is_overdue,
    int_editions.edition_id
   FROM "order".int_editions;

COMMENT ON VIEW "order".editions IS 'One row a published edition, or the draft that would be the next.';

COMMENT ON COLUMN "order".editions.publication_id IS 'The publication.';

COMMENT ON COLUMN "order".editions.edition IS 'The edition''s number, from 1.';

COMMENT ON COLUMN "order".editions.title IS 'Its title.';

COMMENT ON COLUMN "order".editions.as_of IS 'The day that it speaks for.';

COMMENT ON COLUMN "order".editions.review_by IS 'The day by which it is to be reviewed.';

COMMENT ON COLUMN "order".editions.published_at IS 'When it was published; null for a draft.';

COMMENT ON COLUMN "order".editions.is_published IS 'False for a draft.';

COMMENT ON COLUMN "order".editions.is_latest IS 'Whether the publication has no later edition or draft.';

COMMENT ON COLUMN "order".editions.is_live IS 'Whether it is the latest published edition or the draft, of a publication that is not retired.';

COMMENT ON COLUMN "order".editions.is_overdue IS 'is_live and review_by < today. False is good.';

COMMENT ON COLUMN "order".editions.edition_id IS 'Its id in table edition.';

CREATE TABLE "order".figure (
    figure_id "order".label NOT NULL,
    phrase "order".prose NOT NULL,
    unit "order".prose,
    retired boolean DEFAULT false NOT NULL,
    by "order".actor,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT phrase_is_short CHECK ((length((phrase)::text) <= 2000))
);

COMMENT ON TABLE "order".figure IS 'Quantities that documents state, each found by a phrase. The latest row of a figure holds.';

CREATE TABLE "order".measurement (
    measurement_id bigint NOT NULL,
    figure_id "order".label NOT NULL,
    value "order".quantity NOT NULL,
    method "order".prose NOT NULL,
    by "order".actor NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".measurement IS 'The true value of a figure, and how it was found.';

CREATE VIEW "order".int_figures AS
 WITH figures AS (
         SELECT DISTINCT ON ((figure.figure_id)::text) (figure.figure_id)::text AS figure_id,
            (figure.phrase)::text AS phrase,
            btrim((figure.unit)::text) AS unit,
            figure.retired
           FROM "order".figure
          ORDER BY (figure.figure_id)::text, figure.seq DESC
        ), measurements AS (
         SELECT DISTINCT ON ((measurement.figure_id)::text) (measurement.figure_id)::text AS figure_id,
            trim_scale((measurement.value)::numeric) AS measured,
            (measurement.method)::text AS method,
            (measurement.by)::text AS measured_by,
            measurement.recorded_at AS measured_at,
            first_value(trim_scale((measurement.value)::numeric)) OVER (PARTITION BY measurement.figure_id ORDER BY measurement.seq DESC) AS newest
           FROM "order".measurement measurement
          ORDER BY (measurement.figure_id)::text, ((measurement.by)::text ~~ 'human:%'::text) DESC, measurement.seq DESC
        )
 SELECT figures.figure_id,
    figures.phrase,
    figures.unit,
    ( SELECT ((
                CASE
                    WHEN (squeezed.squeezed ~ '^[A-Za-z0-9]'::text) THEN '(?<![A-Za-z0-9])'::text
                    ELSE ''::text
                END || string_agg(
                CASE
                    WHEN (letters.letter = ' '::text) THEN '[\s\u00a0\u3000*_`]*'::text
                    WHEN (letters.letter = '-'::text) THEN '[-\u2010-\u2013]'::text
                    WHEN (letters.letter ~ '[A-Za-z0-9]'::text) THEN letters.letter
                    WHEN (letters.letter = ANY (ARRAY[''''::text, '’'::text])) THEN '[''’]'::text
                    WHEN (ascii(letters.letter) < 128) THEN ('\'::text || letters.letter)
                    ELSE ((('['::text || letters.letter) || translate(letters.letter, 'àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþαβγδεζηθικλμνξοπρστυφχψωабвгдеёжзийклмнопрстуфхцчшщъыьэюяÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ'::text, 'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþαβγδεζηθικλμνξοπρστυφχψωабвгдеёжзийклмнопрстуфхцчшщъыьэюя'::text)) || ']'::text)
                END, ''::text ORDER BY letters.place)) ||
                CASE
                    WHEN (squeezed.squeezed ~ '[A-Za-z]$'::text) THEN '(?:s|es|d|ed|ing|ly)?(?![A-Za-z0-9])'::text
                    WHEN (squeezed.squeezed ~ '[0-9]$'::text) THEN '(?![0-9])'::text
                    ELSE ''::text
                END)
           FROM (btrim(regexp_replace(figures.phrase, '[\s\u00a0\u3000]+'::text, ' '::text, 'g'::text)) squeezed(squeezed)
             CROSS JOIN LATERAL unnest(string_to_array(squeezed.squeezed, NULL::text)) WITH ORDINALITY letters(letter, place))
          GROUP BY squeezed.squeezed) AS pattern,
    measurements.measured,
    measurements.method,
    measurements.measured_by,
    measurements.measured_at,
    NULLIF(measurements.newest, measurements.measured) AS later_value
   FROM (figures
     LEFT JOIN measurements ON ((figures.figure_id = measurements.figure_id)))
  WHERE (NOT figures.retired);

CREATE VIEW "order".int_figure_slides AS
 WITH figures AS MATERIALIZED (
         SELECT int_figures.figure_id,
            int_figures.phrase,
            int_figures.unit,
            int_figures.pattern,
            int_figures.measured,
            int_figures.method,
            int_figures.measured_by,
            int_figures.measured_at,
            int_figures.later_value
           FROM "order".int_figures
        )
 SELECT figures.figure_id,
    figures.phrase,
    figures.unit,
    figures.pattern,
    figures.measured,
    figures.method,
    figures.measured_by,
    figures.measured_at,
    figures.later_value,
    slides.source,
    slides.slide,
    slides.text
   FROM (figures
     CROSS JOIN LATERAL ( SELECT found.source_id,
            found.source,
            found.numbering,
            found.slide,
            found.title,
            found.text,
            found.wording
           FROM "order".int_slides found
          WHERE (found.text ~* figures.pattern)
         OFFSET 0) slides);

CREATE VIEW "order".int_figure_numbers AS
 WITH slides AS MATERIALIZED (
         SELECT int_figure_slides.figure_id,
            int_figure_slides.phrase,
            int_figure_slides.unit,
            int_figure_slides.pattern,
            int_figure_slides.measured,
            int_figure_slides.method,
            int_figure_slides.measured_by,
            int_figure_slides.measured_at,
            int_figure_slides.later_value,
            int_figure_slides.source,
            int_figure_slides.slide,
            int_figure_slides.text,
            translate(int_figure_slides.text, '０１２３４５６７８９，．％：− 　'::text, '0123456789,.%:-  '::text) AS plain
           FROM "order".int_figure_slides
        ), tokens AS MATERIALIZED (
         SELECT slides.figure_id,
            slides.unit,
            slides.source,
            slides.slide,
            parts.token,
            (((sum(length((parts.piece || parts.token))) OVER in_order - length(parts.token)) + 1))::integer AS start_char,
            "right"(concat(lag(parts.token) OVER in_order, parts.piece), 30) AS ahead,
            "left"(concat(lead(parts.piece) OVER in_order, lead(parts.token) OVER in_order), 30) AS behind,
            "left"(lead(parts.piece, 2) OVER in_order, 10) AS behind_next
           FROM (slides
             CROSS JOIN LATERAL UNNEST(regexp_split_to_array(slides.plain, '[0-9]{4}\. ?[0-9]{1,2}\. ?[0-9]{1,2}(?![0-9])\.?|[0-9]+(?:[,.:/~–-][0-9]+)*(?:[십백천만억조]+| [천만억조](?![가-힣]))(?: ?[0-9]+(?:[,.:/~–-][0-9]+)*(?:[십백천만억조]+| [천만억조](?![가-힣])))*(?: ?(?:[0-9]{1,4}|[0-9],[0-9]{3})(?![0-9년월%]|[,.][0-9]))?|[0-9]+(?:[,.:/~–-][0-9]+)*(?:(?: ?(?:[Tt]housand|[Mm]illion|[Bb]illion|[Tt]rillion|bn)|[kKMB])(?![A-Za-z]))?'::text), ARRAY( SELECT (regexp_matches(slides.plain, '[0-9]{4}\. ?[0-9]{1,2}\. ?[0-9]{1,2}(?![0-9])\.?|[0-9]+(?:[,.:/~–-][0-9]+)*(?:[십백천만억조]+| [천만억조](?![가-힣]))(?: ?[0-9]+(?:[,.:/~–-][0-9]+)*(?:[십백천만억조]+| [천만억조](?![가-힣])))*(?: ?(?:[0-9]{1,4}|[0-9],[0-9]{3})(?![0-9년월%]|[,.][0-9]))?|[0-9]+(?:[,.:/~–-][0-9]+)*(?:(?: ?(?:[Tt]housand|[Mm]illion|[Bb]illion|[Tt]rillion|bn)|[kKMB])(?![A-Za-z]))?'::text, 'g'::text))[1] AS regexp_matches)) WITH ORDINALITY parts(piece, token, turn))
          WINDOW in_order AS (PARTITION BY slides.figure_id, slides.source, slides.slide ORDER BY parts.turn)
        ), read AS MATERIALIZED (
         SELECT tokens.figure_id,
            tokens.unit,
            tokens.source,
            tokens.slide,
            tokens.token,
            tokens.start_char,
            tokens.ahead,
            tokens.behind,
            tokens.behind_next,
            ( SELECT
                        CASE
                            WHEN bool_and((of_term.amount IS NOT NULL)) THEN sum((of_term.amount * of_group.large))
                            ELSE NULL::numeric
                        END AS "case"
                   FROM (((regexp_matches(tokens.token, '([^만억조]+)([만억조]?)'::text, 'g'::text) groups(found)
                     CROSS JOIN LATERAL ( VALUES (
                                CASE groups.found[2]
                                    WHEN '만'::text THEN '10000'::numeric
                                    WHEN '억'::text THEN '100000000'::numeric
                                    WHEN '조'::text THEN '1000000000000'::numeric
                                    ELSE (1)::numeric
                                END)) of_group(large))
                     CROSS JOIN LATERAL regexp_matches(groups.found[1], '([0-9][^ 십백천A-Za-z]*) ?([십백천]|[A-Za-z]*)'::text, 'g'::text) terms(found))
                     CROSS JOIN LATERAL ( VALUES ((
                                CASE
                                    WHEN (terms.found[1] ~ '^([0-9]{1,3}(,[0-9]{3}){1,9}|[0-9]{1,30})(\.[0-9]{1,30})?$'::text) THEN (replace(terms.found[1], ','::text, ''::text))::numeric
                                    ELSE NULL::numeric
                                END *
                                CASE lower(terms.found[2])
                                    WHEN ''::text THEN (1)::numeric
                                    WHEN '십'::text THEN (10)::numeric
                                    WHEN '백'::text THEN (100)::numeric
                                    WHEN '천'::text THEN '1000'::numeric
                                    WHEN 'k'::text THEN '1000'::numeric
                                    WHEN 'thousand'::text THEN '1000'::numeric
                                    WHEN 'm'::text THEN '1000000'::numeric
                                    WHEN 'million'::text THEN '1000000'::numeric
                                    WHEN 'b'::text THEN '1000000000'::numeric
                                    WHEN 'bn'::text THEN '1000000000'::numeric
                                    WHEN 'billion'::text THEN '1000000000'::numeric
                                    WHEN 'trillion'::text THEN '1000000000000'::numeric
                                    ELSE NULL::numeric
                                END))) of_term(amount))) AS size,
            (tokens.ahead ~ '(^|[^\n0-9 ] |[(:=])-$'::text) AS is_negative,
            COALESCE((starts_with(lower(ltrim(tokens.behind, ' *_여'::text)), lower(tokens.unit)) OR ((tokens.unit !~ '[가-힣]'::text) AND ("right"(tokens.ahead, length(tokens.unit)) = tokens.unit))), false) AS has_unit,
            ((tokens.ahead ~ '([A-Za-z#제]|[A-Za-z]-|\[|\[[^][]*: ?|(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.? )$'::text) OR (tokens.behind ~ '^(년|월|일|분기|주차|차|장|절|쪽|번째|(st|nd|rd|th)(?![a-z])| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?(?![a-z]))'::text) OR ((tokens.token ~ '^[0-9]{1,2}$'::text) AND (tokens.ahead ~ '(^|\n)[ #>]*$'::text) AND (tokens.behind ~ '^[.)] '::text)) OR ((tokens.token ~ '^(19|20)[0-9]{2}$'::text) AND ((tokens.ahead ~* '((^|[^a-z])(in|since|for|until|as of|end of|year|fy) |[0-9], |\()$'::text) OR (tokens.behind ~ '^ ?(기준|현재)'::text)))) AS is_label,
            ((tokens.behind ~ '^[*_]*(%p?| ?[가-힣]{0,4})[*_]*(?<![로지 ]) ?(더 )?(늘[어었고며린려렸]|줄[어었고며인여였]|증가[하해했한]|감소[하해했한]|상승[하해했한]|하락[하해했한]|(증가|감소|상승|하락)(?![가-힣])|올[라랐]|오른 )'::text) OR ((tokens.behind ~ '^(%| ?[가-힣]{0,3})[*_]*(에서|부터) (약 |총 )?[*_]*[0-9]'::text) AND (COALESCE(tokens.behind_next, ''::text) ~ '^[*_]*(%| ?[가-힣]{0,3})[*_]*(로|까지)'::text)) OR (tokens.behind ~ '^(%| ?[가-힣]{0,3})[*_]* ?(→|->|⇒) ?[*_]*[0-9]'::text) OR (tokens.ahead ~* '(^|[^a-z])(rose|risen|rises?|grew|grown|grows?|fell|fallen|falls?|dropped|increased|decreased|declined|up|down)( by| from)? (about |around |nearly )?[*_]*[$₩€£]?$'::text) OR ((tokens.ahead ~* '(^|[^a-z])from [*_]*[$₩€£]?$'::text) AND (tokens.behind ~* '^[^0-9.]{0,16} to [*_]*[$₩€£]?[0-9]'::text))) AS is_change
           FROM tokens
          WHERE (tokens.token IS NOT NULL)
        )
 SELECT read.figure_id,
    read.source,
    read.slide,
    (read.start_char - (read.is_negative)::integer) AS start_char,
    (read.start_char + length(read.token)) AS end_char,
    trim_scale(
        CASE
            WHEN read.is_negative THEN (- read.size)
            ELSE read.size
        END) AS value,
    read.has_unit,
    ((read.ahead ~* '((^|[^가-힣])(약|대략)|(^|[^a-z])(about|around|roughly|approximately|approx\.|nearly)|[~≈]) ?[$₩€£]?$'::text) OR (read.behind ~ '^(여|[^ ]{0,3} ?(가량|정도|내외|안팎|쯤))'::text)) AS is_approximate
   FROM read
  WHERE ((read.size IS NOT NULL) AND (NOT read.is_change) AND (read.has_unit OR (NOT read.is_label)) AND ((read.unit IS NULL) OR read.has_unit OR (read.behind !~ '^( ?%|(?![이가은는을를로으에의와과도입였예다까부여])[가-힣]|[A-Za-z])'::text)));

CREATE VIEW "order".int_costly_mentions AS
 WITH numbers AS MATERIALIZED (
         SELECT int_figure_numbers.figure_id,
            int_figure_numbers.source,
            int_figure_numbers.slide,
            int_figure_numbers.start_char,
            int_figure_numbers.end_char,
            int_figure_numbers.value,
            int_figure_numbers.has_unit,
            int_figure_numbers.is_approximate,
            generate_series((int_figure_numbers.start_char / 64), (int_figure_numbers.end_char / 64)) AS place
           FROM "order".int_figure_numbers
        ), parts AS (
         SELECT slides.figure_id,
            slides.phrase,
            slides.unit,
            slides.measured,
            slides.source,
            slides.slide,
            parts.found,
            concat(parts.piece, parts.found) AS stretch,
            lead(parts.piece) OVER in_order AS next_piece,
            ((sum(length(concat(parts.piece, parts.found))) OVER in_order + 1))::integer AS end_char
           FROM ("order".int_figure_slides slides
             CROSS JOIN LATERAL UNNEST(regexp_split_to_array(slides.text, slides.pattern, 'i'::text), ARRAY( SELECT (regexp_matches(slides.text, slides.pattern, 'gi'::text))[1] AS regexp_matches)) WITH ORDINALITY parts(piece, found, turn))
          WINDOW in_order AS (PARTITION BY slides.figure_id, slides.source, slides.slide ORDER BY parts.turn)
        ), phrases AS MATERIALIZED (
         SELECT parts.figure_id,
            parts.phrase,
            parts.unit,
            parts.measured,
            parts.source,
            parts.slide,
            parts.end_char,
            (parts.end_char - length(parts.found)) AS start_char,
            (string_agg(parts.stretch, ''::text) OVER around || last_value(parts.next_piece) OVER around) AS text,
            first_value(((parts.end_char - length(parts.stretch)) - 1)) OVER around AS text_offset
           FROM parts
          WHERE (parts.found IS NOT NULL)
          WINDOW around AS (PARTITION BY parts.figure_id, parts.source, parts.slide ORDER BY ((parts.end_char)::numeric / (( SELECT thresholds.value
                   FROM "order".thresholds
                  WHERE (thresholds.name = 'figure_reach_chars'::text)) + 200.0)) RANGE BETWEEN 1 PRECEDING AND 1 FOLLOWING)
        ), placed_phrases AS MATERIALIZED (
         SELECT phrases.figure_id,
            phrases.phrase,
            phrases.unit,
            phrases.measured,
            phrases.source,
            phrases.slide,
            phrases.end_char,
            phrases.start_char,
            phrases.text,
            phrases.text_offset,
            generate_series(((phrases.start_char - (( SELECT thresholds.value
                   FROM "order".thresholds
                  WHERE (thresholds.name = 'figure_reach_chars'::text)))::integer) / 64), ((phrases.end_char + (( SELECT thresholds.value
                   FROM "order".thresholds
                  WHERE (thresholds.name = 'figure_reach_chars'::text)))::integer) / 64)) AS place
           FROM phrases
        ), near AS MATERIALIZED (
         SELECT numbers.figure_id,
            numbers.source,
            numbers.slide,
            numbers.start_char,
            numbers.end_char,
            numbers.value,
            numbers.has_unit,
            numbers.is_approximate,
            numbers.place,
            phrases.phrase,
            phrases.unit,
            phrases.measured,
            phrases.text,
            phrases.text_offset,
            phrases.start_char AS phrase_start,
            phrases.end_char AS phrase_end,
            (numbers.start_char >= phrases.end_char) AS follows,
            regexp_replace(substr(phrases.text, (LEAST(numbers.end_char, phrases.end_char) - phrases.text_offset), GREATEST((numbers.start_char - phrases.end_char), (phrases.start_char - numbers.end_char), 0)), '(?<=[0-9]{4}|\. [0-9]|\. [0-9]{2}|\.[0-9]|\.[0-9]{2})\.(?= [0-9]| 기준| 현재)|(?<=approx)\.'::text, ''::text, 'g'::text) AS gap
           FROM (placed_phrases phrases
             JOIN numbers ON ((((phrases.figure_id = numbers.figure_id) AND (phrases.source = numbers.source) AND (phrases.slide = numbers.slide)) AND (phrases.place = numbers.place) AND ((((numbers.start_char - phrases.end_char) >= 0) AND (((numbers.start_char - phrases.end_char))::numeric <= ( SELECT thresholds.value
                   FROM "order".thresholds
                  WHERE (thresholds.name = 'figure_reach_chars'::text)))) OR (((phrases.start_char - numbers.end_char) >= 0) AND (((phrases.start_char - numbers.end_char))::numeric <= ( SELECT thresholds.value
                   FROM "order".thresholds
                  WHERE (thresholds.name = 'figure_reach_chars'::text))))))))
        ), ranked AS (
         SELECT near.figure_id,
            near.source,
            near.slide,
            near.start_char,
            near.end_char,
            near.value,
            near.has_unit,
            near.is_approximate,
            near.place,
            near.phrase,
            near.unit,
            near.measured,
            near.text,
            near.text_offset,
            near.phrase_start,
            near.phrase_end,
            near.follows,
            near.gap,
                CASE
                    WHEN ((near.gap ~ '[.!?。;](\s|$)'::text) OR ((near.gap ~ '\n'::text) AND (near.gap ~ '[|\t]'::text))) THEN NULL::integer
                    WHEN (NOT near.follows) THEN
                    CASE
                        WHEN (replace(lower(near.gap), lower(COALESCE(near.unit, ''::text)), ''::text) !~ '^(%|[가-힣]{0,3})[ *_]*(of )?$'::text) THEN NULL::integer
                        WHEN ((near.phrase !~ '^[가-힣]'::text) OR (near.gap ~ '의'::text)) THEN 2
                        ELSE 4
                    END
                    WHEN (near.gap ~* '^(은|는|이|가)?[\s:：=|*_(~$₩€£-]*((is|are|was|were|of|총|약|모두) )*[*_$₩€£]*$'::text) THEN 1
                    WHEN ((near.gap !~ '\n'::text) OR (near.has_unit AND (near.gap ~ '^[\s:：*_]*\n[^\n]*$'::text))) THEN 3
                    ELSE NULL::integer
                END AS closeness
           FROM near
        ), chosen AS (
         SELECT DISTINCT ON (ranked.figure_id, ranked.source, ranked.slide, ranked.phrase_start) ranked.figure_id,
            ranked.source,
            ranked.slide,
            ranked.start_char,
            ranked.end_char,
            ranked.value,
            ranked.has_unit,
            ranked.is_approximate,
            ranked.place,
            ranked.phrase,
            ranked.unit,
            ranked.measured,
            ranked.text,
            ranked.text_offset,
            ranked.phrase_start,
            ranked.phrase_end,
            ranked.follows,
            ranked.gap,
            ranked.closeness,
                CASE
                    WHEN ranked.is_approximate THEN COALESCE(trim_scale((0.5 *
                    CASE
                        WHEN (min_scale(ranked.value) > 0) THEN ((10)::numeric ^ ((- min_scale(ranked.value)))::numeric)
                        ELSE ((10)::numeric ^ (length("substring"((trunc(ranked.value))::text, '[1-9](0*)$'::text)))::numeric)
                    END)), (0)::numeric)
                    ELSE (0)::numeric
                END AS tolerance,
            GREATEST((LEAST(ranked.start_char, ranked.phrase_start) - 20), 1) AS context_start
           FROM ranked
          WHERE (ranked.closeness IS NOT NULL)
          ORDER BY ranked.figure_id, ranked.source, ranked.slide, ranked.phrase_start, ranked.has_unit DESC, ranked.closeness, (length(ranked.gap))
        )
 SELECT DISTINCT ON (chosen.figure_id, chosen.source, chosen.slide, chosen.start_char) chosen.figure_id,
    chosen.source,
    chosen.slide,
    substr(chosen.text, (chosen.start_char - chosen.text_offset), (chosen.end_char - chosen.start_char)) AS written,
    chosen.value,
    chosen.tolerance,
    chosen.measured,
    chosen.start_char,
    substr(chosen.text, (chosen.context_start - chosen.text_offset), ((GREATEST(chosen.end_char, chosen.phrase_end) + 20) - chosen.context_start)) AS context
   FROM chosen
  ORDER BY chosen.figure_id, chosen.source, chosen.slide, chosen.start_char;

CREATE VIEW "order".figure_mentions AS
 SELECT mentions.figure_id,
    mentions.source,
    mentions.slide,
    mentions.written,
    mentions.value,
    mentions.tolerance,
    mentions.measured,
    (abs((mentions.value - mentions.measured)) > mentions.tolerance) AS differs,
    mentions.start_char,
    btrim(regexp_replace(mentions.context, '\s+'::text, ' '::text, 'g'::text)) AS context
   FROM ( SELECT rows_without_jit.figure_id,
            rows_without_jit.source,
            rows_without_jit.slide,
            rows_without_jit.written,
            rows_without_jit.value,
            rows_without_jit.tolerance,
            rows_without_jit.measured,
            rows_without_jit.start_char,
            rows_without_jit.context
           FROM "order".rows_without_jit(NULL::"order".int_costly_mentions) rows_without_jit(figure_id, source, slide, written, value, tolerance, measured, start_char, context)
          WHERE (EXISTS ( SELECT 1
                   FROM "order".figure))) mentions;

COMMENT ON VIEW "order".figure_mentions IS 'One row a number that stands beside a figure''s phrase in a current slide.';

COMMENT ON COLUMN "order".figure_mentions.figure_id IS 'The figure.';

COMMENT ON COLUMN "order".figure_mentions.source IS 'The source.';

COMMENT ON COLUMN "order".figure_mentions.slide IS 'The slide.';

COMMENT ON COLUMN "order".figure_mentions.written IS 'The number as it is written, without its unit, such as 2,387 or 1.2만.';

COMMENT ON COLUMN "order".figure_mentions.value IS 'Its value, such as 2387 or 12000.';

COMMENT ON COLUMN "order".figure_mentions.tolerance IS '0, unless the text calls the number approximate (약, about): then half of its last digit that is not a trailing zero.';

COMMENT ON COLUMN "order".figure_mentions.measured IS 'The figure''s true value; null until it is measured.';

COMMENT ON COLUMN "order".figure_mentions.differs IS 'abs(value - measured) > tolerance. Null until it is measured. False is good.';

COMMENT ON COLUMN "order".figure_mentions.start_char IS 'Where written starts in the slide''s text, from 1.';

COMMENT ON COLUMN "order".figure_mentions.context IS 'The phrase and the number, with a few words around them.';

CREATE VIEW "order".figure_status AS
 WITH mentions AS MATERIALIZED (
         SELECT figure_mentions.figure_id,
            count(*) AS mentions,
            array_agg(DISTINCT figure_mentions.value ORDER BY figure_mentions.value) AS amounts,
            (max((figure_mentions.value - figure_mentions.tolerance)) > min((figure_mentions.value + figure_mentions.tolerance))) AS has_conflict,
            array_agg(format('[%s:%s] %s'::text, figure_mentions.source, figure_mentions.slide, figure_mentions.written) ORDER BY figure_mentions.source, figure_mentions.slide, figure_mentions.start_char) FILTER (WHERE figure_mentions.differs) AS places_to_fix
           FROM "order".figure_mentions
          GROUP BY figure_mentions.figure_id
        )
 SELECT figures.figure_id,
    COALESCE(mentions.amounts, '{}'::numeric[]) AS "values",
    figures.measured,
        CASE
            WHEN (figures.measured IS NULL) THEN 'not_verified'::text
            WHEN (mentions.places_to_fix IS NULL) THEN 'verified'::text
            ELSE 'mismatch'::text
        END AS status,
    COALESCE(mentions.has_conflict, false) AS has_conflict,
    COALESCE(mentions.places_to_fix, '{}'::text[]) AS places_to_fix,
    (COALESCE(mentions.mentions, (0)::bigint))::integer AS mentions,
    figures.phrase,
    figures.unit,
    figures.method,
    figures.measured_by,
    figures.measured_at,
    figures.later_value
   FROM ("order".int_figures figures
     LEFT JOIN mentions ON ((figures.figure_id = mentions.figure_id)));

COMMENT ON VIEW "order".figure_status IS 'One row a figure that is not retired.';

COMMENT ON COLUMN "order".figure_status.figure_id IS 'The figure.';

COMMENT ON COLUMN "order".figure_status."values" IS 'The distinct values of its mentions, ascending.';

COMMENT ON COLUMN "order".figure_status.measured IS 'The latest measurement, a human''s before any other; null with none.';

COMMENT ON COLUMN "order".figure_status.status IS 'not_verified with no measurement; else mismatch if a mention differs; else verified.';

COMMENT ON COLUMN "order".figure_status.has_conflict IS 'max(value - tolerance) > min(value + tolerance) over its mentions: documents disagree. False is good.';

COMMENT ON COLUMN "order".figure_status.places_to_fix IS 'Each mention that differs, as its marker and the number as written.';

COMMENT ON COLUMN "order".figure_status.mentions IS 'How many mentions it has.';

COMMENT ON COLUMN "order".figure_status.phrase IS 'The words that find it.';

COMMENT ON COLUMN "order".figure_status.unit IS 'Its unit, if it has one.';

COMMENT ON COLUMN "order".figure_status.method IS 'How it was measured.';

COMMENT ON COLUMN "order".figure_status.measured_by IS 'Who measured it.';

COMMENT ON COLUMN "order".figure_status.measured_at IS 'When.';

COMMENT ON COLUMN "order".figure_status.later_value IS 'A newer, different measurement that a human''s outranks; else null.';

CREATE VIEW "order".int_current_votes AS
 SELECT votes.verdict_id,
    votes.work_id,
    votes.lens_id,
    votes.judge,
    votes.answer,
    votes.evidence,
    votes.location,
    votes.vote,
    votes.judged_at,
    votes.lens_version,
    votes.seq,
    votes.recorded_at,
    votes.revision_id,
    votes.judge_kind
   FROM "order".int_votes votes
  WHERE ((votes.lens_version = ( SELECT lenses.version
           FROM "order".int_lenses lenses
          WHERE (lenses.lens_id = (votes.lens_id)::text))) AND (NOT (votes.revision_id IS DISTINCT FROM ( SELECT works.revision_id
           FROM "order".int_works works
          WHERE (works.work_id = (votes.work_id)::text)))));

CREATE VIEW "order".final_verdicts AS
 WITH finals AS (
         SELECT DISTINCT ON (sides.work_id, sides.lens_id) sides.work_id,
            sides.lens_id,
            sides.judge_kind,
            sides.yes_votes,
            sides.no_votes,
                CASE
                    WHEN (sides.yes_votes > sides.no_votes) THEN 'yes'::text
                    WHEN (sides.no_votes > sides.yes_votes) THEN 'no'::text
                    ELSE NULL::text
                END AS answer,
            ((sides.yes_votes > 0) AND (sides.no_votes > 0)) AS is_split,
            ((sides.yes_votes <> sides.no_votes) AND ((sides.judge_kind <> 'agent'::text) OR (((sides.yes_votes + sides.no_votes))::numeric >= ( SELECT thresholds.value
                   FROM "order".thresholds
                  WHERE (thresholds.name = 'settling_votes'::text))))) AS is_settled
           FROM ( SELECT int_current_votes.work_id,
                    int_current_votes.lens_id,
                    int_current_votes.judge_kind,
                    count(*) FILTER (WHERE (int_current_votes.answer = 'yes'::text)) AS yes_votes,
                    count(*) FILTER (WHERE (int_current_votes.answer = 'no'::text)) AS no_votes
                   FROM "order".int_current_votes
                  GROUP BY int_current_votes.work_id, int_current_votes.lens_id, int_current_votes.judge_kind) sides
          ORDER BY sides.work_id, sides.lens_id, ((sides.yes_votes + sides.no_votes) = 0), (array_position(ARRAY['human'::text, 'rule'::text, 'agent'::text], sides.judge_kind))
        )
 SELECT (finals.work_id)::text AS work_id,
    (finals.lens_id)::text AS lens_id,
    finals.answer,
    finals.judge_kind,
    (finals.yes_votes)::integer AS yes_votes,
    (finals.no_votes)::integer AS no_votes,
    finals.is_split,
    finals.is_settled
   FROM finals;

COMMENT ON VIEW "order".final_verdicts IS 'One row a work and lens with a verdict on the current lens version and revision.';

COMMENT ON COLUMN "order".final_verdicts.work_id IS 'The work.';

COMMENT ON COLUMN "order".final_verdicts.lens_id IS 'The lens.';

COMMENT ON COLUMN "order".final_verdicts.answer IS 'The ranking side''s majority, yes or no. Null for a tie, or if all abstained.';

COMMENT ON COLUMN "order".final_verdicts.judge_kind IS 'The ranking side: the first of human, rule and agent that said yes or no.';

COMMENT ON COLUMN "order".final_verdicts.yes_votes IS 'That side''s yes votes.';

COMMENT ON COLUMN "order".final_verdicts.no_votes IS 'That side''s no votes.';

COMMENT ON COLUMN "order".final_verdicts.is_split IS 'Whether that side said both.';

COMMENT ON COLUMN "order".final_verdicts.is_settled IS 'Whether there is an answer, and for agents at least settling_votes yes/no votes.';

CREATE TABLE "order".receipt (
    receipt_id bigint NOT NULL,
    kind "order".label NOT NULL,
    subject "order".prose NOT NULL,
    outcome text NOT NULL,
    trace jsonb NOT NULL,
    proof jsonb NOT NULL,
    verdict jsonb NOT NULL,
    repairs jsonb DEFAULT '[]'::jsonb NOT NULL,
    by "order".actor,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT outcome_is_known CHECK ((outcome = ANY (ARRAY['pass'::text, 'fail'::text, 'waived'::text, 'not_tested'::text]))),
    CONSTRAINT pass_is_earned CHECK (((outcome <> 'pass'::text) OR ((verdict @> '[{"verdict": "pass"}]'::jsonb) AND (NOT (verdict @? '$[*]?(@."verdict" == "fail" || @."verdict" == "waived")'::jsonpath))))),
    CONSTRAINT receipt_has_lists CHECK ((ARRAY[jsonb_typeof(trace), jsonb_typeof(proof), jsonb_typeof(verdict), jsonb_typeof(repairs)] <@ ARRAY['array'::text]))
);

COMMENT ON TABLE "order".receipt IS 'What each gate did, judged and found: trace, proof, verdict and repairs.';

CREATE TABLE "order".vault_receipt (
    receipt_id bigint NOT NULL,
    action_id bigint NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".vault_receipt IS 'Which action each receipt of a vault is about. A re-check is a further one.';

CREATE VIEW "order".inbox_runs AS
 WITH files AS (
         SELECT inbox_file.action_id,
            count(*) FILTER (WHERE (inbox_file.outcome = 'filed'::text)) AS filed_files,
            count(*) FILTER (WHERE (inbox_file.outcome = 'set_aside'::text)) AS set_aside_files,
            count(*) FILTER (WHERE (inbox_file.outcome = 'left'::text)) AS left_files
           FROM "order".inbox_file
          GROUP BY inbox_file.action_id
        ), receipts AS (
         SELECT DISTINCT ON (about.action_id) about.action_id,
            receipt.receipt_id,
            receipt.outcome
           FROM ("order".vault_receipt about
             JOIN "order".receipt receipt ON ((about.receipt_id = receipt.receipt_id)))
          ORDER BY about.action_id, receipt.receipt_id DESC
        )
 SELECT actions.action_id,
    actions.vault,
    actions.state,
    (files.filed_files)::integer AS filed_files,
    (files.set_aside_files)::integer AS set_aside_files,
    (files.left_files)::integer AS left_files,
    receipts.receipt_id,
    receipts.outcome,
    actions.recorded_at AS ran_at,
    actions.vault_id
   FROM (("order".int_vault_actions actions
     JOIN files ON ((actions.action_id = files.action_id)))
     LEFT JOIN receipts ON ((actions.action_id = receipts.action_id)));

COMMENT ON VIEW "order".inbox_runs IS 'One row an inbox run.';

COMMENT ON COLUMN "order".inbox_runs.action_id IS 'The action, as wiki history shows it.';

COMMENT ON COLUMN "order".inbox_runs.vault IS 'The vault''s folder.';

COMMENT ON COLUMN "order".inbox_runs.state IS 'applied, undone, interrupted (begun and not ended) or abandoned (taken back whole).';

COMMENT ON COLUMN "order".inbox_runs.filed_files IS 'Files that were kept as originals and given a source note.';

COMMENT ON COLUMN "order".inbox_runs.set_aside_files IS 'Files that were moved aside, with a reason.';

COMMENT ON COLUMN "order".inbox_runs.left_files IS 'Files that stayed in the inbox, with a reason.';

COMMENT ON COLUMN "order".inbox_runs.receipt_id IS 'Its latest receipt, which may be a re-check.';

COMMENT ON COLUMN "order".inbox_runs.outcome IS 'That receipt''s outcome.';

COMMENT ON COLUMN "order".inbox_runs.ran_at IS 'When it ran.';

COMMENT ON COLUMN "order".inbox_runs.vault_id IS 'The vault''s id.';

CREATE TABLE "order".vault_change (
    change_id bigint NOT NULL,
    action_id bigint NOT NULL,
    path "order".vault_path NOT NULL,
    path_bytes bytea NOT NULL,
    before_sha256 "order".hex_sha256,
    after_sha256 "order".hex_sha256,
    moved_from "order".vault_path,
    moved_from_bytes bytea,
    moved_sha256 "order".hex_sha256,
    mode integer,
    new_folders integer DEFAULT 0 NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT change_changes_something CHECK (
CASE num_nonnulls(moved_from, moved_from_bytes, moved_sha256)
    WHEN 0 THEN ((before_sha256)::text IS DISTINCT FROM (after_sha256)::text)
    WHEN 3 THEN (num_nonnulls(before_sha256, after_sha256) = 0)
    ELSE false
END)
);

COMMENT ON TABLE "order".vault_change IS 'What each action does to each file.';

CREATE VIEW "order".int_inbox_paths AS
 WITH standing AS (
         SELECT int_vault_actions.action_id,
            int_vault_actions.vault_id
           FROM "order".int_vault_actions
          WHERE (((int_vault_actions.kind)::text = 'inbox'::text) AND (int_vault_actions.state = ANY (ARRAY['applied'::text, 'interrupted'::text])))
        )
 SELECT standing.action_id,
    standing.vault_id,
    changes.path,
        CASE
            WHEN ((files.kept_as)::text = (changes.path)::text) THEN 'original'::text
            WHEN ((files.note)::text = (changes.path)::text) THEN 'source_note'::text
            ELSE 'note'::text
        END AS role
   FROM ((standing
     JOIN "order".vault_change changes ON ((standing.action_id = changes.action_id)))
     LEFT JOIN "order".inbox_file files ON (((standing.action_id = files.action_id) AND (files.outcome = 'filed'::text) AND (((changes.path)::text = (files.kept_as)::text) OR ((changes.path)::text = (files.note)::text)))))
  WHERE ((files.file_id IS NOT NULL) OR ((changes.before_sha256 IS NULL) AND (changes.after_sha256 IS NOT NULL)));

CREATE VIEW "order".int_lens_steps AS
 WITH decisions AS (
         SELECT entry.calibration_id,
            entry.blind_spot,
            entry.decision,
            entry.reason,
            entry.lens_id,
            entry.decided_on,
            entry.by,
            entry.seq,
            entry.recorded_at,
            entry.recorded_by,
            lag(entry.decision, 1, 'rejected'::text) OVER (PARTITION BY entry.lens_id ORDER BY entry.decided_on, entry.seq) AS standing
           FROM "order".calibration_log entry
          WHERE (entry.decision <> 'deferred'::text)
        ), first_adoptions AS (
         SELECT DISTINCT ON (decisions.lens_id) decisions.calibration_id,
            decisions.blind_spot,
            decisions.decision,
            decisions.reason,
            decisions.lens_id,
            decisions.decided_on,
            decisions.by,
            decisions.seq,
            decisions.recorded_at,
            decisions.recorded_by,
            decisions.standing
           FROM decisions
          WHERE (decisions.decision = 'adopted'::text)
          ORDER BY decisions.lens_id, decisions.decided_on, decisions.seq
        )
 SELECT lenses.lens_id,
    COALESCE(lenses.in_use_since, LEAST(lenses.added_on, first_adoptions.decided_on)) AS day,
    1 AS change,
    first_adoptions.calibration_id
   FROM ("order".int_lenses lenses
     LEFT JOIN first_adoptions ON ((lenses.lens_id = (first_adoptions.lens_id)::text)))
  WHERE (lenses.missed_in IS NULL)
UNION ALL
 SELECT lenses.lens_id,
    decisions.decided_on AS day,
        CASE decisions.decision
            WHEN 'adopted'::text THEN 1
            ELSE '-1'::integer
        END AS change,
    decisions.calibration_id
   FROM ("order".int_lenses lenses
     JOIN decisions ON ((lenses.lens_id = (decisions.lens_id)::text)))
  WHERE ((lenses.missed_in IS NOT NULL) AND (decisions.decision <> decisions.standing));

CREATE VIEW "order".int_publication_attention AS
 SELECT 'publications'::text AS subject,
    edition_cells.status AS code,
    ((edition_cells.publication_id || ' '::text) || edition_cells.cell_id) AS example,
    ('edition_cells status='::text || edition_cells.status) AS see
   FROM "order".edition_cells
  WHERE (edition_cells.status <> 'current'::text)
UNION ALL
 SELECT 'figures'::text AS subject,
    faults.code,
    figures.figure_id AS example,
    ('figure_status '::text || faults.filter) AS see
   FROM ("order".figure_status figures
     CROSS JOIN LATERAL ( VALUES ('figure_conflict'::text,figures.has_conflict,'has_conflict=true'::text), ('figure_mismatch'::text,(figures.status = 'mismatch'::text),'status=mismatch'::text), ('figure_not_verified'::text,(figures.status = 'not_verified'::text),'status=not_verified'::text), ('figure_not_found'::text,(figures.mentions = 0),'mentions=0'::text)) faults(code, applies, filter))
  WHERE faults.applies;

CREATE VIEW "order".lenses AS
 SELECT lenses.lens_id,
    lenses.version,
    lenses.name,
    lenses.question,
    lenses.good_answer,
    lenses.scale,
    lenses.guidance,
    lenses.missed_in,
    COALESCE(steps.is_in_use, false) AS is_in_use,
        CASE
            WHEN steps.is_in_use THEN steps.day
            ELSE NULL::date
        END AS in_use_since,
    lenses.rule,
    lenses.speaker AS "character",
    lenses.at_least,
    lenses.at_most
   FROM ("order".int_lenses lenses
     LEFT JOIN ( SELECT int_lens_steps.lens_id,
            (sum(int_lens_steps.change) > 0) AS is_in_use,
            max(int_lens_steps.day) AS day
           FROM "order".int_lens_steps
          GROUP BY int_lens_steps.lens_id) steps ON ((lenses.lens_id = steps.lens_id)));

COMMENT ON VIEW "order".lenses IS 'One row a lens, in its current version.';

COMMENT ON COLUMN "order".lenses.lens_id IS 'The lens.';

COMMENT ON COLUMN "order".lenses.version IS 'From 1.';

COMMENT ON COLUMN "order".lenses.name IS 'Its name.';

COMMENT ON COLUMN "order".lenses.question IS 'What is asked.';

COMMENT ON COLUMN "order".lenses.good_answer IS 'yes or no; the other is a miss.';

COMMENT ON COLUMN "order".lenses.scale IS 'scene or episode.';

COMMENT ON COLUMN "order".lenses.guidance IS 'How to judge it.';

COMMENT ON COLUMN "order".lenses.missed_in IS 'The work whose miss prompted it.';

COMMENT ON COLUMN "order".lenses.is_in_use IS 'With no missed_in, always; else while its latest decision, deferrals aside, is adopted.';

COMMENT ON COLUMN "order".lenses.in_use_since IS 'Since when; null while it is not in use.';

COMMENT ON COLUMN "order".lenses.rule IS 'The count that review judges it by; null if a model does.';

COMMENT ON COLUMN "order".lenses."character" IS 'Whom the rule counts; null for whoever has the most lines.';

COMMENT ON COLUMN "order".lenses.at_least IS 'The least value for which the rule says yes.';

COMMENT ON COLUMN "order".lenses.at_most IS 'The greatest such value.';

CREATE TABLE "order".rubric (
    rubric_id "order".label NOT NULL,
    version integer NOT NULL,
    lenses text[] NOT NULL,
    max_misses integer NOT NULL,
    by "order".actor,
    first_id text GENERATED ALWAYS AS (
CASE
    WHEN (version = 1) THEN (rubric_id)::text
    ELSE NULL::text
END) STORED COLLATE pg_catalog."C",
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT misses_are_not_negative CHECK ((max_misses >= 0)),
    CONSTRAINT rubric_has_lenses CHECK (((cardinality(lenses) >= 1) AND (array_ndims(lenses) = 1)))
);

COMMENT ON TABLE "order".rubric IS 'Each version of each rubric: its lenses, and how many of them a work may miss.';

CREATE VIEW "order".int_rubric_scores AS
 WITH scores AS (
         SELECT works.work_id,
            rubric.version,
            rubric.max_misses,
            (rubric.version = ( SELECT max(newest.version) AS max
                   FROM "order".rubric newest
                  WHERE ((newest.rubric_id)::text = (rubric.rubric_id)::text))) AS is_latest,
            count(*) FILTER (WHERE (finals.answer <> lenses.good_answer)) AS misses,
            count(*) FILTER (WHERE (finals.answer IS NULL)) AS unjudged,
            count(*) FILTER (WHERE ((NOT finals.is_settled) AND ((finals.yes_votes + finals.no_votes) > 0))) AS unsettled,
            count(outdated.lens_id) AS outdated,
            count(*) FILTER (WHERE (outdated.earlier_answer = lenses.good_answer)) AS good_before
           FROM ((((("order".int_works works
             JOIN "order".rubric rubric ON ((works.rubric_id = (rubric.rubric_id)::text)))
             CROSS JOIN LATERAL unnest(rubric.lenses) listed(lens_id))
             JOIN "order".lenses lenses ON (((listed.lens_id = lenses.lens_id) AND lenses.is_in_use)))
             LEFT JOIN "order".final_verdicts finals ON (((works.work_id = finals.work_id) AND (lenses.lens_id = finals.lens_id))))
             LEFT JOIN "order".awaiting_rejudging outdated ON (((works.work_id = outdated.work_id) AND (lenses.lens_id = outdated.lens_id) AND (NOT outdated.agents_rejudged))))
          GROUP BY works.work_id, rubric.rubric_id, rubric.version, rubric.max_misses
        )
 SELECT scores.work_id,
    scores.version,
    scores.max_misses,
    scores.is_latest,
    scores.misses,
    scores.unjudged,
    scores.unsettled,
    scores.outdated,
    scores.good_before,
        CASE
            WHEN (scores.misses > scores.max_misses) THEN 'fail'::text
            WHEN ((scores.misses + scores.unjudged) > scores.max_misses) THEN 'not_tested'::text
            ELSE 'pass'::text
        END AS result
   FROM scores;

CREATE VIEW "order".int_settled_cells AS
 SELECT (cell.run_id)::text AS run_id
   FROM "order".cell
EXCEPT
 SELECT edition_cells.run_id
   FROM "order".edition_cells
  WHERE (edition_cells.status = ANY (ARRAY['stale_answer'::text, 'unverified'::text]));

CREATE VIEW "order".judge_accuracy AS
 WITH answers AS (
         SELECT int_current_votes.work_id,
            int_current_votes.lens_id,
            int_current_votes.judge,
            int_current_votes.answer,
            NULL::text AS human_answer
           FROM "order".int_current_votes
          WHERE (int_current_votes.judge_kind = 'agent'::text)
        UNION ALL
         SELECT final_verdicts.work_id,
            final_verdicts.lens_id,
            NULL::text AS judge,
            NULL::text AS answer,
            final_verdicts.answer AS human_answer
           FROM "order".final_verdicts
          WHERE (final_verdicts.judge_kind = 'human'::text)
        ), paired AS (
         SELECT answers.judge,
            answers.answer,
            max(answers.human_answer) OVER (PARTITION BY answers.work_id, answers.lens_id) AS human_answer
           FROM answers
        ), votes AS (
         SELECT paired.judge,
            paired.answer,
            paired.human_answer
           FROM paired
          WHERE (paired.judge IS NOT NULL)
        ), scores AS (
         SELECT counts.judge,
            counts.abstentions,
            counts.items,
            counts.agreed,
            counts.agreed_no,
            counts.judge_yes,
            counts.human_yes,
            ((counts.agreed)::double precision / (NULLIF(counts.items, 0))::double precision) AS accuracy,
            ((kappa.gained)::double precision / (NULLIF(kappa.possible, 0))::double precision) AS cohen_kappa,
            ((counts.judge_yes)::double precision / (NULLIF(counts.items, 0))::double precision) AS yes_rate,
            ((kappa.gained)::numeric < ((NULLIF(kappa.possible, 0))::numeric * ( SELECT thresholds.value
                   FROM "order".thresholds
                  WHERE (thresholds.name = 'judge_kappa_floor'::text)))) AS is_weak
           FROM ((( SELECT votes.judge,
                    count(*) FILTER (WHERE (votes.answer = 'abstain'::text)) AS abstentions,
                    count(votes.human_answer) FILTER (WHERE (votes.answer <> 'abstain'::text)) AS items,
                    count(*) FILTER (WHERE (votes.answer = votes.human_answer)) AS agreed,
                    count(*) FILTER (WHERE ((votes.answer = 'no'::text) AND (votes.human_answer = 'no'::text))) AS agreed_no,
                    count(votes.human_answer) FILTER (WHERE (votes.answer = 'yes'::text)) AS judge_yes,
                    count(*) FILTER (WHERE ((votes.answer <> 'abstain'::text) AND (votes.human_answer = 'yes'::text))) AS human_yes
                   FROM votes
                  GROUP BY votes.judge) counts
             CROSS JOIN LATERAL ( SELECT ((counts.judge_yes * counts.human_yes) + ((counts.items - counts.judge_yes) * (counts.items - counts.human_yes))) AS by_chance) chance)
             CROSS JOIN LATERAL ( SELECT ((counts.agreed * counts.items) - chance.by_chance) AS gained,
                    ((counts.items * counts.items) - chance.by_chance) AS possible) kappa)
        )
 SELECT scores.judge,
    (scores.items)::integer AS items,
    scores.accuracy,
    scores.cohen_kappa,
    scores.yes_rate,
    (scores.abstentions)::integer AS abstentions,
    scores.is_weak
   FROM scores;

COMMENT ON VIEW "order".judge_accuracy IS 'One row an agent that judged: its current answers against the humans'' final verdicts.';

COMMENT ON COLUMN "order".judge_accuracy.judge IS 'The agent.';

COMMENT ON COLUMN "order".judge_accuracy.items IS 'Its yes/no votes on which the humans have a final answer.';

COMMENT ON COLUMN "order".judge_accuracy.accuracy IS 'Votes that agree / items. Null with no item. Higher is better.';

COMMENT ON COLUMN "order".judge_accuracy.cohen_kappa IS '(accuracy - chance) / (1 - chance), where chance is the agreement that both sides'' yes rates would give. Null with no item, or if both gave one and the same answer only. Higher is better.';

COMMENT ON COLUMN "order".judge_accuracy.yes_rate IS 'Its yes votes / items. Null with no item. Nearer the humans'' is better.';

COMMENT ON COLUMN "order".judge_accuracy.abstentions IS 'Its abstentions.';

COMMENT ON COLUMN "order".judge_accuracy.is_weak IS 'Whether cohen_kappa < judge_kappa_floor. Null where that is.';

CREATE VIEW "order".lens_spread AS
 SELECT final_verdicts.lens_id,
    (count(final_verdicts.answer))::integer AS works,
    (count(*) FILTER (WHERE (final_verdicts.answer = 'yes'::text)))::integer AS yes_works,
        CASE
            WHEN ((count(final_verdicts.answer))::numeric >= ( SELECT thresholds.value
               FROM "order".thresholds
              WHERE (thresholds.name = 'blunt_works'::text))) THEN (min(final_verdicts.answer) = max(final_verdicts.answer))
            ELSE NULL::boolean
        END AS is_blunt
   FROM "order".final_verdicts
  GROUP BY final_verdicts.lens_id;

COMMENT ON VIEW "order".lens_spread IS 'One row a lens with verdicts: whether it tells works apart.';

COMMENT ON COLUMN "order".lens_spread.lens_id IS 'The lens.';

COMMENT ON COLUMN "order".lens_spread.works IS 'Works with a final answer.';

COMMENT ON COLUMN "order".lens_spread.yes_works IS 'Those with a yes.';

COMMENT ON COLUMN "order".lens_spread.is_blunt IS 'Whether all have the same answer. Null with fewer works than blunt_works.';

CREATE VIEW "order".mapped_ranges AS
 SELECT mappings.source,
    mappings.slide_from,
    mappings.slide_to,
    mappings.layer,
    mappings.decided_by,
    (( SELECT count(*) AS count
           FROM "order".int_slides slides
          WHERE ((slides.source_id = mappings.source_id) AND ((mappings.slide_from IS NULL) OR ((slides.slide >= mappings.slide_from) AND (slides.slide <= mappings.slide_to))))))::integer AS slides,
    mappings.mapping_id
   FROM "order".int_mappings mappings;

COMMENT ON VIEW "order".mapped_ranges IS 'One row a layer_map row that is not retracted, and whose source is neither superseded nor deleted.';

COMMENT ON COLUMN "order".mapped_ranges.source IS 'The source''s present name.';

COMMENT ON COLUMN "order".mapped_ranges.slide_from IS 'First slide; null for the whole source.';

COMMENT ON COLUMN "order".mapped_ranges.slide_to IS 'Last slide; null for the whole source.';

COMMENT ON COLUMN "order".mapped_ranges.layer IS 'The layer.';

COMMENT ON COLUMN "order".mapped_ranges.decided_by IS 'rule, llm or human.';

COMMENT ON COLUMN "order".mapped_ranges.slides IS 'Current slides in the range; 0 means that it misses.';

COMMENT ON COLUMN "order".mapped_ranges.mapping_id IS 'Its id in layer_map.';

CREATE TABLE "order".pointer (
    slot integer NOT NULL,
    title "order".prose,
    text "order".prose,
    source "order".label,
    retired boolean DEFAULT false NOT NULL,
    by "order".actor,
    source_id integer,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT memory_has_four_slots CHECK (((slot >= 1) AND (slot <= 4))),
    CONSTRAINT pointer_is_whole CHECK ((retired OR (num_nulls(title, text, source) = 0)))
);

COMMENT ON TABLE "order".pointer IS 'The agent''s standing memory. The latest row of a slot holds.';

CREATE VIEW "order".memory AS
 WITH slots AS (
         SELECT DISTINCT ON (pointer.slot) pointer.slot,
            pointer.title,
            pointer.text,
            pointer.source,
            pointer.retired,
            pointer.by,
            pointer.source_id,
            pointer.seq,
            pointer.recorded_at,
            pointer.recorded_by
           FROM "order".pointer
          ORDER BY pointer.slot, pointer.seq DESC
        )
 SELECT slots.slot,
    (slots.title)::text AS title,
    (slots.text)::text AS text,
    sources.source,
    sources.is_citable AS source_exists,
    slots.recorded_at AS written_at
   FROM (slots
     JOIN "order".stg_sources sources ON ((slots.source_id = sources.source_id)))
  WHERE (NOT slots.retired);

COMMENT ON VIEW "order".memory IS 'One row a filled slot of the agent''s standing memory.';

COMMENT ON COLUMN "order".memory.slot IS '1 to 4.';

COMMENT ON COLUMN "order".memory.title IS 'A few words.';

COMMENT ON COLUMN "order".memory.text IS 'What to remember.';

COMMENT ON COLUMN "order".memory.source IS 'The present name of the source that it points at.';

COMMENT ON COLUMN "order".memory.source_exists IS 'False once that source is deleted or superseded.';

COMMENT ON COLUMN "order".memory.written_at IS 'When the slot was last written.';

CREATE TABLE "order".mistake (
    mistake_id bigint NOT NULL,
    pattern "order".label NOT NULL,
    what "order".prose NOT NULL,
    fix_layer text NOT NULL,
    fix_where "order".prose NOT NULL,
    happened_on "order".day DEFAULT CURRENT_DATE NOT NULL,
    fixed_on "order".day,
    by "order".actor,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT fix_follows_mistake CHECK (((fixed_on)::date >= (happened_on)::date)),
    CONSTRAINT fix_layer_is_known CHECK ((fix_layer = ANY (ARRAY['source'::text, 'knowledge'::text, 'context'::text, 'procedure'::text, 'action'::text, 'evaluation'::text, 'memory'::text])))
);

COMMENT ON TABLE "order".mistake IS 'Each mistake, with the layer and the place where it gets fixed.';

CREATE VIEW "order".mistake_patterns AS
 WITH mistakes AS (
         SELECT mistake.mistake_id,
            mistake.pattern,
            mistake.what,
            mistake.fix_layer,
            mistake.fix_where,
            mistake.happened_on,
            mistake.fixed_on,
            mistake.by,
            mistake.seq,
            mistake.recorded_at,
            mistake.recorded_by,
            COALESCE(((mistake.happened_on)::date >= min((COALESCE(mistake.fixed_on, mistake.happened_on))::date) OVER earlier), false) AS came_back
           FROM "order".mistake
          WINDOW earlier AS (PARTITION BY mistake.pattern ORDER BY mistake.happened_on, mistake.seq ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
        )
 SELECT (mistakes.pattern)::text AS pattern,
    (count(*))::integer AS mistakes,
    bool_or(mistakes.came_back) AS came_back,
    (count(*) FILTER (WHERE mistakes.came_back))::integer AS after_fix,
    min((mistakes.happened_on)::date) AS first_on,
    max((mistakes.happened_on)::date) AS last_on,
    ((array_agg(mistakes.what ORDER BY mistakes.happened_on DESC, mistakes.seq DESC))[1])::text AS what,
    (array_agg(mistakes.fix_layer ORDER BY mistakes.happened_on DESC, mistakes.seq DESC))[1] AS fix_layer,
    ((array_agg(mistakes.fix_where ORDER BY mistakes.happened_on DESC, mistakes.seq DESC))[1])::text AS fix_where,
    bool_or((mistakes.came_back AND (((CURRENT_DATE - (mistakes.happened_on)::date))::numeric <= ( SELECT thresholds.value
           FROM "order".thresholds
          WHERE (thresholds.name = 'mistake_recent_days'::text))))) AS came_back_lately
   FROM mistakes
  GROUP BY mistakes.pattern;

COMMENT ON VIEW "order".mistake_patterns IS 'One row a pattern of mistakes.';

COMMENT ON COLUMN "order".mistake_patterns.pattern IS 'Its name.';

COMMENT ON COLUMN "order".mistake_patterns.mistakes IS 'How many were recorded. Lower is better.';

COMMENT ON COLUMN "order".mistake_patterns.came_back IS 'after_fix > 0. False is good.';

COMMENT ON COLUMN "order".mistake_patterns.after_fix IS 'Mistakes that happened on or after the day on which an earlier one was fixed. Lower is better.';

COMMENT ON COLUMN "order".mistake_patterns.first_on IS 'When the first happened.';

COMMENT ON COLUMN "order".mistake_patterns.last_on IS 'When the latest happened.';

COMMENT ON COLUMN "order".mistake_patterns.what IS 'What happened the latest time.';

COMMENT ON COLUMN "order".mistake_patterns.fix_layer IS 'The layer of the latest fix, or memory.';

COMMENT ON COLUMN "order".mistake_patterns.fix_where IS 'The place of the latest fix.';

COMMENT ON COLUMN "order".mistake_patterns.came_back_lately IS 'Whether one came back within the last mistake_recent_days.';

CREATE VIEW "order".work_results AS
 WITH scores AS (
         SELECT int_rubric_scores.work_id,
            int_rubric_scores.version,
            int_rubric_scores.max_misses,
            int_rubric_scores.is_latest,
            int_rubric_scores.misses,
            int_rubric_scores.unjudged,
            int_rubric_scores.unsettled,
            int_rubric_scores.outdated,
            int_rubric_scores.good_before,
            int_rubric_scores.result,
            bool_or((int_rubric_scores.result = 'pass'::text)) OVER (PARTITION BY int_rubric_scores.work_id) AS passes_a_version
           FROM "order".int_rubric_scores
        )
 SELECT works.work_id,
    works.rubric_id,
    (scores.misses)::integer AS misses,
    (scores.unjudged)::integer AS unjudged,
    COALESCE(scores.result, 'not_tested'::text) AS result,
    COALESCE(((scores.result = 'pass'::text) AND (scores.misses = scores.max_misses)), false) AS is_threshold_pass,
    COALESCE(((scores.result <> 'pass'::text) AND scores.passes_a_version), false) AS passes_only_old_rubric,
    scores.max_misses,
    (works.control_of IS NOT NULL) AS is_control,
        CASE
            WHEN (scores.result = 'pass'::text) THEN (scores.unsettled > 0)
            ELSE NULL::boolean
        END AS rests_on_unsettled,
        CASE
            WHEN (((scores.misses + scores.unjudged) - scores.good_before) <= scores.max_misses) THEN (scores.outdated > 0)
            ELSE NULL::boolean
        END AS rests_on_outdated
   FROM ("order".int_works works
     LEFT JOIN scores ON (((works.work_id = scores.work_id) AND scores.is_latest)));

COMMENT ON VIEW "order".work_results IS 'One row a work, scored by the current version of its rubric.';

COMMENT ON COLUMN "order".work_results.work_id IS 'The work.';

COMMENT ON COLUMN "order".work_results.rubric_id IS 'Its rubric.';

COMMENT ON COLUMN "order".work_results.misses IS 'The rubric''s lenses whose final answer is not the good one. Null with no rubric. Lower is better.';

COMMENT ON COLUMN "order".work_results.unjudged IS 'The rubric''s lenses with no final answer. Null with no rubric.';

COMMENT ON COLUMN "order".work_results.result IS 'fail if misses > max_misses; pass if misses + unjudged <= max_misses; else, or with no rubric, not_tested.';

COMMENT ON COLUMN "order".work_results.is_threshold_pass IS 'Whether it passes with misses = max_misses.';

COMMENT ON COLUMN "order".work_results.passes_only_old_rubric IS 'Whether it does not pass, though its verdicts pass an earlier version of the rubric.';

COMMENT ON COLUMN "order".work_results.max_misses IS 'The most misses that still pass.';

COMMENT ON COLUMN "order".work_results.is_control IS 'Whether it is a deliberately damaged copy.';

COMMENT ON COLUMN "order".work_results.rests_on_unsettled IS 'Whether one of the rubric''s verdicts is tied or lacks votes. Null unless it passes.';

COMMENT ON COLUMN "order".work_results.rests_on_outdated IS 'Whether one of the rubric''s lenses awaits re-judging. Null unless it passes, or would by those earlier answers.';

CREATE VIEW "order".rubric_results AS
 SELECT work_results.rubric_id,
    (count(*))::integer AS works,
    (count(*) FILTER (WHERE (work_results.result = 'pass'::text)))::integer AS passed,
        CASE
            WHEN ((count(*))::numeric >= ( SELECT thresholds.value
               FROM "order".thresholds
              WHERE (thresholds.name = 'blunt_works'::text))) THEN bool_and((work_results.result = 'pass'::text))
            ELSE NULL::boolean
        END AS is_blunt
   FROM "order".work_results
  WHERE ((work_results.result <> 'not_tested'::text) AND (NOT work_results.is_control))
  GROUP BY ROLLUP(work_results.rubric_id)
 HAVING ((GROUPING(work_results.rubric_id) = 0) OR (count(DISTINCT work_results.rubric_id) > 1));

COMMENT ON VIEW "order".rubric_results IS 'One row a rubric, and one for all together if there are several: whether it tells works apart.';

COMMENT ON COLUMN "order".rubric_results.rubric_id IS 'The rubric; null for all together.';

COMMENT ON COLUMN "order".rubric_results.works IS 'Works that pass or fail, controls aside.';

COMMENT ON COLUMN "order".rubric_results.passed IS 'Those that pass.';

COMMENT ON COLUMN "order".rubric_results.is_blunt IS 'Whether all pass. Null with fewer works than blunt_works.';

CREATE VIEW "order".run_problems AS
 SELECT runs.run_id,
    problems.problem,
    runs.verdict,
    runs.key,
    runs.cohort,
    runs.created_at
   FROM ("order".run_metrics runs
     CROSS JOIN LATERAL unnest(runs.problems) problems(problem))
  WHERE (runs.is_current AND (runs.verdict <> 'verified'::text) AND ((runs.kind <> 'cell'::text) OR (NOT (runs.run_id IN ( SELECT settled.run_id
           FROM "order".int_settled_cells settled)))));

COMMENT ON VIEW "order".run_problems IS 'One row a current run that is held or waived, and one of its problems.';

COMMENT ON COLUMN "order".run_problems.run_id IS 'The run.';

COMMENT ON COLUMN "order".run_problems.problem IS 'The problem''s code; seed codes has its meaning and cure.';

COMMENT ON COLUMN "order".run_problems.verdict IS 'held or waived.';

COMMENT ON COLUMN "order".run_problems.key IS 'What the run is an attempt at.';

COMMENT ON COLUMN "order".run_problems.cohort IS 'Its cohort.';

COMMENT ON COLUMN "order".run_problems.created_at IS 'When it was written.';

CREATE VIEW "order".slide_layers AS
 SELECT DISTINCT ON (slides.source, slides.slide) slides.source,
    slides.slide,
    mappings.layer,
    mappings.decided_by,
    mappings.origin_source,
    mappings.origin_exists,
    mappings.decided_at,
    mappings.note
   FROM ("order".int_slides slides
     JOIN "order".int_mappings mappings ON (((slides.source_id = mappings.source_id) AND ((mappings.slide_from IS NULL) OR ((slides.slide >= mappings.slide_from) AND (slides.slide <= mappings.slide_to))))))
  ORDER BY slides.source, slides.slide, (mappings.decided_by = 'human'::text) DESC, mappings.decided_at DESC, mappings.seq DESC;

COMMENT ON VIEW "order".slide_layers IS 'One row a mapped slide, with the latest human''s decision, or with none the latest of any.';

COMMENT ON COLUMN "order".slide_layers.source IS 'The source''s present name.';

COMMENT ON COLUMN "order".slide_layers.slide IS 'The slide.';

COMMENT ON COLUMN "order".slide_layers.layer IS 'source, knowledge, context, procedure, action or evaluation.';

COMMENT ON COLUMN "order".slide_layers.decided_by IS 'rule, llm or human.';

COMMENT ON COLUMN "order".slide_layers.origin_source IS 'The source that it is said to derive from.';

COMMENT ON COLUMN "order".slide_layers.origin_exists IS 'Whether that source exists now.';

COMMENT ON COLUMN "order".slide_layers.decided_at IS 'When it was decided; never later than it was recorded.';

COMMENT ON COLUMN "order".slide_layers.note IS 'The reason given.';

CREATE VIEW "order".support_judge_accuracy AS
 WITH votes AS (
         SELECT votes.judge,
            votes.answer,
            finals.answer AS human_answer
           FROM ("order".int_support_votes votes
             LEFT JOIN "order".int_support_finals finals ON (((votes.run_id = finals.run_id) AND (votes.claim_id = finals.claim_id) AND (votes.question = finals.question) AND (finals.judge_kind = 'human'::text))))
          WHERE ((votes.question = 'supported'::text) AND (votes.judge_kind <> 'human'::text))
        ), scores AS (
         SELECT counts.judge,
            counts.abstentions,
            counts.items,
            counts.agreed,
            counts.agreed_no,
            counts.judge_yes,
            counts.human_yes,
            ((counts.agreed)::double precision / (NULLIF(counts.items, 0))::double precision) AS accuracy,
            ((kappa.gained)::double precision / (NULLIF(kappa.possible, 0))::double precision) AS cohen_kappa,
            ((counts.judge_yes)::double precision / (NULLIF(counts.items, 0))::double precision) AS yes_rate,
            ((kappa.gained)::numeric < ((NULLIF(kappa.possible, 0))::numeric * ( SELECT thresholds.value
                   FROM "order".thresholds
                  WHERE (thresholds.name = 'judge_kappa_floor'::text)))) AS is_weak
           FROM ((( SELECT votes.judge,
                    count(*) FILTER (WHERE (votes.answer = 'abstain'::text)) AS abstentions,
                    count(votes.human_answer) FILTER (WHERE (votes.answer <> 'abstain'::text)) AS items,
                    count(*) FILTER (WHERE (votes.answer = votes.human_answer)) AS agreed,
                    count(*) FILTER (WHERE ((votes.answer = 'no'::text) AND (votes.human_answer = 'no'::text))) AS agreed_no,
                    count(votes.human_answer) FILTER (WHERE (votes.answer = 'yes'::text)) AS judge_yes,
                    count(*) FILTER (WHERE ((votes.answer <> 'abstain'::text) AND (votes.human_answer = 'yes'::text))) AS human_yes
                   FROM votes
                  GROUP BY votes.judge) counts
             CROSS JOIN LATERAL ( SELECT ((counts.judge_yes * counts.human_yes) + ((counts.items - counts.judge_yes) * (counts.items - counts.human_yes))) AS by_chance) chance)
             CROSS JOIN LATERAL ( SELECT ((counts.agreed * counts.items) - chance.by_chance) AS gained,
                    ((counts.items * counts.items) - chance.by_chance) AS possible) kappa)
        )
 SELECT scores.judge,
    (scores.items)::integer AS items,
    scores.accuracy,
    scores.cohen_kappa,
    scores.yes_rate,
    ((scores.human_yes)::double precision / (NULLIF(scores.items, 0))::double precision) AS human_yes_rate,
    ((scores.agreed_no)::double precision / (NULLIF((scores.items - scores.judge_yes), 0))::double precision) AS "precision",
    ((scores.agreed_no)::double precision / (NULLIF((scores.items - scores.human_yes), 0))::double precision) AS recall,
    scores.is_weak
   FROM scores;

COMMENT ON VIEW "order".support_judge_accuracy IS 'One row a judge of support that is no human: its votes on whether a sentence is supported, against the humans'' final answers.';

COMMENT ON COLUMN "order".support_judge_accuracy.judge IS 'The judge.';

COMMENT ON COLUMN "order".support_judge_accuracy.items IS 'Its votes on which the humans have a final answer.';

COMMENT ON COLUMN "order".support_judge_accuracy.accuracy IS 'Votes that agree / items. Null with no item. Higher is better.';

COMMENT ON COLUMN "order".support_judge_accuracy.cohen_kappa IS '(accuracy - chance) / (1 - chance), where chance is the agreement that both sides'' yes rates would give. Null with no item, or if both gave one and the same answer only. Higher is better.';

COMMENT ON COLUMN "order".support_judge_accuracy.yes_rate IS 'Its yes votes / items. Null with no item. Nearer human_yes_rate is better.';

COMMENT ON COLUMN "order".support_judge_accuracy.human_yes_rate IS 'Items that the humans found supported / items, which is the accuracy of always saying yes. Null with no item.';

COMMENT ON COLUMN "order".support_judge_accuracy."precision" IS 'Items that both found unsupported / those that the judge did. Null if it found none. Higher is better.';

COMMENT ON COLUMN "order".support_judge_accuracy.recall IS 'Items that both found unsupported / those that the humans did. Null if they found none. Higher is better.';

COMMENT ON COLUMN "order".support_judge_accuracy.is_weak IS 'Whether cohen_kappa < judge_kappa_floor. Null where that is.';

CREATE TABLE "order".vault_finding (
    lint_id bigint NOT NULL,
    path "order".vault_path NOT NULL,
    line integer,
    code "order".label NOT NULL,
    detail text,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".vault_finding IS 'What each lint found.';

CREATE TABLE "order".vault_lint (
    lint_id bigint NOT NULL,
    vault_id integer NOT NULL,
    notes integer NOT NULL,
    originals integer NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".vault_lint IS 'Each lint of a vault that found something else than the one before.';

CREATE VIEW "order".vault_lints AS
 SELECT DISTINCT ON (lints.vault_id) vault.location AS vault,
    lints.notes,
    lints.originals,
    (( SELECT count(*) AS count
           FROM "order".vault_finding findings
          WHERE (findings.lint_id = lints.lint_id)))::integer AS findings,
    lints.recorded_at AS since,
    lints.lint_id,
    lints.vault_id
   FROM ("order".vault_lint lints
     JOIN "order".int_vaults vault ON ((lints.vault_id = vault.vault_id)))
  ORDER BY lints.vault_id, lints.lint_id DESC;

COMMENT ON VIEW "order".vault_lints IS 'One row a vault, as its latest lint found it.';

COMMENT ON COLUMN "order".vault_lints.vault IS 'The vault''s folder.';

COMMENT ON COLUMN "order".vault_lints.notes IS 'Notes that were read.';

COMMENT ON COLUMN "order".vault_lints.originals IS 'Originals that were hashed.';

COMMENT ON COLUMN "order".vault_lints.findings IS 'Rows in vault_findings. None is good.';

COMMENT ON COLUMN "order".vault_lints.since IS 'The first of the unbroken row of lints that found just this.';

COMMENT ON COLUMN "order".vault_lints.lint_id IS 'That lint.';

COMMENT ON COLUMN "order".vault_lints.vault_id IS 'The vault''s id.';

CREATE VIEW "order".vault_findings AS
 WITH writers AS (
         SELECT int_inbox_paths.vault_id,
            int_inbox_paths.path,
            max(int_inbox_paths.action_id) AS action_id
           FROM "order".int_inbox_paths
          GROUP BY int_inbox_paths.vault_id, int_inbox_paths.path
        )
 SELECT lints.vault,
    (findings.path)::text AS path,
    findings.line,
    (findings.code)::text AS code,
    findings.detail,
    codes.cure,
    writers.action_id AS written_by,
    lints.vault_id
   FROM ((("order".vault_lints lints
     JOIN "order".vault_finding findings ON ((lints.lint_id = findings.lint_id)))
     LEFT JOIN writers ON (((lints.vault_id = writers.vault_id) AND ((findings.path)::text = (writers.path)::text))))
     LEFT JOIN "order".codes codes ON (((findings.code)::text = codes.code)));

COMMENT ON VIEW "order".vault_findings IS 'One row a fault that a vault''s latest lint found. None is good.';

COMMENT ON COLUMN "order".vault_findings.vault IS 'The vault''s folder.';

COMMENT ON COLUMN "order".vault_findings.path IS 'The note or original, relative to the vault.';

COMMENT ON COLUMN "order".vault_findings.line IS 'The line, where the fault has one.';

COMMENT ON COLUMN "order".vault_findings.code IS 'What is wrong; see table codes.';

COMMENT ON COLUMN "order".vault_findings.detail IS 'Which link, heading or field.';

COMMENT ON COLUMN "order".vault_findings.cure IS 'What to do.';

COMMENT ON COLUMN "order".vault_findings.written_by IS 'The standing inbox run that made this file. Null for the user''s own notes, which fail no run and no gate.';

COMMENT ON COLUMN "order".vault_findings.vault_id IS 'The vault''s id.';

CREATE VIEW "order".vault_history AS
 WITH actions AS (
         SELECT int_vault_actions.action_id,
            int_vault_actions.vault_id,
            int_vault_actions.kind,
            int_vault_actions.road,
            int_vault_actions.instruction,
            int_vault_actions.allow_shrink,
            int_vault_actions.allow_link_loss,
            int_vault_actions.request,
            int_vault_actions.by,
            int_vault_actions.seq,
            int_vault_actions.recorded_at,
            int_vault_actions.recorded_by,
            int_vault_actions.vault,
            int_vault_actions.last_step_id,
            int_vault_actions.do_step_id,
            int_vault_actions.reason,
            int_vault_actions.state,
            ((int_vault_actions.state = 'undone'::text) AND (int_vault_actions.last_step_id > max(int_vault_actions.do_step_id) OVER (PARTITION BY int_vault_actions.vault_id))) AS is_redoable
           FROM "order".int_vault_actions
        )
 SELECT actions.action_id,
    actions.vault,
    (actions.kind)::text AS kind,
    actions.road,
    actions.instruction,
    actions.state,
    ARRAY( SELECT (changes.path)::text AS path
           FROM "order".vault_change changes
          WHERE (changes.action_id = actions.action_id)
          ORDER BY changes.change_id) AS files,
    actions.allow_shrink,
    actions.allow_link_loss,
    (actions.by)::text AS by,
    actions.recorded_at AS acted_at,
        CASE
            WHEN (actions.last_step_id = max(actions.last_step_id) FILTER (WHERE (actions.state = 'applied'::text)) OVER its_vault) THEN 'undo'::text
            WHEN (actions.last_step_id = max(actions.last_step_id) FILTER (WHERE actions.is_redoable) OVER its_vault) THEN 'redo'::text
            ELSE NULL::text
        END AS next_to,
    actions.reason,
    actions.vault_id
   FROM actions
  WINDOW its_vault AS (PARTITION BY actions.vault_id);

COMMENT ON VIEW "order".vault_history IS 'One row an action of a vault: an edit, an inbox run or a re-check.';

COMMENT ON COLUMN "order".vault_history.action_id IS 'Its number, for wiki undo and wiki redo.';

COMMENT ON COLUMN "order".vault_history.vault IS 'The vault''s folder.';

COMMENT ON COLUMN "order".vault_history.kind IS 'The command that made it.';

COMMENT ON COLUMN "order".vault_history.road IS 'How the edit was made: rule, patch, rewrite (a whole new text) or model (a model''s choice).';

COMMENT ON COLUMN "order".vault_history.instruction IS 'What was asked for.';

COMMENT ON COLUMN "order".vault_history.state IS 'applied, undone, interrupted (begun and not ended) or abandoned (taken back whole).';

COMMENT ON COLUMN "order".vault_history.files IS 'The files that it touched, relative to the vault.';

COMMENT ON COLUMN "order".vault_history.allow_shrink IS 'Whether the guard was told to let the body shrink.';

COMMENT ON COLUMN "order".vault_history.allow_link_loss IS 'Whether the guard was told to let links, citations or front matter go.';

COMMENT ON COLUMN "order".vault_history.by IS 'The actor, if one was named.';

COMMENT ON COLUMN "order".vault_history.acted_at IS 'When it was first done.';

COMMENT ON COLUMN "order".vault_history.next_to IS 'undo or redo, if that command would take this action when given none.';

COMMENT ON COLUMN "order".vault_history.reason IS 'Why it was abandoned.';

COMMENT ON COLUMN "order".vault_history.vault_id IS 'The vault''s id.';

CREATE VIEW "order".attention AS
 WITH items AS (
         SELECT 'runs'::text AS subject,
            run_problems.problem AS code,
            run_problems.run_id AS example,
            ('run_problems problem='::text || run_problems.problem) AS see
           FROM "order".run_problems
        UNION ALL
         SELECT 'runs'::text AS subject,
            'weak_support_judge'::text AS code,
            support_judge_accuracy.judge AS example,
            'support_judge_accuracy is_weak=true'::text AS see
           FROM "order".support_judge_accuracy
          WHERE support_judge_accuracy.is_weak
        UNION ALL
         SELECT 'sources'::text AS subject,
            'band_overlap'::text AS code,
            ((band_overlaps.source_a || ' and '::text) || band_overlaps.source_b) AS example,
            'band_overlaps'::text AS see
           FROM "order".band_overlaps
          WHERE true
        UNION ALL
         SELECT 'sources'::text AS subject,
            'missing_origin'::text AS code,
            ((slide_layers.source || ':'::text) || slide_layers.slide) AS example,
            'slide_layers layer=knowledge origin_exists=false'::text AS see
           FROM "order".slide_layers
          WHERE ((slide_layers.layer = 'knowledge'::text) AND (NOT slide_layers.origin_exists))
        UNION ALL
         SELECT 'sources'::text AS subject,
            'missed_range'::text AS code,
            mapped_ranges.source AS example,
            'mapped_ranges slides=0'::text AS see
           FROM "order".mapped_ranges
          WHERE (mapped_ranges.slides = 0)
        UNION ALL
         SELECT 'vault'::text AS subject,
            'failed_inbox_run'::text AS code,
            ('action '::text || inbox_runs.action_id) AS example,
            'inbox_runs state=applied outcome=fail'::text AS see
           FROM "order".inbox_runs
          WHERE ((inbox_runs.state = 'applied'::text) AND (inbox_runs.outcome = 'fail'::text))
        UNION ALL
         SELECT 'vault'::text AS subject,
            'interrupted_action'::text AS code,
            vault_history.vault AS example,
            'vault_history state=interrupted'::text AS see
           FROM "order".vault_history
          WHERE (vault_history.state = 'interrupted'::text)
        UNION ALL
         SELECT 'lenses'::text AS subject,
            'awaits_rejudging'::text AS code,
            ((awaiting_rejudging.work_id || ' by '::text) || awaiting_rejudging.lens_id) AS example,
            'awaiting_rejudging'::text AS see
           FROM "order".awaiting_rejudging
          WHERE true
        UNION ALL
         SELECT 'lenses'::text AS subject,
            'control_passes'::text AS code,
            work_results.work_id AS example,
            'work_results is_control=true result=pass'::text AS see
           FROM "order".work_results
          WHERE (work_results.is_control AND (work_results.result = 'pass'::text))
        UNION ALL
         SELECT 'lenses'::text AS subject,
            'blunt_lens'::text AS code,
            lens_spread.lens_id AS example,
            'lens_spread is_blunt=true'::text AS see
           FROM "order".lens_spread
          WHERE lens_spread.is_blunt
        UNION ALL
         SELECT 'lenses'::text AS subject,
            'blunt_rubric'::text AS code,
            COALESCE(rubric_results.rubric_id, 'all rubrics'::text) AS example,
            'rubric_results is_blunt=true'::text AS see
           FROM "order".rubric_results
          WHERE rubric_results.is_blunt
        UNION ALL
         SELECT 'lenses'::text AS subject,
            'weak_judge'::text AS code,
            judge_accuracy.judge AS example,
            'judge_accuracy is_weak=true'::text AS see
           FROM "order".judge_accuracy
          WHERE judge_accuracy.is_weak
        UNION ALL
         SELECT 'lenses'::text AS subject,
            'unsettled_pass'::text AS code,
            work_results.work_id AS example,
            'work_results rests_on_unsettled=true'::text AS see
           FROM "order".work_results
          WHERE work_results.rests_on_unsettled
        UNION ALL
         SELECT 'publications'::text AS subject,
            'overdue'::text AS code,
            editions.publication_id AS example,
            'editions is_overdue=true'::text AS see
           FROM "order".editions
          WHERE editions.is_overdue
        UNION ALL
         SELECT 'backlog'::text AS subject,
            'card_waiting'::text AS code,
            backlog.card_id AS example,
            'backlog status=proposed'::text AS see
           FROM "order".backlog
          WHERE (backlog.status = 'proposed'::text)
        UNION ALL
         SELECT 'backlog'::text AS subject,
            'card_overdue'::text AS code,
            backlog.card_id AS example,
            'backlog is_overdue=true'::text AS see
           FROM "order".backlog
          WHERE backlog.is_overdue
        UNION ALL
         SELECT 'backlog'::text AS subject,
            'approval_outdated'::text AS code,
            backlog.card_id AS example,
            'backlog status=approval_outdated'::text AS see
           FROM "order".backlog
          WHERE (backlog.status = 'approval_outdated'::text)
        UNION ALL
         SELECT 'backlog'::text AS subject,
            'card_came_back'::text AS code,
            backlog.card_id AS example,
            'backlog status=came_back'::text AS see
           FROM "order".backlog
          WHERE (backlog.status = 'came_back'::text)
        UNION ALL
         SELECT 'backlog'::text AS subject,
            'mistake_came_back'::text AS code,
            mistake_patterns.pattern AS example,
            'mistake_patterns came_back_lately=true'::text AS see
           FROM "order".mistake_patterns
          WHERE mistake_patterns.came_back_lately
        UNION ALL
         SELECT 'backlog'::text AS subject,
            'pointer_dangling'::text AS code,
            memory.source AS example,
            'memory source_exists=false'::text AS see
           FROM "order".memory
          WHERE (NOT memory.source_exists)
        UNION ALL
         SELECT 'vault'::text AS subject,
            vault_findings.code,
            vault_findings.path AS example,
            ('vault_findings code='::text || vault_findings.code) AS see
           FROM "order".vault_findings
        UNION ALL
         SELECT int_publication_attention.subject,
            int_publication_attention.code,
            int_publication_attention.example,
            int_publication_attention.see
           FROM "order".int_publication_attention
        )
 SELECT items.subject,
    items.code,
    (count(*))::integer AS items,
    min(items.example) AS example,
    codes.meaning,
    codes.cure,
    ('groundbook show '::text || items.see) AS see
   FROM (items
     LEFT JOIN "order".codes codes ON ((items.code = codes.code)))
  GROUP BY items.subject, items.code, codes.meaning, codes.cure, items.see;

COMMENT ON VIEW "order".attention IS 'One row a kind of thing that needs attention. None is good.';

COMMENT ON COLUMN "order".attention.subject IS 'What it is about.';

COMMENT ON COLUMN "order".attention.code IS 'What is wrong.';

COMMENT ON COLUMN "order".attention.items IS 'How many.';

COMMENT ON COLUMN "order".attention.example IS 'One of them.';

COMMENT ON COLUMN "order".attention.meaning IS 'The code''s meaning.';

COMMENT ON COLUMN "order".attention.cure IS 'What to do.';

COMMENT ON COLUMN "order".attention.see IS 'The command that lists them.';

ALTER TABLE "order".calibration_log ALTER COLUMN calibration_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".calibration_log_calibration_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW "order".calibration_outcomes AS
SELECT
    NULL::text COLLATE pg_catalog."C" AS meeting_id,
    NULL::text COLLATE pg_catalog."C" AS prediction_id,
    NULL::text COLLATE pg_catalog."C" AS finding_id,
    NULL::text AS kind,
    NULL::text AS scale,
    NULL::text AS outcome,
    NULL::boolean AS sealed,
    NULL::text COLLATE pg_catalog."C" AS work_id,
    NULL::text COLLATE pg_catalog."C" AS lens_id,
    NULL::integer AS lens_version,
    NULL::text COLLATE pg_catalog."C" AS predicted_by,
    NULL::text AS text;

COMMENT ON VIEW "order".calibration_outcomes IS 'One row a prediction, or a finding that matches none.';

COMMENT ON COLUMN "order".calibration_outcomes.meeting_id IS 'The meeting.';

COMMENT ON COLUMN "order".calibration_outcomes.prediction_id IS 'The prediction; null for a missed finding.';

COMMENT ON COLUMN "order".calibration_outcomes.finding_id IS 'The finding about the same spot; of several, the first at the predicted scale.';

COMMENT ON COLUMN "order".calibration_outcomes.kind IS 'flaw, praise or withheld.';

COMMENT ON COLUMN "order".calibration_outcomes.scale IS 'The prediction''s, or the missed finding''s.';

COMMENT ON COLUMN "order".calibration_outcomes.outcome IS 'pending until the meeting has findings. Then, with and without a finding: a flaw is hit (wrong_scale at the other scale) or unraised; praise is overturned_praise or praise_stood; withheld is wrongly_withheld or rightly_withheld. A finding alone is missed.';

COMMENT ON COLUMN "order".calibration_outcomes.sealed IS 'Whether it was stored before the meeting was held and before its first finding. Null for a missed finding.';

COMMENT ON COLUMN "order".calibration_outcomes.work_id IS 'The meeting''s work.';

COMMENT ON COLUMN "order".calibration_outcomes.lens_id IS 'The lens that it was made with.';

COMMENT ON COLUMN "order".calibration_outcomes.lens_version IS 'That lens''s version at the time.';

COMMENT ON COLUMN "order".calibration_outcomes.predicted_by IS 'The actor.';

COMMENT ON COLUMN "order".calibration_outcomes.text IS 'What was predicted, or missed.';

CREATE TABLE "order".finding (
    finding_id "order".label NOT NULL,
    meeting_id "order".label NOT NULL,
    scale "order".scale NOT NULL,
    text "order".prose NOT NULL,
    prediction_id "order".label,
    by "order".human NOT NULL,
    stored_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".finding IS 'What a meeting really found, and the prediction about the same spot, if any.';

CREATE VIEW "order".calibration_scores AS
 WITH outcomes AS (
         SELECT calibration_outcomes.meeting_id,
            calibration_outcomes.prediction_id,
            calibration_outcomes.finding_id,
            calibration_outcomes.kind,
            calibration_outcomes.scale,
            calibration_outcomes.outcome,
            calibration_outcomes.sealed,
            calibration_outcomes.work_id,
            calibration_outcomes.lens_id,
            calibration_outcomes.lens_version,
            calibration_outcomes.predicted_by,
            calibration_outcomes.text
           FROM "order".calibration_outcomes
        ), predicted AS (
         SELECT outcomes.scale,
            count(*) AS predictions,
            count(*) FILTER (WHERE (outcomes.outcome = 'hit'::text)) AS hits
           FROM outcomes
          WHERE (outcomes.sealed AND (outcomes.kind = 'flaw'::text) AND (outcomes.outcome <> 'pending'::text))
          GROUP BY outcomes.scale
        ), history AS (
         SELECT outcomes.meeting_id
           FROM outcomes
          GROUP BY outcomes.meeting_id
         HAVING (NOT bool_or(outcomes.sealed))
        ), found AS (
         SELECT (finding.scale)::text AS scale,
            count(*) AS findings,
            count(*) FILTER (WHERE (outcomes.sealed AND (outcomes.outcome = 'hit'::text) AND (outcomes.scale = (finding.scale)::text))) AS foreseen
           FROM ("order".finding finding
             LEFT JOIN outcomes ON (((finding.prediction_id)::text = outcomes.prediction_id)))
          WHERE (NOT ((finding.meeting_id)::text IN ( SELECT history.meeting_id
                   FROM history)))
          GROUP BY finding.scale
        )
 SELECT scales.scale,
    (COALESCE(predicted.predictions, (0)::bigint))::integer AS sealed_predictions,
    (COALESCE(predicted.hits, (0)::bigint))::integer AS hits,
    ((predicted.hits)::double precision / (NULLIF(predicted.predictions, 0))::double precision) AS "precision",
    ((found.foreseen)::double precision / (NULLIF(found.findings, 0))::double precision) AS recall,
    (COALESCE(found.findings, (0)::bigint))::integer AS findings
   FROM ((unnest(ARRAY['scene'::text, 'episode'::text]) scales(scale)
     LEFT JOIN predicted ON ((scales.scale = predicted.scale)))
     LEFT JOIN found ON ((scales.scale = found.scale)));

COMMENT ON VIEW "order".calibration_scores IS 'One row a scale: how well sealed predictions of flaws foresaw the meetings.';

COMMENT ON COLUMN "order".calibration_scores.scale IS 'scene or episode.';

COMMENT ON COLUMN "order".calibration_scores.sealed_predictions IS 'Sealed predictions of a flaw at this scale, for meetings that have findings.';

COMMENT ON COLUMN "order".calibration_scores.hits IS 'Those that hit.';

COMMENT ON COLUMN "order".calibration_scores."precision" IS 'hits / sealed_predictions. Null with none. Higher is better.';

COMMENT ON COLUMN "order".calibration_scores.recall IS 'Findings that a sealed prediction hit / findings. Null with none. Higher is better.';

COMMENT ON COLUMN "order".calibration_scores.findings IS 'Findings at this scale, but for meetings all of whose predictions are unsealed.';

CREATE TABLE "order".candidate_decision (
    ticket_id integer NOT NULL,
    lens_id "order".label NOT NULL,
    is_accepted boolean NOT NULL,
    by "order".human NOT NULL,
    decided_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE "order".card_decision ALTER COLUMN decision_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".card_decision_decision_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW "order".cell_citations AS
 SELECT editions.publication_id,
    (editions.edition)::integer AS edition,
    cited.cell_id,
    cited.source,
    cited.slide,
    cited.current_slide,
    cited.change,
    cited.old_text,
    cited.new_text
   FROM (( SELECT rows_without_jit.edition_id,
            rows_without_jit.cell_id,
            rows_without_jit.source,
            rows_without_jit.slide,
            rows_without_jit.current_slide,
            rows_without_jit.change,
            rows_without_jit.old_text,
            rows_without_jit.new_text
           FROM "order".rows_without_jit(NULL::"order".int_costly_citations) rows_without_jit(edition_id, cell_id, source, slide, current_slide, change, old_text, new_text)
          WHERE (EXISTS ( SELECT 1
                   FROM "order".cell))) cited
     JOIN "order".int_editions editions ON ((cited.edition_id = editions.edition_id)));

COMMENT ON VIEW "order".cell_citations IS 'One row a cell of a live edition and a slide that it cites, with what became of that slide.';

COMMENT ON COLUMN "order".cell_citations.publication_id IS 'The publication.';

COMMENT ON COLUMN "order".cell_citations.edition IS 'The edition''s number, from 1.';

COMMENT ON COLUMN "order".cell_citations.cell_id IS 'The cell.';

COMMENT ON COLUMN "order".cell_citations.source IS 'The source''s present name.';

COMMENT ON COLUMN "order".cell_citations.slide IS 'The number as cited.';

COMMENT ON COLUMN "order".cell_citations.current_slide IS 'Where that slide, or its rewording, stands now; null if nowhere.';

COMMENT ON COLUMN "order".cell_citations.change IS 'reworded, gone, superseded, or flagged (by an evidence flag). Null if nothing changed since the answer was written or a human last kept it.';

COMMENT ON COLUMN "order".cell_citations.old_text IS 'The text that the cell rests on: as cited, or as it stood when a human last kept the cell. Null if the slide was gone by then.';

COMMENT ON COLUMN "order".cell_citations.new_text IS 'The text of current_slide.';

ALTER TABLE "order".cell_review ALTER COLUMN review_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".cell_review_review_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE "order".scene (
    revision_id integer NOT NULL,
    slide "order".slide_number NOT NULL,
    episode integer,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT episode_is_not_negative CHECK ((episode >= 0))
);

COMMENT ON TABLE "order".scene IS 'The slides that are scenes of a manuscript, each with its episode.';

CREATE VIEW "order".int_drafts AS
 WITH texts AS (
         SELECT scene.revision_id,
            count(*) AS scenes,
            array_agg(DISTINCT scene.episode) AS episodes
           FROM "order".scene
          GROUP BY scene.revision_id
        ), drafts AS (
         SELECT works.work_id,
            works.family,
            works.control_of,
            revision.revision_id,
            revision.number,
            texts.scenes,
            texts.episodes,
            (revision.revision_id = works.revision_id) AS is_current
           FROM (("order".int_works works
             JOIN "order".revision revision ON ((works.source_id = revision.source_id)))
             JOIN texts ON ((revision.revision_id = texts.revision_id)))
        )
 SELECT drafts.work_id,
    drafts.revision_id,
    drafts.scenes,
    previous.work_id AS previous_work_id,
    previous.revision_id AS previous_revision_id,
    previous.number AS previous_revision
   FROM ((drafts
     LEFT JOIN drafts original ON (((drafts.control_of = original.work_id) AND original.is_current)))
     LEFT JOIN LATERAL ( SELECT earlier.work_id,
            earlier.family,
            earlier.control_of,
            earlier.revision_id,
            earlier.number,
            earlier.scenes,
            earlier.episodes,
            earlier.is_current
           FROM drafts earlier
          WHERE ((earlier.family = COALESCE(original.family, drafts.family)) AND (earlier.control_of IS NULL) AND (earlier.revision_id < COALESCE(original.revision_id, drafts.revision_id)))
          ORDER BY (earlier.episodes = drafts.episodes) DESC, earlier.revision_id DESC
         LIMIT 1) previous ON (true))
  WHERE drafts.is_current;

CREATE TABLE "order".speech (
    speech_id bigint NOT NULL,
    revision_id integer NOT NULL,
    slide "order".slide_number NOT NULL,
    speaker "order".label NOT NULL,
    words integer NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT words_are_not_negative CHECK ((words >= 0))
);

COMMENT ON TABLE "order".speech IS 'Each turn of a character to speak, as read from a scene.';

CREATE VIEW "order".character_counts AS
 WITH spoken AS (
         SELECT drafts.work_id,
            drafts.revision_id,
            drafts.scenes,
            drafts.previous_work_id,
            drafts.previous_revision_id,
            drafts.previous_revision,
            speech.speaker,
            speech.slide,
            speech.words,
            (speech.revision_id = drafts.revision_id) AS is_now
           FROM ("order".int_drafts drafts
             JOIN "order".speech speech ON (((speech.revision_id = drafts.revision_id) OR (speech.revision_id = drafts.previous_revision_id))))
        ), counted AS (
         SELECT spoken.work_id,
            spoken.previous_work_id,
            spoken.previous_revision,
            COALESCE(min((spoken.speaker)::text) FILTER (WHERE spoken.is_now), min((spoken.speaker)::text)) AS speaker,
            count(*) FILTER (WHERE spoken.is_now) AS lines,
            COALESCE(sum(spoken.words) FILTER (WHERE spoken.is_now), (0)::bigint) AS words,
            count(DISTINCT spoken.slide) FILTER (WHERE spoken.is_now) AS scenes,
            sum(
                CASE
                    WHEN spoken.is_now THEN 1
                    ELSE '-1'::integer
                END) AS lines_change,
            sum(
                CASE
                    WHEN spoken.is_now THEN spoken.words
                    ELSE (- spoken.words)
                END) AS words_change
           FROM spoken
          GROUP BY spoken.work_id, spoken.previous_work_id, spoken.previous_revision, (lower((spoken.speaker)::text))
        )
 SELECT counted.work_id,
    counted.speaker AS "character",
    (counted.lines)::integer AS lines,
    (counted.words)::integer AS words,
    (counted.scenes)::integer AS scenes,
    (
        CASE
            WHEN (counted.previous_work_id IS NOT NULL) THEN counted.lines_change
            ELSE NULL::bigint
        END)::integer AS lines_change,
    (
        CASE
            WHEN (counted.previous_work_id IS NOT NULL) THEN counted.words_change
            ELSE NULL::bigint
        END)::integer AS words_change,
    counted.previous_work_id,
    counted.previous_revision
   FROM counted;

COMMENT ON VIEW "order".character_counts IS 'One row for each character who speaks in a work''s current manuscript, or did in its series'' previous draft.';

COMMENT ON COLUMN "order".character_counts.work_id IS 'The work.';

COMMENT ON COLUMN "order".character_counts."character" IS 'The name, as the script first spells it.';

COMMENT ON COLUMN "order".character_counts.lines IS 'Turns to speak.';

COMMENT ON COLUMN "order".character_counts.words IS 'Words spoken, without directions in brackets.';

COMMENT ON COLUMN "order".character_counts.scenes IS 'Scenes in which the character speaks.';

COMMENT ON COLUMN "order".character_counts.lines_change IS 'Lines, less those in the previous draft; null if there is none.';

COMMENT ON COLUMN "order".character_counts.words_change IS 'The same for words.';

COMMENT ON COLUMN "order".character_counts.previous_work_id IS 'The work that the previous draft belongs to.';

COMMENT ON COLUMN "order".character_counts.previous_revision IS 'That draft''s revision number.';

CREATE VIEW "order".citation_warnings AS
 WITH markers AS NOT MATERIALIZED (
         SELECT markers.run_id,
            markers.claim_id,
            markers.slide,
            versions.source_id,
            versions.revision_id,
            versions.current_name,
            ( SELECT pinned.wording
                   FROM "order".slide_text pinned
                  WHERE (pinned.text_id = markers.text_id)) AS wording
           FROM ("order".int_markers markers
             JOIN "order".int_source_versions versions ON ((markers.version_id = versions.version_id)))
        ), weighed AS (
         SELECT markers.run_id,
            markers.claim_id,
            markers.slide,
            markers.source_id,
            markers.revision_id,
            markers.current_name,
            markers.wording,
            ((runs.key IS NOT NULL) AND (EXISTS ( SELECT 1
                   FROM markers earlier
                  WHERE ((earlier.run_id = ( SELECT attempt.run_id
                           FROM "order".stg_runs attempt
                          WHERE ((attempt.key = runs.key) AND (ROW(attempt.attempted_at, attempt.seq) < ROW(runs.attempted_at, runs.seq)))
                          ORDER BY attempt.attempted_at DESC, attempt.seq DESC
                         LIMIT 1)) AND ((earlier.source_id = markers.source_id) AND (earlier.slide = markers.slide)) AND (earlier.wording <> markers.wording))))) AS is_repointed,
            ((runs.created_at < met.recorded_at) AND (EXISTS ( SELECT 1
                   FROM (("order".revision newer
                     JOIN "order".revision older ON (((newer.source_id = older.source_id) AND (newer.number = (older.number + 1)))))
                     JOIN "order".stg_slides replaced ON ((older.revision_id = replaced.revision_id)))
                  WHERE ((newer.source_id = markers.source_id) AND (newer.number <= met.number) AND (newer.recorded_at > runs.created_at) AND (replaced.slide = markers.slide) AND (replaced.wording <> markers.wording))))) AS predates_change
           FROM ((markers
             JOIN "order".revision met ON ((markers.revision_id = met.revision_id)))
             JOIN "order".stg_runs runs ON ((markers.run_id = runs.run_id)))
          WHERE (met.number > 1)
        )
 SELECT weighed.run_id,
    weighed.claim_id,
    weighed.current_name AS source,
    weighed.slide,
    warnings.warning
   FROM (weighed
     CROSS JOIN LATERAL UNNEST(ARRAY['repointed'::text, 'predates_change'::text], ARRAY[weighed.is_repointed, weighed.predates_change]) warnings(warning, applies))
  WHERE warnings.applies;

COMMENT ON VIEW "order".citation_warnings IS 'One row a citation and a reason to look at it again. A warning holds nothing.';

COMMENT ON COLUMN "order".citation_warnings.run_id IS 'The run.';

COMMENT ON COLUMN "order".citation_warnings.claim_id IS 'The sentence.';

COMMENT ON COLUMN "order".citation_warnings.source IS 'The source''s present name.';

COMMENT ON COLUMN "order".citation_warnings.slide IS 'The number as cited.';

COMMENT ON COLUMN "order".citation_warnings.warning IS 'repointed (other text than in the previous attempt) or predates_change (the slide changed between the run''s created_at and its recording).';

CREATE TABLE "order".codes_ko (
    code text,
    meaning text,
    cure text
);

COMMENT ON TABLE "order".codes_ko IS 'The codes in Korean, for the report. A code that is missing here is shown in English.';

CREATE VIEW "order".cohort_metrics AS
 SELECT run_metrics.cohort,
    count(*) AS runs,
    count(*) FILTER (WHERE (run_metrics.verdict = 'held'::text)) AS held_runs,
    count(*) FILTER (WHERE (run_metrics.verdict = 'waived'::text)) AS waived_runs,
    count(*) FILTER (WHERE (run_metrics.verdict = 'verified'::text)) AS verified_runs,
    sum(run_metrics.sentences) AS sentences,
    sum(run_metrics.cited_sentences) AS cited_sentences,
    sum(run_metrics.supported_sentences) AS supported_sentences,
    sum(run_metrics.candidates) AS candidates,
    sum(run_metrics.reads) AS reads,
    sum(run_metrics.used_reads) AS used_reads,
    ((sum(run_metrics.cited_sentences))::double precision / (NULLIF(sum(run_metrics.sentences), 0))::double precision) AS cite_ratio,
    ((sum(run_metrics.supported_sentences))::double precision / (NULLIF(sum(run_metrics.sentences), 0))::double precision) AS rs,
    ((sum(run_metrics.used_reads))::double precision / (NULLIF(sum(run_metrics.reads), 0))::double precision) AS eu,
    ((sum(run_metrics.supported_at_check))::double precision / (NULLIF(sum(run_metrics.sentences), 0))::double precision) AS rs_at_check,
    count(*) FILTER (WHERE (run_metrics.verdict_at_check = 'held'::text)) AS held_runs_at_check,
    sum(run_metrics.exempt_sentences) AS exempt_sentences,
    sum(run_metrics.judged_sentences) AS judged_sentences,
    sum(run_metrics.faithful_sentences) AS faithful_sentences,
    ((sum(run_metrics.faithful_sentences))::double precision / (NULLIF(sum(run_metrics.judged_sentences), 0))::double precision) AS faithfulness
   FROM "order".run_metrics
  WHERE (run_metrics.is_current AND (run_metrics.kind = 'answer'::text))
  GROUP BY run_metrics.cohort;

COMMENT ON VIEW "order".cohort_metrics IS 'One row a cohort, over current answers. Ratios are of the sums.';

COMMENT ON COLUMN "order".cohort_metrics.cohort IS 'The cohort; null for the runs that name none.';

COMMENT ON COLUMN "order".cohort_metrics.runs IS 'Current answers = held_runs + waived_runs + verified_runs.';

COMMENT ON COLUMN "order".cohort_metrics.held_runs IS 'Those that are held. More after a tightened gate is the gate working.';

COMMENT ON COLUMN "order".cohort_metrics.waived_runs IS 'Those that would be held but for a waiver.';

COMMENT ON COLUMN "order".cohort_metrics.verified_runs IS 'Those that are verified.';

COMMENT ON COLUMN "order".cohort_metrics.sentences IS 'Sentences.';

COMMENT ON COLUMN "order".cohort_metrics.cited_sentences IS 'Sentences with a marker.';

COMMENT ON COLUMN "order".cohort_metrics.supported_sentences IS 'Sentences with a supported citation.';

COMMENT ON COLUMN "order".cohort_metrics.candidates IS 'Distinct slides retrieved, summed over the runs.';

COMMENT ON COLUMN "order".cohort_metrics.reads IS 'Distinct slides read, summed over the runs; 0 where reads_basis is none.';

COMMENT ON COLUMN "order".cohort_metrics.used_reads IS 'Distinct read slides with a supported citation, summed over the runs.';

COMMENT ON COLUMN "order".cohort_metrics.cite_ratio IS 'cited_sentences / sentences. Null with no sentence. Higher is better.';

COMMENT ON COLUMN "order".cohort_metrics.rs IS 'supported_sentences / sentences. Null with no sentence. Higher is better.';

COMMENT ON COLUMN "order".cohort_metrics.eu IS 'used_reads / reads. Null with no read. Higher means less was read in vain.';

COMMENT ON COLUMN "order".cohort_metrics.rs_at_check IS 'sum(supported_at_check) / sentences, for comparing groups of different age. Null with no sentence. Higher is better.';

COMMENT ON COLUMN "order".cohort_metrics.held_runs_at_check IS 'Those that were held when recorded.';

COMMENT ON COLUMN "order".cohort_metrics.exempt_sentences IS 'Uncited sentences that a human or a settled vote says need no citation.';

COMMENT ON COLUMN "order".cohort_metrics.judged_sentences IS 'Sentences with a final answer to whether they are supported.';

COMMENT ON COLUMN "order".cohort_metrics.faithful_sentences IS 'Judged sentences that were found supported.';

COMMENT ON COLUMN "order".cohort_metrics.faithfulness IS 'faithful_sentences / judged_sentences. Null with no judged sentence. Higher is better.';

CREATE TABLE "order".common_words (
    word text
);

COMMENT ON TABLE "order".common_words IS 'Words that a sentence or a question may share with a slide without being about the same thing.';

CREATE VIEW "order".daily_metrics AS
 SELECT (run_metrics.created_at)::date AS day,
    count(*) AS runs,
    count(*) FILTER (WHERE (run_metrics.verdict = 'held'::text)) AS held_runs,
    count(*) FILTER (WHERE (run_metrics.verdict = 'waived'::text)) AS waived_runs,
    count(*) FILTER (WHERE (run_metrics.verdict = 'verified'::text)) AS verified_runs,
    sum(run_metrics.sentences) AS sentences,
    sum(run_metrics.cited_sentences) AS cited_sentences,
    sum(run_metrics.supported_sentences) AS supported_sentences,
    sum(run_metrics.candidates) AS candidates,
    sum(run_metrics.reads) AS reads,
    sum(run_metrics.used_reads) AS used_reads,
    ((sum(run_metrics.cited_sentences))::double precision / (NULLIF(sum(run_metrics.sentences), 0))::double precision) AS cite_ratio,
    ((sum(run_metrics.supported_sentences))::double precision / (NULLIF(sum(run_metrics.sentences), 0))::double precision) AS rs,
    ((sum(run_metrics.used_reads))::double precision / (NULLIF(sum(run_metrics.reads), 0))::double precision) AS eu,
    ((sum(run_metrics.supported_at_check))::double precision / (NULLIF(sum(run_metrics.sentences), 0))::double precision) AS rs_at_check,
    count(*) FILTER (WHERE (run_metrics.verdict_at_check = 'held'::text)) AS held_runs_at_check,
    sum(run_metrics.exempt_sentences) AS exempt_sentences,
    sum(run_metrics.judged_sentences) AS judged_sentences,
    sum(run_metrics.faithful_sentences) AS faithful_sentences,
    ((sum(run_metrics.faithful_sentences))::double precision / (NULLIF(sum(run_metrics.judged_sentences), 0))::double precision) AS faithfulness
   FROM "order".run_metrics
  WHERE (run_metrics.is_current AND (run_metrics.kind = 'answer'::text))
  GROUP BY ((run_metrics.created_at)::date);

COMMENT ON VIEW "order".daily_metrics IS 'One row a day, over current answers. Ratios are of the sums.';

COMMENT ON COLUMN "order".daily_metrics.day IS 'The day of created_at, in the session''s time zone.';

COMMENT ON COLUMN "order".daily_metrics.runs IS 'Current answers = held_runs + waived_runs + verified_runs.';

COMMENT ON COLUMN "order".daily_metrics.held_runs IS 'Those that are held. More after a tightened gate is the gate working.';

COMMENT ON COLUMN "order".daily_metrics.waived_runs IS 'Those that would be held but for a waiver.';

COMMENT ON COLUMN "order".daily_metrics.verified_runs IS 'Those that are verified.';

COMMENT ON COLUMN "order".daily_metrics.sentences IS 'Sentences.';

COMMENT ON COLUMN "order".daily_metrics.cited_sentences IS 'Sentences with a marker.';

COMMENT ON COLUMN "order".daily_metrics.supported_sentences IS 'Sentences with a supported citation.';

COMMENT ON COLUMN "order".daily_metrics.candidates IS 'Distinct slides retrieved, summed over the runs.';

COMMENT ON COLUMN "order".daily_metrics.reads IS 'Distinct slides read, summed over the runs; 0 where reads_basis is none.';

COMMENT ON COLUMN "order".daily_metrics.used_reads IS 'Distinct read slides with a supported citation, summed over the runs.';

COMMENT ON COLUMN "order".daily_metrics.cite_ratio IS 'cited_sentences / sentences. Null with no sentence. Higher is better.';

COMMENT ON COLUMN "order".daily_metrics.rs IS 'supported_sentences / sentences. Null with no sentence. Higher is better.';

COMMENT ON COLUMN "order".daily_metrics.eu IS 'used_reads / reads. Null with no read. Higher means less was read in vain.';

COMMENT ON COLUMN "order".daily_metrics.rs_at_check IS 'sum(supported_at_check) / sentences, for comparing groups of different age. Null with no sentence. Higher is better.';

COMMENT ON COLUMN "order".daily_metrics.held_runs_at_check IS 'Those that were held when recorded.';

COMMENT ON COLUMN "order".daily_metrics.exempt_sentences IS 'Uncited sentences that a human or a settled vote says need no citation.';

COMMENT ON COLUMN "order".daily_metrics.judged_sentences IS 'Sentences with a final answer to whether they are supported.';

COMMENT ON COLUMN "order".daily_metrics.faithful_sentences IS 'Judged sentences that were found supported.';

COMMENT ON COLUMN "order".daily_metrics.faithfulness IS 'faithful_sentences / judged_sentences. Null with no judged sentence. Higher is better.';

CREATE TABLE "order".derived_suffixes (
    suffix text
);

COMMENT ON TABLE "order".derived_suffixes IS 'Endings that mark a source as derived from the one without it, after _, - or a space.';

CREATE TABLE "order".diagnosis (
    diagnosis_id bigint NOT NULL,
    work_id "order".label NOT NULL,
    revision_id integer NOT NULL,
    slide "order".slide_number NOT NULL,
    kind text NOT NULL,
    scale "order".scale NOT NULL,
    text "order".prose NOT NULL,
    quotation "order".prose NOT NULL,
    by "order".actor NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT prediction_kind_is_known CHECK ((kind = ANY (ARRAY['flaw'::text, 'praise'::text, 'withheld'::text])))
);

COMMENT ON TABLE "order".diagnosis IS 'What an analyst said of a scene of a work.';

CREATE VIEW "order".int_asked_lenses AS
 SELECT lenses.lens_id,
    lenses.version,
    lenses.name,
    lenses.question,
    lenses.good_answer,
    lenses.scale,
    lenses.guidance,
    lenses.missed_in,
    lenses.is_in_use,
    lenses.in_use_since,
    lenses.rule,
    lenses."character",
    lenses.at_least,
    lenses.at_most,
    row_number() OVER (ORDER BY
        CASE lenses.scale
            WHEN 'episode'::text THEN 1
            WHEN 'scene'::text THEN 3
            ELSE 2
        END, lenses.lens_id) AS turn
   FROM "order".lenses lenses
  WHERE (lenses.is_in_use OR ('rejected'::text IS DISTINCT FROM ( SELECT entry.decision
           FROM "order".calibration_log entry
          WHERE ((entry.lens_id)::text = lenses.lens_id)
          ORDER BY entry.decided_on DESC, entry.seq DESC
         LIMIT 1)));

CREATE VIEW "order".scenes AS
 SELECT works.work_id,
    slides.slide,
    scene.episode,
    slides.title,
    slides.text,
    works.revision_id
   FROM (("order".int_works works
     JOIN "order".scene scene ON ((works.revision_id = scene.revision_id)))
     JOIN "order".stg_slides slides ON (((scene.revision_id = slides.revision_id) AND ((scene.slide)::integer = slides.slide))));

COMMENT ON VIEW "order".scenes IS 'One row for each scene of each work''s current manuscript.';

COMMENT ON COLUMN "order".scenes.work_id IS 'The work.';

COMMENT ON COLUMN "order".scenes.slide IS 'The scene''s place in the manuscript, from 1, and its slide in the source.';

COMMENT ON COLUMN "order".scenes.episode IS 'Its episode; null if the manuscript names none.';

COMMENT ON COLUMN "order".scenes.title IS 'Its episode and heading, as a location names it.';

COMMENT ON COLUMN "order".scenes.text IS 'All of its text.';

COMMENT ON COLUMN "order".scenes.revision_id IS 'The revision that holds it.';

CREATE VIEW "order".diagnoses AS
 WITH misses AS (
         SELECT DISTINCT ON (votes.work_id, votes.lens_id) votes.verdict_id,
            votes.work_id,
            votes.lens_id,
            votes.judge,
            votes.answer,
            votes.evidence,
            votes.location,
            votes.vote,
            votes.judged_at,
            votes.lens_version,
            votes.seq,
            votes.recorded_at,
            votes.revision_id,
            votes.judge_kind,
            lenses.scale
           FROM ("order".int_current_votes votes
             JOIN "order".int_asked_lenses lenses ON (((votes.lens_id)::text = lenses.lens_id)))
          WHERE ((votes.answer <> lenses.good_answer) AND ((((votes.work_id)::text, (votes.lens_id)::text, votes.judge_kind, votes.answer) IN ( SELECT finals.work_id,
                    finals.lens_id,
                    finals.judge_kind,
                    finals.answer
                   FROM "order".final_verdicts finals
                  WHERE finals.is_settled)) IS TRUE))
          ORDER BY votes.work_id, votes.lens_id, votes.seq
        )
 SELECT (note.work_id)::text AS work_id,
    ('note-'::text || note.diagnosis_id) AS diagnosis_id,
    note.kind,
    (note.scale)::text AS scale,
    (note.text)::text AS text,
    scenes.title AS location,
    (note.slide)::integer AS slide,
    (note.quotation)::text AS quotation,
    NULL::text AS lens_id,
    (note.by)::text AS by
   FROM ("order".diagnosis note
     JOIN "order".scenes scenes ON ((((note.work_id)::text = scenes.work_id) AND (note.revision_id = scenes.revision_id) AND ((note.slide)::integer = scenes.slide))))
UNION ALL
 SELECT (misses.work_id)::text AS work_id,
    ('verdict-'::text || misses.verdict_id) AS diagnosis_id,
    'flaw'::text AS kind,
    COALESCE(misses.scale,
        CASE
            WHEN (misses.location IS NULL) THEN 'episode'::text
            ELSE 'scene'::text
        END) AS scale,
    (misses.evidence)::text AS text,
    misses.location,
    NULL::integer AS slide,
    NULL::text AS quotation,
    (misses.lens_id)::text AS lens_id,
    (misses.judge)::text AS by
   FROM misses;

COMMENT ON VIEW "order".diagnoses IS 'One row for each note of an analyst, and each settled miss of a lens, on a work as it now stands.';

COMMENT ON COLUMN "order".diagnoses.work_id IS 'The work.';

COMMENT ON COLUMN "order".diagnoses.diagnosis_id IS 'note-N or verdict-N.';

COMMENT ON COLUMN "order".diagnoses.kind IS 'flaw, praise or withheld.';

COMMENT ON COLUMN "order".diagnoses.scale IS 'episode or scene. A lens with no scale gives scene if its verdict has a location.';

COMMENT ON COLUMN "order".diagnoses.text IS 'The note, or the evidence of the first vote for the miss.';

COMMENT ON COLUMN "order".diagnoses.location IS 'Where in the work.';

COMMENT ON COLUMN "order".diagnoses.slide IS 'The scene of a note.';

COMMENT ON COLUMN "order".diagnoses.quotation IS 'The words of that scene that a note rests on.';

COMMENT ON COLUMN "order".diagnoses.lens_id IS 'The lens that was missed; null for a note.';

COMMENT ON COLUMN "order".diagnoses.by IS 'The analyst or judge.';

ALTER TABLE "order".diagnosis ALTER COLUMN diagnosis_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".diagnosis_diagnosis_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE "order".edition ALTER COLUMN edition_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".edition_edition_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE "order".evidence_flag ALTER COLUMN flag_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".evidence_flag_flag_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW "order".evidence_funnel AS
 WITH totals AS (
         SELECT sum(cohort_metrics.candidates) AS candidates,
            sum(cohort_metrics.reads) AS reads,
            sum(cohort_metrics.used_reads) AS used_reads
           FROM "order".cohort_metrics
        )
 SELECT stages."position",
    stages.stage,
    (stages.slides)::bigint AS slides,
    ((stages.slides)::double precision / (NULLIF(stages.slides_before, (0)::numeric))::double precision) AS share
   FROM (totals
     CROSS JOIN LATERAL ( VALUES (1,'candidate'::text,totals.candidates,NULL::numeric), (2,'read'::text,totals.reads,totals.candidates), (3,'supported'::text,totals.used_reads,totals.reads)) stages("position", stage, slides, slides_before));

COMMENT ON VIEW "order".evidence_funnel IS 'One row a stage that slides pass on their way into current answers. Answers with no record of reads count in no stage.';

COMMENT ON COLUMN "order".evidence_funnel."position" IS 'The stage''s place, from 1.';

COMMENT ON COLUMN "order".evidence_funnel.stage IS 'candidate, read or supported.';

COMMENT ON COLUMN "order".evidence_funnel.slides IS 'Distinct slides at that stage, summed over the answers: candidates, reads or used_reads. Null with no answer.';

COMMENT ON COLUMN "order".evidence_funnel.share IS 'slides / the slides of the stage before. Null for the first, and after an empty stage. At supported it is eu, and higher means less was read in vain.';

CREATE VIEW "order".evidence_trail AS
 WITH steps AS (
         SELECT (evidence_state.run_id)::text AS run_id,
            (evidence_state.claim_id)::text AS claim_id,
            evidence_state.state,
            (evidence_state.source)::text AS source,
            (evidence_state.slide)::integer AS slide,
            evidence_state.is_passage,
            evidence_state.version_id,
            evidence_state.text_id,
            evidence_state.seq,
            evidence_state.recorded_at,
            evidence_state.recorded_by
           FROM "order".evidence_state
        UNION ALL
         SELECT (loose_marker.run_id)::text AS run_id,
            (loose_marker.claim_id)::text AS claim_id,
            'loose_marker'::text AS state,
            (loose_marker.source)::text AS source,
            (loose_marker.slide)::integer AS slide,
            loose_marker.is_passage,
            loose_marker.version_id,
            loose_marker.text_id,
            loose_marker.seq,
            loose_marker.recorded_at,
            loose_marker.recorded_by
           FROM "order".loose_marker
        )
 SELECT steps.run_id,
    steps.seq,
    steps.state AS step,
    steps.claim_id,
    steps.source,
    steps.slide,
    steps.is_passage,
    versions.current_name AS current_source,
        CASE
            WHEN (NOT versions.is_superseded) THEN
            CASE
                WHEN (cardinality(standing.slides) = 1) THEN standing.slides[1]
                ELSE ( SELECT place.place
                   FROM unnest(standing.slides) place(place)
                  ORDER BY (abs((place.place - steps.slide))), place.place
                 LIMIT 1)
            END
            ELSE NULL::integer
        END AS current_slide,
    revision.number AS revision,
    revision.recorded_at AS revised_at,
    met.location,
    met.file_sha256,
    (met.first_slide)::integer AS first_slide,
    encode(pinned.sha256, 'hex'::text) AS text_sha256,
    pinned.text,
    steps.recorded_at,
    steps.recorded_by
   FROM (((((steps
     LEFT JOIN "order".source_version met ON ((steps.version_id = met.version_id)))
     LEFT JOIN "order".int_source_versions versions ON ((steps.version_id = versions.version_id)))
     LEFT JOIN "order".revision revision ON ((met.revision_id = revision.revision_id)))
     LEFT JOIN "order".slide_text pinned ON ((steps.text_id = pinned.text_id)))
     LEFT JOIN "order".standing_text standing ON (((met.source_id = standing.source_id) AND (steps.text_id = standing.text_id))));

COMMENT ON VIEW "order".evidence_trail IS 'One row a step of evidence or a loose marker, with the file, revision and text that it met.';

COMMENT ON COLUMN "order".evidence_trail.run_id IS 'The run.';

COMMENT ON COLUMN "order".evidence_trail.seq IS 'The step''s place in the ledger''s order.';

COMMENT ON COLUMN "order".evidence_trail.step IS 'candidate, direct_read, claim_supported, conflicted, stale, or loose_marker.';

COMMENT ON COLUMN "order".evidence_trail.claim_id IS 'The sentence; null for a step that belongs to none.';

COMMENT ON COLUMN "order".evidence_trail.source IS 'The source''s name at that time.';

COMMENT ON COLUMN "order".evidence_trail.slide IS 'The slide''s number at that time; of a passage, its ref.';

COMMENT ON COLUMN "order".evidence_trail.is_passage IS 'Whether it is a passage from outside the catalogue.';

COMMENT ON COLUMN "order".evidence_trail.current_source IS 'The source''s present name.';

COMMENT ON COLUMN "order".evidence_trail.current_slide IS 'Where that text stands now; null if nowhere, and for a passage.';

COMMENT ON COLUMN "order".evidence_trail.revision IS 'The revision that the step met.';

COMMENT ON COLUMN "order".evidence_trail.revised_at IS 'When that revision was recorded.';

COMMENT ON COLUMN "order".evidence_trail.location IS 'The file or table that it was read from.';

COMMENT ON COLUMN "order".evidence_trail.file_sha256 IS 'The SHA-256 of that file''s bytes, or of the table''s rows.';

COMMENT ON COLUMN "order".evidence_trail.first_slide IS 'The number of the file''s first slide.';

COMMENT ON COLUMN "order".evidence_trail.text_sha256 IS 'The SHA-256 of text, as UTF-8.';

COMMENT ON COLUMN "order".evidence_trail.text IS 'The text that the slide then had; null if the step led to none.';

COMMENT ON COLUMN "order".evidence_trail.recorded_at IS 'When the database stored the step.';

COMMENT ON COLUMN "order".evidence_trail.recorded_by IS 'The database role that stored it.';

CREATE TABLE "order".experiment (
    experiment_id "order".label NOT NULL,
    metric "order".prose NOT NULL,
    direction text NOT NULL,
    baseline "order".quantity NOT NULL,
    min_change "order".quantity NOT NULL,
    plan "order".prose NOT NULL,
    by "order".actor,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT direction_is_known CHECK ((direction = ANY (ARRAY['higher'::text, 'lower'::text]))),
    CONSTRAINT min_change_is_not_negative CHECK (((min_change)::numeric >= (0)::numeric))
);

COMMENT ON TABLE "order".experiment IS 'What would count as better, sealed before any result.';

CREATE TABLE "order".experiment_result (
    experiment_id "order".label NOT NULL,
    value "order".quantity NOT NULL,
    by "order".actor,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".experiment_result IS 'What each experiment measured. The latest row of an experiment holds.';

CREATE VIEW "order".experiment_outcomes AS
 WITH results AS (
         SELECT DISTINCT ON (experiment_result.experiment_id) experiment_result.experiment_id,
            experiment_result.value,
            experiment_result.recorded_at,
            count(*) OVER (PARTITION BY experiment_result.experiment_id) AS results
           FROM "order".experiment_result
          ORDER BY experiment_result.experiment_id, experiment_result.seq DESC
        ), measured AS (
         SELECT experiment.experiment_id,
            experiment.metric,
            experiment.direction,
            experiment.baseline,
            experiment.min_change,
            experiment.plan,
            experiment.by,
            experiment.seq,
            experiment.recorded_at,
            experiment.recorded_by,
            results.value,
            results.results,
            results.recorded_at AS measured_at,
            (((results.value)::numeric - (experiment.baseline)::numeric) * (
                CASE experiment.direction
                    WHEN 'higher'::text THEN 1
                    ELSE '-1'::integer
                END)::numeric) AS gain
           FROM ("order".experiment experiment
             LEFT JOIN results ON (((experiment.experiment_id)::text = (results.experiment_id)::text)))
        )
 SELECT (measured.experiment_id)::text AS experiment_id,
        CASE
            WHEN (measured.gain IS NULL) THEN 'pending'::text
            WHEN ((measured.gain = (0)::numeric) OR (abs(measured.gain) < (measured.min_change)::numeric)) THEN 'no_change'::text
            WHEN (measured.gain > (0)::numeric) THEN 'better'::text
            ELSE 'worse'::text
        END AS outcome,
    (measured.metric)::text AS metric,
    measured.direction,
    (measured.baseline)::numeric AS baseline,
    (measured.value)::numeric AS value,
    measured.gain,
    (measured.min_change)::numeric AS min_change,
    (COALESCE(measured.results, (0)::bigint))::integer AS results,
    (measured.plan)::text AS plan,
    measured.recorded_at AS sealed_at,
    measured.measured_at
   FROM measured;

COMMENT ON VIEW "order".experiment_outcomes IS 'One row an experiment.';

COMMENT ON COLUMN "order".experiment_outcomes.experiment_id IS 'The experiment.';

COMMENT ON COLUMN "order".experiment_outcomes.outcome IS 'pending with no result; no_change if gain = 0 or abs(gain) < min_change; else better if gain > 0; else worse.';

COMMENT ON COLUMN "order".experiment_outcomes.metric IS 'What is measured.';

COMMENT ON COLUMN "order".experiment_outcomes.direction IS 'Which way is better: higher or lower.';

COMMENT ON COLUMN "order".experiment_outcomes.baseline IS 'The metric before the change.';

COMMENT ON COLUMN "order".experiment_outcomes.value IS 'The latest result; null with none.';

COMMENT ON COLUMN "order".experiment_outcomes.gain IS 'value - baseline, negated where lower is better. Null with no result. Higher is better.';

COMMENT ON COLUMN "order".experiment_outcomes.min_change IS 'The smallest gain or loss that counts.';

COMMENT ON COLUMN "order".experiment_outcomes.results IS 'How many results were recorded. More than one means that the result was corrected or retried.';

COMMENT ON COLUMN "order".experiment_outcomes.plan IS 'What was to be done.';

COMMENT ON COLUMN "order".experiment_outcomes.sealed_at IS 'When the experiment was stored.';

COMMENT ON COLUMN "order".experiment_outcomes.measured_at IS 'When the latest result was.';

CREATE VIEW "order".int_cited_texts AS
 SELECT markers.run_id,
    markers.claim_id,
    markers.source,
    markers.slide,
    ( SELECT pinned.text
           FROM "order".slide_text pinned
          WHERE ((pinned.text_id = markers.text_id) AND (NOT pinned.is_erased))) AS text
   FROM "order".int_markers markers
  WHERE (markers.is_passage OR (markers.text_id IS NOT NULL));

CREATE TABLE "order".number_words (
    word text,
    value numeric
);

COMMENT ON TABLE "order".number_words IS 'Words that, in a slide, stand for a number that a sentence writes in digits.';

CREATE VIEW "order".figure_warnings AS
 WITH suspects AS (
         SELECT claims.run_id,
            claims.claim_id,
            btrim(regexp_replace(claims.text, '\s*\\?[[［【〔](?![12][0-9]{3}\])\[?\^?(?:(?:[^][［］【】〔〕]|\[[^][［］【】〔〕]*\])*[:：])?\s*[0-9０-９](?:[0-9０-９\s,;，；、·&및‐‑‒–—−－~～〜∼-]|and)*(?:†[^][［］【】〔〕]*)?\\?[]］】〕]\]?(?:\((?:[^()\s]|\([^()]*\))*(?: "[^"]*")?\))?'::text, ''::text, 'g'::text)) AS prose,
            ( SELECT
                        CASE
                            WHEN (count(*) = count(texts.text)) THEN string_agg(texts.text, '
|
'::text)
                            ELSE NULL::text
                        END AS "case"
                   FROM "order".int_cited_texts texts
                  WHERE ((texts.run_id = claims.run_id) AND (texts.claim_id = claims.claim_id))) AS cited
           FROM "order".stg_claims claims
          WHERE ((claims.text COLLATE "C") !~ '^(?:[^[0-9０-９"“‘「『«'']|[A-Za-z]''|\[(?:[^][]*:[0-9]+|[0-9]{1,3})\])*$'::text)
        )
 SELECT suspects.run_id,
    suspects.claim_id,
    unmatched.warning,
    unmatched.written
   FROM ((suspects
     CROSS JOIN LATERAL UNNEST(ARRAY[suspects.prose], ARRAY[suspects.cited]) once(prose, cited))
     CROSS JOIN LATERAL ( SELECT 'unmatched_number'::text AS warning,
            said.written
           FROM ( SELECT "left"(token.found[1], 200) AS written,
                    part.value
                   FROM ((regexp_matches(regexp_replace(translate(regexp_replace(once.prose, '(?:^|\n)[\s*#>-]*\(?[0-9]{1,2}[.)]\**(?![!-~])|\([0-9]\)|(?:https?://|www\.)[!-~]+|\]\([^()\s]*\)|(?:[Ss]lide|[Pp]assage|슬라이드) [0-9]+(?![0-9장개%])|[0-9]+번 슬라이드|(?:[A-Za-z]|[A-Z]-)[0-9][0-9A-Za-z]*(?:\.[0-9]+)*'::text, ' '::text, 'g'::text), '０１２３４５６７８９'::text, '0123456789'::text), '([0-9])[:/~–-](?=[0-9])'::text, '\1 ; '::text, 'g'::text), '[0-9]{4}\. ?[0-9]{1,2}\. ?[0-9]{1,2}(?![0-9])\.?|[0-9]+(?:[,.:/~–-][0-9]+)*(?:[십백천만억조]+| [천만억조](?![가-힣]))(?: ?[0-9]+(?:[,.:/~–-][0-9]+)*(?:[십백천만억조]+| [천만억조](?![가-힣])))*(?: ?(?:[0-9]{1,4}|[0-9],[0-9]{3})(?![0-9년월%]|[,.][0-9]))?|[0-9]+(?:[,.:/~–-][0-9]+)*(?:(?: ?(?:[Tt]housand|[Mm]illion|[Bb]illion|[Tt]rillion|bn)|[kKMB])(?![A-Za-z]))?'::text, 'g'::text) token(found)
                     CROSS JOIN LATERAL unnest(ARRAY[( SELECT
                                CASE
                                    WHEN bool_and((of_term.amount IS NOT NULL)) THEN sum((of_term.amount * of_group.large))
                                    ELSE NULL::numeric
                                END AS "case"
                           FROM (((regexp_matches(token.found[1], '([^만억조]+)([만억조]?)'::text, 'g'::text) groups(found)
                             CROSS JOIN LATERAL ( VALUES (
CASE groups.found[2]
 WHEN '만'::text THEN '10000'::numeric
 WHEN '억'::text THEN '100000000'::numeric
 WHEN '조'::text THEN '1000000000000'::numeric
 ELSE (1)::numeric
END)) of_group(large))
                             CROSS JOIN LATERAL regexp_matches(groups.found[1], '([0-9][^ 십백천A-Za-z]*) ?([십백천]|[A-Za-z]*)'::text, 'g'::text) terms(found))
                             CROSS JOIN LATERAL ( VALUES ((
CASE
 WHEN (terms.found[1] ~ '^([0-9]{1,3}(,[0-9]{3}){1,9}|[0-9]{1,30})(\.[0-9]{1,30})?$'::text) THEN (replace(terms.found[1], ','::text, ''::text))::numeric
 ELSE NULL::numeric
END *
CASE lower(terms.found[2])
 WHEN ''::text THEN (1)::numeric
 WHEN '십'::text THEN (10)::numeric
 WHEN '백'::text THEN (100)::numeric
 WHEN '천'::text THEN '1000'::numeric
 WHEN 'k'::text THEN '1000'::numeric
 WHEN 'thousand'::text THEN '1000'::numeric
 WHEN 'm'::text THEN '1000000'::numeric
 WHEN 'million'::text THEN '1000000'::numeric
 WHEN 'b'::text THEN '1000000000'::numeric
 WHEN 'bn'::text THEN '1000000000'::numeric
 WHEN 'billion'::text THEN '1000000000'::numeric
 WHEN 'trillion'::text THEN '1000000000000'::numeric
 ELSE NULL::numeric
END))) of_term(amount)))]) whole(value))
                     CROSS JOIN LATERAL unnest(
                        CASE
                            WHEN (whole.value IS NOT NULL) THEN ARRAY[whole.value]
                            ELSE ARRAY( SELECT ("left"(digits.digits[1], 1000))::numeric AS "left"
                               FROM regexp_matches(token.found[1], '[0-9]+'::text, 'g'::text) digits(digits))
                        END) part(value))) said
          WHERE ((once.cited IS NOT NULL) AND (said.value <> ALL (ARRAY( SELECT stated.value
                   FROM ( SELECT "left"(token.found[1], 200) AS written,
                            part.value
                           FROM ((regexp_matches(regexp_replace(translate(once.cited, '０１２３４５６７８９'::text, '0123456789'::text), '([0-9])[:/~–-](?=[0-9])'::text, '\1 ; '::text, 'g'::text), '[0-9]{4}\. ?[0-9]{1,2}\. ?[0-9]{1,2}(?![0-9])\.?|[0-9]+(?:[,.:/~–-][0-9]+)*(?:[십백천만억조]+| [천만억조](?![가-힣]))(?: ?[0-9]+(?:[,.:/~–-][0-9]+)*(?:[십백천만억조]+| [천만억조](?![가-힣])))*(?: ?(?:[0-9]{1,4}|[0-9],[0-9]{3})(?![0-9년월%]|[,.][0-9]))?|[0-9]+(?:[,.:/~–-][0-9]+)*(?:(?: ?(?:[Tt]housand|[Mm]illion|[Bb]illion|[Tt]rillion|bn)|[kKMB])(?![A-Za-z]))?'::text, 'g'::text) token(found)
                             CROSS JOIN LATERAL unnest(ARRAY[( SELECT
CASE
 WHEN bool_and((of_term.amount IS NOT NULL)) THEN sum((of_term.amount * of_group.large))
 ELSE NULL::numeric
END AS "case"
                                   FROM (((regexp_matches(token.found[1], '([^만억조]+)([만억조]?)'::text, 'g'::text) groups(found)
                                     CROSS JOIN LATERAL ( VALUES (
  CASE groups.found[2]
   WHEN '만'::text THEN '10000'::numeric
   WHEN '억'::text THEN '100000000'::numeric
   WHEN '조'::text THEN '1000000000000'::numeric
   ELSE (1)::numeric
  END)) of_group(large))
                                     CROSS JOIN LATERAL regexp_matches(groups.found[1], '([0-9][^ 십백천A-Za-z]*) ?([십백천]|[A-Za-z]*)'::text, 'g'::text) terms(found))
                                     CROSS JOIN LATERAL ( VALUES ((
  CASE
   WHEN (terms.found[1] ~ '^([0-9]{1,3}(,[0-9]{3}){1,9}|[0-9]{1,30})(\.[0-9]{1,30})?$'::text) THEN (replace(terms.found[1], ','::text, ''::text))::numeric
   ELSE NULL::numeric
  END *
  CASE lower(terms.found[2])
   WHEN ''::text THEN (1)::numeric
   WHEN '십'::text THEN (10)::numeric
   WHEN '백'::text THEN (100)::numeric
   WHEN '천'::text THEN '1000'::numeric
   WHEN 'k'::text THEN '1000'::numeric
   WHEN 'thousand'::text THEN '1000'::numeric
   WHEN 'm'::text THEN '1000000'::numeric
   WHEN 'million'::text THEN '1000000'::numeric
   WHEN 'b'::text THEN '1000000000'::numeric
   WHEN 'bn'::text THEN '1000000000'::numeric
   WHEN 'billion'::text THEN '1000000000'::numeric
   WHEN 'trillion'::text THEN '1000000000000'::numeric
   ELSE NULL::numeric
  END))) of_term(amount)))]) whole(value))
                             CROSS JOIN LATERAL unnest(
                                CASE
                                    WHEN (whole.value IS NOT NULL) THEN ARRAY[whole.value]
                                    ELSE ARRAY( SELECT ("left"(digits.digits[1], 1000))::numeric AS "left"
                                       FROM regexp_matches(token.found[1], '[0-9]+'::text, 'g'::text) digits(digits))
                                END) part(value))) stated))) AND (said.value <> ALL (ARRAY( SELECT spelt.value
                   FROM (( SELECT words_1.word[1] AS word,
                            "left"(words_1.word[1],
                                CASE
                                    WHEN ((ascii(words_1.word[1]) >= ascii('가'::text)) AND (ascii(words_1.word[1]) <= ascii('힣'::text))) THEN 2
                                    ELSE 5
                                END) AS stem,
                            words_1.place
                           FROM regexp_matches(lower(once.cited), '[0-9a-z\u00c0-\u1fff\u3040-\ud7a3]+'::text, 'g'::text) WITH ORDINALITY words_1(word, place)) words
                     JOIN "order".number_words spelt ON ((words.word = spelt.word)))))))
        UNION
         SELECT 'unmatched_quotation'::text AS warning,
            quoted.written
           FROM (( SELECT found.found[1] AS written
                   FROM regexp_matches(once.prose, '“[^“”"]+[”"]|「[^「」]+」|『[^『』]+』|«[^«»]+»|(?<![0-9])"[^"\s][^"”]*["”]|(?<![A-Za-z0-9\u00c0-\u024f])[‘''][^‘’''\s0-9](?:[^‘’'']|(?<=[A-Za-z])[’''][A-Za-z])*[’''](?![A-Za-z0-9])'::text, 'g'::text) found(found)) quoted
             CROSS JOIN LATERAL unnest(regexp_split_to_array(quoted.written, '…|\.\.\.|\[[^]]*\]'::text)) pieces(piece))
          WHERE (strpos(regexp_replace(lower(once.cited), '[^0-9a-z\u00c0-\u1fff\u3040-\ud7a3]+'::text, ''::text, 'g'::text), regexp_replace(lower(pieces.piece), '[^0-9a-z\u00c0-\u1fff\u3040-\ud7a3]+'::text, ''::text, 'g'::text)) = 0)) unmatched);

COMMENT ON VIEW "order".figure_warnings IS 'One row a number or quotation of a sentence that stands in none of the texts that it cites. It holds a run only after a check with strict figures.';

COMMENT ON COLUMN "order".figure_warnings.run_id IS 'The run.';

COMMENT ON COLUMN "order".figure_warnings.claim_id IS 'The sentence.';

COMMENT ON COLUMN "order".figure_warnings.warning IS 'unmatched_number or unmatched_quotation.';

COMMENT ON COLUMN "order".figure_warnings.written IS 'The number or the quotation, as the sentence has it.';

CREATE VIEW "order".final_support AS
 SELECT finals.run_id,
    finals.claim_id,
    finals.question,
    finals.answer,
    finals.judge_kind,
    (finals.yes_votes)::integer AS yes_votes,
    (finals.no_votes)::integer AS no_votes,
    finals.is_split,
    finals.is_settled,
    ARRAY( SELECT ((votes.judge || ': '::text) || votes.reason)
           FROM "order".int_support_votes votes
          WHERE ((votes.run_id = finals.run_id) AND (votes.claim_id = finals.claim_id) AND (votes.question = finals.question) AND (votes.judge_kind = finals.judge_kind) AND (votes.answer = finals.answer))
          ORDER BY votes.seq) AS reasons
   FROM "order".int_support_finals finals;

COMMENT ON VIEW "order".final_support IS 'One row a sentence and a question that it was judged on, with the final answer.';

COMMENT ON COLUMN "order".final_support.run_id IS 'The run.';

COMMENT ON COLUMN "order".final_support.claim_id IS 'The sentence.';

COMMENT ON COLUMN "order".final_support.question IS 'supported or needs_citation.';

COMMENT ON COLUMN "order".final_support.answer IS 'The majority of the ranking side, yes or no; null for a tie.';

COMMENT ON COLUMN "order".final_support.judge_kind IS 'The ranking side: the first of human, rule and agent that voted.';

COMMENT ON COLUMN "order".final_support.yes_votes IS 'That side''s yes votes.';

COMMENT ON COLUMN "order".final_support.no_votes IS 'That side''s no votes.';

COMMENT ON COLUMN "order".final_support.is_split IS 'Whether that side gave both answers.';

COMMENT ON COLUMN "order".final_support.is_settled IS 'No tie, and for agents at least settling_votes votes.';

COMMENT ON COLUMN "order".final_support.reasons IS 'The votes for the final answer, each as "judge: reason".';

CREATE VIEW "order".forbidden_terms AS
 SELECT int_term_hits.run_id,
    int_term_hits.claim_id,
    int_term_hits.term
   FROM "order".int_term_hits
  WHERE int_term_hits.is_banned;

COMMENT ON VIEW "order".forbidden_terms IS 'One row a sentence and a banned phrase that it holds.';

COMMENT ON COLUMN "order".forbidden_terms.run_id IS 'The run.';

COMMENT ON COLUMN "order".forbidden_terms.claim_id IS 'The sentence.';

COMMENT ON COLUMN "order".forbidden_terms.term IS 'The phrase.';

CREATE TABLE "order".groundbook_install (
    built_by text
);

CREATE VIEW "order".hold_patterns AS
 WITH problems AS MATERIALIZED (
         SELECT run_problems.run_id,
            run_problems.problem,
            run_problems.verdict,
            run_problems.key,
            run_problems.cohort,
            run_problems.created_at
           FROM "order".run_problems
        ), facts AS (
         SELECT problems.run_id,
            problems.problem AS cause,
            NULL::text AS source,
            problems.created_at
           FROM problems
        UNION ALL
         SELECT citations.run_id,
            citations.status AS cause,
            citations.source,
            NULL::timestamp with time zone AS created_at
           FROM "order".citations
          WHERE ((citations.status <> 'supported'::text) AND (citations.run_id = ANY (ARRAY( SELECT DISTINCT problems.run_id
                   FROM problems))))
        ), by_run AS (
         SELECT facts.run_id,
            facts.cause,
            max(facts.created_at) AS created_at,
            COALESCE(array_agg(DISTINCT facts.source) FILTER (WHERE (facts.source IS NOT NULL)), '{NULL}'::text[]) AS sources
           FROM facts
          GROUP BY facts.run_id, facts.cause
        ), patterns AS (
         SELECT concat_ws(':'::text, by_run.cause, cited.source) AS pattern_key,
            by_run.cause,
            cited.source,
            count(*) AS runs,
            (array_agg(by_run.run_id ORDER BY by_run.created_at DESC, by_run.run_id))[1:20] AS source_runs,
            max(by_run.created_at) AS last_at
           FROM (by_run
             CROSS JOIN LATERAL unnest(by_run.sources) cited(source))
          WHERE (by_run.created_at IS NOT NULL)
          GROUP BY by_run.cause, cited.source
        )
 SELECT patterns.pattern_key,
    patterns.cause,
    patterns.source,
    (patterns.runs)::integer AS runs,
    (card.card_id IS NOT NULL) AS has_card,
    (card.card_id)::text AS card_id,
    patterns.source_runs,
    patterns.last_at
   FROM (patterns
     LEFT JOIN "order".backlog_card card ON ((patterns.pattern_key = (card.pattern_key)::text)));

COMMENT ON VIEW "order".hold_patterns IS 'One row a cause and source for which current runs are held or waived.';

COMMENT ON COLUMN "order".hold_patterns.pattern_key IS 'cause:source, or the cause alone: the key for a card about it.';

COMMENT ON COLUMN "order".hold_patterns.cause IS 'The problem''s code.';

COMMENT ON COLUMN "order".hold_patterns.source IS 'The source whose citations have that problem; null where the problem is the sentence''s own.';

COMMENT ON COLUMN "order".hold_patterns.runs IS 'How many runs have it. Lower is better.';

COMMENT ON COLUMN "order".hold_patterns.has_card IS 'Whether a card has this pattern_key.';

COMMENT ON COLUMN "order".hold_patterns.card_id IS 'That card.';

COMMENT ON COLUMN "order".hold_patterns.source_runs IS 'The newest twenty of those runs.';

COMMENT ON COLUMN "order".hold_patterns.last_at IS 'When the newest was created.';

ALTER TABLE "order".inbox_file ALTER COLUMN file_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".inbox_file_file_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW "order".inbox_files AS
 SELECT files.action_id,
    actions.vault,
    (files.file)::text AS file,
    files.outcome,
    (files.reason)::text AS reason,
    files.detail,
    (files.kind)::text AS kind,
    (files.language)::text AS language,
    (files.sha256)::text AS sha256,
    (files.kept_as)::text AS kept_as,
    (files.note)::text AS note,
    files.pages,
    files.pages_read,
    (files.summary_by)::text AS summary_by,
    (files.run_id)::text AS run_id,
    actions.state
   FROM ("order".inbox_file files
     JOIN "order".int_vault_actions actions ON ((files.action_id = actions.action_id)));

COMMENT ON VIEW "order".inbox_files IS 'One row an inbox run and a file that it met.';

COMMENT ON COLUMN "order".inbox_files.action_id IS 'The action, as wiki history shows it.';

COMMENT ON COLUMN "order".inbox_files.vault IS 'The vault''s folder.';

COMMENT ON COLUMN "order".inbox_files.file IS 'Where the file was, relative to the vault.';

COMMENT ON COLUMN "order".inbox_files.outcome IS 'filed, set_aside or left.';

COMMENT ON COLUMN "order".inbox_files.reason IS 'Why it was not filed; see table codes.';

COMMENT ON COLUMN "order".inbox_files.detail IS 'The reason in words.';

COMMENT ON COLUMN "order".inbox_files.kind IS 'pdf, pptx, docx, hwpx, markdown or text.';

COMMENT ON COLUMN "order".inbox_files.language IS 'ko or en: the language of its source note.';

COMMENT ON COLUMN "order".inbox_files.sha256 IS 'SHA-256 of its bytes.';

COMMENT ON COLUMN "order".inbox_files.kept_as IS 'Where it was moved.';

COMMENT ON COLUMN "order".inbox_files.note IS 'Its source note.';

COMMENT ON COLUMN "order".inbox_files.pages IS 'Its pages, slides or sections.';

COMMENT ON COLUMN "order".inbox_files.pages_read IS 'Those that the summary was made from.';

COMMENT ON COLUMN "order".inbox_files.summary_by IS 'rule:extract, or the model as agent:NAME.';

COMMENT ON COLUMN "order".inbox_files.run_id IS 'The summary''s run.';

COMMENT ON COLUMN "order".inbox_files.state IS 'The run''s state: applied, undone, interrupted (begun and not ended) or abandoned (taken back whole).';

CREATE VIEW "order".inbox_verdicts AS
 WITH criteria AS (
         SELECT listed.criterion,
            listed.roles,
            listed.codes
           FROM ( VALUES ('originals'::text,ARRAY['original'::text],ARRAY['changed_original'::text]), ('front_matter'::text,ARRAY['source_note'::text, 'note'::text],ARRAY['bad_front_matter'::text, 'unreadable_note'::text]), ('headings'::text,ARRAY['source_note'::text, 'note'::text],ARRAY['missing_heading'::text]), ('links'::text,ARRAY['source_note'::text, 'note'::text],ARRAY['broken_link'::text]), ('inventory'::text,ARRAY['source_note'::text],ARRAY['not_in_inventory'::text]), ('summaries'::text,ARRAY['source_note'::text],ARRAY['held_summary'::text])) listed(criterion, roles, codes)
        ), faults AS (
         SELECT vault_findings.written_by AS action_id,
            vault_findings.path,
            vault_findings.code,
            vault_findings.detail
           FROM "order".vault_findings
        UNION ALL
         SELECT files.action_id,
            files.note AS path,
            'held_summary'::text AS code,
            COALESCE(checked.hold_reason, 'not recorded'::text) AS detail
           FROM ("order".inbox_files files
             LEFT JOIN LATERAL ( SELECT runs.verdict,
                    runs.hold_reason
                   FROM "order".run_metrics runs
                  WHERE (runs.run_id = files.run_id)
                  ORDER BY runs.run_id
                 OFFSET 0) checked ON (true))
          WHERE ((files.outcome = 'filed'::text) AND (checked.verdict IS DISTINCT FROM 'verified'::text))
        ), counted AS (
         SELECT actions.action_id,
            criteria.criterion,
            count(DISTINCT paths.path) AS judged,
            COALESCE(jsonb_agg(jsonb_build_object('path', faults.path, 'code', faults.code, 'detail', faults.detail) ORDER BY faults.path, faults.detail) FILTER (WHERE (faults.code IS NOT NULL)), '[]'::jsonb) AS offenders
           FROM ((("order".int_vault_actions actions
             CROSS JOIN criteria)
             LEFT JOIN "order".int_inbox_paths paths ON (((actions.action_id = paths.action_id) AND (paths.role = ANY (criteria.roles)))))
             LEFT JOIN faults ON (((paths.action_id = faults.action_id) AND ((paths.path)::text = faults.path) AND (faults.code = ANY (criteria.codes)))))
          WHERE (((actions.kind)::text = 'inbox'::text) AND (actions.state = ANY (ARRAY['applied'::text, 'interrupted'::text])))
          GROUP BY actions.action_id, criteria.criterion
        )
 SELECT counted.action_id,
    counted.criterion,
        CASE
            WHEN (counted.offenders <> '[]'::jsonb) THEN 'fail'::text
            WHEN (counted.judged = 0) THEN 'not_tested'::text
            ELSE 'pass'::text
        END AS verdict,
    (counted.judged)::integer AS judged,
    counted.offenders
   FROM counted;

COMMENT ON VIEW "order".inbox_verdicts IS 'One row a standing inbox run and criterion, by the vault''s latest lint. A receipt keeps these rows as they were.';

COMMENT ON COLUMN "order".inbox_verdicts.action_id IS 'The action, as wiki history shows it.';

COMMENT ON COLUMN "order".inbox_verdicts.criterion IS 'originals, front_matter, headings, links, inventory or summaries.';

COMMENT ON COLUMN "order".inbox_verdicts.verdict IS 'fail with any offender, not_tested with nothing judged, else pass.';

COMMENT ON COLUMN "order".inbox_verdicts.judged IS 'Files that the run made and the criterion applies to.';

COMMENT ON COLUMN "order".inbox_verdicts.offenders IS 'The path, code and detail of each fault in those files.';

CREATE VIEW "order".int_restatements AS
 WITH pairs AS (
         SELECT slides.source_id,
            slides.slide,
            words.pair,
            count(*) OVER (PARTITION BY slides.source_id, slides.slide) AS pairs
           FROM ("order".int_slides slides
             CROSS JOIN LATERAL ( SELECT DISTINCT ((stems.stem || ' '::text) || stems.next_stem) AS pair
                   FROM ( SELECT words_1.stem,
                            lead(words_1.stem) OVER (ORDER BY words_1.place) AS next_stem
                           FROM ( SELECT words_2.word[1] AS word,
                                    "left"(words_2.word[1],
CASE
 WHEN ((ascii(words_2.word[1]) >= ascii('가'::text)) AND (ascii(words_2.word[1]) <= ascii('힣'::text))) THEN 2
 ELSE 5
END) AS stem,
                                    words_2.place
                                   FROM regexp_matches(lower(slides.text), '[0-9a-z\u00c0-\u1fff\u3040-\ud7a3]+'::text, 'g'::text) WITH ORDINALITY words_2(word, place)) words_1) stems
                  WHERE (stems.next_stem IS NOT NULL)) words)
        ), holders AS (
         SELECT pairs.pair,
            array_agg(DISTINCT pairs.source_id) AS source_ids
           FROM pairs
          GROUP BY pairs.pair
        ), by_slide AS (
         SELECT pairs.source_id,
            origin.origin_id,
            ((count(*))::double precision / (NULLIF(min(pairs.pairs), 0))::double precision) AS found
           FROM ((pairs
             JOIN holders ON ((pairs.pair = holders.pair)))
             CROSS JOIN LATERAL unnest(holders.source_ids) origin(origin_id))
          WHERE ((pairs.source_id <> origin.origin_id) AND ((cardinality(holders.source_ids))::numeric <= ( SELECT thresholds.value
                   FROM "order".thresholds
                  WHERE (thresholds.name = 'common_pair_sources'::text))))
          GROUP BY pairs.source_id, pairs.slide, origin.origin_id
        )
 SELECT by_slide.source_id,
    by_slide.origin_id,
    count(*) FILTER (WHERE (by_slide.found >= (( SELECT thresholds.value
           FROM "order".thresholds
          WHERE (thresholds.name = 'restated_pair_share'::text)))::double precision)) AS slides,
    sum(by_slide.found) AS found
   FROM by_slide
  GROUP BY by_slide.source_id, by_slide.origin_id;

CREATE VIEW "order".int_derivations AS
 WITH sources AS (
         SELECT int_slides.source_id,
            int_slides.source,
            count(*) FILTER (WHERE (int_slides.text <> ''::text)) AS slides
           FROM "order".int_slides
          GROUP BY int_slides.source_id, int_slides.source
        ), by_name AS (
         SELECT sources.source_id,
            origin.source_id AS origin_id,
            1 AS strength,
            (0)::double precision AS share,
            format('its name is %s with the suffix %s'::text, origin.source, suffixes.suffix) AS reason
           FROM ((sources
             JOIN "order".derived_suffixes suffixes ON ((lower("right"(sources.source, length(suffixes.suffix))) = suffixes.suffix)))
             JOIN sources origin ON (((origin.source = rtrim("left"(sources.source, (- length(suffixes.suffix))), ' _-'::text)) AND (substr(sources.source, (length(origin.source) + 1), 1) = ANY (ARRAY[' '::text, '_'::text, '-'::text])))))
        ), citing AS (
         SELECT slides.source_id,
            named.source_id AS origin_id,
            count(DISTINCT slides.slide) AS slides
           FROM (("order".int_slides slides
             CROSS JOIN LATERAL regexp_matches(slides.text, '[[［;,] *([^][［］;,:：]+)[:：] *[0-9０-９]'::text, 'g'::text) marker(parts))
             JOIN "order".source_name named ON (((named.name)::text = btrim(marker.parts[1]))))
          WHERE (named.source_id <> slides.source_id)
          GROUP BY slides.source_id, named.source_id
        ), by_content AS (
         SELECT sources.source_id,
            evidence.origin_id,
            2 AS strength,
            ((evidence.slides)::double precision / (NULLIF(sources.slides, 0))::double precision) AS share,
            format('%s of its %s slides cite %s'::text, evidence.slides, sources.slides, origin.source) AS reason
           FROM ((citing evidence
             JOIN sources ON ((evidence.source_id = sources.source_id)))
             JOIN sources origin ON ((evidence.origin_id = origin.source_id)))
          WHERE ((evidence.slides)::numeric > ((sources.slides)::numeric * ( SELECT thresholds.value
                   FROM "order".thresholds
                  WHERE (thresholds.name = 'derived_slide_share'::text))))
        UNION ALL
         SELECT sources.source_id,
            evidence.origin_id,
            3 AS strength,
            (evidence.found / (NULLIF(sources.slides, 0))::double precision) AS share,
            format('%s of its %s slides restate %s'::text, evidence.slides, sources.slides, origin.source) AS reason
           FROM (("order".int_restatements evidence
             JOIN sources ON ((evidence.source_id = sources.source_id)))
             JOIN sources origin ON ((evidence.origin_id = origin.source_id)))
          WHERE ((evidence.slides)::numeric > ((sources.slides)::numeric * ( SELECT thresholds.value
                   FROM "order".thresholds
                  WHERE (thresholds.name = 'derived_slide_share'::text))))
        ), signs AS (
         SELECT by_name.source_id,
            by_name.origin_id,
            by_name.strength,
            by_name.share,
            by_name.reason
           FROM by_name
        UNION ALL
         SELECT by_content.source_id,
            by_content.origin_id,
            by_content.strength,
            by_content.share,
            by_content.reason
           FROM by_content
        ), directed AS (
         SELECT DISTINCT ON (LEAST(signs.source_id, signs.origin_id), GREATEST(signs.source_id, signs.origin_id)) signs.source_id,
            signs.origin_id,
            signs.strength,
            signs.share,
            signs.reason
           FROM signs
          ORDER BY LEAST(signs.source_id, signs.origin_id), GREATEST(signs.source_id, signs.origin_id), signs.strength, (round((signs.share)::numeric, 9)) DESC, signs.source_id DESC
        )
 SELECT DISTINCT ON (directed.source_id) directed.source_id,
    directed.origin_id,
    directed.reason
   FROM directed
  ORDER BY directed.source_id, directed.strength, directed.share DESC, directed.origin_id;

CREATE VIEW "order".int_inside_words AS
 WITH wording AS (
         SELECT DISTINCT phrases.phrase
           FROM ("order".lens lens
             CROSS JOIN LATERAL unnest(ARRAY[(lens.lens_id)::text, (lens.question)::text, lens.guidance]) phrases(phrase))
          WHERE (btrim(phrases.phrase) <> ''::text)
        )
 SELECT stg_terms.pattern,
    stg_terms.unless_patterns
   FROM "order".stg_terms
  WHERE (stg_terms.scope = 'reviews'::text)
UNION ALL
 SELECT ( SELECT ((
                CASE
                    WHEN (squeezed.squeezed ~ '^[A-Za-z0-9]'::text) THEN '(?<![A-Za-z0-9])'::text
                    ELSE ''::text
                END || string_agg(
                CASE
                    WHEN (letters.letter = ' '::text) THEN '[\s\u00a0\u3000*_`]*'::text
                    WHEN (letters.letter = '-'::text) THEN '[-\u2010-\u2013]'::text
                    WHEN (letters.letter ~ '[A-Za-z0-9]'::text) THEN letters.letter
                    WHEN (letters.letter = ANY (ARRAY[''''::text, '’'::text])) THEN '[''’]'::text
                    WHEN (ascii(letters.letter) < 128) THEN ('\'::text || letters.letter)
                    ELSE ((('['::text || letters.letter) || translate(letters.letter, 'àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþαβγδεζηθικλμνξοπρστυφχψωабвгдеёжзийклмнопрстуфхцчшщъыьэюяÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ'::text, 'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþαβγδεζηθικλμνξοπρστυφχψωабвгдеёжзийклмнопрстуфхцчшщъыьэюя'::text)) || ']'::text)
                END, ''::text ORDER BY letters.place)) ||
                CASE
                    WHEN (squeezed.squeezed ~ '[A-Za-z]$'::text) THEN '(?:s|es|d|ed|ing|ly)?(?![A-Za-z0-9])'::text
                    WHEN (squeezed.squeezed ~ '[0-9]$'::text) THEN '(?![0-9])'::text
                    ELSE ''::text
                END)
           FROM (btrim(regexp_replace(wording.phrase, '[\s\u00a0\u3000]+'::text, ' '::text, 'g'::text)) squeezed(squeezed)
             CROSS JOIN LATERAL unnest(string_to_array(squeezed.squeezed, NULL::text)) WITH ORDINALITY letters(letter, place))
          GROUP BY squeezed.squeezed) AS pattern,
    '{}'::text[] AS unless_patterns
   FROM wording
UNION ALL
 SELECT scores.pattern,
    '{}'::text[] AS unless_patterns
   FROM unnest(ARRAY['(?<![0-9/.])[0-9]+(?:\.[0-9]+)? ?(?:/|out of) ?(?:5|10|100)(?![0-9/])'::text, '[0-9]+(?:\.[0-9]+)? ?(?:점(?![심포검원차점])|등급|(?:points|stars)(?![a-z]))'::text, '(?<![a-z])(?:score[ds]?|rat(?:ed|ing)|graded?)(?: of| is| at|:)? ?(?:[0-9]+|[a-f][+-])'::text, '(?:점수|평점|별점)[은는:]? ?[0-9]+'::text, '[★☆⭐]{2,}'::text]) scores(pattern);

CREATE VIEW "order".int_rated_items AS
 WITH sides AS (
         SELECT int_current_votes.work_id,
            int_current_votes.lens_id,
            int_current_votes.judge_kind,
            count(*) FILTER (WHERE (int_current_votes.answer = 'yes'::text)) AS yes_votes,
            count(*) FILTER (WHERE (int_current_votes.answer = 'no'::text)) AS no_votes
           FROM "order".int_current_votes
          GROUP BY int_current_votes.work_id, int_current_votes.lens_id, int_current_votes.judge_kind
        )
 SELECT sides.lens_id,
    sides.judge_kind,
        CASE
            WHEN ((sides.yes_votes + sides.no_votes) >= 2) THEN (sides.yes_votes)::double precision
            ELSE NULL::double precision
        END AS yeses,
        CASE
            WHEN ((sides.yes_votes + sides.no_votes) >= 2) THEN (sides.no_votes)::double precision
            ELSE NULL::double precision
        END AS noes
   FROM sides;

CREATE VIEW "order".int_reads AS
 SELECT steps.run_id,
    steps.source,
    steps.slide,
    steps.is_passage,
    steps.version_id,
    steps.text_id,
    steps.seq,
    texts.text
   FROM (("order".stg_steps steps
     JOIN "order".stg_runs runs ON ((steps.run_id = runs.run_id)))
     JOIN "order".slide_text texts ON ((steps.text_id = texts.text_id)))
  WHERE ((NOT texts.is_erased) AND (steps.state =
        CASE runs.reads_basis
            WHEN 'assumed'::text THEN 'candidate'::text
            ELSE 'direct_read'::text
        END));

CREATE VIEW "order".int_rule_answers AS
 WITH rules AS (
         SELECT drafts.work_id,
            lenses.lens_id,
            lenses.version,
            lenses.name,
            lenses.question,
            lenses.good_answer,
            lenses.scale,
            lenses.guidance,
            lenses.missed_in,
            lenses.is_in_use,
            lenses.in_use_since,
            lenses.rule,
            lenses."character",
            lenses.at_least,
            lenses.at_most
           FROM ("order".int_drafts drafts
             CROSS JOIN "order".lenses lenses)
          WHERE (lenses.rule IS NOT NULL)
        )
 SELECT manuscript.work_id,
    asked.lens_id,
        CASE
            WHEN (measured.value IS NULL) THEN 'abstain'::text
            WHEN ((measured.value < asked.at_least) OR (measured.value > asked.at_most)) THEN 'no'::text
            ELSE 'yes'::text
        END AS answer,
        CASE
            WHEN (measured.value IS NULL) THEN (asked.rule || ' cannot be counted here'::text)
            ELSE concat(asked.rule,
            CASE
                WHEN (asked.rule <> ALL (ARRAY['scenes'::text, 'characters'::text])) THEN (' of '::text || COALESCE(asked."character", one."character"))
                ELSE NULL::text
            END, ' is ', trim_scale(round(measured.value, 4)), '; yes takes ', concat_ws(' and '::text, ('at least '::text || asked.at_least), ('at most '::text || asked.at_most)))
        END AS evidence,
    COALESCE(asked."character", one."character") AS speaker,
    measured.value
   FROM (((("order".int_drafts manuscript
     JOIN rules asked ON ((manuscript.work_id = asked.work_id)))
     CROSS JOIN LATERAL ( SELECT NULLIF(count(*) FILTER (WHERE (spoken.lines > 0)), 0) AS characters,
            NULLIF(sum(spoken.lines), 0) AS lines,
            NULLIF(sum(spoken.words), 0) AS words,
                CASE
                    WHEN (count(spoken.lines_change) > 0) THEN 0
                    ELSE NULL::integer
                END AS no_change
           FROM "order".character_counts spoken
          WHERE (spoken.work_id = manuscript.work_id)) everyone)
     LEFT JOIN LATERAL ( SELECT spoken.work_id,
            spoken."character",
            spoken.lines,
            spoken.words,
            spoken.scenes,
            spoken.lines_change,
            spoken.words_change,
            spoken.previous_work_id,
            spoken.previous_revision
           FROM "order".character_counts spoken
          WHERE ((spoken.work_id = manuscript.work_id) AND COALESCE((lower(spoken."character") = lower(asked."character")), true))
          ORDER BY spoken.lines DESC, spoken.words DESC, spoken."character"
         LIMIT 1) one ON (true))
     CROSS JOIN LATERAL ( SELECT
                CASE asked.rule
                    WHEN 'scenes'::text THEN (manuscript.scenes)::numeric
                    WHEN 'characters'::text THEN (everyone.characters)::numeric
                    WHEN 'lines'::text THEN (COALESCE((one.lines)::bigint, (0 * everyone.lines)))::numeric
                    WHEN 'words'::text THEN (COALESCE((one.words)::bigint, (0 * everyone.lines)))::numeric
                    WHEN 'line_share'::text THEN ((COALESCE(one.lines, 0))::numeric / (everyone.lines)::numeric)
                    WHEN 'word_share'::text THEN ((COALESCE(one.words, 0))::numeric / (everyone.words)::numeric)
                    WHEN 'lines_change'::text THEN (COALESCE(one.lines_change, everyone.no_change))::numeric
                    WHEN 'words_change'::text THEN (COALESCE(one.words_change, everyone.no_change))::numeric
                    ELSE NULL::numeric
                END AS value) measured);

CREATE VIEW "order".int_support_cases AS
 WITH sentences AS (
         SELECT claims.run_id,
            claims.claim_id,
            claims."position",
            btrim(regexp_replace(claims.text, '\s*\\?[[［【〔](?![12][0-9]{3}\])\[?\^?(?:(?:[^][［］【】〔〕]|\[[^][［］【】〔〕]*\])*[:：])?\s*[0-9０-９](?:[0-9０-９\s,;，；、·&및‐‑‒–—−－~～〜∼-]|and)*(?:†[^][［］【】〔〕]*)?\\?[]］】〕]\]?(?:\((?:[^()\s]|\([^()]*\))*(?: "[^"]*")?\))?'::text, ''::text, 'g'::text)) AS sentence,
            (EXISTS ( SELECT 1
                   FROM "order".int_markers markers
                  WHERE ((markers.run_id = claims.run_id) AND (markers.claim_id = claims.claim_id)))) AS is_cited
           FROM "order".stg_claims claims
          WHERE (NOT (EXISTS ( SELECT 1
                   FROM "order".forgetting forgetting
                  WHERE ((forgetting.run_id)::text = claims.run_id))))
        )
 SELECT sentences.run_id,
    sentences.claim_id,
    sentences."position",
    sentences.sentence,
    sentences.is_cited,
    lag(sentences.sentence) OVER (PARTITION BY sentences.run_id ORDER BY sentences."position") AS preceding,
        CASE
            WHEN sentences.is_cited THEN ( SELECT
                    CASE
                        WHEN (count(*) = count(cited.text)) THEN array_agg(cited.text ORDER BY cited.source, cited.slide)
                        ELSE NULL::text[]
                    END AS "case"
               FROM "order".int_cited_texts cited
              WHERE ((cited.run_id = sentences.run_id) AND (cited.claim_id = sentences.claim_id)))
            ELSE ( SELECT array_agg(reads.text ORDER BY reads.seq) AS array_agg
               FROM "order".int_reads reads
              WHERE (reads.run_id = sentences.run_id))
        END AS texts
   FROM sentences;

ALTER TABLE "order".job ALTER COLUMN job_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".job_job_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW "order".jobs AS
 WITH places AS (
         SELECT job_1.job_id,
            row_number() OVER (PARTITION BY job_1.lane ORDER BY job_1.job_id) AS place
           FROM "order".job job_1
          WHERE ((job_1.finished_at IS NULL) AND (job_1.state = 'queued'::text))
        )
 SELECT job.job_id,
    (job.kind)::text AS kind,
    (job.lane)::text AS lane,
        CASE
            WHEN (NOT job.is_private) THEN job.subject
            ELSE NULL::text
        END AS subject,
        CASE
            WHEN (job.state <> 'running'::text) THEN job.state
            WHEN ("order".job_holder(job.job_id) IS NULL) THEN 'interrupted'::text
            ELSE job.state
        END AS state,
    (places.place)::integer AS place,
        CASE
            WHEN (NOT job.is_private) THEN job.step
            ELSE NULL::text
        END AS step,
    job.steps_done,
    job.steps_total,
    LEAST(job.attempts, job.max_attempts) AS attempts,
        CASE
            WHEN (NOT job.is_private) THEN job.error
            ELSE NULL::text
        END AS error,
        CASE
            WHEN (NOT job.is_private) THEN (job.by)::text
            ELSE NULL::text
        END AS by,
    job.submitted_at,
    job.started_at,
    job.finished_at,
    job.takes_turns
   FROM ("order".job job
     LEFT JOIN places ON ((job.job_id = places.job_id)));

COMMENT ON VIEW "order".jobs IS 'One row a job of the queue, without its payload or result.';

COMMENT ON COLUMN "order".jobs.job_id IS 'Its id, as `jobs wait` and `jobs cancel` take it.';

COMMENT ON COLUMN "order".jobs.kind IS 'What work it is, such as ask.';

COMMENT ON COLUMN "order".jobs.lane IS 'The line that it stands in. Lanes never wait for each other.';

COMMENT ON COLUMN "order".jobs.subject IS 'What it is about; null for a private job.';

COMMENT ON COLUMN "order".jobs.state IS 'queued, running, interrupted (its worker died, and the next one takes it up), done, failed or cancelled.
';

COMMENT ON COLUMN "order".jobs.place IS 'Its place among the queued jobs of its lane, from 1; null unless queued.';

COMMENT ON COLUMN "order".jobs.step IS 'What it last said that it was doing; null once done, and for a private job.';

COMMENT ON COLUMN "order".jobs.steps_done IS 'Steps finished, if the job counts them.';

COMMENT ON COLUMN "order".jobs.steps_total IS 'Steps in all, if the job counts them.';

COMMENT ON COLUMN "order".jobs.attempts IS 'How often it was started.';

COMMENT ON COLUMN "order".jobs.error IS 'Why it failed; null for a private job.';

COMMENT ON COLUMN "order".jobs.by IS 'The actor for whom it runs; null if none was named, and for a private job.';

COMMENT ON COLUMN "order".jobs.submitted_at IS 'When it entered the queue.';

COMMENT ON COLUMN "order".jobs.started_at IS 'When it was first started.';

COMMENT ON COLUMN "order".jobs.finished_at IS 'When it ended.';

COMMENT ON COLUMN "order".jobs.takes_turns IS 'Whether it waits for the earlier jobs of its lane.';

CREATE VIEW "order".layer_bands AS
 WITH mapped AS MATERIALIZED (
         SELECT slide_layers.source,
            slide_layers.slide,
            slide_layers.layer,
            slide_layers.decided_by,
            slide_layers.origin_source,
            slide_layers.origin_exists,
            slide_layers.decided_at,
            slide_layers.note
           FROM "order".slide_layers
        ), placed AS (
         SELECT slides.source,
            slides.slide,
            mapped.layer,
            (slides.slide - row_number() OVER (PARTITION BY slides.source, mapped.layer ORDER BY slides.slide)) AS band
           FROM ("order".int_slides slides
             LEFT JOIN mapped ON (((slides.source = mapped.source) AND (slides.slide = mapped.slide))))
        )
 SELECT placed.source,
    min(placed.slide) AS slide_from,
    max(placed.slide) AS slide_to,
    placed.layer,
    (count(*))::integer AS slides
   FROM placed
  GROUP BY placed.source, placed.layer, placed.band;

COMMENT ON VIEW "order".layer_bands IS 'One row a stretch of a source''s consecutive slides that are in one layer.';

COMMENT ON COLUMN "order".layer_bands.source IS 'The source.';

COMMENT ON COLUMN "order".layer_bands.slide_from IS 'Its first slide.';

COMMENT ON COLUMN "order".layer_bands.slide_to IS 'Its last slide.';

COMMENT ON COLUMN "order".layer_bands.layer IS 'The layer; null for slides that nobody has mapped.';

COMMENT ON COLUMN "order".layer_bands.slides IS 'slide_to - slide_from + 1.';

ALTER TABLE "order".layer_map ALTER COLUMN mapping_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".layer_map_mapping_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW "order".layer_proposals AS
 WITH derivations AS (
         SELECT derivations.source_id,
            derivations.origin_id,
            derived.source,
            origin.source AS origin_source,
            derivations.reason
           FROM (("order".int_derivations derivations
             JOIN "order".stg_sources derived ON ((derivations.source_id = derived.source_id)))
             JOIN "order".stg_sources origin ON ((derivations.origin_id = origin.source_id)))
        ), proposals AS (
         SELECT derivations.source_id,
            'knowledge'::text AS layer,
            derivations.origin_source,
            derivations.reason
           FROM derivations
        UNION ALL
         SELECT derivations.origin_id AS source_id,
            'source'::text AS layer,
            NULL::text AS origin_source,
            format('%s derives from it, and it from no other'::text, min(derivations.source)) AS reason
           FROM derivations
          WHERE (derivations.origin_id <> ALL (ARRAY( SELECT derived.source_id
                   FROM derivations derived)))
          GROUP BY derivations.origin_id
        ), unmapped AS (
         SELECT slides.source_id,
            slides.source,
            unnest(range_agg(int8range((slides.slide)::bigint, (slides.slide)::bigint, '[]'::text))) AS numbers
           FROM ("order".int_slides slides
             LEFT JOIN "order".slide_layers decided ON (((slides.source = decided.source) AND (slides.slide = decided.slide))))
          WHERE (decided.layer IS NULL)
          GROUP BY slides.source_id, slides.source
        )
 SELECT unmapped.source,
    (lower(unmapped.numbers))::integer AS slide_from,
    ((upper(unmapped.numbers) - 1))::integer AS slide_to,
    proposals.layer,
    proposals.origin_source,
    proposals.reason
   FROM (unmapped
     JOIN proposals ON ((unmapped.source_id = proposals.source_id)));

COMMENT ON VIEW "order".layer_proposals IS 'One row a stretch of unmapped slides for which the name or content of their source suggests a layer.';

COMMENT ON COLUMN "order".layer_proposals.source IS 'The source''s present name.';

COMMENT ON COLUMN "order".layer_proposals.slide_from IS 'First slide.';

COMMENT ON COLUMN "order".layer_proposals.slide_to IS 'Last slide.';

COMMENT ON COLUMN "order".layer_proposals.layer IS 'knowledge if it derives from another source; source if others derive from it.';

COMMENT ON COLUMN "order".layer_proposals.origin_source IS 'The source that it derives from.';

COMMENT ON COLUMN "order".layer_proposals.reason IS 'Why, in words.';

CREATE TABLE "order".ledger_rules (
    rule text,
    meaning text,
    cure text
);

COMMENT ON TABLE "order".ledger_rules IS 'The meaning and cure of each rule by which the ledger refuses a row.';

CREATE VIEW "order".sources AS
 SELECT sources.source,
    revision.number AS revision,
    (( SELECT count(*) AS count
           FROM "order".slide slide
          WHERE (slide.revision_id = sources.revision_id)))::integer AS slides,
    sources.lineage,
    sources.numbering,
    successor.source AS superseded_by,
    revision.recorded_at AS revised_at,
    sources.location,
    sources.file_sha256,
    sources.source_id
   FROM (("order".stg_sources sources
     JOIN "order".revision revision ON ((sources.revision_id = revision.revision_id)))
     LEFT JOIN "order".stg_sources successor ON ((sources.superseded_by = successor.source_id)));

COMMENT ON VIEW "order".sources IS 'One row a source that exists now, superseded ones included.';

COMMENT ON COLUMN "order".sources.source IS 'The source''s present name.';

COMMENT ON COLUMN "order".sources.revision IS 'Number of its current revision, from 1.';

COMMENT ON COLUMN "order".sources.slides IS 'Slides in that revision, blank ones included.';

COMMENT ON COLUMN "order".sources.lineage IS 'Its school of thought, if it has one.';

COMMENT ON COLUMN "order".sources.numbering IS 'Label of the number space that it shares with other sources.';

COMMENT ON COLUMN "order".sources.superseded_by IS 'The source that replaced it, if any.';

COMMENT ON COLUMN "order".sources.revised_at IS 'When the current revision was recorded.';

COMMENT ON COLUMN "order".sources.location IS 'The file or table that it is read from; null once detached.';

COMMENT ON COLUMN "order".sources.file_sha256 IS 'SHA-256 of the file''s bytes, or of the table''s rows.';

COMMENT ON COLUMN "order".sources.source_id IS 'Its identity, which a rename keeps.';

CREATE VIEW "order".ledger_totals AS
 WITH answers AS (
         SELECT (COALESCE(sum(cohort_metrics.runs), (0)::numeric))::bigint AS runs,
            (COALESCE(sum(cohort_metrics.verified_runs), (0)::numeric))::bigint AS verified_runs,
            (COALESCE(sum(cohort_metrics.held_runs), (0)::numeric))::bigint AS held_runs,
            (COALESCE(sum(cohort_metrics.waived_runs), (0)::numeric))::bigint AS waived_runs,
            ((sum(cohort_metrics.supported_sentences))::double precision / (NULLIF(sum(cohort_metrics.sentences), (0)::numeric))::double precision) AS rs,
            ((sum(cohort_metrics.used_reads))::double precision / (NULLIF(sum(cohort_metrics.reads), (0)::numeric))::double precision) AS eu
           FROM "order".cohort_metrics
        ), catalogue AS (
         SELECT count(*) AS sources,
            COALESCE(sum(sources.slides), (0)::bigint) AS slides
           FROM "order".sources
          WHERE (sources.superseded_by IS NULL)
        )
 SELECT catalogue.sources,
    catalogue.slides,
    answers.runs,
    answers.verified_runs,
    answers.held_runs,
    answers.waived_runs,
    answers.rs,
    answers.eu
   FROM (catalogue
     CROSS JOIN answers);

COMMENT ON VIEW "order".ledger_totals IS 'One row: the size of the catalogue, and the totals of all current answers.';

COMMENT ON COLUMN "order".ledger_totals.sources IS 'Sources that can be cited.';

COMMENT ON COLUMN "order".ledger_totals.slides IS 'Their slides.';

COMMENT ON COLUMN "order".ledger_totals.runs IS 'Current answers.';

COMMENT ON COLUMN "order".ledger_totals.verified_runs IS 'Those that are verified.';

COMMENT ON COLUMN "order".ledger_totals.held_runs IS 'Those that are held.';

COMMENT ON COLUMN "order".ledger_totals.waived_runs IS 'Those that would be held but for a waiver.';

COMMENT ON COLUMN "order".ledger_totals.rs IS 'supported_sentences / sentences, of the sums. Null with no sentence. Higher is better.';

COMMENT ON COLUMN "order".ledger_totals.eu IS 'used_reads / reads, of the sums. Null with no read. Higher means less was read in vain.';

CREATE VIEW "order".lens_agreement AS
 SELECT (int_rated_items.lens_id)::text AS lens_id,
    int_rated_items.judge_kind,
    (count(int_rated_items.yeses))::integer AS items,
    (count(*) FILTER (WHERE ((int_rated_items.yeses > (0)::double precision) AND (int_rated_items.noes > (0)::double precision))))::integer AS split_items,
    ((1)::double precision - ((avg(((int_rated_items.yeses * int_rated_items.noes) / ((int_rated_items.yeses + int_rated_items.noes) * ((int_rated_items.yeses + int_rated_items.noes) - (1)::double precision)))) * (sum((int_rated_items.yeses + int_rated_items.noes)) ^ (2)::double precision)) / NULLIF((sum(int_rated_items.yeses) * sum(int_rated_items.noes)), (0)::double precision))) AS fleiss_kappa
   FROM "order".int_rated_items
  GROUP BY int_rated_items.lens_id, int_rated_items.judge_kind;

COMMENT ON VIEW "order".lens_agreement IS 'One row a lens and kind of judge. A low kappa points to unclear wording.';

COMMENT ON COLUMN "order".lens_agreement.lens_id IS 'The lens.';

COMMENT ON COLUMN "order".lens_agreement.judge_kind IS 'human, rule or agent (cron counts as an agent).';

COMMENT ON COLUMN "order".lens_agreement.items IS 'Works with two or more yes/no ratings.';

COMMENT ON COLUMN "order".lens_agreement.split_items IS 'Those with both answers. Lower is better.';

COMMENT ON COLUMN "order".lens_agreement.fleiss_kappa IS '1 - mean share of an item''s pairs of ratings that disagree / 2pq, where p and q are the shares of yes and no among all ratings. Null with no item or one class only. Higher is better.';

CREATE VIEW "order".lens_growth AS
 SELECT steps.day,
    (sum(steps.change) OVER (ORDER BY steps.day, steps.calibration_id NULLS FIRST, steps.lens_id))::integer AS lenses_in_use,
    steps.lens_id,
    steps.change,
    steps.calibration_id,
    (entry.blind_spot)::text AS blind_spot,
    (entry.reason)::text AS reason,
    (entry.by)::text AS decided_by
   FROM ("order".int_lens_steps steps
     LEFT JOIN "order".calibration_log entry ON ((steps.calibration_id = entry.calibration_id)));

COMMENT ON VIEW "order".lens_growth IS 'One row each time that a lens came into use or left it, with the log entry behind it.';

COMMENT ON COLUMN "order".lens_growth.day IS 'The date.';

COMMENT ON COLUMN "order".lens_growth.lenses_in_use IS 'How many were in use after this step.';

COMMENT ON COLUMN "order".lens_growth.lens_id IS 'The lens.';

COMMENT ON COLUMN "order".lens_growth.change IS '1 or -1.';

COMMENT ON COLUMN "order".lens_growth.calibration_id IS 'The entry of calibration_log; null for a lens that has none.';

COMMENT ON COLUMN "order".lens_growth.blind_spot IS 'That entry''s blind spot.';

COMMENT ON COLUMN "order".lens_growth.reason IS 'Its reason.';

COMMENT ON COLUMN "order".lens_growth.decided_by IS 'The human who decided.';

CREATE VIEW "order".lens_promotion AS
 WITH sightings AS (
         SELECT finals.lens_id,
            works.family,
            bool_or(finals.is_settled) AS is_settled
           FROM ("order".final_verdicts finals
             JOIN "order".int_works works ON ((finals.work_id = works.work_id)))
          WHERE ((finals.answer = 'yes'::text) AND works.is_original)
          GROUP BY finals.lens_id, works.family
        ), counted AS (
         SELECT lenses_1.lens_id,
            count(*) FILTER (WHERE sightings.is_settled) AS works_found,
            count(*) FILTER (WHERE (NOT sightings.is_settled)) AS works_unsettled,
            count(*) FILTER (WHERE (sightings.is_settled AND ((sightings.family <> missed.family) AND (sightings.family <> COALESCE(original.family, ''::text))))) AS works_elsewhere
           FROM ((("order".int_lenses lenses_1
             LEFT JOIN "order".int_works missed ON ((lenses_1.missed_in = missed.work_id)))
             LEFT JOIN "order".int_works original ON ((COALESCE(missed.derived_from, missed.control_of) = original.work_id)))
             LEFT JOIN sightings ON ((lenses_1.lens_id = sightings.lens_id)))
          GROUP BY lenses_1.lens_id
        ), hits AS (
         SELECT DISTINCT calibration_outcomes.lens_id,
            calibration_outcomes.lens_version
           FROM "order".calibration_outcomes
          WHERE (calibration_outcomes.sealed AND (calibration_outcomes.outcome = 'hit'::text))
        )
 SELECT lenses.lens_id,
    (counted.works_found)::integer AS works_found,
    (counted.works_unsettled)::integer AS works_unsettled,
        CASE
            WHEN ((counted.works_found)::numeric >= ( SELECT thresholds.value
               FROM "order".thresholds
              WHERE (thresholds.name = 'promotion_works'::text))) THEN 'confirmed'::text
            ELSE 'hypothesis'::text
        END AS status,
        CASE
            WHEN (lenses.missed_in IS NOT NULL) THEN (counted.works_elsewhere > 0)
            ELSE NULL::boolean
        END AS found_elsewhere,
        CASE
            WHEN (lenses.missed_in IS NOT NULL) THEN (hits.lens_id IS NOT NULL)
            ELSE NULL::boolean
        END AS prediction_hit,
    lenses.missed_in,
    lenses.is_in_use
   FROM (("order".lenses lenses
     JOIN counted ON ((lenses.lens_id = counted.lens_id)))
     LEFT JOIN hits ON (((lenses.lens_id = hits.lens_id) AND (lenses.version = hits.lens_version))));

COMMENT ON VIEW "order".lens_promotion IS 'One row a lens: how far it has been found, and its gates to adoption.';

COMMENT ON COLUMN "order".lens_promotion.lens_id IS 'The lens.';

COMMENT ON COLUMN "order".lens_promotion.works_found IS 'Distinct works with a settled yes. A series counts once; controls and derived works never.';

COMMENT ON COLUMN "order".lens_promotion.works_unsettled IS 'Further such works whose yes still lacks votes.';

COMMENT ON COLUMN "order".lens_promotion.status IS 'confirmed if works_found >= promotion_works, else hypothesis.';

COMMENT ON COLUMN "order".lens_promotion.found_elsewhere IS 'The first gate: a work counted in works_found is outside the series of missed_in. Null with no missed_in.';

COMMENT ON COLUMN "order".lens_promotion.prediction_hit IS 'The second gate: a sealed prediction made with this version hit. Null with no missed_in.';

COMMENT ON COLUMN "order".lens_promotion.missed_in IS 'The work whose miss prompted it.';

COMMENT ON COLUMN "order".lens_promotion.is_in_use IS 'Whether it is in use.';

ALTER TABLE "order".lens_verdict ALTER COLUMN verdict_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".lens_verdict_verdict_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE "order".loaded_row (
    kind "order".label NOT NULL,
    row_sha256 bytea NOT NULL,
    path text NOT NULL,
    file_sha256 bytea NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".loaded_row IS 'Which rows load has taken from which file, so that it takes none twice.';

CREATE TABLE "order".login (
    token_sha256 bytea NOT NULL,
    account_id integer NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE "order".login_attempt (
    name_sha256 bytea NOT NULL,
    address text NOT NULL,
    tried_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE "order".measurement ALTER COLUMN measurement_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".measurement_measurement_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE "order".meeting (
    meeting_id "order".label NOT NULL,
    work_id "order".label NOT NULL,
    held_at "order".moment NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".meeting IS 'The meetings at which people discuss a work: the answer key for predictions.';

ALTER TABLE "order".mistake ALTER COLUMN mistake_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".mistake_mistake_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE "order".note_lock (
    vault_id integer NOT NULL,
    path "order".vault_path NOT NULL,
    source_id integer,
    is_locked boolean NOT NULL,
    reason text,
    by "order".actor,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT note_is_unlocked_by_a_human CHECK ((is_locked OR (((by)::text ~~ 'human:%'::text) IS TRUE)))
);

COMMENT ON TABLE "order".note_lock IS 'Who locked or unlocked which note. The latest row of a note holds.';

CREATE VIEW "order".note_locks AS
 WITH placed AS (
         SELECT locks.vault_id,
            locks.path,
            locks.source_id,
            locks.is_locked,
            locks.reason,
            locks.by,
            locks.seq,
            locks.recorded_at,
            locks.recorded_by,
            vault.location AS vault,
                CASE
                    WHEN (sources.is_present AND starts_with(sources.location, (vault.location || '/'::text))) THEN substr(sources.location, (length(vault.location) + 2))
                    ELSE (locks.path)::text
                END AS note
           FROM (("order".note_lock locks
             JOIN "order".int_vaults vault ON ((locks.vault_id = vault.vault_id)))
             LEFT JOIN "order".stg_sources sources ON ((locks.source_id = sources.source_id)))
        ), latest AS (
         SELECT DISTINCT ON (placed.vault_id, placed.note) placed.vault_id,
            placed.path,
            placed.source_id,
            placed.is_locked,
            placed.reason,
            placed.by,
            placed.seq,
            placed.recorded_at,
            placed.recorded_by,
            placed.vault,
            placed.note
           FROM placed
          ORDER BY placed.vault_id, placed.note, placed.seq DESC
        )
 SELECT latest.vault,
    latest.note,
    latest.reason,
    (latest.by)::text AS by,
    latest.recorded_at AS locked_at,
    latest.vault_id
   FROM latest
  WHERE latest.is_locked;

COMMENT ON VIEW "order".note_locks IS 'One row a note that wiki lock has locked. A lock in front matter is not listed.';

COMMENT ON COLUMN "order".note_locks.vault IS 'The vault''s folder.';

COMMENT ON COLUMN "order".note_locks.note IS 'The note, relative to the vault, under its present name.';

COMMENT ON COLUMN "order".note_locks.reason IS 'Why it is locked.';

COMMENT ON COLUMN "order".note_locks.by IS 'Who locked it.';

COMMENT ON COLUMN "order".note_locks.locked_at IS 'When.';

COMMENT ON COLUMN "order".note_locks.vault_id IS 'The vault''s id.';

CREATE TABLE "order".origin (
    location "order".prose NOT NULL,
    kind text NOT NULL,
    path bytea,
    settings jsonb DEFAULT '{}'::jsonb NOT NULL,
    is_detached boolean DEFAULT false NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT origin_kind_is_known CHECK ((kind = ANY (ARRAY['folder'::text, 'table'::text])))
);

COMMENT ON TABLE "order".origin IS 'Folders and tables that sources are read from. The latest row of a location holds.';

CREATE VIEW "order".panel_agreement AS
 SELECT int_rated_items.judge_kind,
    (count(int_rated_items.yeses))::integer AS items,
    ((1)::double precision - ((avg(((int_rated_items.yeses * int_rated_items.noes) / ((int_rated_items.yeses + int_rated_items.noes) * ((int_rated_items.yeses + int_rated_items.noes) - (1)::double precision)))) * (sum((int_rated_items.yeses + int_rated_items.noes)) ^ (2)::double precision)) / NULLIF((sum(int_rated_items.yeses) * sum(int_rated_items.noes)), (0)::double precision))) AS fleiss_kappa,
    ((1)::double precision - ((sum(((int_rated_items.yeses * int_rated_items.noes) / ((int_rated_items.yeses + int_rated_items.noes) - (1)::double precision))) * (sum((int_rated_items.yeses + int_rated_items.noes)) - (1)::double precision)) / NULLIF((sum(int_rated_items.yeses) * sum(int_rated_items.noes)), (0)::double precision))) AS krippendorff_alpha
   FROM "order".int_rated_items
  GROUP BY int_rated_items.judge_kind;

COMMENT ON VIEW "order".panel_agreement IS 'One row a kind of judge: its agreement over all lenses.';

COMMENT ON COLUMN "order".panel_agreement.judge_kind IS 'human, rule or agent (cron counts as an agent).';

COMMENT ON COLUMN "order".panel_agreement.items IS 'Pairs of work and lens with two or more yes/no ratings.';

COMMENT ON COLUMN "order".panel_agreement.fleiss_kappa IS '1 - mean share of an item''s pairs of ratings that disagree / 2pq, where p and q are the shares of yes and no among all ratings. Null with no item or one class only. Higher is better.';

COMMENT ON COLUMN "order".panel_agreement.krippendorff_alpha IS 'Nominal: 1 - (Y + N - 1) * sum(y * n / (y + n - 1)) / (Y * N), with y and n an item''s yes and no ratings, and Y and N their sums. Null with no item or one class only. Higher is better.';

CREATE TABLE "order".prediction (
    prediction_id "order".label NOT NULL,
    meeting_id "order".label NOT NULL,
    kind text NOT NULL,
    scale "order".scale NOT NULL,
    text "order".prose NOT NULL,
    lens_id "order".label,
    by "order".actor NOT NULL,
    lens_version integer,
    stored_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT prediction_kind_is_known CHECK ((kind = ANY (ARRAY['flaw'::text, 'praise'::text, 'withheld'::text])))
);

COMMENT ON TABLE "order".prediction IS 'What a meeting was expected to say, stamped by the database''s clock.';

CREATE VIEW "order".publication_basis AS
 SELECT DISTINCT ON (watched.edition_id, watched.source_id) editions.publication_id,
    (editions.edition)::integer AS edition,
    watched.source,
    basis.number AS revision,
    basis.recorded_at AS revised_at,
        CASE
            WHEN watched.is_citable THEN latest.number
            ELSE NULL::integer
        END AS current_revision
   FROM ((("order".int_cell_sources watched
     JOIN "order".int_editions editions ON ((watched.edition_id = editions.edition_id)))
     JOIN "order".revision basis ON ((watched.basis_revision_id = basis.revision_id)))
     LEFT JOIN "order".revision latest ON ((watched.revision_id = latest.revision_id)))
  ORDER BY watched.edition_id, watched.source_id, basis.number;

COMMENT ON VIEW "order".publication_basis IS 'One row a live edition and a source that it cites or lists under basis, or that supersedes one.';

COMMENT ON COLUMN "order".publication_basis.publication_id IS 'The publication.';

COMMENT ON COLUMN "order".publication_basis.edition IS 'The edition''s number, from 1.';

COMMENT ON COLUMN "order".publication_basis.source IS 'The source''s present name.';

COMMENT ON COLUMN "order".publication_basis.revision IS 'The revision when the edition was drafted; a later one once a human has kept every cell that rests on the source.';

COMMENT ON COLUMN "order".publication_basis.revised_at IS 'When that revision was recorded.';

COMMENT ON COLUMN "order".publication_basis.current_revision IS 'The revision now; null if the source is deleted or superseded.';

CREATE VIEW "order".publication_cells AS
 SELECT edition_cells.publication_id,
    edition_cells.cell_id,
    edition_cells.status,
    edition_cells.reason,
    edition_cells."position",
    edition_cells.edition,
    edition_cells.is_published,
    edition_cells.edit,
    edition_cells.decision,
    edition_cells.question,
    edition_cells.run_id
   FROM "order".edition_cells
  WHERE edition_cells.is_latest;

COMMENT ON VIEW "order".publication_cells IS 'One row a cell of each publication''s latest edition, which may be a draft.';

COMMENT ON COLUMN "order".publication_cells.publication_id IS 'The publication.';

COMMENT ON COLUMN "order".publication_cells.cell_id IS 'The cell.';

COMMENT ON COLUMN "order".publication_cells.status IS 'The first that applies of stale_answer (a cited slide changed since the answer was written or a human last kept it), unverified (its run is held for another reason, or withdrawn), question_due (since then a source has gained slides that no cell cites, or review_by has passed), current.';

COMMENT ON COLUMN "order".publication_cells.reason IS 'The slides, problems or date behind the status; null if current.';

COMMENT ON COLUMN "order".publication_cells."position" IS 'Its place on the page, from 1.';

COMMENT ON COLUMN "order".publication_cells.edition IS 'The edition''s number, from 1.';

COMMENT ON COLUMN "order".publication_cells.is_published IS 'False for a draft.';

COMMENT ON COLUMN "order".publication_cells.edit IS 'Against the edition before: unchanged, recited (only markers differ), updated (new answer), replaced (new question) or new. Null in a first edition.';

COMMENT ON COLUMN "order".publication_cells.decision IS 'The latest review since the edition went out, a human''s before any other: keep, update or replace. Null with none.';

COMMENT ON COLUMN "order".publication_cells.question IS 'The question.';

COMMENT ON COLUMN "order".publication_cells.run_id IS 'The answer''s run.';

CREATE VIEW "order".publication_status AS
 WITH counts AS MATERIALIZED (
         SELECT edition_cells.edition_id,
            count(*) FILTER (WHERE (edition_cells.status = 'stale_answer'::text)) AS stale_answer_cells,
            count(*) FILTER (WHERE (edition_cells.status = 'unverified'::text)) AS unverified_cells,
            count(*) FILTER (WHERE (edition_cells.status = 'question_due'::text)) AS question_due_cells,
            count(*) FILTER (WHERE (edition_cells.status = 'current'::text)) AS current_cells,
            count(*) AS cells
           FROM "order".edition_cells
          GROUP BY edition_cells.edition_id
        )
 SELECT editions.publication_id,
    editions.edition,
        CASE
            WHEN (counts.stale_answer_cells > 0) THEN 'stale_answer'::text
            WHEN (counts.unverified_cells > 0) THEN 'unverified'::text
            WHEN (counts.question_due_cells > 0) THEN 'question_due'::text
            WHEN (counts.current_cells > 0) THEN 'current'::text
            ELSE NULL::text
        END AS status,
    editions.is_published,
    (COALESCE(counts.cells, (0)::bigint))::integer AS cells,
    (COALESCE(counts.stale_answer_cells, (0)::bigint))::integer AS stale_answer_cells,
    (COALESCE(counts.unverified_cells, (0)::bigint))::integer AS unverified_cells,
    (COALESCE(counts.question_due_cells, (0)::bigint))::integer AS question_due_cells,
    (COALESCE(counts.current_cells, (0)::bigint))::integer AS current_cells,
    editions.as_of,
    editions.review_by,
    editions.is_overdue,
    editions.title
   FROM ("order".editions editions
     LEFT JOIN counts ON ((editions.edition_id = counts.edition_id)))
  WHERE (editions.is_latest AND editions.is_live);

COMMENT ON VIEW "order".publication_status IS 'One row a publication that is not retired, as of its latest edition.';

COMMENT ON COLUMN "order".publication_status.publication_id IS 'The publication.';

COMMENT ON COLUMN "order".publication_status.edition IS 'The edition''s number, from 1.';

COMMENT ON COLUMN "order".publication_status.status IS 'The first of stale_answer, unverified, question_due and current that any cell has; null with no cell.';

COMMENT ON COLUMN "order".publication_status.is_published IS 'False for a draft.';

COMMENT ON COLUMN "order".publication_status.cells IS 'Its cells = the sum of the next four.';

COMMENT ON COLUMN "order".publication_status.stale_answer_cells IS 'Cells that cite a changed slide. Lower is better.';

COMMENT ON COLUMN "order".publication_status.unverified_cells IS 'Cells that are held for another reason. Lower is better.';

COMMENT ON COLUMN "order".publication_status.question_due_cells IS 'Cells that are due for review. Lower is better.';

COMMENT ON COLUMN "order".publication_status.current_cells IS 'The others. Higher is better.';

COMMENT ON COLUMN "order".publication_status.as_of IS 'The day that it speaks for.';

COMMENT ON COLUMN "order".publication_status.review_by IS 'The day by which it is to be reviewed.';

COMMENT ON COLUMN "order".publication_status.is_overdue IS 'review_by < today. False is good.';

COMMENT ON COLUMN "order".publication_status.title IS 'Its title.';

ALTER TABLE "order".receipt ALTER COLUMN receipt_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".receipt_receipt_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW "order".refusals_calibrations AS
 SELECT lens_promotion.lens_id,
    ((lens_promotion.lens_id || ' lacks '::text) || concat_ws(', and '::text,
        CASE
            WHEN (NOT lens_promotion.found_elsewhere) THEN ('a settled yes in a work outside the series of '::text || lens_promotion.missed_in)
            ELSE NULL::text
        END,
        CASE
            WHEN (NOT lens_promotion.prediction_hit) THEN 'a sealed prediction, made with it, that hit'::text
            ELSE NULL::text
        END)) AS reason
   FROM "order".lens_promotion
  WHERE (NOT (lens_promotion.found_elsewhere AND lens_promotion.prediction_hit));

COMMENT ON VIEW "order".refusals_calibrations IS 'One row a lens whose adoption the ledger would refuse now.';

COMMENT ON COLUMN "order".refusals_calibrations.lens_id IS 'The lens.';

COMMENT ON COLUMN "order".refusals_calibrations.reason IS 'The missing gates.';

CREATE VIEW "order".refusals_pointers AS
 WITH measured AS (
         SELECT pointer.seq,
            pointer.slot,
            (length((pointer.title)::text) + length((pointer.text)::text)) AS chars,
            ( SELECT thresholds.value
                   FROM "order".thresholds
                  WHERE (thresholds.name = 'pointer_chars'::text)) AS allowed
           FROM "order".pointer
          WHERE (NOT pointer.retired)
        )
 SELECT measured.slot,
    'pointer_is_short'::text AS rule,
    format('slot %s has %s characters in its title and text, and may have %s'::text, measured.slot, measured.chars, measured.allowed) AS detail,
    measured.seq
   FROM measured
  WHERE ((measured.chars)::numeric > measured.allowed);

COMMENT ON VIEW "order".refusals_pointers IS 'One row a pointer that is longer than pointer_chars.';

COMMENT ON COLUMN "order".refusals_pointers.slot IS 'Its slot.';

COMMENT ON COLUMN "order".refusals_pointers.rule IS 'The rule; seed ledger_rules has its meaning and cure.';

COMMENT ON COLUMN "order".refusals_pointers.detail IS 'What is wrong, in words.';

COMMENT ON COLUMN "order".refusals_pointers.seq IS 'The pointer''s place in the ledger''s order.';

CREATE VIEW "order".refusals_publishing AS
 WITH cells AS MATERIALIZED (
         SELECT edition_cells.publication_id,
            edition_cells.edition,
            edition_cells.cell_id,
            edition_cells.status,
            edition_cells.reason,
            edition_cells.is_published,
            edition_cells.is_latest,
            edition_cells."position",
            edition_cells.question,
            edition_cells.answer,
            edition_cells.run_id,
            edition_cells.verdict,
            edition_cells.edit,
            edition_cells.decision,
            edition_cells.decided_by,
            edition_cells.edition_id
           FROM "order".edition_cells
        ), drafts AS (
         SELECT int_editions.edition_id,
            int_editions.publication_id,
            int_editions.title,
            int_editions.as_of,
            int_editions.review_by,
            int_editions.seq,
            int_editions.published_seq,
            int_editions.published_at,
            int_editions.is_latest,
            int_editions.is_published,
            int_editions.is_live,
            int_editions.edition,
            int_editions.previous_id
           FROM "order".int_editions
          WHERE (NOT int_editions.is_published)
        ), undecided AS (
         SELECT edits.edition_id,
            earlier."position",
                CASE
                    WHEN (earlier.decision IS NULL) THEN format('cell %s is %s and has no decision'::text, edits.cell_id, edits.edit)
                    WHEN (((((((earlier.decision <> 'keep'::text) OR (edits.edit <> 'unchanged'::text)) AND ((earlier.decision <> 'keep'::text) OR (edits.edit <> 'recited'::text))) AND ((earlier.decision <> 'update'::text) OR (edits.edit <> 'recited'::text))) AND ((earlier.decision <> 'update'::text) OR (edits.edit <> 'updated'::text))) AND ((earlier.decision <> 'replace'::text) OR (edits.edit <> 'replaced'::text))) AND ((earlier.decision <> 'replace'::text) OR (edits.edit <> 'dropped'::text))) THEN format('cell %s is %s, but the decision is %s'::text, edits.cell_id, edits.edit, earlier.decision)
                    WHEN ((earlier.decision = 'keep'::text) AND (earlier.is_past_review OR (was.status = 'stale_answer'::text) OR ((was.status = 'question_due'::text) AND ((kept.run_id <> was.run_id) OR (kept.status <> 'current'::text))))) THEN format('cell %s is %s (%s), so only a human can keep it, as it now stands'::text, edits.cell_id, was.status, was.reason)
                    ELSE NULL::text
                END AS detail
           FROM ((("order".int_cell_edits edits
             JOIN "order".int_cells earlier ON (((edits.previous_id = earlier.edition_id) AND (edits.cell_id = earlier.cell_id))))
             LEFT JOIN cells was ON (((edits.previous_id = was.edition_id) AND (edits.cell_id = was.cell_id))))
             LEFT JOIN cells kept ON (((edits.edition_id = kept.edition_id) AND (edits.cell_id = kept.cell_id))))
        ), refusals AS (
         SELECT undecided.edition_id,
            undecided."position",
            'cell_is_decided'::text AS rule,
            undecided.detail
           FROM undecided
          WHERE (undecided.detail IS NOT NULL)
        UNION ALL
         SELECT cells.edition_id,
            cells."position",
            'edition_is_verified'::text AS rule,
            format('cell %s is %s (%s)'::text, cells.cell_id, cells.status, cells.reason) AS detail
           FROM cells
          WHERE ((cells.status = ANY (ARRAY['stale_answer'::text, 'unverified'::text])) AND (cells.verdict <> 'waived'::text))
        UNION ALL
         SELECT drafts_1.edition_id,
            0 AS "position",
            'publication_is_in_use'::text AS rule,
            format('%s is retired'::text, drafts_1.publication_id) AS detail
           FROM drafts drafts_1
          WHERE (NOT drafts_1.is_live)
        UNION ALL
         SELECT drafts_1.edition_id,
            0 AS "position",
            'edition_has_cells'::text AS rule,
            format('%s has no cell'::text, drafts_1.publication_id) AS detail
           FROM drafts drafts_1
          WHERE (NOT (drafts_1.edition_id IN ( SELECT cell.edition_id
                   FROM "order".cell cell)))
        )
 SELECT drafts.publication_id,
    refusals.rule,
    refusals.detail,
    refusals."position",
    refusals.edition_id
   FROM (refusals
     JOIN drafts ON ((refusals.edition_id = drafts.edition_id)));

COMMENT ON VIEW "order".refusals_publishing IS 'One row a reason why a draft could not be published now.';

COMMENT ON COLUMN "order".refusals_publishing.publication_id IS 'The publication.';

COMMENT ON COLUMN "order".refusals_publishing.rule IS 'The rule; seed ledger_rules has its meaning and cure.';

COMMENT ON COLUMN "order".refusals_publishing.detail IS 'What is wrong, in words.';

COMMENT ON COLUMN "order".refusals_publishing."position" IS 'The cell''s place on the page.';

COMMENT ON COLUMN "order".refusals_publishing.edition_id IS 'The edition''s id in table edition.';

CREATE TABLE "order".review_reply (
    work_id "order".label NOT NULL,
    request_sha256 bytea NOT NULL,
    outcome jsonb NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".review_reply IS 'What came of each request about a work, so that none is made twice.';

CREATE VIEW "order".reviews AS
 WITH counted AS (
         SELECT drafts.work_id,
            drafts.scenes,
            drafts.revision_id,
            count(lenses.lens_id) AS lenses,
            count(*) FILTER (WHERE finals.is_settled) AS settled_lenses,
            count(*) FILTER (WHERE finals.is_split) AS splits,
            count(*) FILTER (WHERE (finals.is_settled AND (finals.answer <> lenses.good_answer))) AS misses
           FROM (("order".int_drafts drafts
             LEFT JOIN "order".int_asked_lenses lenses ON (true))
             LEFT JOIN "order".final_verdicts finals ON (((drafts.work_id = finals.work_id) AND (lenses.lens_id = finals.lens_id))))
          GROUP BY drafts.work_id, drafts.scenes, drafts.revision_id
        )
 SELECT works.work_id,
    works.title,
    works.series,
    works.author,
    (counted.scenes)::integer AS scenes,
    (( SELECT count(*) AS count
           FROM "order".diagnosis note
          WHERE (((note.work_id)::text = works.work_id) AND (note.revision_id = counted.revision_id))))::integer AS notes,
    (counted.lenses)::integer AS lenses,
    (counted.settled_lenses)::integer AS settled_lenses,
    (counted.splits)::integer AS splits,
    (counted.misses)::integer AS misses,
    (counted.settled_lenses = NULLIF(counted.lenses, 0)) AS is_settled,
    works.rubric_id,
    results.result,
    works.control_of,
        CASE
            WHEN ((original.work_id IS NULL) OR (counted.lenses = 0)) THEN NULL::boolean
            WHEN ((copy.superseded_by = original_works.source_id) AND (counted.revision_id < original.revision_id)) THEN NULL::boolean
            WHEN (results.result = 'pass'::text) THEN false
            WHEN ((results.result = 'fail'::text) AND (original_results.result = 'pass'::text)) THEN true
            WHEN (counted.misses > ((original.misses + original.lenses) - original.settled_lenses)) THEN true
            WHEN (((counted.misses + counted.lenses) - counted.settled_lenses) <= original.misses) THEN false
            ELSE NULL::boolean
        END AS is_caught
   FROM ((((((counted
     JOIN "order".int_works works ON ((counted.work_id = works.work_id)))
     JOIN "order".work_results results ON ((works.work_id = results.work_id)))
     LEFT JOIN counted original ON ((works.control_of = original.work_id)))
     LEFT JOIN "order".work_results original_results ON ((works.control_of = original_results.work_id)))
     LEFT JOIN "order".int_works original_works ON ((works.control_of = original_works.work_id)))
     LEFT JOIN "order".stg_sources copy ON ((works.source_id = copy.source_id)));

COMMENT ON VIEW "order".reviews IS 'One row for each work whose manuscript review has stored, with how far its judging has come.';

COMMENT ON COLUMN "order".reviews.work_id IS 'The work.';

COMMENT ON COLUMN "order".reviews.title IS 'Its title.';

COMMENT ON COLUMN "order".reviews.series IS 'Its series.';

COMMENT ON COLUMN "order".reviews.author IS 'The actor who wrote it.';

COMMENT ON COLUMN "order".reviews.scenes IS 'Its scenes or passages.';

COMMENT ON COLUMN "order".reviews.notes IS 'Analysts'' notes on this revision.';

COMMENT ON COLUMN "order".reviews.lenses IS 'Lenses in use or awaiting adoption.';

COMMENT ON COLUMN "order".reviews.settled_lenses IS 'Those with a settled verdict.';

COMMENT ON COLUMN "order".reviews.splits IS 'Those with both yes and no votes.';

COMMENT ON COLUMN "order".reviews.misses IS 'Those settled on other than their good answer. Fewer is better.';

COMMENT ON COLUMN "order".reviews.is_settled IS 'settled_lenses = lenses; null with no lens.';

COMMENT ON COLUMN "order".reviews.rubric_id IS 'Its rubric.';

COMMENT ON COLUMN "order".reviews.result IS 'As in work_results.';

COMMENT ON COLUMN "order".reviews.control_of IS 'The work that it is a damaged copy of.';

COMMENT ON COLUMN "order".reviews.is_caught IS 'For a control, false if it passes its rubric, true if it fails one that its original passes, and else whether it has more misses than its original. Null while unsettled lenses could change that, and for the shuffled copy of an earlier draft.';

ALTER TABLE "order".revision ALTER COLUMN revision_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".revision_revision_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW "order".revisions AS
 SELECT sources.source,
    revision.number AS revision,
    revision.recorded_at AS revised_at,
    (changes.slides)::integer AS slides,
    (changes.unchanged)::integer AS unchanged,
    (changes.moved)::integer AS moved,
    (changes.new)::integer AS new,
    (changes.gone)::integer AS gone,
    revision.revision_id
   FROM ((("order".revision revision
     JOIN "order".stg_sources sources ON ((revision.source_id = sources.source_id)))
     LEFT JOIN "order".revision previous ON (((revision.source_id = previous.source_id) AND (revision.number = (previous.number + 1)))))
     CROSS JOIN LATERAL ( WITH wordings AS (
                 SELECT count(*) FILTER (WHERE (stg_slides.revision_id = revision.revision_id)) AS now_count,
                    count(*) FILTER (WHERE (stg_slides.revision_id = previous.revision_id)) AS before_count,
                    (count(*) - count(DISTINCT stg_slides.slide)) AS in_place
                   FROM "order".stg_slides
                  WHERE (stg_slides.revision_id = ANY (ARRAY[revision.revision_id, previous.revision_id]))
                  GROUP BY stg_slides.wording
                )
         SELECT COALESCE(sum(wordings.now_count), (0)::numeric) AS slides,
            COALESCE(sum(wordings.in_place), (0)::numeric) AS unchanged,
            COALESCE(sum((LEAST(wordings.now_count, wordings.before_count) - wordings.in_place)), (0)::numeric) AS moved,
            COALESCE(sum(GREATEST((wordings.now_count - wordings.before_count), (0)::bigint)), (0)::numeric) AS new,
            COALESCE(sum(GREATEST((wordings.before_count - wordings.now_count), (0)::bigint)), (0)::numeric) AS gone
           FROM wordings) changes);

COMMENT ON VIEW "order".revisions IS 'One row a revision, compared with the one before by wording, which ignores white space.';

COMMENT ON COLUMN "order".revisions.source IS 'The source''s present name.';

COMMENT ON COLUMN "order".revisions.revision IS 'Its number, from 1.';

COMMENT ON COLUMN "order".revisions.revised_at IS 'When it was recorded.';

COMMENT ON COLUMN "order".revisions.slides IS 'Its slides = unchanged + moved + new.';

COMMENT ON COLUMN "order".revisions.unchanged IS 'Slides with the same wording under the same number.';

COMMENT ON COLUMN "order".revisions.moved IS 'Slides with the same wording under another number.';

COMMENT ON COLUMN "order".revisions.new IS 'Slides whose wording the revision before lacked; a reworded slide is one new and one gone.';

COMMENT ON COLUMN "order".revisions.gone IS 'Slides of the revision before whose wording this one lacks.';

COMMENT ON COLUMN "order".revisions.revision_id IS 'Its id in table revision.';

CREATE VIEW "order".sentences AS
 WITH facts AS (
         SELECT stg_claims.run_id,
            stg_claims.claim_id,
            stg_claims."position",
            stg_claims.text,
            0 AS marks,
            NULL::text AS warning
           FROM "order".stg_claims
        UNION ALL
         SELECT int_citations.run_id,
            int_citations.claim_id,
            NULL::integer AS "position",
            NULL::text AS text,
            (int_citations.mark | 16384) AS marks,
            NULL::text AS warning
           FROM "order".int_citations
        UNION ALL
         SELECT int_sentence_faults.run_id,
            int_sentence_faults.claim_id,
            NULL::integer AS "position",
            NULL::text AS text,
            int_sentence_faults.marks,
            NULL::text AS warning
           FROM "order".int_sentence_faults
        UNION ALL
         SELECT int_judged_sentences.run_id,
            int_judged_sentences.claim_id,
            NULL::integer AS "position",
            NULL::text AS text,
            int_judged_sentences.marks,
            NULL::text AS warning
           FROM "order".int_judged_sentences
        UNION ALL
         SELECT citation_warnings.run_id,
            citation_warnings.claim_id,
            NULL::integer AS "position",
            NULL::text AS text,
            0 AS marks,
            format('%s: [%s:%s]'::text, citation_warnings.warning, citation_warnings.source, citation_warnings.slide) AS warning
           FROM "order".citation_warnings
        UNION ALL
         SELECT figure_warnings.run_id,
            figure_warnings.claim_id,
            NULL::integer AS "position",
            NULL::text AS text,
            0 AS marks,
            format('%s: %s'::text, figure_warnings.warning, figure_warnings.written) AS warning
           FROM "order".figure_warnings
        ), gathered AS (
         SELECT facts.run_id,
            facts.claim_id,
            min(facts."position") AS "position",
            min(facts.text) AS text,
            bit_or(facts.marks) AS marks,
            array_agg(facts.warning) FILTER (WHERE (facts.warning IS NOT NULL)) AS warnings
           FROM facts
          GROUP BY facts.run_id, facts.claim_id
        )
 SELECT gathered.run_id,
    gathered.claim_id,
    gathered."position",
    gathered.text,
    ((gathered.marks & 16384) <> 0) AS is_cited,
    ((gathered.marks & 1) <> 0) AS is_supported,
    array_remove(ARRAY[
        CASE
            WHEN (((gathered.marks |
            CASE
                WHEN (NOT ((gathered.marks & 49152) <> 0)) THEN 4
                ELSE 0
            END) & 2) <> 0) THEN 'no_sentences'::text
            ELSE NULL::text
        END,
        CASE
            WHEN (((gathered.marks |
            CASE
                WHEN (NOT ((gathered.marks & 49152) <> 0)) THEN 4
                ELSE 0
            END) & 4) <> 0) THEN 'uncited'::text
            ELSE NULL::text
        END,
        CASE
            WHEN (((gathered.marks |
            CASE
                WHEN (NOT ((gathered.marks & 49152) <> 0)) THEN 4
                ELSE 0
            END) & 8) <> 0) THEN 'unknown_source'::text
            ELSE NULL::text
        END,
        CASE
            WHEN (((gathered.marks |
            CASE
                WHEN (NOT ((gathered.marks & 49152) <> 0)) THEN 4
                ELSE 0
            END) & 16) <> 0) THEN 'unknown_slide'::text
            ELSE NULL::text
        END,
        CASE
            WHEN (((gathered.marks |
            CASE
                WHEN (NOT ((gathered.marks & 49152) <> 0)) THEN 4
                ELSE 0
            END) & 32) <> 0) THEN 'not_read'::text
            ELSE NULL::text
        END,
        CASE
            WHEN (((gathered.marks |
            CASE
                WHEN (NOT ((gathered.marks & 49152) <> 0)) THEN 4
                ELSE 0
            END) & 64) <> 0) THEN 'conflicted'::text
            ELSE NULL::text
        END,
        CASE
            WHEN (((gathered.marks |
            CASE
                WHEN (NOT ((gathered.marks & 49152) <> 0)) THEN 4
                ELSE 0
            END) & 128) <> 0) THEN 'stale'::text
            ELSE NULL::text
        END,
        CASE
            WHEN (((gathered.marks |
            CASE
                WHEN (NOT ((gathered.marks & 49152) <> 0)) THEN 4
                ELSE 0
            END) & 256) <> 0) THEN 'mixed_lineage'::text
            ELSE NULL::text
        END,
        CASE
            WHEN (((gathered.marks |
            CASE
                WHEN (NOT ((gathered.marks & 49152) <> 0)) THEN 4
                ELSE 0
            END) & 512) <> 0) THEN 'forbidden_term'::text
            ELSE NULL::text
        END,
        CASE
            WHEN (((gathered.marks |
            CASE
                WHEN (NOT ((gathered.marks & 49152) <> 0)) THEN 4
                ELSE 0
            END) & 1024) <> 0) THEN 'unsupported'::text
            ELSE NULL::text
        END,
        CASE
            WHEN (((gathered.marks |
            CASE
                WHEN (NOT ((gathered.marks & 49152) <> 0)) THEN 4
                ELSE 0
            END) & 2048) <> 0) THEN 'unmatched_number'::text
            ELSE NULL::text
        END,
        CASE
            WHEN (((gathered.marks |
            CASE
                WHEN (NOT ((gathered.marks & 49152) <> 0)) THEN 4
                ELSE 0
            END) & 4096) <> 0) THEN 'unmatched_quotation'::text
            ELSE NULL::text
        END,
        CASE
            WHEN (((gathered.marks |
            CASE
                WHEN (NOT ((gathered.marks & 49152) <> 0)) THEN 4
                ELSE 0
            END) & 8192) <> 0) THEN 'forgotten'::text
            ELSE NULL::text
        END], NULL::text) AS problems,
    ARRAY( SELECT unnest(gathered.warnings) AS unnest
          ORDER BY (unnest(gathered.warnings))) AS warnings,
    ((gathered.marks & 32768) <> 0) AS is_exempt,
        CASE
            WHEN ((gathered.marks & 65536) <> 0) THEN ((gathered.marks & 131072) <> 0)
            ELSE NULL::boolean
        END AS is_faithful
   FROM gathered;

COMMENT ON VIEW "order".sentences IS 'One row a sentence.';

COMMENT ON COLUMN "order".sentences.run_id IS 'The run.';

COMMENT ON COLUMN "order".sentences.claim_id IS 'The sentence''s id in its run: its position, unless the writer chose one.';

COMMENT ON COLUMN "order".sentences."position" IS 'Its place in the answer, from 1.';

COMMENT ON COLUMN "order".sentences.text IS 'The sentence, markers included.';

COMMENT ON COLUMN "order".sentences.is_cited IS 'Whether it has a marker, whatever that leads to.';

COMMENT ON COLUMN "order".sentences.is_supported IS 'Whether at least one of its citations has status supported.';

COMMENT ON COLUMN "order".sentences.problems IS 'uncited, any status other than supported, mixed_lineage, forbidden_term, forgotten, and after a check with strict figures unmatched_number and unmatched_quotation. Empty is good.';

COMMENT ON COLUMN "order".sentences.warnings IS 'Its rows of citation_warnings and figure_warnings, each as "code: subject".';

COMMENT ON COLUMN "order".sentences.is_exempt IS 'Whether it is uncited, and a human or a settled vote says that it may be.';

COMMENT ON COLUMN "order".sentences.is_faithful IS 'Whether its judges found it supported; null if unjudged or tied.';

CREATE VIEW "order".similar_sources AS
 WITH shared AS (
         SELECT mine.source_id,
            mine.source,
            theirs.source AS similar_to,
            count(DISTINCT mine.slide) AS shared_slides
           FROM ("order".int_slides mine
             JOIN "order".int_slides theirs ON (((mine.wording = theirs.wording) AND (mine.source_id <> theirs.source_id))))
          WHERE (mine.text <> ''::text)
          GROUP BY mine.source_id, mine.source, theirs.source
        ), sized AS (
         SELECT shared.source_id,
            shared.source,
            shared.similar_to,
            shared.shared_slides,
            ( SELECT count(*) AS count
                   FROM "order".int_slides own
                  WHERE ((own.source_id = shared.source_id) AND (own.text <> ''::text))) AS slides
           FROM shared
        )
 SELECT sized.source,
    sized.similar_to,
    (sized.shared_slides)::integer AS shared_slides,
    (sized.slides)::integer AS slides
   FROM sized
  WHERE ((sized.shared_slides)::numeric > ((sized.slides)::numeric * ( SELECT thresholds.value
           FROM "order".thresholds
          WHERE (thresholds.name = 'similar_slide_share'::text))));

COMMENT ON VIEW "order".similar_sources IS 'One row a source and another that holds more than similar_slide_share of its slides.';

COMMENT ON COLUMN "order".similar_sources.source IS 'The source''s present name.';

COMMENT ON COLUMN "order".similar_sources.similar_to IS 'The other source.';

COMMENT ON COLUMN "order".similar_sources.shared_slides IS 'Slides of source whose wording stands in similar_to.';

COMMENT ON COLUMN "order".similar_sources.slides IS 'Slides of source that have text.';

ALTER TABLE "order".slide_text ALTER COLUMN text_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".slide_text_text_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW "order".slides AS
 SELECT int_slides.source,
    int_slides.slide,
    int_slides.title,
    int_slides.text
   FROM "order".int_slides;

COMMENT ON VIEW "order".slides IS 'One row a slide that can be cited now, so none of a superseded or deleted source.';

COMMENT ON COLUMN "order".slides.source IS 'The source''s present name.';

COMMENT ON COLUMN "order".slides.slide IS 'Its number, as in [source:slide].';

COMMENT ON COLUMN "order".slides.title IS 'Its title, where the format has one.';

COMMENT ON COLUMN "order".slides.text IS 'All its text, title and notes included; empty for a blank page.';

ALTER TABLE "order".source ALTER COLUMN source_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".source_source_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW "order".source_usage AS
 WITH steps AS (
         SELECT stg_steps.run_id,
            stg_steps.version_id,
            stg_steps.text_id,
            stg_steps.slide,
            stg_steps.state
           FROM "order".stg_steps
          WHERE ((stg_steps.text_id IS NOT NULL) AND (stg_steps.state = ANY (ARRAY['candidate'::text, 'direct_read'::text])))
        UNION ALL
         SELECT int_citations.run_id,
            int_citations.version_id,
            int_citations.text_id,
            int_citations.slide,
                CASE int_citations.mark
                    WHEN 1 THEN 'supported'::text
                    WHEN 8 THEN 'unknown_source'::text
                    WHEN 16 THEN 'unknown_slide'::text
                    WHEN 32 THEN 'not_read'::text
                    WHEN 64 THEN 'conflicted'::text
                    WHEN 128 THEN 'stale'::text
                    WHEN 1024 THEN 'unsupported'::text
                    ELSE NULL::text
                END AS state
           FROM "order".int_citations
          WHERE ((int_citations.mark & 1217) <> 0)
        ), touches AS (
         SELECT steps.run_id,
            versions.source_id,
            steps.slide,
            pins.slides AS standing_slides,
            steps.state
           FROM ((steps
             JOIN "order".int_source_versions versions ON ((steps.version_id = versions.version_id)))
             LEFT JOIN "order".int_standing_pins pins ON (((steps.version_id = pins.version_id) AND (steps.text_id = pins.text_id))))
        ), by_slide AS (
         SELECT touches.source_id,
            bool_or((touches.state = 'candidate'::text)) AS is_retrieved,
            bool_or(((touches.state = 'direct_read'::text) OR ((touches.state = 'candidate'::text) AND (runs.reads_basis = 'assumed'::text)))) AS is_read,
            bool_or((touches.state <> ALL (ARRAY['candidate'::text, 'direct_read'::text]))) AS is_cited,
            bool_or((touches.state = 'stale'::text)) AS is_stale
           FROM (touches
             JOIN "order".int_runs runs ON ((touches.run_id = runs.run_id)))
          WHERE runs.is_current
          GROUP BY touches.source_id, COALESCE(
                CASE
                    WHEN (cardinality(touches.standing_slides) = 1) THEN touches.standing_slides[1]
                    ELSE ( SELECT place.place
                       FROM unnest(touches.standing_slides) place(place)
                      ORDER BY (abs((place.place - touches.slide))), place.place
                     LIMIT 1)
                END, touches.slide)
        )
 SELECT sources.source,
    sources.slides,
    (count(*) FILTER (WHERE by_slide.is_retrieved))::integer AS retrieved,
    (count(*) FILTER (WHERE by_slide.is_read))::integer AS read,
    (count(*) FILTER (WHERE by_slide.is_cited))::integer AS cited,
    (count(*) FILTER (WHERE by_slide.is_stale))::integer AS stale
   FROM ("order".sources sources
     LEFT JOIN by_slide ON ((sources.source_id = by_slide.source_id)))
  GROUP BY sources.source, sources.slides;

COMMENT ON VIEW "order".source_usage IS 'One row a source: how many of its slides current runs met. A moved slide counts once.';

COMMENT ON COLUMN "order".source_usage.source IS 'The source''s present name.';

COMMENT ON COLUMN "order".source_usage.slides IS 'Slides in its current revision.';

COMMENT ON COLUMN "order".source_usage.retrieved IS 'Distinct slides that were candidates.';

COMMENT ON COLUMN "order".source_usage.read IS 'Distinct slides that were read, logged or assumed.';

COMMENT ON COLUMN "order".source_usage.cited IS 'Distinct slides cited as evidence, stale, flagged and unsupported citations included.';

COMMENT ON COLUMN "order".source_usage.stale IS 'Distinct slides with a stale citation. None is good.';

ALTER TABLE "order".source_version ALTER COLUMN version_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".source_version_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE "order".speech ALTER COLUMN speech_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".speech_speech_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW "order".suggested_citations AS
 SELECT runs.run_id,
    best.claim_id,
    best.source,
    best.slide,
    best.is_passage,
    best.shared_words
   FROM ("order".stg_runs runs
     CROSS JOIN LATERAL ( WITH wanted AS (
                 SELECT uncited.claim_id,
                    (words.stem COLLATE "C") AS stem,
                    min((words.word COLLATE "C")) AS word
                   FROM (( SELECT claims.claim_id,
                            claims.text
                           FROM "order".stg_claims claims
                          WHERE ((claims.run_id = runs.run_id) AND (NOT (claims.claim_id IN ( SELECT markers.claim_id
                                   FROM "order".int_markers markers
                                  WHERE (markers.run_id = runs.run_id)))))) uncited
                     CROSS JOIN LATERAL ( SELECT words_1.word[1] AS word,
                            "left"(words_1.word[1],
                                CASE
                                    WHEN ((ascii(words_1.word[1]) >= ascii('가'::text)) AND (ascii(words_1.word[1]) <= ascii('힣'::text))) THEN 2
                                    ELSE 5
                                END) AS stem,
                            words_1.place
                           FROM regexp_matches(lower(uncited.text), '[0-9a-z\u00c0-\u1fff\u3040-\ud7a3]+'::text, 'g'::text) WITH ORDINALITY words_1(word, place)) words)
                  WHERE (NOT (
                        CASE
                            WHEN ((ascii(words.word) >= ascii('가'::text)) AND (ascii(words.word) <= ascii('힣'::text))) THEN words.stem
                            ELSE words.word
                        END IN ( SELECT common.word
                           FROM "order".common_words common)))
                  GROUP BY uncited.claim_id, (words.stem COLLATE "C")
                ), slides AS MATERIALIZED (
                 SELECT reads.seq,
                    COALESCE(versions.current_name, reads.source) AS source,
                        CASE
                            WHEN reads.is_passage THEN reads.slide
                            ELSE
                            CASE
                                WHEN (cardinality(pins.slides) = 1) THEN pins.slides[1]
                                ELSE ( SELECT place.place
                                   FROM unnest(pins.slides) place(place)
                                  ORDER BY (abs((place.place - reads.slide))), place.place
                                 LIMIT 1)
                            END
                        END AS slide,
                    reads.is_passage,
                    reads.text,
                    count(*) OVER () AS choices
                   FROM (("order".int_reads reads
                     LEFT JOIN "order".int_source_versions versions ON ((reads.version_id = versions.version_id)))
                     LEFT JOIN "order".int_standing_pins pins ON (((reads.version_id = pins.version_id) AND (reads.text_id = pins.text_id))))
                  WHERE ((reads.run_id = runs.run_id) AND (reads.is_passage OR (pins.slides IS NOT NULL)) AND (EXISTS ( SELECT 1
                           FROM wanted)))
                ), holders AS (
                 SELECT (words.stem COLLATE "C") AS stem,
                    array_agg(DISTINCT slides_1.seq) AS seqs,
                    ln((((min(slides_1.choices) + 1))::double precision / (count(DISTINCT slides_1.seq))::double precision)) AS weight
                   FROM (slides slides_1
                     CROSS JOIN LATERAL ( SELECT words_1.word[1] AS word,
                            "left"(words_1.word[1],
                                CASE
                                    WHEN ((ascii(words_1.word[1]) >= ascii('가'::text)) AND (ascii(words_1.word[1]) <= ascii('힣'::text))) THEN 2
                                    ELSE 5
                                END) AS stem,
                            words_1.place
                           FROM regexp_matches(lower(slides_1.text), '[0-9a-z\u00c0-\u1fff\u3040-\ud7a3]+'::text, 'g'::text) WITH ORDINALITY words_1(word, place)) words)
                  WHERE ((words.stem IN ( SELECT wanted.stem
                           FROM wanted)) IS TRUE)
                  GROUP BY (words.stem COLLATE "C")
                ), scores AS (
                 SELECT wanted.claim_id,
                    held.seq,
                    round((sum(holders.weight) * ('1000000'::numeric)::double precision)) AS score,
                    array_agg(wanted.word ORDER BY holders.weight DESC, wanted.word) AS shared_words
                   FROM ((wanted
                     JOIN holders ON ((wanted.stem = holders.stem)))
                     CROSS JOIN LATERAL unnest(holders.seqs) held(seq))
                  GROUP BY wanted.claim_id, held.seq
                )
         SELECT DISTINCT ON (scores.claim_id) scores.claim_id,
            slides.source,
            slides.slide,
            slides.is_passage,
            scores.shared_words
           FROM (scores
             JOIN slides ON ((scores.seq = slides.seq)))
          ORDER BY scores.claim_id, scores.score DESC, scores.seq) best);

COMMENT ON VIEW "order".suggested_citations IS 'One row an uncited sentence, with the slide that its run read, that still stands, and that has the highest sum over the words they share of ln((slides + 1) / slides with the word). No row if no such slide shares a word.';

COMMENT ON COLUMN "order".suggested_citations.run_id IS 'The run.';

COMMENT ON COLUMN "order".suggested_citations.claim_id IS 'The sentence.';

COMMENT ON COLUMN "order".suggested_citations.source IS 'The source''s present name.';

COMMENT ON COLUMN "order".suggested_citations.slide IS 'Where the text that was read stands now; of a passage, its ref.';

COMMENT ON COLUMN "order".suggested_citations.is_passage IS 'Whether it is a passage from outside the catalogue.';

COMMENT ON COLUMN "order".suggested_citations.shared_words IS 'The sentence''s words that the slide has too, the most telling first.';

ALTER TABLE "order".support ALTER COLUMN support_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".support_support_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE "order".ticket ALTER COLUMN ticket_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".ticket_ticket_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW "order".uncovered_slides AS
 SELECT editions.publication_id,
    (editions.edition)::integer AS edition,
    uncovered.source,
    uncovered.slide,
    uncovered.title,
    uncovered.text,
    array_agg(uncovered.cell_id ORDER BY uncovered.cell_id) AS cells
   FROM (( SELECT rows_without_jit.edition_id,
            rows_without_jit.cell_id,
            rows_without_jit.source,
            rows_without_jit.slide,
            rows_without_jit.title,
            rows_without_jit.text
           FROM "order".rows_without_jit(NULL::"order".int_costly_uncovered) rows_without_jit(edition_id, cell_id, source, slide, title, text)
          WHERE (EXISTS ( SELECT 1
                   FROM "order".cell))) uncovered
     JOIN "order".int_editions editions ON ((uncovered.edition_id = editions.edition_id)))
  GROUP BY editions.publication_id, editions.edition, uncovered.source, uncovered.slide, uncovered.title, uncovered.text;

COMMENT ON VIEW "order".uncovered_slides IS 'One row a live edition and a slide that one of its sources gained since a cell was last reviewed, and that no cell cites. A rewording is no gain. None is good.';

COMMENT ON COLUMN "order".uncovered_slides.publication_id IS 'The publication.';

COMMENT ON COLUMN "order".uncovered_slides.edition IS 'The edition''s number, from 1.';

COMMENT ON COLUMN "order".uncovered_slides.source IS 'The source.';

COMMENT ON COLUMN "order".uncovered_slides.slide IS 'The new slide.';

COMMENT ON COLUMN "order".uncovered_slides.title IS 'Its title.';

COMMENT ON COLUMN "order".uncovered_slides.text IS 'Its text.';

COMMENT ON COLUMN "order".uncovered_slides.cells IS 'The cells that have not been reviewed since it came.';

CREATE TABLE "order".upload (
    ticket_id integer NOT NULL,
    file_name text NOT NULL
);

CREATE TABLE "order".upload_note (
    ticket_id integer NOT NULL,
    number integer NOT NULL,
    kind text NOT NULL,
    scale "order".scale NOT NULL,
    text "order".prose NOT NULL,
    scene integer,
    quotation text,
    CONSTRAINT prediction_kind_is_known CHECK ((kind = ANY (ARRAY['flaw'::text, 'praise'::text])))
);

CREATE TABLE "order".upload_reply (
    ticket_id integer NOT NULL,
    request_sha256 bytea NOT NULL,
    outcome jsonb NOT NULL
);

ALTER TABLE "order".upload_vote ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".upload_vote_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE "order".vault (
    vault_id integer NOT NULL,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE "order".vault IS 'The identity of each folder of notes, which outlives its place.';

ALTER TABLE "order".vault_action ALTER COLUMN action_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".vault_action_action_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE "order".vault_change ALTER COLUMN change_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".vault_change_change_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW "order".vault_changes AS
 SELECT vault_change.action_id,
    (vault_change.path)::text AS path,
        CASE
            WHEN (vault_change.moved_from IS NOT NULL) THEN 'moved'::text
            WHEN (vault_change.before_sha256 IS NULL) THEN 'created'::text
            WHEN (vault_change.after_sha256 IS NULL) THEN 'removed'::text
            ELSE 'edited'::text
        END AS change,
    (vault_change.moved_from)::text AS moved_from,
    (COALESCE(vault_change.before_sha256, vault_change.moved_sha256))::text AS before_sha256,
    (COALESCE(vault_change.after_sha256, vault_change.moved_sha256))::text AS after_sha256,
    vault_change.change_id
   FROM "order".vault_change;

COMMENT ON VIEW "order".vault_changes IS 'One row an action and a file that it touched.';

COMMENT ON COLUMN "order".vault_changes.action_id IS 'The action, as wiki history shows it.';

COMMENT ON COLUMN "order".vault_changes.path IS 'The file, relative to the vault.';

COMMENT ON COLUMN "order".vault_changes.change IS 'created, edited, moved or removed.';

COMMENT ON COLUMN "order".vault_changes.moved_from IS 'Where a moved file was.';

COMMENT ON COLUMN "order".vault_changes.before_sha256 IS 'SHA-256 of its bytes before; null if it was created.';

COMMENT ON COLUMN "order".vault_changes.after_sha256 IS 'SHA-256 of its bytes after; null if it was removed.';

COMMENT ON COLUMN "order".vault_changes.change_id IS 'The order in which files are written.';

ALTER TABLE "order".vault_lint ALTER COLUMN lint_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".vault_lint_lint_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE "order".vault_snapshot (
    sha256 "order".hex_sha256 NOT NULL,
    content bytea,
    seq bigint DEFAULT nextval('"order".fact_order'::regclass) NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    recorded_by text DEFAULT SESSION_USER NOT NULL,
    CONSTRAINT snapshot_has_its_hash CHECK (((sha256)::text = encode(sha256(content), 'hex'::text)))
);

COMMENT ON TABLE "order".vault_snapshot IS 'The bytes of each note before and after an action, stored once, by hash.';

ALTER TABLE "order".vault_step ALTER COLUMN step_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".vault_step_step_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE "order".vault ALTER COLUMN vault_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME "order".vault_vault_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW "order".works AS
 SELECT works.work_id,
    works.version,
    works.title,
    works.author,
    works.series,
    sources.source,
    works.rubric_id,
    works.derived_from,
    works.control_of
   FROM ("order".int_works works
     LEFT JOIN "order".stg_sources sources ON ((works.source_id = sources.source_id)));

COMMENT ON VIEW "order".works IS 'One row a work, in its current version.';

COMMENT ON COLUMN "order".works.work_id IS 'The work.';

COMMENT ON COLUMN "order".works.version IS 'Of this record, from 1.';

COMMENT ON COLUMN "order".works.title IS 'Its title.';

COMMENT ON COLUMN "order".works.author IS 'The actor who wrote it.';

COMMENT ON COLUMN "order".works.series IS 'Its series.';

COMMENT ON COLUMN "order".works.source IS 'The source that holds its text.';

COMMENT ON COLUMN "order".works.rubric_id IS 'Its rubric; for a control with none, its original''s.';

COMMENT ON COLUMN "order".works.derived_from IS 'The work that it is adapted from.';

COMMENT ON COLUMN "order".works.control_of IS 'The work that it is a damaged copy of.';

COPY "order".acceptance (work_id, lens_id, by, seq, recorded_at, recorded_by) FROM stdin;
upload-1	hook	human:editor	611	2026-12-26 08:38:01.251934+00	groundbook
upload-1	want	human:editor	615	2026-12-26 08:38:01.251934+00	groundbook
\.

COPY "order".account (account_id, name, password_hash, is_owner, disabled_at, created_at) FROM stdin;
1	colleague	scrypt:32768:8:1$xE2Az2aLz8tQSc2B$6145175b7d4191da5d66904145c18e397b72f9c761ff1b222d239b33915232d84cd60f38ff32834192ecbe53fd02696bb0b8f38daab1cef2779e768a5d922aa3	f	\N	2026-12-26 08:38:00.457597+00
\.

COPY "order".alembic_version (version_num) FROM stdin;
0012
\.

COPY "order".backlog_card (card_id, pattern_key, title, source_runs, occurrences, proposed_patch, impact_scope, verify_method, rollback_method, grade, action, touches_rules, quotes, by, patch_sha256, seq, recorded_at, recorded_by) FROM stdin;
BL-20261211-01	uncited	Answers end with a tip that no slide gives	{ripening,class-01}	2	Add to the tutor's prompt: leave out any sentence that you cannot cite.	The tutor's prompt	No run is held as uncited for a week	Remove that line from the prompt	approval	change	f	{"Good flour matters most."}	agent:tutor	a4e3bc7fecbd055f7a672767eb9c1f5872f98b82e8add26d637e9c1f12f783b9	347	2026-12-26 08:37:49.98305+00	groundbook
BL-20261211-02	not_read:bread	The tutor cites slides that it only saw in search results	{class-05}	1	List each day's unread citations in the morning report.	The morning report	The report names class-05	Remove that section	immediate	report	f	{}	agent:tutor	8c5c3618cb6652e659b442cb83a6d6ee353a871b8bbc9b455bc1c65eae0fd4da	352	2026-12-26 08:37:49.98305+00	groundbook
\.

COPY "order".calibration_log (calibration_id, blind_spot, decision, reason, lens_id, decided_on, by, seq, recorded_at, recorded_by) FROM stdin;
2	Pace	deferred	One case so far.	\N	2026-12-26	human:editor	609	2026-12-26 08:38:00.147879+00	groundbook
\.

COPY "order".candidate_decision (ticket_id, lens_id, is_accepted, by, decided_at) FROM stdin;
1	hook	t	human:editor	2026-12-26 08:38:01.251934+00
1	want	t	human:editor	2026-12-26 08:38:01.251934+00
\.

COPY "order".card_decision (decision_id, card_id, decision, reason, by, patch_sha256, seq, recorded_at, recorded_by) FROM stdin;
2	BL-20261211-01	approved	It recurs	human:editor	a4e3bc7fecbd055f7a672767eb9c1f5872f98b82e8add26d637e9c1f12f783b9	355	2026-12-26 08:37:50.105502+00	groundbook
\.

COPY "order".card_refiling (card_id, pattern_key, title, source_runs, occurrences, proposed_patch, impact_scope, verify_method, rollback_method, grade, action, touches_rules, quotes, by, patch_sha256, seq, recorded_at, recorded_by) FROM stdin;
BL-20261211-01	uncited	Answers end with a tip that no slide gives	{class-01,class-03}	2	Add to the tutor's prompt: leave out any sentence that you cannot cite.	The tutor's prompt	No run is held as uncited for a week	Remove that line from the prompt	approval	change	f	{"Good flour matters most."}	agent:tutor	a4e3bc7fecbd055f7a672767eb9c1f5872f98b82e8add26d637e9c1f12f783b9	350	2026-12-26 08:37:49.98305+00	groundbook
\.

COPY "order".cell (edition_id, cell_id, "position", run_id, seq, recorded_at, recorded_by) FROM stdin;
1	salting	1	run-25c3412c52b48068	197	2026-12-26 08:37:44.272093+00	groundbook
1	next-step	2	run-bfbb6950cff68eb9	198	2026-12-26 08:37:44.272093+00	groundbook
1	ripening	3	run-b979a4d9611f1e21	199	2026-12-26 08:37:44.272093+00	groundbook
1	hydration	4	run-968d1b4e0a76ac29	200	2026-12-26 08:37:44.272093+00	groundbook
1	salt	5	run-2d66b074d0bd058e	201	2026-12-26 08:37:44.272093+00	groundbook
1	baking	6	run-a3a2516b6a31cd8f	202	2026-12-26 08:37:44.272093+00	groundbook
2	salting	1	run-25c3412c52b48068	220	2026-12-26 08:37:45.278934+00	groundbook
2	next-step	2	run-d0a28e22c7ef1918	221	2026-12-26 08:37:45.278934+00	groundbook
2	ripening	3	run-88dbffa04f1acd3a	222	2026-12-26 08:37:45.278934+00	groundbook
2	hydration	4	run-968d1b4e0a76ac29	223	2026-12-26 08:37:45.278934+00	groundbook
2	salt	5	run-2d66b074d0bd058e	224	2026-12-26 08:37:45.278934+00	groundbook
2	baking	6	run-a3a2516b6a31cd8f	225	2026-12-26 08:37:45.278934+00	groundbook
3	salting	1	run-7432c8b45e07d1de	562	2026-12-26 08:37:57.459964+00	groundbook
\.

COPY "order".cell_review (review_id, publication_id, cell_id, decision, reason, by, edition_id, seq, recorded_at, recorded_by) FROM stdin;
1	class-summary	salting	keep	보관 슬라이드와 상관없다	human:editor	1	227	2026-12-26 08:37:45.758924+00	groundbook
2	class-summary	next-step	replace	헹구기보다 보관을 더 많이 묻는다	human:editor	1	229	2026-12-26 08:37:45.758924+00	groundbook
3	class-summary	ripening	update	기간과 온도가 바뀌었다	human:editor	1	231	2026-12-26 08:37:45.758924+00	groundbook
4	class-summary	hydration	keep	근거가 그대로다	human:editor	1	233	2026-12-26 08:37:45.758924+00	groundbook
5	class-summary	salt	keep	근거가 그대로다	human:editor	1	235	2026-12-26 08:37:45.758924+00	groundbook
6	class-summary	baking	keep	근거가 그대로다	human:editor	1	237	2026-12-26 08:37:45.758924+00	groundbook
\.

COPY "order".claim (run_id, claim_id, "position", text, seq, recorded_at, recorded_by) FROM stdin;
run-b92ba4fd0e239d63	1	1	Start at 65% hydration, which is the easiest to shape [bread:2].	29	2026-12-26 08:37:33.603504+00	groundbook
run-b92ba4fd0e239d63	2	2	Add salt at 2% of the flour's weight [bread:3].	30	2026-12-26 08:37:33.603504+00	groundbook
proofing	1	1	Proof it for two hours at room temperature [bread:4].	39	2026-12-26 08:37:33.692582+00	groundbook
salting	1	1	10% 소금물에 여덟 시간 절입니다 [김치:1].	40	2026-12-26 08:37:33.692582+00	groundbook
salting	2	2	그다음 찬물에 세 번 헹굽니다 [김치:2].	41	2026-12-26 08:37:33.692582+00	groundbook
ripening	1	1	실온에 하루 둔 다음 4도에서 익힙니다 [김치:4].	42	2026-12-26 08:37:33.692582+00	groundbook
ripening	2	2	항아리에 담으면 더 맛있습니다.	43	2026-12-26 08:37:33.692582+00	groundbook
oven	1	1	Bake at 230 °C [bread:5].	44	2026-12-26 08:37:33.692582+00	groundbook
oven	2	2	Let it cool for an hour [bread:9].	45	2026-12-26 08:37:33.692582+00	groundbook
proofing-2	1	1	Proof it overnight in the refrigerator [bread:5].	78	2026-12-26 08:37:41.575523+00	groundbook
careless	1	1	Use salt at 20% of the flour's weight [bread:4].	89	2026-12-26 08:37:43.580672+00	groundbook
careless	2	2	Salt speeds up fermentation [bread:4].	90	2026-12-26 08:37:43.580672+00	groundbook
careless	3	3	Weigh it on a scale.	91	2026-12-26 08:37:43.580672+00	groundbook
careless	4	4	Happy baking!	92	2026-12-26 08:37:43.580672+00	groundbook
run-25c3412c52b48068	1	1	10% 소금물에 **여덟 시간** 절입니다 [김치:1].	178	2026-12-26 08:37:44.272093+00	groundbook
run-25c3412c52b48068	2	2	줄기가 부러지지 않고 휘면 됩니다 [김치:1].	179	2026-12-26 08:37:44.272093+00	groundbook
run-bfbb6950cff68eb9	1	1	찬물에 세 번 헹구고 한 시간 동안 물기를 뺍니다 [김치:2].	180	2026-12-26 08:37:44.272093+00	groundbook
run-b979a4d9611f1e21	1	1	실온에 하루 둔 다음 **4도**에서 익힙니다 [김치:4].	181	2026-12-26 08:37:44.272093+00	groundbook
run-968d1b4e0a76ac29	1	1	밀가루 무게의 65%가 모양을 잡기 가장 쉽습니다 [bread:3].	182	2026-12-26 08:37:44.272093+00	groundbook
run-968d1b4e0a76ac29	2	2	컵 대신 저울을 씁니다 [bread:2].	183	2026-12-26 08:37:44.272093+00	groundbook
run-2d66b074d0bd058e	1	1	소금은 반죽을 조이고 발효를 늦춥니다 [bread:4].	184	2026-12-26 08:37:44.272093+00	groundbook
run-2d66b074d0bd058e	2	2	밀가루 무게의 2%를 넣습니다 [bread:4].	185	2026-12-26 08:37:44.272093+00	groundbook
run-a3a2516b6a31cd8f	1	1	230도에서 뚜껑을 덮고 20분, 열고 25분 더 굽습니다 [bread:6].	186	2026-12-26 08:37:44.272093+00	groundbook
run-d0a28e22c7ef1918	1	1	국물에 잠기도록 꾹 눌러 담고, 통은 8할만 채웁니다 [김치:5].	215	2026-12-26 08:37:45.278934+00	groundbook
run-88dbffa04f1acd3a	1	1	실온에 이틀 둔 다음 **2도**에서 익힙니다 [김치:4].	216	2026-12-26 08:37:45.278934+00	groundbook
class-01	1	1	Flour, water, salt and a leaven [bread:1].	270	2026-12-26 08:37:49.702849+00	groundbook
class-01	2	2	Good flour matters most.	271	2026-12-26 08:37:49.702849+00	groundbook
class-02	1	1	고춧가루, 마늘, 생강, 젓갈을 찹쌀풀에 섞습니다 [김치:3].	272	2026-12-26 08:37:49.702849+00	groundbook
class-03	1	1	Yes, for the first 20 minutes [bread:6].	273	2026-12-26 08:37:49.702849+00	groundbook
class-03	2	2	Any heavy pot will do.	274	2026-12-26 08:37:49.702849+00	groundbook
class-04	1	1	찬물에 세 번 헹굽니다 [김치:2].	275	2026-12-26 08:37:49.702849+00	groundbook
class-04	2	2	그 전에 여덟 시간 절입니다 [김치:1].	276	2026-12-26 08:37:49.702849+00	groundbook
class-05	1	1	Yes, sugar is a choice [bread:1].	277	2026-12-26 08:37:49.702849+00	groundbook
class-05	2	2	Bake it at 230 °C all the same [bread:6].	278	2026-12-26 08:37:49.702849+00	groundbook
class-06	1	1	유산균의 먹이가 되기 때문입니다 [김치:3].	279	2026-12-26 08:37:49.702849+00	groundbook
class-07	1	1	Twenty minutes covered [bread:6].	280	2026-12-26 08:37:49.702849+00	groundbook
class-07	2	2	Then 25 uncovered [bread:6].	281	2026-12-26 08:37:49.702849+00	groundbook
class-08	1	1	줄기가 부러지지 않고 휘면 됩니다 [김치:1].	282	2026-12-26 08:37:49.702849+00	groundbook
class-09	1	1	Four ingredients [bread:1].	283	2026-12-26 08:37:49.702849+00	groundbook
class-09	2	2	And a pot with a lid [bread:6].	284	2026-12-26 08:37:49.702849+00	groundbook
summary-3d4850fc8a134358	1	1	Starting [10-sources/originals/starter:1]	467	2026-12-26 08:37:51.118681+00	groundbook
summary-3d4850fc8a134358	2	2	Mix equal weights of whole wheat flour and water, and leave the jar loosely covered. [10-sources/originals/starter:1]	468	2026-12-26 08:37:51.118681+00	groundbook
summary-3d4850fc8a134358	3	3	A new starter needs about a week before it can raise a loaf. [10-sources/originals/starter:1]	469	2026-12-26 08:37:51.118681+00	groundbook
summary-3d4850fc8a134358	4	4	Feed the starter once a day at room temperature, or once a week in the refrigerator. [10-sources/originals/starter:2]	470	2026-12-26 08:37:51.118681+00	groundbook
summary-3d4850fc8a134358	5	5	It is ready to use when it has doubled within six hours of a feeding. [10-sources/originals/starter:2]	471	2026-12-26 08:37:51.118681+00	groundbook
summary-bd57ec3db2f54665	1	1	김장 김치는 통에 꼭꼭 눌러 담아 공기가 닿지 않게 한다. [10-sources/originals/보관법:1]	472	2026-12-26 08:37:51.118681+00	groundbook
summary-bd57ec3db2f54665	2	2	국물에 잠기도록 겉잎으로 덮어 두면 골마지가 덜 생긴다. [10-sources/originals/보관법:1]	473	2026-12-26 08:37:51.118681+00	groundbook
summary-bd57ec3db2f54665	3	3	오래 두고 먹을 김치는 영하 1도 안팎에서 보관한다. [10-sources/originals/보관법:1]	474	2026-12-26 08:37:51.118681+00	groundbook
lenient	1	1	It is guaranteed [bread:1].	532	2026-12-26 08:37:56.475717+00	groundbook
figures	1	1	Use 777 g [bread:2].	536	2026-12-26 08:37:56.627055+00	groundbook
private	1	1	[forgotten]	543	2026-12-26 08:37:56.751753+00	groundbook
run-7432c8b45e07d1de	1	1	10% 소금물에 **여덟 시간** 절입니다 [김치:1].	557	2026-12-26 08:37:57.459964+00	groundbook
run-7432c8b45e07d1de	2	2	줄기가 부러지지 않고 휘면 됩니다 [김치:1].	558	2026-12-26 08:37:57.459964+00	groundbook
\.

COPY "order".codes (code, meaning, cure) FROM stdin;
no_sentences	The answer has no sentence.	Write an answer and check it again.
uncited	The sentence has no marker.	Add a marker such as [deck:12], or remove the sentence.
unknown_source	The marker names no known source, or a ref that was not retrieved.	Correct the marker, or add the source with sources add and check again.
unknown_slide	The source has no such slide.	Correct the number; sources search finds the slide.
not_read	The run never read the cited slide.	Read the slide and answer again, or cite one that was read.
conflicted	The evidence is flagged: sources disagree.	Cite other evidence, or have a human lift the flag (add evidence-flags --state lifted).
stale	The cited text has changed or gone, its source is superseded, or it is flagged stale.	Rewrite the sentence from the current slide and check it as a new attempt under the same key, or have a human withdraw the run.
mixed_lineage	One sentence cites sources of two lineages.	Split the sentence, one lineage to each.
forbidden_term	The sentence holds a banned phrase.	Reword it.
forgotten	The run's text is erased, so it cannot be verified.	Have a human withdraw the run (add withdrawals), or check a new attempt under the same key.
repointed	The marker now points at other text than in the previous attempt.	Read the slide again and make sure that it still says this.
predates_change	The slide changed after the run was created, so the run may have meant the older text.	Compare the sentence with the current slide.
band_overlap	Two sources with one numbering label use the same numbers.	Add one again with another --first-slide, or retract the mapped range (add layers --retracted yes).
missing_origin	A knowledge slide names no origin, or one that does not exist.	Map it again with add layers --origin-source, or add the origin.
missed_range	A mapped range holds none of its source's slides.	Add the source, or retract the range (add layers --retracted yes) and map the right one.
unreadable_note	The note cannot be read as text.	Save it as UTF-8, and check its permissions.
bad_front_matter	The front matter is not valid YAML, or lacks a field that the note needs.	Correct the lines between the two ---.
missing_heading	A heading that the contract requires is missing.	Add the heading, or take it out of the contract's criteria.
broken_link	A link or embed leads to no file.	Correct the link, or put the file back.
changed_original	A kept original has changed or is gone.	Put the original back as it was. A newer version goes through the inbox under another name.
not_in_inventory	The inventory does not list a source note.	Add a link to the note to the inventory.
held_summary	A source note's summary does not pass check.	Put the original back if it changed; otherwise undo the run and run it again.
failed_inbox_run	An inbox run failed its completion gate.	Make the fix that its receipt gives and run inbox again, which re-checks it; or undo the run.
interrupted_action	A command was stopped while it wrote to a vault.	Run groundbook wiki history on that vault, which finishes it.
duplicate	The vault already has these very bytes.	Delete the copy if you do not need it.
unreadable	The file has no text that can be read.	Save it as PDF with a text layer, PPTX, DOCX, Markdown or text, and put it in the inbox again.
name_clash	Another file already has the name that it would get.	Rename it, and put it in the inbox again.
not_wanted	The contract's trigger or routes do not take this file.	Add its kind to the trigger, or a route that matches it.
no_summary	No summary of it passed check.	Put it in the inbox again with another model or with --no-model; a document needs at least one sentence.
body_shrinks	The edit leaves too little of the body.	If that is what you want, repeat it with --allow-shrink.
link_loss	The edit loses a link, an embed, a citation or front matter.	Keep them; or, if that is what you want, repeat it with --allow-link-loss.
locked_note	The note is locked.	A person can unlock it with wiki unlock, or take locked: true out of its front matter.
protected_file	Originals, receipts, hidden files and the inbox are never edited.	Edit the source note instead.
outside_vault	Nothing is written outside the vault.	Name a place inside it that no symbolic link leads out of.
edited_since	A file is not as the action needs it: someone has changed it.	Nothing was changed. Put the file back as it was, or make a new edit.
not_approved	The contract's approval does not let this actor do that.	Name the actor with --by, or have a person change the contract.
awaits_rejudging	The lens was reworded or the work revised since the verdicts.	Judge the work by that lens again.
control_passes	A deliberately damaged copy passes its rubric.	Add a lens that sees the damage, or lower max_misses.
blunt_lens	The lens has said the same of every work.	Sharpen its wording, or try it on a work where it should answer otherwise.
blunt_rubric	Every work passes.	Add sharper lenses or lower max_misses, and try the rubric on a weak work.
weak_judge	The agent agrees with the humans little more than chance would.	Use another judge or reword the lenses that it gets wrong.
unsettled_pass	A pass rests on a verdict that is tied or lacks votes.	Draw further votes, or have a human decide.
outdated_pass	A pass rests on verdicts about an older wording or revision.	Judge the work again; show awaiting_rejudging lists the lenses.
stale_answer	A slide that the cell cites has changed.	See publications diff. Update the answer in a next edition, or have a human keep it (add cell-reviews).
unverified	The cell's answer is held.	Mend the answer and add the publication again.
question_due	The cell's sources have gained slides that no cell cites, or its review date has passed.	See publications diff. Have a human keep the cell (add cell-reviews), or replace its question in a next edition.
overdue	The publication's review date has passed.	Review each cell and publish a next edition with a new review_by, or have a human retire it (add retirements).
figure_conflict	Documents give different values for one figure.	Measure it (add measurements), and correct the places that show figure_status lists.
figure_mismatch	A document differs from the figure's measured value.	Correct the places that show figure_status lists.
figure_not_verified	Nobody has measured the figure.	Record its true value with add measurements.
figure_not_found	No current slide has a number beside the figure's phrase.	Have a human correct the phrase or unit (add figures).
card_waiting	The card waits for a decision.	Approve, reject or apply it (add card-decisions).
card_overdue	The card has been open too long with no decision.	Approve, reject or apply it (add card-decisions).
approval_outdated	The card's patch has changed since it was approved.	Have a human approve or reject the present patch.
card_came_back	The card's pattern has new runs since its patch was applied.	Roll the patch back, or file the card again with a better one.
mistake_came_back	The mistake came back after its fix.	Fix it in another layer or place.
pointer_dangling	The pointer's source is deleted or superseded.	Point the slot at a current source, or empty it (add pointers --retired yes).
unsupported	A judge found that the slides do not say this.	Rewrite the sentence from the slide and check it as a new attempt, or have a human overrule the judge (add support --supported yes).
unmatched_number	The number stands in none of the slides that the sentence cites.	Correct it, or cite the slide that has it. If it is right as it is, a human's word lifts a hold (add support --supported yes).
unmatched_quotation	The quotation stands in none of the slides that the sentence cites.	Quote the slide exactly, or drop the quotation marks. If it is right as it is, a human's word lifts a hold (add support --supported yes).
weak_support_judge	The judge of support agrees with the humans little more than chance would.	Use another judge, and have a human look at the sentences that this one holds.
\.

COPY "order".codes_ko (code, meaning, cure) FROM stdin;
no_sentences	답변에 문장이 없습니다.	답변을 쓰고 다시 검사하세요.
uncited	문장에 출처 표시가 없습니다.	[deck:12] 같은 표시를 붙이거나 문장을 빼세요.
unknown_source	표시가 등록되지 않은 자료나 검색되지 않은 번호를 가리킵니다.	표시를 고치거나, sources add로 자료를 등록하고 다시 검사하세요.
unknown_slide	자료에 그런 슬라이드가 없습니다.	번호를 고치세요. sources search로 찾을 수 있습니다.
not_read	인용한 슬라이드를 읽은 기록이 없습니다.	슬라이드를 읽고 다시 답하거나, 읽은 슬라이드를 인용하세요.
conflicted	자료끼리 어긋난다고 표시된 근거입니다.	다른 근거를 인용하거나, 사람이 표시를 풀어 주세요(add evidence-flags --state lifted).
stale	인용한 글이 바뀌거나 사라졌거나, 자료가 대체되었거나, 낡았다고 표시되었습니다.	현재 슬라이드를 보고 문장을 다시 써서 같은 key로 검사하거나, 사람이 답변을 철회하세요.
mixed_lineage	한 문장이 계보가 다른 두 자료를 인용합니다.	계보마다 한 문장이 되도록 나누세요.
forbidden_term	문장에 금지된 표현이 있습니다.	표현을 바꾸세요.
repointed	표시가 이전 시도와 다른 글을 가리킵니다.	슬라이드를 다시 읽고 내용이 맞는지 확인하세요.
predates_change	답변을 쓴 뒤 슬라이드가 바뀌어 예전 글을 뜻했을 수 있습니다.	문장을 현재 슬라이드와 비교하세요.
band_overlap	번호 체계가 같은 두 자료가 같은 번호를 씁니다.	한쪽을 다른 --first-slide로 다시 등록하거나, 구간 지정을 거두세요(add layers --retracted yes).
missing_origin	지식 슬라이드의 원자료가 비어 있거나 존재하지 않습니다.	add layers --origin-source로 다시 지정하거나 원자료를 등록하세요.
missed_range	지정한 구간에 그 자료의 슬라이드가 하나도 없습니다.	자료를 등록하거나, 구간을 거두고(add layers --retracted yes) 다시 지정하세요.
stale_answer	칸이 인용한 슬라이드가 바뀌었습니다.	publications diff를 보고 다음 판에서 답을 고치거나, 사람이 유지로 결정하세요(add cell-reviews).
unverified	칸의 답변이 보류되었습니다.	답변을 고치고 발행물을 다시 등록하세요.
question_due	어느 칸도 인용하지 않은 새 슬라이드가 생겼거나 검토일이 지났습니다.	publications diff를 보고 사람이 유지로 결정하거나(add cell-reviews), 다음 판에서 질문을 바꾸세요.
overdue	발행물의 검토일이 지났습니다.	칸마다 검토하고 새 review_by로 다음 판을 내거나, 사람이 발행물을 내리세요(add retirements).
figure_conflict	같은 수치를 문서마다 다르게 적었습니다.	실측하고(add measurements), show figure_status가 알려 주는 곳을 고치세요.
figure_mismatch	문서의 값이 실측값과 다릅니다.	show figure_status가 알려 주는 곳을 고치세요.
figure_not_verified	아직 아무도 실측하지 않은 수치입니다.	add measurements로 실제 값을 기록하세요.
figure_not_found	수치의 문구 옆에 숫자가 있는 슬라이드가 없습니다.	사람이 문구나 단위를 고쳐 주세요(add figures).
card_waiting	결정을 기다리는 카드입니다.	승인, 기각 또는 적용하세요(add card-decisions).
card_overdue	결정 없이 너무 오래 열려 있는 카드입니다.	승인, 기각 또는 적용하세요(add card-decisions).
approval_outdated	승인한 뒤 카드의 패치가 바뀌었습니다.	사람이 지금의 패치를 승인하거나 기각하세요.
card_came_back	패치를 적용한 뒤에도 같은 패턴이 다시 나왔습니다.	패치를 되돌리거나, 더 나은 패치로 카드를 다시 올리세요.
mistake_came_back	고친 실수가 다시 일어났습니다.	다른 계층이나 다른 곳에서 고치세요.
pointer_dangling	포인터가 가리키는 자료가 삭제되거나 대체되었습니다.	현재 자료를 가리키게 하거나 슬롯을 비우세요(add pointers --retired yes).
awaits_rejudging	판정 뒤에 렌즈 문구나 작품이 바뀌었습니다.	그 렌즈로 작품을 다시 판정하세요.
control_passes	일부러 망가뜨린 사본이 기준을 통과합니다.	그 결함을 보는 렌즈를 더하거나 max_misses를 낮추세요.
blunt_lens	렌즈가 모든 작품에 같은 답을 했습니다.	문구를 날카롭게 고치거나, 다른 답이 나와야 할 작품에 써 보세요.
blunt_rubric	모든 작품이 통과합니다.	더 날카로운 렌즈를 더하거나 max_misses를 낮추고, 약한 작품에 써 보세요.
weak_judge	에이전트와 사람의 판정 일치도가 우연 수준에 가깝습니다.	다른 판정자를 쓰거나 자주 틀리는 렌즈의 문구를 고치세요.
unsettled_pass	동률이거나 표가 모자란 판정에 기대어 통과했습니다.	표를 더 받거나 사람이 결정하세요.
outdated_pass	예전 문구나 예전 원고에 대한 판정에 기대어 통과했습니다.	작품을 다시 판정하세요. show awaiting_rejudging이 렌즈를 알려 줍니다.
unreadable_note	노트를 텍스트로 읽을 수 없습니다.	UTF-8로 저장하고 권한을 확인하세요.
bad_front_matter	프런트 매터가 올바른 YAML이 아니거나 필요한 필드가 없습니다.	두 --- 사이의 줄을 고치세요.
missing_heading	계약이 요구하는 제목이 없습니다.	제목을 넣거나 계약의 criteria에서 빼세요.
broken_link	링크나 임베드가 가리키는 파일이 없습니다.	링크를 고치거나 파일을 되돌려 놓으세요.
changed_original	보관한 원본이 바뀌었거나 사라졌습니다.	원본을 원래대로 되돌리세요. 새 판은 다른 이름으로 인박스에 넣습니다.
not_in_inventory	자료 목록에 소스 노트가 없습니다.	자료 목록에 그 노트의 링크를 넣으세요.
failed_inbox_run	인박스 실행이 완료 게이트를 통과하지 못했습니다.	영수증에 적힌 조치를 한 뒤 inbox를 다시 돌려 재검사하거나 그 실행을 되돌리세요.
interrupted_action	볼트에 쓰는 도중에 명령이 멈췄습니다.	그 볼트에서 groundbook wiki history를 실행하면 마무리됩니다.
unsupported	슬라이드에 이런 내용이 없다는 판정을 받았습니다.	슬라이드에 맞게 문장을 고쳐 새 시도로 검사하거나, 사람이 판정을 바로잡으세요 (add support --supported yes).
unmatched_number	이 숫자는 문장이 인용한 어느 슬라이드에도 없습니다.	숫자를 고치거나 그 숫자가 있는 슬라이드를 인용하세요. 그대로 맞다면 사람이 확인해 보류를 풉니다 (add support --supported yes).
forgotten	이 실행은 글이 지워져 검증할 수 없습니다.	사람이 실행을 철회하거나 (add withdrawals) 같은 키로 새 답을 검사하세요.
unmatched_quotation	이 인용문은 문장이 인용한 어느 슬라이드에도 없습니다.	슬라이드를 그대로 옮기거나 따옴표를 빼세요. 그대로 맞다면 사람이 확인해 보류를 풉니다 (add support --supported yes).
weak_support_judge	이 판정자와 사람의 일치도가 우연보다 별로 높지 않습니다.	다른 판정자를 쓰고, 이 판정자가 보류한 문장은 사람이 살펴보세요.
\.

COPY "order".common_words (word) FROM stdin;
a
about
all
also
an
and
any
are
as
at
be
been
but
by
can
could
did
do
does
for
from
had
has
have
he
her
his
how
i
if
in
into
is
it
its
may
more
most
must
no
not
of
on
one
or
other
our
s
she
should
so
some
such
than
that
the
their
them
then
there
these
they
this
those
to
was
we
were
what
when
which
while
who
will
with
would
you
your
것은
것을
것이
경우
그
그러
그리
대한
대해
된다
됩니
등
때
또는
또한
및
수
없다
위해
이
이다
입니
있는
있다
있습
하는
하지
한다
합니
해야
\.

COPY "order".current_source (source_id, version_id, name, revision_id, lineage, superseded_by) FROM stdin;
1	3	bread	3	\N	\N
2	4	김치	4	\N	\N
3	5	보고서	5	\N	\N
4	6	소개	6	\N	\N
5	7	전단	7	\N	\N
6	8	20-knowledge/Starter care	8	\N	\N
8	10	10-sources/inventory	10	\N	\N
9	11	10-sources/originals/starter	11	\N	\N
10	12	10-sources/originals/보관법	12	\N	\N
11	13	10-sources/starter	13	\N	\N
12	14	10-sources/보관법	14	\N	\N
13	15	60-actions/2026-12-26 inbox	15	\N	\N
14	16	70-evaluation/2026-12-26 receipt 3	16	\N	\N
7	19	20-knowledge/김장	19	\N	\N
15	21	private	\N	\N	\N
16	22	20-knowledge/rye	21	\N	\N
17	23	부두	22	\N	\N
\.

COPY "order".derived_suffixes (suffix) FROM stdin;
통합
통합본
요약
요약본
정리
정리본
종합
summary
digest
merged
consolidated
synthesis
\.

COPY "order".diagnosis (diagnosis_id, work_id, revision_id, slide, kind, scale, text, quotation, by, seq, recorded_at, recorded_by) FROM stdin;
1	부두	22	2	flaw	episode	The crossing comes too easily.	준호: 불을 끄면 안 됩니다.	agent:scripted	587	2026-12-26 08:37:59.664092+00	groundbook
\.

COPY "order".edition (edition_id, publication_id, title, as_of, review_by, by, seq, recorded_at, recorded_by) FROM stdin;
1	class-summary	발효 교실 한 장 요약	2026-12-01	2099-06-30	\N	196	2026-12-26 08:37:44.272093+00	groundbook
2	class-summary	발효 교실 한 장 요약	2026-12-15	2099-12-31	\N	219	2026-12-26 08:37:45.278934+00	groundbook
3	leaflet	발효 교실 한 장 요약	2026-12-01	2099-06-30	human:editor	561	2026-12-26 08:37:57.459964+00	groundbook
\.

COPY "order".evidence_flag (flag_id, run_id, source, slide, state, reason, by, seq, recorded_at, recorded_by) FROM stdin;
1	figures	bread	2	conflicted	The handout differs.	human:editor	539	2026-12-26 08:37:56.741046+00	groundbook
\.

COPY "order".evidence_state (run_id, claim_id, source, slide, state, created_at, version_id, text_id, is_passage, seq, recorded_at, recorded_by) FROM stdin;
run-b92ba4fd0e239d63	\N	bread	2	direct_read	2026-12-26 08:37:33.603504+00	1	3	f	31	2026-12-26 08:37:33.603504+00	groundbook
run-b92ba4fd0e239d63	\N	bread	3	direct_read	2026-12-26 08:37:33.603504+00	1	4	f	32	2026-12-26 08:37:33.603504+00	groundbook
run-b92ba4fd0e239d63	1	bread	2	claim_supported	2026-12-26 08:37:33.603504+00	1	3	f	33	2026-12-26 08:37:33.603504+00	groundbook
run-b92ba4fd0e239d63	2	bread	3	claim_supported	2026-12-26 08:37:33.603504+00	1	4	f	34	2026-12-26 08:37:33.603504+00	groundbook
proofing	\N	bread	4	candidate	2026-12-26 08:37:33.692582+00	1	2	f	46	2026-12-26 08:37:33.692582+00	groundbook
proofing	\N	bread	5	candidate	2026-12-26 08:37:33.692582+00	1	1	f	47	2026-12-26 08:37:33.692582+00	groundbook
proofing	\N	bread	4	direct_read	2026-12-26 08:37:33.692582+00	1	2	f	48	2026-12-26 08:37:33.692582+00	groundbook
proofing	1	bread	4	claim_supported	2026-12-26 08:37:33.692582+00	1	2	f	49	2026-12-26 08:37:33.692582+00	groundbook
salting	\N	김치	1	candidate	2026-12-26 08:37:33.692582+00	2	9	f	50	2026-12-26 08:37:33.692582+00	groundbook
salting	\N	김치	2	candidate	2026-12-26 08:37:33.692582+00	2	8	f	51	2026-12-26 08:37:33.692582+00	groundbook
salting	\N	김치	3	candidate	2026-12-26 08:37:33.692582+00	2	6	f	52	2026-12-26 08:37:33.692582+00	groundbook
salting	\N	김치	1	direct_read	2026-12-26 08:37:33.692582+00	2	9	f	53	2026-12-26 08:37:33.692582+00	groundbook
salting	\N	김치	2	direct_read	2026-12-26 08:37:33.692582+00	2	8	f	54	2026-12-26 08:37:33.692582+00	groundbook
salting	\N	김치	3	direct_read	2026-12-26 08:37:33.692582+00	2	6	f	55	2026-12-26 08:37:33.692582+00	groundbook
salting	1	김치	1	claim_supported	2026-12-26 08:37:33.692582+00	2	9	f	56	2026-12-26 08:37:33.692582+00	groundbook
salting	2	김치	2	claim_supported	2026-12-26 08:37:33.692582+00	2	8	f	57	2026-12-26 08:37:33.692582+00	groundbook
ripening	\N	김치	4	candidate	2026-12-26 08:37:33.692582+00	2	7	f	58	2026-12-26 08:37:33.692582+00	groundbook
ripening	\N	김치	4	direct_read	2026-12-26 08:37:33.692582+00	2	7	f	59	2026-12-26 08:37:33.692582+00	groundbook
ripening	1	김치	4	claim_supported	2026-12-26 08:37:33.692582+00	2	7	f	60	2026-12-26 08:37:33.692582+00	groundbook
oven	\N	bread	4	candidate	2026-12-26 08:37:33.692582+00	1	2	f	61	2026-12-26 08:37:33.692582+00	groundbook
oven	\N	bread	5	candidate	2026-12-26 08:37:33.692582+00	1	1	f	62	2026-12-26 08:37:33.692582+00	groundbook
oven	\N	bread	4	direct_read	2026-12-26 08:37:33.692582+00	1	2	f	63	2026-12-26 08:37:33.692582+00	groundbook
proofing-2	\N	bread	5	candidate	2026-12-26 08:37:41.575523+00	3	10	f	79	2026-12-26 08:37:41.575523+00	groundbook
proofing-2	\N	bread	6	candidate	2026-12-26 08:37:41.575523+00	3	1	f	80	2026-12-26 08:37:41.575523+00	groundbook
proofing-2	\N	bread	5	direct_read	2026-12-26 08:37:41.575523+00	3	10	f	81	2026-12-26 08:37:41.575523+00	groundbook
proofing-2	1	bread	5	claim_supported	2026-12-26 08:37:41.575523+00	3	10	f	82	2026-12-26 08:37:41.575523+00	groundbook
careless	\N	bread	2	direct_read	2026-12-26 08:37:43.580672+00	3	11	f	93	2026-12-26 08:37:43.580672+00	groundbook
careless	\N	bread	3	direct_read	2026-12-26 08:37:43.580672+00	3	3	f	94	2026-12-26 08:37:43.580672+00	groundbook
careless	\N	bread	4	direct_read	2026-12-26 08:37:43.580672+00	3	4	f	95	2026-12-26 08:37:43.580672+00	groundbook
careless	1	bread	4	claim_supported	2026-12-26 08:37:43.580672+00	3	4	f	96	2026-12-26 08:37:43.580672+00	groundbook
careless	2	bread	4	claim_supported	2026-12-26 08:37:43.580672+00	3	4	f	97	2026-12-26 08:37:43.580672+00	groundbook
run-25c3412c52b48068	1	김치	1	claim_supported	2026-12-26 08:37:44.272093+00	2	9	f	187	2026-12-26 08:37:44.272093+00	groundbook
run-25c3412c52b48068	2	김치	1	claim_supported	2026-12-26 08:37:44.272093+00	2	9	f	188	2026-12-26 08:37:44.272093+00	groundbook
run-bfbb6950cff68eb9	1	김치	2	claim_supported	2026-12-26 08:37:44.272093+00	2	8	f	189	2026-12-26 08:37:44.272093+00	groundbook
run-b979a4d9611f1e21	1	김치	4	claim_supported	2026-12-26 08:37:44.272093+00	2	7	f	190	2026-12-26 08:37:44.272093+00	groundbook
run-968d1b4e0a76ac29	1	bread	3	claim_supported	2026-12-26 08:37:44.272093+00	3	3	f	191	2026-12-26 08:37:44.272093+00	groundbook
run-968d1b4e0a76ac29	2	bread	2	claim_supported	2026-12-26 08:37:44.272093+00	3	11	f	192	2026-12-26 08:37:44.272093+00	groundbook
run-2d66b074d0bd058e	1	bread	4	claim_supported	2026-12-26 08:37:44.272093+00	3	4	f	193	2026-12-26 08:37:44.272093+00	groundbook
run-2d66b074d0bd058e	2	bread	4	claim_supported	2026-12-26 08:37:44.272093+00	3	4	f	194	2026-12-26 08:37:44.272093+00	groundbook
run-a3a2516b6a31cd8f	1	bread	6	claim_supported	2026-12-26 08:37:44.272093+00	3	1	f	195	2026-12-26 08:37:44.272093+00	groundbook
run-d0a28e22c7ef1918	1	김치	5	claim_supported	2026-12-26 08:37:45.278934+00	4	12	f	217	2026-12-26 08:37:45.278934+00	groundbook
run-88dbffa04f1acd3a	1	김치	4	claim_supported	2026-12-26 08:37:45.278934+00	4	13	f	218	2026-12-26 08:37:45.278934+00	groundbook
class-01	\N	bread	1	candidate	2026-12-26 08:37:49.702849+00	3	5	f	285	2026-12-26 08:37:49.702849+00	groundbook
class-01	\N	bread	2	candidate	2026-12-26 08:37:49.702849+00	3	11	f	286	2026-12-26 08:37:49.702849+00	groundbook
class-01	\N	bread	3	candidate	2026-12-26 08:37:49.702849+00	3	3	f	287	2026-12-26 08:37:49.702849+00	groundbook
class-01	\N	bread	4	candidate	2026-12-26 08:37:49.702849+00	3	4	f	288	2026-12-26 08:37:49.702849+00	groundbook
class-01	\N	bread	1	direct_read	2026-12-26 08:37:49.702849+00	3	5	f	289	2026-12-26 08:37:49.702849+00	groundbook
class-01	\N	bread	2	direct_read	2026-12-26 08:37:49.702849+00	3	11	f	290	2026-12-26 08:37:49.702849+00	groundbook
class-01	\N	bread	3	direct_read	2026-12-26 08:37:49.702849+00	3	3	f	291	2026-12-26 08:37:49.702849+00	groundbook
class-01	1	bread	1	claim_supported	2026-12-26 08:37:49.702849+00	3	5	f	292	2026-12-26 08:37:49.702849+00	groundbook
class-02	\N	김치	1	candidate	2026-12-26 08:37:49.702849+00	4	9	f	293	2026-12-26 08:37:49.702849+00	groundbook
class-02	\N	김치	2	candidate	2026-12-26 08:37:49.702849+00	4	8	f	294	2026-12-26 08:37:49.702849+00	groundbook
class-02	\N	김치	3	candidate	2026-12-26 08:37:49.702849+00	4	6	f	295	2026-12-26 08:37:49.702849+00	groundbook
class-02	\N	김치	4	candidate	2026-12-26 08:37:49.702849+00	4	13	f	296	2026-12-26 08:37:49.702849+00	groundbook
class-02	\N	김치	1	direct_read	2026-12-26 08:37:49.702849+00	4	9	f	297	2026-12-26 08:37:49.702849+00	groundbook
class-02	\N	김치	2	direct_read	2026-12-26 08:37:49.702849+00	4	8	f	298	2026-12-26 08:37:49.702849+00	groundbook
class-02	\N	김치	3	direct_read	2026-12-26 08:37:49.702849+00	4	6	f	299	2026-12-26 08:37:49.702849+00	groundbook
class-02	1	김치	3	claim_supported	2026-12-26 08:37:49.702849+00	4	6	f	300	2026-12-26 08:37:49.702849+00	groundbook
class-03	\N	bread	3	candidate	2026-12-26 08:37:49.702849+00	3	3	f	301	2026-12-26 08:37:49.702849+00	groundbook
class-03	\N	bread	4	candidate	2026-12-26 08:37:49.702849+00	3	4	f	302	2026-12-26 08:37:49.702849+00	groundbook
class-03	\N	bread	5	candidate	2026-12-26 08:37:49.702849+00	3	10	f	303	2026-12-26 08:37:49.702849+00	groundbook
class-03	\N	bread	6	candidate	2026-12-26 08:37:49.702849+00	3	1	f	304	2026-12-26 08:37:49.702849+00	groundbook
class-03	\N	bread	5	direct_read	2026-12-26 08:37:49.702849+00	3	10	f	305	2026-12-26 08:37:49.702849+00	groundbook
class-03	\N	bread	6	direct_read	2026-12-26 08:37:49.702849+00	3	1	f	306	2026-12-26 08:37:49.702849+00	groundbook
class-03	1	bread	6	claim_supported	2026-12-26 08:37:49.702849+00	3	1	f	307	2026-12-26 08:37:49.702849+00	groundbook
class-04	\N	김치	1	candidate	2026-12-26 08:37:49.702849+00	4	9	f	308	2026-12-26 08:37:49.702849+00	groundbook
class-04	\N	김치	2	candidate	2026-12-26 08:37:49.702849+00	4	8	f	309	2026-12-26 08:37:49.702849+00	groundbook
class-04	\N	김치	3	candidate	2026-12-26 08:37:49.702849+00	4	6	f	310	2026-12-26 08:37:49.702849+00	groundbook
class-04	\N	김치	1	direct_read	2026-12-26 08:37:49.702849+00	4	9	f	311	2026-12-26 08:37:49.702849+00	groundbook
class-04	\N	김치	2	direct_read	2026-12-26 08:37:49.702849+00	4	8	f	312	2026-12-26 08:37:49.702849+00	groundbook
class-04	\N	김치	3	direct_read	2026-12-26 08:37:49.702849+00	4	6	f	313	2026-12-26 08:37:49.702849+00	groundbook
class-04	1	김치	2	claim_supported	2026-12-26 08:37:49.702849+00	4	8	f	314	2026-12-26 08:37:49.702849+00	groundbook
class-04	2	김치	1	claim_supported	2026-12-26 08:37:49.702849+00	4	9	f	315	2026-12-26 08:37:49.702849+00	groundbook
class-05	\N	bread	1	candidate	2026-12-26 08:37:49.702849+00	3	5	f	316	2026-12-26 08:37:49.702849+00	groundbook
class-05	\N	bread	2	candidate	2026-12-26 08:37:49.702849+00	3	11	f	317	2026-12-26 08:37:49.702849+00	groundbook
class-05	\N	bread	3	candidate	2026-12-26 08:37:49.702849+00	3	3	f	318	2026-12-26 08:37:49.702849+00	groundbook
class-05	\N	bread	6	candidate	2026-12-26 08:37:49.702849+00	3	1	f	319	2026-12-26 08:37:49.702849+00	groundbook
class-05	\N	bread	1	direct_read	2026-12-26 08:37:49.702849+00	3	5	f	320	2026-12-26 08:37:49.702849+00	groundbook
class-05	1	bread	1	claim_supported	2026-12-26 08:37:49.702849+00	3	5	f	321	2026-12-26 08:37:49.702849+00	groundbook
class-06	\N	김치	2	candidate	2026-12-26 08:37:49.702849+00	4	8	f	322	2026-12-26 08:37:49.702849+00	groundbook
class-06	\N	김치	3	candidate	2026-12-26 08:37:49.702849+00	4	6	f	323	2026-12-26 08:37:49.702849+00	groundbook
class-06	\N	김치	4	candidate	2026-12-26 08:37:49.702849+00	4	13	f	324	2026-12-26 08:37:49.702849+00	groundbook
class-06	\N	김치	3	direct_read	2026-12-26 08:37:49.702849+00	4	6	f	325	2026-12-26 08:37:49.702849+00	groundbook
class-06	\N	김치	4	direct_read	2026-12-26 08:37:49.702849+00	4	13	f	326	2026-12-26 08:37:49.702849+00	groundbook
class-06	1	김치	3	claim_supported	2026-12-26 08:37:49.702849+00	4	6	f	327	2026-12-26 08:37:49.702849+00	groundbook
class-07	\N	bread	4	candidate	2026-12-26 08:37:49.702849+00	3	4	f	328	2026-12-26 08:37:49.702849+00	groundbook
class-07	\N	bread	5	candidate	2026-12-26 08:37:49.702849+00	3	10	f	329	2026-12-26 08:37:49.702849+00	groundbook
class-07	\N	bread	6	candidate	2026-12-26 08:37:49.702849+00	3	1	f	330	2026-12-26 08:37:49.702849+00	groundbook
class-07	\N	bread	6	direct_read	2026-12-26 08:37:49.702849+00	3	1	f	331	2026-12-26 08:37:49.702849+00	groundbook
class-07	1	bread	6	claim_supported	2026-12-26 08:37:49.702849+00	3	1	f	332	2026-12-26 08:37:49.702849+00	groundbook
class-07	2	bread	6	claim_supported	2026-12-26 08:37:49.702849+00	3	1	f	333	2026-12-26 08:37:49.702849+00	groundbook
class-08	\N	김치	1	candidate	2026-12-26 08:37:49.702849+00	4	9	f	334	2026-12-26 08:37:49.702849+00	groundbook
class-08	\N	김치	2	candidate	2026-12-26 08:37:49.702849+00	4	8	f	335	2026-12-26 08:37:49.702849+00	groundbook
class-08	\N	김치	1	direct_read	2026-12-26 08:37:49.702849+00	4	9	f	336	2026-12-26 08:37:49.702849+00	groundbook
class-08	\N	김치	2	direct_read	2026-12-26 08:37:49.702849+00	4	8	f	337	2026-12-26 08:37:49.702849+00	groundbook
class-08	1	김치	1	claim_supported	2026-12-26 08:37:49.702849+00	4	9	f	338	2026-12-26 08:37:49.702849+00	groundbook
class-09	\N	bread	1	candidate	2026-12-26 08:37:49.702849+00	3	5	f	339	2026-12-26 08:37:49.702849+00	groundbook
class-09	\N	bread	2	candidate	2026-12-26 08:37:49.702849+00	3	11	f	340	2026-12-26 08:37:49.702849+00	groundbook
class-09	\N	bread	6	candidate	2026-12-26 08:37:49.702849+00	3	1	f	341	2026-12-26 08:37:49.702849+00	groundbook
class-09	\N	bread	1	direct_read	2026-12-26 08:37:49.702849+00	3	5	f	342	2026-12-26 08:37:49.702849+00	groundbook
class-09	\N	bread	6	direct_read	2026-12-26 08:37:49.702849+00	3	1	f	343	2026-12-26 08:37:49.702849+00	groundbook
class-09	1	bread	1	claim_supported	2026-12-26 08:37:49.702849+00	3	5	f	344	2026-12-26 08:37:49.702849+00	groundbook
class-09	2	bread	6	claim_supported	2026-12-26 08:37:49.702849+00	3	1	f	345	2026-12-26 08:37:49.702849+00	groundbook
summary-3d4850fc8a134358	\N	10-sources/originals/starter	1	direct_read	2026-12-26 08:37:51.118681+00	11	20	f	475	2026-12-26 08:37:51.118681+00	groundbook
summary-3d4850fc8a134358	\N	10-sources/originals/starter	2	direct_read	2026-12-26 08:37:51.118681+00	11	21	f	476	2026-12-26 08:37:51.118681+00	groundbook
summary-3d4850fc8a134358	1	10-sources/originals/starter	1	claim_supported	2026-12-26 08:37:51.118681+00	11	20	f	477	2026-12-26 08:37:51.118681+00	groundbook
summary-3d4850fc8a134358	2	10-sources/originals/starter	1	claim_supported	2026-12-26 08:37:51.118681+00	11	20	f	478	2026-12-26 08:37:51.118681+00	groundbook
summary-3d4850fc8a134358	3	10-sources/originals/starter	1	claim_supported	2026-12-26 08:37:51.118681+00	11	20	f	479	2026-12-26 08:37:51.118681+00	groundbook
summary-3d4850fc8a134358	4	10-sources/originals/starter	2	claim_supported	2026-12-26 08:37:51.118681+00	11	21	f	480	2026-12-26 08:37:51.118681+00	groundbook
summary-3d4850fc8a134358	5	10-sources/originals/starter	2	claim_supported	2026-12-26 08:37:51.118681+00	11	21	f	481	2026-12-26 08:37:51.118681+00	groundbook
summary-bd57ec3db2f54665	\N	10-sources/originals/보관법	1	direct_read	2026-12-26 08:37:51.118681+00	12	22	f	482	2026-12-26 08:37:51.118681+00	groundbook
summary-bd57ec3db2f54665	1	10-sources/originals/보관법	1	claim_supported	2026-12-26 08:37:51.118681+00	12	22	f	483	2026-12-26 08:37:51.118681+00	groundbook
summary-bd57ec3db2f54665	2	10-sources/originals/보관법	1	claim_supported	2026-12-26 08:37:51.118681+00	12	22	f	484	2026-12-26 08:37:51.118681+00	groundbook
summary-bd57ec3db2f54665	3	10-sources/originals/보관법	1	claim_supported	2026-12-26 08:37:51.118681+00	12	22	f	485	2026-12-26 08:37:51.118681+00	groundbook
lenient	1	bread	1	claim_supported	2026-12-26 08:37:56.475717+00	3	5	f	533	2026-12-26 08:37:56.475717+00	groundbook
figures	1	bread	2	claim_supported	2026-12-26 08:37:56.627055+00	3	11	f	537	2026-12-26 08:37:56.627055+00	groundbook
figures	\N	bread	2	conflicted	2026-12-26 08:37:56.741046+00	3	11	f	540	2026-12-26 08:37:56.741046+00	groundbook
private	\N	mail	1	candidate	2026-12-26 08:37:56.751753+00	\N	37	t	544	2026-12-26 08:37:56.751753+00	groundbook
private	1	mail	1	claim_supported	2026-12-26 08:37:56.751753+00	\N	37	t	545	2026-12-26 08:37:56.751753+00	groundbook
run-7432c8b45e07d1de	1	김치	1	claim_supported	2026-12-26 08:37:57.459964+00	4	9	f	559	2026-12-26 08:37:57.459964+00	groundbook
run-7432c8b45e07d1de	2	김치	1	claim_supported	2026-12-26 08:37:57.459964+00	4	9	f	560	2026-12-26 08:37:57.459964+00	groundbook
\.

COPY "order".experiment (experiment_id, metric, direction, baseline, min_change, plan, by, seq, recorded_at, recorded_by) FROM stdin;
read-less	eu	higher	0.61	0.05	Have prompt-b read the two best slides only, and compare the cohorts after a week.	\N	360	2026-12-26 08:37:50.171153+00	groundbook
\.

COPY "order".experiment_result (experiment_id, value, by, seq, recorded_at, recorded_by) FROM stdin;
read-less	0.71	\N	362	2026-12-26 08:37:50.21342+00	groundbook
\.

COPY "order".figure (figure_id, phrase, unit, retired, by, seq, recorded_at, recorded_by) FROM stdin;
students	누적 수강생	명	f	\N	259	2026-12-26 08:37:49.534935+00	groundbook
\.

COPY "order".figure_hold (run_id, claim_id, problem, by, seq, recorded_at, recorded_by) FROM stdin;
figures	1	unmatched_number	human:editor	538	2026-12-26 08:37:56.627055+00	groundbook
\.

COPY "order".finding (finding_id, meeting_id, scale, text, prediction_id, by, stored_at, seq, recorded_at, recorded_by) FROM stdin;
f1	table-read	scene	Slow.	\N	human:editor	2026-12-26 08:38:00.139708+00	608	2026-12-26 08:38:00.138375+00	groundbook
\.

COPY "order".forgetting (receipt_id, run_id, content_sha256, source_id, by, seq, recorded_at, recorded_by) FROM stdin;
5	private	891f7cddcce3e1f44ad6a979f723e1733978aa6ca8c7f83d570e8a4a61384d24	\N	human:editor	547	2026-12-26 08:37:56.851222+00	groundbook
6	\N	\N	15	human:editor	555	2026-12-26 08:37:57.192701+00	groundbook
\.

COPY "order".further_source (edition_id, cell_id, source_id, seq, recorded_at, recorded_by) FROM stdin;
3	\N	4	563	2026-12-26 08:37:57.459964+00	groundbook
\.

COPY "order".groundbook_install (built_by) FROM stdin;
0.1.0
\.

COPY "order".inbox_file (file_id, action_id, file, outcome, reason, detail, sha256, kind, language, kept_as, note, pages, pages_read, summary, summary_by, run_id, repairs, seq, recorded_at, recorded_by) FROM stdin;
1	1	00-inbox/starter.md	filed	\N	\N	9195a44760065e9d55868e474601f2765288b98ebdb6751ead51d4a54e95c61e	markdown	en	10-sources/originals/starter.md	10-sources/starter.md	2	{1,2}	- Starting [10-sources/originals/starter:1]\n- Mix equal weights of whole wheat flour and water, and leave the jar loosely covered. [10-sources/originals/starter:1]\n- A new starter needs about a week before it can raise a loaf. [10-sources/originals/starter:1]\n- Feed the starter once a day at room temperature, or once a week in the refrigerator. [10-sources/originals/starter:2]\n- It is ready to use when it has doubled within six hours of a feeding. [10-sources/originals/starter:2]	rule:extract	summary-3d4850fc8a134358	[]	421	2026-12-26 08:37:50.964561+00	groundbook
2	1	00-inbox/보관법.txt	filed	\N	\N	4eed97995110db7d427b5359b2d23bf121a572adab725d80a81c109a255e826d	text	ko	10-sources/originals/보관법.txt	10-sources/보관법.md	1	{1}	- 김장 김치는 통에 꼭꼭 눌러 담아 공기가 닿지 않게 한다. [10-sources/originals/보관법:1]\n- 국물에 잠기도록 겉잎으로 덮어 두면 골마지가 덜 생긴다. [10-sources/originals/보관법:1]\n- 오래 두고 먹을 김치는 영하 1도 안팎에서 보관한다. [10-sources/originals/보관법:1]	rule:extract	summary-bd57ec3db2f54665	[]	422	2026-12-26 08:37:50.964561+00	groundbook
\.

COPY "order".job (job_id, token, kind, lane, takes_turns, subject, is_private, payload, by, state, attempts, max_attempts, step, steps_done, steps_total, result, error, error_rule, exit_status, submitted_by, submitted_at, started_at, finished_at, cancel_asked_at, forgotten_at) FROM stdin;
1	f145c072-5296-4be5-8fd9-bc8e82920e68	review	review:부두	t	부두	f	\N	human:editor	done	1	3	\N	3	3	{"work_id": "부두", "control_id": null, "meeting_id": "table-read", "receipt_id": 7}	\N	\N	\N	groundbook	2026-12-26 08:37:59.451124+00	2026-12-26 08:37:59.467003+00	2026-12-26 08:38:00.049525+00	\N	\N
2	1189a351-977b-474d-88c2-62624d72e31f	ticket	tickets	t	\N	t	\N	human:editor	done	1	3	\N	4	4	{"ticket_id": 1}	\N	\N	\N	groundbook	2026-12-26 08:38:00.968822+00	2026-12-26 08:38:01.00542+00	2026-12-26 08:38:01.228926+00	\N	\N
\.

COPY "order".layer_map (mapping_id, source, slide_from, slide_to, layer, origin_source, note, decided_by, decided_at, numbering, retracted, by, source_id, origin_source_id, seq, recorded_at, recorded_by) FROM stdin;
1	bread	\N	\N	source	\N	given with the source	rule	2026-12-26 08:37:33.332096+00	\N	f	\N	1	\N	15	2026-12-26 08:37:33.332096+00	groundbook
2	김치	\N	\N	source	\N	given with the source	rule	2026-12-26 08:37:33.332096+00	\N	f	\N	2	\N	27	2026-12-26 08:37:33.332096+00	groundbook
3	보고서	\N	\N	context	\N	given with the source	rule	2026-12-26 08:37:49.425653+00	\N	f	\N	3	\N	246	2026-12-26 08:37:49.425653+00	groundbook
4	소개	\N	\N	context	\N	given with the source	rule	2026-12-26 08:37:49.425653+00	\N	f	\N	4	\N	252	2026-12-26 08:37:49.425653+00	groundbook
5	전단	\N	\N	context	\N	given with the source	rule	2026-12-26 08:37:49.425653+00	\N	f	\N	5	\N	258	2026-12-26 08:37:49.425653+00	groundbook
\.

COPY "order".ledger_rules (rule, meaning, cure) FROM stdin;
field_is_given	A required field has no value.	Fill it in. For an actor, --by or GROUNDBOOK_BY does it for every row.
role_has_the_right	This database role may not do that.	Connect as the ledger's owner or ask the owner for the right.
text_is_not_blank	A required text is blank.	Write something there.
name_is_trimmed	A name is empty, or starts or ends with white space.	Give the bare name.
actor_is_tagged	An actor is written human:NAME, agent:NAME, rule:NAME or cron:NAME.	Put the lower-case tag before the name with no space.
actor_is_human	Only a human may record this.	Have a person record it, as human:NAME.
time_is_finite	A time must be a real one.	Give a date.
stamps_are_the_databases	The database alone sets seq, recorded_at and recorded_by.	Leave those columns out.
ledger_is_append_only	Ledger rows are never changed or deleted.	Add a newer row.
layer_is_known	A layer is source, knowledge, context, procedure, action or evaluation.	Choose one of these.
slide_is_not_negative	A slide's number is 0 or more.	Correct the number.
text_is_stored_once	This text is already stored.	Store texts through store_texts().
revisions_count_from_one	Revisions are numbered from 1.	Store revisions through store_revision().
revision_number_is_unused	The source already has a revision of this number.	Store revisions through store_revision().
revision_is_closed	A revision gains no slides once a source uses it.	Store a new revision.
revision_belongs_to_source	The revision is another source's.	Name one of this source's revisions.
slide_stands_once	Two slides of one source have the same number.	Give each slide its own number.
origin_kind_is_known	An origin is a folder or a table.	Choose one of these.
source_name_is_unused	Another source has this name.	Choose another with --name.
succession_has_no_circle	A source cannot be superseded by itself, or by one that it supersedes.	Name the later material as NEW.
decider_is_known	decided_by is rule, llm or human.	Choose one of these; an agent is llm.
range_runs_upward	A range runs upward.	Give the lower number as slide_from.
range_has_both_ends	A range has both ends, or neither for the whole source.	Give slide_from and slide_to.
human_decision_is_a_humans	Only a human records a decision as a human's.	Use decided_by llm or rule, or have a person record it.
run_id_is_unused	A run_id is used once and its content never changes.	Give the new attempt a new run_id and the same key.
run_kind_is_known	A run's kind is answer, cell or summary.	Choose one of these.
reads_basis_is_known	reads_basis is logged, assumed or none.	Choose one of these.
run_exists	No run has this run_id.	Record the run first; show run_metrics lists them.
sentence_exists	The run has no sentence with this claim_id.	Insert the claim first.
positions_count_from_one	Sentences are numbered from 1.	Correct the position.
claim_id_is_unused	The run already has a sentence with this claim_id.	Give each sentence its own.
state_is_known	A step is candidate, direct_read, claim_supported, conflicted or stale.	Choose one of these.
citation_has_a_sentence	A claim_supported step belongs to a sentence.	Give its claim_id.
citation_leads_somewhere	A marker that leads to no slide is no evidence.	Add the source first, or keep the marker in loose_marker.
citation_stands_once	The sentence already cites this slide.	Leave the repeat out.
citation_was_read	A slide that the run did not read cannot support a sentence.	Record the read before the sentences, or keep the marker in loose_marker.
passage_is_uncatalogued	A passage from outside belongs to no source's version.	Leave version_id out.
pin_is_true	A step is pinned to a text that its slide really had.	Leave version_id and text_id out; the database fills them in.
reads_are_logged	Only a run whose reads_basis is logged has direct_read steps.	Record the run with reads_basis logged.
read_precedes_sentences	A read cannot be added once the run's sentences are committed.	Record a new attempt with its reads first.
marker_stands_once	The sentence already has this marker.	Leave the repeat out.
flag_state_is_known	A flag's state is conflicted, stale or lifted.	Choose one of these.
flag_is_lifted_by_a_human	Only a human lifts a flag.	Have a person lift it, as human:NAME.
flag_names_evidence	A flag is about a slide that the run retrieved, read or cited.	Find it with show citations run_id=ID.
lift_needs_a_flag	Only a flag can be lifted; a changed slide is cured by a new attempt.	Check the answer again.
run_is_withdrawn_once	The run is already withdrawn.	Nothing more is needed.
waiver_names_problems	A waiver names the problems that it covers.	List at least one.
scope_is_known	A term's scope is answers or reviews.	Choose one of these.
ban_is_loosened_by_a_human	Only a human retires a ban or adds an exception to it.	Have a person record it, with --by human:NAME.
phrase_is_short	A term with its exceptions, or a figure's phrase, has at most 2,000 characters.	Shorten it, or give each phrase a row of its own.
retired_term_was_banned	Only a term that was banned can be retired.	Check its spelling and scope; show term lists them.
outcome_is_known	A receipt's outcome is pass, fail, waived or not_tested.	Choose one of these.
receipt_has_lists	A receipt's trace, proof, verdict and repairs are JSON lists.	Give each as a list.
pass_is_earned	A receipt passes only when a criterion passed and none failed.	Record the true outcome.
hash_is_sha256	A hash is 64 lower-case hexadecimal digits.	Give the SHA-256 of the file's bytes.
path_is_inside_the_vault	A path in a vault is relative to it, and has no . or .. in it.	Name a note inside the vault.
road_is_known	An edit's road is rule, patch, rewrite or model.	Give one of these.
step_direction_is_known	A step is do, undo or redo.	Give one of these.
step_ends_once	This step has already ended.	Take a further step instead.
finished_step_has_no_reason	Only a step that was taken back has a reason.	Leave the reason out.
vault_takes_one_step_at_a_time	A vault's edits run one at a time.	Run groundbook wiki history, which finishes an interrupted step.
steps_alternate	An action is done once, then undone and redone by turns.	See its state with groundbook wiki history.
snapshot_is_stored_once	These bytes are already stored.	Refer to them by their hash.
snapshot_has_its_hash	A snapshot's hash is the SHA-256 of its bytes.	Hash the very bytes that are stored.
change_has_snapshots	A change needs a snapshot of the file as it was.	Store the snapshot first.
change_has_its_result	A change needs a snapshot of the file as it becomes.	Store the snapshot first.
file_changes_once	An action changes each file once.	Join the two changes.
change_changes_something	A change either alters a file's bytes, or moves the file as it is.	Give two different snapshots, or both paths and the hash.
action_is_closed	An action that has ended takes no further changes.	Make a new action.
intake_is_known	A file of the inbox is filed, set_aside or left.	Give one of these.
summary_has_its_own_run	Each summary is a run of its own.	Give another run_id.
filed_has_its_proof	A filed document has a hash, a kept original, a note, pages read and a summary's run.	Give them all.
unfiled_has_a_reason	A file that is set aside or left has a reason, and a filed one has none.	Give the reason's code.
receipt_has_one_run	A receipt is about one action.	Make another receipt.
note_is_unlocked_by_a_human	Only a human unlocks a note.	Have a person run it with --by human:NAME.
role_kind_is_known	A role is granted as reader, agent or human.	Choose one of these.
actor_suits_the_role	A human's role takes a human's name, an agent's role any other, and a reader's none.	Correct --as or --actor.
tag_suits_the_role	An agent's role never speaks as a human, and a role granted with --actor speaks under no other name.	Use the role's own tag, or have that actor record it.
role_is_a_humans	An agent's role may not loosen a gate or decide as a human.	Mend what is held, or have a person do this.
scale_is_known	A scale is scene or episode.	Choose one of these.
new_version_is_a_humans	Only a human changes a lens, a rubric or a work.	Have a person record the new version, with --by human:NAME.
good_answer_is_known	A lens's good answer is yes or no.	Choose one of these.
rubric_has_lenses	A rubric has a list of one or more lenses.	List them.
misses_are_not_negative	max_misses is 0 or more.	Correct the number.
lens_exists	No lens has this lens_id.	Add the lens first; show lenses lists them.
lens_version_exists	The lens has no such version.	Leave lens_version out.
lens_is_listed_once	A rubric lists each lens once.	Leave the repeat out.
rubric_exists	No rubric has this rubric_id.	Add the rubric first.
work_exists	No work has this work_id.	Add the work first; show works lists them.
original_exists	A control is a damaged copy of a work that exists.	Add that work first.
work_is_not_its_own_original	A work neither derives from itself, nor is its own control.	Name the other work.
source_exists	No source has this name.	Add it first with sources add.
answer_is_known	An answer is yes, no or abstain.	Choose one of these; a failed call is abstain.
votes_count_from_one	Votes are numbered from 1.	Correct the number.
vote_is_cast_once	Only a human may change a vote.	Give a further vote the next number.
judge_is_not_the_author	No agent judges a work that it wrote.	Have another judge answer.
meeting_id_is_unused	A meeting never changes.	Give a moved or further meeting a new meeting_id.
meeting_exists	No meeting has this meeting_id.	Add the meeting first.
prediction_id_is_unused	A prediction never changes.	Give a further prediction a new prediction_id.
prediction_kind_is_known	A prediction's kind is flaw, praise or withheld.	Choose one of these.
finding_id_is_unused	A finding never changes.	Give a further finding a new finding_id.
prediction_is_of_this_meeting	A finding can only match a prediction that was made for its meeting.	Correct prediction_id or leave it out.
calibration_is_known	A calibration's decision is adopted, rejected or deferred.	Choose one of these.
adoption_passed_both_gates	A lens born from a miss is adopted only after both gates.	Record it as deferred until then; show lens_promotion has the gates.
job_state_is_known	A job is queued, running, done, failed or cancelled.	Choose one of these.
job_ends_with_a_time	A job has a finishing time once it is done, failed or cancelled, and not before.	End jobs through end_job().
ended_job_has_no_payload	A job's payload is deleted when the job ends.	End jobs through end_job().
failure_has_a_status	A failed job, and no other, has the exit status 2, 3 or 4.	Give the status of the error that ended it.
job_has_attempts	A job may be started at least once.	Give 1 or more as max_attempts.
progress_is_in_range	Progress runs from 0 to its total.	Correct the count or the total.
lane_runs_one_job	The jobs of a lane run one at a time.	Take jobs through claim_job().
job_is_own	A job is reached only by the role that submitted it and by the ledger's owner.	Connect as one of them; show jobs lists the ids.
job_is_held	Only the connection that took a job reports on it or ends it.	Take it through claim_job() first.
number_is_finite	A number must be a real one.	Give a number, not NaN or infinity.
edition_exists	No edition has this edition_id.	Insert the edition first.
cells_count_from_one	Cells are numbered from 1.	Correct the position.
cell_id_is_unused	The edition already has a cell with this cell_id.	Give each cell its own.
cell_exists	The cell is neither in the published edition nor in the draft.	Find it with show edition_cells.
cell_is_a_question_and_answer	A cell's run is of kind cell, and has a question and an answer.	Record such a run first.
edition_is_closed	A published edition never changes.	Add a draft of the next edition.
edition_is_published_once	An edition is published once.	Add a changed draft with publications add.
draft_is_the_newest	Only the newest draft can be published.	Publish that one.
edition_has_cells	An edition has at least one cell.	Add a draft with cells.
edition_is_verified	No edition goes out with a stale or held answer.	Mend the answer and add the draft again, or have a human keep a stale cell (add cell-reviews).
cell_is_decided	A next edition needs a decision on every cell of the last, and one that matches what changed.	Record it with add cell-reviews: keep (same question and answer), update (new answer) or replace (new question, or none).
publication_is_in_use	A retired publication's draft is not published.	Add a draft again to bring it back.
review_decision_is_known	A cell's decision is keep, update or replace.	Choose one of these.
publication_exists	No publication has this publication_id.	Find it with show publication_status.
figure_exists	No figure has this figure_id.	Name it first with add figures.
figure_is_changed_by_a_human	Only a human changes a figure's phrase or unit, or retires it.	Have a person record it, with --by human:NAME.
card_id_is_dated	A card_id reads BL-YYYYMMDD-NN.	Leave it out, and the database assigns one.
card_id_is_unused	Another card has this card_id.	Leave it out, and the database assigns one.
pattern_key_is_unused	A pattern has one card.	File it again in a new transaction, and it folds into that card.
card_names_a_run	A card comes from at least one run.	Name it in source_runs.
card_has_occurred	A card has occurred at least once.	Give occurrences of 1 or more, or leave it out.
grade_is_known	A card's grade is immediate, approval or forbidden.	Choose one of these.
action_is_known	A card's action is record, tidy, report or change.	Choose one of these.
card_has_five_quotes_at_most	A card has five quotes at most, and none is blank.	Keep the five that say most.
immediate_is_harmless	Only a card that records, tidies or reports, and touches no rule, may be immediate.	Give it the grade approval.
card_exists	No card has this card_id.	Find it with show cards.
card_decision_is_known	A card's decision is approved, rejected, applied or rolled_back.	Choose one of these.
card_is_judged_by_a_human	Only a human approves or rejects a card.	Have a person record it, as human:NAME.
decision_is_on_the_present_patch	A decision is about the patch as it now reads.	Read it again with show cards, which gives its patch_sha256.
forbidden_card_stays_unapplied	A forbidden card is never approved or applied.	Have a human reject it.
application_needs_approval	A card is applied once a human has approved its present patch. An immediate one needs that only after a rejection or rollback.	Have a person record approved.
rollback_follows_application	Only an applied card can be rolled back.	To turn a card down, have a human record rejected.
fix_layer_is_known	A mistake is fixed in source, knowledge, context, procedure, action, evaluation or memory.	Choose one of these.
fix_follows_mistake	A fix is not older than its mistake.	Correct happened_on or fixed_on.
experiment_is_sealed	An experiment is sealed when it is stored.	Give the changed plan a new experiment_id.
direction_is_known	An experiment's direction is higher or lower.	Say which way is better.
min_change_is_not_negative	min_change is a size; direction says which way.	Give 0 or more.
experiment_exists	An experiment is sealed before its result.	Store it first with add experiments.
memory_has_four_slots	Memory has the slots 1, 2, 3 and 4.	Overwrite one of these.
pointer_is_whole	A pointer has a title, a text and a source.	Give all three.
pointer_is_short	A pointer is short.	Move the detail into its source, and point there.
support_answers_a_question	A verdict on a sentence answers at least one question.	Give supported, needs_citation or both.
support_is_voted_once	Only a human may change a vote on whether a sentence is supported.	Give a further vote the next number.
need_is_voted_once	Only a human may change a vote on whether a sentence needs a citation.	Give a further vote the next number.
held_problem_is_known	Strict figures hold a sentence only for a number or a quotation.	Give unmatched_number or unmatched_quotation.
sentence_is_held_once	The sentence is already held for this.	Leave the row out.
episode_is_not_negative	An episode's number is negative.	Give 0 or more.
scene_is_a_slide	A scene is a slide of a revision.	Store the manuscript with groundbook review.
scene_exists	That revision has no such scene.	groundbook show scenes lists them.
words_are_not_negative	A count of words is negative.	Give 0 or more.
quotation_stands_in_the_scene	A diagnosis quotes words that its scene does not have.	Copy them exactly from the scene.
request_is_paid_once	This request about this work already has an outcome.	Read the stored one.
rule_is_known	There is no such rule.	Give scenes, characters, lines, words, line_share, word_share, lines_change, words_change or none.
rule_has_a_range	A rule takes at_least, at_most or both, finite and in that order, and they take a rule.	Give the rule together with its range.
account_name_is_unused	There is already an account of that name.	Choose another, or give it a new password with users reset.
account_name_is_plain	An account's name has 1 to 64 characters, with no space or colon.	Give such a name.
account_has_a_credit	The account has used today's credits.	Upload again tomorrow.
candidate_is_decided_once	This candidate is already accepted or rejected.	groundbook candidates list shows those that wait.
candidate_is_accepted_once	These votes are already in the ledger.	groundbook show acceptance lists them.
result_has_no_inside_word	A ticket's result kept a lens id or another inside word through every rewording.	Use a stronger model; or rename a lens whose id is an ordinary word.
result_has_a_settled_lens	No lens got a settled verdict, so the ticket has no action.	Use a model that quotes accurately.
forgetting_has_one_subject	A forgetting is of one run or of one source.	Use groundbook forget.
run_is_forgotten_once	This run is already forgotten.	Use groundbook forget.
forgotten_run_stays_forgotten	This run was forgotten, and recording it again would bring its text back.	Take it out of the file or reword it.
nothing_is_under_way	Work that is under way may hold the text, and would store it again or need it.	Let the job end or cancel it (jobs cancel), or finish the vault's action (wiki history). Then repeat this.
\.

COPY "order".lens (lens_id, version, name, question, good_answer, scale, guidance, in_use_since, missed_in, by, seq, recorded_at, recorded_by, rule, "character", at_least, at_most) FROM stdin;
want	1	Want	Does the lead want something in every scene?	yes	scene	\N	\N	\N	\N	107	2026-12-26 08:37:43.826291+00	groundbook	\N	\N	\N	\N
hook	1	다음 화의 갈고리	마지막 장면이 다음 화를 궁금하게 만드는가?	yes	episode	\N	\N	\N	\N	109	2026-12-26 08:37:43.826291+00	groundbook	\N	\N	\N	\N
news	1	News	Does the ending tell the audience something new?	yes	\N	\N	\N	bakery-2	\N	170	2026-12-26 08:37:44.194058+00	groundbook	\N	\N	\N	\N
\.

COPY "order".lens_snapshot (day, lens_id, lens_version) FROM stdin;
2026-12-26	hook	1
2026-12-26	want	1
\.

COPY "order".lens_verdict (verdict_id, work_id, lens_id, judge, answer, evidence, location, vote, judged_at, lens_version, revision_id, seq, recorded_at, recorded_by) FROM stdin;
1	bakery-1	want	agent:judge	yes	In every scene the baker tries to keep the shop open.	\N	1	2026-12-26 08:37:43.937615+00	1	\N	121	2026-12-26 08:37:43.937615+00	groundbook
2	bakery-1	want	agent:judge	yes	In every scene the baker tries to keep the shop open.	\N	2	2026-12-26 08:37:43.937615+00	1	\N	123	2026-12-26 08:37:43.937615+00	groundbook
3	bakery-1	want	agent:judge	yes	In every scene the baker tries to keep the shop open.	\N	3	2026-12-26 08:37:43.937615+00	1	\N	125	2026-12-26 08:37:43.937615+00	groundbook
4	bakery-2	want	agent:judge	yes	She is after the lost starter from the first page.	\N	1	2026-12-26 08:37:43.937615+00	1	\N	127	2026-12-26 08:37:43.937615+00	groundbook
5	bakery-2	want	agent:judge	yes	She is after the lost starter from the first page.	\N	2	2026-12-26 08:37:43.937615+00	1	\N	129	2026-12-26 08:37:43.937615+00	groundbook
6	bakery-2	want	agent:judge	yes	She is after the lost starter from the first page.	\N	3	2026-12-26 08:37:43.937615+00	1	\N	131	2026-12-26 08:37:43.937615+00	groundbook
7	gimjang	want	agent:judge	yes	막내는 내내 할머니의 양념 비법을 알아내려 한다.	\N	1	2026-12-26 08:37:43.937615+00	1	\N	133	2026-12-26 08:37:43.937615+00	groundbook
8	gimjang	want	agent:judge	yes	막내는 내내 할머니의 양념 비법을 알아내려 한다.	\N	2	2026-12-26 08:37:43.937615+00	1	\N	135	2026-12-26 08:37:43.937615+00	groundbook
9	gimjang	want	agent:judge	yes	막내는 내내 할머니의 양념 비법을 알아내려 한다.	\N	3	2026-12-26 08:37:43.937615+00	1	\N	137	2026-12-26 08:37:43.937615+00	groundbook
10	ferry	want	agent:judge	yes	The pilot wants one more crossing throughout.	\N	1	2026-12-26 08:37:43.937615+00	1	\N	139	2026-12-26 08:37:43.937615+00	groundbook
11	ferry	want	agent:judge	yes	The pilot wants one more crossing throughout.	\N	2	2026-12-26 08:37:43.937615+00	1	\N	141	2026-12-26 08:37:43.937615+00	groundbook
12	ferry	want	agent:judge	yes	The pilot wants one more crossing throughout.	\N	3	2026-12-26 08:37:43.937615+00	1	\N	143	2026-12-26 08:37:43.937615+00	groundbook
13	bakery-1	hook	agent:judge	yes	It ends on a knock at four in the morning.	\N	1	2026-12-26 08:37:43.937615+00	1	\N	145	2026-12-26 08:37:43.937615+00	groundbook
14	bakery-1	hook	agent:judge	yes	It ends on a knock at four in the morning.	\N	2	2026-12-26 08:37:43.937615+00	1	\N	147	2026-12-26 08:37:43.937615+00	groundbook
15	bakery-1	hook	agent:judge	yes	It ends on a knock at four in the morning.	\N	3	2026-12-26 08:37:43.937615+00	1	\N	149	2026-12-26 08:37:43.937615+00	groundbook
16	bakery-2	hook	agent:judge	yes	It ends on an unopened letter.	\N	1	2026-12-26 08:37:43.937615+00	1	\N	151	2026-12-26 08:37:43.937615+00	groundbook
17	bakery-2	hook	agent:judge	no	It ends on an unopened letter.	\N	2	2026-12-26 08:37:43.937615+00	1	\N	153	2026-12-26 08:37:43.937615+00	groundbook
18	bakery-2	hook	agent:judge	yes	It ends on an unopened letter.	\N	3	2026-12-26 08:37:43.937615+00	1	\N	155	2026-12-26 08:37:43.937615+00	groundbook
19	gimjang	hook	agent:judge	no	온 가족이 밥을 먹으며 끝난다.	\N	1	2026-12-26 08:37:43.937615+00	1	\N	157	2026-12-26 08:37:43.937615+00	groundbook
20	gimjang	hook	agent:judge	yes	온 가족이 밥을 먹으며 끝난다.	\N	2	2026-12-26 08:37:43.937615+00	1	\N	159	2026-12-26 08:37:43.937615+00	groundbook
21	gimjang	hook	agent:judge	no	온 가족이 밥을 먹으며 끝난다.	\N	3	2026-12-26 08:37:43.937615+00	1	\N	161	2026-12-26 08:37:43.937615+00	groundbook
22	ferry	hook	agent:judge	no	The ferry docks and all go home.	\N	1	2026-12-26 08:37:43.937615+00	1	\N	163	2026-12-26 08:37:43.937615+00	groundbook
23	ferry	hook	agent:judge	yes	The ferry docks and all go home.	\N	2	2026-12-26 08:37:43.937615+00	1	\N	165	2026-12-26 08:37:43.937615+00	groundbook
24	ferry	hook	agent:judge	no	The ferry docks and all go home.	\N	3	2026-12-26 08:37:43.937615+00	1	\N	167	2026-12-26 08:37:43.937615+00	groundbook
25	bakery-2	hook	human:editor	no	We already know what the letter says.	\N	1	2026-12-26 08:37:44.088654+00	1	\N	169	2026-12-26 08:37:44.088654+00	groundbook
26	부두	hook	agent:scripted	yes	“미나: 배가 아직 안 들어왔어요.” That is how the scene reads.	S#1. 부두 / 낮	1	2026-12-26 08:37:59.709488+00	1	22	589	2026-12-26 08:37:59.709488+00	groundbook
27	부두	hook	agent:scripted	yes	“미나: 배가 아직 안 들어왔어요.” That is how the scene reads.	S#1. 부두 / 낮	2	2026-12-26 08:37:59.751384+00	1	22	591	2026-12-26 08:37:59.751384+00	groundbook
28	부두	hook	agent:scripted	yes	“미나: 배가 아직 안 들어왔어요.” That is how the scene reads.	S#1. 부두 / 낮	3	2026-12-26 08:37:59.796269+00	1	22	593	2026-12-26 08:37:59.796269+00	groundbook
29	부두	news	agent:scripted	yes	“미나: 배가 아직 안 들어왔어요.” That is how the scene reads.	S#1. 부두 / 낮	1	2026-12-26 08:37:59.832863+00	1	22	595	2026-12-26 08:37:59.832863+00	groundbook
30	부두	news	agent:scripted	yes	“미나: 배가 아직 안 들어왔어요.” That is how the scene reads.	S#1. 부두 / 낮	2	2026-12-26 08:37:59.857197+00	1	22	597	2026-12-26 08:37:59.857197+00	groundbook
31	부두	news	agent:scripted	yes	“미나: 배가 아직 안 들어왔어요.” That is how the scene reads.	S#1. 부두 / 낮	3	2026-12-26 08:37:59.883612+00	1	22	599	2026-12-26 08:37:59.883612+00	groundbook
32	부두	want	agent:scripted	yes	“미나: 배가 아직 안 들어왔어요.” That is how the scene reads.	S#1. 부두 / 낮	1	2026-12-26 08:37:59.932054+00	1	22	601	2026-12-26 08:37:59.932054+00	groundbook
33	부두	want	agent:scripted	yes	“미나: 배가 아직 안 들어왔어요.” That is how the scene reads.	S#1. 부두 / 낮	2	2026-12-26 08:37:59.952327+00	1	22	603	2026-12-26 08:37:59.952327+00	groundbook
34	부두	want	agent:scripted	yes	“미나: 배가 아직 안 들어왔어요.” That is how the scene reads.	S#1. 부두 / 낮	3	2026-12-26 08:37:59.970276+00	1	22	605	2026-12-26 08:37:59.970276+00	groundbook
35	upload-1	hook	agent:scripted	yes	From a private upload, accepted by human:editor.	scene 1	1	2026-12-26 08:38:01.096218+00	1	\N	612	2026-12-26 08:38:01.251934+00	groundbook
36	upload-1	hook	agent:scripted	yes	From a private upload, accepted by human:editor.	scene 1	2	2026-12-26 08:38:01.116165+00	1	\N	613	2026-12-26 08:38:01.251934+00	groundbook
37	upload-1	hook	agent:scripted	yes	From a private upload, accepted by human:editor.	scene 1	3	2026-12-26 08:38:01.138759+00	1	\N	614	2026-12-26 08:38:01.251934+00	groundbook
38	upload-1	want	agent:scripted	yes	From a private upload, accepted by human:editor.	scene 1	1	2026-12-26 08:38:01.16331+00	1	\N	616	2026-12-26 08:38:01.251934+00	groundbook
39	upload-1	want	agent:scripted	yes	From a private upload, accepted by human:editor.	scene 1	2	2026-12-26 08:38:01.184245+00	1	\N	617	2026-12-26 08:38:01.251934+00	groundbook
40	upload-1	want	agent:scripted	yes	From a private upload, accepted by human:editor.	scene 1	3	2026-12-26 08:38:01.211615+00	1	\N	618	2026-12-26 08:38:01.251934+00	groundbook
\.

COPY "order".loaded_row (kind, row_sha256, path, file_sha256, seq, recorded_at, recorded_by) FROM stdin;
withdrawals	\\xb67dd9a11e39e75a2197d772e766961cb000fdbae7b8f034ff3771d4678a933c	/srv/examples/withdrawals.csv	\\x8b914e4ac27918ec4c6b425c84c68db548b5f169367812d7981ca8010b65e6b1	84	2026-12-26 08:37:41.699407+00	groundbook
withdrawals	\\xffce6138c93004a3e85ab1dcfb47b38ff52f2c5d1792256db7dec9d1bb9643ef	/srv/examples/withdrawals.csv	\\x8b914e4ac27918ec4c6b425c84c68db548b5f169367812d7981ca8010b65e6b1	86	2026-12-26 08:37:41.699407+00	groundbook
support	\\x79a0065e6669ba27667d3cc9a3a5d0395a7f931da9b6d801dadbf1c92337d5c2	/srv/examples/support.csv	\\x7361bb8b934c2a96279a46ec4c9e86ffd6cc0d344924871474b357c2fd6d0d99	99	2026-12-26 08:37:43.699708+00	groundbook
support	\\x67aca24fe01c056d4ddb5aefda048bc5adc04229c054d09223e750738a9f69ee	/srv/examples/support.csv	\\x7361bb8b934c2a96279a46ec4c9e86ffd6cc0d344924871474b357c2fd6d0d99	101	2026-12-26 08:37:43.699708+00	groundbook
support	\\xe8952d9c3f54cb96f026f7ee3356000d4a66a17758064e1e9f122670b0096976	/srv/examples/support.csv	\\x7361bb8b934c2a96279a46ec4c9e86ffd6cc0d344924871474b357c2fd6d0d99	103	2026-12-26 08:37:43.699708+00	groundbook
support	\\x03911c7827ddbd406846f81a99b37ed48ae4114235318597db7f7043b61b2393	/srv/examples/support.csv	\\x7361bb8b934c2a96279a46ec4c9e86ffd6cc0d344924871474b357c2fd6d0d99	105	2026-12-26 08:37:43.699708+00	groundbook
lenses	\\xdaf8ed899bd705c2e31f09a5f9c9b2cbdc937ce6d234fd8cee58fecfe51048c3	/srv/examples/lenses/lenses.csv	\\x9f1df3012c8b2c34910ccecaed7b08a1ca87fc45252b1bb81ce971eb33608edc	108	2026-12-26 08:37:43.826291+00	groundbook
lenses	\\x58aac68d02e368f751c52968614b80be4eac4cdd3c47920b8da290b8c88ce3fd	/srv/examples/lenses/lenses.csv	\\x9f1df3012c8b2c34910ccecaed7b08a1ca87fc45252b1bb81ce971eb33608edc	110	2026-12-26 08:37:43.826291+00	groundbook
rubrics	\\x424db68cc63fa4a924ce458d10a804012cc0b08031831997cca000eb7515d5c1	/srv/examples/lenses/rubrics.yml	\\x84a2d5b7528540c20f4e8edfca0c01c6ce1f274e854a7a2b55562443a0fa7a03	112	2026-12-26 08:37:43.860331+00	groundbook
works	\\x22e83a2a873712d8246d660352face29cc8f51cfdc733975e2da2948973aa9a5	/srv/examples/lenses/works.csv	\\xa68dff745a41c55ace87eae3bdc28fc10345c9b3415f1e2465a557d9b0b32b78	114	2026-12-26 08:37:43.894991+00	groundbook
works	\\x64cd50c0bdbbc3353b7d50f6b020cab813f9dd6424f05da1b1a60745561fb331	/srv/examples/lenses/works.csv	\\xa68dff745a41c55ace87eae3bdc28fc10345c9b3415f1e2465a557d9b0b32b78	116	2026-12-26 08:37:43.894991+00	groundbook
works	\\x18281b734234fa880dd48ca851043b4ff5a4e252cc69280cf6452adb293c0599	/srv/examples/lenses/works.csv	\\xa68dff745a41c55ace87eae3bdc28fc10345c9b3415f1e2465a557d9b0b32b78	118	2026-12-26 08:37:43.894991+00	groundbook
works	\\x0c5694b4286ddd7dd357c84533e05d8c2633c9bbe814fa0293ad1d929e35472c	/srv/examples/lenses/works.csv	\\xa68dff745a41c55ace87eae3bdc28fc10345c9b3415f1e2465a557d9b0b32b78	120	2026-12-26 08:37:43.894991+00	groundbook
lens-verdicts	\\xd967df228fccfdab95cb43614c81246965ab82457220ff030fbc322964f9241b	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	122	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\xb5bb7f62f4a1c2262771d6e494a4a82d02a4636ba9d2c69418196b2851f0f843	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	124	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\x38a658b507d3f0ad447aabdd2ad0b46a9488a11d4a3c0be85856127879e2af66	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	126	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\x3c08b711674c91338eda263b429f4713182ea4850dd717236ae2ee4d8dd8cf21	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	128	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\x6c6726a75e5f32285c47b5a8818a4a9c82dd8433e52d186b650562c2e865ad26	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	130	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\x8648cee578bc9e94e11f207bfc87243603d3aaca87801e8136a1666f9a5558a9	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	132	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\x227a442939cc75da9d41279cf3853bc3826a93c9571d8243209a6c95fdab144d	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	134	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\x0b05ea3a40be2c33d04fd27e8f9c751c2129f7b1332f62e529f575dbf0671dbb	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	136	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\x15f774e2847865f62a79986c743efa98c26bea20020f4b3d091fab2ffaed1914	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	138	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\xf22feec9de59a759fe0ed320cc508cb6490079d0f20cb0cbc00909399e6afdfc	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	140	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\xbeff896c5e241b5e6c4b2606045c760579a5ce09e96e745c90f50c48e2ca0f00	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	142	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\xdc1750a9513b9cf221e4878fcc682f2405b7781faae206a9f4dae30c7fdb9a4c	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	144	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\x773e6dfd27c95995bcc70154c46995aec19b6388f2fd892adba3de650f58819d	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	146	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\x9f738aedf9e5e7ae8a694744e0757eb8284b3a252c9ea438d9e5354e2d13619e	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	148	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\x7ae96f2b8108cab03240cb4edbe0d1173a1cf878b952d1b38c5aeef16d596e3b	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	150	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\x6b306fb92a6b2a48bf03fdc71e5d1f9a6b927960a594b2e8d2fd70633287c0be	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	152	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\x6141604e843a85fdc3df69c2fa6e9f6ed102c2ccacf9d5da59ee05957cc8d59d	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	154	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\xa35464e8c716a9c253d1bbec61f9d9fbd736867f7e758f6225daab5a4097c269	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	156	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\x36589c68e74c644458aa4e3949abe4b6c5453263254ea81180d7d41fc30a593a	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	158	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\x23686b422fceeff64dd2a5392b2bb493a5c7447736e4970fd0fc95940b3302de	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	160	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\x5e7553e37c91a395e3677679959b60233d23a2448536a301940bee536e59c077	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	162	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\x57dbdf0a2514c0fcb2b566be9d2ba96697af01df86d7d07ea5f721168485d137	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	164	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\xe5b52fab34629e90a9ca59f9e503f6476d3659889980650c677c462042b9fcd3	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	166	2026-12-26 08:37:43.937615+00	groundbook
lens-verdicts	\\x0d4ec2c2a8ee840387ea0ad8addc8d3cbaa73103ad8b3d4830ea99086f3e33ba	/srv/examples/lenses/verdicts.csv	\\x98447d92067efa701f598b7115c1d72cb821b73802b3d68aed301e9a09f63a86	168	2026-12-26 08:37:43.937615+00	groundbook
cell-reviews	\\x499d94ec6f07563fa96ea9c9e6842059f8b823a9c70ef6653d324085a5e9eb03	/srv/examples/upkeep/reviews.csv	\\x01d27f1230a88dc1620454f663f5e574ffca708ed3020715194ff966f0a6801a	228	2026-12-26 08:37:45.758924+00	groundbook
cell-reviews	\\xa25a778a5db252c8686bbe0b8a0b790f639a5c5e06949556477566c0bdf38fd2	/srv/examples/upkeep/reviews.csv	\\x01d27f1230a88dc1620454f663f5e574ffca708ed3020715194ff966f0a6801a	230	2026-12-26 08:37:45.758924+00	groundbook
cell-reviews	\\x66d0e07de89b2caf264cf9a8095488ab194a4a282e07e8d7bd0f005309c8c0cc	/srv/examples/upkeep/reviews.csv	\\x01d27f1230a88dc1620454f663f5e574ffca708ed3020715194ff966f0a6801a	232	2026-12-26 08:37:45.758924+00	groundbook
cell-reviews	\\x2bec1ae36374f19dad39d15750836982d8a824bb796eb733fcb612f84c4fb263	/srv/examples/upkeep/reviews.csv	\\x01d27f1230a88dc1620454f663f5e574ffca708ed3020715194ff966f0a6801a	234	2026-12-26 08:37:45.758924+00	groundbook
cell-reviews	\\x0f38578bef5223b69fe04e1090e285ca96c9316b89baf964da2e104220c51298	/srv/examples/upkeep/reviews.csv	\\x01d27f1230a88dc1620454f663f5e574ffca708ed3020715194ff966f0a6801a	236	2026-12-26 08:37:45.758924+00	groundbook
cell-reviews	\\xc470b1544b7f8e7137650e98800753821b6663cadea2cddcc4d5a8fab25cb724	/srv/examples/upkeep/reviews.csv	\\x01d27f1230a88dc1620454f663f5e574ffca708ed3020715194ff966f0a6801a	238	2026-12-26 08:37:45.758924+00	groundbook
cards	\\xe14372862e507ee09b192f7b4053096e08708412fb52b89e89c3620610b61b7c	/srv/examples/upkeep/cards.yml	\\x40dc002bbc5a3acb9c3c1ad70a98655798f112317d3e7bd1086a2d3fd922646f	348	2026-12-26 08:37:49.98305+00	groundbook
cards	\\x20cc001fb777fc5db200afecaca8df953dc6d0a2502cfedc5581cd75d2537b96	/srv/examples/upkeep/cards.yml	\\x40dc002bbc5a3acb9c3c1ad70a98655798f112317d3e7bd1086a2d3fd922646f	351	2026-12-26 08:37:49.98305+00	groundbook
cards	\\xb579c742c616374910787a997a3a251ca9b2b023fa353eb004e0636dc3fd083b	/srv/examples/upkeep/cards.yml	\\x40dc002bbc5a3acb9c3c1ad70a98655798f112317d3e7bd1086a2d3fd922646f	353	2026-12-26 08:37:49.98305+00	groundbook
mistakes	\\x0955cf2267bfef5063f9ae00d95b068f7f5c2220b87bdfafc7328bfcb90dd3f2	/srv/examples/upkeep/mistakes.csv	\\x38c94dc2ad54b0c752b10886c75f95e302ee74419c4b3493019e31de761f6b96	357	2026-12-26 08:37:50.138477+00	groundbook
mistakes	\\x779344e9cdfc1dc7b2a940f3f79708094b5194b22420368500f52ae35128e9c2	/srv/examples/upkeep/mistakes.csv	\\x38c94dc2ad54b0c752b10886c75f95e302ee74419c4b3493019e31de761f6b96	359	2026-12-26 08:37:50.138477+00	groundbook
experiments	\\x76248401aa794136e44147812a506c61ecc72ce6f35b46d8b97f3191d7968f60	/srv/examples/upkeep/experiments.yml	\\x2a42b76e01a824dd6196913ff7aa9de9811d7424f518c277fb0c700007916a73	361	2026-12-26 08:37:50.171153+00	groundbook
\.

COPY "order".login (token_sha256, account_id, expires_at) FROM stdin;
\\x8b52db831e35153d81538219b964d176d17883169bddd06a6f268956d1db4eef	1	2027-01-02 08:38:00.708409+00
\.

COPY "order".login_attempt (name_sha256, address, tried_at) FROM stdin;
\\x7fdbbefdb4a4607cd42ae8e5fe81b951aa3cd19273a35ef207e36d7cc8339e8d	192.0.2.1	2026-12-26 08:38:00.716331+00
\.

COPY "order".loose_marker (run_id, claim_id, source, slide, version_id, text_id, is_passage, seq, recorded_at, recorded_by) FROM stdin;
oven	1	bread	5	1	1	f	64	2026-12-26 08:37:33.692582+00	groundbook
oven	2	bread	9	1	\N	f	65	2026-12-26 08:37:33.692582+00	groundbook
class-05	2	bread	6	3	1	f	346	2026-12-26 08:37:49.702849+00	groundbook
\.

COPY "order".measurement (measurement_id, figure_id, value, method, by, seq, recorded_at, recorded_by) FROM stdin;
1	students	2387	Counted the register	human:editor	260	2026-12-26 08:37:49.577459+00	groundbook
\.

COPY "order".meeting (meeting_id, work_id, held_at, seq, recorded_at, recorded_by) FROM stdin;
table-read	부두	2099-01-01 10:00:00+00	585	2026-12-26 08:37:59.379157+00	groundbook
\.

COPY "order".mistake (mistake_id, pattern, what, fix_layer, fix_where, happened_on, fixed_on, by, seq, recorded_at, recorded_by) FROM stdin;
1	old-total	The flyer copied last year's total	memory	slot 1	2026-11-02	\N	\N	356	2026-12-26 08:37:50.138477+00	groundbook
2	old-total	The annual report copied it too	procedure	The checklist before printing	2026-12-03	\N	\N	358	2026-12-26 08:37:50.138477+00	groundbook
\.

COPY "order".note_lock (vault_id, path, source_id, is_locked, reason, by, seq, recorded_at, recorded_by) FROM stdin;
1	20-knowledge/rye.md	16	t	Being rewritten.	human:editor	570	2026-12-26 08:37:57.906528+00	groundbook
\.

COPY "order".number_words (word, value) FROM stdin;
zero	0
one	1
two	2
three	3
four	4
five	5
six	6
seven	7
eight	8
nine	9
ten	10
eleven	11
twelve	12
thirteen	13
fourteen	14
fifteen	15
sixteen	16
seventeen	17
eighteen	18
nineteen	19
twenty	20
thirty	30
forty	40
fifty	50
sixty	60
seventy	70
eighty	80
ninety	90
hundred	100
thousand	1000
dozen	12
first	1
second	2
third	3
fourth	4
fifth	5
sixth	6
seventh	7
eighth	8
ninth	9
tenth	10
한	1
두	2
세	3
네	4
다섯	5
여섯	6
일곱	7
여덟	8
아홉	9
열	10
하나	1
둘	2
셋	3
넷	4
열한	11
열두	12
스무	20
하루	1
이틀	2
사흘	3
나흘	4
\.

COPY "order".origin (location, kind, path, settings, is_detached, seq, recorded_at, recorded_by) FROM stdin;
/srv/examples/decks	folder	\\x2f7372762f6578616d706c65732f6465636b73	{"layer": "source"}	f	1	2026-12-26 08:37:33.332096+00	groundbook
/srv/examples/upkeep/handouts	folder	\\x2f7372762f6578616d706c65732f75706b6565702f68616e646f757473	{"layer": "context"}	f	240	2026-12-26 08:37:49.425653+00	groundbook
/srv/examples/vault	folder	\\x2f7372762f6578616d706c65732f7661756c74	{"choice": {"skip": ["00-inbox", "00-inbox/set-aside"], "prefix": "", "documents": ["10-sources/originals"]}}	f	366	2026-12-26 08:37:50.605898+00	groundbook
\.

COPY "order".pointer (slot, title, text, source, retired, by, source_id, seq, recorded_at, recorded_by) FROM stdin;
1	Totals	Take the number of students from here only.	소개	f	\N	4	363	2026-12-26 08:37:50.281767+00	groundbook
\.

COPY "order".prediction (prediction_id, meeting_id, kind, scale, text, lens_id, by, lens_version, stored_at, seq, recorded_at, recorded_by) FROM stdin;
table-read/note-1	table-read	flaw	episode	S#2. 등대 / 밤: The crossing comes too easily.	\N	agent:scripted	\N	2026-12-26 08:37:59.987912+00	606	2026-12-26 08:37:59.974789+00	groundbook
\.

COPY "order".publishing (edition_id, by, seq, recorded_at, recorded_by) FROM stdin;
1	\N	203	2026-12-26 08:37:44.566938+00	groundbook
2	\N	239	2026-12-26 08:37:45.84324+00	groundbook
\.

COPY "order".receipt (receipt_id, kind, subject, outcome, trace, proof, verdict, repairs, by, seq, recorded_at, recorded_by) FROM stdin;
1	gate	citations	fail	[{"step": "sync", "detail": "looked for changes in 2 sources"}, {"step": "snapshot", "detail": "read 2 sets of rows as of one moment"}, {"step": "judge", "detail": "ran the suite citations"}, {"step": "verdict", "detail": "fail"}]	[{"of": "criteria", "rows": 13, "sha256": "265f5cd4b09b117182625fe147fdab121e94bd0e3df31307c24102031da8a03f"}, {"of": "run_metrics", "rows": 5, "sha256": "dc58a519c278dd7b9a12aba5a3f13c61930c388589cc558d4b336e4bc4d4a5f0"}, {"of": "run_problems", "rows": 4, "sha256": "25015a203dc61fa43024d4552bd157c98fec72dd2ef10e306147ba5ac96a66dd"}]	[{"cure": "Write an answer and check it again.", "error": null, "suite": "citations", "judged": 5, "formula": "current runs with no sentence = 0", "verdict": "pass", "observed": null, "criterion": "no_sentences", "offenders": [], "offender_count": 0}, {"cure": "Add a marker such as [deck:12], or remove the sentence.", "error": null, "suite": "citations", "judged": 5, "formula": "current runs with a sentence that has no marker = 0", "verdict": "fail", "observed": null, "criterion": "uncited", "offenders": [{"key": null, "cohort": "prompt-b", "run_id": "ripening", "problem": "uncited", "verdict": "held", "created_at": "2026-12-26T08:37:33.692582+00:00"}], "offender_count": 1}, {"cure": "Correct the marker, or add the source with sources add and check again.", "error": null, "suite": "citations", "judged": 5, "formula": "current runs with a marker to an unknown source = 0", "verdict": "pass", "observed": null, "criterion": "unknown_source", "offenders": [], "offender_count": 0}, {"cure": "Correct the number; sources search finds the slide.", "error": null, "suite": "citations", "judged": 5, "formula": "current runs with a marker to a slide that does not exist = 0", "verdict": "fail", "observed": null, "criterion": "unknown_slide", "offenders": [{"key": null, "cohort": "prompt-b", "run_id": "oven", "problem": "unknown_slide", "verdict": "held", "created_at": "2026-12-26T08:37:33.692582+00:00"}], "offender_count": 1}, {"cure": "Read the slide and answer again, or cite one that was read.", "error": null, "suite": "citations", "judged": 5, "formula": "current runs that cite a slide they did not read = 0", "verdict": "fail", "observed": null, "criterion": "not_read", "offenders": [{"key": null, "cohort": "prompt-b", "run_id": "oven", "problem": "not_read", "verdict": "held", "created_at": "2026-12-26T08:37:33.692582+00:00"}], "offender_count": 1}, {"cure": "Cite other evidence, or have a human lift the flag (add evidence-flags --state lifted).", "error": null, "suite": "citations", "judged": 5, "formula": "current runs that cite evidence flagged as conflicted = 0", "verdict": "pass", "observed": null, "criterion": "conflicted", "offenders": [], "offender_count": 0}, {"cure": "Rewrite the sentence from the current slide and check it as a new attempt under the same key, or have a human withdraw the run.", "error": null, "suite": "citations", "judged": 5, "formula": "current runs with a stale citation = 0", "verdict": "fail", "observed": null, "criterion": "stale", "offenders": [{"key": "how-long-to-proof", "cohort": "prompt-a", "run_id": "proofing", "problem": "stale", "verdict": "held", "created_at": "2026-12-26T08:37:33.692582+00:00"}], "offender_count": 1}, {"cure": "Split the sentence, one lineage to each.", "error": null, "suite": "citations", "judged": 5, "formula": "current runs with a sentence that cites two lineages = 0", "verdict": "pass", "observed": null, "criterion": "mixed_lineage", "offenders": [], "offender_count": 0}, {"cure": "Reword it.", "error": null, "suite": "citations", "judged": 5, "formula": "current runs with a banned phrase = 0", "verdict": "pass", "observed": null, "criterion": "forbidden_term", "offenders": [], "offender_count": 0}, {"cure": "Rewrite the sentence from the slide and check it as a new attempt, or have a human overrule the judge (add support --supported yes).", "error": null, "suite": "citations", "judged": 5, "formula": "current runs with a sentence judged unsupported = 0", "verdict": "pass", "observed": null, "criterion": "unsupported", "offenders": [], "offender_count": 0}, {"cure": "Correct it, or cite the slide that has it. If it is right as it is, a human's word lifts a hold (add support --supported yes).", "error": null, "suite": "citations", "judged": 5, "formula": "current runs that strict figures hold for a number = 0", "verdict": "pass", "observed": null, "criterion": "unmatched_number", "offenders": [], "offender_count": 0}, {"cure": "Quote the slide exactly, or drop the quotation marks. If it is right as it is, a human's word lifts a hold (add support --supported yes).", "error": null, "suite": "citations", "judged": 5, "formula": "current runs that strict figures hold for a quotation = 0", "verdict": "pass", "observed": null, "criterion": "unmatched_quotation", "offenders": [], "offender_count": 0}, {"cure": "Have a human withdraw the run (add withdrawals), or check a new attempt under the same key.", "error": null, "suite": "citations", "judged": 5, "formula": "current runs whose text is erased = 0", "verdict": "pass", "observed": null, "criterion": "forgotten", "offenders": [], "offender_count": 0}]	[{"now": "fail", "cure": "Add a marker such as [deck:12], or remove the sentence.", "suite": "citations", "criterion": "uncited", "failed_in_receipt": null}, {"now": "fail", "cure": "Correct the number; sources search finds the slide.", "suite": "citations", "criterion": "unknown_slide", "failed_in_receipt": null}, {"now": "fail", "cure": "Read the slide and answer again, or cite one that was read.", "suite": "citations", "criterion": "not_read", "failed_in_receipt": null}, {"now": "fail", "cure": "Rewrite the sentence from the current slide and check it as a new attempt under the same key, or have a human withdraw the run.", "suite": "citations", "criterion": "stale", "failed_in_receipt": null}]	\N	76	2026-12-26 08:37:41.532456+00	groundbook
2	gate	backlog, citations, lenses, publications, sources, vault	pass	[{"step": "sync", "detail": "looked for changes in 2 sources"}, {"step": "snapshot", "detail": "read 25 sets of rows as of one moment"}, {"step": "judge", "detail": "ran the suite backlog"}, {"step": "judge", "detail": "ran the suite citations"}, {"step": "judge", "detail": "ran the suite lenses"}, {"step": "judge", "detail": "ran the suite publications"}, {"step": "judge", "detail": "ran the suite sources"}, {"step": "judge", "detail": "ran the suite vault"}, {"step": "verdict", "detail": "pass"}]	[{"of": "criteria", "rows": 38, "sha256": "3bad7399d5617ffdb86d8ae207efe1394817e97a0f3b221c3bb2a229dd250419"}, {"of": "cards", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "memory", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "run_metrics", "rows": 3, "sha256": "80922a6627c23dbb33ebf49e44c47cff942685ebeed1426c85ae1748e01456e0"}, {"of": "run_problems", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "work_results where is_control and result <> 'not_tested'", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "lens_spread", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "rubric_results", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "judge_accuracy", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "work_results", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "edition_cells", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "editions where is_live", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "editions where is_overdue", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "figure_mentions", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "figure_status where has_conflict", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "figure_mentions where measured is not null", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "figure_mentions where differs", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "number_bands", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "band_overlaps", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "slide_layers where layer = 'knowledge'", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "slide_layers where layer = 'knowledge' and not origin_exists", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "mapped_ranges", "rows": 2, "sha256": "2e8eb2e1ca3cb316ca5b58faa4332d3bcf03db36ae20282968792cd2372e7da2"}, {"of": "inbox_files where state = 'applied' and outcome = 'filed'", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "vault_findings where written_by is not null", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "inbox_runs where state = 'applied'", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "vault_history", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}]	[{"cure": "Approve, reject or apply it (add card-decisions).", "error": null, "suite": "backlog", "judged": 0, "formula": "open cards with no decision for more than card_wait_days = 0", "verdict": "not_tested", "observed": null, "criterion": "card_overdue", "offenders": [], "offender_count": 0}, {"cure": "Have a human approve or reject the present patch.", "error": null, "suite": "backlog", "judged": 0, "formula": "approved cards whose patch has changed since = 0", "verdict": "not_tested", "observed": null, "criterion": "approval_outdated", "offenders": [], "offender_count": 0}, {"cure": "Roll the patch back, or file the card again with a better one.", "error": null, "suite": "backlog", "judged": 0, "formula": "applied cards that have gained a run since = 0", "verdict": "not_tested", "observed": null, "criterion": "card_came_back", "offenders": [], "offender_count": 0}, {"cure": "Point the slot at a current source, or empty it (add pointers --retired yes).", "error": null, "suite": "backlog", "judged": 0, "formula": "pointers whose source is deleted or superseded = 0", "verdict": "not_tested", "observed": null, "criterion": "pointer_dangling", "offenders": [], "offender_count": 0}, {"cure": "Write an answer and check it again.", "error": null, "suite": "citations", "judged": 3, "formula": "current runs with no sentence = 0", "verdict": "pass", "observed": null, "criterion": "no_sentences", "offenders": [], "offender_count": 0}, {"cure": "Add a marker such as [deck:12], or remove the sentence.", "error": null, "suite": "citations", "judged": 3, "formula": "current runs with a sentence that has no marker = 0", "verdict": "pass", "observed": null, "criterion": "uncited", "offenders": [], "offender_count": 0}, {"cure": "Correct the marker, or add the source with sources add and check again.", "error": null, "suite": "citations", "judged": 3, "formula": "current runs with a marker to an unknown source = 0", "verdict": "pass", "observed": null, "criterion": "unknown_source", "offenders": [], "offender_count": 0}, {"cure": "Correct the number; sources search finds the slide.", "error": null, "suite": "citations", "judged": 3, "formula": "current runs with a marker to a slide that does not exist = 0", "verdict": "pass", "observed": null, "criterion": "unknown_slide", "offenders": [], "offender_count": 0}, {"cure": "Read the slide and answer again, or cite one that was read.", "error": null, "suite": "citations", "judged": 3, "formula": "current runs that cite a slide they did not read = 0", "verdict": "pass", "observed": null, "criterion": "not_read", "offenders": [], "offender_count": 0}, {"cure": "Cite other evidence, or have a human lift the flag (add evidence-flags --state lifted).", "error": null, "suite": "citations", "judged": 3, "formula": "current runs that cite evidence flagged as conflicted = 0", "verdict": "pass", "observed": null, "criterion": "conflicted", "offenders": [], "offender_count": 0}, {"cure": "Rewrite the sentence from the current slide and check it as a new attempt under the same key, or have a human withdraw the run.", "error": null, "suite": "citations", "judged": 3, "formula": "current runs with a stale citation = 0", "verdict": "pass", "observed": null, "criterion": "stale", "offenders": [], "offender_count": 0}, {"cure": "Split the sentence, one lineage to each.", "error": null, "suite": "citations", "judged": 3, "formula": "current runs with a sentence that cites two lineages = 0", "verdict": "pass", "observed": null, "criterion": "mixed_lineage", "offenders": [], "offender_count": 0}, {"cure": "Reword it.", "error": null, "suite": "citations", "judged": 3, "formula": "current runs with a banned phrase = 0", "verdict": "pass", "observed": null, "criterion": "forbidden_term", "offenders": [], "offender_count": 0}, {"cure": "Rewrite the sentence from the slide and check it as a new attempt, or have a human overrule the judge (add support --supported yes).", "error": null, "suite": "citations", "judged": 3, "formula": "current runs with a sentence judged unsupported = 0", "verdict": "pass", "observed": null, "criterion": "unsupported", "offenders": [], "offender_count": 0}, {"cure": "Correct it, or cite the slide that has it. If it is right as it is, a human's word lifts a hold (add support --supported yes).", "error": null, "suite": "citations", "judged": 3, "formula": "current runs that strict figures hold for a number = 0", "verdict": "pass", "observed": null, "criterion": "unmatched_number", "offenders": [], "offender_count": 0}, {"cure": "Quote the slide exactly, or drop the quotation marks. If it is right as it is, a human's word lifts a hold (add support --supported yes).", "error": null, "suite": "citations", "judged": 3, "formula": "current runs that strict figures hold for a quotation = 0", "verdict": "pass", "observed": null, "criterion": "unmatched_quotation", "offenders": [], "offender_count": 0}, {"cure": "Have a human withdraw the run (add withdrawals), or check a new attempt under the same key.", "error": null, "suite": "citations", "judged": 3, "formula": "current runs whose text is erased = 0", "verdict": "pass", "observed": null, "criterion": "forgotten", "offenders": [], "offender_count": 0}, {"cure": "Add a lens that sees the damage, or lower max_misses.", "error": null, "suite": "lenses", "judged": 0, "formula": "controls that pass their rubric = 0", "verdict": "not_tested", "observed": null, "criterion": "control_passes", "offenders": [], "offender_count": 0}, {"cure": "Sharpen its wording, or try it on a work where it should answer otherwise.", "error": null, "suite": "lenses", "judged": 0, "formula": "lenses with one answer for all of blunt_works or more works = 0", "verdict": "not_tested", "observed": null, "criterion": "blunt_lens", "offenders": [], "offender_count": 0}, {"cure": "Add sharper lenses or lower max_misses, and try the rubric on a weak work.", "error": null, "suite": "lenses", "judged": 0, "formula": "rubrics passed by every one of blunt_works or more works = 0", "verdict": "not_tested", "observed": null, "criterion": "blunt_rubric", "offenders": [], "offender_count": 0}, {"cure": "Use another judge or reword the lenses that it gets wrong.", "error": null, "suite": "lenses", "judged": 0, "formula": "agents whose kappa with the humans is under judge_kappa_floor = 0", "verdict": "not_tested", "observed": null, "criterion": "weak_judge", "offenders": [], "offender_count": 0}, {"cure": "Draw further votes, or have a human decide.", "error": null, "suite": "lenses", "judged": 0, "formula": "passes with a verdict that is tied or lacks votes = 0", "verdict": "not_tested", "observed": null, "criterion": "unsettled_pass", "offenders": [], "offender_count": 0}, {"cure": "Judge the work again; show awaiting_rejudging lists the lenses.", "error": null, "suite": "lenses", "judged": 0, "formula": "passes with a lens that awaits re-judging = 0", "verdict": "not_tested", "observed": null, "criterion": "outdated_pass", "offenders": [], "offender_count": 0}, {"cure": "See publications diff. Update the answer in a next edition, or have a human keep it (add cell-reviews).", "error": null, "suite": "publications", "judged": 0, "formula": "cells of a standing edition or draft that cite a changed slide = 0", "verdict": "not_tested", "observed": null, "criterion": "stale_answer", "offenders": [], "offender_count": 0}, {"cure": "Mend the answer and add the publication again.", "error": null, "suite": "publications", "judged": 0, "formula": "cells of a standing edition or draft that are held for another reason = 0", "verdict": "not_tested", "observed": null, "criterion": "unverified", "offenders": [], "offender_count": 0}, {"cure": "See publications diff. Have a human keep the cell (add cell-reviews), or replace its question in a next edition.", "error": null, "suite": "publications", "judged": 0, "formula": "cells of a standing edition or draft whose question is due for review = 0", "verdict": "not_tested", "observed": null, "criterion": "question_due", "offenders": [], "offender_count": 0}, {"cure": "Review each cell and publish a next edition with a new review_by, or have a human retire it (add retirements).", "error": null, "suite": "publications", "judged": 0, "formula": "standing editions and drafts with review_by before today = 0", "verdict": "not_tested", "observed": 0, "criterion": "overdue", "offenders": [], "offender_count": 0}, {"cure": "Measure it (add measurements), and correct the places that show figure_status lists.", "error": null, "suite": "publications", "judged": 0, "formula": "figures for which documents give different values = 0", "verdict": "not_tested", "observed": 0, "criterion": "figure_conflict", "offenders": [], "offender_count": 0}, {"cure": "Correct the places that show figure_status lists.", "error": null, "suite": "publications", "judged": 0, "formula": "mentions that differ from their figure's measured value = 0", "verdict": "not_tested", "observed": 0, "criterion": "figure_mismatch", "offenders": [], "offender_count": 0}, {"cure": "Add one again with another --first-slide, or retract the mapped range (add layers --retracted yes).", "error": null, "suite": "sources", "judged": 0, "formula": "stretches of numbers claimed by two sources with one numbering label = 0", "verdict": "not_tested", "observed": 0, "criterion": "band_overlap", "offenders": [], "offender_count": 0}, {"cure": "Map it again with add layers --origin-source, or add the origin.", "error": null, "suite": "sources", "judged": 0, "formula": "knowledge slides whose origin is unnamed or does not exist = 0", "verdict": "not_tested", "observed": 0, "criterion": "missing_origin", "offenders": [], "offender_count": 0}, {"cure": "Add the source, or retract the range (add layers --retracted yes) and map the right one.", "error": null, "suite": "sources", "judged": 2, "formula": "mapped ranges that hold none of their source's slides = 0", "verdict": "pass", "observed": null, "criterion": "missed_range", "offenders": [], "offender_count": 0}, {"cure": "Put the original back as it was. A newer version goes through the inbox under another name.", "error": null, "suite": "vault", "judged": 0, "formula": "originals that an inbox run kept and that have changed or gone = 0", "verdict": "not_tested", "observed": null, "criterion": "changed_original", "offenders": [], "offender_count": 0}, {"cure": "Correct the lines between the two ---.", "error": null, "suite": "vault", "judged": 0, "formula": "notes of inbox runs whose front matter is unreadable or lacks a field = 0", "verdict": "not_tested", "observed": null, "criterion": "bad_front_matter", "offenders": [], "offender_count": 0}, {"cure": "Add the heading, or take it out of the contract's criteria.", "error": null, "suite": "vault", "judged": 0, "formula": "required headings that notes of inbox runs lack = 0", "verdict": "not_tested", "observed": null, "criterion": "missing_heading", "offenders": [], "offender_count": 0}, {"cure": "Correct the link, or put the file back.", "error": null, "suite": "vault", "judged": 0, "formula": "links in notes of inbox runs that lead to no file = 0", "verdict": "not_tested", "observed": null, "criterion": "broken_link", "offenders": [], "offender_count": 0}, {"cure": "Make the fix that its receipt gives and run inbox again, which re-checks it; or undo the run.", "error": null, "suite": "vault", "judged": 0, "formula": "standing inbox runs whose latest receipt failed = 0", "verdict": "not_tested", "observed": null, "criterion": "failed_inbox_run", "offenders": [], "offender_count": 0}, {"cure": "Run groundbook wiki history on that vault, which finishes it.", "error": null, "suite": "vault", "judged": 0, "formula": "actions that were begun and have not ended = 0", "verdict": "not_tested", "observed": null, "criterion": "interrupted_action", "offenders": [], "offender_count": 0}]	[]	\N	87	2026-12-26 08:37:43.48966+00	groundbook
3	inbox	/srv/examples/vault	pass	[{"step": "contract", "detail": "Keep each file that arrives as it came, and give it a source note that cites its pages."}, {"step": "input_gate", "detail": "2 of 2 files in 00-inbox passed"}, {"step": "not_filed", "detail": "none"}, {"step": "kind_and_language", "detail": "markdown, en; text, ko"}, {"step": "originals", "detail": "2 moved to where their routes say"}, {"step": "source_notes", "detail": "2 written and linked, summarised by rule:extract"}, {"step": "log_and_inventory", "detail": "the log written, the source notes listed"}, {"step": "lint", "detail": "6 notes read, 0 findings in the whole vault"}, {"step": "completion_gate", "detail": "pass"}]	[{"of": "original", "path": "10-sources/originals/starter.md", "sha256": "9195a44760065e9d55868e474601f2765288b98ebdb6751ead51d4a54e95c61e"}, {"of": "source_note", "path": "10-sources/starter.md", "sha256": "f73dc0326cd0af98d2f0025490097198abcc2cef657c2649e54edb3411a3f992"}, {"of": "original", "path": "10-sources/originals/보관법.txt", "sha256": "4eed97995110db7d427b5359b2d23bf121a572adab725d80a81c109a255e826d"}, {"of": "source_note", "path": "10-sources/보관법.md", "sha256": "21604ca63338ce0a8b7d4d0bb3b3ecab2ee12836c3a4e676d442bf0f760fec36"}, {"of": "log", "path": "60-actions/2026-12-26 inbox.md", "sha256": "c34c8ac2aa2c0d014c546e93f46a4969fa41c3b65991205c61747f74734d73b0"}, {"of": "inventory", "path": "10-sources/inventory.md", "sha256": "6a29d36dd31a0af5110536c5e421e439e90fa26a8a907dc960657a4b196c9de3"}, {"of": "contract", "path": "contract.yml", "sha256": "082238233c7722d2027d1c44f85f05ecf85d2ac061c618bfb6ba7c69ea3f5001"}]	[{"judged": 2, "formula": "kept originals whose SHA-256 is not that of the file received = 0", "verdict": "pass", "criterion": "originals", "offenders": []}, {"judged": 4, "formula": "new notes whose front matter is unreadable or lacks a field = 0", "verdict": "pass", "criterion": "front_matter", "offenders": []}, {"judged": 4, "formula": "required headings that new notes lack = 0", "verdict": "pass", "criterion": "headings", "offenders": []}, {"judged": 4, "formula": "links in new notes that lead to no file = 0", "verdict": "pass", "criterion": "links", "offenders": []}, {"judged": 2, "formula": "new source notes that the inventory does not link to = 0", "verdict": "pass", "criterion": "inventory", "offenders": []}, {"judged": 2, "formula": "summaries that check does not verify = 0", "verdict": "pass", "criterion": "summaries", "offenders": []}]	[]	agent:keeper	487	2026-12-26 08:37:51.210447+00	groundbook
4	gate	vault	pass	[{"step": "sync", "detail": "looked for changes in 14 sources"}, {"step": "snapshot", "detail": "read 4 sets of rows as of one moment"}, {"step": "judge", "detail": "ran the suite vault"}, {"step": "verdict", "detail": "pass"}]	[{"of": "criteria", "rows": 6, "sha256": "bbc8e12cdee76d84835aecc45050d4871309cf18c8d88f2e468a555a11ad7926"}, {"of": "inbox_files where state = 'applied' and outcome = 'filed'", "rows": 2, "sha256": "c96e2dcbfa78d50bea9415e9fb830d17f2ef3a52174f6d6ce5ab915ac4f427d1"}, {"of": "vault_findings where written_by is not null", "rows": 0, "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}, {"of": "inbox_runs where state = 'applied'", "rows": 1, "sha256": "729dbe705e967a4d1bdd9cdb6f61a1b93dd5a2212dbd5f5a0216fb1946347b3c"}, {"of": "vault_history", "rows": 3, "sha256": "6a8c2596961a5e1cd54880d5e4c68f1534d9e27476db211048e5709a61b9006f"}]	[{"cure": "Put the original back as it was. A newer version goes through the inbox under another name.", "error": null, "suite": "vault", "judged": 2, "formula": "originals that an inbox run kept and that have changed or gone = 0", "verdict": "pass", "observed": null, "criterion": "changed_original", "offenders": [], "offender_count": 0}, {"cure": "Correct the lines between the two ---.", "error": null, "suite": "vault", "judged": 1, "formula": "notes of inbox runs whose front matter is unreadable or lacks a field = 0", "verdict": "pass", "observed": null, "criterion": "bad_front_matter", "offenders": [], "offender_count": 0}, {"cure": "Add the heading, or take it out of the contract's criteria.", "error": null, "suite": "vault", "judged": 1, "formula": "required headings that notes of inbox runs lack = 0", "verdict": "pass", "observed": null, "criterion": "missing_heading", "offenders": [], "offender_count": 0}, {"cure": "Correct the link, or put the file back.", "error": null, "suite": "vault", "judged": 1, "formula": "links in notes of inbox runs that lead to no file = 0", "verdict": "pass", "observed": null, "criterion": "broken_link", "offenders": [], "offender_count": 0}, {"cure": "Make the fix that its receipt gives and run inbox again, which re-checks it; or undo the run.", "error": null, "suite": "vault", "judged": 1, "formula": "standing inbox runs whose latest receipt failed = 0", "verdict": "pass", "observed": null, "criterion": "failed_inbox_run", "offenders": [], "offender_count": 0}, {"cure": "Run groundbook wiki history on that vault, which finishes it.", "error": null, "suite": "vault", "judged": 3, "formula": "actions that were begun and have not ended = 0", "verdict": "pass", "observed": null, "criterion": "interrupted_action", "offenders": [], "offender_count": 0}]	[]	\N	529	2026-12-26 08:37:52.108031+00	groundbook
5	forget	run private	pass	[{"step": "erase", "detail": "run.answer: 1"}, {"step": "erase", "detail": "claim.text: 1"}, {"step": "erase", "detail": "slide_text.text: 1"}]	[{"of": "run", "run_id": "private", "sha256": "891f7cddcce3e1f44ad6a979f723e1733978aa6ca8c7f83d570e8a4a61384d24"}]	[{"spared": [], "verdict": "pass", "criterion": "erased", "spared_count": 0}]	[]	human:editor	546	2026-12-26 08:37:56.851222+00	groundbook
6	forget	source private	pass	[{"step": "erase", "detail": "slide_text.text: 1"}, {"step": "erase", "detail": "slide.title: 1"}]	[{"of": "revision", "sha256": "2048b6f03317b8cb0dac2078b4e8c0a43c039289ddc3406e06fcf3cd5a1e3f29", "revision_id": 20}]	[{"spared": [], "verdict": "pass", "criterion": "erased", "spared_count": 0}]	[]	human:editor	554	2026-12-26 08:37:57.192701+00	groundbook
7	review	부두	pass	[{"step": "job", "detail": "f145c07252964be58fd9bc8e82920e68"}, {"step": "review", "detail": "부두: 1 parts, 10 new requests, 0 split after a failure; by agent:scripted"}, {"step": "seal", "detail": "table-read"}]	[{"of": "manuscript", "sha256": "465f47d9aea1b96c20843d01e9d152fc832ca4da7102a8cd101d9e3ad616f35b", "work_id": "부두", "revision": 1}]	[{"found": "notes whose quotation stands: 1", "verdict": "pass", "criterion": "analysed"}, {"found": "3 of 3", "verdict": "pass", "criterion": "lenses_settled"}, {"found": "predictions: 1", "verdict": "pass", "criterion": "predictions_sealed"}]	[]	human:editor	607	2026-12-26 08:38:00.044773+00	groundbook
\.

COPY "order".retirement (publication_id, reason, by, seq, recorded_at, recorded_by) FROM stdin;
leaflet	The summary says it all.	human:editor	564	2026-12-26 08:37:57.794732+00	groundbook
\.

COPY "order".review_reply (work_id, request_sha256, outcome, seq, recorded_at, recorded_by) FROM stdin;
부두	\\x8aa274cad77faadb0f96249a23c2b53d993fa8043ff95aa364fdbb9524987792	{"reply": {"notes": [{"kind": "flaw", "text": "The crossing comes too easily.", "scale": "episode", "scene": 2, "quotation": "준호: 불을 끄면 안 됩니다."}]}}	586	2026-12-26 08:37:59.650946+00	groundbook
부두	\\xc8cf335566a5c87c8d0455a9739ea2e2651b7f65e150bbfee48d807b854cef2f	{"reply": {"scene": 1, "answer": "yes", "reason": "That is how the scene reads.", "quotation": "미나: 배가 아직 안 들어왔어요."}}	588	2026-12-26 08:37:59.698188+00	groundbook
부두	\\x4ff7d7e038f8bfac40b291c086f3bdfa101d4c57c1282bfa329757e04cdbf06c	{"reply": {"scene": 1, "answer": "yes", "reason": "That is how the scene reads.", "quotation": "미나: 배가 아직 안 들어왔어요."}}	590	2026-12-26 08:37:59.742402+00	groundbook
부두	\\x85bae6bbc5c1843c41a4e6f7087adfc6cb16f6acd3093563e557883532c943c7	{"reply": {"scene": 1, "answer": "yes", "reason": "That is how the scene reads.", "quotation": "미나: 배가 아직 안 들어왔어요."}}	592	2026-12-26 08:37:59.784986+00	groundbook
부두	\\x0b850ceee6583000073be291e1b8f8f66489d84c81e3296008f576d9da870316	{"reply": {"scene": 1, "answer": "yes", "reason": "That is how the scene reads.", "quotation": "미나: 배가 아직 안 들어왔어요."}}	594	2026-12-26 08:37:59.830328+00	groundbook
부두	\\x9fb5e1f3558cc1a11e0c7261041d3ab2867c9d987cc6bef2587073ce2feaf95b	{"reply": {"scene": 1, "answer": "yes", "reason": "That is how the scene reads.", "quotation": "미나: 배가 아직 안 들어왔어요."}}	596	2026-12-26 08:37:59.855587+00	groundbook
부두	\\xd6da5d36e561007be48125dcd41fcceae0730ebf09aa13078cf751689610dcfb	{"reply": {"scene": 1, "answer": "yes", "reason": "That is how the scene reads.", "quotation": "미나: 배가 아직 안 들어왔어요."}}	598	2026-12-26 08:37:59.876473+00	groundbook
부두	\\x783fe590dcef5a939612c17ee94a1858357d7202328db4337774d9b88e021329	{"reply": {"scene": 1, "answer": "yes", "reason": "That is how the scene reads.", "quotation": "미나: 배가 아직 안 들어왔어요."}}	600	2026-12-26 08:37:59.926837+00	groundbook
부두	\\x88b6ac616198b4b5b9e3a3de5ae1447c3eb53b0985cf4b8cbba0df9197cf3325	{"reply": {"scene": 1, "answer": "yes", "reason": "That is how the scene reads.", "quotation": "미나: 배가 아직 안 들어왔어요."}}	602	2026-12-26 08:37:59.947133+00	groundbook
부두	\\x4dedf449219b31ab8a3da615ad47eb847eed4412336f71b7b64dc01f54f03ff6	{"reply": {"scene": 1, "answer": "yes", "reason": "That is how the scene reads.", "quotation": "미나: 배가 아직 안 들어왔어요."}}	604	2026-12-26 08:37:59.968322+00	groundbook
\.

COPY "order".revision (revision_id, source_id, number, sha256, seq, recorded_at, recorded_by) FROM stdin;
1	1	1	\\xf5b00a390b500c4b7d87d1baf42385c6d9ba31162d4da374c42e44172f3c90cf	3	2026-12-26 08:37:33.332096+00	groundbook
2	2	1	\\x7a62b1aed4c4cfb8ac28de57f15c187bbf0d5878f59f1c6ba8fd632c154fbbc0	17	2026-12-26 08:37:33.332096+00	groundbook
3	1	2	\\xf545c9b9d64cd74d6affb2f415aa48b36e1bc8234e525d50c637f15d99f477c6	66	2026-12-26 08:37:33.842047+00	groundbook
4	2	2	\\x38512d0b5f572230992caadb00ca3eb98e93278b9f28b7c1c7c39f3f72c07ca9	204	2026-12-26 08:37:44.894387+00	groundbook
5	3	1	\\x4ad4a6da18aad848f071ce72da4079f26752fa44e24dba8ca13e1d2f7f05dc17	242	2026-12-26 08:37:49.425653+00	groundbook
6	4	1	\\xd830346de51b76f3745616356bc652c42113cc36738662462c5ea4961960c67a	248	2026-12-26 08:37:49.425653+00	groundbook
7	5	1	\\xf572504937d87e3f1ce8c0c3998fd24e619d83f46a7c22cf9df6e075d2739968	254	2026-12-26 08:37:49.425653+00	groundbook
8	6	1	\\xb0a99ab5be8465e7480b0fd734878624e41cf59ede0e5c74101d2edd595c29ed	368	2026-12-26 08:37:50.605898+00	groundbook
9	7	1	\\x548a1a18eef3e173e44e203272b43d107e25a90bda318815c1a7ef9611525c0c	373	2026-12-26 08:37:50.605898+00	groundbook
10	8	1	\\x3a9f89e11afd824e4e2e267a3a28d77fbf6533504d051b5f06e3f53fa2223dc1	424	2026-12-26 08:37:51.013767+00	groundbook
11	9	1	\\x74ec93a591904599441977b5da4cc02b085728fc951d49f27fbeabb0eef09523	429	2026-12-26 08:37:51.013767+00	groundbook
12	10	1	\\x1b94e4a7f5f1b6f1623b86ab5bfed89a9bdce5919654df723dae093949f815a2	436	2026-12-26 08:37:51.013767+00	groundbook
13	11	1	\\xe625fc3ad5478101f7caddcf57f4ddef1d979b18bda0f226770b854912d1cabf	441	2026-12-26 08:37:51.013767+00	groundbook
14	12	1	\\xa79eaba9891098a74e9336b7bffa5b4e5975835c6d4464b08237b687bf272552	450	2026-12-26 08:37:51.013767+00	groundbook
15	13	1	\\xf497b5bf6d7cd98b0b11e1592e52d7abaca544040b3a0b021d3ea78f1a2956a9	459	2026-12-26 08:37:51.013767+00	groundbook
16	14	1	\\xc383ac0cc8a6dda155bb3a69ad6f0a6c9c016805673cba25a3390318e54a8c32	492	2026-12-26 08:37:51.23393+00	groundbook
17	7	2	\\xaab1bebc46c220ccb9f6ab08d3f6958fbd19ab7adc0957b2047f6334736035ea	508	2026-12-26 08:37:51.45201+00	groundbook
18	7	3	\\x548a1a18eef3e173e44e203272b43d107e25a90bda318815c1a7ef9611525c0c	514	2026-12-26 08:37:51.577209+00	groundbook
19	7	4	\\x5ba1b4c09d2460914a0e6f77fe321649533fdfd29d90ba124cf9f0f3dc57b5b0	523	2026-12-26 08:37:51.763845+00	groundbook
20	15	1	\\x2048b6f03317b8cb0dac2078b4e8c0a43c039289ddc3406e06fcf3cd5a1e3f29	549	2026-12-26 08:37:57.155845+00	groundbook
21	16	1	\\x301337bd38000c1b9a04c690c9a8bc11b1c119ef919a2a26725bc8be17440352	566	2026-12-26 08:37:57.850113+00	groundbook
22	17	1	\\x465f47d9aea1b96c20843d01e9d152fc832ca4da7102a8cd101d9e3ad616f35b	574	2026-12-26 08:37:59.379157+00	groundbook
\.

COPY "order".role_binding (role, kind, actor) FROM stdin;
pg_read_all_stats	reader	\N
\.

COPY "order".rubric (rubric_id, version, lenses, max_misses, by, seq, recorded_at, recorded_by) FROM stdin;
pilot	1	{want,hook}	0	\N	111	2026-12-26 08:37:43.860331+00	groundbook
\.

COPY "order".run (run_id, key, kind, question, answer, agent, cohort, created_at, reads_basis, content_sha256, seq, recorded_at, recorded_by) FROM stdin;
run-b92ba4fd0e239d63	/srv/examples/answers/first-loaf.md	answer	\N	Start at 65% hydration, which is the easiest to shape [bread:2]. Add salt at 2% of the flour's\nweight [bread:3].\n	tutor	prompt-a	2026-12-26 08:37:33.603504+00	logged	93df55d7a49b9e340e318ad4b9793dd038713bee718dccc1dd1260b5914fbabf	28	2026-12-26 08:37:33.603504+00	groundbook
proofing	how-long-to-proof	answer	How long do I proof the loaf?	Proof it for two hours at room temperature [bread:4].	tutor	prompt-a	2026-12-26 08:37:33.692582+00	logged	29acd63abaf76405b9b611200b24890aedcaab1138f5d8436e5c8a0f7a365dcc	35	2026-12-26 08:37:33.692582+00	groundbook
salting	\N	answer	배추는 얼마나 절이나요?	10% 소금물에 여덟 시간 절입니다 [김치:1]. 그다음 찬물에 세 번 헹굽니다 [김치:2].	tutor	prompt-a	2026-12-26 08:37:33.692582+00	logged	64d001e2b228a34e0a5b1e40d0792adc6031dc2bcbb55d048c7d05db4445a26b	36	2026-12-26 08:37:33.692582+00	groundbook
ripening	\N	answer	김치는 어디에서 익히나요?	실온에 하루 둔 다음 4도에서 익힙니다 [김치:4]. 항아리에 담으면 더 맛있습니다.	tutor	prompt-b	2026-12-26 08:37:33.692582+00	logged	8f75e1af783377729830de46d8715b0b3cf57d8fc13cc6363fb0bf7adcaa428e	37	2026-12-26 08:37:33.692582+00	groundbook
oven	\N	answer	How hot should the oven be?	Bake at 230 °C [bread:5]. Let it cool for an hour [bread:9].	tutor	prompt-b	2026-12-26 08:37:33.692582+00	logged	0433677cc45309aac66f0a91450a8bc43a42ddb30157a1f8698cde18e503109f	38	2026-12-26 08:37:33.692582+00	groundbook
proofing-2	how-long-to-proof	answer	How long do I proof the loaf?	Proof it overnight in the refrigerator [bread:5].	tutor	prompt-a	2026-12-26 08:37:41.575523+00	logged	88fbc84e76aa02cd3e0510a7bc0528677ccdc25c9f23e803eba86457b99302eb	77	2026-12-26 08:37:41.575523+00	groundbook
careless	\N	answer	What does salt do?	Use salt at 20% of the flour's weight [bread:4]. Salt speeds up fermentation [bread:4]. Weigh it on a scale. Happy baking!	tutor	prompt-b	2026-12-26 08:37:43.580672+00	logged	9bae29b65f70b70a9bd72d4799b0021e58f3a53f30d6140b381ecaf355cf9b29	88	2026-12-26 08:37:43.580672+00	groundbook
run-25c3412c52b48068	publication:class-summary/salting	cell	배추는 얼마나 절이나요?	10% 소금물에 **여덟 시간** 절입니다 [김치:1]. 줄기가 부러지지 않고 휘면 됩니다 [김치:1].	\N	\N	2026-12-26 08:37:44.272093+00	none	a6570ea3430b463839d999aeffdfab6af7995e55d50987d9f2daf6dd90e95610	172	2026-12-26 08:37:44.272093+00	groundbook
run-bfbb6950cff68eb9	publication:class-summary/next-step	cell	절인 다음에는 무엇을 하나요?	찬물에 세 번 헹구고 한 시간 동안 물기를 뺍니다 [김치:2].	\N	\N	2026-12-26 08:37:44.272093+00	none	6890f667ef432cf11b1d81dc2beaf78bb06448477a0f3c24629134f4f96bace6	173	2026-12-26 08:37:44.272093+00	groundbook
run-b979a4d9611f1e21	publication:class-summary/ripening	cell	김치는 몇 도에서 익히나요?	실온에 하루 둔 다음 **4도**에서 익힙니다 [김치:4].	\N	\N	2026-12-26 08:37:44.272093+00	none	aa0a1234e3014bd9837dca9cab473e4162b1f4e6c6073482905bd1b1869459eb	174	2026-12-26 08:37:44.272093+00	groundbook
run-968d1b4e0a76ac29	publication:class-summary/hydration	cell	첫 빵에는 물을 얼마나 넣나요?	밀가루 무게의 65%가 모양을 잡기 가장 쉽습니다 [bread:3]. 컵 대신 저울을 씁니다 [bread:2].	\N	\N	2026-12-26 08:37:44.272093+00	none	fe5fb5adec460ee9084951c07eff901fdedc214a610a761acea2c8ee2a1955f3	175	2026-12-26 08:37:44.272093+00	groundbook
run-2d66b074d0bd058e	publication:class-summary/salt	cell	빵에 소금은 왜 넣나요?	소금은 반죽을 조이고 발효를 늦춥니다 [bread:4]. 밀가루 무게의 2%를 넣습니다 [bread:4].	\N	\N	2026-12-26 08:37:44.272093+00	none	35fc64baa218c91e5e47cce58a640756d99a36a7cfcf9223a3489d2e752fab19	176	2026-12-26 08:37:44.272093+00	groundbook
run-a3a2516b6a31cd8f	publication:class-summary/baking	cell	빵은 어떻게 굽나요?	230도에서 뚜껑을 덮고 20분, 열고 25분 더 굽습니다 [bread:6].	\N	\N	2026-12-26 08:37:44.272093+00	none	d783a185dd582a9d513883ca7ec8ca944ddc4d60be4927b370f7568b0ad3e60f	177	2026-12-26 08:37:44.272093+00	groundbook
run-d0a28e22c7ef1918	publication:class-summary/next-step	cell	다 담근 김치는 어떻게 보관하나요?	국물에 잠기도록 꾹 눌러 담고, 통은 8할만 채웁니다 [김치:5].	\N	\N	2026-12-26 08:37:45.278934+00	none	ba569e1a00af2f73456d440af7de5ea0697d54e1adc1668200a3cb7cfb3fc222	213	2026-12-26 08:37:45.278934+00	groundbook
run-88dbffa04f1acd3a	publication:class-summary/ripening	cell	김치는 몇 도에서 익히나요?	실온에 이틀 둔 다음 **2도**에서 익힙니다 [김치:4].	\N	\N	2026-12-26 08:37:45.278934+00	none	c4934cfa144183b560c046eda5992cbb18f4be49ffe685bd3dfbebc236e060a8	214	2026-12-26 08:37:45.278934+00	groundbook
class-01	\N	answer	What goes into bread?	Flour, water, salt and a leaven [bread:1]. Good flour matters most.	tutor	prompt-a	2026-12-07 12:00:00+00	logged	d4faf245577f43a06dffc50c8814ac66485d92af514d5e4ff7c950c41e0ffbc1	261	2026-12-26 08:37:49.702849+00	groundbook
class-02	\N	answer	양념에는 무엇이 들어가나요?	고춧가루, 마늘, 생강, 젓갈을 찹쌀풀에 섞습니다 [김치:3].	tutor	prompt-a	2026-12-07 12:00:00+00	logged	3437b4c8b48c1914a2babbc06688f4444aad269ee27cbf391527ab529470a9df	262	2026-12-26 08:37:49.702849+00	groundbook
class-03	\N	answer	Do I need a lid?	Yes, for the first 20 minutes [bread:6]. Any heavy pot will do.	tutor	prompt-a	2026-12-08 12:00:00+00	logged	93222be8c75b0fb783ed7ae440b1dc77b98a535bd105d37a8ebce26a48ac3e12	263	2026-12-26 08:37:49.702849+00	groundbook
class-04	\N	answer	몇 번 헹구나요?	찬물에 세 번 헹굽니다 [김치:2]. 그 전에 여덟 시간 절입니다 [김치:1].	tutor	prompt-a	2026-12-08 12:00:00+00	logged	127c20c8b0ea102c67c467864f9cecde5cc4687b0e327317fa809808f4d85930	264	2026-12-26 08:37:49.702849+00	groundbook
class-05	\N	answer	Can I bake without sugar?	Yes, sugar is a choice [bread:1]. Bake it at 230 °C all the same [bread:6].	tutor	prompt-a	2026-12-09 12:00:00+00	logged	2ebe22a8466f09e2a8c8e150367e0dfd44542187316c5035b63bc426c8f67f3f	265	2026-12-26 08:37:49.702849+00	groundbook
class-06	\N	answer	찹쌀풀은 왜 넣나요?	유산균의 먹이가 되기 때문입니다 [김치:3].	tutor	prompt-b	2026-12-09 12:00:00+00	logged	508d209f2c6ce4d1d46b06c4af06e51dbb324cadb0af42bceaf8a4cc627a24f6	266	2026-12-26 08:37:49.702849+00	groundbook
class-07	\N	answer	How long does it bake?	Twenty minutes covered [bread:6]. Then 25 uncovered [bread:6].	tutor	prompt-b	2026-12-10 12:00:00+00	logged	936fdafc55380579398daf43ce381e6978828c4a43812fbc5aff0fcd3ca69ff4	267	2026-12-26 08:37:49.702849+00	groundbook
class-08	\N	answer	다 절여졌는지 어떻게 아나요?	줄기가 부러지지 않고 휘면 됩니다 [김치:1].	tutor	prompt-b	2026-12-10 12:00:00+00	logged	1b9398ff59448aed5833067ee8ba6b914f5cd7bc152400dbc7665b3c298e2ebb	268	2026-12-26 08:37:49.702849+00	groundbook
class-09	\N	answer	What do I need at home?	Four ingredients [bread:1]. And a pot with a lid [bread:6].	tutor	prompt-b	2026-12-11 12:00:00+00	logged	2bf70f08d0d1ee55eb49e610e6043c29422f238e181671f3ce2ea03d855378e8	269	2026-12-26 08:37:49.702849+00	groundbook
summary-3d4850fc8a134358	summary:1:10-sources/starter.md	summary	10-sources/starter.md	- Starting [10-sources/originals/starter:1]\n- Mix equal weights of whole wheat flour and water, and leave the jar loosely covered. [10-sources/originals/starter:1]\n- A new starter needs about a week before it can raise a loaf. [10-sources/originals/starter:1]\n- Feed the starter once a day at room temperature, or once a week in the refrigerator. [10-sources/originals/starter:2]\n- It is ready to use when it has doubled within six hours of a feeding. [10-sources/originals/starter:2]	rule:extract	\N	2026-12-26 08:37:51.118681+00	logged	9de9ecb76dcb68d8cbc5934925f8d2a989edd16a7fe65a7b376995f7bce1d606	465	2026-12-26 08:37:51.118681+00	groundbook
summary-bd57ec3db2f54665	summary:1:10-sources/보관법.md	summary	10-sources/보관법.md	- 김장 김치는 통에 꼭꼭 눌러 담아 공기가 닿지 않게 한다. [10-sources/originals/보관법:1]\n- 국물에 잠기도록 겉잎으로 덮어 두면 골마지가 덜 생긴다. [10-sources/originals/보관법:1]\n- 오래 두고 먹을 김치는 영하 1도 안팎에서 보관한다. [10-sources/originals/보관법:1]	rule:extract	\N	2026-12-26 08:37:51.118681+00	logged	038ee76a0b1e2a7606d773f515829dd56c8aa94b4e21b2dd8e9cd284ffe5448a	466	2026-12-26 08:37:51.118681+00	groundbook
lenient	\N	answer	\N	It is guaranteed [bread:1].	\N	\N	2026-12-26 08:37:56.475717+00	none	8cfcb6e23b47c642997f9a56bc7c929a91f58dea3fd35f8297b4d4dbbbaf3a45	531	2026-12-26 08:37:56.475717+00	groundbook
figures	\N	answer	\N	Use 777 g [bread:2].	\N	\N	2026-12-26 08:37:56.627055+00	none	4ba327ad76f51ea1532ddb2227d845b5eab1510e3e2f4405f0c93504b5f6535d	535	2026-12-26 08:37:56.627055+00	groundbook
private	\N	answer	\N	[forgotten]	\N	\N	2026-12-26 08:37:56.751753+00	assumed	891f7cddcce3e1f44ad6a979f723e1733978aa6ca8c7f83d570e8a4a61384d24	542	2026-12-26 08:37:56.751753+00	groundbook
run-7432c8b45e07d1de	publication:leaflet/salting	cell	배추는 얼마나 절이나요?	10% 소금물에 **여덟 시간** 절입니다 [김치:1]. 줄기가 부러지지 않고 휘면 됩니다 [김치:1].	\N	\N	2026-12-26 08:37:57.459964+00	none	86f0f3d4d79db14e781597c2a4d5b48cf88d40d86d0df54e2cc6b42047baa9c6	556	2026-12-26 08:37:57.459964+00	groundbook
\.

COPY "order".run_slides (run_id, retrieved, read) FROM stdin;
run-b92ba4fd0e239d63	{}	{bread:2,bread:3}
oven	{bread:4,bread:5}	{bread:4}
proofing	{bread:4,bread:5}	{bread:4}
ripening	{김치:4}	{김치:4}
salting	{김치:1,김치:2,김치:3}	{김치:1,김치:2,김치:3}
proofing-2	{bread:5,bread:6}	{bread:5}
careless	{}	{bread:2,bread:3,bread:4}
class-01	{bread:1,bread:2,bread:3,bread:4}	{bread:1,bread:2,bread:3}
class-02	{김치:1,김치:2,김치:3,김치:4}	{김치:1,김치:2,김치:3}
class-03	{bread:3,bread:4,bread:5,bread:6}	{bread:5,bread:6}
class-04	{김치:1,김치:2,김치:3}	{김치:1,김치:2,김치:3}
class-05	{bread:1,bread:2,bread:3,bread:6}	{bread:1}
class-06	{김치:2,김치:3,김치:4}	{김치:3,김치:4}
class-07	{bread:4,bread:5,bread:6}	{bread:6}
class-08	{김치:1,김치:2}	{김치:1,김치:2}
class-09	{bread:1,bread:2,bread:6}	{bread:1,bread:6}
summary-3d4850fc8a134358	{}	{10-sources/originals/starter:1,10-sources/originals/starter:2}
summary-bd57ec3db2f54665	{}	{10-sources/originals/보관법:1}
private	{mail#1}	{}
\.

COPY "order".scene (revision_id, slide, episode, seq, recorded_at, recorded_by) FROM stdin;
22	1	\N	579	2026-12-26 08:37:59.379157+00	groundbook
22	2	\N	580	2026-12-26 08:37:59.379157+00	groundbook
\.

COPY "order".service (is_the_row, secret, time_zone, destination) FROM stdin;
t	e4b338e0-25f9-4ddf-a1a1-1b6a4037ce604ced7059-3978-4a40-8a9f-e52f4ac2ece8	Asia/Seoul	scripted (model.example)
\.

COPY "order".slide (revision_id, slide, title, text_id, seq, recorded_at, recorded_by) FROM stdin;
1	1	Four ingredients	5	9	2026-12-26 08:37:33.332096+00	groundbook
1	2	Hydration	3	10	2026-12-26 08:37:33.332096+00	groundbook
1	3	Salt	4	11	2026-12-26 08:37:33.332096+00	groundbook
1	4	Proofing	2	12	2026-12-26 08:37:33.332096+00	groundbook
1	5	Baking	1	13	2026-12-26 08:37:33.332096+00	groundbook
2	1	배추 절이기	9	22	2026-12-26 08:37:33.332096+00	groundbook
2	2	헹구기	8	23	2026-12-26 08:37:33.332096+00	groundbook
2	3	양념	6	24	2026-12-26 08:37:33.332096+00	groundbook
2	4	발효	7	25	2026-12-26 08:37:33.332096+00	groundbook
3	1	Four ingredients	5	69	2026-12-26 08:37:33.842047+00	groundbook
3	2	Weigh everything	11	70	2026-12-26 08:37:33.842047+00	groundbook
3	3	Hydration	3	71	2026-12-26 08:37:33.842047+00	groundbook
3	4	Salt	4	72	2026-12-26 08:37:33.842047+00	groundbook
3	5	Proofing	10	73	2026-12-26 08:37:33.842047+00	groundbook
3	6	Baking	1	74	2026-12-26 08:37:33.842047+00	groundbook
4	1	배추 절이기	9	207	2026-12-26 08:37:44.894387+00	groundbook
4	2	헹구기	8	208	2026-12-26 08:37:44.894387+00	groundbook
4	3	양념	6	209	2026-12-26 08:37:44.894387+00	groundbook
4	4	발효	13	210	2026-12-26 08:37:44.894387+00	groundbook
4	5	보관	12	211	2026-12-26 08:37:44.894387+00	groundbook
5	1	연간 보고	14	244	2026-12-26 08:37:49.425653+00	groundbook
6	1	교실 소개	15	250	2026-12-26 08:37:49.425653+00	groundbook
7	1	겨울 학기 모집	16	256	2026-12-26 08:37:49.425653+00	groundbook
8	1	\N	17	370	2026-12-26 08:37:50.605898+00	groundbook
9	1	김장	18	375	2026-12-26 08:37:50.605898+00	groundbook
10	1	\N	19	426	2026-12-26 08:37:51.013767+00	groundbook
11	1	Starting	20	432	2026-12-26 08:37:51.013767+00	groundbook
11	2	Feeding	21	433	2026-12-26 08:37:51.013767+00	groundbook
12	1	김장 김치는 통에 꼭꼭 눌러 담아 공기가 닿지 않게 한다.	22	438	2026-12-26 08:37:51.013767+00	groundbook
13	1	Summary	25	445	2026-12-26 08:37:51.013767+00	groundbook
13	2	Extracted sentences, no model	24	446	2026-12-26 08:37:51.013767+00	groundbook
13	3	Sources	23	447	2026-12-26 08:37:51.013767+00	groundbook
14	1	요약	26	454	2026-12-26 08:37:51.013767+00	groundbook
14	2	원문에서 뽑은 문장 (모델 없음)	28	455	2026-12-26 08:37:51.013767+00	groundbook
14	3	출처	27	456	2026-12-26 08:37:51.013767+00	groundbook
15	1	Goal	30	462	2026-12-26 08:37:51.013767+00	groundbook
15	2	Result	29	463	2026-12-26 08:37:51.013767+00	groundbook
16	1	Trace	32	497	2026-12-26 08:37:51.23393+00	groundbook
16	2	Proof	31	498	2026-12-26 08:37:51.23393+00	groundbook
16	3	Verdict	33	499	2026-12-26 08:37:51.23393+00	groundbook
16	4	Repair	34	500	2026-12-26 08:37:51.23393+00	groundbook
17	1	\N	35	510	2026-12-26 08:37:51.45201+00	groundbook
18	1	김장	18	515	2026-12-26 08:37:51.577209+00	groundbook
19	1	김장	36	525	2026-12-26 08:37:51.763845+00	groundbook
20	1	[forgotten]	38	551	2026-12-26 08:37:57.155845+00	groundbook
21	1	\N	39	568	2026-12-26 08:37:57.850113+00	groundbook
22	1	S#1. 부두 / 낮	40	577	2026-12-26 08:37:59.379157+00	groundbook
22	2	S#2. 등대 / 밤	41	578	2026-12-26 08:37:59.379157+00	groundbook
\.

COPY "order".slide_text (text_id, sha256, wording, text, is_erased, seq, recorded_at, recorded_by) FROM stdin;
1	\\x7c3d30f4efc5efc0a717ad36191e317e6e9e64af1439c4f511666bb49d013787	\\xe2a2a25ea2f75a9588962ec4c0a9709b05051c14e3b527afe7f5a0f6f5e6c660	Baking\nBake at 230 °C in a covered pot for 20 minutes, then uncovered for 25 more.	f	4	2026-12-26 08:37:33.332096+00	groundbook
2	\\x9226c19bf14a0ccb795ae40afb4543228b199848921bc06441f66047251ef60a	\\x0585b6c619a48bb4c6aebd831601c57486497a634991ee1380b681fe715cdc3d	Proofing\nProof the shaped loaf for two hours at room temperature. It is ready when a dent from your finger\nsprings back slowly.	f	5	2026-12-26 08:37:33.332096+00	groundbook
3	\\x95b085112bdb1a1835c26b463f8b0b6cc19631431b5f7faac6d0530336407958	\\x112672c016389b7152fb67e670818d6134bd0a9acbf868b290e8bb0bb87c6ca7	Hydration\nHydration is the weight of the water divided by the weight of the flour. A first loaf is easiest\nto shape at 65%.	f	6	2026-12-26 08:37:33.332096+00	groundbook
4	\\xde8669ead5f5f098a151ded97a90a3e41c0edc2b35657c1ee8b2aa6aa78c1220	\\xe52c45fb2a89bbbbc88a4e2349494f97d15f2c84390a6a0cc9567742197a4fd4	Salt\nUse salt at 2% of the flour's weight. Salt tightens the dough and slows fermentation.	f	7	2026-12-26 08:37:33.332096+00	groundbook
5	\\xf46fa6c816b20e3c4466e0c5aa80173da4f232f704d3fb961168e94caf6acb0d	\\x0de30b2114add85c084f35902e48e577a32adcd56973eff69a43e42dcfa20599	Four ingredients\nBread needs only flour, water, salt and a leaven. Everything else is a choice.	f	8	2026-12-26 08:37:33.332096+00	groundbook
6	\\x0f8f33c64ffaf0bd0ca4dc10ad72ef135acead60faf191e38893ef302216b843	\\xb4b1c5c34eae5870224f34d027bdf019e010ea248b2b9c2bf60274e444d7f1f2	양념\n고춧가루, 마늘, 생강, 젓갈을 찹쌀풀에 섞는다. 찹쌀풀은 유산균의 먹이가 된다.	f	18	2026-12-26 08:37:33.332096+00	groundbook
7	\\x1e3ab38091b1b278e75fdf6f3c95c9ce23e0e2edcbad3ee7f543da63cee5c390	\\x517fd99eac1491a0e0840205d0166d90d045e1bd4185e853ca0b35a3e35eba2a	발효\n실온에 하루 둔 다음 4도에서 익힌다. 온도가 낮을수록 발효는 느리고 맛은 오래간다.	f	19	2026-12-26 08:37:33.332096+00	groundbook
8	\\x61ea387431bb98c22b34e8d32e46df26adb9c22ae817c9158c0a68e6377c1b0f	\\xee3170dac61c85088c6d3d697b5e1a31d6ffae0cbcd0d6b26ba3afea97cdf7a8	헹구기\n절인 배추는 찬물에 세 번 헹구고 한 시간 동안 물기를 뺀다.	f	20	2026-12-26 08:37:33.332096+00	groundbook
9	\\xfff4504c070d82e9b2b9972b9808acbfd5b34642b0e98140752503a08d4bf8b8	\\x3ab987d90a91eafcbadfded0cab237c74a002b2854a3d4cba07e3f9fc5ea3688	배추 절이기\n배추는 10% 소금물에 여덟 시간 절인다. 줄기가 부러지지 않고 휘면 다 절여진 것이다.	f	21	2026-12-26 08:37:33.332096+00	groundbook
10	\\x07b38448afb291b00e945b01e5c209f508ddf782aee08da4e1db9b8685236141	\\xbcb2af1cc9a7d711d48b59142310b28110056cbfea0bacbebe7c6163b166b532	Proofing\nProof the shaped loaf overnight in the refrigerator. It is ready when a dent from your finger\nsprings back slowly.	f	67	2026-12-26 08:37:33.842047+00	groundbook
11	\\x5d934a6399f81a3e82eec0769449335ec78695ed19269d8f60efac3c5d3881a1	\\x3f0c7da0e49584f62d53ed295127f3351f6c172eaf9d6456d75e3f781defbfef	Weigh everything\nA cup of flour varies by a fifth from one scoop to the next, so use a scale.	f	68	2026-12-26 08:37:33.842047+00	groundbook
12	\\x16762bdd06c449ba0c056a86b3defc2cc0946eb135a9422ff792c91e3872fb84	\\x458df76ed4dd749784aa2c5b94574cf46bf5a7d40981b12f26428d2bebff6954	보관\n국물에 잠기도록 꾹 눌러 담는다. 익으면서 부풀기 때문에 통은 8할만 채운다.	f	205	2026-12-26 08:37:44.894387+00	groundbook
13	\\xae874648ca6b2be80e0c417a6e2b0bda830703eb8511dfe12302851c458c9129	\\x5245a2958a5a674ae8d6f16bc6f46fdba84d34f4ddbcde85075ad31ace29d454	발효\n실온에 이틀 둔 다음 2도에서 익힌다. 온도가 낮을수록 발효는 느리고 맛은 오래간다.	f	206	2026-12-26 08:37:44.894387+00	groundbook
14	\\xf58054733bc9b139116ae5dee585b509e4aa968aa7ebae715cbf02c8f64d59d2	\\x77af45ed4dd44b9cafc949241646ef1cb5be6ec57e15590b307c923d06373407	연간 보고\n누적 수강생은 2026년 12월 1일 기준 2,340명이다.	f	243	2026-12-26 08:37:49.425653+00	groundbook
15	\\x053559c3c29bfee10abd32381852338f27e82d8ec99a71647366d49e364be9d4	\\xfa95367115afd6555c578452874b27cfcf358ded149d4fdf8ae6e65f16f04d01	교실 소개\n누적 수강생은 2,387명이다.	f	249	2026-12-26 08:37:49.425653+00	groundbook
16	\\xb8fea27981a6ff8d93471556584e225b1193e1f2615f981058efdf21d034a7a5	\\x5b3c8ccbb67d17281fe5a6ab73709928be4ec2b1e73ef28deaded53169250678	겨울 학기 모집\n벌써 누적 수강생 1.2만 명!	f	255	2026-12-26 08:37:49.425653+00	groundbook
17	\\x6ade7c4ec37ae0135ac4fc3b7bec4c3354e3544667a50029bca2c04612d701ee	\\x5920c72341db95d10819f766c6cf6158aa0e9d59a41ce7e3c3cde16da4b2ff05	A starter is a culture of yeast and lactic acid bacteria. The same kind of bacteria sours [[김장]] kimchi.	f	369	2026-12-26 08:37:50.605898+00	groundbook
18	\\x8ecf8296c9aa0a9b5eec78ed46f1ecdc97ac67d1743aa2f5fa0c6a071ef81e76	\\xfe471432042a6ebae00741ffba6aa0a57bc78447b092b2d7f30b85cb8f1f6f2c	김장\n\n김장은 겨울 동안 먹을 김치를 한꺼번에 담그는 일이다. 하루 평균 기온이 4도 아래로 내려갈 때가 좋다.\n\n배추는 전날 저녁에 절이고, 양념은 당일 아침에 버무린다. 발효의 원리는 [[Starter care]]와 같다.\n\n김장 수업의 누적 수강생은 2,100명이다.	f	374	2026-12-26 08:37:50.605898+00	groundbook
19	\\x2d4465878c61f2aea4a86bcccbaa6ad1426ed9a995f6a29511086651ecb0d8fe	\\x1ed9cda5325f44b76f184aad6feb3b6c207880444241944c52c052850fb4c87e	- [[10-sources/originals/starter|starter.md]] ↔ [[10-sources/starter|starter]] · markdown, 2 p., 2026-12-26, `9195a4476006`\n- [[10-sources/originals/보관법.txt|보관법.txt]] ↔ [[10-sources/보관법|보관법]] · text, 1 p., 2026-12-26, `4eed97995110`	f	425	2026-12-26 08:37:51.013767+00	groundbook
20	\\x2d904084490a07ac4b6fe8cd094a2ad03fa634b3b8f4f26799c2ba156c2f78f5	\\xd2b1934f51eaeadb4c0b01522e1667d3aae04861cba7e3eadfd978dae28d6820	Starting\nMix equal weights of whole wheat flour and water, and leave the jar loosely covered. A new starter\nneeds about a week before it can raise a loaf.	f	430	2026-12-26 08:37:51.013767+00	groundbook
21	\\x7452fe9c5d2a44ed352afca7f1317c0ecc4a70eaf31e7eb446f1d6d89906cb81	\\xb89eef66d0a7ccd0a375547289500d253743350b95738c06c0c966459029b15a	Feeding\nFeed the starter once a day at room temperature, or once a week in the refrigerator. It is ready to\nuse when it has doubled within six hours of a feeding.	f	431	2026-12-26 08:37:51.013767+00	groundbook
22	\\xf67a09fadec9353ca6648a223a64598e495ce40118127c9af040cc6927666c39	\\x5ce6150679b6023675c259aae42b9c4b6e7626d57d7a8e5747bdac17605c2f78	김장 김치는 통에 꼭꼭 눌러 담아 공기가 닿지 않게 한다.\n국물에 잠기도록 겉잎으로 덮어 두면 골마지가 덜 생긴다.\n오래 두고 먹을 김치는 영하 1도 안팎에서 보관한다.	f	437	2026-12-26 08:37:51.013767+00	groundbook
23	\\x2d7c921e591a0c7d5b78a321c27b98f579c363a6c54ec5ba4e428fe3f15227a2	\\x2e6abef6719b31c3b749d000a6d4ca8c9a730cfb3ca807e9fa0a350fcabbe3f1	Sources\n\n- Original: [[10-sources/originals/starter|starter.md]]\n- Related: [[20-knowledge/Starter care|Starter care]]\n- Action log: [[60-actions/2026-12-26 inbox|2026-12-26 inbox]]\n- Inventory: [[10-sources/inventory|inventory]]	f	442	2026-12-26 08:37:51.013767+00	groundbook
24	\\x8c49f56be83f1b82836d70e10fe5db049ca507903cd4d67b59dd8689e772bfd0	\\xec0bdcb0512fe1cf3a6ea37c54d73a6f916ac7de29066787f5f539087b694f94	Extracted sentences, no model\n\n- Starting [10-sources/originals/starter:1]\n- Mix equal weights of whole wheat flour and water, and leave the jar loosely covered. [10-sources/originals/starter:1]\n- A new starter needs about a week before it can raise a loaf. [10-sources/originals/starter:1]\n- Feed the starter once a day at room temperature, or once a week in the refrigerator. [10-sources/originals/starter:2]\n- It is ready to use when it has doubled within six hours of a feeding. [10-sources/originals/starter:2]	f	443	2026-12-26 08:37:51.013767+00	groundbook
25	\\x8e76a94ac8320d515375e625bef1829238b097ecbd33611b59eeefd4ffefebfb	\\x8e76a94ac8320d515375e625bef1829238b097ecbd33611b59eeefd4ffefebfb	Summary	f	444	2026-12-26 08:37:51.013767+00	groundbook
26	\\x50f301540ea6912cc6e4652a87c814ff2942439df2efd48b4dbaca4887e32dac	\\x50f301540ea6912cc6e4652a87c814ff2942439df2efd48b4dbaca4887e32dac	요약	f	451	2026-12-26 08:37:51.013767+00	groundbook
27	\\x8197efca52748743ca24efddb0af1439b63a1bcd28b18c229fb28a000e4b146a	\\x786e8eaf2bfd0b53ab85958a4c793d751e85065361303d50b079376619386738	출처\n\n- 원본: [[10-sources/originals/보관법.txt|보관법.txt]]\n- 관련 노트: [[20-knowledge/김장|김장]]\n- 작업 기록: [[60-actions/2026-12-26 inbox|2026-12-26 inbox]]\n- 자료 목록: [[10-sources/inventory|inventory]]	f	452	2026-12-26 08:37:51.013767+00	groundbook
28	\\x8c99db20856ab3b76170b439fe613b4567fd5166f6a658551f73a834167c1f0a	\\x0632261e6a05968f10ce2a7ca287b3aba9fa7ec22a70fc2105a9a3a01dc5702a	원문에서 뽑은 문장 (모델 없음)\n\n- 김장 김치는 통에 꼭꼭 눌러 담아 공기가 닿지 않게 한다. [10-sources/originals/보관법:1]\n- 국물에 잠기도록 겉잎으로 덮어 두면 골마지가 덜 생긴다. [10-sources/originals/보관법:1]\n- 오래 두고 먹을 김치는 영하 1도 안팎에서 보관한다. [10-sources/originals/보관법:1]	f	453	2026-12-26 08:37:51.013767+00	groundbook
29	\\x58d88d6f8d93f0f30e890a68424ab4e667238cb90053407cf8f5abce2940474d	\\x1e652f2b7aac891090de279d0d9f454c337889fe19b23651cc9be886f5384066	Result\n\n- Filed: `00-inbox/starter.md` → [[10-sources/originals/starter|starter.md]] ↔ [[10-sources/starter|starter]]\n- Filed: `00-inbox/보관법.txt` → [[10-sources/originals/보관법.txt|보관법.txt]] ↔ [[10-sources/보관법|보관법]]	f	460	2026-12-26 08:37:51.013767+00	groundbook
30	\\x940846b8fcc1a16d612501f3214e2ea7ac03c2f520a1331669cd0fd55d4770cf	\\x17216b0d54fa5818677b0088b4668ab65ed787e1dabd0937e9ce4031f6151de1	Goal\n\nKeep each file that arrives as it came, and give it a source note that cites its pages.	f	461	2026-12-26 08:37:51.013767+00	groundbook
31	\\x0f133dd35be1cba413197d698832fe863ab5f137d7b5a649ce254d04bcbe3895	\\xf57ffa56e5338fedff663117da2b11572bb7e9d204635cfdb9ba7850506de4c7	Proof\n\n- original: `10-sources/originals/starter.md` `9195a44760065e9d55868e474601f2765288b98ebdb6751ead51d4a54e95c61e`\n- source_note: `10-sources/starter.md` `f73dc0326cd0af98d2f0025490097198abcc2cef657c2649e54edb3411a3f992`\n- original: `10-sources/originals/보관법.txt` `4eed97995110db7d427b5359b2d23bf121a572adab725d80a81c109a255e826d`\n- source_note: `10-sources/보관법.md` `21604ca63338ce0a8b7d4d0bb3b3ecab2ee12836c3a4e676d442bf0f760fec36`\n- log: `60-actions/2026-12-26 inbox.md` `c34c8ac2aa2c0d014c546e93f46a4969fa41c3b65991205c61747f74734d73b0`\n- inventory: `10-sources/inventory.md` `6a29d36dd31a0af5110536c5e421e439e90fa26a8a907dc960657a4b196c9de3`\n- contract: `contract.yml` `082238233c7722d2027d1c44f85f05ecf85d2ac061c618bfb6ba7c69ea3f5001`	f	493	2026-12-26 08:37:51.23393+00	groundbook
32	\\x972799ef425f884d7bfae59af20a3de89be34791d6b85ce8cc6b697d56a350bb	\\xf9aa1aa17e6a3c0b215c157f7ecb8fbf36b08a6a57029f890ff4f3e62d15362f	Trace\n\n1. contract: Keep each file that arrives as it came, and give it a source note that cites its pages.\n2. input_gate: 2 of 2 files in 00-inbox passed\n3. not_filed: none\n4. kind_and_language: markdown, en; text, ko\n5. originals: 2 moved to where their routes say\n6. source_notes: 2 written and linked, summarised by rule:extract\n7. log_and_inventory: the log written, the source notes listed\n8. lint: 6 notes read, 0 findings in the whole vault\n9. completion_gate: pass	f	494	2026-12-26 08:37:51.23393+00	groundbook
33	\\x9c8e5399eb0fd89df266a447f26833f651350bcaf8729df5a66f828229004c9f	\\x65d0a28e6367b19e7020b415c5909663c590262713d831fe6948d414e7c5d80c	Verdict\n\n- **pass** originals: kept originals whose SHA-256 is not that of the file received = 0\n- **pass** front_matter: new notes whose front matter is unreadable or lacks a field = 0\n- **pass** headings: required headings that new notes lack = 0\n- **pass** links: links in new notes that lead to no file = 0\n- **pass** inventory: new source notes that the inventory does not link to = 0\n- **pass** summaries: summaries that check does not verify = 0	f	495	2026-12-26 08:37:51.23393+00	groundbook
34	\\xd796ace38174f2c5120504dd5d822ed6416757deeecc7d0febe0628b0506094d	\\x10ec2559d189c2f700426f61595bddd12ba2714cb19e4168845625f9ba71bf49	Repair\n\nNothing needed repair.	f	496	2026-12-26 08:37:51.23393+00	groundbook
35	\\x6c29d0f33f0e7a5e5c3ff6454c901665d26bac252b7d1789fdb4252c5f751c4a	\\x58fdf58fba776a90e86b50a570f7529d340a8a65a57a15edd44466af7225f65e	김장은 겨울 동안 먹을 김치를 한꺼번에 담그는 일이다. 하루 평균 기온이 4도 아래로 내려갈 때가 좋다.\n\n배추는 전날 저녁에 절이고, 양념은 당일 아침에 버무린다. 발효의 원리는 [[Starter care]]와 같다.\n\n김장 수업의 누적 수강생은 2,100명이다.	f	509	2026-12-26 08:37:51.45201+00	groundbook
36	\\x58af14857e09ded30980ec9e6260d14797b361665214106a0abd25846fb7692b	\\x55a3a43f56c3a0a2b7e795a537b5dcfe7a5d3ec82fd55d211997742d39ebf204	김장\n\n김장은 겨울 동안 먹을 김치를 한꺼번에 담그는 일이다. 하루 평균 기온이 4도 아래로 내려갈 때가 좋다.\n\n배추는 전날 저녁에 절이고, 양념은 당일 아침에 버무린다. 발효의 원리는 [[Starter care]]와 같다.\n\n김장 수업의 누적 수강생은 2,387명이다.	f	524	2026-12-26 08:37:51.763845+00	groundbook
37	\\x8ed75e406e2308b4e3742b055eeca08546e686278692847e8bfced19592699bf	\\x2c699d29c229a28c68f8cb8e3ac44cf612bb18edae22cfbcb3e6e93b2f40996f	[forgotten]	t	541	2026-12-26 08:37:56.751753+00	groundbook
38	\\xed3d41cf6f1f501737d555d54e07af5041440f987f64bd5b8714cb87983845ad	\\x512f3531f558ebe4ddd701ebf50c50b0fdb7f82790df2e93bf2e7039456168d4	[forgotten]	t	550	2026-12-26 08:37:57.155845+00	groundbook
39	\\xd8fc35a3ed4132dfcfa2cf9cfd7b3f50d188b103e9a99d50a86e83324872d774	\\x93a7b029f6013d3e0dde4cc30d440e7afe566aa57bcdf32ab026faf559d7cdd2	Rye needs a sour dough. See [[nowhere]].	f	567	2026-12-26 08:37:57.850113+00	groundbook
40	\\xcf0592d4eaaad17aad1d300fb5cdaa4d18fa5db043936e4239a52ec1caa3f4b0	\\xe6e1dd8e1c08cda010cc204527de75bdd675deb3607f1ed4d2052e4451d7558f	S#1. 부두 / 낮\n미나: 배가 아직 안 들어왔어요.	f	575	2026-12-26 08:37:59.379157+00	groundbook
41	\\xdc81cd3e3005830b549bec00df3395a832989ede8b72a69c0c4695b1f1bcd813	\\x892c3421add8620674016f4269a53cba9fe97d617c29299e57f78299aa19be7f	S#2. 등대 / 밤\n준호: 불을 끄면 안 됩니다.	f	576	2026-12-26 08:37:59.379157+00	groundbook
\.

COPY "order".source (source_id, seq, recorded_at, recorded_by) FROM stdin;
1	2	2026-12-26 08:37:33.332096+00	groundbook
2	16	2026-12-26 08:37:33.332096+00	groundbook
3	241	2026-12-26 08:37:49.425653+00	groundbook
4	247	2026-12-26 08:37:49.425653+00	groundbook
5	253	2026-12-26 08:37:49.425653+00	groundbook
6	367	2026-12-26 08:37:50.605898+00	groundbook
7	372	2026-12-26 08:37:50.605898+00	groundbook
8	423	2026-12-26 08:37:51.013767+00	groundbook
9	428	2026-12-26 08:37:51.013767+00	groundbook
10	435	2026-12-26 08:37:51.013767+00	groundbook
11	440	2026-12-26 08:37:51.013767+00	groundbook
12	449	2026-12-26 08:37:51.013767+00	groundbook
13	458	2026-12-26 08:37:51.013767+00	groundbook
14	491	2026-12-26 08:37:51.23393+00	groundbook
15	548	2026-12-26 08:37:57.155845+00	groundbook
16	565	2026-12-26 08:37:57.850113+00	groundbook
17	573	2026-12-26 08:37:59.379157+00	groundbook
\.

COPY "order".source_name (name, source_id) FROM stdin;
bread	1
김치	2
보고서	3
소개	4
전단	5
20-knowledge/Starter care	6
10-sources/inventory	8
10-sources/originals/starter	9
10-sources/originals/보관법	10
10-sources/starter	11
10-sources/보관법	12
60-actions/2026-12-26 inbox	13
70-evaluation/2026-12-26 receipt 3	14
20-knowledge/김장	7
private	15
20-knowledge/rye	16
부두	17
\.

COPY "order".source_version (version_id, source_id, name, revision_id, lineage, numbering, superseded_by, origin, location, path, host, file_sha256, first_slide, seq, recorded_at, recorded_by) FROM stdin;
1	1	bread	1	\N	\N	\N	/srv/examples/decks	/srv/examples/decks/bread.md	\\x2f7372762f6578616d706c65732f6465636b732f62726561642e6d64	example	126a197734bbc25dd87a01dc5e22970921230e157b9e2bb0e0146c6628ae5e5d	1	14	2026-12-26 08:37:33.332096+00	groundbook
2	2	김치	2	\N	\N	\N	/srv/examples/decks	/srv/examples/decks/김치.md	\\x2f7372762f6578616d706c65732f6465636b732feab980ecb9982e6d64	example	b29882fe55b30094ea4d511386b4b60702eceeff62fd5ef418215322a79a65be	1	26	2026-12-26 08:37:33.332096+00	groundbook
3	1	bread	3	\N	\N	\N	/srv/examples/decks	/srv/examples/decks/bread.md	\\x2f7372762f6578616d706c65732f6465636b732f62726561642e6d64	example	0fd8a60cb33e6c9b1144dfbf85553b45ec14c3ab82fc3d8737dac10d81c2cb10	1	75	2026-12-26 08:37:33.842047+00	groundbook
4	2	김치	4	\N	\N	\N	/srv/examples/decks	/srv/examples/decks/김치.md	\\x2f7372762f6578616d706c65732f6465636b732feab980ecb9982e6d64	example	c8c2a9169158c8c7e031e640a2f7077ad615b0f4a3cd9a0ee74b56251080b971	1	212	2026-12-26 08:37:44.894387+00	groundbook
5	3	보고서	5	\N	\N	\N	/srv/examples/upkeep/handouts	/srv/examples/upkeep/handouts/보고서.md	\\x2f7372762f6578616d706c65732f75706b6565702f68616e646f7574732febb3b4eab3a0ec849c2e6d64	example	15675590e9af703683b83c1333d6816d7d9a20a85381f2123cf94b0e78d60106	1	245	2026-12-26 08:37:49.425653+00	groundbook
6	4	소개	6	\N	\N	\N	/srv/examples/upkeep/handouts	/srv/examples/upkeep/handouts/소개.md	\\x2f7372762f6578616d706c65732f75706b6565702f68616e646f7574732fec868ceab09c2e6d64	example	effb13134a17810151cec187f26fd34ee7ddea13853825a4ce27bb756de7ede7	1	251	2026-12-26 08:37:49.425653+00	groundbook
7	5	전단	7	\N	\N	\N	/srv/examples/upkeep/handouts	/srv/examples/upkeep/handouts/전단.md	\\x2f7372762f6578616d706c65732f75706b6565702f68616e646f7574732feca084eb8ba82e6d64	example	5726b9a466bcecfb03fae2282e7f2bd4400b635bb53c47bc5c84d3f024a22f70	1	257	2026-12-26 08:37:49.425653+00	groundbook
8	6	20-knowledge/Starter care	8	\N	\N	\N	/srv/examples/vault	/srv/examples/vault/20-knowledge/Starter care.md	\\x2f7372762f6578616d706c65732f7661756c742f32302d6b6e6f776c656467652f5374617274657220636172652e6d64	example	7fd21c1de85d5bbc1afa1302c71cd2c5687ac1e4e83f8b23f5d91a29421e456f	1	371	2026-12-26 08:37:50.605898+00	groundbook
9	7	20-knowledge/김장	9	\N	\N	\N	/srv/examples/vault	/srv/examples/vault/20-knowledge/김장.md	\\x2f7372762f6578616d706c65732f7661756c742f32302d6b6e6f776c656467652feab980ec9ea52e6d64	example	d4a48459aab18146735185f8f95c598b79a8022be6f257a6a4c24386ce5c8f42	1	376	2026-12-26 08:37:50.605898+00	groundbook
10	8	10-sources/inventory	10	\N	\N	\N	/srv/examples/vault	/srv/examples/vault/10-sources/inventory.md	\\x2f7372762f6578616d706c65732f7661756c742f31302d736f75726365732f696e76656e746f72792e6d64	example	6a29d36dd31a0af5110536c5e421e439e90fa26a8a907dc960657a4b196c9de3	1	427	2026-12-26 08:37:51.013767+00	groundbook
11	9	10-sources/originals/starter	11	\N	\N	\N	/srv/examples/vault	/srv/examples/vault/10-sources/originals/starter.md	\\x2f7372762f6578616d706c65732f7661756c742f31302d736f75726365732f6f726967696e616c732f737461727465722e6d64	example	9195a44760065e9d55868e474601f2765288b98ebdb6751ead51d4a54e95c61e	1	434	2026-12-26 08:37:51.013767+00	groundbook
12	10	10-sources/originals/보관법	12	\N	\N	\N	/srv/examples/vault	/srv/examples/vault/10-sources/originals/보관법.txt	\\x2f7372762f6578616d706c65732f7661756c742f31302d736f75726365732f6f726967696e616c732febb3b4eab480ebb2952e747874	example	4eed97995110db7d427b5359b2d23bf121a572adab725d80a81c109a255e826d	1	439	2026-12-26 08:37:51.013767+00	groundbook
13	11	10-sources/starter	13	\N	\N	\N	/srv/examples/vault	/srv/examples/vault/10-sources/starter.md	\\x2f7372762f6578616d706c65732f7661756c742f31302d736f75726365732f737461727465722e6d64	example	f73dc0326cd0af98d2f0025490097198abcc2cef657c2649e54edb3411a3f992	1	448	2026-12-26 08:37:51.013767+00	groundbook
14	12	10-sources/보관법	14	\N	\N	\N	/srv/examples/vault	/srv/examples/vault/10-sources/보관법.md	\\x2f7372762f6578616d706c65732f7661756c742f31302d736f75726365732febb3b4eab480ebb2952e6d64	example	21604ca63338ce0a8b7d4d0bb3b3ecab2ee12836c3a4e676d442bf0f760fec36	1	457	2026-12-26 08:37:51.013767+00	groundbook
15	13	60-actions/2026-12-26 inbox	15	\N	\N	\N	/srv/examples/vault	/srv/examples/vault/60-actions/2026-12-26 inbox.md	\\x2f7372762f6578616d706c65732f7661756c742f36302d616374696f6e732f323032362d31322d323620696e626f782e6d64	example	c34c8ac2aa2c0d014c546e93f46a4969fa41c3b65991205c61747f74734d73b0	1	464	2026-12-26 08:37:51.013767+00	groundbook
16	14	70-evaluation/2026-12-26 receipt 3	16	\N	\N	\N	/srv/examples/vault	/srv/examples/vault/70-evaluation/2026-12-26 receipt 3.md	\\x2f7372762f6578616d706c65732f7661756c742f37302d6576616c756174696f6e2f323032362d31322d3236207265636569707420332e6d64	example	8050e5b44769f1175b26592d6bfadf1f20b084c274abbcd9ba046efe08ab74b3	1	501	2026-12-26 08:37:51.23393+00	groundbook
17	7	20-knowledge/김장	17	\N	\N	\N	/srv/examples/vault	/srv/examples/vault/20-knowledge/김장.md	\\x2f7372762f6578616d706c65732f7661756c742f32302d6b6e6f776c656467652feab980ec9ea52e6d64	example	63bb3621b4d71c99ad551efb4d7174ab315ea4ca4b45b5cdf0ba12a326dadbdc	1	511	2026-12-26 08:37:51.45201+00	groundbook
18	7	20-knowledge/김장	18	\N	\N	\N	/srv/examples/vault	/srv/examples/vault/20-knowledge/김장.md	\\x2f7372762f6578616d706c65732f7661756c742f32302d6b6e6f776c656467652feab980ec9ea52e6d64	example	d4a48459aab18146735185f8f95c598b79a8022be6f257a6a4c24386ce5c8f42	1	516	2026-12-26 08:37:51.577209+00	groundbook
19	7	20-knowledge/김장	19	\N	\N	\N	/srv/examples/vault	/srv/examples/vault/20-knowledge/김장.md	\\x2f7372762f6578616d706c65732f7661756c742f32302d6b6e6f776c656467652feab980ec9ea52e6d64	example	002c599299690a53c816c6bd73b8088c7f6a9d556a485a3c155674876e0452aa	1	526	2026-12-26 08:37:51.763845+00	groundbook
20	15	private	20	\N	\N	\N	\N	/srv/examples/private.md	\\x2f7372762f6578616d706c65732f707269766174652e6d64	example	db399edb9671964dd52e30ff8ee18e3ac8929cc76198268855b32a98bae9af3a	1	552	2026-12-26 08:37:57.155845+00	groundbook
21	15	private	\N	\N	\N	\N	\N	/srv/examples/private.md	\\x2f7372762f6578616d706c65732f707269766174652e6d64	example	db399edb9671964dd52e30ff8ee18e3ac8929cc76198268855b32a98bae9af3a	1	553	2026-12-26 08:37:57.192701+00	groundbook
22	16	20-knowledge/rye	21	\N	\N	\N	/srv/examples/vault	/srv/examples/vault/20-knowledge/rye.md	\\x2f7372762f6578616d706c65732f7661756c742f32302d6b6e6f776c656467652f7279652e6d64	example	b39863ccf9e233c7ec809dbd4205131900536eb82564092c6fbf2a4a0f3b5793	1	569	2026-12-26 08:37:57.850113+00	groundbook
23	17	부두	22	\N	\N	\N	\N	/srv/examples/부두.txt	\N	\N	812965a1bb3b0c1eeb009667080b815532aafec091a4f022e933a5688021da69	1	583	2026-12-26 08:37:59.379157+00	groundbook
\.

COPY "order".speech (speech_id, revision_id, slide, speaker, words, seq, recorded_at, recorded_by) FROM stdin;
1	22	1	미나	4	581	2026-12-26 08:37:59.379157+00	groundbook
2	22	2	준호	4	582	2026-12-26 08:37:59.379157+00	groundbook
\.

COPY "order".standing_text (source_id, text_id, slides) FROM stdin;
1	5	{1}
1	3	{3}
1	11	{2}
1	10	{5}
1	1	{6}
1	4	{4}
2	9	{1}
2	12	{5}
2	13	{4}
2	6	{3}
2	8	{2}
3	14	{1}
4	15	{1}
5	16	{1}
6	17	{1}
8	19	{1}
9	21	{2}
9	20	{1}
10	22	{1}
11	23	{3}
11	25	{1}
11	24	{2}
12	28	{2}
12	26	{1}
12	27	{3}
13	30	{1}
13	29	{2}
14	34	{4}
14	33	{3}
14	31	{2}
14	32	{1}
7	36	{1}
16	39	{1}
17	41	{2}
17	40	{1}
\.

COPY "order".support (support_id, run_id, claim_id, judge, supported, needs_citation, reason, vote, judged_at, seq, recorded_at, recorded_by) FROM stdin;
1	careless	1	human:editor	f	\N	The slide says 2%.	1	2026-12-26 08:37:43.699708+00	98	2026-12-26 08:37:43.699708+00	groundbook
2	careless	2	human:editor	f	\N	The slide says that salt slows it.	1	2026-12-26 08:37:43.699708+00	100	2026-12-26 08:37:43.699708+00	groundbook
3	careless	3	human:editor	t	t	It is on the slide about weighing.	1	2026-12-26 08:37:43.699708+00	102	2026-12-26 08:37:43.699708+00	groundbook
4	careless	4	human:editor	\N	f	A farewell.	1	2026-12-26 08:37:43.699708+00	104	2026-12-26 08:37:43.699708+00	groundbook
\.

COPY "order".term (term, unless, scope, retired, by, seq, recorded_at, recorded_by) FROM stdin;
guaranteed	{}	answers	f	human:editor	530	2026-12-26 08:37:56.443254+00	groundbook
\.

COPY "order".thresholds (name, value, meaning) FROM stdin;
similar_slide_share	0.4	A source is similar to another when more than this share of its slides stand there too.
derived_slide_share	0.5	A source derives from another when more than this share of its slides cite or restate it.
restated_pair_share	0.5	A slide restates a source when at least this share of its word pairs stand there.
common_pair_sources	20	A word pair that stands in more sources than this is too common to show a restatement.
kept_body_share	0.5	An edit of notes must leave more than this share of their body.
settling_votes	3	An agents' verdict is settled from this many yes/no votes.
promotion_works	3	A lens is confirmed once it is settled yes in this many distinct works.
blunt_works	10	A lens or rubric is blunt if it says the same of this many works or more.
judge_kappa_floor	0.4	An agent judge is weak if its Cohen's kappa with the humans is under this.
reworded_pair_share	0.3	A slide may be a rewording of a gone one when at least this share of their word pairs is common to both.
common_pair_slides	20	A word pair or heading that stands in more changed slides of both revisions than this tells none apart.
figure_reach_chars	40	A number belongs to a figure's phrase when at most this many characters stand between them.
card_wait_days	30	A card is overdue when it has been open with no decision for more than this many days.
mistake_recent_days	30	A mistake that came back needs attention for this many days.
pointer_chars	400	A pointer's title and text have at most this many characters together.
packet_chars	4000	A packet has at most this many characters unless its budget says otherwise.
entailment_floor	0.5	An entailment model votes supported from this probability of entailment.
vote_draws	6	A review draws at most this many votes for a lens to get those that settle it.
text_attempts	3	An analysis or a rewording is asked for at most this many times.
part_characters	24000	A manuscript of more characters than this goes to the model in parts.
restructure_misses	1	A ticket's action is restructure from this many missed episode-scale lenses.
daily_credits	3	An account may have this many uploads reviewed in a day.
retention_days	30	An upload and all that was said of it are deleted after this many days.
upload_megabytes	10	An uploaded file may be this large.
upload_characters	500000	An uploaded manuscript may be this long.
login_hours	168	A login lasts this long.
login_name_tries	5	A name is throttled after this many failed logins within the pause.
login_address_tries	30	A network address is throttled after this many failed logins within the pause.
login_pause_minutes	15	A failed login counts for this long.
\.

COPY "order".ticket (ticket_id, token, account_id, job_id, lenses_of, destination, submitted_at, expires_at, judged_at) FROM stdin;
1	8ad31e08-581f-4569-8615-1c4979a76c05	1	2	2026-12-26	scripted (model.example)	2026-12-26 08:38:00.967771+00	2027-01-25 08:38:00.967771+00	2026-12-26 08:38:01.223494+00
\.

COPY "order".upload (ticket_id, file_name) FROM stdin;
1	draft.txt
\.

COPY "order".upload_note (ticket_id, number, kind, scale, text, scene, quotation) FROM stdin;
1	1	flaw	episode	The crossing comes too easily.	2	준호: 불을 끄면 안 됩니다.
\.

COPY "order".upload_reply (ticket_id, request_sha256, outcome) FROM stdin;
1	\\x8aa274cad77faadb0f96249a23c2b53d993fa8043ff95aa364fdbb9524987792	{"reply": {"notes": [{"kind": "flaw", "text": "The crossing comes too easily.", "scale": "episode", "scene": 2, "quotation": "준호: 불을 끄면 안 됩니다."}]}}
1	\\xc8cf335566a5c87c8d0455a9739ea2e2651b7f65e150bbfee48d807b854cef2f	{"reply": {"scene": 1, "answer": "yes", "reason": "That is how the scene reads.", "quotation": "미나: 배가 아직 안 들어왔어요."}}
1	\\x4ff7d7e038f8bfac40b291c086f3bdfa101d4c57c1282bfa329757e04cdbf06c	{"reply": {"scene": 1, "answer": "yes", "reason": "That is how the scene reads.", "quotation": "미나: 배가 아직 안 들어왔어요."}}
1	\\x85bae6bbc5c1843c41a4e6f7087adfc6cb16f6acd3093563e557883532c943c7	{"reply": {"scene": 1, "answer": "yes", "reason": "That is how the scene reads.", "quotation": "미나: 배가 아직 안 들어왔어요."}}
1	\\x783fe590dcef5a939612c17ee94a1858357d7202328db4337774d9b88e021329	{"reply": {"scene": 1, "answer": "yes", "reason": "That is how the scene reads.", "quotation": "미나: 배가 아직 안 들어왔어요."}}
1	\\x88b6ac616198b4b5b9e3a3de5ae1447c3eb53b0985cf4b8cbba0df9197cf3325	{"reply": {"scene": 1, "answer": "yes", "reason": "That is how the scene reads.", "quotation": "미나: 배가 아직 안 들어왔어요."}}
1	\\x4dedf449219b31ab8a3da615ad47eb847eed4412336f71b7b64dc01f54f03ff6	{"reply": {"scene": 1, "answer": "yes", "reason": "That is how the scene reads.", "quotation": "미나: 배가 아직 안 들어왔어요."}}
\.

COPY "order".upload_scene (ticket_id, scene, episode, title, text) FROM stdin;
1	1	\N	S#1. 부두 / 낮	S#1. 부두 / 낮\n미나: 배가 아직 안 들어왔어요.
1	2	\N	S#2. 등대 / 밤	S#2. 등대 / 밤\n준호: 불을 끄면 안 됩니다.
\.

COPY "order".upload_speech (ticket_id, scene, speaker, words) FROM stdin;
1	1	미나	4
1	2	준호	4
\.

COPY "order".upload_vote (seq, ticket_id, lens_id, vote, judge, answer, reason, scene, quotation, judged_at) FROM stdin;
1	1	hook	1	agent:scripted	yes	That is how the scene reads.	1	미나: 배가 아직 안 들어왔어요.	2026-12-26 08:38:01.096218+00
2	1	hook	2	agent:scripted	yes	That is how the scene reads.	1	미나: 배가 아직 안 들어왔어요.	2026-12-26 08:38:01.116165+00
3	1	hook	3	agent:scripted	yes	That is how the scene reads.	1	미나: 배가 아직 안 들어왔어요.	2026-12-26 08:38:01.138759+00
4	1	want	1	agent:scripted	yes	That is how the scene reads.	1	미나: 배가 아직 안 들어왔어요.	2026-12-26 08:38:01.16331+00
5	1	want	2	agent:scripted	yes	That is how the scene reads.	1	미나: 배가 아직 안 들어왔어요.	2026-12-26 08:38:01.184245+00
6	1	want	3	agent:scripted	yes	That is how the scene reads.	1	미나: 배가 아직 안 들어왔어요.	2026-12-26 08:38:01.211615+00
\.

COPY "order".vault (vault_id, seq, recorded_at, recorded_by) FROM stdin;
1	364	2026-12-26 08:37:50.578849+00	groundbook
\.

COPY "order".vault_action (action_id, vault_id, kind, road, instruction, allow_shrink, allow_link_loss, request, by, seq, recorded_at, recorded_by) FROM stdin;
1	1	inbox	\N	Keep each file that arrives as it came, and give it a source note that cites its pages.	f	f	\N	agent:keeper	409	2026-12-26 08:37:50.964561+00	groundbook
2	1	rewrite	rule	제목 중복 제거	f	f	\N	agent:keeper	503	2026-12-26 08:37:51.418565+00	groundbook
3	1	figures-sync	rule	students = 2387	f	f	\N	\N	518	2026-12-26 08:37:51.731952+00	groundbook
\.

COPY "order".vault_change (change_id, action_id, path, path_bytes, before_sha256, after_sha256, moved_from, moved_from_bytes, moved_sha256, mode, new_folders, seq, recorded_at, recorded_by) FROM stdin;
1	1	10-sources/originals/starter.md	\\x31302d736f75726365732f6f726967696e616c732f737461727465722e6d64	\N	\N	00-inbox/starter.md	\\x30302d696e626f782f737461727465722e6d64	9195a44760065e9d55868e474601f2765288b98ebdb6751ead51d4a54e95c61e	420	1	414	2026-12-26 08:37:50.964561+00	groundbook
2	1	10-sources/starter.md	\\x31302d736f75726365732f737461727465722e6d64	\N	f73dc0326cd0af98d2f0025490097198abcc2cef657c2649e54edb3411a3f992	\N	\N	\N	\N	0	415	2026-12-26 08:37:50.964561+00	groundbook
3	1	10-sources/originals/보관법.txt	\\x31302d736f75726365732f6f726967696e616c732febb3b4eab480ebb2952e747874	\N	\N	00-inbox/보관법.txt	\\x30302d696e626f782febb3b4eab480ebb2952e747874	4eed97995110db7d427b5359b2d23bf121a572adab725d80a81c109a255e826d	420	1	416	2026-12-26 08:37:50.964561+00	groundbook
4	1	10-sources/보관법.md	\\x31302d736f75726365732febb3b4eab480ebb2952e6d64	\N	21604ca63338ce0a8b7d4d0bb3b3ecab2ee12836c3a4e676d442bf0f760fec36	\N	\N	\N	\N	0	417	2026-12-26 08:37:50.964561+00	groundbook
5	1	60-actions/2026-12-26 inbox.md	\\x36302d616374696f6e732f323032362d31322d323620696e626f782e6d64	\N	c34c8ac2aa2c0d014c546e93f46a4969fa41c3b65991205c61747f74734d73b0	\N	\N	\N	\N	0	418	2026-12-26 08:37:50.964561+00	groundbook
6	1	10-sources/inventory.md	\\x31302d736f75726365732f696e76656e746f72792e6d64	\N	6a29d36dd31a0af5110536c5e421e439e90fa26a8a907dc960657a4b196c9de3	\N	\N	\N	\N	0	419	2026-12-26 08:37:50.964561+00	groundbook
7	1	70-evaluation/2026-12-26 receipt 3.md	\\x37302d6576616c756174696f6e2f323032362d31322d3236207265636569707420332e6d64	\N	8050e5b44769f1175b26592d6bfadf1f20b084c274abbcd9ba046efe08ab74b3	\N	\N	\N	\N	0	490	2026-12-26 08:37:51.210447+00	groundbook
8	2	20-knowledge/김장.md	\\x32302d6b6e6f776c656467652feab980ec9ea52e6d64	d4a48459aab18146735185f8f95c598b79a8022be6f257a6a4c24386ce5c8f42	63bb3621b4d71c99ad551efb4d7174ab315ea4ca4b45b5cdf0ba12a326dadbdc	\N	\N	\N	420	0	506	2026-12-26 08:37:51.418565+00	groundbook
9	3	20-knowledge/김장.md	\\x32302d6b6e6f776c656467652feab980ec9ea52e6d64	d4a48459aab18146735185f8f95c598b79a8022be6f257a6a4c24386ce5c8f42	002c599299690a53c816c6bd73b8088c7f6a9d556a485a3c155674876e0452aa	\N	\N	\N	420	0	521	2026-12-26 08:37:51.731952+00	groundbook
\.

COPY "order".vault_finding (lint_id, path, line, code, detail, seq, recorded_at, recorded_by) FROM stdin;
3	20-knowledge/rye.md	1	broken_link	[[nowhere]]	572	2026-12-26 08:37:57.964016+00	groundbook
\.

COPY "order".vault_lint (lint_id, vault_id, notes, originals, seq, recorded_at, recorded_by) FROM stdin;
1	1	6	2	486	2026-12-26 08:37:51.140454+00	groundbook
2	1	7	2	528	2026-12-26 08:37:51.892025+00	groundbook
3	1	8	2	571	2026-12-26 08:37:57.964016+00	groundbook
\.

COPY "order".vault_place (vault_id, location, path, seq, recorded_at, recorded_by) FROM stdin;
1	/srv/examples/vault	\\x2f7372762f6578616d706c65732f7661756c74	365	2026-12-26 08:37:50.578849+00	groundbook
\.

COPY "order".vault_receipt (receipt_id, action_id, seq, recorded_at, recorded_by) FROM stdin;
3	1	488	2026-12-26 08:37:51.210447+00	groundbook
\.

COPY "order".vault_snapshot (sha256, content, seq, recorded_at, recorded_by) FROM stdin;
21604ca63338ce0a8b7d4d0bb3b3ecab2ee12836c3a4e676d442bf0f760fec36	\\x2d2d2d0a747970653a20736f757263650a7469746c653a20ebb3b4eab480ebb2950a6f726967696e616c3a2031302d736f75726365732f6f726967696e616c732febb3b4eab480ebb2952e7478740a7368613235363a20346565643937393935313130646237643432376235333539623264323362663132316135373261646162373235643830613831633130396132353565383236640a72656365697665645f61733a2030302d696e626f782febb3b4eab480ebb2952e7478740a6b696e643a20746578740a6c616e67756167653a206b6f0a70616765733a20310a70616765735f726561643a202731270a73756d6d6172793a206578747261637465640a73756d6d6172795f62793a2072756c653a657874726163740a637265617465643a20323032362d31322d32360a2d2d2d0a0a232320ec9a94ec95bd0a0a23232320ec9b90ebacb8ec9790ec849c20ebbd91ec9d8020ebacb8ec9ea52028ebaaa8eb8db820ec9786ec9d8c290a0a2d20eab980ec9ea520eab980ecb998eb8a9420ed86b5ec979020eabcadeabcad20eb888ceb9fac20eb8bb4ec958420eab3b5eab8b0eab08020eb8bbfeca78020ec958aeab28c20ed959ceb8ba42e205b31302d736f75726365732f6f726967696e616c732febb3b4eab480ebb2953a315d0a2d20eab5adebacbcec979020ec9ea0eab8b0eb8f84eba19d20eab289ec9e8eec9cbceba19c20eb8daeec96b420eb9190eba9b420eab3a8eba788eca780eab08020eb8d9c20ec839deab8b4eb8ba42e205b31302d736f75726365732f6f726967696e616c732febb3b4eab480ebb2953a315d0a2d20ec98a4eb9e9820eb9190eab3a020eba8b9ec9d8420eab980ecb998eb8a9420ec9881ed95982031eb8f8420ec9588ed8c8eec9790ec849c20ebb3b4eab480ed959ceb8ba42e205b31302d736f75726365732f6f726967696e616c732febb3b4eab480ebb2953a315d0a0a232320ecb69cecb2980a0a2d20ec9b90ebb3b83a205b5b31302d736f75726365732f6f726967696e616c732febb3b4eab480ebb2952e7478747cebb3b4eab480ebb2952e7478745d5d0a2d20eab480eba0a820eb85b8ed8ab83a205b5b32302d6b6e6f776c656467652feab980ec9ea57ceab980ec9ea55d5d0a2d20ec9e91ec978520eab8b0eba19d3a205b5b36302d616374696f6e732f323032362d31322d323620696e626f787c323032362d31322d323620696e626f785d5d0a2d20ec9e90eba38c20ebaaa9eba19d3a205b5b31302d736f75726365732f696e76656e746f72797c696e76656e746f72795d5d0a	410	2026-12-26 08:37:50.964561+00	groundbook
6a29d36dd31a0af5110536c5e421e439e90fa26a8a907dc960657a4b196c9de3	\\x2d2d2d0a747970653a20696e76656e746f72790a2d2d2d0a0a2d205b5b31302d736f75726365732f6f726967696e616c732f737461727465727c737461727465722e6d645d5d20e28694205b5b31302d736f75726365732f737461727465727c737461727465725d5d20c2b7206d61726b646f776e2c203220702e2c20323032362d31322d32362c2060393139356134343736303036600a2d205b5b31302d736f75726365732f6f726967696e616c732febb3b4eab480ebb2952e7478747cebb3b4eab480ebb2952e7478745d5d20e28694205b5b31302d736f75726365732febb3b4eab480ebb2957cebb3b4eab480ebb2955d5d20c2b720746578742c203120702e2c20323032362d31322d32362c2060346565643937393935313130600a	411	2026-12-26 08:37:50.964561+00	groundbook
c34c8ac2aa2c0d014c546e93f46a4969fa41c3b65991205c61747f74734d73b0	\\x2d2d2d0a747970653a206c6f670a637265617465643a20323032362d31322d32360a62793a206167656e743a6b65657065720a2d2d2d0a0a232320476f616c0a0a4b65657020656163682066696c65207468617420617272697665732061732069742063616d652c20616e642067697665206974206120736f75726365206e6f74652074686174206369746573206974732070616765732e0a0a232320526573756c740a0a2d2046696c65643a206030302d696e626f782f737461727465722e6d646020e28692205b5b31302d736f75726365732f6f726967696e616c732f737461727465727c737461727465722e6d645d5d20e28694205b5b31302d736f75726365732f737461727465727c737461727465725d5d0a2d2046696c65643a206030302d696e626f782febb3b4eab480ebb2952e7478746020e28692205b5b31302d736f75726365732f6f726967696e616c732febb3b4eab480ebb2952e7478747cebb3b4eab480ebb2952e7478745d5d20e28694205b5b31302d736f75726365732febb3b4eab480ebb2957cebb3b4eab480ebb2955d5d0a	412	2026-12-26 08:37:50.964561+00	groundbook
f73dc0326cd0af98d2f0025490097198abcc2cef657c2649e54edb3411a3f992	\\x2d2d2d0a747970653a20736f757263650a7469746c653a20737461727465720a6f726967696e616c3a2031302d736f75726365732f6f726967696e616c732f737461727465722e6d640a7368613235363a20393139356134343736303036356539643535383638653437343630316632373635323838623938656264623637353165616435316434613534653935633631650a72656365697665645f61733a2030302d696e626f782f737461727465722e6d640a6b696e643a206d61726b646f776e0a6c616e67756167653a20656e0a70616765733a20320a70616765735f726561643a20312d320a73756d6d6172793a206578747261637465640a73756d6d6172795f62793a2072756c653a657874726163740a637265617465643a20323032362d31322d32360a2d2d2d0a0a23232053756d6d6172790a0a232323204578747261637465642073656e74656e6365732c206e6f206d6f64656c0a0a2d205374617274696e67205b31302d736f75726365732f6f726967696e616c732f737461727465723a315d0a2d204d697820657175616c2077656967687473206f662077686f6c6520776865617420666c6f757220616e642077617465722c20616e64206c6561766520746865206a6172206c6f6f73656c7920636f76657265642e205b31302d736f75726365732f6f726967696e616c732f737461727465723a315d0a2d2041206e65772073746172746572206e656564732061626f75742061207765656b206265666f72652069742063616e2072616973652061206c6f61662e205b31302d736f75726365732f6f726967696e616c732f737461727465723a315d0a2d2046656564207468652073746172746572206f6e636520612064617920617420726f6f6d2074656d70657261747572652c206f72206f6e63652061207765656b20696e2074686520726566726967657261746f722e205b31302d736f75726365732f6f726967696e616c732f737461727465723a325d0a2d20497420697320726561647920746f20757365207768656e2069742068617320646f75626c65642077697468696e2073697820686f757273206f6620612066656564696e672e205b31302d736f75726365732f6f726967696e616c732f737461727465723a325d0a0a232320536f75726365730a0a2d204f726967696e616c3a205b5b31302d736f75726365732f6f726967696e616c732f737461727465727c737461727465722e6d645d5d0a2d2052656c617465643a205b5b32302d6b6e6f776c656467652f5374617274657220636172657c5374617274657220636172655d5d0a2d20416374696f6e206c6f673a205b5b36302d616374696f6e732f323032362d31322d323620696e626f787c323032362d31322d323620696e626f785d5d0a2d20496e76656e746f72793a205b5b31302d736f75726365732f696e76656e746f72797c696e76656e746f72795d5d0a	413	2026-12-26 08:37:50.964561+00	groundbook
8050e5b44769f1175b26592d6bfadf1f20b084c274abbcd9ba046efe08ab74b3	\\x2d2d2d0a747970653a20726563656970740a726563656970745f69643a20330a616374696f6e5f69643a20310a6f7574636f6d653a20706173730a637265617465643a20323032362d31322d32360a2d2d2d0a0a23232054726163650a0a312e20636f6e74726163743a204b65657020656163682066696c65207468617420617272697665732061732069742063616d652c20616e642067697665206974206120736f75726365206e6f74652074686174206369746573206974732070616765732e0a322e20696e7075745f676174653a2032206f6620322066696c657320696e2030302d696e626f78207061737365640a332e206e6f745f66696c65643a206e6f6e650a342e206b696e645f616e645f6c616e67756167653a206d61726b646f776e2c20656e3b20746578742c206b6f0a352e206f726967696e616c733a2032206d6f76656420746f20776865726520746865697220726f75746573207361790a362e20736f757263655f6e6f7465733a2032207772697474656e20616e64206c696e6b65642c2073756d6d6172697365642062792072756c653a657874726163740a372e206c6f675f616e645f696e76656e746f72793a20746865206c6f67207772697474656e2c2074686520736f75726365206e6f746573206c69737465640a382e206c696e743a2036206e6f74657320726561642c20302066696e64696e677320696e207468652077686f6c65207661756c740a392e20636f6d706c6574696f6e5f676174653a20706173730a0a23232050726f6f660a0a2d206f726967696e616c3a206031302d736f75726365732f6f726967696e616c732f737461727465722e6d6460206039313935613434373630303635653964353538363865343734363031663237363532383862393865626462363735316561643531643461353465393563363165600a2d20736f757263655f6e6f74653a206031302d736f75726365732f737461727465722e6d6460206066373364633033323663643061663938643266303032353439303039373139386162636332636566363537633236343965353465646233343131613366393932600a2d206f726967696e616c3a206031302d736f75726365732f6f726967696e616c732febb3b4eab480ebb2952e74787460206034656564393739393531313064623764343237623533353962326432336266313231613537326164616237323564383061383163313039613235356538323664600a2d20736f757263655f6e6f74653a206031302d736f75726365732febb3b4eab480ebb2952e6d6460206032313630346361363333333863653061386237643464306262336233656361623265653132383336633361346536373664343432626630663736306665633336600a2d206c6f673a206036302d616374696f6e732f323032362d31322d323620696e626f782e6d6460206063333463386163326161326330643031346335343665393366343661343936396661343163336236353939313230356336313734376637343733346437336230600a2d20696e76656e746f72793a206031302d736f75726365732f696e76656e746f72792e6d6460206036613239643336646433316130616635313130353336633565343231653433396539306661323661386139303764633936303635376134623139366339646533600a2d20636f6e74726163743a2060636f6e74726163742e796d6c60206030383232333832333363373732326432303237643163343466383566303565636638356432616330363163363138626662366261376336396561336635303031600a0a232320566572646963740a0a2d202a2a706173732a2a206f726967696e616c733a206b657074206f726967696e616c732077686f7365205348412d323536206973206e6f742074686174206f66207468652066696c65207265636569766564203d20300a2d202a2a706173732a2a2066726f6e745f6d61747465723a206e6577206e6f7465732077686f73652066726f6e74206d617474657220697320756e7265616461626c65206f72206c61636b732061206669656c64203d20300a2d202a2a706173732a2a2068656164696e67733a2072657175697265642068656164696e67732074686174206e6577206e6f746573206c61636b203d20300a2d202a2a706173732a2a206c696e6b733a206c696e6b7320696e206e6577206e6f7465732074686174206c65616420746f206e6f2066696c65203d20300a2d202a2a706173732a2a20696e76656e746f72793a206e657720736f75726365206e6f74657320746861742074686520696e76656e746f727920646f6573206e6f74206c696e6b20746f203d20300a2d202a2a706173732a2a2073756d6d61726965733a2073756d6d6172696573207468617420636865636b20646f6573206e6f7420766572696679203d20300a0a2323205265706169720a0a4e6f7468696e67206e6565646564207265706169722e0a	489	2026-12-26 08:37:51.210447+00	groundbook
63bb3621b4d71c99ad551efb4d7174ab315ea4ca4b45b5cdf0ba12a326dadbdc	\\x2d2d2d0a7469746c653a20eab980ec9ea50a746167733a205beab980ecb9985d0a2d2d2d0a0aeab980ec9ea5ec9d8020eab2a8ec9ab820eb8f99ec958820eba8b9ec9d8420eab980ecb998eba5bc20ed959ceababcebb288ec979020eb8bb4eab7b8eb8a9420ec9dbcec9db4eb8ba42e20ed9598eba3a820ed8f89eab7a020eab8b0ec98a8ec9db42034eb8f8420ec9584eb9e98eba19c20eb82b4eba0a4eab08820eb958ceab08020eca28beb8ba42e0a0aebb0b0ecb694eb8a9420eca084eb82a020eca080eb8581ec979020eca088ec9db4eab3a02c20ec9691eb8590ec9d8020eb8bb9ec9dbc20ec9584ecb9a8ec979020ebb284ebacb4eba6b0eb8ba42e20ebb09ced9aa8ec9d9820ec9b90eba6aceb8a94205b5b5374617274657220636172655d5dec998020eab099eb8ba42e0a0aeab980ec9ea520ec8898ec9785ec9d9820eb8884eca08120ec8898eab095ec839dec9d8020322c313030ebaa85ec9db4eb8ba42e0a	504	2026-12-26 08:37:51.418565+00	groundbook
d4a48459aab18146735185f8f95c598b79a8022be6f257a6a4c24386ce5c8f42	\\x2d2d2d0a7469746c653a20eab980ec9ea50a746167733a205beab980ecb9985d0a2d2d2d0a2320eab980ec9ea50a0aeab980ec9ea5ec9d8020eab2a8ec9ab820eb8f99ec958820eba8b9ec9d8420eab980ecb998eba5bc20ed959ceababcebb288ec979020eb8bb4eab7b8eb8a9420ec9dbcec9db4eb8ba42e20ed9598eba3a820ed8f89eab7a020eab8b0ec98a8ec9db42034eb8f8420ec9584eb9e98eba19c20eb82b4eba0a4eab08820eb958ceab08020eca28beb8ba42e0a0aebb0b0ecb694eb8a9420eca084eb82a020eca080eb8581ec979020eca088ec9db4eab3a02c20ec9691eb8590ec9d8020eb8bb9ec9dbc20ec9584ecb9a8ec979020ebb284ebacb4eba6b0eb8ba42e20ebb09ced9aa8ec9d9820ec9b90eba6aceb8a94205b5b5374617274657220636172655d5dec998020eab099eb8ba42e0a0aeab980ec9ea520ec8898ec9785ec9d9820eb8884eca08120ec8898eab095ec839dec9d8020322c313030ebaa85ec9db4eb8ba42e0a	505	2026-12-26 08:37:51.418565+00	groundbook
002c599299690a53c816c6bd73b8088c7f6a9d556a485a3c155674876e0452aa	\\x2d2d2d0a7469746c653a20eab980ec9ea50a746167733a205beab980ecb9985d0a2d2d2d0a2320eab980ec9ea50a0aeab980ec9ea5ec9d8020eab2a8ec9ab820eb8f99ec958820eba8b9ec9d8420eab980ecb998eba5bc20ed959ceababcebb288ec979020eb8bb4eab7b8eb8a9420ec9dbcec9db4eb8ba42e20ed9598eba3a820ed8f89eab7a020eab8b0ec98a8ec9db42034eb8f8420ec9584eb9e98eba19c20eb82b4eba0a4eab08820eb958ceab08020eca28beb8ba42e0a0aebb0b0ecb694eb8a9420eca084eb82a020eca080eb8581ec979020eca088ec9db4eab3a02c20ec9691eb8590ec9d8020eb8bb9ec9dbc20ec9584ecb9a8ec979020ebb284ebacb4eba6b0eb8ba42e20ebb09ced9aa8ec9d9820ec9b90eba6aceb8a94205b5b5374617274657220636172655d5dec998020eab099eb8ba42e0a0aeab980ec9ea520ec8898ec9785ec9d9820eb8884eca08120ec8898eab095ec839dec9d8020322c333837ebaa85ec9db4eb8ba42e0a	519	2026-12-26 08:37:51.731952+00	groundbook
\.

COPY "order".vault_step (step_id, action_id, direction, by, seq, recorded_at, recorded_by) FROM stdin;
1	1	do	agent:keeper	420	2026-12-26 08:37:50.964561+00	groundbook
2	2	do	agent:keeper	507	2026-12-26 08:37:51.418565+00	groundbook
3	2	undo	\N	513	2026-12-26 08:37:51.556193+00	groundbook
4	3	do	\N	522	2026-12-26 08:37:51.731952+00	groundbook
\.

COPY "order".vault_step_end (step_id, is_finished, reason, seq, recorded_at, recorded_by) FROM stdin;
1	t	\N	502	2026-12-26 08:37:51.256871+00	groundbook
2	t	\N	512	2026-12-26 08:37:51.48071+00	groundbook
3	t	\N	517	2026-12-26 08:37:51.609001+00	groundbook
4	t	\N	527	2026-12-26 08:37:51.794787+00	groundbook
\.

COPY "order".waiver (run_id, problems, by, seq, recorded_at, recorded_by) FROM stdin;
lenient	{forbidden_term}	human:editor	534	2026-12-26 08:37:56.475717+00	groundbook
\.

COPY "order".withdrawal (run_id, reason, by, seq, recorded_at, recorded_by) FROM stdin;
ripening	항아리 이야기는 강의에 없다	human:teacher	83	2026-12-26 08:37:41.699407+00	groundbook
oven	Answered without reading the baking slide	human:teacher	85	2026-12-26 08:37:41.699407+00	groundbook
careless	Wrong about salt.	human:editor	106	2026-12-26 08:37:43.8046+00	groundbook
\.

COPY "order".work (work_id, version, title, author, series, source, rubric_id, derived_from, control_of, by, source_id, seq, recorded_at, recorded_by) FROM stdin;
bakery-1	1	Night Bakery 1	human:writer	bakery	\N	pilot	\N	\N	\N	\N	113	2026-12-26 08:37:43.894991+00	groundbook
bakery-2	1	Night Bakery 2	human:writer	bakery	\N	pilot	\N	\N	\N	\N	115	2026-12-26 08:37:43.894991+00	groundbook
gimjang	1	김장하는 날	human:writer	\N	\N	pilot	\N	\N	\N	\N	117	2026-12-26 08:37:43.894991+00	groundbook
ferry	1	The Last Ferry	agent:drafter	\N	\N	pilot	\N	\N	\N	\N	119	2026-12-26 08:37:43.894991+00	groundbook
부두	1	\N	\N	\N	부두	\N	\N	\N	human:editor	17	584	2026-12-26 08:37:59.379157+00	groundbook
upload-1	1	\N	\N	\N	\N	\N	\N	\N	human:editor	\N	610	2026-12-26 08:38:01.251934+00	groundbook
\.

SELECT pg_catalog.setval('"order".account_account_id_seq', 1, true);

SELECT pg_catalog.setval('"order".calibration_log_calibration_id_seq', 2, true);

SELECT pg_catalog.setval('"order".card_decision_decision_id_seq', 2, true);

SELECT pg_catalog.setval('"order".cell_review_review_id_seq', 6, true);

SELECT pg_catalog.setval('"order".diagnosis_diagnosis_id_seq', 1, true);

SELECT pg_catalog.setval('"order".edition_edition_id_seq', 3, true);

SELECT pg_catalog.setval('"order".evidence_flag_flag_id_seq', 1, true);

SELECT pg_catalog.setval('"order".fact_order', 618, true);

SELECT pg_catalog.setval('"order".inbox_file_file_id_seq', 2, true);

SELECT pg_catalog.setval('"order".job_job_id_seq', 2, true);

SELECT pg_catalog.setval('"order".layer_map_mapping_id_seq', 5, true);

SELECT pg_catalog.setval('"order".lens_verdict_verdict_id_seq', 40, true);

SELECT pg_catalog.setval('"order".measurement_measurement_id_seq', 1, true);

SELECT pg_catalog.setval('"order".mistake_mistake_id_seq', 2, true);

SELECT pg_catalog.setval('"order".receipt_receipt_id_seq', 7, true);

SELECT pg_catalog.setval('"order".revision_revision_id_seq', 22, true);

SELECT pg_catalog.setval('"order".slide_text_text_id_seq', 41, true);

SELECT pg_catalog.setval('"order".source_source_id_seq', 17, true);

SELECT pg_catalog.setval('"order".source_version_version_id_seq', 23, true);

SELECT pg_catalog.setval('"order".speech_speech_id_seq', 2, true);

SELECT pg_catalog.setval('"order".support_support_id_seq', 4, true);

SELECT pg_catalog.setval('"order".ticket_ticket_id_seq', 1, true);

SELECT pg_catalog.setval('"order".upload_vote_seq_seq', 6, true);

SELECT pg_catalog.setval('"order".vault_action_action_id_seq', 3, true);

SELECT pg_catalog.setval('"order".vault_change_change_id_seq', 9, true);

SELECT pg_catalog.setval('"order".vault_lint_lint_id_seq', 3, true);

SELECT pg_catalog.setval('"order".vault_step_step_id_seq', 4, true);

SELECT pg_catalog.setval('"order".vault_vault_id_seq', 1, true);

ALTER TABLE ONLY "order".account
    ADD CONSTRAINT account_name_is_unused UNIQUE (name);

ALTER TABLE ONLY "order".account
    ADD CONSTRAINT account_pkey PRIMARY KEY (account_id);

ALTER TABLE ONLY "order".alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);

ALTER TABLE ONLY "order".calibration_log
    ADD CONSTRAINT calibration_log_pkey PRIMARY KEY (calibration_id);

ALTER TABLE ONLY "order".acceptance
    ADD CONSTRAINT candidate_is_accepted_once PRIMARY KEY (work_id, lens_id);

ALTER TABLE ONLY "order".candidate_decision
    ADD CONSTRAINT candidate_is_decided_once PRIMARY KEY (ticket_id, lens_id);

ALTER TABLE ONLY "order".card_decision
    ADD CONSTRAINT card_decision_pkey PRIMARY KEY (decision_id);

ALTER TABLE ONLY "order".backlog_card
    ADD CONSTRAINT card_id_is_unused PRIMARY KEY (card_id);

ALTER TABLE ONLY "order".cell
    ADD CONSTRAINT cell_id_is_unused PRIMARY KEY (edition_id, cell_id);

ALTER TABLE ONLY "order".cell_review
    ADD CONSTRAINT cell_review_pkey PRIMARY KEY (review_id);

ALTER TABLE ONLY "order".claim
    ADD CONSTRAINT claim_id_is_unused PRIMARY KEY (run_id, claim_id);

ALTER TABLE ONLY "order".current_source
    ADD CONSTRAINT current_source_pkey PRIMARY KEY (source_id);

ALTER TABLE ONLY "order".diagnosis
    ADD CONSTRAINT diagnosis_pkey PRIMARY KEY (diagnosis_id);

ALTER TABLE ONLY "order".publishing
    ADD CONSTRAINT edition_is_published_once PRIMARY KEY (edition_id);

ALTER TABLE ONLY "order".edition
    ADD CONSTRAINT edition_pkey PRIMARY KEY (edition_id);

ALTER TABLE ONLY "order".evidence_flag
    ADD CONSTRAINT evidence_flag_pkey PRIMARY KEY (flag_id);

ALTER TABLE ONLY "order".experiment
    ADD CONSTRAINT experiment_is_sealed PRIMARY KEY (experiment_id);

ALTER TABLE ONLY "order".vault_change
    ADD CONSTRAINT file_changes_once UNIQUE (action_id, path_bytes);

ALTER TABLE ONLY "order".finding
    ADD CONSTRAINT finding_id_is_unused PRIMARY KEY (finding_id);

ALTER TABLE ONLY "order".inbox_file
    ADD CONSTRAINT inbox_file_pkey PRIMARY KEY (file_id);

ALTER TABLE ONLY "order".job
    ADD CONSTRAINT job_pkey PRIMARY KEY (job_id);

ALTER TABLE ONLY "order".layer_map
    ADD CONSTRAINT layer_map_pkey PRIMARY KEY (mapping_id);

ALTER TABLE ONLY "order".lens
    ADD CONSTRAINT lens_first_id_key UNIQUE (first_id);

ALTER TABLE ONLY "order".lens
    ADD CONSTRAINT lens_pkey PRIMARY KEY (lens_id, version);

ALTER TABLE ONLY "order".lens_snapshot
    ADD CONSTRAINT lens_snapshot_pkey PRIMARY KEY (day, lens_id);

ALTER TABLE ONLY "order".lens_verdict
    ADD CONSTRAINT lens_verdict_pkey PRIMARY KEY (verdict_id);

ALTER TABLE ONLY "order".login
    ADD CONSTRAINT login_pkey PRIMARY KEY (token_sha256);

ALTER TABLE ONLY "order".loose_marker
    ADD CONSTRAINT marker_stands_once UNIQUE NULLS NOT DISTINCT (run_id, claim_id, source, slide, is_passage);

ALTER TABLE ONLY "order".measurement
    ADD CONSTRAINT measurement_pkey PRIMARY KEY (measurement_id);

ALTER TABLE ONLY "order".meeting
    ADD CONSTRAINT meeting_id_is_unused PRIMARY KEY (meeting_id);

ALTER TABLE ONLY "order".mistake
    ADD CONSTRAINT mistake_pkey PRIMARY KEY (mistake_id);

ALTER TABLE ONLY "order".backlog_card
    ADD CONSTRAINT pattern_key_is_unused UNIQUE (pattern_key);

ALTER TABLE ONLY "order".prediction
    ADD CONSTRAINT prediction_id_is_unused PRIMARY KEY (prediction_id);

ALTER TABLE ONLY "order".prediction
    ADD CONSTRAINT prediction_meeting_id_prediction_id_key UNIQUE (meeting_id, prediction_id);

ALTER TABLE ONLY "order".vault_receipt
    ADD CONSTRAINT receipt_has_one_run PRIMARY KEY (receipt_id);

ALTER TABLE ONLY "order".receipt
    ADD CONSTRAINT receipt_pkey PRIMARY KEY (receipt_id);

ALTER TABLE ONLY "order".review_reply
    ADD CONSTRAINT request_is_paid_once PRIMARY KEY (work_id, request_sha256);

ALTER TABLE ONLY "order".revision
    ADD CONSTRAINT revision_number_is_unused UNIQUE (source_id, number);

ALTER TABLE ONLY "order".revision
    ADD CONSTRAINT revision_pkey PRIMARY KEY (revision_id);

ALTER TABLE ONLY "order".revision
    ADD CONSTRAINT revision_revision_id_source_id_key UNIQUE (revision_id, source_id);

ALTER TABLE ONLY "order".role_binding
    ADD CONSTRAINT role_binding_pkey PRIMARY KEY (role);

ALTER TABLE ONLY "order".rubric
    ADD CONSTRAINT rubric_first_id_key UNIQUE (first_id);

ALTER TABLE ONLY "order".rubric
    ADD CONSTRAINT rubric_pkey PRIMARY KEY (rubric_id, version);

ALTER TABLE ONLY "order".run
    ADD CONSTRAINT run_id_is_unused PRIMARY KEY (run_id);

ALTER TABLE ONLY "order".forgetting
    ADD CONSTRAINT run_is_forgotten_once UNIQUE (run_id);

ALTER TABLE ONLY "order".withdrawal
    ADD CONSTRAINT run_is_withdrawn_once PRIMARY KEY (run_id);

ALTER TABLE ONLY "order".run_slides
    ADD CONSTRAINT run_slides_pkey PRIMARY KEY (run_id);

ALTER TABLE ONLY "order".scene
    ADD CONSTRAINT scene_pkey PRIMARY KEY (revision_id, slide);

ALTER TABLE ONLY "order".figure_hold
    ADD CONSTRAINT sentence_is_held_once PRIMARY KEY (run_id, claim_id, problem);

ALTER TABLE ONLY "order".service
    ADD CONSTRAINT service_pkey PRIMARY KEY (is_the_row);

ALTER TABLE ONLY "order".slide
    ADD CONSTRAINT slide_stands_once PRIMARY KEY (revision_id, slide);

ALTER TABLE ONLY "order".slide_text
    ADD CONSTRAINT slide_text_pkey PRIMARY KEY (text_id);

ALTER TABLE ONLY "order".vault_snapshot
    ADD CONSTRAINT snapshot_is_stored_once PRIMARY KEY (sha256);

ALTER TABLE ONLY "order".source_name
    ADD CONSTRAINT source_name_pkey PRIMARY KEY (name);

ALTER TABLE ONLY "order".source
    ADD CONSTRAINT source_pkey PRIMARY KEY (source_id);

ALTER TABLE ONLY "order".source_version
    ADD CONSTRAINT source_version_pkey PRIMARY KEY (version_id);

ALTER TABLE ONLY "order".speech
    ADD CONSTRAINT speech_pkey PRIMARY KEY (speech_id);

ALTER TABLE ONLY "order".standing_text
    ADD CONSTRAINT standing_text_pkey PRIMARY KEY (source_id, text_id);

ALTER TABLE ONLY "order".vault_step_end
    ADD CONSTRAINT step_ends_once PRIMARY KEY (step_id);

ALTER TABLE ONLY "order".inbox_file
    ADD CONSTRAINT summary_has_its_own_run UNIQUE (run_id);

ALTER TABLE ONLY "order".support
    ADD CONSTRAINT support_pkey PRIMARY KEY (support_id);

ALTER TABLE ONLY "order".ticket
    ADD CONSTRAINT ticket_job_id_key UNIQUE (job_id);

ALTER TABLE ONLY "order".ticket
    ADD CONSTRAINT ticket_pkey PRIMARY KEY (ticket_id);

ALTER TABLE ONLY "order".ticket
    ADD CONSTRAINT ticket_token_key UNIQUE (token);

ALTER TABLE ONLY "order".upload_note
    ADD CONSTRAINT upload_note_pkey PRIMARY KEY (ticket_id, number);

ALTER TABLE ONLY "order".upload
    ADD CONSTRAINT upload_pkey PRIMARY KEY (ticket_id);

ALTER TABLE ONLY "order".upload_reply
    ADD CONSTRAINT upload_reply_pkey PRIMARY KEY (ticket_id, request_sha256);

ALTER TABLE ONLY "order".upload_scene
    ADD CONSTRAINT upload_scene_pkey PRIMARY KEY (ticket_id, scene);

ALTER TABLE ONLY "order".upload_vote
    ADD CONSTRAINT upload_vote_pkey PRIMARY KEY (ticket_id, lens_id, vote);

ALTER TABLE ONLY "order".vault_action
    ADD CONSTRAINT vault_action_pkey PRIMARY KEY (action_id);

ALTER TABLE ONLY "order".vault_change
    ADD CONSTRAINT vault_change_pkey PRIMARY KEY (change_id);

ALTER TABLE ONLY "order".vault_lint
    ADD CONSTRAINT vault_lint_pkey PRIMARY KEY (lint_id);

ALTER TABLE ONLY "order".vault
    ADD CONSTRAINT vault_pkey PRIMARY KEY (vault_id);

ALTER TABLE ONLY "order".vault_step
    ADD CONSTRAINT vault_step_pkey PRIMARY KEY (step_id);

ALTER TABLE ONLY "order".work
    ADD CONSTRAINT work_first_id_key UNIQUE (first_id);

ALTER TABLE ONLY "order".work
    ADD CONSTRAINT work_pkey PRIMARY KEY (work_id, version);

CREATE INDEX card_decision_card_id_idx ON "order".card_decision USING btree (card_id);

CREATE INDEX card_refiling_card_id_idx ON "order".card_refiling USING btree (card_id);

CREATE INDEX cell_review_edition_id_cell_id_idx ON "order".cell_review USING btree (edition_id, cell_id);

CREATE INDEX cell_run_id_idx ON "order".cell USING btree (run_id);

CREATE UNIQUE INDEX citation_stands_once ON "order".evidence_state USING btree (run_id, claim_id, source, slide, is_passage) INCLUDE (version_id, text_id) WHERE (state = 'claim_supported'::text);

CREATE INDEX current_source_version_id_idx ON "order".current_source USING btree (version_id);

CREATE INDEX diagnosis_work_id_idx ON "order".diagnosis USING btree (work_id);

CREATE INDEX edition_publication_id_idx ON "order".edition USING btree (publication_id);

CREATE INDEX evidence_flag_run_id_idx ON "order".evidence_flag USING btree (run_id);

CREATE INDEX evidence_state_flags ON "order".evidence_state USING btree (run_id) WHERE (state = ANY (ARRAY['conflicted'::text, 'stale'::text]));

CREATE INDEX evidence_state_run_id_idx ON "order".evidence_state USING btree (run_id);

CREATE INDEX figure_figure_id_idx ON "order".figure USING btree (figure_id);

CREATE INDEX finding_meeting_id_idx ON "order".finding USING btree (meeting_id);

CREATE INDEX inbox_file_action_id_idx ON "order".inbox_file USING btree (action_id);

CREATE INDEX job_lane_job_id_idx ON "order".job USING btree (lane, job_id) WHERE (finished_at IS NULL);

CREATE UNIQUE INDEX lane_runs_one_job ON "order".job USING btree (lane) WHERE ((state = 'running'::text) AND takes_turns);

CREATE INDEX lens_verdict_work_id_lens_id_idx ON "order".lens_verdict USING btree (work_id, lens_id);

CREATE INDEX loaded_row_kind_file_sha256_idx ON "order".loaded_row USING btree (kind, file_sha256);

CREATE INDEX loaded_row_kind_path_idx ON "order".loaded_row USING btree (kind, path);

CREATE UNIQUE INDEX need_is_voted_once ON "order".support USING btree (run_id, claim_id, judge, vote) WHERE ((needs_citation IS NOT NULL) AND ((judge)::text !~~ 'human:%'::text));

CREATE INDEX run_key_idx ON "order".run USING btree (key) WHERE (key IS NOT NULL);

CREATE INDEX slide_text_id_idx ON "order".slide USING btree (text_id);

CREATE INDEX slide_text_sha256_idx ON "order".slide_text USING btree (sha256) WHERE is_erased;

CREATE INDEX slide_text_wording_idx ON "order".slide_text USING btree (wording);

CREATE UNIQUE INDEX source_name_is_unused ON "order".current_source USING btree (name) WHERE (revision_id IS NOT NULL);

CREATE INDEX source_version_revision_id_idx ON "order".source_version USING btree (revision_id);

CREATE INDEX source_version_source_id_idx ON "order".source_version USING btree (source_id);

CREATE INDEX speech_revision_id_idx ON "order".speech USING btree (revision_id);

CREATE UNIQUE INDEX support_is_voted_once ON "order".support USING btree (run_id, claim_id, judge, vote) WHERE ((supported IS NOT NULL) AND ((judge)::text !~~ 'human:%'::text));

CREATE INDEX support_run_id_claim_id_idx ON "order".support USING btree (run_id, claim_id);

CREATE UNIQUE INDEX text_is_stored_once ON "order".slide_text USING btree (sha256) WHERE (NOT is_erased);

CREATE INDEX ticket_account_id_submitted_at_idx ON "order".ticket USING btree (account_id, submitted_at);

CREATE INDEX upload_speech_ticket_id_idx ON "order".upload_speech USING btree (ticket_id);

CREATE INDEX vault_action_request_idx ON "order".vault_action USING btree (request) WHERE (request IS NOT NULL);

CREATE INDEX vault_action_vault_id_idx ON "order".vault_action USING btree (vault_id);

CREATE INDEX vault_finding_lint_id_idx ON "order".vault_finding USING btree (lint_id);

CREATE INDEX vault_lint_vault_id_idx ON "order".vault_lint USING btree (vault_id);

CREATE INDEX vault_receipt_action_id_idx ON "order".vault_receipt USING btree (action_id);

CREATE INDEX vault_step_action_id_idx ON "order".vault_step USING btree (action_id);

CREATE UNIQUE INDEX vote_is_cast_once ON "order".lens_verdict USING btree (work_id, lens_id, judge, vote, lens_version, revision_id) NULLS NOT DISTINCT WHERE ((judge)::text !~~ 'human:%'::text);

CREATE INDEX waiver_run_id_idx ON "order".waiver USING btree (run_id);

CREATE OR REPLACE VIEW "order".calibration_outcomes AS
 WITH findings AS (
         SELECT finding.finding_id,
            finding.meeting_id,
            finding.scale,
            finding.text,
            finding.prediction_id,
            finding.by,
            finding.stored_at,
            finding.seq,
            finding.recorded_at,
            finding.recorded_by
           FROM "order".finding
        ), meetings AS (
         SELECT meeting.meeting_id,
            meeting.work_id,
            meeting.held_at,
            min(findings.stored_at) AS first_finding_at
           FROM ("order".meeting meeting
             LEFT JOIN findings ON (((meeting.meeting_id)::text = (findings.meeting_id)::text)))
          GROUP BY meeting.meeting_id
        ), matched AS (
         SELECT DISTINCT ON (prediction.prediction_id) prediction.prediction_id,
            prediction.meeting_id,
            prediction.kind,
            prediction.scale,
            prediction.text,
            prediction.lens_id,
            prediction.by,
            prediction.lens_version,
            prediction.stored_at,
            prediction.seq,
            prediction.recorded_at,
            prediction.recorded_by,
            findings.finding_id,
            findings.scale AS found_scale
           FROM ("order".prediction prediction
             LEFT JOIN findings ON (((prediction.prediction_id)::text = (findings.prediction_id)::text)))
          ORDER BY prediction.prediction_id, ((findings.scale)::text = (prediction.scale)::text) DESC, findings.seq
        )
 SELECT (matched.meeting_id)::text AS meeting_id,
    (matched.prediction_id)::text AS prediction_id,
    (matched.finding_id)::text AS finding_id,
    matched.kind,
    (matched.scale)::text AS scale,
        CASE
            WHEN (meetings.first_finding_at IS NULL) THEN 'pending'::text
            WHEN ((matched.finding_id IS NULL) AND (matched.kind = 'flaw'::text)) THEN 'unraised'::text
            WHEN ((matched.finding_id IS NULL) AND (matched.kind = 'praise'::text)) THEN 'praise_stood'::text
            WHEN (matched.finding_id IS NULL) THEN 'rightly_withheld'::text
            WHEN (matched.kind = 'praise'::text) THEN 'overturned_praise'::text
            WHEN (matched.kind = 'withheld'::text) THEN 'wrongly_withheld'::text
            WHEN ((matched.found_scale)::text = (matched.scale)::text) THEN 'hit'::text
            ELSE 'wrong_scale'::text
        END AS outcome,
    (matched.stored_at < LEAST((meetings.held_at)::timestamp with time zone, meetings.first_finding_at)) AS sealed,
    (meetings.work_id)::text AS work_id,
    (matched.lens_id)::text AS lens_id,
    matched.lens_version,
    (matched.by)::text AS predicted_by,
    (matched.text)::text AS text
   FROM (matched
     JOIN meetings ON (((matched.meeting_id)::text = (meetings.meeting_id)::text)))
UNION ALL
 SELECT (findings.meeting_id)::text AS meeting_id,
    NULL::text AS prediction_id,
    (findings.finding_id)::text AS finding_id,
    NULL::text AS kind,
    (findings.scale)::text AS scale,
    'missed'::text AS outcome,
    NULL::boolean AS sealed,
    (meetings.work_id)::text AS work_id,
    NULL::text AS lens_id,
    NULL::integer AS lens_version,
    NULL::text AS predicted_by,
    (findings.text)::text AS text
   FROM (findings
     JOIN meetings ON (((findings.meeting_id)::text = (meetings.meeting_id)::text)))
  WHERE (findings.prediction_id IS NULL);

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".acceptance FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".backlog_card FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".calibration_log FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".card_decision FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".card_refiling FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".cell FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".cell_review FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".claim FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".diagnosis FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".edition FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".evidence_flag FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".evidence_state FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".experiment FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".experiment_result FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".figure FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".figure_hold FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".finding FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".forgetting FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".further_source FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".inbox_file FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".layer_map FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".lens FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".lens_verdict FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".loaded_row FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".loose_marker FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".measurement FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".meeting FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".mistake FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".note_lock FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".origin FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".pointer FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".prediction FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".publishing FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".receipt FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".retirement FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".review_reply FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".revision FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".rubric FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".run FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".scene FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".slide FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".slide_text FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".source FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".source_version FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".speech FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".support FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".term FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".vault FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".vault_action FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".vault_change FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".vault_finding FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".vault_lint FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".vault_place FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".vault_receipt FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".vault_snapshot FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".vault_step FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".vault_step_end FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".waiver FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".withdrawal FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON "order".work FOR EACH STATEMENT EXECUTE FUNCTION "order".refuse_write('ledger_is_append_only', 'a correction is a newer row');

CREATE CONSTRAINT TRIGGER check_adoption AFTER INSERT ON "order".calibration_log DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN ((new.decision = 'adopted'::text)) EXECUTE FUNCTION "order".check_adoption();

CREATE TRIGGER check_credit BEFORE INSERT ON "order".ticket FOR EACH ROW EXECUTE FUNCTION "order".check_credit();

CREATE TRIGGER check_not_forgotten AFTER INSERT ON "order".run REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION "order".check_not_forgotten();

CREATE CONSTRAINT TRIGGER check_pointer AFTER INSERT ON "order".pointer NOT DEFERRABLE INITIALLY IMMEDIATE FOR EACH ROW EXECUTE FUNCTION "order".check_pointer();

CREATE TRIGGER check_run AFTER INSERT ON "order".claim REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION "order".check_run_exists();

CREATE TRIGGER check_slides AFTER INSERT ON "order".slide REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION "order".check_slides();

CREATE TRIGGER check_steps AFTER INSERT ON "order".evidence_state REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION "order".check_steps();

CREATE TRIGGER forget_upload AFTER DELETE ON "order".upload FOR EACH ROW EXECUTE FUNCTION "order".forget_upload();

CREATE TRIGGER gather_slides AFTER INSERT ON "order".evidence_state REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION "order".gather_slides();

CREATE TRIGGER refresh_lookups AFTER INSERT ON "order".source_version FOR EACH ROW EXECUTE FUNCTION "order".refresh_lookups();

CREATE TRIGGER step0_owner BEFORE INSERT ON "order".forgetting FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer('owner');

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".acceptance FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".backlog_card FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".calibration_log FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".card_decision FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".card_refiling FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".cell FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".cell_review FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".claim FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".diagnosis FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".edition FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".evidence_flag FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".evidence_state FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".experiment FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".experiment_result FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".figure FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".figure_hold FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".finding FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".forgetting FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".further_source FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".inbox_file FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".job FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".layer_map FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".lens FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".lens_verdict FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".loaded_row FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".loose_marker FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".measurement FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".meeting FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".mistake FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".note_lock FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".origin FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".pointer FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".prediction FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".publishing FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".receipt FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".retirement FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".review_reply FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".revision FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT OR DELETE OR UPDATE OR TRUNCATE ON "order".role_binding FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer('owner');

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".rubric FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".run FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".scene FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".slide FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".slide_text FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".source FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".source_version FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".speech FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".support FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".term FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".vault FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".vault_action FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".vault_change FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".vault_finding FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".vault_lint FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".vault_place FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".vault_receipt FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".vault_snapshot FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".vault_step FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".vault_step_end FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".waiver FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".withdrawal FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step0_writer BEFORE INSERT ON "order".work FOR EACH STATEMENT EXECUTE FUNCTION "order".check_writer();

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".acceptance FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".backlog_card FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".calibration_log FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".card_decision FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".card_refiling FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".cell FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".cell_review FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".claim FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".diagnosis FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".edition FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".evidence_flag FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".evidence_state FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".experiment FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".experiment_result FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".figure FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".figure_hold FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".finding FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".forgetting FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".further_source FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".inbox_file FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".layer_map FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".lens FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".lens_verdict FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".loaded_row FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".loose_marker FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".measurement FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".meeting FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".mistake FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".note_lock FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".origin FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".pointer FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".prediction FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".publishing FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".receipt FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".retirement FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".review_reply FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".revision FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".rubric FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".run FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".scene FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".slide FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".slide_text FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".source FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".source_version FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".speech FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".support FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".term FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".vault FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".vault_action FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".vault_change FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".vault_finding FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".vault_lint FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".vault_place FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".vault_receipt FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".vault_snapshot FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".vault_step FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".vault_step_end FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".waiver FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".withdrawal FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step1_stamps BEFORE INSERT ON "order".work FOR EACH ROW WHEN (((new.recorded_at IS DISTINCT FROM now()) OR (new.recorded_by IS DISTINCT FROM (SESSION_USER)::text) OR (new.seq IS DISTINCT FROM currval('"order".fact_order'::regclass)))) EXECUTE FUNCTION "order".refuse_write('stamps_are_the_databases', 'only the database sets stamps');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".acceptance FOR EACH ROW WHEN ((((length((new.work_id)::text) < octet_length((new.work_id)::text)) AND (NOT ((new.work_id)::text IS NFC NORMALIZED))) OR ((length((new.lens_id)::text) < octet_length((new.lens_id)::text)) AND (NOT ((new.lens_id)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('work_id', 'lens_id', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".backlog_card FOR EACH ROW WHEN ((((length((new.card_id)::text) < octet_length((new.card_id)::text)) AND (NOT ((new.card_id)::text IS NFC NORMALIZED))) OR ((length((new.pattern_key)::text) < octet_length((new.pattern_key)::text)) AND (NOT ((new.pattern_key)::text IS NFC NORMALIZED))) OR ((length((new.title)::text) < octet_length((new.title)::text)) AND (NOT ((new.title)::text IS NFC NORMALIZED))) OR ((length((new.source_runs)::text) < octet_length((new.source_runs)::text)) AND (NOT ((new.source_runs)::text IS NFC NORMALIZED))) OR ((length((new.proposed_patch)::text) < octet_length((new.proposed_patch)::text)) AND (NOT ((new.proposed_patch)::text IS NFC NORMALIZED))) OR ((length((new.impact_scope)::text) < octet_length((new.impact_scope)::text)) AND (NOT ((new.impact_scope)::text IS NFC NORMALIZED))) OR ((length((new.verify_method)::text) < octet_length((new.verify_method)::text)) AND (NOT ((new.verify_method)::text IS NFC NORMALIZED))) OR ((length((new.rollback_method)::text) < octet_length((new.rollback_method)::text)) AND (NOT ((new.rollback_method)::text IS NFC NORMALIZED))) OR ((length(new.grade) < octet_length(new.grade)) AND (NOT (new.grade IS NFC NORMALIZED))) OR ((length(new.action) < octet_length(new.action)) AND (NOT (new.action IS NFC NORMALIZED))) OR ((length((new.quotes)::text) < octet_length((new.quotes)::text)) AND (NOT ((new.quotes)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))) OR ((length(new.patch_sha256) < octet_length(new.patch_sha256)) AND (NOT (new.patch_sha256 IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('card_id', 'pattern_key', 'title', 'source_runs', 'proposed_patch', 'impact_scope', 'verify_method', 'rollback_method', 'grade', 'action', 'quotes', 'by', 'patch_sha256');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".calibration_log FOR EACH ROW WHEN ((((length((new.blind_spot)::text) < octet_length((new.blind_spot)::text)) AND (NOT ((new.blind_spot)::text IS NFC NORMALIZED))) OR ((length(new.decision) < octet_length(new.decision)) AND (NOT (new.decision IS NFC NORMALIZED))) OR ((length((new.reason)::text) < octet_length((new.reason)::text)) AND (NOT ((new.reason)::text IS NFC NORMALIZED))) OR ((length((new.lens_id)::text) < octet_length((new.lens_id)::text)) AND (NOT ((new.lens_id)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('blind_spot', 'decision', 'reason', 'lens_id', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".card_decision FOR EACH ROW WHEN ((((length((new.card_id)::text) < octet_length((new.card_id)::text)) AND (NOT ((new.card_id)::text IS NFC NORMALIZED))) OR ((length(new.decision) < octet_length(new.decision)) AND (NOT (new.decision IS NFC NORMALIZED))) OR ((length((new.reason)::text) < octet_length((new.reason)::text)) AND (NOT ((new.reason)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))) OR ((length(new.patch_sha256) < octet_length(new.patch_sha256)) AND (NOT (new.patch_sha256 IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('card_id', 'decision', 'reason', 'by', 'patch_sha256');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".card_refiling FOR EACH ROW WHEN ((((length((new.card_id)::text) < octet_length((new.card_id)::text)) AND (NOT ((new.card_id)::text IS NFC NORMALIZED))) OR ((length((new.pattern_key)::text) < octet_length((new.pattern_key)::text)) AND (NOT ((new.pattern_key)::text IS NFC NORMALIZED))) OR ((length((new.title)::text) < octet_length((new.title)::text)) AND (NOT ((new.title)::text IS NFC NORMALIZED))) OR ((length((new.source_runs)::text) < octet_length((new.source_runs)::text)) AND (NOT ((new.source_runs)::text IS NFC NORMALIZED))) OR ((length((new.proposed_patch)::text) < octet_length((new.proposed_patch)::text)) AND (NOT ((new.proposed_patch)::text IS NFC NORMALIZED))) OR ((length((new.impact_scope)::text) < octet_length((new.impact_scope)::text)) AND (NOT ((new.impact_scope)::text IS NFC NORMALIZED))) OR ((length((new.verify_method)::text) < octet_length((new.verify_method)::text)) AND (NOT ((new.verify_method)::text IS NFC NORMALIZED))) OR ((length((new.rollback_method)::text) < octet_length((new.rollback_method)::text)) AND (NOT ((new.rollback_method)::text IS NFC NORMALIZED))) OR ((length(new.grade) < octet_length(new.grade)) AND (NOT (new.grade IS NFC NORMALIZED))) OR ((length(new.action) < octet_length(new.action)) AND (NOT (new.action IS NFC NORMALIZED))) OR ((length((new.quotes)::text) < octet_length((new.quotes)::text)) AND (NOT ((new.quotes)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))) OR ((length(new.patch_sha256) < octet_length(new.patch_sha256)) AND (NOT (new.patch_sha256 IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('card_id', 'pattern_key', 'title', 'source_runs', 'proposed_patch', 'impact_scope', 'verify_method', 'rollback_method', 'grade', 'action', 'quotes', 'by', 'patch_sha256');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".cell FOR EACH ROW WHEN ((((length((new.cell_id)::text) < octet_length((new.cell_id)::text)) AND (NOT ((new.cell_id)::text IS NFC NORMALIZED))) OR ((length((new.run_id)::text) < octet_length((new.run_id)::text)) AND (NOT ((new.run_id)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('cell_id', 'run_id');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".cell_review FOR EACH ROW WHEN ((((length((new.publication_id)::text) < octet_length((new.publication_id)::text)) AND (NOT ((new.publication_id)::text IS NFC NORMALIZED))) OR ((length((new.cell_id)::text) < octet_length((new.cell_id)::text)) AND (NOT ((new.cell_id)::text IS NFC NORMALIZED))) OR ((length(new.decision) < octet_length(new.decision)) AND (NOT (new.decision IS NFC NORMALIZED))) OR ((length((new.reason)::text) < octet_length((new.reason)::text)) AND (NOT ((new.reason)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('publication_id', 'cell_id', 'decision', 'reason', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".claim FOR EACH ROW WHEN ((((length((new.run_id)::text) < octet_length((new.run_id)::text)) AND (NOT ((new.run_id)::text IS NFC NORMALIZED))) OR ((length((new.claim_id)::text) < octet_length((new.claim_id)::text)) AND (NOT ((new.claim_id)::text IS NFC NORMALIZED))) OR ((length((new.text)::text) < octet_length((new.text)::text)) AND (NOT ((new.text)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('run_id', 'claim_id', 'text');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".diagnosis FOR EACH ROW WHEN ((((length((new.work_id)::text) < octet_length((new.work_id)::text)) AND (NOT ((new.work_id)::text IS NFC NORMALIZED))) OR ((length(new.kind) < octet_length(new.kind)) AND (NOT (new.kind IS NFC NORMALIZED))) OR ((length((new.scale)::text) < octet_length((new.scale)::text)) AND (NOT ((new.scale)::text IS NFC NORMALIZED))) OR ((length((new.text)::text) < octet_length((new.text)::text)) AND (NOT ((new.text)::text IS NFC NORMALIZED))) OR ((length((new.quotation)::text) < octet_length((new.quotation)::text)) AND (NOT ((new.quotation)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('work_id', 'kind', 'scale', 'text', 'quotation', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".edition FOR EACH ROW WHEN ((((length((new.publication_id)::text) < octet_length((new.publication_id)::text)) AND (NOT ((new.publication_id)::text IS NFC NORMALIZED))) OR ((length((new.title)::text) < octet_length((new.title)::text)) AND (NOT ((new.title)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('publication_id', 'title', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".evidence_flag FOR EACH ROW WHEN ((((length((new.run_id)::text) < octet_length((new.run_id)::text)) AND (NOT ((new.run_id)::text IS NFC NORMALIZED))) OR ((length((new.source)::text) < octet_length((new.source)::text)) AND (NOT ((new.source)::text IS NFC NORMALIZED))) OR ((length(new.state) < octet_length(new.state)) AND (NOT (new.state IS NFC NORMALIZED))) OR ((length((new.reason)::text) < octet_length((new.reason)::text)) AND (NOT ((new.reason)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('run_id', 'source', 'state', 'reason', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".evidence_state FOR EACH ROW WHEN ((((length((new.run_id)::text) < octet_length((new.run_id)::text)) AND (NOT ((new.run_id)::text IS NFC NORMALIZED))) OR ((length((new.claim_id)::text) < octet_length((new.claim_id)::text)) AND (NOT ((new.claim_id)::text IS NFC NORMALIZED))) OR ((length((new.source)::text) < octet_length((new.source)::text)) AND (NOT ((new.source)::text IS NFC NORMALIZED))) OR ((length(new.state) < octet_length(new.state)) AND (NOT (new.state IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('run_id', 'claim_id', 'source', 'state');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".experiment FOR EACH ROW WHEN ((((length((new.experiment_id)::text) < octet_length((new.experiment_id)::text)) AND (NOT ((new.experiment_id)::text IS NFC NORMALIZED))) OR ((length((new.metric)::text) < octet_length((new.metric)::text)) AND (NOT ((new.metric)::text IS NFC NORMALIZED))) OR ((length(new.direction) < octet_length(new.direction)) AND (NOT (new.direction IS NFC NORMALIZED))) OR ((length((new.plan)::text) < octet_length((new.plan)::text)) AND (NOT ((new.plan)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('experiment_id', 'metric', 'direction', 'plan', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".experiment_result FOR EACH ROW WHEN ((((length((new.experiment_id)::text) < octet_length((new.experiment_id)::text)) AND (NOT ((new.experiment_id)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('experiment_id', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".figure FOR EACH ROW WHEN ((((length((new.figure_id)::text) < octet_length((new.figure_id)::text)) AND (NOT ((new.figure_id)::text IS NFC NORMALIZED))) OR ((length((new.phrase)::text) < octet_length((new.phrase)::text)) AND (NOT ((new.phrase)::text IS NFC NORMALIZED))) OR ((length((new.unit)::text) < octet_length((new.unit)::text)) AND (NOT ((new.unit)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('figure_id', 'phrase', 'unit', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".figure_hold FOR EACH ROW WHEN ((((length((new.run_id)::text) < octet_length((new.run_id)::text)) AND (NOT ((new.run_id)::text IS NFC NORMALIZED))) OR ((length((new.claim_id)::text) < octet_length((new.claim_id)::text)) AND (NOT ((new.claim_id)::text IS NFC NORMALIZED))) OR ((length(new.problem) < octet_length(new.problem)) AND (NOT (new.problem IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('run_id', 'claim_id', 'problem', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".finding FOR EACH ROW WHEN ((((length((new.finding_id)::text) < octet_length((new.finding_id)::text)) AND (NOT ((new.finding_id)::text IS NFC NORMALIZED))) OR ((length((new.meeting_id)::text) < octet_length((new.meeting_id)::text)) AND (NOT ((new.meeting_id)::text IS NFC NORMALIZED))) OR ((length((new.scale)::text) < octet_length((new.scale)::text)) AND (NOT ((new.scale)::text IS NFC NORMALIZED))) OR ((length((new.text)::text) < octet_length((new.text)::text)) AND (NOT ((new.text)::text IS NFC NORMALIZED))) OR ((length((new.prediction_id)::text) < octet_length((new.prediction_id)::text)) AND (NOT ((new.prediction_id)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('finding_id', 'meeting_id', 'scale', 'text', 'prediction_id', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".forgetting FOR EACH ROW WHEN ((((length((new.run_id)::text) < octet_length((new.run_id)::text)) AND (NOT ((new.run_id)::text IS NFC NORMALIZED))) OR ((length(new.content_sha256) < octet_length(new.content_sha256)) AND (NOT (new.content_sha256 IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('run_id', 'content_sha256', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".further_source FOR EACH ROW WHEN (((length((new.cell_id)::text) < octet_length((new.cell_id)::text)) AND (NOT ((new.cell_id)::text IS NFC NORMALIZED)))) EXECUTE FUNCTION "order".compose_text('cell_id');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".inbox_file FOR EACH ROW WHEN ((((length((new.file)::text) < octet_length((new.file)::text)) AND (NOT ((new.file)::text IS NFC NORMALIZED))) OR ((length(new.outcome) < octet_length(new.outcome)) AND (NOT (new.outcome IS NFC NORMALIZED))) OR ((length((new.reason)::text) < octet_length((new.reason)::text)) AND (NOT ((new.reason)::text IS NFC NORMALIZED))) OR ((length(new.detail) < octet_length(new.detail)) AND (NOT (new.detail IS NFC NORMALIZED))) OR ((length((new.sha256)::text) < octet_length((new.sha256)::text)) AND (NOT ((new.sha256)::text IS NFC NORMALIZED))) OR ((length((new.kind)::text) < octet_length((new.kind)::text)) AND (NOT ((new.kind)::text IS NFC NORMALIZED))) OR ((length((new.language)::text) < octet_length((new.language)::text)) AND (NOT ((new.language)::text IS NFC NORMALIZED))) OR ((length((new.kept_as)::text) < octet_length((new.kept_as)::text)) AND (NOT ((new.kept_as)::text IS NFC NORMALIZED))) OR ((length((new.note)::text) < octet_length((new.note)::text)) AND (NOT ((new.note)::text IS NFC NORMALIZED))) OR ((length(new.summary) < octet_length(new.summary)) AND (NOT (new.summary IS NFC NORMALIZED))) OR ((length((new.summary_by)::text) < octet_length((new.summary_by)::text)) AND (NOT ((new.summary_by)::text IS NFC NORMALIZED))) OR ((length((new.run_id)::text) < octet_length((new.run_id)::text)) AND (NOT ((new.run_id)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('file', 'outcome', 'reason', 'detail', 'sha256', 'kind', 'language', 'kept_as', 'note', 'summary', 'summary_by', 'run_id');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".layer_map FOR EACH ROW WHEN ((((length((new.source)::text) < octet_length((new.source)::text)) AND (NOT ((new.source)::text IS NFC NORMALIZED))) OR ((length((new.layer)::text) < octet_length((new.layer)::text)) AND (NOT ((new.layer)::text IS NFC NORMALIZED))) OR ((length((new.origin_source)::text) < octet_length((new.origin_source)::text)) AND (NOT ((new.origin_source)::text IS NFC NORMALIZED))) OR ((length(new.note) < octet_length(new.note)) AND (NOT (new.note IS NFC NORMALIZED))) OR ((length(new.decided_by) < octet_length(new.decided_by)) AND (NOT (new.decided_by IS NFC NORMALIZED))) OR ((length((new.numbering)::text) < octet_length((new.numbering)::text)) AND (NOT ((new.numbering)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('source', 'layer', 'origin_source', 'note', 'decided_by', 'numbering', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".lens FOR EACH ROW WHEN ((((length((new.lens_id)::text) < octet_length((new.lens_id)::text)) AND (NOT ((new.lens_id)::text IS NFC NORMALIZED))) OR ((length((new.name)::text) < octet_length((new.name)::text)) AND (NOT ((new.name)::text IS NFC NORMALIZED))) OR ((length((new.question)::text) < octet_length((new.question)::text)) AND (NOT ((new.question)::text IS NFC NORMALIZED))) OR ((length(new.good_answer) < octet_length(new.good_answer)) AND (NOT (new.good_answer IS NFC NORMALIZED))) OR ((length((new.scale)::text) < octet_length((new.scale)::text)) AND (NOT ((new.scale)::text IS NFC NORMALIZED))) OR ((length(new.guidance) < octet_length(new.guidance)) AND (NOT (new.guidance IS NFC NORMALIZED))) OR ((length((new.missed_in)::text) < octet_length((new.missed_in)::text)) AND (NOT ((new.missed_in)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('lens_id', 'name', 'question', 'good_answer', 'scale', 'guidance', 'missed_in', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".lens_verdict FOR EACH ROW WHEN ((((length((new.work_id)::text) < octet_length((new.work_id)::text)) AND (NOT ((new.work_id)::text IS NFC NORMALIZED))) OR ((length((new.lens_id)::text) < octet_length((new.lens_id)::text)) AND (NOT ((new.lens_id)::text IS NFC NORMALIZED))) OR ((length((new.judge)::text) < octet_length((new.judge)::text)) AND (NOT ((new.judge)::text IS NFC NORMALIZED))) OR ((length(new.answer) < octet_length(new.answer)) AND (NOT (new.answer IS NFC NORMALIZED))) OR ((length((new.evidence)::text) < octet_length((new.evidence)::text)) AND (NOT ((new.evidence)::text IS NFC NORMALIZED))) OR ((length(new.location) < octet_length(new.location)) AND (NOT (new.location IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('work_id', 'lens_id', 'judge', 'answer', 'evidence', 'location');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".loaded_row FOR EACH ROW WHEN ((((length((new.kind)::text) < octet_length((new.kind)::text)) AND (NOT ((new.kind)::text IS NFC NORMALIZED))) OR ((length(new.path) < octet_length(new.path)) AND (NOT (new.path IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('kind', 'path');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".loose_marker FOR EACH ROW WHEN ((((length((new.run_id)::text) < octet_length((new.run_id)::text)) AND (NOT ((new.run_id)::text IS NFC NORMALIZED))) OR ((length((new.claim_id)::text) < octet_length((new.claim_id)::text)) AND (NOT ((new.claim_id)::text IS NFC NORMALIZED))) OR ((length((new.source)::text) < octet_length((new.source)::text)) AND (NOT ((new.source)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('run_id', 'claim_id', 'source');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".measurement FOR EACH ROW WHEN ((((length((new.figure_id)::text) < octet_length((new.figure_id)::text)) AND (NOT ((new.figure_id)::text IS NFC NORMALIZED))) OR ((length((new.method)::text) < octet_length((new.method)::text)) AND (NOT ((new.method)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('figure_id', 'method', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".meeting FOR EACH ROW WHEN ((((length((new.meeting_id)::text) < octet_length((new.meeting_id)::text)) AND (NOT ((new.meeting_id)::text IS NFC NORMALIZED))) OR ((length((new.work_id)::text) < octet_length((new.work_id)::text)) AND (NOT ((new.work_id)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('meeting_id', 'work_id');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".mistake FOR EACH ROW WHEN ((((length((new.pattern)::text) < octet_length((new.pattern)::text)) AND (NOT ((new.pattern)::text IS NFC NORMALIZED))) OR ((length((new.what)::text) < octet_length((new.what)::text)) AND (NOT ((new.what)::text IS NFC NORMALIZED))) OR ((length(new.fix_layer) < octet_length(new.fix_layer)) AND (NOT (new.fix_layer IS NFC NORMALIZED))) OR ((length((new.fix_where)::text) < octet_length((new.fix_where)::text)) AND (NOT ((new.fix_where)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('pattern', 'what', 'fix_layer', 'fix_where', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".note_lock FOR EACH ROW WHEN ((((length((new.path)::text) < octet_length((new.path)::text)) AND (NOT ((new.path)::text IS NFC NORMALIZED))) OR ((length(new.reason) < octet_length(new.reason)) AND (NOT (new.reason IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('path', 'reason', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".origin FOR EACH ROW WHEN ((((length((new.location)::text) < octet_length((new.location)::text)) AND (NOT ((new.location)::text IS NFC NORMALIZED))) OR ((length(new.kind) < octet_length(new.kind)) AND (NOT (new.kind IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('location', 'kind');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".pointer FOR EACH ROW WHEN ((((length((new.title)::text) < octet_length((new.title)::text)) AND (NOT ((new.title)::text IS NFC NORMALIZED))) OR ((length((new.text)::text) < octet_length((new.text)::text)) AND (NOT ((new.text)::text IS NFC NORMALIZED))) OR ((length((new.source)::text) < octet_length((new.source)::text)) AND (NOT ((new.source)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('title', 'text', 'source', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".prediction FOR EACH ROW WHEN ((((length((new.prediction_id)::text) < octet_length((new.prediction_id)::text)) AND (NOT ((new.prediction_id)::text IS NFC NORMALIZED))) OR ((length((new.meeting_id)::text) < octet_length((new.meeting_id)::text)) AND (NOT ((new.meeting_id)::text IS NFC NORMALIZED))) OR ((length(new.kind) < octet_length(new.kind)) AND (NOT (new.kind IS NFC NORMALIZED))) OR ((length((new.scale)::text) < octet_length((new.scale)::text)) AND (NOT ((new.scale)::text IS NFC NORMALIZED))) OR ((length((new.text)::text) < octet_length((new.text)::text)) AND (NOT ((new.text)::text IS NFC NORMALIZED))) OR ((length((new.lens_id)::text) < octet_length((new.lens_id)::text)) AND (NOT ((new.lens_id)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('prediction_id', 'meeting_id', 'kind', 'scale', 'text', 'lens_id', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".publishing FOR EACH ROW WHEN (((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED)))) EXECUTE FUNCTION "order".compose_text('by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".receipt FOR EACH ROW WHEN ((((length((new.kind)::text) < octet_length((new.kind)::text)) AND (NOT ((new.kind)::text IS NFC NORMALIZED))) OR ((length((new.subject)::text) < octet_length((new.subject)::text)) AND (NOT ((new.subject)::text IS NFC NORMALIZED))) OR ((length(new.outcome) < octet_length(new.outcome)) AND (NOT (new.outcome IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('kind', 'subject', 'outcome', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".retirement FOR EACH ROW WHEN ((((length((new.publication_id)::text) < octet_length((new.publication_id)::text)) AND (NOT ((new.publication_id)::text IS NFC NORMALIZED))) OR ((length((new.reason)::text) < octet_length((new.reason)::text)) AND (NOT ((new.reason)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('publication_id', 'reason', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".review_reply FOR EACH ROW WHEN (((length((new.work_id)::text) < octet_length((new.work_id)::text)) AND (NOT ((new.work_id)::text IS NFC NORMALIZED)))) EXECUTE FUNCTION "order".compose_text('work_id');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".rubric FOR EACH ROW WHEN ((((length((new.rubric_id)::text) < octet_length((new.rubric_id)::text)) AND (NOT ((new.rubric_id)::text IS NFC NORMALIZED))) OR ((length((new.lenses)::text) < octet_length((new.lenses)::text)) AND (NOT ((new.lenses)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('rubric_id', 'lenses', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".run FOR EACH ROW WHEN ((((length((new.run_id)::text) < octet_length((new.run_id)::text)) AND (NOT ((new.run_id)::text IS NFC NORMALIZED))) OR ((length((new.key)::text) < octet_length((new.key)::text)) AND (NOT ((new.key)::text IS NFC NORMALIZED))) OR ((length(new.kind) < octet_length(new.kind)) AND (NOT (new.kind IS NFC NORMALIZED))) OR ((length(new.question) < octet_length(new.question)) AND (NOT (new.question IS NFC NORMALIZED))) OR ((length(new.answer) < octet_length(new.answer)) AND (NOT (new.answer IS NFC NORMALIZED))) OR ((length((new.agent)::text) < octet_length((new.agent)::text)) AND (NOT ((new.agent)::text IS NFC NORMALIZED))) OR ((length((new.cohort)::text) < octet_length((new.cohort)::text)) AND (NOT ((new.cohort)::text IS NFC NORMALIZED))) OR ((length(new.reads_basis) < octet_length(new.reads_basis)) AND (NOT (new.reads_basis IS NFC NORMALIZED))) OR ((length(new.content_sha256) < octet_length(new.content_sha256)) AND (NOT (new.content_sha256 IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('run_id', 'key', 'kind', 'question', 'answer', 'agent', 'cohort', 'reads_basis', 'content_sha256');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".slide FOR EACH ROW WHEN (((length(new.title) < octet_length(new.title)) AND (NOT (new.title IS NFC NORMALIZED)))) EXECUTE FUNCTION "order".compose_text('title');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".slide_text FOR EACH ROW WHEN (((length(new.text) < octet_length(new.text)) AND (NOT (new.text IS NFC NORMALIZED)))) EXECUTE FUNCTION "order".compose_text('text');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".source_version FOR EACH ROW WHEN ((((length((new.name)::text) < octet_length((new.name)::text)) AND (NOT ((new.name)::text IS NFC NORMALIZED))) OR ((length((new.lineage)::text) < octet_length((new.lineage)::text)) AND (NOT ((new.lineage)::text IS NFC NORMALIZED))) OR ((length((new.numbering)::text) < octet_length((new.numbering)::text)) AND (NOT ((new.numbering)::text IS NFC NORMALIZED))) OR ((length(new.origin) < octet_length(new.origin)) AND (NOT (new.origin IS NFC NORMALIZED))) OR ((length(new.location) < octet_length(new.location)) AND (NOT (new.location IS NFC NORMALIZED))) OR ((length(new.host) < octet_length(new.host)) AND (NOT (new.host IS NFC NORMALIZED))) OR ((length(new.file_sha256) < octet_length(new.file_sha256)) AND (NOT (new.file_sha256 IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('name', 'lineage', 'numbering', 'origin', 'location', 'host', 'file_sha256');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".speech FOR EACH ROW WHEN (((length((new.speaker)::text) < octet_length((new.speaker)::text)) AND (NOT ((new.speaker)::text IS NFC NORMALIZED)))) EXECUTE FUNCTION "order".compose_text('speaker');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".support FOR EACH ROW WHEN ((((length((new.run_id)::text) < octet_length((new.run_id)::text)) AND (NOT ((new.run_id)::text IS NFC NORMALIZED))) OR ((length((new.claim_id)::text) < octet_length((new.claim_id)::text)) AND (NOT ((new.claim_id)::text IS NFC NORMALIZED))) OR ((length((new.judge)::text) < octet_length((new.judge)::text)) AND (NOT ((new.judge)::text IS NFC NORMALIZED))) OR ((length((new.reason)::text) < octet_length((new.reason)::text)) AND (NOT ((new.reason)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('run_id', 'claim_id', 'judge', 'reason');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".term FOR EACH ROW WHEN ((((length((new.term)::text) < octet_length((new.term)::text)) AND (NOT ((new.term)::text IS NFC NORMALIZED))) OR ((length((new.unless)::text) < octet_length((new.unless)::text)) AND (NOT ((new.unless)::text IS NFC NORMALIZED))) OR ((length((new.scope)::text) < octet_length((new.scope)::text)) AND (NOT ((new.scope)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('term', 'unless', 'scope', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".vault_action FOR EACH ROW WHEN ((((length((new.kind)::text) < octet_length((new.kind)::text)) AND (NOT ((new.kind)::text IS NFC NORMALIZED))) OR ((length(new.road) < octet_length(new.road)) AND (NOT (new.road IS NFC NORMALIZED))) OR ((length(new.instruction) < octet_length(new.instruction)) AND (NOT (new.instruction IS NFC NORMALIZED))) OR ((length((new.request)::text) < octet_length((new.request)::text)) AND (NOT ((new.request)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('kind', 'road', 'instruction', 'request', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".vault_change FOR EACH ROW WHEN ((((length((new.path)::text) < octet_length((new.path)::text)) AND (NOT ((new.path)::text IS NFC NORMALIZED))) OR ((length((new.before_sha256)::text) < octet_length((new.before_sha256)::text)) AND (NOT ((new.before_sha256)::text IS NFC NORMALIZED))) OR ((length((new.after_sha256)::text) < octet_length((new.after_sha256)::text)) AND (NOT ((new.after_sha256)::text IS NFC NORMALIZED))) OR ((length((new.moved_from)::text) < octet_length((new.moved_from)::text)) AND (NOT ((new.moved_from)::text IS NFC NORMALIZED))) OR ((length((new.moved_sha256)::text) < octet_length((new.moved_sha256)::text)) AND (NOT ((new.moved_sha256)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('path', 'before_sha256', 'after_sha256', 'moved_from', 'moved_sha256');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".vault_finding FOR EACH ROW WHEN ((((length((new.path)::text) < octet_length((new.path)::text)) AND (NOT ((new.path)::text IS NFC NORMALIZED))) OR ((length((new.code)::text) < octet_length((new.code)::text)) AND (NOT ((new.code)::text IS NFC NORMALIZED))) OR ((length(new.detail) < octet_length(new.detail)) AND (NOT (new.detail IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('path', 'code', 'detail');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".vault_place FOR EACH ROW WHEN (((length((new.location)::text) < octet_length((new.location)::text)) AND (NOT ((new.location)::text IS NFC NORMALIZED)))) EXECUTE FUNCTION "order".compose_text('location');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".vault_snapshot FOR EACH ROW WHEN (((length((new.sha256)::text) < octet_length((new.sha256)::text)) AND (NOT ((new.sha256)::text IS NFC NORMALIZED)))) EXECUTE FUNCTION "order".compose_text('sha256');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".vault_step FOR EACH ROW WHEN ((((length(new.direction) < octet_length(new.direction)) AND (NOT (new.direction IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('direction', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".vault_step_end FOR EACH ROW WHEN (((length(new.reason) < octet_length(new.reason)) AND (NOT (new.reason IS NFC NORMALIZED)))) EXECUTE FUNCTION "order".compose_text('reason');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".waiver FOR EACH ROW WHEN ((((length((new.run_id)::text) < octet_length((new.run_id)::text)) AND (NOT ((new.run_id)::text IS NFC NORMALIZED))) OR ((length((new.problems)::text) < octet_length((new.problems)::text)) AND (NOT ((new.problems)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('run_id', 'problems', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".withdrawal FOR EACH ROW WHEN ((((length((new.run_id)::text) < octet_length((new.run_id)::text)) AND (NOT ((new.run_id)::text IS NFC NORMALIZED))) OR ((length((new.reason)::text) < octet_length((new.reason)::text)) AND (NOT ((new.reason)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('run_id', 'reason', 'by');

CREATE TRIGGER step2_nfc BEFORE INSERT ON "order".work FOR EACH ROW WHEN ((((length((new.work_id)::text) < octet_length((new.work_id)::text)) AND (NOT ((new.work_id)::text IS NFC NORMALIZED))) OR ((length(new.title) < octet_length(new.title)) AND (NOT (new.title IS NFC NORMALIZED))) OR ((length((new.author)::text) < octet_length((new.author)::text)) AND (NOT ((new.author)::text IS NFC NORMALIZED))) OR ((length((new.series)::text) < octet_length((new.series)::text)) AND (NOT ((new.series)::text IS NFC NORMALIZED))) OR ((length((new.source)::text) < octet_length((new.source)::text)) AND (NOT ((new.source)::text IS NFC NORMALIZED))) OR ((length((new.rubric_id)::text) < octet_length((new.rubric_id)::text)) AND (NOT ((new.rubric_id)::text IS NFC NORMALIZED))) OR ((length((new.derived_from)::text) < octet_length((new.derived_from)::text)) AND (NOT ((new.derived_from)::text IS NFC NORMALIZED))) OR ((length((new.control_of)::text) < octet_length((new.control_of)::text)) AND (NOT ((new.control_of)::text IS NFC NORMALIZED))) OR ((length((new.by)::text) < octet_length((new.by)::text)) AND (NOT ((new.by)::text IS NFC NORMALIZED))))) EXECUTE FUNCTION "order".compose_text('work_id', 'title', 'author', 'series', 'source', 'rubric_id', 'derived_from', 'control_of', 'by');

CREATE TRIGGER step5_aim BEFORE INSERT ON "order".pointer FOR EACH ROW EXECUTE FUNCTION "order".aim_pointer();

CREATE TRIGGER step5_apply BEFORE INSERT ON "order".evidence_flag FOR EACH ROW EXECUTE FUNCTION "order".apply_flag();

CREATE TRIGGER step5_bind BEFORE INSERT ON "order".work FOR EACH ROW EXECUTE FUNCTION "order".bind_work();

CREATE TRIGGER step5_check BEFORE INSERT ON "order".card_decision FOR EACH ROW EXECUTE FUNCTION "order".check_card_decision();

CREATE TRIGGER step5_check BEFORE INSERT ON "order".diagnosis FOR EACH ROW EXECUTE FUNCTION "order".check_diagnosis();

CREATE TRIGGER step5_check BEFORE INSERT ON "order".figure FOR EACH ROW EXECUTE FUNCTION "order".check_figure();

CREATE TRIGGER step5_check BEFORE INSERT ON "order".measurement FOR EACH ROW EXECUTE FUNCTION "order".check_measurement();

CREATE TRIGGER step5_check BEFORE INSERT ON "order".publishing FOR EACH ROW EXECUTE FUNCTION "order".check_publishing();

CREATE TRIGGER step5_check BEFORE INSERT ON "order".retirement FOR EACH ROW EXECUTE FUNCTION "order".check_retirement();

CREATE TRIGGER step5_check BEFORE INSERT ON "order".support FOR EACH ROW EXECUTE FUNCTION "order".check_support();

CREATE TRIGGER step5_check BEFORE INSERT ON "order".term FOR EACH ROW EXECUTE FUNCTION "order".check_term();

CREATE TRIGGER step5_check BEFORE INSERT ON "order".vault_change FOR EACH ROW EXECUTE FUNCTION "order".check_vault_change();

CREATE TRIGGER step5_check BEFORE INSERT ON "order".vault_step FOR EACH ROW EXECUTE FUNCTION "order".check_vault_step();

CREATE TRIGGER step5_clock BEFORE INSERT ON "order".finding FOR EACH ROW EXECUTE FUNCTION "order".stamp_clock();

CREATE TRIGGER step5_clock BEFORE INSERT ON "order".prediction FOR EACH ROW EXECUTE FUNCTION "order".stamp_clock();

CREATE TRIGGER step5_complete BEFORE INSERT ON "order".layer_map FOR EACH ROW EXECUTE FUNCTION "order".complete_mapping();

CREATE TRIGGER step5_file BEFORE INSERT ON "order".backlog_card FOR EACH ROW EXECUTE FUNCTION "order".file_card();

CREATE TRIGGER step5_fold BEFORE INSERT ON "order".card_refiling FOR EACH ROW EXECUTE FUNCTION "order".fold_card();

CREATE TRIGGER step5_hash BEFORE INSERT ON "order".slide_text FOR EACH ROW EXECUTE FUNCTION "order".hash_text();

CREATE TRIGGER step5_human BEFORE INSERT ON "order".receipt FOR EACH ROW WHEN ((new.outcome = 'waived'::text)) EXECUTE FUNCTION "order".refuse_agents('waive');

CREATE TRIGGER step5_human BEFORE INSERT ON "order".vault_action FOR EACH ROW WHEN ((new.allow_shrink OR new.allow_link_loss)) EXECUTE FUNCTION "order".refuse_agents('loosen the guard');

CREATE TRIGGER step5_human BEFORE INSERT ON "order".waiver FOR EACH ROW EXECUTE FUNCTION "order".refuse_agents('waive');

CREATE TRIGGER step5_number BEFORE INSERT ON "order".claim FOR EACH ROW WHEN (((new."position" IS NULL) OR (new.claim_id IS NULL))) EXECUTE FUNCTION "order".number_claim();

CREATE TRIGGER step5_open BEFORE INSERT ON "order".cell FOR EACH ROW EXECUTE FUNCTION "order".check_edition_is_open();

CREATE TRIGGER step5_open BEFORE INSERT ON "order".further_source FOR EACH ROW EXECUTE FUNCTION "order".check_edition_is_open();

CREATE TRIGGER step5_pin BEFORE INSERT ON "order".evidence_state FOR EACH ROW WHEN (((new.version_id IS NULL) AND (NOT new.is_passage))) EXECUTE FUNCTION "order".pin_step();

CREATE TRIGGER step5_pin BEFORE INSERT ON "order".lens_verdict FOR EACH ROW EXECUTE FUNCTION "order".pin_verdict();

CREATE TRIGGER step5_place BEFORE INSERT ON "order".cell_review FOR EACH ROW EXECUTE FUNCTION "order".place_review();

CREATE TRIGGER step5_version BEFORE INSERT ON "order".lens FOR EACH ROW EXECUTE FUNCTION "order".number_version('lens_id');

CREATE TRIGGER step5_version BEFORE INSERT ON "order".rubric FOR EACH ROW EXECUTE FUNCTION "order".number_version('rubric_id');

CREATE TRIGGER step6_check BEFORE INSERT ON "order".rubric FOR EACH ROW EXECUTE FUNCTION "order".check_rubric();

CREATE TRIGGER step6_complete BEFORE INSERT ON "order".backlog_card FOR EACH ROW EXECUTE FUNCTION "order".complete_filing();

CREATE TRIGGER step6_complete BEFORE INSERT ON "order".card_refiling FOR EACH ROW EXECUTE FUNCTION "order".complete_filing();

CREATE TRIGGER step6_complete BEFORE INSERT ON "order".lens FOR EACH ROW EXECUTE FUNCTION "order".complete_lens();

CREATE TRIGGER step6_human BEFORE INSERT ON "order".layer_map FOR EACH ROW WHEN ((new.decided_by = 'human'::text)) EXECUTE FUNCTION "order".refuse_agents('decide as a human');

CREATE TRIGGER step6_pin BEFORE INSERT ON "order".prediction FOR EACH ROW EXECUTE FUNCTION "order".pin_prediction();

CREATE TRIGGER step6_run BEFORE INSERT ON "order".cell FOR EACH ROW EXECUTE FUNCTION "order".check_cell();

CREATE TRIGGER step6_version BEFORE INSERT ON "order".work FOR EACH ROW EXECUTE FUNCTION "order".number_version('work_id');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".acceptance FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".backlog_card FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".calibration_log FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".card_decision FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".card_refiling FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".cell_review FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".diagnosis FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".edition FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".evidence_flag FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".experiment FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".experiment_result FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".figure FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".figure_hold FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".finding FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".forgetting FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".job FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".layer_map FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".lens FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".lens_verdict FOR EACH ROW EXECUTE FUNCTION "order".check_tags('judge');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".measurement FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".mistake FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".note_lock FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".pointer FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".prediction FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".publishing FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".receipt FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".retirement FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".rubric FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".support FOR EACH ROW EXECUTE FUNCTION "order".check_tags('judge');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".term FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".vault_action FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".vault_step FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".waiver FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".withdrawal FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER step9_tags BEFORE INSERT ON "order".work FOR EACH ROW EXECUTE FUNCTION "order".check_tags('by');

CREATE TRIGGER take_turn BEFORE INSERT ON "order".backlog_card FOR EACH STATEMENT EXECUTE FUNCTION "order".lock_cards();

CREATE TRIGGER take_turn BEFORE INSERT ON "order".card_decision FOR EACH STATEMENT EXECUTE FUNCTION "order".lock_cards();

CREATE TRIGGER take_turn BEFORE INSERT ON "order".card_refiling FOR EACH STATEMENT EXECUTE FUNCTION "order".lock_cards();

CREATE TRIGGER take_turn BEFORE INSERT ON "order".cell FOR EACH STATEMENT EXECUTE FUNCTION "order".lock_publications();

CREATE TRIGGER take_turn BEFORE INSERT ON "order".cell_review FOR EACH STATEMENT EXECUTE FUNCTION "order".lock_publications();

CREATE TRIGGER take_turn BEFORE INSERT ON "order".edition FOR EACH STATEMENT EXECUTE FUNCTION "order".lock_publications();

CREATE TRIGGER take_turn BEFORE INSERT ON "order".further_source FOR EACH STATEMENT EXECUTE FUNCTION "order".lock_publications();

CREATE TRIGGER take_turn BEFORE INSERT ON "order".publishing FOR EACH STATEMENT EXECUTE FUNCTION "order".lock_publications();

ALTER TABLE ONLY "order".candidate_decision
    ADD CONSTRAINT candidate_decision_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES "order".ticket(ticket_id);

ALTER TABLE ONLY "order".card_decision
    ADD CONSTRAINT card_exists FOREIGN KEY (card_id) REFERENCES "order".backlog_card(card_id);

ALTER TABLE ONLY "order".card_refiling
    ADD CONSTRAINT card_exists FOREIGN KEY (card_id) REFERENCES "order".backlog_card(card_id);

ALTER TABLE ONLY "order".cell_review
    ADD CONSTRAINT cell_exists FOREIGN KEY (edition_id, cell_id) REFERENCES "order".cell(edition_id, cell_id);

ALTER TABLE ONLY "order".further_source
    ADD CONSTRAINT cell_exists FOREIGN KEY (edition_id, cell_id) REFERENCES "order".cell(edition_id, cell_id);

ALTER TABLE ONLY "order".vault_change
    ADD CONSTRAINT change_has_its_result FOREIGN KEY (after_sha256) REFERENCES "order".vault_snapshot(sha256);

ALTER TABLE ONLY "order".vault_change
    ADD CONSTRAINT change_has_snapshots FOREIGN KEY (before_sha256) REFERENCES "order".vault_snapshot(sha256);

ALTER TABLE ONLY "order".cell
    ADD CONSTRAINT edition_exists FOREIGN KEY (edition_id) REFERENCES "order".edition(edition_id);

ALTER TABLE ONLY "order".further_source
    ADD CONSTRAINT edition_exists FOREIGN KEY (edition_id) REFERENCES "order".edition(edition_id);

ALTER TABLE ONLY "order".publishing
    ADD CONSTRAINT edition_exists FOREIGN KEY (edition_id) REFERENCES "order".edition(edition_id);

ALTER TABLE ONLY "order".experiment_result
    ADD CONSTRAINT experiment_exists FOREIGN KEY (experiment_id) REFERENCES "order".experiment(experiment_id);

ALTER TABLE ONLY "order".forgetting
    ADD CONSTRAINT forgetting_receipt_id_fkey FOREIGN KEY (receipt_id) REFERENCES "order".receipt(receipt_id);

ALTER TABLE ONLY "order".forgetting
    ADD CONSTRAINT forgetting_source_id_fkey FOREIGN KEY (source_id) REFERENCES "order".source(source_id);

ALTER TABLE ONLY "order".inbox_file
    ADD CONSTRAINT inbox_file_action_id_fkey FOREIGN KEY (action_id) REFERENCES "order".vault_action(action_id);

ALTER TABLE ONLY "order".layer_map
    ADD CONSTRAINT layer_map_origin_source_id_fkey FOREIGN KEY (origin_source_id) REFERENCES "order".source(source_id);

ALTER TABLE ONLY "order".layer_map
    ADD CONSTRAINT layer_map_source_id_fkey FOREIGN KEY (source_id) REFERENCES "order".source(source_id);

ALTER TABLE ONLY "order".acceptance
    ADD CONSTRAINT lens_exists FOREIGN KEY (lens_id) REFERENCES "order".lens(first_id);

ALTER TABLE ONLY "order".calibration_log
    ADD CONSTRAINT lens_exists FOREIGN KEY (lens_id) REFERENCES "order".lens(first_id);

ALTER TABLE ONLY "order".lens_verdict
    ADD CONSTRAINT lens_exists FOREIGN KEY (lens_id) REFERENCES "order".lens(first_id);

ALTER TABLE ONLY "order".prediction
    ADD CONSTRAINT lens_exists FOREIGN KEY (lens_id) REFERENCES "order".lens(first_id);

ALTER TABLE ONLY "order".lens_snapshot
    ADD CONSTRAINT lens_snapshot_lens_id_lens_version_fkey FOREIGN KEY (lens_id, lens_version) REFERENCES "order".lens(lens_id, version);

ALTER TABLE ONLY "order".lens_verdict
    ADD CONSTRAINT lens_verdict_revision_id_fkey FOREIGN KEY (revision_id) REFERENCES "order".revision(revision_id);

ALTER TABLE ONLY "order".lens_verdict
    ADD CONSTRAINT lens_version_exists FOREIGN KEY (lens_id, lens_version) REFERENCES "order".lens(lens_id, version);

ALTER TABLE ONLY "order".login
    ADD CONSTRAINT login_account_id_fkey FOREIGN KEY (account_id) REFERENCES "order".account(account_id);

ALTER TABLE ONLY "order".loose_marker
    ADD CONSTRAINT loose_marker_text_id_fkey FOREIGN KEY (text_id) REFERENCES "order".slide_text(text_id);

ALTER TABLE ONLY "order".loose_marker
    ADD CONSTRAINT loose_marker_version_id_fkey FOREIGN KEY (version_id) REFERENCES "order".source_version(version_id);

ALTER TABLE ONLY "order".finding
    ADD CONSTRAINT meeting_exists FOREIGN KEY (meeting_id) REFERENCES "order".meeting(meeting_id);

ALTER TABLE ONLY "order".prediction
    ADD CONSTRAINT meeting_exists FOREIGN KEY (meeting_id) REFERENCES "order".meeting(meeting_id);

ALTER TABLE ONLY "order".note_lock
    ADD CONSTRAINT note_lock_source_id_fkey FOREIGN KEY (source_id) REFERENCES "order".source(source_id);

ALTER TABLE ONLY "order".note_lock
    ADD CONSTRAINT note_lock_vault_id_fkey FOREIGN KEY (vault_id) REFERENCES "order".vault(vault_id);

ALTER TABLE ONLY "order".work
    ADD CONSTRAINT original_exists FOREIGN KEY (control_of) REFERENCES "order".work(first_id);

ALTER TABLE ONLY "order".pointer
    ADD CONSTRAINT pointer_source_id_fkey FOREIGN KEY (source_id) REFERENCES "order".source(source_id);

ALTER TABLE ONLY "order".finding
    ADD CONSTRAINT prediction_is_of_this_meeting FOREIGN KEY (meeting_id, prediction_id) REFERENCES "order".prediction(meeting_id, prediction_id);

ALTER TABLE ONLY "order".source_version
    ADD CONSTRAINT revision_belongs_to_source FOREIGN KEY (revision_id, source_id) REFERENCES "order".revision(revision_id, source_id);

ALTER TABLE ONLY "order".revision
    ADD CONSTRAINT revision_source_id_fkey FOREIGN KEY (source_id) REFERENCES "order".source(source_id);

ALTER TABLE ONLY "order".work
    ADD CONSTRAINT rubric_exists FOREIGN KEY (rubric_id) REFERENCES "order".rubric(first_id);

ALTER TABLE ONLY "order".cell
    ADD CONSTRAINT run_exists FOREIGN KEY (run_id) REFERENCES "order".run(run_id);

ALTER TABLE ONLY "order".evidence_flag
    ADD CONSTRAINT run_exists FOREIGN KEY (run_id) REFERENCES "order".run(run_id);

ALTER TABLE ONLY "order".forgetting
    ADD CONSTRAINT run_exists FOREIGN KEY (run_id) REFERENCES "order".run(run_id);

ALTER TABLE ONLY "order".waiver
    ADD CONSTRAINT run_exists FOREIGN KEY (run_id) REFERENCES "order".run(run_id);

ALTER TABLE ONLY "order".withdrawal
    ADD CONSTRAINT run_exists FOREIGN KEY (run_id) REFERENCES "order".run(run_id);

ALTER TABLE ONLY "order".diagnosis
    ADD CONSTRAINT scene_exists FOREIGN KEY (revision_id, slide) REFERENCES "order".scene(revision_id, slide);

ALTER TABLE ONLY "order".speech
    ADD CONSTRAINT scene_exists FOREIGN KEY (revision_id, slide) REFERENCES "order".scene(revision_id, slide);

ALTER TABLE ONLY "order".scene
    ADD CONSTRAINT scene_is_a_slide FOREIGN KEY (revision_id, slide) REFERENCES "order".slide(revision_id, slide);

ALTER TABLE ONLY "order".figure_hold
    ADD CONSTRAINT sentence_exists FOREIGN KEY (run_id, claim_id) REFERENCES "order".claim(run_id, claim_id);

ALTER TABLE ONLY "order".loose_marker
    ADD CONSTRAINT sentence_exists FOREIGN KEY (run_id, claim_id) REFERENCES "order".claim(run_id, claim_id);

ALTER TABLE ONLY "order".support
    ADD CONSTRAINT sentence_exists FOREIGN KEY (run_id, claim_id) REFERENCES "order".claim(run_id, claim_id);

ALTER TABLE ONLY "order".slide
    ADD CONSTRAINT slide_revision_id_fkey FOREIGN KEY (revision_id) REFERENCES "order".revision(revision_id);

ALTER TABLE ONLY "order".slide
    ADD CONSTRAINT slide_text_id_fkey FOREIGN KEY (text_id) REFERENCES "order".slide_text(text_id);

ALTER TABLE ONLY "order".further_source
    ADD CONSTRAINT source_exists FOREIGN KEY (source_id) REFERENCES "order".source(source_id);

ALTER TABLE ONLY "order".source_version
    ADD CONSTRAINT source_version_source_id_fkey FOREIGN KEY (source_id) REFERENCES "order".source(source_id);

ALTER TABLE ONLY "order".source_version
    ADD CONSTRAINT source_version_superseded_by_fkey FOREIGN KEY (superseded_by) REFERENCES "order".source(source_id);

ALTER TABLE ONLY "order".ticket
    ADD CONSTRAINT ticket_account_id_fkey FOREIGN KEY (account_id) REFERENCES "order".account(account_id);

ALTER TABLE ONLY "order".ticket
    ADD CONSTRAINT ticket_job_id_fkey FOREIGN KEY (job_id) REFERENCES "order".job(job_id);

ALTER TABLE ONLY "order".upload_note
    ADD CONSTRAINT upload_note_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES "order".upload(ticket_id) ON DELETE CASCADE;

ALTER TABLE ONLY "order".upload_reply
    ADD CONSTRAINT upload_reply_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES "order".upload(ticket_id) ON DELETE CASCADE;

ALTER TABLE ONLY "order".upload_scene
    ADD CONSTRAINT upload_scene_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES "order".upload(ticket_id) ON DELETE CASCADE;

ALTER TABLE ONLY "order".upload_speech
    ADD CONSTRAINT upload_speech_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES "order".upload(ticket_id) ON DELETE CASCADE;

ALTER TABLE ONLY "order".upload
    ADD CONSTRAINT upload_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES "order".ticket(ticket_id);

ALTER TABLE ONLY "order".upload_vote
    ADD CONSTRAINT upload_vote_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES "order".upload(ticket_id) ON DELETE CASCADE;

ALTER TABLE ONLY "order".vault_action
    ADD CONSTRAINT vault_action_vault_id_fkey FOREIGN KEY (vault_id) REFERENCES "order".vault(vault_id);

ALTER TABLE ONLY "order".vault_change
    ADD CONSTRAINT vault_change_action_id_fkey FOREIGN KEY (action_id) REFERENCES "order".vault_action(action_id);

ALTER TABLE ONLY "order".vault_finding
    ADD CONSTRAINT vault_finding_lint_id_fkey FOREIGN KEY (lint_id) REFERENCES "order".vault_lint(lint_id);

ALTER TABLE ONLY "order".vault_lint
    ADD CONSTRAINT vault_lint_vault_id_fkey FOREIGN KEY (vault_id) REFERENCES "order".vault(vault_id);

ALTER TABLE ONLY "order".vault_place
    ADD CONSTRAINT vault_place_vault_id_fkey FOREIGN KEY (vault_id) REFERENCES "order".vault(vault_id);

ALTER TABLE ONLY "order".vault_receipt
    ADD CONSTRAINT vault_receipt_action_id_fkey FOREIGN KEY (action_id) REFERENCES "order".vault_action(action_id);

ALTER TABLE ONLY "order".vault_receipt
    ADD CONSTRAINT vault_receipt_receipt_id_fkey FOREIGN KEY (receipt_id) REFERENCES "order".receipt(receipt_id);

ALTER TABLE ONLY "order".vault_step
    ADD CONSTRAINT vault_step_action_id_fkey FOREIGN KEY (action_id) REFERENCES "order".vault_action(action_id);

ALTER TABLE ONLY "order".vault_step_end
    ADD CONSTRAINT vault_step_end_step_id_fkey FOREIGN KEY (step_id) REFERENCES "order".vault_step(step_id);

ALTER TABLE ONLY "order".acceptance
    ADD CONSTRAINT work_exists FOREIGN KEY (work_id) REFERENCES "order".work(first_id);

ALTER TABLE ONLY "order".diagnosis
    ADD CONSTRAINT work_exists FOREIGN KEY (work_id) REFERENCES "order".work(first_id);

ALTER TABLE ONLY "order".lens
    ADD CONSTRAINT work_exists FOREIGN KEY (missed_in) REFERENCES "order".work(first_id);

ALTER TABLE ONLY "order".lens_verdict
    ADD CONSTRAINT work_exists FOREIGN KEY (work_id) REFERENCES "order".work(first_id);

ALTER TABLE ONLY "order".meeting
    ADD CONSTRAINT work_exists FOREIGN KEY (work_id) REFERENCES "order".work(first_id);

ALTER TABLE ONLY "order".review_reply
    ADD CONSTRAINT work_exists FOREIGN KEY (work_id) REFERENCES "order".work(first_id);

ALTER TABLE ONLY "order".work
    ADD CONSTRAINT work_exists FOREIGN KEY (derived_from) REFERENCES "order".work(first_id);

ALTER TABLE ONLY "order".work
    ADD CONSTRAINT work_source_id_fkey FOREIGN KEY (source_id) REFERENCES "order".source(source_id);
