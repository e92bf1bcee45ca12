"""What was done to a vault's files, so that it can be shown, finished or undone."""
