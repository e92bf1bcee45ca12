drop table loaded_row;
drop routine keep_as_ledger, compose_text, refuse_write, refuse;
drop sequence fact_order;
drop domain moment, human, actor, label, prose;
