"""The rows that a gate judges, all read as of one moment, and kept out of memory."""

import hashlib
import pickle
import sqlite3
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from typing import cast

from psycopg import sql
from psycopg.rows import dict_row

from groundbook.database.session import Database, Record
from groundbook.errors import GroundbookError
from groundbook.gates.suites import Rows
from groundbook.records import views
from groundbook.writers.json_values import json_text

PAGE_ROWS = 2000


@dataclass
class Reading:
    columns: list[str] = field(default_factory=list)
    count: int = 0
    # Of the rows as JSON lines, sorted: their order in a view means nothing.
    sha256: str = hashlib.sha256().hexdigest()
    error: str | None = None
    _spool: sqlite3.Connection | None = None
    _table: str = ""

    def pages(self) -> Iterator[list[Record]]:
        """The rows in their order. No rows are one empty page."""
        if not (self._spool and self.count):
            yield []
            return
        stored = self._spool.execute(f"select row from {self._table} order by rowid")
        while page := stored.fetchmany(PAGE_ROWS):
            yield [dict(zip(self.columns, pickle.loads(row), strict=True)) for (row,) in page]

    def __iter__(self) -> Iterator[Record]:
        return (row for page in self.pages() for row in page)


@contextmanager
def read(
    database: Database, wanted: Iterable[Rows], cohort: str | None, since: datetime | None
) -> Iterator[dict[Rows, Reading]]:
    readings = {}
    # With no name, SQLite spills into a file that has none either, and sorts on disk too.
    with closing(sqlite3.connect("")) as spool:
        with database.snapshot():
            # Times are hashed, so they must read the same from every machine.
            database.rows("set local time zone 'UTC'")
            for number, rows in enumerate(dict.fromkeys(wanted)):
                try:
                    with database.transaction():
                        columns = list(views.columns_of(database, rows.view))
                        query = _query(database, rows, columns, cohort, since)
                        found = database.connection.cursor(row_factory=dict_row).stream(query)
                        with closing(cast(Generator[Record, None, None], found)):
                            readings[rows] = _spooled(spool, f"rows_{number}", columns, found)
                except GroundbookError as error:
                    if database.connection.closed:
                        raise
                    readings[rows] = Reading(error=str(error))
        yield readings


def _query(
    database: Database,
    rows: Rows,
    columns: Sequence[str],
    cohort: str | None,
    since: datetime | None,
) -> sql.Composed:
    # Each filter reaches every view that has its column. Gates count current runs only.
    filters = [
        ("is_current", "=", True),
        ("cohort", "=", cohort),
        ("created_at", ">=", since),
        ("day", ">=", since.date() if since else None),
    ]
    conditions = [
        sql.SQL(f"{column} {comparison} {{}}").format(value)
        for column, comparison, value in filters
        if column in columns and value is not None
    ]
    return database.compose(
        "select * from {schema}.{view} where {conditions} order by 1",
        view=sql.Identifier(rows.view),
        conditions=sql.SQL(" and ").join([sql.SQL(f"({rows.where or 'true'}\n)"), *conditions]),
    )


def _spooled(
    spool: sqlite3.Connection, table: str, columns: list[str], found: Iterable[Record]
) -> Reading:
    def forms(row: Record) -> tuple[bytes, bytes]:
        row.update(
            {name: float(value) for name, value in row.items() if isinstance(value, Decimal)}
        )
        return json_text(row).encode(), pickle.dumps([row[column] for column in columns])

    spool.execute(f"create table {table} (line, row)")
    count = spool.executemany(f"insert into {table} values (?, ?)", map(forms, found)).rowcount
    digest = hashlib.sha256()
    for (line,) in spool.execute(f"select line from {table} order by line"):
        digest.update(line + b"\n")
    return Reading(columns, count, digest.hexdigest(), None, spool, table)
