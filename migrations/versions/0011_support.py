"""Verdicts on whether a slide says what a sentence says, and holds on unmatched figures."""

from groundbook.database.migrate import steps_beside

revision = "0011"
down_revision = "0008"
upgrade, downgrade = steps_beside(__file__)
