"""Granting a wish by the narrowest road that serves."""

from collections.abc import Sequence
from contextlib import suppress

from groundbook.database.session import Record
from groundbook.readers.text import clean
from groundbook.vault import edits, history, merging, patches, restructure, splitting, titles, turns
from groundbook.vault.adviser import Adviser
from groundbook.vault.folder import shown
from groundbook.vault.guard import Edit, Leave
from groundbook.vault.note import Note
from groundbook.vault.site import Site
from groundbook.vault.wishes import Wish


def finish(site: Site, wish: Wish) -> Record | None:
    """The action, if this very wish was killed half-way and is now taken to its end.

    Granted anew, it would miss the notes that it has already merged, moved or patched.
    """
    step = history.open_step(site)
    if step is None or (step["direction"], step["wish_sha256"]) != ("do", wish.sha256):
        return None
    with turns.turn(site) as finished:
        return history.action(site, step["action_id"]) if finished == step else None


def grant(
    site: Site, wish: Wish, adviser: Adviser | None = None, request: str | None = None
) -> Record:
    """Returns the action. `adviser` is given if, and only if, the wish needs a model."""
    with turns.turn(site):
        notes = [edits.editable(site, name) for name in wish.notes]
        road, planned = (
            _advised(site, wish, notes, adviser) if adviser else _ruled(site, wish, notes)
        )
        details = {"kind": wish.kind, "road": road, "request": request, "wish_sha256": wish.sha256}
        details["instruction"] = clean(wish.instruction or "").strip() or None
        leave = Leave(wish.allow_shrink, wish.allow_link_loss)
        return edits.commit(site, planned, leave, details)


def _in_place(note: Note, new: Note) -> list[Edit]:
    return [Edit([note], [new])]


def _patched(note: Note, blocks: Sequence[patches.Block]) -> list[Edit]:
    return _in_place(note, note.with_text(patches.apply(note.text, blocks, shown(note.path))))


def _ruled(site: Site, wish: Wish, notes: list[Note]) -> tuple[str, list[Edit]]:
    note, text = notes[0], clean(wish.text or "")
    match wish.kind:
        case "patch":
            return "patch", _patched(note, patches.parse(text, wish.text_from))
        case "replace":
            return "rewrite", _in_place(note, note.with_text(text.removeprefix("\ufeff")))
        case "reclassify":
            return "rule", [restructure.moved(site, note, wish.choices[0])]
        case "rename":
            return "rule", [restructure.renamed(site, note, wish.choices[0])]
        case "rekeyword":
            return "rule", [restructure.rekeyworded(note, wish.choices)]
        case "merge":
            return "rule", [merging.merged(site, notes, wish.into, merging.joined)]
        case "split":
            parts = {name.lstrip("# "): [splitting.section(note, name)] for name in wish.choices}
            return "rule", [splitting.split(site, note, parts)]
        case _:
            return "rule", [Edit([each], [titles.without_duplicate(each)]) for each in notes]


def _advised(site: Site, wish: Wish, notes: list[Note], adviser: Adviser) -> tuple[str, list[Edit]]:
    note = notes[0]
    match wish.kind:
        case "reclassify":
            return "model", [restructure.moved(site, note, adviser.folder(site, note))]
        case "rekeyword":
            return "model", [restructure.rekeyworded(note, adviser.keywords(note))]
        case "merge":
            return "rewrite", [merging.merged(site, notes, wish.into, adviser.merged_body)]
        case "split":
            return "model", [splitting.split(site, note, adviser.parts(note))]
    # Only blocks that do not fit lead on to a full rewrite. What the guard refuses ends here.
    if blocks := adviser.blocks(note):
        with suppress(patches.Mismatch):
            return "patch", _patched(note, blocks)
    return "rewrite", _in_place(note, note.with_body(adviser.body(note)))
