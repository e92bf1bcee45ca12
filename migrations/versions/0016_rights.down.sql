alter domain day drop constraint year_has_four_digits;
alter domain moment drop constraint year_has_four_digits;
alter function rows_without_jit security invoker;
alter function store_revision security invoker;
alter function store_texts security invoker;

drop policy receipt_is_stored on receipt;
drop policy receipt_is_shown on receipt;
drop policy text_is_shown on slide_text;
alter table receipt disable row level security, drop quotes_a_table;
alter table slide_text disable row level security;
drop index origin_location_idx;
drop trigger step5_author on run;

-- Their triggers go with them.
drop function
stamp_trust, check_part, check_last_word, check_not_retired,
check_origin, check_vault_place, check_agents_change, check_revision, check_version cascade;
drop function
is_shown, open_tables, notes_in_edit, may_revise, may_follow, may_read_table, is_believed;

alter table review_reply
drop is_trusted,
add constraint request_is_paid_once primary key (work_id, request_sha256);
alter table origin drop is_trusted;
alter table source_version drop is_trusted;
alter table receipt drop is_trusted;
alter table loaded_row drop is_trusted;
alter table vault_place drop is_trusted;
alter table vault_step drop is_trusted;
