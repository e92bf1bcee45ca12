-- dbt builds the first three, and can build them again.
drop function if exists ticket_credits, ticket_rule_answers, ticket_verdicts;
drop function service_day;
drop table
acceptance, candidate_decision, upload_note, upload_vote, upload_reply, upload_speech, upload_scene, upload,
ticket, lens_snapshot, login_attempt, login, account, service;
drop function forget_upload, check_credit;
