"""Other tools' logs, recognised by their shape and rewritten as runs, without those tools."""
