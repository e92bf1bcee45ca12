"""Rows of table `receipt`, which a gate, an inbox run and a review all leave."""

from collections.abc import Iterable

from groundbook.database.session import Database, Record
from groundbook.jsontext import json_text


def outcome_of(verdicts: Iterable[str]) -> str:
    """The worst of what was tested. A pass takes at least one test."""
    said = set(verdicts)
    return next((word for word in ("fail", "waived", "pass") if word in said), "not_tested")


def store_receipt(
    database: Database, kind: str, subject: str, outcome: str, parts: Record, by: str | None
) -> Record:
    """`parts` are its trace, proof, verdict and repairs."""
    row = {"kind": kind, "subject": subject, "outcome": outcome, "by": by}
    return database.insert("receipt", row | {name: json_text(part) for name, part in parts.items()})
