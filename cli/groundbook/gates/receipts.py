"""Rows of table `receipt`, which a gate, an inbox run and a review all leave."""

from collections.abc import Iterable

from groundbook.database.session import Database, Record
from groundbook.writers.json_values import json_text

_WORST_FIRST = ("fail", "not_tested", "waived", "pass")


def outcome_of(verdicts: Iterable[str], *, needs_all: bool = False) -> str:
    """The worst of them. A pass takes at least one test or, with `needs_all`, every one."""
    said = set(verdicts) - (set() if needs_all else {"not_tested"})
    return next((word for word in _WORST_FIRST if word in said), "not_tested")


def store_receipt(
    database: Database, kind: str, subject: str, outcome: str, parts: Record, by: str | None
) -> Record:
    """`parts` are its trace, proof, verdict and repairs."""
    row = {"kind": kind, "subject": subject, "outcome": outcome, "by": by}
    return database.insert("receipt", row | {name: json_text(part) for name, part in parts.items()})
