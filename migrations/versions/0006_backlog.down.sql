drop function latest_filing;
drop table pointer, experiment_result, experiment, mistake, card_decision, card_refiling, backlog_card;
drop function check_pointer, aim_pointer, check_card_decision, complete_filing, fold_card, file_card, lock_cards;
