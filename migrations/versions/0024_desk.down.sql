alter table calibration_log
    drop constraint calibration_is_known,
    add constraint calibration_is_known check (decision in ('adopted', 'rejected', 'deferred'));

do $$
begin
    execute replace(
        pg_get_functiondef('check_card_decision'::regproc),
        '(''rejected'', ''deferred'', ''rolled_back'')', '(''rejected'', ''rolled_back'')'
    );
end $$;
alter table card_decision
    drop constraint card_decision_is_known,
    add constraint card_decision_is_known check (decision in ('approved', 'rejected', 'applied', 'rolled_back')),
    drop constraint card_is_judged_by_a_human,
    add constraint card_is_judged_by_a_human check (decision not in ('approved', 'rejected') or by like 'human:%');

drop function index_run_words, run_words, search_words, note_words, mark_runs, run_marks, short_name cascade;
drop table run_word, run_mark, sent_form, second_opinion, desk_turn;
drop index run_count_waiting;
