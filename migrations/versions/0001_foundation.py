"""Domains, stamps and the rules that every ledger table shares."""

from groundbook.database.migrate import steps_beside

revision = "0001"
down_revision = None
upgrade, downgrade = steps_beside(__file__)
