"""Sources at the desk: uploads, what a revision changed and made stale, and proposed layers."""

import hashlib
from pathlib import Path, PureWindowsPath

from groundbook.database.session import Record
from groundbook.desk.rewordings import paired
from groundbook.desk.session import Page, Session, fingerprint
from groundbook.errors import BadInput, Changed, GroundbookError, Missing
from groundbook.readers.documents import SUFFIXES, pdf
from groundbook.readers.text import clean, read_bytes
from groundbook.sources import catalogue, files, layers, uploads
from groundbook.sources.interface import Sources
from groundbook.sources.layers import LAYERS
from groundbook.sources.listing import location_of

_SHOWN_RUNS = 5


class Decks:
    suffixes = tuple(sorted(SUFFIXES))

    def __init__(self, session: Session) -> None:
        self._session, self._database = session, session.database

    def page(self, number: int = 1, words: str = "") -> Page:
        return self._session.page(
            """select * from {schema}.sources where strpos(lower(source), lower(%s)) > 0
               order by revised_at desc, source""",
            number,
            clean(words).strip(),
        )

    def upload(self, file_name: str, data: bytes, name: str = "") -> Record:
        """Add a file or revise a source. Only the copy that the source then follows is kept."""
        file_name = clean(PureWindowsPath(file_name).name)
        if Path(file_name).suffix.lower() not in SUFFIXES:
            raise BadInput(f"{file_name} cannot be read. Give one of: {', '.join(self.suffixes)}.")
        database, home = self._database, self._session.settings.home
        path = uploads.new_place(home, file_name)
        earlier = catalogue.bearer(database, catalogue.label(name.strip() or path.stem))
        try:
            path.write_bytes(data)
            return Sources(database, self._session.person).add(path, name=name.strip() or None)[0]
        except OSError as error:
            raise BadInput(f"{file_name} cannot be saved: {error.strerror}.") from None
        except GroundbookError as error:
            error.args = (str(error).replace(str(path), file_name),)
            raise
        finally:
            uploads.discard(database, home, location_of(path))
            if earlier and earlier.location and not earlier.is_claim:
                uploads.discard(database, home, earlier.location)

    def revision(self, source: str, number: int | None = None, page: int = 1) -> Record:
        """The `source`, its `revisions`, this `revision`, and a page of its `changes`.

        A change has the `old` and the `new` slide, either of which may be None, and what is stale
        for citing the old one: some `answers`, whether there are `more`, and the `cells`.
        """
        with self._database.snapshot():
            found = self._session.one("select * from {schema}.sources where source = %s", source)
            revisions = self._database.rows(
                """select number, revision_id, recorded_at from {schema}.revision
                   where source_id = %s order by number desc""",
                [found["source_id"]],
            )
            ids = {row["number"]: row["revision_id"] for row in revisions}
            number = number or found["revision"]
            if number not in ids:
                raise Missing(f"{source} has no revision {number}.")
            counts = self._session.one(
                "select * from {schema}.revisions where revision_id = %s", ids[number]
            )
            now, before = ids[number], ids.get(number - 1)
            changes = Page.of(paired(self._only_in(before, now), self._only_in(now, before)), page)
            for change in changes.rows:
                change |= self._stale(found["source_id"], change["old"]) if change["old"] else {}
        return {"source": found, "revisions": revisions, "revision": counts, "changes": changes}

    def picture(self, version_id: int, slide: int) -> bytes:
        """A PDF's page as PNG, as long as the file is the revision that was cited."""
        cited = self._session.one(
            "select * from {schema}.source_version where version_id = %s", version_id
        )
        for state in catalogue.states(self._database, "revision_id = %s", cited["revision_id"]):
            path = files.path_of(state)
            if path.suffix.lower() == ".pdf" and not state.is_claim and path.is_file():
                data = read_bytes(path)
                is_cited = hashlib.sha256(data).hexdigest() == state.file_sha256
                if is_cited and (picture := pdf.picture(data, slide - state.first_slide)):
                    return picture
        raise Missing("The cited page is no longer in a PDF that can be read here.")

    def _proposals(self) -> list[Record]:
        """The rows of `layer_proposals`, each with the `seen` that confirms it."""
        rows = layers.classify(self._database, apply=False)
        return [row | {"seen": fingerprint(*row.values())} for row in rows]

    def proposed(self, page: int = 1) -> Page:
        return Page.of(self._proposals(), page)

    def confirm(self, *seen: str) -> None:
        """Store these proposals as this person's decisions."""
        with self._database.transaction():
            self._database.lock("layer_map")
            standing = {row.pop("seen"): row for row in self._proposals()}
            if not standing.keys() >= set(seen):
                raise Changed
            for row in map(standing.pop, dict.fromkeys(seen)):
                self._session.add(LAYERS, note=row.pop("reason"), **row)

    def _only_in(self, revision_id: int | None, other_id: int | None) -> list[Record]:
        return self._database.rows(
            """select slide, title, text_id, coalesce(text, '') as text
               from {schema}.revision_slides
               where revision_id = %s
                   and wording not in (
                       select wording from {schema}.revision_slides where revision_id = %s
                   )
               order by slide""",
            [revision_id, other_id],
        )

    def _stale(self, source_id: int, old: Record) -> Record:
        given = {"source_id": source_id, "text_id": old["text_id"], "most": _SHOWN_RUNS + 1}
        answers = self._database.rows(
            f"""select run_id, question from {{schema}}.run_metrics
                where run_id = any(array({_CITING})) and kind <> 'cell' and is_current
                    and 'stale' = any(problems)
                order by created_at desc limit %(most)s""",
            given,
        )
        cells = self._database.rows(
            f"""select publication_id, cell_id, question, run_id from {{schema}}.publication_cells
                where run_id = any(array({_CITING})) and status = 'stale_answer' order by 1, 2""",
            given,
        )
        return {
            "answers": answers[:_SHOWN_RUNS],
            "more": answers[_SHOWN_RUNS:] != [],
            "cells": cells,
        }


_CITING = """select run_id::text
    from {schema}.evidence_state join {schema}.source_version using (version_id)
    where state = 'claim_supported' and source_id = %(source_id)s and text_id = any(array(
        select alike.text_id from {schema}.slide_text as cited
        join {schema}.slide_text as alike using (wording) where cited.text_id = %(text_id)s
    )) and not exists (
        select from {schema}.standing_text as standing
        where (standing.source_id, standing.text_id) = (%(source_id)s, %(text_id)s)
    )"""
