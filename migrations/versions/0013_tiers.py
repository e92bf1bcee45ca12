"""What the tiers of support find, who stands behind a run or a vote, and holds on whole runs."""

from groundbook.database.migrate import steps_beside

revision = "0013"
down_revision = "0012"
upgrade, downgrade = steps_beside(__file__)
