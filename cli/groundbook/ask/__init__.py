"""`ask`: search, read the best, draft with markers, check, and repair once."""
