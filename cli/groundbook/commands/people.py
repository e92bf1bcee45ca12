"""`groundbook passphrase`"""

import click

from groundbook.commands import options
from groundbook.commands.output import emit, say
from groundbook.database.session import Proof
from groundbook.people.proof import choose_passphrase


@click.command()
@options.common
def passphrase() -> None:
    """Set or change the passphrase that proves a human's act. It takes a terminal."""
    ledger = options.ledger(Proof())
    choose_passphrase(ledger.database)
    emit(ledger.show("passphrase_status")[0], lambda _: say("The ledger's passphrase is set."))
