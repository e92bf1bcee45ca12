"""The types of what the interface hands out, for annotations. They load their subjects."""

from groundbook.desk.interface import Desk
from groundbook.desk.lenses import Lenses
from groundbook.desk.sentences import Sentences
from groundbook.jobs import Progress
from groundbook.runs.recorder import Recorder
from groundbook.vault.interface import Vault

__all__ = ["Desk", "Lenses", "Progress", "Recorder", "Sentences", "Vault"]
