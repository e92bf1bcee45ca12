"""`groundbook demo`"""

import shlex
import shutil
import sys
from pathlib import Path

import click

from groundbook.commands import options
from groundbook.commands.output import emit, say
from groundbook.ledger import lifecycle


@click.command()
@options.common
def demo() -> None:
    """Play the examples in an embedded database of their own, showing each command."""
    played = lifecycle.demo(lambda line: say(line, err=not options.wants_text()))
    db, home = played["db"], options.settings().home
    emit(played["steps"], lambda _: say(f"\nLook around with: groundbook --db {db} show"))
    say(f"Open the report: {played['report']}", err=not options.wants_text())
    command = f"GROUNDBOOK_HOME={shlex.quote(str(home))} {shlex.quote(_program())}"
    say(
        f"Open the desk, with any name and the passphrase {played['passphrase']}:"
        f" {command} --db {db} --schema akm desk",
        err=not options.wants_text(),
    )


def _program() -> str:
    """After `make demo` the command is in an environment that is not on the PATH."""
    beside = Path(sys.executable).with_name("groundbook")
    return "groundbook" if shutil.which("groundbook") or not beside.exists() else str(beside)
