-- A card's first filing. Later ones under its pattern_key go to card_refiling, and the latest of
-- all says how the card now reads.
create table backlog_card (
    card_id label not null
    constraint card_id_is_dated check (card_id ~ '^BL-[0-9]{4}(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])-[0-9]{2,}$'),
    pattern_key label not null,
    title prose not null,
    source_runs text[] not null
    constraint card_names_a_run check (cardinality(source_runs) >= 1)
    constraint text_is_not_blank check (array_position(source_runs::prose[], null) is null),
    occurrences integer not null constraint card_has_occurred check (occurrences >= 1),
    proposed_patch prose not null,
    impact_scope prose not null,
    verify_method prose not null,
    rollback_method prose not null,
    -- These four have no column default, since a refiling that leaves one out keeps the card's.
    grade text not null constraint grade_is_known check (grade in ('immediate', 'approval', 'forbidden')),
    action text not null constraint action_is_known check (action in ('record', 'tidy', 'report', 'change')),
    touches_rules boolean not null,
    quotes text[] not null
    constraint card_has_five_quotes_at_most
    check (cardinality(quotes) <= 5 and array_position(quotes::prose[], null) is null),
    by actor,
    patch_sha256 text not null, -- what a decision is about; it outlives the prose
    constraint immediate_is_harmless check (grade <> 'immediate' or (action <> 'change' and not touches_rules))
);
create table card_refiling (like backlog_card including constraints);

alter table backlog_card
add constraint card_id_is_unused primary key (card_id),
add constraint pattern_key_is_unused unique (pattern_key);
alter table card_refiling
add constraint card_exists foreign key (card_id) references backlog_card;
create index on card_refiling (card_id);
call keep_as_ledger('backlog_card', 'Each card as it was first filed. View cards has it as it now reads.');
call keep_as_ledger('card_refiling', 'Each later filing under a card''s pattern_key.');

-- One writer at a time numbers, folds and decides cards.
create function lock_cards() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform pg_advisory_xact_lock('backlog_card'::regclass::oid::bigint);
    return null;
end $$;
create trigger take_turn before insert on backlog_card execute function lock_cards();
create trigger take_turn before insert on card_refiling execute function lock_cards();

create function latest_filing(of_card text) returns backlog_card
language sql set search_path = @schema@, pg_temp as $$
    select * from backlog_card where card_id = of_card
    union all
    select * from card_refiling where card_id = of_card
    order by seq desc
    limit 1
$$;

create function file_card() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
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
create trigger step5_file before insert on backlog_card for each row execute function file_card();

-- Anyone may make a card stricter, and only a human may loosen it. Another's attempt is folded
-- under the stricter terms and not refused, since its runs still count.
create function fold_card() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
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
create trigger step5_fold before insert on card_refiling for each row execute function fold_card();

create function complete_filing() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    new.occurrences := coalesce(
        new.occurrences, (select greatest(count(distinct run), 1) from unnest(new.source_runs) as run)
    );
    -- Line ends differ between machines; all other white space may matter in a patch.
    new.patch_sha256 := encode(sha256(convert_to(replace(new.proposed_patch, E'\r\n', E'\n'), 'UTF8')), 'hex');
    return new;
end $$;
create trigger step6_complete before insert on backlog_card for each row execute function complete_filing();
create trigger step6_complete before insert on card_refiling for each row execute function complete_filing();

create table card_decision (
    decision_id bigint generated always as identity primary key,
    card_id label not null constraint card_exists references backlog_card,
    decision text not null
    constraint card_decision_is_known check (decision in ('approved', 'rejected', 'applied', 'rolled_back')),
    reason prose not null,
    by actor not null,
    patch_sha256 text not null, -- the patch as it then read, which the database fills in
    constraint card_is_judged_by_a_human check (decision not in ('approved', 'rejected') or by like 'human:%')
);
create index on card_decision (card_id);
call keep_as_ledger('card_decision', 'Who approved, rejected, applied or rolled back a card, and why.');
create trigger take_turn before insert on card_decision execute function lock_cards();

create function check_card_decision() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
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
create trigger step5_check before insert on card_decision for each row execute function check_card_decision();

create table mistake (
    mistake_id bigint generated always as identity primary key,
    pattern label not null,
    what prose not null,
    fix_layer text not null constraint fix_layer_is_known check (
        fix_layer in ('source', 'knowledge', 'context', 'procedure', 'action', 'evaluation', 'memory')
    ),
    fix_where prose not null,
    happened_on day not null default current_date,
    fixed_on day, -- null: on the day that it happened
    by actor,
    constraint fix_follows_mistake check (fixed_on >= happened_on)
);
call keep_as_ledger('mistake', 'Each mistake, with the layer and the place where it gets fixed.');

create table experiment (
    experiment_id label constraint experiment_is_sealed primary key,
    metric prose not null,
    direction text not null constraint direction_is_known check (direction in ('higher', 'lower')),
    baseline quantity not null,
    min_change quantity not null constraint min_change_is_not_negative check (min_change >= 0),
    plan prose not null,
    by actor
);
call keep_as_ledger('experiment', 'What would count as better, sealed before any result.');

create table experiment_result (
    experiment_id label not null constraint experiment_exists references experiment,
    value quantity not null,
    by actor
);
call keep_as_ledger('experiment_result', 'What each experiment measured. The latest row of an experiment holds.');

create table pointer (
    slot integer not null constraint memory_has_four_slots check (slot between 1 and 4),
    title prose,
    text prose,
    source label,
    retired boolean not null default false,
    by actor,
    source_id integer references source, -- filled in by the database, so that a rename is followed
    constraint pointer_is_whole check (retired or num_nulls(title, text, source) = 0)
);
call keep_as_ledger('pointer', 'The agent''s standing memory. The latest row of a slot holds.');

create function aim_pointer() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    select source_id into new.source_id
    from source_name join current_source using (source_id)
    where source_name.name = new.source and revision_id is not null and superseded_by is null;
    if not found and new.source is not null and not new.retired then
        perform refuse('source_exists', format('there is no current source %s', new.source));
    end if;
    return new;
end $$;
create trigger step5_aim before insert on pointer for each row execute function aim_pointer();

create function check_pointer() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    perform refuse(rule, detail) from refusals_pointers where seq = new.seq;
    return null;
end $$;
-- Immediate, so that load can name the row. A row is judged alone, so nothing needs a lock.
create constraint trigger check_pointer after insert on pointer
for each row execute function check_pointer();
