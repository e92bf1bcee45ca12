"""`groundbook mcp`"""

import logging
from importlib.util import find_spec

import click

from groundbook.commands import options
from groundbook.errors import BadInput, NotSetUp, install_extra


@click.command()
@click.option("--cohort", help="The group to count its answers in.")
@options.support
@options.vault
@options.common
def mcp(cohort: str | None) -> None:
    """Serve the ledger to an agent, by the Model Context Protocol on standard input and output.

    It acts as --by agent:NAME, or else as an agent of the name that the client gives.
    """
    if find_spec("mcp") is None:
        raise NotSetUp(f"The MCP server needs the package mcp. {install_extra('mcp')}")
    # A person's own GROUNDBOOK_BY reaches the server too, and is passed over.
    kind, _, name = (options.settings().by or "").partition(":")
    if options.given("by") and not (kind == "agent" and name.strip()):
        raise BadInput("The MCP server always acts as an agent. Give --by agent:NAME.")
    from groundbook.mcp.server import serve

    logging.basicConfig()  # The SDK's own handler writes colours, which would be shown escaped.
    # The passphrase is passed over as well: nothing that a client asks is a person's act.
    serve(options.ledger(for_person=False), name if kind == "agent" else None, cohort)
