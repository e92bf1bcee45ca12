"""Saving a ledger as an archive of pg_dump's."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from psycopg import sql
from psycopg.conninfo import make_conninfo

from groundbook.database import binaries, clients, install, inventory, migrate
from groundbook.database.connecting import url_of
from groundbook.database.failures import refusal
from groundbook.database.session import Database, Record
from groundbook.errors import BadInput, OutOfReach
from groundbook.settings import Settings
from groundbook.writers.files import flush_folder

MAGIC = b"PGDMP"
# An archive has no checksum of its SQL, so a hash follows it, where pg_restore does not look.
_SEAL = b"\ngroundbook sha256 "
_CHUNK = 1 << 20


def save(database: Database, settings: Settings, path: Path) -> Record:
    """A ledger of any version is saved as it is, so that this can come before an upgrade."""
    with migrate.one_at_a_time(database):
        _require_own_ledger(database)
        path = Path(os.path.realpath(path.expanduser()))
        with _replacing(path) as archive:
            _dump(database, settings, archive)
    return {"file": str(path), "schema": database.schema, "bytes": path.stat().st_size}


def save_and_drop(database: Database, settings: Settings, path: Path) -> bool:
    """Writers wait from before the backup, so that nothing is dropped which it lacks."""
    with migrate.one_at_a_time(database), database.transaction():
        if inventory.relations(database) is None:
            return False
        _require_own_ledger(database)
        inventory.refuse_if_entangled(database, "dropping it")
        tables = database.value(
            """select string_agg(format('%%I.%%I', schemaname, tablename), ', ')
               from pg_tables where schemaname = %s""",
            [database.schema],
        )
        database.rows("lock table {tables} in exclusive mode", tables=sql.SQL(tables))
        save(database, settings, path)
        return install.drop(database)


def _require_own_ledger(database: Database) -> None:
    if inventory.MARKER not in (inventory.relations(database) or ()):
        raise BadInput(
            f"Schema {database.schema} of this database holds no ledger to back up. Check --db and"
            " --schema."
        )
    if inventory.is_anothers(database):
        raise refusal("role_has_the_right", "Only the ledger's owner backs it up")


def _dump(database: Database, settings: Settings, archive: IO[bytes]) -> None:
    given, secrets = clients.without_secrets(url_of(settings))
    command = [
        str(_pg_dump(database.connection.info.server_version // 10000)),
        *("--format=custom", "--encoding=UTF8", "--no-password", "--strict-names"),
        f'--schema="{database.schema}"',
        f"--dbname={make_conninfo('', **given)}",
    ]
    digest = hashlib.sha256()
    with tempfile.TemporaryFile() as errors:
        with subprocess.Popen(
            command,
            env=os.environ | secrets,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=errors,
        ) as process:
            while process.stdout and (chunk := process.stdout.read(_CHUNK)):
                digest.update(chunk)
                archive.write(chunk)
        errors.seek(0)
        said = errors.read().decode(errors="replace").strip() or "It was stopped."
    if process.returncode:
        raise OutOfReach(f"pg_dump failed, and no file was written. {said}")
    archive.write(_SEAL + digest.hexdigest().encode())


def is_intact(archive: IO[bytes]) -> bool:
    """Whether it matches its seal. One that pg_dump wrote by itself has none, and passes."""
    start = archive.seek(max(archive.seek(0, os.SEEK_END) - len(_SEAL) - 64, 0))
    before, seal, stated = archive.read().partition(_SEAL)
    if not seal:
        return True
    digest, left = hashlib.sha256(), start + len(before)
    archive.seek(0)
    while chunk := archive.read(min(left, _CHUNK)):
        digest.update(chunk)
        left -= len(chunk)
    return stated == digest.hexdigest().encode()


def _pg_dump(server: int) -> Path:
    """The oldest that will do, since an older pg_restore cannot read a newer archive."""
    installed = binaries.versions_of("pg_dump")
    if fitting := [major for major in installed if major >= server]:
        return installed[min(fitting)]
    found = f"the newest here is {max(installed)}" if installed else "none is installed"
    raise OutOfReach(
        f"The server is Postgres {server}, so a backup needs pg_dump {server} or later, and"
        f" {found}. Install Postgres {server}'s client programs."
    )


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    """The file is private, and has no name until it is whole, so that a kill leaves nothing."""
    try:
        _require_replaceable(path)
        with tempfile.TemporaryFile(dir=path.parent) as nameless:
            yield nameless
            nameless.seek(0)
            descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".groundbook-")
            try:
                with os.fdopen(descriptor, "wb") as named:
                    shutil.copyfileobj(nameless, named)
                    named.flush()
                    os.fsync(descriptor)
                Path(draft).replace(path)
            finally:
                Path(draft).unlink(missing_ok=True)
        flush_folder(path.parent)  # The new name must be on disk before `drop` goes on.
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from error


def _require_replaceable(path: Path) -> None:
    if not path.exists():
        return
    if path.is_file():
        with path.open("rb") as stream:
            if stream.read(len(MAGIC)) in (MAGIC, b""):
                return
    raise BadInput(f"{path} exists and is no backup, so it is left alone. Name another file.")
