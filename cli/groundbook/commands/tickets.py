"""`groundbook candidates` and `tickets`: the owner's side of colleagues' uploads."""

import click

from groundbook.commands import options
from groundbook.commands.groups import Group
from groundbook.commands.output import emit, plural, say, table

_lenses = click.option("--lens", "lenses", multiple=True, metavar="ID", help="Only this lens.")


@click.group(cls=Group)
@options.common
def candidates() -> None:
    """Verdicts on colleagues' uploads. They enter the ledger only when a human accepts them."""


@candidates.command("list")
@options.common
def list_candidates() -> None:
    """List the waiting verdicts, by ticket and lens."""
    emit(options.ledger().candidates.waiting(), table)


@candidates.command()
@click.argument("ticket", type=int)
@_lenses
@click.option("--series", help="The series, so that its drafts count as one work.")
@options.common
def accept(ticket: int, lenses: tuple[str, ...], series: str | None) -> None:
    """Record a ticket's votes in the ledger, without any of its text. Takes a human."""
    emit(
        options.ledger().candidates.accept(ticket, lenses=lenses, series=series),
        lambda done: say(f"Accepted {', '.join(done['lenses'])} as the work {done['work_id']}."),
    )


@candidates.command()
@click.argument("ticket", type=int)
@_lenses
@options.common
def reject(ticket: int, lenses: tuple[str, ...]) -> None:
    """Keep a ticket's votes out of the ledger for good. Takes a human."""
    emit(
        options.ledger().candidates.reject(ticket, lenses=lenses),
        lambda done: say(f"Rejected {', '.join(done['lenses'])}."),
    )


@click.group(cls=Group)
@options.common
def tickets() -> None:
    """Colleagues' uploads. No command shows their text."""


@tickets.command()
@options.common
def purge() -> None:
    """Delete the uploads whose time is up. serve does this by itself while it runs."""
    emit(
        options.ledger().tickets.purge(),
        lambda done: say(f"Deleted {plural(done['deleted'], 'upload')}."),
    )
