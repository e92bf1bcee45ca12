"""The folders and tables that sources are read from."""

from psycopg.types.json import Jsonb

from groundbook.database.session import Database, Record
from groundbook.database.trust import BELIEVED


def followed(database: Database) -> list[Record]:
    """Those that this role reads. What an agent's role added, no other role does."""
    return _standing(database, BELIEVED)


def declared(database: Database) -> list[Record]:
    """Those that any role reads."""
    return _standing(database, "true")


def _standing(database: Database, condition: str) -> list[Record]:
    # An older ledger may hold malformed rows.
    rows = database.rows(
        """select distinct on (location) * from {schema}.origin
           where (is_detached or {schema}.is_followable(kind, path, settings)) and {condition}
           order by location, is_trusted desc, seq desc""",
        condition=database.compose(condition),
    )
    return [row for row in rows if not row["is_detached"]]


def register(
    database: Database, kind: str, location: str, settings: Record, path: bytes | None = None
) -> None:
    """An agent's role leaves a place that somebody else added as it is."""
    row = {"kind": kind, "location": location, "path": path}
    is_known = any(known | row | {"settings": settings} == known for known in followed(database))
    if not is_known and database.value("select {schema}.may_follow(%s)", [location]):
        database.insert("origin", row | {"settings": Jsonb(settings)})
