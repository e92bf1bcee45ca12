"""`groundbook demo`"""

import click

from groundbook.commands import options
from groundbook.commands.output import emit, say, wants_text


@click.command()
@options.common
def demo() -> None:
    """Play the examples in an embedded database of their own, showing each command."""
    from groundbook.demo import DATABASE, REPORT, play

    home = options.settings().home
    steps = play(home, lambda line: say(line, err=not wants_text()))
    emit(steps, lambda _: say(f"\nLook around with: groundbook --db {DATABASE} show"))
    say(f"Open the report: {home / REPORT}", err=not wants_text())
