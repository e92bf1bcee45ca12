"""`groundbook sources ...`"""

from pathlib import Path
from typing import Any

import click

from groundbook.commands.groups import Group
from groundbook.commands.options import common, ledger
from groundbook.commands.output import emit, plural, say, table
from groundbook.ledger import Record
from groundbook.ledger.choices import LAYERS
from groundbook.locale import _, ngettext

_LAYER = click.Choice(LAYERS, case_sensitive=False)
_numbering = click.option(
    "--numbering", metavar="LABEL", help="Sources with one label should use separate numbers."
)


@click.group(cls=Group)
@common
def sources() -> None:
    """Add, revise and search what answers may cite."""


def _say_changes(changes: list[Record]) -> None:
    for change in changes:
        say(ledger().sources.describe(change))
    if not changes:
        say("No sources.")


@sources.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--name", help="The source's name, for one file. Default: the file's stem.")
@click.option("--layer", type=_LAYER, help="Put all its slides in this layer.")
@click.option("--lineage", help="Its school of thought. One sentence may not cite two.")
@_numbering
@click.option("--first-slide", type=click.IntRange(0, 999_000_000), metavar="N", help="Default: 1.")
@common
def add(paths: tuple[Path, ...], **given: Any) -> None:
    """Add documents, or folders of them, and name what in them is not read.

    A document is PPTX, PDF, DOCX, HWP, HWPX, Markdown, HTML, a notebook, captions or text.
    """
    emit(ledger().sources.add(*paths, **given), _say_changes)


@sources.command()
@click.argument("table")
@click.option("--source-column", required=True, help="The column with the source's name.")
@click.option("--slide-column", required=True, help="The column with the slide's number.")
@click.option("--text-column", required=True, help="The column with the slide's text.")
@click.option("--lineage-column", help="The column with the source's lineage.")
@_numbering
@common
def attach(table: str, **given: Any) -> None:
    """Take sources from your own table or view, which is only ever read."""
    emit(ledger().sources.attach(table, **given), _say_changes)


@sources.command()
@common
def sync() -> None:
    """Re-read every added path and attached table."""

    def as_text(changes: list[Record]) -> None:
        changed = [change for change in changes if change["change"] != "unchanged"]
        for change in changed:
            say(ledger().sources.describe(change))
        same = len(changes) - len(changed)
        say(
            ngettext(
                "1 source changed, {same:,} unchanged.",
                "{n:,} sources changed, {same:,} unchanged.",
                len(changed),
                same=same,
            )
        )

    emit(ledger().sources.sync(), as_text)


@sources.command()
@click.argument("place", metavar="PATH_OR_TABLE")
@common
def detach(place: str) -> None:
    """Stop re-reading a path or table. Its sources keep the text last read."""
    emit(
        ledger().sources.detach(place),
        lambda kept: say(f"{place} is no longer read; {plural(len(kept), 'source')} kept."),
    )


@sources.command()
@click.argument("old")
@click.argument("new")
@common
def supersede(old: str, new: str) -> None:
    """Say that source NEW replaces source OLD, whose citations then are stale."""
    emit(
        ledger().sources.supersede(old, new),
        lambda link: say(f"{link['source']} is superseded by {link['superseded_by']}."),
    )


@sources.command()
@click.argument("name")
@common
def reinstate(name: str) -> None:
    """Take back a supersede, so that source NAME can be cited again."""
    emit(ledger().sources.reinstate(name), lambda link: say(f"{link['source']} stands again."))


@sources.command()
@click.argument("words", nargs=-1, required=True)
@click.option("--layer", type=_LAYER, help="Only slides in this layer.")
@click.option("--limit", type=click.IntRange(1), default=10, metavar="N", help="Default: 10.")
@common
def search(words: tuple[str, ...], layer: str | None, limit: int) -> None:
    """Find slides, best first, with the markers that cite them."""

    def as_text(hits: list[Record]) -> None:
        for hit in hits:
            say(f"{hit['marker']} {hit['title'] or ''}".rstrip() + f"\n    {hit['excerpt']}")
        if not hits:
            say(_("No slide has these words."))

    emit(ledger().sources.search(" ".join(words), layer=layer, limit=limit), as_text)


@sources.command()
@click.option("--apply", is_flag=True, help="Store the proposals, as decided by rule.")
@common
def classify(apply: bool) -> None:
    """Propose layers for unmapped slides, by name and by content."""

    def as_text(proposals: list[Record]) -> None:
        if not proposals:
            say("Nothing to propose: no unmapped source derives from another, or is an origin.")
            return
        table(proposals)
        say("Stored, as decided by rule." if apply else "Nothing was stored; --apply does that.")

    emit(ledger().sources.classify(apply=apply), as_text)
