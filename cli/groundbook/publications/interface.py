"""`ledger.publications`"""

import os
from pathlib import Path

from psycopg import sql

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput
from groundbook.publications import drafts, editions
from groundbook.readers.answers.markers import marker
from groundbook.readers.paths import meant_inputs
from groundbook.settings import Settings
from groundbook.sources import sync

PathLike = str | os.PathLike[str]


class Publications:
    """An edition comes back as its row in view `editions`, with its `edition_cells` as `cells`."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings

    def add(self, *given: drafts.Given) -> list[Record]:
        """Store draft editions, from files or mappings. Each replaces its unpublished draft."""
        read = [draft for each in meant_inputs(given) for draft in drafts.read_drafts(each)]
        names = [draft.publication_id for draft in read]
        if not read:
            raise BadInput("There is nothing to add. Name a publication's file.")
        if twice := [name for name in names if names.count(name) > 1]:
            raise BadInput(f"Publication {twice[0]} is given twice. Keep one.")
        editions.add(self._database, read, self._settings)
        return [self._edition(name) for name in names]

    def publish(self, publication_id: str, *, strict: bool | None = None) -> Record:
        """Make the draft final. Without `strict`, cells that would be held are waived."""
        strict = self._settings.strict if strict is None else strict
        editions.publish(self._database, publication_id, strict=strict, by=self._settings.by)
        return self._edition(publication_id)

    def discard(self, publication_id: str) -> Record:
        """Drop the draft, and return its row as it was. A published edition stands again."""
        return editions.discard(self._database, publication_id, self._settings.by)

    def diff(self, publication_id: str, *, published: bool = False) -> Record:
        """The edition, with its `changed` citations and the `uncovered` new slides."""
        sync.notice_changes(self._database)
        with self._database.snapshot():
            edition = self._edition(publication_id, published)
            cited = self._rows("cell_citations", edition, "source, slide")
            uncovered = self._rows("uncovered_slides", edition, "source, slide")
        places = {cell["cell_id"]: cell["position"] for cell in edition["cells"]}
        changed = sorted(
            (row for row in cited if row["change"]), key=lambda r: places[r["cell_id"]]
        )
        for row in (*changed, *uncovered):
            row["marker"] = marker(row["source"], row["slide"])
        for row in changed:
            now = row["current_slide"]
            row["current_marker"] = None if now is None else marker(row["source"], now)
        return edition | {"changed": changed, "uncovered": uncovered}

    def render(
        self,
        publication_id: str,
        out: PathLike,
        *,
        template: PathLike | None = None,
        lang: str | None = None,
        published: bool = False,
    ) -> Record:
        """Write the edition as one page, .html or .png. `lang` defaults to the text's own."""
        from groundbook.publications import render

        sync.notice_changes(self._database)
        with self._database.snapshot():
            edition = self._edition(publication_id, published)
            page = render.page(
                self._database,
                edition,
                self._rows("cell_citations", edition, "source, slide"),
                self._rows("publication_basis", edition, "source"),
                None if template is None else Path(template),
                lang,
            )
        render.write(page, edition, Path(out), self._settings.chromium)
        return edition | {"out": os.fspath(out)}

    def _edition(self, publication_id: str, published: bool = False) -> Record:
        with self._database.snapshot():
            edition = editions.find(self._database, publication_id, published=published)
            return edition | {"cells": self._rows("edition_cells", edition, "position")}

    def _rows(self, view: str, edition: Record, order: str) -> list[Record]:
        return self._database.rows(
            """select * from {schema}.{view} where publication_id = %s and edition = %s
               order by {order}""",
            [edition["publication_id"], edition["edition"]],
            view=sql.Identifier(view),
            order=sql.SQL(order),
        )
