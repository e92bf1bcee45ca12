"""One connection to a ledger, with Postgres's errors turned into Groundbook's."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import Any, TypeVar

import psycopg
from psycopg import pq, sql
from psycopg.rows import dict_row

from groundbook import project
from groundbook.database.dates import clamp_dates
from groundbook.errors import BadInput, GroundbookError, OutOfReach, ReadOnly, Refused, Unproven

Record = dict[str, Any]
Params = Sequence[object] | Mapping[str, object] | None
T = TypeVar("T")

# Whom a proof covers, if not one human:NAME. See require_proof() in the migrations.
NOBODY, ANYONE = "nobody", "anyone"
NEEDS_PROOF = "human_is_proven"

_BACKEND = "select pg_backend_pid()"
# On a busy pooler, other clients can hide the sharing from one look.
_LOOKS_FOR_SHARING = 5


def refusal(rule: str, detail: str = "") -> Refused:
    """The error for a named rule: what happened, what the rule says, and the cure."""
    wording = project.seed("ledger_rules").get(rule)
    said = f"{wording['meaning']} {wording['cure']}" if wording else "A ledger rule refuses this."
    kind = Unproven if rule == NEEDS_PROOF else Refused
    return kind(f"{detail}. {said} [{rule}]" if detail else f"{said} [{rule}]", rule)


def explain(error: psycopg.Error) -> GroundbookError:
    diagnosis = error.diag
    message = diagnosis.message_primary or str(error).strip()
    if isinstance(error, psycopg.errors.NotNullViolation):
        return refusal("field_is_given", f"{diagnosis.column_name} is missing")
    if isinstance(error, psycopg.IntegrityError):
        # Only refuse() and key violations say something that the rule's sentence does not.
        if diagnosis.source_function == "exec_stmt_raise":
            detail = message
        else:
            key = re.match(r"Key \((.*?)\)=\((.*)\)", diagnosis.message_detail or "")
            detail = _spelt_out(key[1].split(", "), key[2]) if key else ""
        return refusal(diagnosis.constraint_name or "", detail)
    if isinstance(error, psycopg.errors.InsufficientPrivilege):
        return refusal("role_has_the_right", message)
    if isinstance(error, psycopg.DataError | psycopg.errors.ProgramLimitExceeded):
        return BadInput(f"The database cannot take this value: {message}.")
    if isinstance(error, psycopg.errors.ReadOnlySqlTransaction):
        return ReadOnly(
            f"This has to write, and the connection is read-only, as a replica's is ({message})."
            " Give --db the primary server."
        )
    if isinstance(error, psycopg.errors.DeadlockDetected | psycopg.errors.SerializationFailure):
        return OutOfReach(f"The database gave way to other work ({message}). Repeat the command.")
    is_unanswered = isinstance(error, psycopg.OperationalError) and not error.sqlstate
    if is_unanswered or diagnosis.severity_nonlocalized in ("FATAL", "PANIC"):
        return OutOfReach(
            f"The connection to the database was lost ({message.splitlines()[0]}). Nothing is half"
            " stored. Repeat the command when the server is back."
        )
    return OutOfReach(f"The database says: {message}")


def _spelt_out(columns: list[str], values: str) -> str:
    pairs = zip(columns, values.split(", ", len(columns) - 1), strict=False)
    return ", ".join(f"{column} is {value}" for column, value in pairs if value != "null")


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        raise explain(error) from error


def open_connection(url: str) -> psycopg.Connection:
    try:
        given = psycopg.conninfo.conninfo_to_dict(url)
    except psycopg.Error:
        # libpq's message quotes the URL, password and all.
        raise BadInput(
            "--db is not a valid Postgres URL. Write postgresql://user:password@host:port/database"
            " and percent-encode special characters."
        ) from None
    if "@" in f"{given.get('host')}{given.get('port')}" or not re.fullmatch(
        r"[\d,]*", str(given.get("port", ""))
    ):
        raise BadInput(
            "--db has no valid host and port. In a password, write @ as %40 and / as %2F."
        )
    try:
        connection = psycopg.connect(
            url,
            autocommit=True,
            client_encoding="utf8",
            fallback_application_name="groundbook",
            connect_timeout=given.get("connect_timeout", 10),
        )
    except psycopg.Error as error:
        reason = str(error).strip().splitlines()[0]
        raise OutOfReach(f"Cannot reach the database: {reason}. Check --db.") from None
    clamp_dates(connection)
    # Writers take a lock and then look, which shows them nothing new under a stricter default.
    connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
    if is_pooled(connection):
        connection.prepare_threshold = None  # The next transaction may get another backend.
    return connection


def is_pooled(connection: psycopg.Connection) -> bool:
    """A pooler greets its clients with a process id of its own making."""
    return _backend(connection) != connection.info.backend_pid


def _backend(connection: psycopg.Connection) -> int:
    with explained():
        [(pid,)] = connection.execute(_BACKEND, prepare=False)
    return int(pid)


def _shares_backends(connection: psycopg.Connection) -> bool:
    """Whether a pooler hands this connection's backend on between transactions.

    In transaction mode a second client soon gets the same backend, or the first gets another.
    In session mode neither ever happens.
    """
    if not is_pooled(connection):
        return False
    info, own = connection.info, _backend(connection)
    url = psycopg.conninfo.make_conninfo(info.dsn, password=info.password or None)
    with closing(open_connection(url)) as other:
        return any(
            _backend(other) == own or _backend(connection) != own for _ in range(_LOOKS_FOR_SHARING)
        )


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
        # A pooler's backend serves others too, so there nothing is set beyond a transaction.
        with explained():
            [(resting,)] = connection.execute(
                """select set_config('groundbook.proven', %s, false)
                   where pg_backend_pid() = %s union all select null limit 1""",
                [NOBODY, connection.info.backend_pid],
            )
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
        if _shares_backends(self.connection):
            raise OutOfReach(
                f"{work} needs a session of its own, and --db leads to a pooler in transaction"
                " mode. Give --db the server itself, or a pooler in session mode."
            )

    def lock(self, table: str) -> None:
        """Wait for this transaction's turn among those that lock `table`. Blocks no one else.

        Whoever needs several takes them in this order: edition, run, source, slide_text.
        """
        self.rows(
            "select pg_advisory_xact_lock(%s::regclass::oid::bigint)", [f'"{self.schema}".{table}']
        )


def identifiers(names: Iterable[str]) -> sql.Composed:
    return sql.SQL(", ").join(map(sql.Identifier, names))
