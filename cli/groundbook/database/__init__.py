"""Reaching Postgres, and installing and removing the sidecar schema."""
