"""Alembic's entry point, for `groundbook init` and the plain `alembic` command alike."""

from groundbook.database.migrate import run_environment

run_environment()
