"""The desk: whose turn an item is, quick lists, deferring a card and retiring a lens."""

from groundbook.database.migrate import steps_beside

revision = "0024"
down_revision = "0023"
upgrade, downgrade = steps_beside(__file__)
