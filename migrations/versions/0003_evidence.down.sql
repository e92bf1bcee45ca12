drop function earlier_step;
drop table receipt, term, waiver, withdrawal, evidence_flag, loose_marker, evidence_state, claim, run;
drop function check_term, apply_flag, check_steps, pin_step, check_run_exists, number_claim;
