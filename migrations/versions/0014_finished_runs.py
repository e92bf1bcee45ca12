"""A run is sealed when its transaction ends, and is matched and counted then."""

from groundbook.database.migrate import steps_beside

revision = "0014"
down_revision = "0013"
upgrade, downgrade = steps_beside(__file__)
