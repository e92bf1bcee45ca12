"""`groundbook figures`"""

import click

from groundbook.commands import options
from groundbook.commands.edits import report_job
from groundbook.commands.groups import Group
from groundbook.commands.vault import opened


@click.group(cls=Group)
@options.vault
@options.common
def figures() -> None:
    """Keep notes level with measured figures. `show figure_status` lists them."""


@figures.command()
@click.argument("figure")
@options.vault
@options.common
def sync(figure: str) -> None:
    """Put the measured value into every note that differs, as one action."""
    report_job(opened().sync_figure(figure))
