"""Merged notes, mistakes without a fix, measured experiments and discarded drafts."""

from groundbook.database.migrate import steps_beside

revision = "0018"
down_revision = "0017"
upgrade, downgrade = steps_beside(__file__)
