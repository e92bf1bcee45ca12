drop table sample_skip, drawn_sentence, sample_draw;
drop function check_skip;

create or replace function open_attempts(run_ids text[]) returns setof text
language plpgsql stable set search_path = @schema@, pg_temp as $$
begin
    return query
        select run_id from run_count
        where not is_replaced and run_id = any(array(
            select unnest(array[own.run_id, other.run_id]) from run as own join run as other using (key)
            where own.run_id = any(run_ids) and own.key is not null and other.run_id <> own.run_id
        ));
end $$;

do $$
begin
    execute regexp_replace(pg_get_functiondef('count_runs'::regproc), ', case when failed_as_read[^\n]*used_slides', '');
end $$;

alter table run_at_check drop problems, drop used_slides;
alter table run_count drop is_first_attempt, drop ever_supported_sentences, drop ever_used_slides;
