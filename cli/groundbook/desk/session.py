"""What all parts of the desk share: who decides, a page of rows, and proof of what was seen."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from groundbook.database.failures import refusal
from groundbook.database.session import Database, Record
from groundbook.errors import Missing
from groundbook.records import store
from groundbook.records.declaration import Kind
from groundbook.settings import Settings

PAGE = 25
NO_REASON = "No reason was given at the desk."


class Page(NamedTuple):
    rows: list[Record]
    has_more: bool

    @classmethod
    def of(cls, rows: Sequence[Record], number: int = 1) -> "Page":
        """The page of that number, of rows that begin with the first page."""
        return cls(list(rows[(number - 1) * PAGE : number * PAGE]), len(rows) > number * PAGE)


def fingerprint(*shown: object) -> str:
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Session:
    """One person at the desk, with the connection that they work on."""

    database: Database
    settings: Settings

    @property
    def person(self) -> str:
        if not (self.settings.by or "").startswith("human:"):
            raise refusal("actor_is_human", "The desk needs a person")
        return str(self.settings.by)

    def add(self, kind: Kind, /, **fields: object) -> Record:
        return store.add(self.database, kind, fields, self.person)

    def one(self, query: str, *params: object) -> Record:
        if not (rows := self.database.rows(query, params)):
            raise Missing(f"The ledger has nothing under {', '.join(map(repr, params))}.")
        return rows[0]

    def page(self, query: str, number: int, *params: object) -> Page:
        """For lists that do not grow with the runs."""
        window = [PAGE + 1, (number - 1) * PAGE]
        return Page.of(self.database.rows(f"{query} limit %s offset %s", [*params, *window]))
