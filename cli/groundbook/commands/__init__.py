"""The command line: parse, call the interface, print."""

import atexit
import gc
import logging
from collections import UserDict
from importlib import import_module
from typing import Any

import click

from groundbook.commands.options import common
from groundbook.commands.output import say_aside
from groundbook.errors import GroundbookError, notices
from groundbook.locale import _, told
from groundbook.version import __version__
from groundbook.writers import terminal

# By job, the everyday ones first: each command's module, and its line in --help, which so imports
# none of them.
_JOBS = {
    "Check answers": {
        "check": ("runs", "Record answers, and say which may go out."),
        "sources": ("sources", "Add, revise and search what answers may cite."),
        "status": ("gates", "Show what needs attention."),
        "desk": ("web", "Open the desk, where a person judges, in the browser."),
        "show": ("records", "Print a view or table, or list them all."),
        "gate": ("gates", "Pass or fail the whole ledger, and leave a receipt."),
        "report": ("report", "Write the whole ledger as one page."),
        "demo": ("demo", "Play the examples in a database of their own."),
    },
    "Measure and improve": {
        "ask": ("ask", "Answer from the sources with a model, and check it."),
        "compare": ("comparisons", "Say whether one cohort is better than another."),
        "sample": ("comparisons", "Draw sentences at random for a person to judge."),
        "judge-support": ("support", "Judge whether the slides say what sentences say."),
        "fit-support": ("support", "Fit the local judge to people's verdicts."),
    },
    "Keep records": {
        "add": ("records", "Store one row, such as a term, a lens or a card."),
        "load": ("records", "Store the rows of files, all or none."),
        "forget": ("forgetting", "Erase the text of a run or a source for good."),
    },
    "Publications and notes": {
        "publications": ("publications", "Make one-page summaries that know when they are stale."),
        "vault": ("vault", "Set up and check a folder of Markdown notes."),
        "inbox": ("vault", "File what waits in the vault's inbox."),
        "receipts": ("vault", "Check that the inbox's receipts still hold."),
        "wiki": ("edits", "Edit notes under a guard, and undo edits."),
        "figures": ("figures", "Put measured figures into the notes that state them."),
    },
    "Review manuscripts": {
        "review": ("review", "Have a manuscript analysed and judged by every lens."),
        "meetings": ("lenses", "Seal predictions, and match a meeting's findings."),
        "candidates": ("tickets", "Accept or reject verdicts on colleagues' uploads."),
        "tickets": ("tickets", "Delete colleagues' uploads whose time is up."),
    },
    "Agents and jobs": {
        "mcp": ("mcp", "Serve the ledger to an agent, by MCP."),
        "memory": ("learning", "Print an agent's pointers and past mistakes."),
        "packet": ("learning", "Print a run's evidence, for a model or an audit."),
        "worker": ("jobs", "Run queued jobs."),
        "jobs": ("jobs", "Wait for a job, or cancel it."),
    },
    "People and the site": {
        "passphrase": ("people", "Set the passphrase that proves a human's act."),
        "serve": ("web", "Start a team's site, with the desk and uploads."),
        "users": ("people", "Make and manage the site's accounts."),
    },
    "The database": {
        "init": ("database", "Create or upgrade the ledger."),
        "db": ("database", "Back up, restore, grant roles, or open psql."),
        "dbt": ("database", "Run dbt on the ledger's models."),
        "hub": ("database", "Read several ledgers as one."),
        "drop": ("database", "Remove the ledger, and all that is in it."),
    },
}


class _Commands(UserDict[str, Any]):
    """Imports a command when it is asked for. An agent runs `check` after every answer."""

    def __init__(self) -> None:
        super().__init__({name: at for job in _JOBS.values() for name, (at, _line) in job.items()})

    def __getitem__(self, name: str) -> Any:
        return getattr(import_module(f"{__name__}.{self.data[name]}"), name.replace("-", "_"))


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say_aside(record.getMessage())


class _Main(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.commands))
        for heading, job in _JOBS.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), line) for name, (_at, line) in job.items()])

    def main(self, *arguments: Any, **options: Any) -> Any:
        terminal.guard()  # Before parsing, since a usage error quotes what was typed.
        return super().main(*arguments, **options)

    def invoke(self, ctx: click.Context) -> Any:
        notices.handlers, notices.propagate = [_Notices()], False
        notices.setLevel(logging.INFO)
        try:
            return super().invoke(ctx)
        except GroundbookError as error:
            say_aside(_("Error: {message}", message=told(error)))
            ctx.exit(error.exit_status)
        except KeyboardInterrupt:
            ctx.exit(130)  # click would say 1, which means that a gate held.


@click.group(
    cls=_Main, commands=_Commands(), context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__, prog_name="groundbook")
@common
def main() -> None:
    """An evidence ledger for work written or judged by AI.

    Exit status: 0 done, 1 a gate held, 2 bad usage or input, 3 refused by a ledger rule,
    4 database or model out of reach.
    """
    gc.set_threshold(20_000)  # A load makes millions of small tuples, and none is in a cycle.
    atexit.register(gc.freeze)  # A last search for cycles would be a tenth of a short command.
