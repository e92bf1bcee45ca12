-- The owner's connection, or that of a role granted as human and not also as agent.
create function is_trusted() returns boolean
language sql stable security definer set search_path = @schema@, pg_temp
return bound_role() is null or coalesce((select bool_and(kind = 'human') from writing_bindings()), false);
