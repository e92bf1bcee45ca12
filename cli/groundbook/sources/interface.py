"""`ledger.sources`"""

import os
from pathlib import Path

from groundbook.database.failures import refusal
from groundbook.database.session import Database, Record
from groundbook.errors import BadInput
from groundbook.sources import catalogue, files, layers, search, sync, tables

_Path = str | os.PathLike[str]


def _all_stored(changes: list[Record]) -> list[Record]:
    if kept := [change["source"] for change in changes if change["change"] == catalogue.KEPT]:
        raise refusal(catalogue.NOT_ITS_OWN, f"This role may not revise {kept[0]}")
    return changes


class Sources:
    """The methods that change sources return one row for each that they met."""

    def __init__(self, database: Database, by: str | None) -> None:
        self._database = database
        self._by = by

    def add(
        self,
        *paths: _Path,
        name: str | None = None,
        layer: str | None = None,
        lineage: str | None = None,
        numbering: str | None = None,
        first_slide: int | None = None,
    ) -> list[Record]:
        """Add files and folders, or their new revisions."""
        if not paths:
            raise BadInput("There is nothing to add. Name a file or a folder.")
        options = catalogue.Options(layer, lineage, numbering, first_slide, self._by)
        with self._database.transaction():
            changes = _all_stored(files.add(self._database, list(map(Path, paths)), name, options))
        catalogue.report_similar(self._database, changes)
        return changes

    def attach(
        self,
        table: str,
        *,
        source_column: str,
        slide_column: str,
        text_column: str,
        lineage_column: str | None = None,
        numbering: str | None = None,
    ) -> list[Record]:
        """Take sources from a table or view in the same database, which is only ever read."""
        columns = {
            "source": source_column,
            "slide": slide_column,
            "text": text_column,
            "lineage": lineage_column,
        }
        options = catalogue.Options(numbering=numbering)
        with self._database.transaction():
            changes = _all_stored(tables.attach(self._database, table, columns, options))
        catalogue.report_similar(self._database, changes)
        return changes

    def sync(self) -> list[Record]:
        """Re-read every added path and attached table."""
        return sync.sync(self._database)

    def describe(self, change: Record) -> str:
        """A row that `add`, `attach` or `sync` returned, in words."""
        return sync.describe(change)

    def detach(self, place: _Path) -> list[Record]:
        """Stop re-reading a path or table. Its sources keep the text last read."""
        return sync.detach(self._database, os.fspath(place))

    def supersede(self, old: str, new: str) -> Record:
        """Say that `new` replaces `old`, whose citations then are stale."""
        return catalogue.supersede(self._database, old, new)

    def reinstate(self, name: str) -> Record:
        """Take back a `supersede`."""
        return catalogue.reinstate(self._database, name)

    def search(self, words: str, *, layer: str | None = None, limit: int = 10) -> list[Record]:
        """The current slides that hold these words, best first, each with its marker."""
        return search.search(self._database, words, layer, limit)

    def classify(self, *, apply: bool = False) -> list[Record]:
        """Propose layers for unmapped slides; with `apply`, store them as a rule's decisions."""
        return layers.classify(self._database, apply=apply)
