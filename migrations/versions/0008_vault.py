"""Vaults: their history with snapshots, inbox runs, lint and locks."""

from groundbook.database.migrate import steps_beside

revision = "0008"
down_revision = "0007"
upgrade, downgrade = steps_beside(__file__)
