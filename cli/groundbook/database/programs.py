"""Running Postgres's programs for the embedded server, under an account that they accept."""

import os
import pwd
import shutil
import stat
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from groundbook.database import binaries
from groundbook.database.embedded import Server
from groundbook.errors import OutOfReach


def account_of(server: Server) -> pwd.struct_passwd | None:
    """Whom the server runs as, where that is not this process's user: Postgres refuses root."""
    if os.geteuid() != 0:
        return None
    if server.data.exists():
        return pwd.getpwuid(server.data.stat().st_uid)
    try:
        return pwd.getpwnam("postgres")
    except KeyError:
        return pwd.getpwnam("nobody")


def is_open_to_all(path: Path) -> bool:
    return all(folder.stat().st_mode & stat.S_IXOTH for folder in (path, *path.parents))


def within_reach(server: Server, folder: Path) -> Path:
    """The programs of `folder`, where the server's account can run them."""
    extra = binaries.extra_folder()
    if account_of(server) and extra and folder.is_relative_to(extra) and not is_open_to_all(folder):
        # The wheel is installed where the server's account cannot go, so it gets a copy.
        copy = server.folder / "programs"
        if not (copy / folder.relative_to(extra.parent)).exists():
            draft = copy.with_suffix(".new")
            for part in extra.parent.glob(f"{extra.name}*"):
                shutil.copytree(part, draft / part.name, dirs_exist_ok=True)
            shutil.rmtree(copy, ignore_errors=True)
            draft.rename(copy)
        return copy / folder.relative_to(extra.parent)
    return folder


def run(
    server: Server,
    program: str,
    *arguments: object,
    inherits: Sequence[int] = (),
    of: Path | None = None,
) -> str:
    """Gives what it printed. By default it is `of` the version that made the data."""
    switch: dict[str, Any] = {}
    if account := account_of(server):
        switch = {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}
    done = subprocess.run(
        [
            within_reach(server, of or binaries.find_server(server.data)) / program,
            *map(str, arguments),
        ],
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
            f"{program} failed: {done.stderr.strip() or done.stdout.strip()[-1000:]} The log is"
            f" {server.folder / 'log'}."
        )
    return str(done.stdout)
