"""Putting a figure's measured value into the notes that differ from it."""

import re
from pathlib import Path

from groundbook.database.session import Record
from groundbook.errors import BadInput
from groundbook.readers.answers.markers import marker
from groundbook.readers.documents import read_slides
from groundbook.readers.text import clean
from groundbook.sources import catalogue as sources
from groundbook.sources.files import path_of
from groundbook.vault import catalogue, steps
from groundbook.vault.edits import applying
from groundbook.vault.edits.guard import Edit, Leave
from groundbook.vault.locks import is_protected
from groundbook.vault.notes import links
from groundbook.vault.notes.folder import is_note
from groundbook.vault.notes.note import Note
from groundbook.vault.opened import OpenVault


def sync(vault: OpenVault, figure: str) -> Record:
    """The action, with the places that still differ as `not_fixed`: they are in no note's prose."""
    with steps.alone_in(vault):
        catalogue.refresh(vault)
        figure = clean(figure).strip()
        measured = _measured(vault, figure)
        mentions = vault.database.rows(
            """select * from {schema}.figure_mentions where figure_id = %s and differs
               order by source, slide desc, start_char desc""",
            [figure],
        )
        states = sources.named(vault.database, {mention["source"] for mention in mentions})
        before: dict[str, Note] = {}
        after: dict[str, Note] = {}
        not_fixed = []
        for mention in mentions:
            state, root = states[mention["source"]], vault.folder.root
            is_inside = state.path and path_of(state).is_relative_to(root)
            path = path_of(state).relative_to(root).as_posix() if is_inside else ""
            if is_note(path) and vault.folder.is_own(path):
                # One file can be two sources, and is put right under the vault's name for it.
                if state.name != catalogue.source_name(vault, path):
                    continue
                note = before.setdefault(path, vault.note(path))
                place = mention["slide"] - state.first_slide
                if not (is_protected(vault, note) or vault.is_left_alone(path)) and (
                    fixed := _fixed(after.get(path, note), place, mention)
                ):
                    after[path] = fixed
                    continue
            not_fixed.append(f"{marker(mention['source'], mention['slide'])} {mention['written']}")
        details = {"kind": "figures-sync", "road": "rule", "instruction": f"{figure} = {measured}"}
        planned = [Edit([before[path]], [note]) for path, note in after.items()]
        return applying.commit(vault, planned, Leave(), details) | {"not_fixed": not_fixed[::-1]}


def _measured(vault: OpenVault, figure: str) -> str:
    rows = vault.database.rows(
        "select measured from {schema}.figure_status where figure_id = %s", [figure]
    )
    if not rows:
        raise BadInput(f"There is no figure {figure!r}. groundbook show figure_status lists them.")
    if rows[0]["measured"] is None:
        raise BadInput(f"{figure} is not measured. Record its true value with add measurements.")
    return f"{rows[0]['measured']:f}"


def _fixed(note: Note, place: int, mention: Record) -> Note | None:
    """A slide's text has lost its markup, so its positions are not the note's. The right
    occurrence is the one whose replacement changes the slide just where the mention stands."""
    written, start = mention["written"], mention["start_char"] - 1
    is_ungrouped = re.fullmatch(r"\W?\d{4,}(\.\d+)?", written)
    value = format(mention["measured"], "f" if is_ungrouped else ",f")
    old = _slide(note, place)
    wanted = old[:start] + value + old[start + len(written) :]
    targets = [range(link.start, link.end) for link in links.find(note)]
    for found in re.finditer(re.escape(written), note.text):
        if not any(found.start() in target for target in targets):
            edited = note.with_text(note.text[: found.start()] + value + note.text[found.end() :])
            if _slide(edited, place) == wanted:
                return edited
    return None


def _slide(note: Note, place: int) -> str:
    slides = read_slides(Path(note.path), note.text.encode())
    return slides[place].text if place < len(slides) else ""
