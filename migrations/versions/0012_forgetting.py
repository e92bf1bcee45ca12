"""Forgetting: the one way in which text leaves the ledger."""

from groundbook.database.migrate import steps_beside

revision = "0012"
down_revision = "0011"
upgrade, downgrade = steps_beside(__file__)
