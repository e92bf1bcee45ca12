"""Carrying out an edit request by the narrowest road that serves."""

from collections.abc import Sequence
from contextlib import suppress

from groundbook.database.session import Record
from groundbook.readers.text import clean
from groundbook.vault import steps
from groundbook.vault.edits import applying, merging, patches, restructure, splitting
from groundbook.vault.edits.adviser import Adviser
from groundbook.vault.edits.guard import Edit, Leave
from groundbook.vault.edits.requests import EditRequest
from groundbook.vault.history import actions
from groundbook.vault.notes import titles
from groundbook.vault.notes.folder import shown
from groundbook.vault.notes.note import Note
from groundbook.vault.opened import OpenVault


def finish(vault: OpenVault, asked: EditRequest) -> Record | None:
    """The action, if this very request was killed half-way and is now taken to its end.

    Granted anew, it would miss the notes that it has already merged, moved or patched.
    """
    step = actions.open_step(vault)
    if step is None or (step["direction"], step["wish_sha256"]) != ("do", asked.sha256):
        return None
    with steps.alone_in(vault) as finished:
        return actions.action(vault, step["action_id"]) if finished == step else None


def carry_out(
    vault: OpenVault, asked: EditRequest, adviser: Adviser | None = None, request: str | None = None
) -> Record:
    """Returns the action. `adviser` is given if, and only if, the request needs a model."""
    with steps.alone_in(vault):
        notes = [applying.editable(vault, name) for name in asked.notes]
        road, planned = (
            _advised(vault, asked, notes, adviser) if adviser else _ruled(vault, asked, notes)
        )
        details = {
            "kind": asked.kind,
            "road": road,
            "request": request,
            "wish_sha256": asked.sha256,
        }
        details["instruction"] = clean(asked.instruction or "").strip() or None
        leave = Leave(asked.allow_shrink, asked.allow_link_loss)
        return applying.commit(vault, planned, leave, details)


def _in_place(note: Note, new: Note) -> list[Edit]:
    return [Edit([note], [new])]


def _patched(note: Note, blocks: Sequence[patches.Block]) -> list[Edit]:
    return _in_place(note, note.with_text(patches.apply(note.text, blocks, shown(note.path))))


def _ruled(vault: OpenVault, asked: EditRequest, notes: list[Note]) -> tuple[str, list[Edit]]:
    note, text = notes[0], clean(asked.text or "")
    match asked.kind:
        case "patch":
            return "patch", _patched(note, patches.parse(text, asked.text_from))
        case "replace":
            return "rewrite", _in_place(note, note.with_text(text.removeprefix("\ufeff")))
        case "reclassify":
            return "rule", [restructure.moved(vault, note, asked.choices[0])]
        case "rename":
            return "rule", [restructure.renamed(vault, note, asked.choices[0])]
        case "rekeyword":
            return "rule", [restructure.rekeyworded(note, asked.choices)]
        case "merge":
            return "rule", [merging.merged(vault, notes, asked.into, merging.joined)]
        case "split":
            parts = {name.lstrip("# "): [splitting.section(note, name)] for name in asked.choices}
            return "rule", [splitting.split(vault, note, parts)]
        case _:
            return "rule", [Edit([each], [titles.without_duplicate(each)]) for each in notes]


def _advised(
    vault: OpenVault, asked: EditRequest, notes: list[Note], adviser: Adviser
) -> tuple[str, list[Edit]]:
    note = notes[0]
    match asked.kind:
        case "reclassify":
            return "model", [restructure.moved(vault, note, adviser.folder(vault, note))]
        case "rekeyword":
            return "model", [restructure.rekeyworded(note, adviser.keywords(note))]
        case "merge":
            return "rewrite", [merging.merged(vault, notes, asked.into, adviser.merged_body)]
        case "split":
            return "model", [splitting.split(vault, note, adviser.parts(note))]
    # Only blocks that do not fit lead on to a full rewrite. What the guard refuses ends here.
    if blocks := adviser.blocks(note):
        with suppress(patches.Mismatch):
            return "patch", _patched(note, blocks)
    return "rewrite", _in_place(note, note.with_body(adviser.body(note)))
