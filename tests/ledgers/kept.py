"""The committed ledgers, one for each format version, and how to read all that a ledger shows."""

import json
from contextlib import closing
from pathlib import Path

import psycopg
from tests.helpers import SCHEMA

from groundbook.database import restoring
from groundbook.database.clients import open_connection
from groundbook.database.session import Database

FOLDER = Path(__file__).parent
# The versions that people may have ledgers of. Their files are never written again.
RELEASED = ("0012",)


def versions():
    return sorted(path.stem for path in FOLDER.glob("*.sql"))


def load(version, url):
    with (
        closing(open_connection(url)) as connection,
        (FOLDER / f"{version}.sql").open("rb") as dump,
    ):
        restoring.load(Database(connection, SCHEMA), dump)


def contents(url, kinds="rvS"):
    """The rows of each table (r), public view (v) and sequence (S), in a fixed order."""
    with psycopg.connect(url, autocommit=True, options="-c jit=off") as connection:
        relations = connection.execute(
            """select relname, relkind from pg_class
               where relnamespace = to_regnamespace(%s) and relkind::text = any(%s)
                   and (relkind <> 'v' or obj_description(oid, 'pg_class') <> '')""",
            [f'"{SCHEMA}"', list(kinds)],
        )
        found = {}
        for name, kind in relations.fetchall():
            columns = "last_value, is_called" if kind == "S" else "*"
            query = f'select to_jsonb(row) from (select {columns} from "{SCHEMA}"."{name}") as row'
            found[name] = ordered(row for (row,) in connection.execute(query))
        return found


def empty_tables(url):
    """Tables `touched` and `unmatched` have rows only inside a transaction."""
    return sorted(
        name
        for name, rows in contents(url, "r").items()
        if not rows and name not in ("touched", "unmatched")
    )


def ordered(rows):
    return sorted(rows, key=lambda row: json.dumps(row, sort_keys=True))
