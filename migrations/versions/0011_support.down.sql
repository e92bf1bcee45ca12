drop table figure_hold, support;
drop function check_support, is_own_text;
