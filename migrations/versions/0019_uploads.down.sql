alter table upload drop form_sha256;
alter table ticket drop trouble, drop unanswered_since, drop is_partly_analysed;

do $$
begin
    execute replace(replace(
        pg_get_functiondef('due_jobs'::regproc),
        ' not_before > now() and cancel_asked_at is null as is_put_off,', ''
    ), ' and is_put_off is not true', '');
end $$;

alter table job drop not_before;
