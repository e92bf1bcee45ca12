"""An index of slides' words, and layers that follow their slides."""

from groundbook.database.migrate import steps_beside

revision = "0020"
down_revision = "0019"
upgrade, downgrade = steps_beside(__file__)
