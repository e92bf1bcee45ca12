"""What the calls of every subject share: the settings, the connection and the queue of jobs."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from groundbook.database.opening import open_ledger
from groundbook.database.pool import Pool
from groundbook.database.session import Database, Proof
from groundbook.people.proof import Person
from groundbook.settings import Settings

if TYPE_CHECKING:
    from groundbook.jobs import Queue

PathLike = str | os.PathLike[str]
Paths = PathLike | Sequence[PathLike]


def as_paths(given: Paths) -> list[Path]:
    return [Path(given)] if isinstance(given, str | os.PathLike) else list(map(Path, given))


class Connection:
    settings: Settings

    def __init__(self, settings: Settings, proof: Proof | None = None) -> None:
        """With no `proof`, every human's act is refused on the owner's connection."""
        self.settings = settings
        proof = proof or Proof()
        self.database: Database = open_ledger(settings, proof.on_built)
        self.database.proof = proof
        self._pool = Pool(settings, proof)

    @classmethod
    def for_person(cls, settings: Settings, passphrase: str | None = None) -> Self:
        """A human's act takes `passphrase`, else GROUNDBOOK_PASSPHRASE, else asks at a terminal."""
        return cls(settings, Person(settings, passphrase))

    @classmethod
    def for_login(cls, settings: Settings, name: str) -> Self:
        """Proven for human:NAME alone. Only for one whose login the caller has checked."""
        actor = f"human:{name}"
        return cls(replace(settings, by=actor), Proof(actor))

    @cached_property
    def jobs(self) -> "Queue":
        from groundbook.jobs import Queue
        from groundbook.ledger.registry import HANDLERS

        return Queue(self.database, self.settings, HANDLERS)

    def require_session(self, work: str) -> None:
        """Refuse a pooler in transaction mode, for `work` that holds locks between transactions."""
        self.database.require_session(work)

    def close(self) -> None:
        """Close its connections, as the end of a `with` block does."""
        self._pool.close()
        self.database.connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
