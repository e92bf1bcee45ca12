"""The command line: parse, call the library, print."""

import io
import logging
import sys
from typing import Any

import click

from groundbook.commands import (
    ask,
    check,
    db,
    demo,
    forget,
    gate,
    jobs,
    learning,
    mcp,
    publications,
    report,
    review,
    rows,
    service,
    sources,
    support,
    vault,
    wiki,
)
from groundbook.commands.options import common
from groundbook.commands.output import say
from groundbook.errors import GroundbookError, notices
from groundbook.version import __version__


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(record.getMessage(), err=True)


class _Main(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        notices.handlers, notices.propagate = [_Notices()], False
        notices.setLevel(logging.INFO)
        try:
            return super().invoke(ctx)
        except GroundbookError as error:
            say(f"Error: {error}", err=True)
            ctx.exit(error.exit_status)
        except KeyboardInterrupt:
            ctx.exit(130)  # click would say 1, which means that a gate held.


@click.group(cls=_Main, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="groundbook")
@common
def main() -> None:
    """An evidence ledger for work written or judged by AI.

    Exit status: 0 done, 1 a gate held, 2 bad usage or input, 3 refused by a ledger rule,
    4 database or model out of reach.
    """


for command in (
    *(db.init, db.drop, db.db, db.dbt, demo.demo, sources.sources),
    *(check.check, gate.gate, gate.status, rows.load, rows.add, rows.show),
    support.judge_support,
    *(ask.ask, jobs.worker, jobs.jobs),
    mcp.mcp,
    forget.forget,
    *(publications.publications, learning.memory, learning.packet, report.report),
    *(vault.vault, vault.inbox, vault.receipts, wiki.wiki, wiki.figures),
    *(review.review, service.serve, service.users, service.candidates, service.tickets),
):
    main.add_command(command)
