"""Colleagues' uploads: each is reviewed in private, and deleted after a while."""
