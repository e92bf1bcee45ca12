"""Backlog cards, mistakes, experiments, and the agent's standing memory."""

from groundbook.database.migrate import steps_beside

revision = "0006"
down_revision = "0005"
upgrade, downgrade = steps_beside(__file__)
