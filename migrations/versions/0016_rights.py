"""What a granted role may read, and whose sources it may change."""

from groundbook.database.migrate import steps_beside

revision = "0016"
down_revision = "0015"
upgrade, downgrade = steps_beside(__file__)
