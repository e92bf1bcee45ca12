"""What each tier finds of a sentence, and people's verdicts on its words."""

from groundbook.database.migrate import steps_beside

revision = "0014"
down_revision = "0013"
upgrade, downgrade = steps_beside(__file__)
