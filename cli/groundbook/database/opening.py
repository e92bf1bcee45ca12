"""From settings to an open ledger that is ready for use."""

from collections.abc import Callable

from groundbook.database import inventory
from groundbook.database.connecting import open_database
from groundbook.database.session import Database
from groundbook.settings import Settings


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
