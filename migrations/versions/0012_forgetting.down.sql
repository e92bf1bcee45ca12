drop trigger check_not_forgotten on run;
drop function
forget, record_forgetting, withdraw_sources, forget_jobs, texts_of, made_of, set_append_only, lock_ledger,
quoting_places, kept_revisions, erase_remarks, erase, tally, remark_columns, scrubbed_json, scrubbed, text_of,
is_quoting, prints_of, check_not_forgotten;
drop table forgetting;
