"""Manuscript review: one pipeline, for the owner's works and for colleagues' private tickets."""
