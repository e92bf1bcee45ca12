"""Telling what need not be done again: a file's reading, and a killed edit."""

from groundbook.database.migrate import steps_beside

revision = "0023"
down_revision = "0022"
upgrade, downgrade = steps_beside(__file__)
