"""`load`, `add` and `show`: the three commands that every kind of record shares."""

import re
import shutil
import sys
import textwrap
from pathlib import Path

import click

from groundbook.commands import options
from groundbook.commands.groups import Group
from groundbook.commands.output import cell, emit, plural, say, table
from groundbook.errors import BadInput
from groundbook.ledger import Record
from groundbook.ledger.choices import SUBJECTS
from groundbook.ledger.registry import KINDS


@click.command(epilog=f"Kinds: {', '.join(KINDS)}. For their fields: groundbook add KIND --help")
@click.argument("kind", type=click.Choice(list(KINDS)), metavar="KIND")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--skip-refused", metavar="OUT", help="Keep the good rows; write the others here.")
@options.common
def load(kind: str, files: tuple[Path, ...], skip_refused: str | None) -> None:
    """Store the rows of CSV, TSV, XLSX, JSON, JSONL or YAML files, all or none."""

    def as_text(counts: Record) -> None:
        said = f"Loaded {plural(counts['loaded'], 'row')} of {kind}"
        if counts["skipped"]:
            said += f"; skipped {counts['skipped']:,} already there"
        if counts["refused"]:
            said += f"; refused {counts['refused']:,}, written with reasons to {skip_refused}"
        say(f"{said}.")

    emit(options.ledger().load(kind, *files, skip_refused=skip_refused), as_text)


@click.group(cls=Group)
@options.common
def add() -> None:
    """Store one row, and print its id."""


def _command(name: str) -> click.Command:
    kind = KINDS[name]

    def store(**typed: str | tuple[str, ...] | None) -> None:
        emit(options.ledger().add_typed(name, typed), lambda row: say(str(row[kind.id_column])))

    # Nothing is required here, so that a missing value meets the ledger's rule as in a file.
    params: list[click.Parameter] = [
        click.Option(
            [*dict.fromkeys([f"--{field.name.replace('_', '-')}", f"--{field.name}"]), field.name],
            multiple=field.is_list,
            help=field.help + " [required]" * field.required + " [repeatable]" * field.is_list,
            metavar="VALUE",
        )
        for field in kind.fields
        if field.name != "by"
    ]
    actor = "".join(f"\n\n--by: {field.help}" for field in kind.fields if field.name == "by")
    return options.common(
        click.Command(name, callback=store, params=params, help=kind.help + actor)
    )


for _name in KINDS:
    add.add_command(_command(_name))


@click.command()
@click.argument("view", required=False)
@click.argument("filters", nargs=-1, metavar="[COLUMN=VALUE]...")
@click.option("--columns", metavar="A,B", help="Only these columns.")
@click.option("--limit", type=click.IntRange(0), metavar="N", help="Only the first N rows.")
@options.common
def show(
    view: str | None, filters: tuple[str, ...], columns: str | None, limit: int | None
) -> None:
    """Print a public view or table; with no VIEW, list them by subject.

    COLUMN= with no value matches null. A list column matches when it holds the value.
    """
    ledger = options.ledger()
    if view is None:
        emit(ledger.views(), _say_by_subject)
        return
    if bare := [text for text in filters if "=" not in text]:
        raise BadInput(f"{bare[0]!r} is no filter. Write column=value.")
    wanted = {
        column: value or None for column, _, value in (text.partition("=") for text in filters)
    }
    chosen = [name.strip() for name in columns.split(",")] if columns else ledger.columns(view)
    emit(ledger.select(view, wanted, columns=chosen, limit=limit), table, chosen)


def _say_by_subject(relations: list[Record]) -> None:
    """Each with the first sentence of its description, which only a terminal gets wrapped."""
    subjects: dict[str, list[Record]] = {subject: [] for subject in SUBJECTS}
    for row in relations:
        subjects.setdefault(row["subject"], []).append(row)
    margin = max(len(row["name"]) for row in relations)
    indent = " " * (margin + 11)
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    for subject, rows in subjects.items():
        say(subject)
        for row in rows:
            opening = re.split(r"(?<=\.) ", cell(row["description"]))[0]
            line = f"  {cell(row['name']):{margin}}  {row['type']:5}  {opening}"
            say(textwrap.fill(line, max(width, len(indent) + 30), subsequent_indent=indent))
        say()
    say("groundbook show NAME prints the rows. --format json gives each description in full.")
