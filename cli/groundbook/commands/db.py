"""Set-up, tear-down and the ways into the database."""

import os
import shlex
import sys
from datetime import datetime

import click

from groundbook.commands import consent, options
from groundbook.commands.options import common
from groundbook.commands.output import emit, say, say_data
from groundbook.database import clients, roles
from groundbook.database.connecting import open_database, url_of
from groundbook.database.embedded import Server
from groundbook.database.opening import open_ledger
from groundbook.database.session import Database, is_pooled
from groundbook.errors import BadInput
from groundbook.ledger import lifecycle
from groundbook.people.proof import Person, offer_passphrase
from groundbook.settings import Settings


@click.command()
@common
def init() -> None:
    """Create or upgrade the ledger. Safe to repeat.

    If the ledger has no passphrase, it takes GROUNDBOOK_PASSPHRASE, or asks at a terminal.
    """
    settings = options.settings()
    lifecycle.init(settings.db, schema=settings.schema)
    offer_passphrase(settings)
    result = {"schema": settings.schema, "ready": True}
    emit(result, lambda _: say(f"The ledger is ready in schema {settings.schema}."))


@click.command()
@click.option("--yes", is_flag=True, help="Really remove it, and ask nothing.")
@click.option("--backup", metavar="FILE", help="Save it first, as db backup does.")
@common
def drop(yes: bool, backup: str | None) -> None:
    """Remove the ledger's schema, and all that was recorded in it."""
    settings = options.settings()
    if not yes:
        warning = f"This removes schema {settings.schema} for good."
        consent.require_terminal(f"{warning} Add --yes to do it, and --backup FILE to keep a copy.")
        say(warning, err=True)
        if backup is None and consent.ask("Back it up first?", default=True):
            backup = consent.prompt("File", f"{settings.schema}-{datetime.now():%Y%m%d-%H%M}.dump")
        consent.require("Remove it?")
    dropped = lifecycle.drop(settings.db, schema=settings.schema, backup=backup)
    said = f"{'Dropped schema' if dropped else 'There is no schema'} {settings.schema}."
    result = {"schema": settings.schema, "dropped": dropped, "backup": backup if dropped else None}
    emit(result, lambda _: say(f"{said} Its backup is {backup}." if result["backup"] else said))


@click.group()
@common
def db() -> None:
    """Back up and restore, grant roles, reach the database, or stop the embedded server."""


def _open(settings: Settings) -> Database:
    """The embedded ledger is built on first use; a database given by URL is left as it is."""
    if settings.is_embedded:
        database = open_ledger(settings, Person(settings).on_built)
    else:
        database = open_database(settings)
    click.get_current_context().with_resource(database.connection)
    return database


@db.command()
@click.option("--agent", metavar="NAME", help="An embedded login that speaks only as agent:NAME.")
@common
def url(agent: str | None) -> None:
    """Print the database's URL."""
    settings = options.settings()
    address = url_of(settings)
    if settings.is_embedded:
        database = _open(settings)
        if agent is not None:
            address = Server(settings.home).url(settings.db, roles.agent_login(database, agent))
    elif agent is not None:
        raise BadInput(
            "Groundbook makes no role on your own server. Create one, then run: groundbook db"
            " grant ROLE --as agent --actor NAME"
        )
    emit({"url": address}, lambda result: say(result["url"]))


@db.command()
@click.argument("file")
@common
def backup(file: str) -> None:
    """Save the whole ledger to FILE, private tables included. Others may go on writing."""
    settings = options.settings()
    emit(
        lifecycle.backup(file, settings.db, schema=settings.schema),
        lambda saved: say(
            f"Saved schema {saved['schema']} to {saved['file']} ({saved['bytes']:,} bytes)."
        ),
    )


@db.command()
@click.argument("file")
@common
def restore(file: str) -> None:
    """Put the backup FILE into a database that has no such schema. All or nothing."""
    settings = options.settings()
    emit(
        lifecycle.restore(file, settings.db, schema=settings.schema),
        lambda restored: say(f"Restored schema {restored['schema']} from {restored['file']}."),
    )


@db.command()
@click.argument("role")
@click.option("--as", "kind", type=click.Choice(roles.KINDS), required=True)
@click.option("--actor", metavar="NAME", help="The one name that it may speak under.")
@common
def grant(role: str, kind: str, actor: str | None) -> None:
    """Give an existing Postgres role, and its members, rights in the ledger."""
    emit(
        options.ledger().grant(role, kind, actor=actor),
        lambda bound: say(f"{role} is granted as {bound['actor'] or bound['kind']}."),
    )


@db.command()
@click.argument("role")
@common
def revoke(role: str) -> None:
    """Take back what grant gave."""
    emit(options.ledger().revoke(role), lambda _: say(f"{role} has no rights in the ledger now."))


@db.command()
@common
def env() -> None:
    """Print the variables for plain dbt and alembic: eval "$(groundbook db env)"."""
    from groundbook.database.dbt import environment

    settings = options.settings()
    variables = environment(_open(settings), settings)
    lines = "\n".join(f"export {name}={shlex.quote(value)}" for name, value in variables.items())
    emit(dict(variables), lambda _: say_data(f"{lines}\n"))


@db.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
@common
def shell(arguments: tuple[str, ...]) -> None:
    """Open psql with the ledger first on the search path. ARGUMENTS go to psql."""
    from psycopg.conninfo import make_conninfo

    from groundbook.database.binaries import find_program

    settings = options.settings()
    database = _open(settings)
    search_path = database.value("show search_path").replace(" ", "")
    given, secret = clients.without_secrets(url_of(settings))
    given["options"] = (
        f'{given.get("options", "")} -c search_path="{settings.schema}",{search_path}'
    )
    if is_pooled(database.connection):
        del given["options"]
        say(f"A pooler takes no search path. Write {settings.schema}.run_metrics.", err=True)
    database.connection.close()
    psql = os.fspath(find_program("psql"))
    environment = {"PGCLIENTENCODING": "UTF8", **os.environ, **secret}
    os.execve(psql, [psql, "--dbname", make_conninfo("", **given), *arguments], environment)


@db.command()
@common
def stop() -> None:
    """Stop the embedded server. The next command starts it again."""
    from groundbook.database import launcher

    stopped = launcher.stop(Server(options.settings().home))
    said = "Stopped the embedded server." if stopped else "The embedded server is not running."
    emit({"stopped": stopped}, lambda _: say(said))


@db.command()
@common
def upgrade() -> None:
    """Move the embedded server to a newer major version of Postgres. Both must be installed."""
    from groundbook.database import launcher

    old, new, kept = launcher.upgrade(Server(options.settings().home))
    said = f"The embedded server is on Postgres {new}. Its data of {old} is in {kept}, to delete."
    emit({"from": old, "to": new, "old_data": str(kept)}, lambda _: say(said))


@click.command(
    context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False},
)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
@common
def dbt(arguments: tuple[str, ...]) -> None:
    """Run dbt on the ledger's models, as in: groundbook dbt test."""
    from groundbook.database import inventory
    from groundbook.database.dbt import invocation

    settings = options.settings()
    database = _open(settings)
    inventory.require_migrated(database)
    command, environment = invocation(database, settings, arguments)
    database.connection.close()
    sys.stdout.flush()
    os.execve(command[0], command, environment)
