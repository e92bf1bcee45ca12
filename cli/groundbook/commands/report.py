"""`groundbook report`"""

import click

from groundbook.commands import options
from groundbook.commands.output import emit, say
from groundbook.locale import _, of_environment


@click.command()
@click.option("--out", required=True, metavar="FILE.html", help="Where to write it.")
@options.common
def report(out: str) -> None:
    """Write the whole ledger as one self-contained page."""
    ledger = options.ledger()
    made = ledger.report(out, lang=ledger.settings.lang or of_environment())
    emit(made, lambda made: say(_("Wrote {file}", file=made["out"])))
