drop table measurement, figure, retirement, cell_review, publishing, further_source, cell, edition;
drop function
check_measurement, check_figure, check_publishing, check_retirement, place_review, check_cell,
check_edition_is_open, lock_publications, rows_without_jit;
drop domain quantity, day;
