"""From an edit to an action: the guard, the locks, inbound links, and the history."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from groundbook.database.session import Record
from groundbook.errors import BadInput, notices
from groundbook.vault import steps
from groundbook.vault.edits.consequences import Draft
from groundbook.vault.edits.guard import Edit, Leave
from groundbook.vault.history import actions
from groundbook.vault.locks import Locks
from groundbook.vault.notes.folder import is_note, shown
from groundbook.vault.notes.links import Index
from groundbook.vault.notes.note import Note
from groundbook.vault.notes.refusals import refused
from groundbook.vault.opened import OpenVault


def locate(vault: OpenVault, name: str) -> str:
    """A note by its path in the vault, its path from here, or a name that only it has."""
    folder, here = vault.folder, Path(name).absolute()
    exact = [folder.whole(name), folder.whole(f"{name}.md")]
    # The first that is a file, and what the shell would mean if that is in the vault too.
    meant = [*filter(os.path.isfile, exact)][:1]
    if os.path.isfile(here) and here.resolve().is_relative_to(folder.root):  # noqa: PTH113
        meant.append(here)
    named = list(dict.fromkeys(folder.place(str(path)) for path in meant))
    named = named or list(filter(is_note, Index(folder.files()).named(name)))
    if not meant:  # A source note and its Markdown original share a name.
        named = vault.note_paths(named) or named
        named = [path for path in named if not vault.is_left_alone(path)] or named
    if len(named) > 1:
        raise BadInput(
            f"{shown(name)} could be {' or '.join(map(shown, named))}. Give its whole path."
        )
    if named:
        return folder.place(named[0])
    if os.path.isfile(here):  # noqa: PTH113
        raise refused("outside_vault", f"{shown(name)} is not in {shown(str(folder.root))}")
    raise BadInput(f"There is no note {shown(name)!r} in {shown(str(folder.root))}.")


def read(vault: OpenVault, name: str) -> Note:
    path = locate(vault, name)
    if not is_note(path):
        raise refused("protected_file", f"{shown(path)} is no Markdown note")
    return vault.note(path)


def editable(vault: OpenVault, name: str) -> Note:
    """Refused before any work is spent on it, and before its text goes to a model."""
    note = read(vault, name)
    Locks(vault).require_editable(note)
    return note


def commit(
    vault: OpenVault, edits: Sequence[Edit], leave: Leave, details: Mapping[str, object]
) -> Record:
    """Make the edits as one action, and return it. If they change nothing, there is none."""
    draft = Draft(vault, leave)
    draft.take(edits)
    plan, locks = actions.Plan(heirs=draft.heirs), Locks(vault)
    for path in {**draft.after, **draft.before}:
        old, new = draft.before.get(path), draft.after.get(path)
        if old != new:
            locks.require_editable(old or Note(path))
            plan.put(old, new)
    if not plan.changes:
        return unchanged(details)
    action_id = actions.open_action(vault, plan, {**details, **asdict(leave)})
    steps.carry_out(vault)
    for notice in dict.fromkeys(draft.notices):
        notices.warning(notice)
    return actions.action(vault, action_id)


def unchanged(details: Mapping[str, object]) -> Record:
    said = {name: details.get(name) for name in ("kind", "road")}
    return {"action_id": None, **said, "state": "unchanged", "files": [], "changes": []}
