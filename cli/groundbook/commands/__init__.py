"""The command line: parse, call the library, print."""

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
from groundbook.version import __version__
from groundbook.writers import terminal

_COMMANDS_OF_MODULE = {
    "ask": "ask",
    "check": "check",
    "comparisons": "compare sample",
    "db": "init drop db dbt",
    "demo": "demo",
    "fitting": "fit-support",
    "forget": "forget",
    "gate": "gate status",
    "hub": "hub",
    "jobs": "worker jobs",
    "learning": "memory packet",
    "mcp": "mcp",
    "meetings": "meetings",
    "people": "passphrase",
    "publications": "publications",
    "report": "report",
    "review": "review",
    "rows": "load add show",
    "service": "desk serve users candidates tickets",
    "sources": "sources",
    "support": "judge-support",
    "vault": "vault inbox receipts",
    "wiki": "wiki figures",
}


class _Commands(UserDict[str, Any]):
    """Imports a command when it is asked for. An agent runs `check` after every answer."""

    def __init__(self) -> None:
        listed = _COMMANDS_OF_MODULE.items()
        super().__init__({name: module for module, names in listed for name in names.split()})

    def __getitem__(self, name: str) -> Any:
        return getattr(import_module(f"{__name__}.{self.data[name]}"), name.replace("-", "_"))


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say_aside(record.getMessage())


class _Main(click.Group):
    def main(self, *arguments: Any, **options: Any) -> Any:
        terminal.guard()  # Before parsing, since a usage error quotes what was typed.
        return super().main(*arguments, **options)

    def invoke(self, ctx: click.Context) -> Any:
        notices.handlers, notices.propagate = [_Notices()], False
        notices.setLevel(logging.INFO)
        try:
            return super().invoke(ctx)
        except GroundbookError as error:
            say_aside(f"Error: {error}")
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
    atexit.register(gc.freeze)  # A last search for cycles would be a tenth of a short command.
