alter domain label drop constraint name_is_one_line;
alter domain actor drop constraint name_is_one_line;
drop function check_proof, require_proof, require_known_name, is_followable, is_text_list, is_path cascade;
drop trigger step9_tags on candidate_decision;
drop table passphrase;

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
    end if;
    return new;
end $$;
