"""Sources, their revisions and slides, and the layer map."""

from groundbook.database.migrate import steps_beside

revision = "0002"
down_revision = "0001"
upgrade, downgrade = steps_beside(__file__)
