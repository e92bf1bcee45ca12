drop table support_fit, run_hold, run_reading, sentence_score;
drop domain tier;
drop trigger step3_role on support;
drop trigger step3_role on run;
alter table support drop agent_role, drop retracted;
alter table run drop agent_role;
drop function check_scores, stamp_agent_role, agent_role, is_trusted;

create or replace function check_support() returns trigger
language plpgsql set search_path = @schema@, pg_temp set enable_seqscan = off as $$
begin
    perform refuse('judge_is_not_the_author', format('%s wrote %s', new.judge, run_id))
    from run where run_id = new.run_id and is_own_text(new.judge, agent);
    return new;
end $$;

do $$
begin
    execute regexp_replace(pg_get_functiondef('remark_columns'::regproc), '\n *\(''run_hold''[^\n]*', '');
end $$;
