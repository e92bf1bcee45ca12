"""From settings to an open ledger that is ready for use."""

from collections.abc import Callable

from groundbook.database import inventory
from groundbook.database.embedded import Server
from groundbook.database.session import Database, open_connection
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


def open_ledger(
    settings: Settings, on_built: Callable[[Database], object] | None = None
) -> Database:
    """An embedded ledger is built when it needs to be; one given by URL only by `init`."""
    database = open_database(settings)
    try:
        if not inventory.is_ready(database):
            if not settings.is_embedded:
                raise inventory.needs_init(database)
            from groundbook.database import install

            install.install(database, settings, only_if_needed=True)
            if on_built:
                on_built(database)
    except BaseException:
        database.connection.close()
        raise
    return database
