"""One connection to a ledger: its statements, its transactions, and as whom it may speak."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import Any, TypeVar

import psycopg
from psycopg import pq, sql
from psycopg.conninfo import make_conninfo
from psycopg.rows import dict_row

from groundbook.database.clients import open_connection
from groundbook.database.failures import explained
from groundbook.errors import OutOfReach, Unproven, notices

Record = dict[str, Any]
Params = Sequence[object] | Mapping[str, object] | None
T = TypeVar("T")

# Whom a proof covers, if not one human:NAME. See require_proof() in the migrations.
NOBODY, ANYONE = "nobody", "anyone"
# On a busy pooler, other clients can hide the sharing of backends from one look.
_LOOKS_FOR_SHARING = 5


class Proof:
    """As which humans a connection may speak. This one never asks for more."""

    def __init__(self, covers: str = NOBODY) -> None:
        self.covers = covers

    @property
    def can_ask(self) -> bool:
        return False

    def obtain(self, database: "Database", refused: Unproven) -> None:
        """Come to cover what was refused, or raise."""
        raise refused

    def on_built(self, database: "Database") -> None:
        """Called when opening an embedded ledger has built it, in place of `init`."""


class Database:
    """Queries name the ledger as `{schema}`; other `{names}` are filled from `parts`."""

    def __init__(
        self, connection: psycopg.Connection, schema: str, proof: Proof | None = None
    ) -> None:
        self.connection = connection
        self.schema = schema
        self.proof = proof or Proof()
        # A pooler greets its clients with a process id of its own making. Its backends serve
        # others too, so there nothing is set or prepared beyond a transaction.
        with explained():
            [(resting,)] = connection.execute(
                """select set_config('groundbook.proven', %s, false)
                   where pg_backend_pid() = %s union all select null limit 1""",
                [NOBODY, connection.info.backend_pid],
            )
        self.is_pooled = resting is None
        if self.is_pooled:
            connection.prepare_threshold = None
        self._resting: str | None = resting  # what the server believes between transactions
        self._believed = self._resting  # and in the open one; None if that is not known

    @property
    def is_in_transaction(self) -> bool:
        return self.connection.info.transaction_status != pq.TransactionStatus.IDLE

    def compose(self, query: str, **parts: sql.Composable) -> sql.Composed:
        return sql.SQL(query).format(schema=sql.Identifier(self.schema), **parts)

    def rows(self, query: str, params: Params = None, **parts: sql.Composable) -> list[Record]:
        """Run a statement and return its rows, if it has any."""
        if params is not None:
            # A % in a user's table or column name must not be taken for a placeholder.
            parts = {
                name: sql.SQL(part.as_string().replace("%", "%%"))
                if isinstance(part, sql.Identifier)
                else part
                for name, part in parts.items()
            }

        def run() -> list[Record]:
            cursor = self.connection.cursor(row_factory=dict_row)
            cursor.execute(self.compose(query, **parts), params)
            return cursor.fetchall() if cursor.description else []

        return self._with_proof(run)

    def value(self, query: str, params: Params = None, **parts: sql.Composable) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(query, params, **parts)
        return next(iter(rows[0].values())) if rows else None

    def insert(self, table: str, values: Mapping[str, object]) -> Record:
        self.speak_as(values.get("by") or values.get("judge"))
        return self.rows(
            "insert into {schema}.{table} ({columns}) values ({values}) returning *",
            list(values.values()),
            table=sql.Identifier(table),
            columns=identifiers(values),
            values=sql.SQL(", ").join(sql.Placeholder() for _ in values),
        )[0]

    def copy(self, table: str, columns: Iterable[str], rows: Sequence[Sequence[object]]) -> None:
        if not rows:
            return
        statement = self.compose(
            "copy {schema}.{table} ({columns}) from stdin",
            table=sql.Identifier(table),
            columns=identifiers(columns),
        )

        def run() -> None:
            with self.connection.cursor().copy(statement) as copy:
                for row in rows:
                    copy.write_row(row)

        self._with_proof(run)

    def require_proof(self, act: str, tag: str | None = None) -> None:
        """Ask ahead of the triggers. A refused statement would use up an id, and leave a gap."""
        self.rows("select {schema}.require_proof(%s, %s)", [act, tag])

    def speak_as(self, actor: object) -> None:
        if self.proof.can_ask and isinstance(actor, str) and actor.startswith("human:"):
            self.require_proof(f"speaking as {actor}", actor)

    def _with_proof(self, statement: Callable[[], T]) -> T:
        """The triggers say what is a human's act. Proof is then sought, and it is tried again.

        Only the statement is repeated, so no input is read twice and no model is asked twice.
        """
        if self.proof.can_ask:
            try:
                with self.transaction():
                    return self._declared(statement)
            except Unproven as refused:
                self.proof.obtain(self, refused)
        return self._declared(statement)

    def _declared(self, statement: Callable[[], T]) -> T:
        """Tell the server whom the proof covers, for no longer than a transaction."""
        covers, is_inside = self.proof.covers, self.is_in_transaction
        if covers == (self._believed if is_inside else self._resting):
            with explained():
                return statement()
        with explained() if is_inside else self.transaction():
            self.connection.execute(sql.SQL("set local groundbook.proven = {}").format(covers))
            self._believed = covers
            return statement()

    @contextmanager
    def proven(self, covers: str) -> Iterator[None]:
        """For work whose proof was given elsewhere, as a job's was when it was submitted."""
        own, self.proof = self.proof, Proof(covers)
        try:
            yield
        finally:
            self.proof = own

    @contextmanager
    def transaction(self, *, keep: bool = True) -> Iterator[None]:
        """All or nothing; inside another one, a savepoint. With `keep` off, always nothing."""
        if not self.is_in_transaction:
            self._believed = self._resting
        before, is_kept = self._believed, False
        try:
            with explained(), self.connection.transaction(force_rollback=not keep):
                yield
            is_kept = keep
        finally:
            if not self.is_in_transaction:
                self._believed = self._resting
            elif not is_kept:
                self._believed = before

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Reads that all see the ledger as of one moment, or as an open transaction sees it."""
        is_outermost = not self.is_in_transaction
        level = "set transaction isolation level repeatable read, read only;" * is_outermost
        with self.transaction():
            # Not through `rows`, since a savepoint cannot set the level.
            self.connection.execute(f"{level} set local jit = off")
            yield

    def require_session(self, work: str) -> None:
        """For work that holds a lock from one transaction to the next."""
        if self.is_pooled and _shares_backends(self.connection):
            raise OutOfReach(
                f"{work} needs a session of its own, and --db leads to a pooler in transaction"
                " mode. Give --db the server itself, or a pooler in session mode."
            )

    @contextmanager
    def holding(self, *name: object, waiting: str | None = None) -> Iterator[None]:
        """A lock that outlasts transactions, and that Postgres lets go when a command is killed.

        `waiting` is said if another connection has it.
        """
        key = [" ".join(map(str, ("groundbook", self.schema, *name)))]
        if not self.value("select pg_try_advisory_lock(hashtextextended(%s, 0))", key):
            if waiting:
                notices.info(waiting)
            self.rows("select pg_advisory_lock(hashtextextended(%s, 0))", key)
        try:
            yield
        finally:
            if not self.connection.closed:
                self.rows("select pg_advisory_unlock(hashtextextended(%s, 0))", key)

    def lock(self, table: str) -> None:
        """Wait for the other transactions that lock `table` this way. Blocks no one else.

        Whoever needs several takes them in this order: edition, run, source, slide_text.
        """
        self.rows(
            "select pg_advisory_xact_lock(%s::regclass::oid::bigint)", [f'"{self.schema}".{table}']
        )


def _shares_backends(connection: psycopg.Connection) -> bool:
    """Whether a pooler hands this connection's backend on between transactions.

    PgBouncer tells its mode only to its own administrators. In transaction mode a second client
    soon gets the same backend, or the first gets another. In session mode neither ever happens.
    """

    def backend(of: psycopg.Connection) -> object:
        return of.execute("select pg_backend_pid()", prepare=False).fetchone()

    url = make_conninfo(connection.info.dsn, password=connection.info.password or None)
    with explained(), closing(open_connection(url)) as other:
        own = backend(connection)
        return any(
            backend(other) == own or backend(connection) != own for _ in range(_LOOKS_FOR_SHARING)
        )


def identifiers(names: Iterable[str]) -> sql.Composed:
    return sql.SQL(", ").join(map(sql.Identifier, names))
