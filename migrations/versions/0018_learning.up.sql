create table note_heir (
    action_id bigint not null references vault_action,
    path vault_path not null,
    heir vault_path not null,
    constraint note_has_one_heir primary key (action_id, path)
);
call keep_as_ledger('note_heir', 'Where the text of each note went that an action moved, renamed or merged.');
create trigger step4_own_vault_action before insert on note_heir for each row
when (not is_trusted()) execute function check_part('vault_action', 'action_id');
create trigger step5_check before insert on note_heir for each row execute function check_vault_change();

alter table mistake
alter column fix_layer drop not null,
alter column fix_where drop not null,
add constraint fix_is_whole check (num_nulls(fix_layer, fix_where) = 0 or num_nonnulls(fix_layer, fix_where, fixed_on) = 0);
comment on table mistake is 'Each mistake, with the layer and the place of its fix if that was known at once.';

create table fix (
    fix_id bigint generated always as identity primary key,
    pattern label not null,
    fix_layer text not null constraint fix_layer_is_known check (
        fix_layer in ('source', 'knowledge', 'context', 'procedure', 'action', 'evaluation', 'memory')
    ),
    fix_where prose not null,
    fixed_on day not null default current_date,
    by actor
);
call keep_as_ledger('fix', 'Fixes that were recorded after their mistakes.');

create function check_fix() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    first_on date := (select min(happened_on) from mistake where pattern = new.pattern);
begin
    if first_on is null and new.pattern is not null then
        perform refuse('mistake_exists', format('there is no mistake %s', new.pattern));
    elsif new.fixed_on < first_on then
        perform refuse('fix_follows_mistake', format('%s first happened on %s', new.pattern, first_on));
    end if;
    return new;
end $$;
create trigger step5_check before insert on fix for each row execute function check_fix();

-- One more row for forget, without repeating the whole list.
do $$ begin
    execute replace(
        pg_get_functiondef('remark_columns'::regproc),
        $old$('mistake', $old$, $new$('fix', '{fix_where}', 'false'),
    ('mistake', $new$
    );
end $$;

alter table experiment
alter column baseline drop not null,
add column baseline_cohort label,
add column cohort label,
add constraint experiment_has_one_baseline check (
    case when baseline is null then (baseline_cohort <> cohort) is true else num_nonnulls(baseline_cohort, cohort) = 0 end
);

-- No check constraint, since forget may erase a metric later.
create function check_experiment() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform refuse('metric_is_compared', format('%s is no metric of a comparison', new.metric))
    where new.metric not in ('first_verified', 'first_rs', 'eu', 'attempts', 'declined', 'faithfulness');
    return new;
end $$;
create trigger step5_check before insert on experiment for each row
when (new.cohort is not null) execute function check_experiment();

create function check_experiment_result() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform refuse('result_is_measured', format('%s compares cohort %s with %s', experiment_id, cohort, baseline_cohort))
    from experiment
    where experiment_id = new.experiment_id and cohort is not null;
    return new;
end $$;
create trigger step5_check before insert on experiment_result for each row execute function check_experiment_result();

create table discarding (
    edition_id integer
    constraint draft_is_discarded_once primary key constraint edition_exists references edition,
    by actor
);
call keep_as_ledger('discarding', 'Which drafts were discarded, when and by whom.');
create trigger take_turn before insert on discarding execute function lock_publications();
create trigger step4_own_edition before insert on discarding for each row
when (not is_trusted()) execute function check_part('edition', 'edition_id');
create trigger step5_open before insert on discarding for each row execute function check_edition_is_open();

create function check_draft_stands() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform refuse('draft_stands', format('this draft of %s was discarded', publication_id))
    from discarding join edition using (edition_id)
    where edition_id = new.edition_id;
    return new;
end $$;
create trigger step6_stands before insert on publishing for each row execute function check_draft_stands();
create trigger step6_stands before insert on cell_review for each row execute function check_draft_stands();
