drop function earlier_step;
drop table receipt, term, waiver, withdrawal, evidence_flag, loose_marker, run_slides, evidence_state, claim, run;
drop function planned_without_jit, check_term, apply_flag, gather_slides, check_steps, pin_step, check_run_exists, number_claim;
