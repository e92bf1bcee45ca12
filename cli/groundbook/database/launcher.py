"""Creating, starting and stopping the embedded Postgres."""

import fcntl
import os
import re
import shutil
import signal
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from psycopg import sql

from groundbook.database import binaries
from groundbook.database.clients import open_connection
from groundbook.database.embedded import OWNER, PORT, Server
from groundbook.database.programs import account_of, is_open_to_all, run, within_reach
from groundbook.database.session import Database
from groundbook.errors import BadInput, OutOfReach, notices
from groundbook.settings import ROOT_HOME

PATIENCE_SECONDS = 120
_UPGRADED = "data.upgraded"
_SETTINGS = f"""
listen_addresses = ''
port = {PORT}
unix_socket_permissions = 0700
jit = off
shared_buffers = 256MB
work_mem = 64MB
max_wal_size = 4GB
random_page_cost = 1.1
"""


def start(server: Server, database: str) -> None:
    """Bring the server up with `database` in it, from whatever state it is in."""
    with _locked(server) as lock:
        _end_upgrade(server)
        if not server.data.exists():
            _create(server, lock)
        if _postmaster(server) is None:
            _launch(server)
        admin = _wait_for(server)
        with admin.connection:
            if not admin.rows("select 1 from pg_database where datname = %s", [database]):
                admin.rows("create database {name}", name=sql.Identifier(database))


def stop(server: Server) -> bool:
    """Stop the server, and say whether it was running."""
    if not server.home.exists():
        return False
    with _locked(server):
        if _postmaster(server) is None:
            return False
        _halt(server)
        return True


def upgrade(server: Server) -> tuple[int, int, Path]:
    """Copy all of the data to a newer major version. Gives both versions, and the old data."""
    with _locked(server) as lock:
        _end_upgrade(server)
        if (old := binaries.version_of(server.data)) is None:
            raise BadInput(f"There is no embedded server in {server.home} to upgrade.")
        old_programs = binaries.find_server(server.data)
        new, programs = next((each for each in binaries.servers() if each[0] > old), (old, None))
        if programs is None:
            raise BadInput(f"The embedded server is on Postgres {old}, and no newer is installed.")
        kept = server.folder / f"data-{old}"
        if kept.exists():
            raise BadInput(f"The old data is to be kept as {kept}. Move what is there away.")
        # pg_upgrade takes only a server that has recovered from any crash, and then stopped.
        if _postmaster(server) is None:
            _launch(server)
        _wait_for(server).connection.close()
        _halt(server)

        notices.info(f"Copying the data from Postgres {old} to {new}")
        draft = server.folder / "data.new"
        # Both must agree on checksums, which are the default from version 18 on.
        control = run(server, "pg_controldata", server.data)
        has_checksums = not re.search(r"checksum version: +0\b", control)
        option = ["--data-checksums"] if has_checksums else ["--no-data-checksums"] * (new >= 18)
        _initdb(server, draft, lock, *option, of=programs)
        places = ["-d", server.data, "-D", draft, "-b", within_reach(server, old_programs)]
        options = ["-U", OWNER, "--socketdir", server.sockets]
        run(server, "pg_upgrade", *places, *options, inherits=[lock], of=programs)
        draft.rename(server.folder / _UPGRADED)
        _end_upgrade(server)

        _launch(server)
        reach = ["-h", server.sockets, "-p", PORT, "-U", OWNER]
        run(server, "vacuumdb", *reach, "--all", "--analyze-only")  # Statistics are not copied.
        return old, new, kept


def _end_upgrade(server: Server) -> None:
    """A whole copy takes the data's place. Every part of this can be repeated after a kill."""
    if (copy := server.folder / _UPGRADED).exists():
        if old := binaries.version_of(server.data):
            server.data.rename(server.folder / f"data-{old}")
        copy.rename(server.data)


def _halt(server: Server) -> None:
    """By signal, as pg_ctl does: a running server's own programs may have been uninstalled."""
    if postmaster := _postmaster(server):
        postmaster.send_signal(signal.SIGINT)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while _postmaster(server):
        if time.monotonic() > deadline:
            raise OutOfReach(f"The embedded server does not stop. See {server.folder / 'log'}.")
        time.sleep(0.05)


@contextmanager
def _locked(server: Server) -> Iterator[int]:
    """One process at a time manages a server. Gives the descriptor that holds the lock."""
    try:
        server.home.mkdir(parents=True, exist_ok=True)
        with (server.home / "postgres.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield lock.fileno()
    except OSError as error:
        raise OutOfReach(
            f"The embedded server cannot use {error.filename or server.home}: {error.strerror}."
            " Set GROUNDBOOK_HOME to a folder that you can write."
        ) from error


def _make_private(server: Server, folder: Path) -> None:
    with suppress(FileExistsError):
        folder.mkdir(mode=0o700)
    if (account := account_of(server)) and folder.lstat().st_uid == 0:
        os.chown(folder, account.pw_uid, account.pw_gid, follow_symlinks=False)


def _create(server: Server, lock: int) -> None:
    binaries.find_server(
        server.data
    )  # Say that Postgres is missing before making any folder for it.
    link = server.home / "postgres"
    if account_of(server) and not os.path.lexists(link) and not is_open_to_all(server.home):
        # The permissions of the user's folders are not ours to change, so the data moves.
        ROOT_HOME.mkdir(exist_ok=True)
        ROOT_HOME.chmod(0o755)
        link.symlink_to(tempfile.mkdtemp(prefix="server-", dir=ROOT_HOME))
        notices.warning(f"Postgres cannot run as root or enter {server.home}; {link} is a link.")
    notices.info(f"Creating an embedded Postgres in {server.folder}")
    _make_private(server, server.folder)
    # Built aside and renamed, so that an interrupted start leaves no half-made server.
    draft = server.folder / "data.new"
    _initdb(server, draft, lock)
    draft.rename(server.data)


def _initdb(server: Server, data: Path, lock: int, *more: str, of: Path | None = None) -> None:
    shutil.rmtree(data, ignore_errors=True)
    # initdb outlives a killed command. It shares the lock, so that the next one waits for it.
    options = ["-U", OWNER, "-E", "UTF8", "--locale=C", "--auth=trust", *more]
    run(server, "initdb", "-D", data, *options, inherits=[lock], of=of)
    with (data / "postgresql.conf").open("a") as settings:
        settings.write(_SETTINGS)


def _launch(server: Server) -> None:
    _make_private(server, server.sockets)
    if not server.has_own_sockets():
        raise OutOfReach(f"{server.sockets} belongs to another user. Have it removed.")
    # After a reboot these name a process id that may be someone else's by now.
    (server.data / "postmaster.pid").unlink(missing_ok=True)
    (server.sockets / f".s.PGSQL.{PORT}.lock").unlink(missing_ok=True)
    _end_orphans(server)
    # pg_ctl hands its arguments to a shell, so the paths go by working directory instead.
    options = f"-k {server.sockets}"
    run(server, "pg_ctl", "start", "-D", "data", "-l", "log", "-o", options, "-t", PATIENCE_SECONDS)


def _processes(server: Server) -> Iterator[psutil.Process]:
    """Every Postgres process works in its data directory."""
    for process in psutil.process_iter(["name", "cwd", "cmdline"]):
        if process.info["name"] != "postgres":
            continue
        # Root in a container may not see another user's directory, but does see its arguments.
        if process.info["cwd"] == str(server.data) or str(server.sockets) in (
            process.info["cmdline"] or ()
        ):
            yield process


def _postmaster(server: Server) -> psutil.Process | None:
    try:
        pid = int((server.data / "postmaster.pid").read_text().split()[0])
    except (FileNotFoundError, IndexError, ValueError):
        return None
    return next((process for process in _processes(server) if process.pid == pid), None)


def _end_orphans(server: Server) -> None:
    """Backends outlive a killed postmaster, and must not write beside a new one."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while orphans := list(_processes(server)):
        if time.monotonic() > deadline:
            raise OutOfReach(f"Process {orphans[0].pid} still uses {server.data}. End it.")
        for orphan in orphans:
            with suppress(psutil.NoSuchProcess):
                orphan.kill()
        time.sleep(0.05)


def _wait_for(server: Server) -> Database:
    """A running server refuses connections while it recovers from a crash."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return Database(open_connection(server.url("postgres")), "public")
        except OutOfReach:
            if time.monotonic() > deadline:
                raise
            if not server.sockets.exists() and (postmaster := _postmaster(server)):
                postmaster.terminate()  # A cleaner of /tmp took its socket.
            if _postmaster(server) is None:
                _launch(server)
            time.sleep(0.1)
