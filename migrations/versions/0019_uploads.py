"""Tickets that wait out an outage, and forms that act once."""

from groundbook.database.migrate import steps_beside

revision = "0019"
down_revision = "0018"
upgrade, downgrade = steps_beside(__file__)
