"""Set-up, tear-down and the ways into the database."""

import os
import shlex
import sys
from datetime import datetime

import click

from groundbook.commands import consent, options
from groundbook.commands.groups import Group
from groundbook.commands.options import common
from groundbook.commands.output import emit, say, say_data
from groundbook.errors import BadInput
from groundbook.ledger import lifecycle, programs
from groundbook.ledger.choices import ROLES


@click.command()
@common
def init() -> None:
    """Create or upgrade the ledger. Safe to repeat.

    If the ledger has no passphrase, it takes GROUNDBOOK_PASSPHRASE, or asks at a terminal.
    """
    settings = options.settings()
    lifecycle.init(settings.db, schema=settings.schema, ask_passphrase=True)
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


@click.group(cls=Group)
@common
def db() -> None:
    """Back up and restore, grant roles, reach the database, or stop the embedded server."""


@db.command()
@click.option("--agent", metavar="NAME", help="An embedded login that speaks only as agent:NAME.")
@common
def url(agent: str | None) -> None:
    """Print the database's URL."""
    address = programs.url(options.settings(), agent=agent)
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
@click.option("--as", "kind", type=click.Choice(ROLES), required=True)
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
    variables = programs.variables(options.settings())
    lines = "\n".join(f"export {name}={shlex.quote(value)}" for name, value in variables.items())
    emit(dict(variables), lambda _: say_data(f"{lines}\n"))


@db.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
@common
def shell(arguments: tuple[str, ...]) -> None:
    """Open psql with the ledger first on the search path. ARGUMENTS go to psql."""
    _become(*programs.psql(options.settings(), arguments))


@db.command()
@common
def stop() -> None:
    """Stop the embedded server. The next command starts it again."""
    stopped = programs.stop_server(options.settings())
    said = "Stopped the embedded server." if stopped else "The embedded server is not running."
    emit({"stopped": stopped}, lambda _: say(said))


@db.command()
@common
def upgrade() -> None:
    """Move the embedded server to a newer major version of Postgres. Both must be installed."""
    said = (
        "The embedded server is on Postgres {to}. Its data of {from} is in {old_data}, to delete."
    )
    emit(programs.upgrade_server(options.settings()), lambda done: say(said.format(**done)))


@click.command(
    context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False},
)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
@common
def dbt(arguments: tuple[str, ...]) -> None:
    """Run dbt on the ledger's models, as in: groundbook dbt test."""
    _become(*programs.dbt(options.settings(), arguments))


def _become(command: list[str], environment: dict[str, str]) -> None:
    sys.stdout.flush()
    os.execve(command[0], command, environment)


@click.command()
@click.argument("members", nargs=-1, required=True, metavar="NAME=URL...")
@common
def hub(members: tuple[str, ...]) -> None:
    """Read several ledgers as one, in the database of --db.

    Each URL logs in as a reader, and ends in #SCHEMA if that ledger's schema is not the hub's. To
    change the members, repeat the command with all of them.
    """
    settings = options.settings()
    named = {name: url for name, _, url in (member.partition("=") for member in members)}
    if any("://" in name for name in named) or len(named) < len(members):
        raise BadInput("Give each member a name of its own, as in east=postgresql://…")
    result = lifecycle.hub(named, settings.db, schema=settings.schema)
    views = ", ".join(f"{settings.schema}.{view}" for view in result["views"])
    address = shlex.quote(programs.url(settings, build=False))
    way_in = f"\nOpen it with: psql {address}" * settings.is_embedded
    emit(result, lambda _: say(f"The views {views} span {', '.join(named)}.{way_in}"))
