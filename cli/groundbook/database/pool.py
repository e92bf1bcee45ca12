"""Connections for work that threads share: a transaction on one connection is no thread's own.

psycopg's pool connects in the background, so whoever is refused a connection would wait out a
timeout and never learn why. Here the borrower connects, and gets the error at once.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from groundbook.database.connecting import open_database
from groundbook.database.session import Database, Proof
from groundbook.errors import BadInput, OutOfReach
from groundbook.settings import Settings

SIZE = 4


class Pool:
    """Opens connections as they are needed. Further threads wait for one to come back."""

    def __init__(self, settings: Settings, proof: Proof) -> None:
        self._settings, self._proof = settings, proof
        self._room = threading.Semaphore(SIZE)
        self._idle: list[Database] = []
        self._is_closed = False

    @contextmanager
    def borrow(self) -> Iterator[Database]:
        with self._room:
            if self._is_closed:
                raise BadInput("This ledger is closed. Open another with groundbook.connect().")
            database = self._living() or open_database(self._settings)
            database.proof = self._proof
            try:
                yield database
            finally:
                self._idle.append(database)
                if self._is_closed:
                    self.close()

    def close(self) -> None:
        self._is_closed = True
        while database := self._take():
            database.connection.close()

    def _take(self) -> Database | None:
        try:
            return self._idle.pop()
        except IndexError:
            return None

    def _living(self) -> Database | None:
        """An agent may idle for hours, and outlast a restart of the server."""
        while database := self._take():
            try:
                database.rows("select")
            except OutOfReach:
                database.connection.close()
            else:
                return database
        return None
