"""A human's act needs proof."""

from groundbook.database.migrate import steps_beside

revision = "0015"
down_revision = "0014"
upgrade, downgrade = steps_beside(__file__)
