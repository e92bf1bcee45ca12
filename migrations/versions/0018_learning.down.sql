drop table discarding, fix, note_heir;
drop function check_draft_stands, check_experiment_result, check_experiment, check_fix cascade;

alter table experiment drop column cohort, drop column baseline_cohort, alter column baseline set not null;
alter table mistake drop constraint fix_is_whole, alter column fix_layer set not null, alter column fix_where set not null;
comment on table mistake is 'Each mistake, with the layer and the place where it gets fixed.';

do $$ begin
    execute replace(pg_get_functiondef('remark_columns'::regproc), $old$('fix', '{fix_where}', 'false'),
    $old$, '');
end $$;
