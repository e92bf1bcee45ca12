"""The embedded Postgres: where it lives and how to reach it. `launcher` starts and stops it."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

OWNER = "groundbook"
PORT = 5432  # Only names the socket file: the server listens on no TCP port.


@dataclass(frozen=True)
class Server:
    home: Path

    @property
    def folder(self) -> Path:
        return (self.home / "postgres").resolve()

    @property
    def data(self) -> Path:
        return self.folder / "data"

    @property
    def sockets(self) -> Path:
        """A socket's path has about 100 bytes, and libpq splits it at commas."""
        beside = self.folder / "socket"
        if re.fullmatch(r"[\w./-]{1,85}", str(beside), re.ASCII):
            return beside
        return Path("/tmp") / f"groundbook-{hashlib.sha256(bytes(beside)).hexdigest()[:16]}"

    def has_own_sockets(self) -> bool:
        """False if the socket folder is absent, or someone else made it in /tmp."""
        try:
            return self.sockets.lstat().st_uid == self.folder.stat().st_uid
        except OSError:
            return False

    def url(self, database: str, user: str = OWNER) -> str:
        # The port is spelled out so that a PGPORT meant for another server changes nothing.
        where = f"host={self.sockets}&port={PORT}"
        return f"postgresql://{quote(user, safe='')}@/{quote(database, safe='')}?{where}"
