alter table lens drop rule, drop "character", drop at_least, drop at_most;
drop table review_reply, diagnosis, speech, scene;
drop function check_diagnosis;
