"""What a comparison of cohorts counts, and random draws of sentences."""

from groundbook.database.migrate import steps_beside

revision = "0021"
down_revision = "0020"
upgrade, downgrade = steps_beside(__file__)
