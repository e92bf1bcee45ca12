"""How much input is too much. The table in docs/reference/limits.md is made from `ALL`."""

from collections.abc import Callable
from dataclasses import dataclass

from groundbook.errors import BadInput

_MB = 1 << 20


class PastLimit(BadInput):
    """Input that is larger, deeper or wider than a limit allows."""


@dataclass(frozen=True)
class Limit:
    what: str
    most: int
    unit: str
    cure: str

    @property
    def amount(self) -> str:
        if self.unit == "bytes" and self.most >= _MB:
            return f"{self.most // _MB:,} MB"
        return f"{self.most:,} {self.unit}"

    def refusal(self, where: str) -> PastLimit:
        return PastLimit(f"{where} is past a limit: {self.amount} {self.what}. {self.cure}")

    def check(self, amount: int, where: str) -> None:
        if amount > self.most:
            raise self.refusal(where)

    def tally(self, where: str) -> Callable[[int], None]:
        """A function that adds up amounts, and refuses as soon as their sum is too much."""
        total = 0

        def add(amount: int) -> None:
            nonlocal total
            total += amount
            self.check(total, where)

        return add


_SPLIT = "Split it into parts."
_MISWRITTEN = "Check what wrote it."

FILE = Limit("in a file other than JSONL", 2048 * _MB, "bytes", _SPLIT)
TEXT_FILE = Limit(
    "in a text file, or in one line of JSONL",
    512 * _MB,
    "bytes",
    "Split it, or save rows as JSONL, one a line.",
)
UNPACKED = Limit("in a PPTX, DOCX, XLSX, HWPX or HWP, unpacked", 4096 * _MB, "bytes", _SPLIT)
UNPACKED_XML = Limit("of XML, or of HWP's records, in such a file", 256 * _MB, "bytes", _SPLIT)
EXTRACTED = Limit("of text in a document or workbook", 200_000_000, "characters", _SPLIT)
SLIDES = Limit("in a document", 100_000, "slides", _SPLIT)
SHEET_ROWS = Limit("in a sheet, empty ones too", 1_048_576, "rows", _MISWRITTEN)
CELLS = Limit(
    "in a workbook, empty and merged ones too",
    50_000_000,
    "cells",
    "Delete the unused rows and columns, or save it as CSV.",
)
NESTING = Limit("of nesting in JSON, YAML or Markdown", 100, "levels", _MISWRITTEN)
XML_NESTING = Limit("of nesting in XML or HTML", 256, "levels", _MISWRITTEN)  # libxml2's own
ALIASES = Limit(
    "repeated by YAML's aliases", 10_000_000, "characters", "Use fewer aliases within aliases."
)
# Unicode normalization sorts them, in quadratic time.
COMBINING = Limit("on one letter", 1_000, "combining marks", _MISWRITTEN)
ANSWER = Limit("in an answer or a question", 1_000_000, "characters", "Divide it.")
# Names are indexed, and an index entry has about 2,700 bytes.
NAME = Limit("in a run's id, key, agent, cohort or source", 2_000, "bytes", "Shorten it.")
RANGE = Limit("in one range", 1_000, "slides", "Correct the number or divide the range.")
CITATIONS = Limit(
    "in one answer, ranges expanded", 100_000, "citations", "Narrow its ranges or divide it."
)
ENTRIES = Limit(
    "in a run's retrieved or read, ranges expanded",
    100_000,
    "slides",
    "Narrow its ranges or divide the run.",
)
# The constraint phrase_is_short. A longer pattern would slow every later check by seconds.
PHRASE = Limit("in a term with its exceptions, or a figure's phrase", 2_000, "characters", _SPLIT)
# Each is looked for in the whole note.
PATCH = Limit("in a patch", 1_000, "blocks", "Divide it, or replace the whole note.")

ALL = tuple(limit for limit in list(globals().values()) if isinstance(limit, Limit))
