"""The rows that a gate judges, all read as of one moment."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from psycopg import sql

from groundbook import browse
from groundbook.database.session import Database, Record
from groundbook.errors import GroundbookError
from groundbook.gates.suites import Rows
from groundbook.jsontext import json_text


@dataclass
class Reading:
    columns: list[str]
    rows: list[Record]
    error: str | None = None

    def sha256(self) -> str:
        """Of the rows as JSON lines, sorted: their order in a view means nothing."""
        digest = hashlib.sha256()
        for line in sorted(map(json_text, self.rows)):
            digest.update(f"{line}\n".encode())
        return digest.hexdigest()


def read(
    database: Database, wanted: Iterable[Rows], cohort: str | None, since: datetime | None
) -> dict[Rows, Reading]:
    readings = {}
    with database.snapshot():
        # Times are hashed, so they must read the same from every machine.
        database.rows("set local time zone 'UTC'")
        for rows in dict.fromkeys(wanted):
            try:
                with database.transaction():
                    readings[rows] = _read(database, rows, cohort, since)
            except GroundbookError as error:
                if database.connection.closed:
                    raise
                readings[rows] = Reading([], [], str(error))
    return readings


def _read(database: Database, rows: Rows, cohort: str | None, since: datetime | None) -> Reading:
    columns = list(browse.columns_of(database, rows.view))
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
    found = database.rows(
        "select * from {schema}.{view} where {conditions} order by 1",
        view=sql.Identifier(rows.view),
        conditions=sql.SQL(" and ").join([sql.SQL(f"({rows.where or 'true'}\n)"), *conditions]),
    )
    for row in found:
        row.update(
            {name: float(value) for name, value in row.items() if isinstance(value, Decimal)}
        )
    return Reading(columns, found)
