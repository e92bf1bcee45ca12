"""Reviews that reuse replies, an editor's lasting word, and a meeting's worksheet."""

from groundbook.database.migrate import steps_beside

revision = "0017"
down_revision = "0016"
upgrade, downgrade = steps_beside(__file__)
