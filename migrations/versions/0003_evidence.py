"""Runs, their sentences and evidence, and the receipts of gates."""

from groundbook.database.migrate import steps_beside

revision = "0003"
down_revision = "0002"
upgrade, downgrade = steps_beside(__file__)
