"""Other tools' logs, recognised by their shape and rewritten as runs. Nothing here needs the tool."""
