"""One connection to a ledger, with Postgres's errors turned into Groundbook's."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg import pq, sql
from psycopg.rows import dict_row

from groundbook import project
from groundbook.errors import BadInput, GroundbookError, OutOfReach, Refused

Record = dict[str, Any]
Params = Sequence[object] | Mapping[str, object] | None


def refusal(rule: str, detail: str = "") -> Refused:
    """The error for a named rule: what happened, what the rule says, and the cure."""
    wording = project.seed("ledger_rules").get(rule)
    said = f"{wording['meaning']} {wording['cure']}" if wording else "A ledger rule refuses this."
    return Refused(f"{detail}. {said} [{rule}]" if detail else f"{said} [{rule}]", rule)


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
        return psycopg.connect(
            url,
            autocommit=True,
            client_encoding="utf8",
            fallback_application_name="groundbook",
            connect_timeout=given.get("connect_timeout", 10),
        )
    except psycopg.Error as error:
        reason = str(error).strip().splitlines()[0]
        raise OutOfReach(f"Cannot reach the database: {reason}. Check --db.") from None


class Database:
    """Queries name the ledger as `{schema}`; other `{names}` are filled from `parts`."""

    def __init__(self, connection: psycopg.Connection, schema: str) -> None:
        self.connection = connection
        self.schema = schema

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
        with explained():
            cursor = self.connection.cursor(row_factory=dict_row)
            cursor.execute(self.compose(query, **parts), params)
            return cursor.fetchall() if cursor.description else []

    def value(self, query: str, params: Params = None, **parts: sql.Composable) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(query, params, **parts)
        return next(iter(rows[0].values())) if rows else None

    def insert(self, table: str, values: Mapping[str, object]) -> Record:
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
        with explained(), self.connection.cursor().copy(statement) as copy:
            for row in rows:
                copy.write_row(row)

    @contextmanager
    def transaction(self, *, keep: bool = True) -> Iterator[None]:
        """All or nothing; inside another one, a savepoint. With `keep` off, always nothing."""
        with explained(), self.connection.transaction(force_rollback=not keep):
            yield

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Reads that all see the ledger as of one moment, or as an open transaction sees it."""
        is_outermost = self.connection.info.transaction_status == pq.TransactionStatus.IDLE
        level = "set transaction isolation level repeatable read, read only;" * is_outermost
        with self.transaction():
            self.rows(f"{level} set local jit = off")
            yield

    def lock(self, table: str) -> None:
        """Wait for this transaction's turn among those that lock `table`. Blocks no one else."""
        self.rows(
            "select pg_advisory_xact_lock(%s::regclass::oid::bigint)", [f'"{self.schema}".{table}']
        )


def identifiers(names: Iterable[str]) -> sql.Composed:
    return sql.SQL(", ").join(map(sql.Identifier, names))
