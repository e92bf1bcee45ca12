"""The queue of jobs."""

from groundbook.database.migrate import steps_beside

revision = "0007"
down_revision = "0006"
upgrade, downgrade = steps_beside(__file__)
