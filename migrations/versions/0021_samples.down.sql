drop table sample_skip, drawn_sentence, sample_draw;
drop function check_skip;
