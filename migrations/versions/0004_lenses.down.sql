alter table lens drop constraint work_exists;
drop table calibration_log, finding, prediction, meeting, lens_verdict, work, rubric, lens;
drop function
check_adoption, pin_prediction, stamp_clock, pin_verdict, bind_work, check_rubric, complete_lens, number_version;
drop domain scale;
