"""`load`, `add` and `show`: the three commands that every kind of record shares."""

from pathlib import Path

import click

from groundbook.commands import options
from groundbook.commands.output import emit, plural, say, table
from groundbook.database.session import Record
from groundbook.errors import BadInput, notices
from groundbook.ledger.registry import KINDS
from groundbook.records import views
from groundbook.records.declaration import Field, Kind, Repeat, parsed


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


@click.group()
@options.common
def add() -> None:
    """Store one row, and print its id."""


def _option(field: Field) -> click.Option:
    # Nothing is required here, so that a missing value meets the ledger's rule as in a file.
    spellings = dict.fromkeys([f"--{field.name.replace('_', '-')}", f"--{field.name}"])
    notes = " [required]" * field.required + " [repeatable]" * field.is_list
    return click.Option(
        [*spellings, field.name], multiple=field.is_list, help=field.help + notes, metavar="VALUE"
    )


def _command(kind: Kind) -> click.Command:
    def store(**given: str | tuple[str, ...] | None) -> None:
        if kind.repeat is Repeat.AMENDMENT and "" in given.values():
            notices.warning("An empty value counts as left out: it clears nothing.")
        values: dict[str, object] = {name: value for name, value in given.items() if value}
        for field in kind.fields:
            if field.is_list and field.name in values:
                lists = [
                    parsed(kind.name, field.name, field.parse, each)
                    for each in given[field.name] or ()
                ]
                values[field.name] = [
                    item for items in lists if isinstance(items, list) for item in items
                ]
        emit(options.ledger().add(kind.name, **values), lambda row: say(str(row[kind.id_column])))

    params: list[click.Parameter] = [_option(field) for field in kind.fields if field.name != "by"]
    actor = "".join(f"\n\n--by: {field.help}" for field in kind.fields if field.name == "by")
    return options.common(
        click.Command(kind.name, callback=store, params=params, help=kind.help + actor)
    )


for _kind in KINDS.values():
    add.add_command(_command(_kind))


@click.command()
@click.argument("view", required=False)
@click.argument("filters", nargs=-1, metavar="[COLUMN=VALUE]...")
@click.option("--columns", metavar="A,B", help="Only these columns.")
@click.option("--limit", type=click.IntRange(0), metavar="N", help="Only the first N rows.")
@options.common
def show(
    view: str | None, filters: tuple[str, ...], columns: str | None, limit: int | None
) -> None:
    """Print a public view or table; with no VIEW, list them.

    COLUMN= with no value matches null. A list column matches when it holds the value.
    """
    ledger = options.ledger()
    if view is None:
        emit(ledger.views(), table)
        return
    if bare := [text for text in filters if "=" not in text]:
        raise BadInput(f"{bare[0]!r} is no filter. Write column=value.")
    wanted = {
        column: value or None for column, _, value in (text.partition("=") for text in filters)
    }
    known = list(views.columns_of(ledger.database, view))
    chosen = [name.strip() for name in columns.split(",")] if columns else known
    if unknown := [name for name in chosen if name not in known]:
        raise BadInput(f"{view} has no column {unknown[0]!r}. It has: {', '.join(known)}.")
    rows = views.select(ledger.database, view, wanted, limit)
    emit([{name: row[name] for name in chosen} for row in rows], table, chosen)
