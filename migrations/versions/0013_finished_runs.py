"""A run is sealed when its transaction ends, and counted once."""

from groundbook.database.migrate import steps_beside

revision = "0013"
down_revision = "0012"
upgrade, downgrade = steps_beside(__file__)
