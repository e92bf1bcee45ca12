"""Creating, starting and stopping the embedded Postgres."""

import fcntl
import os
import pwd
import shutil
import stat
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
from psycopg import sql

from groundbook.database import binaries
from groundbook.database.embedded import OWNER, PORT, Server
from groundbook.database.session import Database, open_connection
from groundbook.errors import OutOfReach, notices
from groundbook.settings import ROOT_HOME

PATIENCE_SECONDS = 120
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
    with _turn(server) as turn:
        if not server.data.exists():
            _create(server, turn)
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
    with _turn(server):
        if _postmaster(server) is None:
            return False
        _run(server, "pg_ctl", "stop", "-D", server.data, "-m", "fast", "-t", PATIENCE_SECONDS)
        return True


@contextmanager
def _turn(server: Server) -> Iterator[int]:
    """One process at a time manages a server. Gives the descriptor that holds the turn."""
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


def _account(server: Server) -> pwd.struct_passwd | None:
    """Whom the server runs as, where that is not this process's user: Postgres refuses root."""
    if os.geteuid() != 0:
        return None
    if server.data.exists():
        return pwd.getpwuid(server.data.stat().st_uid)
    try:
        return pwd.getpwnam("postgres")
    except KeyError:
        return pwd.getpwnam("nobody")


def _is_open_to_all(path: Path) -> bool:
    return all(folder.stat().st_mode & stat.S_IXOTH for folder in (path, *path.parents))


def _make_private(server: Server, folder: Path) -> None:
    with suppress(FileExistsError):
        folder.mkdir(mode=0o700)
    if (account := _account(server)) and folder.lstat().st_uid == 0:
        os.chown(folder, account.pw_uid, account.pw_gid, follow_symlinks=False)


def _create(server: Server, turn: int) -> None:
    binaries.find_server()  # Say that Postgres is missing before making any folder for it.
    link = server.home / "postgres"
    if _account(server) and not os.path.lexists(link) and not _is_open_to_all(server.home):
        # The permissions of the user's folders are not ours to change, so the data moves.
        ROOT_HOME.mkdir(exist_ok=True)
        ROOT_HOME.chmod(0o755)
        link.symlink_to(tempfile.mkdtemp(prefix="server-", dir=ROOT_HOME))
        notices.warning(f"Postgres cannot run as root or enter {server.home}; {link} is a link.")
    notices.info(f"Creating an embedded Postgres in {server.folder}")
    _make_private(server, server.folder)
    # Built aside and renamed, so that an interrupted start leaves no half-made server.
    draft = server.folder / "data.new"
    shutil.rmtree(draft, ignore_errors=True)
    # initdb outlives a killed command. It shares the turn, so that the next one waits for it.
    options = ["-U", OWNER, "-E", "UTF8", "--locale=C", "--auth=trust"]
    _run(server, "initdb", "-D", draft, *options, inherits=[turn])
    with (draft / "postgresql.conf").open("a") as settings:
        settings.write(_SETTINGS)
    draft.rename(server.data)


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
    _run(
        server, "pg_ctl", "start", "-D", "data", "-l", "log", "-o", options, "-t", PATIENCE_SECONDS
    )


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


def _programs(server: Server) -> Path:
    version = server.data / "PG_VERSION"
    folder = binaries.find_server(int(version.read_text()) if version.exists() else None)
    extra = binaries.extra_folder()
    if _account(server) and extra and folder.is_relative_to(extra) and not _is_open_to_all(folder):
        # The wheel is installed where the server's account cannot go, so it gets a copy.
        copy = server.folder / "programs"
        if not copy.exists():
            draft = copy.with_suffix(".new")
            for part in extra.parent.glob(f"{extra.name}*"):
                shutil.copytree(part, draft / part.name, dirs_exist_ok=True)
            draft.rename(copy)
        return copy / folder.relative_to(extra.parent)
    return folder


def _run(server: Server, program: str, *arguments: object, inherits: Sequence[int] = ()) -> None:
    switch: dict[str, Any] = {}
    if account := _account(server):
        switch = {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}
    done = subprocess.run(
        [_programs(server) / program, *map(str, arguments)],
        cwd=server.folder,
        env={name: value for name, value in os.environ.items() if not name.startswith("PG")}
        | {"LC_ALL": "C"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
        pass_fds=inherits,
        **switch,
    )
    if done.returncode:
        raise OutOfReach(
            f"{program} failed: {done.stderr.strip()} The log is {server.folder / 'log'}."
        )
