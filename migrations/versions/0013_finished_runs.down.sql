drop function is_trusted;
