"""Reviewing a manuscript: an analyst and a judge read it, and their votes are recorded."""
