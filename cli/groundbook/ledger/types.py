"""The types of what the interface hands out, for annotations. They load their subjects."""

from groundbook.jobs import Progress
from groundbook.runs.recorder import Recorder
from groundbook.vault.interface import Vault

__all__ = ["Progress", "Recorder", "Vault"]
