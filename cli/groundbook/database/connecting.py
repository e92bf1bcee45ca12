"""From settings to a connection, whether or not a ledger stands behind it."""

from groundbook.database.clients import open_connection
from groundbook.database.embedded import Server
from groundbook.database.session import Database
from groundbook.errors import OutOfReach
from groundbook.settings import Settings


def url_of(settings: Settings) -> str:
    return Server(settings.home).url(settings.db) if settings.is_embedded else settings.db


def open_database(settings: Settings) -> Database:
    """Connect, starting the embedded server if that is what it takes. Builds nothing."""
    server = Server(settings.home)
    # A URL from `db url` names the embedded server, too.
    if settings.is_embedded or f"?host={server.sockets}&" in settings.db:
        try:
            if server.has_own_sockets():
                return Database(open_connection(url_of(settings)), settings.schema)
        except OutOfReach:
            pass
        from groundbook.database import launcher

        launcher.start(server, settings.db if settings.is_embedded else "postgres")
    return Database(open_connection(url_of(settings)), settings.schema)
