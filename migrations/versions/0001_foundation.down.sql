drop table loaded_row;
drop routine keep_as_ledger, refuse_agents, check_tags, writing_bindings, bound_role;
drop table role_binding;
drop routine check_writer, compose_text, refuse_write, refuse;
drop sequence fact_order;
drop domain moment, mentioned_actor, human, actor, label, prose;
