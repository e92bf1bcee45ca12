"""Other programs' ways into a ledger's database, and the embedded server.

These take `Settings`, such as `ledger.settings`, since a database given by URL need hold no ledger.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from psycopg.conninfo import make_conninfo

from groundbook.database import clients, inventory, roles
from groundbook.database.connecting import open_database, url_of
from groundbook.database.embedded import Server
from groundbook.database.opening import open_ledger
from groundbook.database.session import Database, Record
from groundbook.errors import BadInput, notices
from groundbook.people.proof import Person
from groundbook.settings import Settings

Invocation = tuple[list[str], dict[str, str]]  # a command line, and its whole environment


@contextmanager
def _opened(settings: Settings) -> Iterator[Database]:
    """The embedded ledger is built on first use; a database given by URL is left as it is."""
    if settings.is_embedded:
        database = open_ledger(settings, Person(settings).on_built)
    else:
        database = open_database(settings)
    with database.connection:
        yield database


def url(settings: Settings, *, agent: str | None = None, build: bool = True) -> str:
    """The database's URL, or that of an embedded login that speaks only as this `agent`.

    Without `build`, an embedded database that has no ledger, such as a hub, gets none.
    """
    if agent is not None and not settings.is_embedded:
        raise BadInput(
            "Groundbook makes no role on your own server. Create one, then run: groundbook db"
            " grant ROLE --as agent --actor NAME"
        )
    if settings.is_embedded and (build or agent is not None):
        with _opened(settings) as database:
            if agent is not None:
                return Server(settings.home).url(settings.db, roles.agent_login(database, agent))
    return url_of(settings)


def variables(settings: Settings) -> dict[str, str]:
    """What points plain dbt and Alembic at the ledger."""
    from groundbook.database.dbt import environment

    with _opened(settings) as database:
        return environment(database, settings)


def psql(settings: Settings, arguments: Sequence[str] = ()) -> Invocation:
    """How to run psql with the ledger first on the search path."""
    from groundbook.database.binaries import find_program

    with _opened(settings) as database:
        search_path = database.value("show search_path").replace(" ", "")
        given, secret = clients.without_secrets(url_of(settings))
        given["options"] = (
            f'{given.get("options", "")} -c search_path="{settings.schema}",{search_path}'
        )
        if database.is_pooled:
            del given["options"]
            notices.warning(f"A pooler takes no search path. Write {settings.schema}.run_metrics.")
    command = [os.fspath(find_program("psql")), "--dbname", make_conninfo("", **given), *arguments]
    return command, {"PGCLIENTENCODING": "UTF8", **os.environ, **secret}


def dbt(settings: Settings, arguments: Sequence[str] = ()) -> Invocation:
    """How to run dbt on the ledger's models."""
    from groundbook.database.dbt import invocation

    with _opened(settings) as database:
        inventory.require_migrated(database)
        return invocation(database, settings, arguments)


def stop_server(settings: Settings) -> bool:
    """Stop the embedded server, and say whether it was running."""
    from groundbook.database import launcher

    return launcher.stop(Server(settings.home))


def upgrade_server(settings: Settings) -> Record:
    """Move the embedded server to a newer major version of Postgres. Its `old_data` is kept."""
    from groundbook.database import launcher

    old, new, kept = launcher.upgrade(Server(settings.home))
    return {"from": old, "to": new, "old_data": str(kept)}
