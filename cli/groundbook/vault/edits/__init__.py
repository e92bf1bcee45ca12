"""Guarded edits of notes: what the `wiki` commands do."""
