"""Publications, their cells and reviews, and the figures that documents state."""

from groundbook.database.migrate import steps_beside

revision = "0005"
down_revision = "0004"
upgrade, downgrade = steps_beside(__file__)
