"""From an edit to an action: the guard, the locks, inbound links, and the history."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from groundbook.database.session import Record
from groundbook.database.thresholds import threshold
from groundbook.errors import BadInput
from groundbook.vault import guard, history, turns
from groundbook.vault.folder import is_note, shown
from groundbook.vault.guard import Edit, Leave
from groundbook.vault.links import Index
from groundbook.vault.locks import Locks, is_protected
from groundbook.vault.mending import Mender, may_link_to
from groundbook.vault.note import Note
from groundbook.vault.refusals import refused
from groundbook.vault.site import Site
from groundbook.vault.stranded import warn_of_canvases


def locate(site: Site, name: str) -> str:
    """A note by its path in the vault, its path from here, or a name that only it has."""
    folder, here = site.folder, Path(name).absolute()
    exact = [folder.whole(name), folder.whole(f"{name}.md")]
    # The first that is a file, and what the shell would mean if that is in the vault too.
    meant = [*filter(os.path.isfile, exact)][:1]
    if os.path.isfile(here) and here.resolve().is_relative_to(folder.root):  # noqa: PTH113
        meant.append(here)
    named = list(dict.fromkeys(folder.place(str(path)) for path in meant))
    named = named or list(filter(is_note, Index(folder.files()).named(name)))
    if not meant:  # A source note and its Markdown original share a name.
        named = site.note_paths(named) or named
    if len(named) > 1:
        raise BadInput(
            f"{shown(name)} could be {' or '.join(map(shown, named))}. Give its whole path."
        )
    if named:
        return folder.place(named[0])
    if os.path.isfile(here):  # noqa: PTH113
        raise refused("outside_vault", f"{shown(name)} is not in {shown(str(folder.root))}")
    raise BadInput(f"There is no note {shown(name)!r} in {shown(str(folder.root))}.")


def read(site: Site, name: str) -> Note:
    path = locate(site, name)
    if not is_note(path):
        raise refused("protected_file", f"{shown(path)} is no Markdown note")
    return site.note(path)


def editable(site: Site, name: str) -> Note:
    """Refused before any work is spent on it, and before its text goes to a model."""
    note = read(site, name)
    Locks(site).require_editable(note)
    return note


def commit(
    site: Site, edits: Sequence[Edit], leave: Leave, details: Mapping[str, object]
) -> Record:
    """Make the edits as one action, and return it. If they change nothing, there is none."""
    files = site.folder.files()
    in_place = Mender(files)
    kept_share = threshold(site.database, "kept_body_share")
    before: dict[str, Note] = {}
    after: dict[str, Note] = {}
    for edit in edits:
        guard.judge(edit, edit.mender or in_place, leave, kept_share)
        before |= {note.path: note for note in edit.before}
        after |= {note.path: note for note in edit.after}
        if edit.mender:
            for old, new in _inbound(site, files, edit.mender, {*before, *after}):
                before[old.path], after[new.path] = old, new

    plan, locks = history.Plan(), Locks(site)
    for path in {**after, **before}:
        if before.get(path) != after.get(path):
            locks.require_editable(before.get(path) or Note(path))
            plan.put(before.get(path), after.get(path))
    if not plan.changes:
        return unchanged(details)
    action_id = history.open_action(site, plan, {**details, **asdict(leave)})
    turns.carry_out(site)
    warn_of_canvases(site, files, before.keys() - after.keys())
    return history.action(site, action_id)


def unchanged(details: Mapping[str, object]) -> Record:
    said = {name: details.get(name) for name in ("kind", "road")}
    return {"action_id": None, **said, "state": "unchanged", "files": [], "changes": []}


def _inbound(
    site: Site, files: list[str], mender: Mender, subjects: set[str]
) -> list[tuple[Note, Note]]:
    others = site.readable_notes([path for path in files if path not in subjects]).values()
    linking = (note for note in others if may_link_to(note, subjects))
    pairs = ((note, mender.mended(note)) for note in linking if not is_protected(site, note))
    return [(old, new) for old, new in pairs if old != new]
