"""Figures and changed slides, each matched once."""

from groundbook.database.migrate import steps_beside

revision = "0022"
down_revision = "0021"
upgrade, downgrade = steps_beside(__file__)
