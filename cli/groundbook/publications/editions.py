"""Storing a draft edition, and publishing or discarding it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace

from groundbook.database.failures import refusal
from groundbook.database.session import Database, Record
from groundbook.errors import BadInput, notices
from groundbook.publications.drafts import Cell, Draft
from groundbook.records.declaration import text
from groundbook.runs import given, holds, recording
from groundbook.settings import Settings
from groundbook.sources import catalogue, sync
from groundbook.support import tiers


def add(database: Database, drafts: Sequence[Draft], settings: Settings) -> None:
    """Store each draft, unless the latest edition already reads so. All of them, or none."""
    sync.notice_changes(database)
    with database.transaction():
        database.lock("edition")
        database.lock("run")
        for draft in drafts:
            _add(database, draft, settings)


def _add(database: Database, draft: Draft, settings: Settings) -> None:
    by = settings.by
    further = _further_sources(database, draft)
    run_ids = _carried_runs(database, draft)
    fresh = [cell for cell in draft.cells if cell.cell_id not in run_ids]
    cell_runs = (_run(draft, cell, by) for cell in fresh)
    judged_by = replace(settings, support=tiers.wanted(settings))  # However many cells there are.
    recorded = recording.record(database, cell_runs, strict=True, by=by, judged_by=judged_by)
    for note in {note for notes in recorded.values() for note in notes}:
        notices.warning(note)
    run_ids |= zip((cell.cell_id for cell in fresh), recorded, strict=True)
    cells = [(cell.cell_id, run_ids[cell.cell_id]) for cell in draft.cells]
    heading = {
        "publication_id": draft.publication_id,
        "title": draft.title,
        "as_of": draft.as_of,
        "review_by": draft.review_by,
    }
    if _is_latest(database, heading, cells, further):
        return
    edition_id = database.insert("edition", heading | {"by": by})["edition_id"]
    database.copy(
        "cell",
        ("edition_id", "position", "cell_id", "run_id"),
        [(edition_id, position, *cell) for position, cell in enumerate(cells, 1)],
    )
    database.copy(
        "further_source",
        ("edition_id", "cell_id", "source_id"),
        [(edition_id, *source) for source in further],
    )


def _run(draft: Draft, cell: Cell, by: str | None) -> given.Run:
    # Quoted only where a slash would let two cells share a key.
    owner = draft.publication_id
    owner = json.dumps(owner, ensure_ascii=False) if "/" in owner or '"' in owner else owner
    fields = {
        "key": f"publication:{owner}/{cell.cell_id}",
        "question": cell.question,
        "answer": cell.answer,
        "agent": by.removeprefix("agent:") if by and by.startswith("agent:") else None,
    }
    [run] = given.read_runs([fields], {})
    return replace(run, where=cell.where, is_draft=True, kind="cell")


def _carried_runs(database: Database, draft: Draft) -> dict[str, str]:
    """The published runs of the cells that read as before.

    Their markers still mean the text that they meant, though its number may be another slide's
    by now. A run with a marker that led nowhere is tried again, as is a withdrawn one.
    """
    rows = database.rows(
        """select cell_id::text, run_id::text
           from unnest(%s::text[], %s::text[], %s::text[]) as given (cell_id, question, answer)
           join {schema}.cell using (cell_id)
           join {schema}.run using (run_id)
           where edition_id = (
                   select max(edition_id) from {schema}.editions
                   where publication_id = %s and is_published
               )
               and {schema}.wording_of(given.question) = {schema}.wording_of(run.question)
               and {schema}.wording_of(given.answer) = {schema}.wording_of(run.answer)
               and not exists (select from {schema}.loose_marker where run_id = run.run_id)
               and not exists (select from {schema}.withdrawal where run_id = run.run_id)""",
        [
            [cell.cell_id for cell in draft.cells],
            [cell.question for cell in draft.cells],
            [cell.answer for cell in draft.cells],
            draft.publication_id,
        ],
    )
    return {row["cell_id"]: row["run_id"] for row in rows}


def _further_sources(database: Database, draft: Draft) -> set[tuple[str | None, int]]:
    named: list[tuple[str, str | None, str]] = [(draft.where, None, name) for name in draft.basis]
    named += [(cell.where, cell.cell_id, name) for cell in draft.cells for name in cell.basis]
    known = catalogue.named(database, {name for _, _, name in named})
    for where, _, name in named:
        if name not in known or not known[name].is_present:
            raise refusal("source_exists", f"{where}, field basis: there is no source {name}")
    return {(cell_id, known[name].source_id) for _, cell_id, name in named}


def _is_latest(
    database: Database,
    heading: Mapping[str, object],
    cells: Sequence[tuple[str, str]],
    further: set[tuple[str | None, int]],
) -> bool:
    edition_id = database.value(
        """select edition_id from {schema}.editions
           where is_latest and is_live and (publication_id, title, as_of, review_by)
               = (%(publication_id)s, %(title)s, %(as_of)s, %(review_by)s)""",
        heading,
    )

    def stored(query: str) -> list[tuple[object, ...]]:
        return [tuple(row.values()) for row in database.rows(query, [edition_id])]

    return cells == stored(
        "select cell_id, run_id from {schema}.cell where edition_id = %s order by position"
    ) and further == set(
        stored("select cell_id, source_id from {schema}.further_source where edition_id = %s")
    )


def find(database: Database, publication_id: str, *, published: bool = False) -> Record:
    """The row in view `editions` of the latest edition, or of the latest that is published."""
    name = text(publication_id)
    editions = database.rows(
        "select * from {schema}.editions where publication_id = %s order by edition desc", [name]
    )
    if not editions:
        raise BadInput(
            f"There is no publication {name!r}. groundbook show publication_status lists them."
        )
    if not editions[0]["is_live"]:
        raise BadInput(f"Publication {name} is retired. publications add brings it back.")
    for edition in editions:
        if edition["is_published"] or not published:
            return edition
    raise BadInput(f"Publication {name} is only a draft so far.")


def publish(database: Database, publication_id: str, *, strict: bool, by: str | None) -> None:
    sync.notice_changes(database)
    with database.transaction():
        database.lock("edition")
        edition = find(database, publication_id)
        if edition["is_published"]:
            said = f"Edition {edition['edition']} of {edition['publication_id']} is published"
            raise refusal("edition_is_published_once", said)
        if not strict:
            run_ids = database.value(
                "select array(select run_id::text from {schema}.cell where edition_id = %s)",
                [edition["edition_id"]],
            )
            holds.waive(database, run_ids, by)
        database.insert("publishing", {"edition_id": edition["edition_id"], "by": by})


def discard(database: Database, publication_id: str, by: str | None) -> Record:
    """Returns the draft's row in view `editions`, as it was."""
    with database.transaction():
        database.lock("edition")
        edition = find(database, publication_id)
        if edition["is_published"]:
            said = f"{edition['publication_id']} has no draft to discard"
            raise refusal("edition_is_closed", said)
        database.insert("discarding", {"edition_id": edition["edition_id"], "by": by})
    return edition
