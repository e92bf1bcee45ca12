"""An evidence ledger for work written or judged by AI."""

from groundbook.errors import BadInput, GroundbookError, OutOfReach, Refused
from groundbook.ledger import Ledger, connect, drop, init
from groundbook.version import __version__

__all__ = [
    "BadInput",
    "GroundbookError",
    "Ledger",
    "OutOfReach",
    "Refused",
    "__version__",
    "connect",
    "drop",
    "init",
]
