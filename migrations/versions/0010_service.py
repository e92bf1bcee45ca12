"""Accounts, and colleagues' private tickets."""

from groundbook.database.migrate import steps_beside

revision = "0010"
down_revision = "0009"
upgrade, downgrade = steps_beside(__file__)
