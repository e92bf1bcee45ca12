"""Printing results as text, JSON or CSV."""

import io
import re
import shutil
import sys
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from datetime import datetime
from typing import Any, TypeVar

import click

from groundbook.commands.options import given, wants_text
from groundbook.ledger import Record
from groundbook.writers.json_values import json_text
from groundbook.writers.spreadsheet import write_csv
from groundbook.writers.terminal import one_line, safe, unguarded

T = TypeVar("T", Record, list[Record])
_NESTED = ("details", "holds", "notes")
_COLOURS = {"verified": "green", "pass": "green", "held": "red", "fail": "red"}
_PROSE = re.compile("(^|_)(text|answer|diff|page)$")


def say(text: str = "", *, err: bool = False) -> None:
    click.echo(safe(text), err=err)  # Unescaped, click would cut colour codes out of a pipe.


def say_aside(text: str) -> None:
    """A notice or an error. Its later lines are indented, so none passes for one of its own."""
    say(re.sub(r"\n(?!  )", "\n  ", text), err=True)


def flattened(value: Any, key: str = "") -> Any:
    """A result for people: only prose keeps its line breaks, so no name or path forges a line."""
    match value:
        case str() if "\n" in value and not _PROSE.search(key):
            return one_line(value)
        case dict():
            flat = copy(value)  # It may be a defaultdict.
            for name, item in value.items():
                flat[name] = flattened(item, str(name))
            return flat
        case list():
            return [flattened(item, key) for item in value]
    return value


def say_in_colour(*pieces: tuple[str, str | None]) -> None:
    """One line, of texts with their colours. A line break in one could forge the next line."""
    shown = ((one_line(safe(text)), colour) for text, colour in pieces)
    line = "".join(click.style(text, fg=colour) if colour else text for text, colour in shown)
    click.echo(line, file=unguarded(sys.stdout))


def say_verdict(verdict: str, rest: str, qualified: str = "") -> None:
    said = (verdict + qualified).ljust(10)
    say_in_colour((said, _COLOURS.get(verdict, "yellow")), (f" {rest}", None))


def exit_unless_passed(receipt: Record) -> None:
    """What was not tested is no pass."""
    if receipt["outcome"] not in ("pass", "waived"):
        raise SystemExit(1)


def say_data(text: str) -> None:
    """Text for a program that knows no escapes, so a file or a pipe gets it exactly."""
    (sys.stdout if sys.stdout.isatty() else unguarded(sys.stdout)).write(text)


def emit(result: T, as_text: Callable[[T], object], columns: Sequence[str] | None = None) -> None:
    """Print a result in the format asked for; `as_text` prints it for people."""
    if wants_text():
        as_text(flattened(result))
    elif given("format") == "json":
        say(json_text(result))
    else:
        rows = result if isinstance(result, list) else [result]
        text = io.StringIO()
        write_csv(text, columns or list(rows[0] if rows else ()), rows)
        say_data(text.getvalue())


def emit_each(rows: Iterable[Record]) -> None:
    """Rows as one JSON list, or as CSV, without holding them all."""
    if given("format") == "csv":
        emit([{name: row[name] for name in row if name not in _NESTED} for row in rows], table)
        return
    opening = "["
    for row in rows:
        sys.stdout.write(f"{opening}\n{json_text(row)}")
        opening = ","
    say("[]" if opening == "[" else "\n]")


def cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.4g}" if abs(value) < 1000 else f"{value:.0f}"
    if isinstance(value, datetime):
        return value.astimezone().isoformat(" ", "seconds")
    if isinstance(value, bytes):
        return value.hex()
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = ", ".join(value)
    return safe(
        " ".join(
            (json_text(value) if isinstance(value, bool | list | dict) else str(value)).split()
        )
    )


def table(rows: list[Record]) -> None:
    """Aligned columns; on a terminal too narrow for them, one block a row."""
    from rich.cells import cell_len

    if not rows:
        say("No rows.")
        return
    lines = [list(rows[0]), *([cell(value) for value in row.values()] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    if sys.stdout.isatty() and sum(widths) + 2 * len(widths) > shutil.get_terminal_size().columns:
        margin = max(map(len, lines[0]))
        for line in lines[1:]:
            say(
                "".join(
                    f"{name:{margin}}  {text}\n" for name, text in zip(lines[0], line, strict=True)
                )
            )
        return
    for line in lines:
        padded = (
            text + " " * (width - cell_len(text)) for text, width in zip(line, widths, strict=True)
        )
        say("  ".join(padded).rstrip())


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
