"""`groundbook hub`"""

import shlex

import click

from groundbook.commands import options
from groundbook.commands.output import emit, say
from groundbook.database.connecting import url_of
from groundbook.errors import BadInput
from groundbook.ledger import lifecycle


@click.command()
@click.argument("members", nargs=-1, required=True, metavar="NAME=URL...")
@options.common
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
    way_in = f"\nOpen it with: psql {shlex.quote(url_of(settings))}" * settings.is_embedded
    emit(result, lambda _: say(f"The views {views} span {', '.join(named)}.{way_in}"))
