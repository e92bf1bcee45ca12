"""Lenses, works and verdicts, and the calibration loop."""

from groundbook.database.migrate import steps_beside

revision = "0004"
down_revision = "0003"
upgrade, downgrade = steps_beside(__file__)
