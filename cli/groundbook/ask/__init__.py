"""`ask`: search, read the best, draft with markers, check, and repair once."""

READS = 4  # slides, unless the asker says otherwise
