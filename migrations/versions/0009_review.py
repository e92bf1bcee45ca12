"""Manuscripts' scenes and speeches, what a model said of them, and lenses that a rule judges."""

from groundbook.database.migrate import steps_beside

revision = "0009"
down_revision = "0008"
upgrade, downgrade = steps_beside(__file__)
