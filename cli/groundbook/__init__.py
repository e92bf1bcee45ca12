"""An evidence ledger for work written or judged by AI."""

from groundbook.errors import BadInput, GroundbookError, OutOfReach, Refused
from groundbook.ledger import Ledger, connect
from groundbook.ledger.lifecycle import backup, drop, hub, init, restore
from groundbook.runs.recorder import Hit, Recorder, Slide
from groundbook.version import __version__

__all__ = [
    "BadInput",
    "GroundbookError",
    "Hit",
    "Ledger",
    "OutOfReach",
    "Recorder",
    "Refused",
    "Slide",
    "__version__",
    "backup",
    "connect",
    "drop",
    "hub",
    "init",
    "restore",
]
