"""`groundbook publications`"""

import re
from difflib import SequenceMatcher

import click

from groundbook.commands import options
from groundbook.commands.groups import Group
from groundbook.commands.output import cell, emit, plural, say, say_in_colour
from groundbook.commands.runs import say_run
from groundbook.ledger import Record

_COLOURS = {"current": "green", "question_due": "yellow"}
_published = click.option(
    "--published", is_flag=True, help="The published edition, even if a newer draft exists."
)


@click.group(cls=Group)
@options.common
def publications() -> None:
    """One-page summaries that know when they are stale."""


@publications.command()
@click.argument("files", nargs=-1, required=True)
@options.support
@options.common
def add(files: tuple[str, ...]) -> None:
    """Store a draft edition from YAML. A later draft replaces it until it is published."""
    ledger = options.ledger()

    def as_text(editions: list[Record]) -> None:
        for edition in editions:
            _say_edition(edition)
            written = {
                row["run_id"]: row["cell_id"]
                for row in edition["cells"]
                if row["edit"] != "unchanged" or row["status"] == "unverified"
            }
            for run in ledger.explain(*written):
                if run["details"] and not edition["is_published"]:
                    say()
                    say_run(run)

    emit(ledger.publications.add(*files), as_text)


@publications.command()
@click.argument("publication_id", metavar="ID")
@options.strictness
@options.common
def publish(publication_id: str) -> None:
    """Make the draft final. A next edition needs a matching decision on every cell."""
    emit(options.ledger().publications.publish(publication_id), _say_edition)


@publications.command()
@click.argument("publication_id", metavar="ID")
@options.common
def discard(publication_id: str) -> None:
    """Drop the draft. The published edition, if there is one, is the latest again."""

    def as_text(draft: Record) -> None:
        stands = f" Edition {draft['edition'] - 1} stands." * (draft["edition"] > 1)
        say(f"The draft of {draft['publication_id']} is discarded.{stands}")

    emit(options.ledger().publications.discard(publication_id), as_text)


@publications.command()
@click.argument("publication_id", metavar="ID")
@_published
@options.common
def diff(publication_id: str, published: bool) -> None:
    """Show each stale cell with its slide's old and new text, and the uncovered new slides."""
    emit(options.ledger().publications.diff(publication_id, published=published), _say_diff)


@publications.command()
@click.argument("publication_id", metavar="ID")
@click.option("--out", required=True, metavar="FILE", help="A .html or .png file.")
@click.option("--template", metavar="FILE", help="A Jinja template of your own.")
@_published
@options.common
def render(publication_id: str, out: str, template: str | None, published: bool) -> None:
    """Draw the edition as a one-page card grid. Fails if text overflows a cell.

    Its labels are in the language of its questions, unless you give --lang.
    """
    edition = options.ledger().publications.render(
        publication_id, out, template=template, lang=options.given("lang"), published=published
    )
    emit(edition, lambda _: say(f"Wrote {out}: {_heading(edition)}."))


def _heading(edition: Record) -> str:
    state = "published" if edition["is_published"] else "draft"
    cells = plural(len(edition["cells"]), "cell")
    return f"{edition['publication_id']}, edition {edition['edition']}, {state}, {cells}"


def _say_edition(edition: Record) -> None:
    say(_heading(edition))
    for row in edition["cells"]:
        _say_cell(row)


def _say_cell(row: Record) -> None:
    status = row["status"].ljust(13), _COLOURS.get(row["status"], "red")
    edit = f" ({row['edit']})" if row["edit"] not in (None, "unchanged") else ""
    reason = f": {row['reason']}" if row["reason"] else ""
    say_in_colour(status, (f" {row['cell_id']}{edit}{reason}", None))


def _say_diff(edition: Record) -> None:
    say(_heading(edition))
    flagged = [row for row in edition["cells"] if row["status"] != "current"]
    for row in flagged:
        say()
        _say_cell(row)
        say(f"  Q: {cell(row['question'])}\n  A: {cell(row['answer'])}")
        for cited in edition["changed"]:
            if cited["cell_id"] == row["cell_id"]:
                _say_change(cited)
    if edition["uncovered"]:
        say("\nNew slides that no cell cites. Do the questions still matter?")
    for slide in edition["uncovered"]:
        say(f"  {slide['marker']} {cell(slide['text'])}")
    if not flagged:
        say("Every cell is current.")


def _say_change(cited: Record) -> None:
    """On a terminal the words that differ are coloured."""
    old, new = (re.findall(r"\S+ ?", cell(cited[side])) for side in ("old_text", "new_text"))
    shown: list[list[tuple[str, str | None]]] = [[], []]
    for how, *ends in SequenceMatcher(None, old, new).get_opcodes():
        for side, (words, colour) in enumerate([(old, "red"), (new, "green")]):
            stretch = "".join(words[ends[2 * side] : ends[2 * side + 1]])
            shown[side].append((stretch, None if how == "equal" else colour))
    say_in_colour((f"  old {cited['marker']} ", None), *shown[0])
    if cited["change"] == "reworded":
        say_in_colour((f"  new {cited['current_marker']} ", None), *shown[1])
    else:
        say(f"  new ({cited['change']})")
