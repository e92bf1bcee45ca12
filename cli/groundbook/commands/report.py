"""`groundbook report`"""

import click

from groundbook.commands import options
from groundbook.commands.output import emit, say


@click.command()
@click.option("--out", required=True, metavar="FILE.html", help="Where to write it.")
@click.option("--lang", type=click.Choice(["en", "ko"]), default="en", help="Default: en.")
@options.common
def report(out: str, lang: str) -> None:
    """Write the whole ledger as one self-contained page."""
    emit(options.ledger().report(out, lang=lang), lambda made: say(f"Wrote {made['out']}"))
