"""Restoring a backup.

pg_restore only turns the archive into SQL. That runs on our own connection, so that the rows, the
check of their version and the roles' rights are one transaction. Given a server, pg_restore would
commit before those, and from version 17 on it cannot restore to an older server in one transaction.
"""

import os
import re
import shlex
import subprocess
import tempfile
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import takewhile
from pathlib import Path

from psycopg import sql

from groundbook.database import binaries, install, inventory, migrate, roles
from groundbook.database.backups import MAGIC, is_intact
from groundbook.database.connecting import open_database
from groundbook.database.failures import explained
from groundbook.database.session import Database, Record
from groundbook.errors import BadInput, OutOfReach, Refused, notices
from groundbook.settings import Settings

_COPY = re.compile(rb"COPY \S+ (\(.*\) )?FROM stdin;\n")
# Commands for psql, and a setting that servers before 17 do not know.
_NOT_FOR_THE_SERVER = (b"\\restrict ", b"\\unrestrict ", b"SET transaction_timeout ")
_LEDGER_IN_LIST = re.compile(rf"(?m)^\d+; \d+ \d+ TABLE DATA (\S+) {inventory.MARKER} ")


def restore(settings: Settings, path: Path) -> Record:
    path = path.expanduser().absolute()
    _require_backup_of(path, settings.schema)
    database = open_database(settings)
    with database.connection, closing(script_of(path, settings.schema)) as script:
        result = load(database, script)
        install.install(database, settings, only_if_needed=True)  # It may be of an older version.
    return {"file": str(path), "schema": settings.schema, **result}


def script_of(path: Path, schema: str) -> Generator[bytes, None, None]:
    """The lines of SQL that fill the schema, with nothing in them that is bound to one server."""
    options = ["--no-owner", "--no-privileges", "--no-tablespaces", f"--schema={schema}"]
    return _pg_restore(path, *options, "--file=-")


def load(database: Database, script: Iterable[bytes]) -> Record:
    """Make the schema and run a dump's lines in it, all or nothing."""
    with migrate.one_at_a_time(database), database.transaction():
        _require_room(database)
        database.rows("create schema {schema}")
        _run(database, iter(script))
        database.rows("reset all")
        inventory.is_ready(database)  # It refuses a newer ledger.
        result = _rebind(database)
        _analyze(database)
    _advise(database, result["absent_roles"])
    return result


def _require_backup_of(path: Path, schema: str) -> None:
    try:
        with path.open("rb") as stream:
            if stream.read(len(MAGIC)) != MAGIC:
                raise BadInput(f"{path} is no backup. Give a file that groundbook db backup wrote.")
            if not is_intact(stream):
                raise _damaged(path, "its hash does not match")
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror or 'it is no file'}.") from error
    listed = b"".join(_pg_restore(path, "--list")).decode(errors="replace")
    schemas = _LEDGER_IN_LIST.findall(listed)
    if not schemas:
        raise BadInput(f"{path} is an archive of Postgres's, but there is no ledger in it.")
    if schema not in schemas:
        raise BadInput(
            f"{path} holds the ledger of schema {' and '.join(schemas)}, not {schema}, and a ledger"
            f" keeps its schema's name. Repeat this with --schema {schemas[0]}."
        )
    # Read to its end once, or damage would first show as some row that the database cannot take.
    list(_pg_restore(path, f"--file={os.devnull}"))


def _pg_restore(path: Path, *options: str) -> Generator[bytes, None, None]:
    """The lines that it prints. The newest reads every archive, and it needs no server."""
    installed = binaries.versions_of("pg_restore")
    if not installed:
        raise OutOfReach("pg_restore is not installed. Install Postgres's client programs.")
    command = [str(installed[max(installed)]), *options, str(path)]
    with tempfile.TemporaryFile() as errors:
        with subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=errors
        ) as process:
            yield from (line for line in process.stdout or () if line.endswith(b"\n"))
        errors.seek(0)
        said = errors.read().decode(errors="replace").strip()
    if "unsupported version" in said:
        raise OutOfReach(
            f"{path} was written by a newer pg_dump, and the newest pg_restore here is"
            f" {max(installed)}. Install newer client programs of Postgres."
        )
    if process.returncode:
        raise _damaged(path, said)


def _damaged(path: Path, sign: str) -> BadInput:
    return BadInput(f"{path} is cut short or damaged, so nothing was restored ({sign}).")


def _require_room(database: Database) -> None:
    migrate.check_server(database)
    if inventory.relations(database) is not None:
        raise Refused(
            f"This database already has a schema {database.schema}, and a restore overwrites"
            " nothing. Restore into another --db, or first run groundbook drop --backup FILE."
        )


def _run(database: Database, lines: Iterator[bytes]) -> None:
    cursor, statements = database.connection.cursor(), list[bytes]()
    with explained():
        for line in lines:
            if _COPY.fullmatch(line):
                cursor.execute(b"".join(statements))
                statements.clear()
                with cursor.copy(line) as copy:
                    for row in takewhile(lambda row: row != b"\\.\n", lines):
                        copy.write(row)
            elif not line.startswith(_NOT_FOR_THE_SERVER):
                statements.append(line)
        cursor.execute(b"".join(statements))


def _rebind(database: Database) -> Record:
    """A binding that waited for its role would give its rights to whoever next took that name."""
    absent = database.rows(
        """delete from {schema}.role_binding where role not in (select rolname from pg_roles)
           returning role::text, kind, actor"""
    )
    roles.renew(database)
    granted = database.rows("select role::text, kind, actor from {schema}.role_binding order by 1")
    return {"roles": granted, "absent_roles": sorted(absent, key=lambda row: row["role"])}


def _analyze(database: Database) -> None:
    """A dump has no statistics, and the views are slow without them."""
    query = "select tablename::text from pg_tables where schemaname = %s"
    for table in database.rows(query, [database.schema]):
        database.rows("analyze {schema}.{table}", table=sql.Identifier(table["tablename"]))


def _advise(database: Database, absent: Iterable[Record]) -> None:
    for binding in absent:
        command = ["groundbook", "db", "grant", binding["role"], "--as", binding["kind"]]
        command += ["--actor", binding["actor"]] if binding["actor"] else []
        notices.warning(
            f"This server has no role {binding['role']}. Once it has, run: {shlex.join(command)}"
        )
    for job in database.rows(
        """select job_id, submitted_by from {schema}.job
           where finished_at is null and submitted_by <> session_user order by job_id"""
    ):
        notices.warning(
            f"Job {job['job_id']} is unfinished, and only role {job['submitted_by']} can run it. To"
            f" free its lane, run: groundbook jobs cancel {job['job_id']}"
        )
