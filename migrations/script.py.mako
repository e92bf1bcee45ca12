"""${message}"""

from groundbook.database.migrate import steps_beside

revision = ${repr(up_revision)}
down_revision = ${repr(down_revision)}
upgrade, downgrade = steps_beside(__file__)
