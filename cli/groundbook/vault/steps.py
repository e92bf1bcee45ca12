"""One command at a time in a vault, and no command before an interrupted step has ended."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from groundbook.database.failures import refusal
from groundbook.database.session import Record
from groundbook.database.trust import is_trusted
from groundbook.errors import BadInput, Refused, notices
from groundbook.vault import catalogue
from groundbook.vault.history import actions, disk
from groundbook.vault.locks import Locks
from groundbook.vault.notes.folder import shown
from groundbook.vault.notes.refusals import refused
from groundbook.vault.opened import OpenVault
from groundbook.vault.receipts import completion


@contextmanager
def alone_in(vault: OpenVault) -> Iterator[Record | None]:
    """Gives the step that a crash had left open, if it could be finished."""
    database = vault.database
    _ = vault.contract  # A faulty one is refused now, and not half-way through a step.
    database.require_session("Work in a vault")
    waiting = "Waiting for another command in this vault."
    with database.holding("vault", vault.vault_id, waiting=waiting):
        vault.vouch()
        yield _recover(vault)


def settle(vault: OpenVault) -> None:
    """For a command that only reads: it waits for no edit unless that is being written."""
    step = actions.open_step(vault)
    if step and (step["is_own"] or is_trusted(vault.database)):
        with alone_in(vault):
            pass


def _recover(vault: OpenVault) -> Record | None:
    step = actions.open_step(vault)
    if step is None:
        return None
    about = f"action {step['action_id']} ({step['kind']}) was interrupted"
    about = (
        about.capitalize() if step["direction"] == "do" else f"The {step['direction']} of {about}"
    )
    if not step["is_own"]:
        _close_anothers(vault, step, about)
        return None
    try:
        carry_out(vault)
    except (BadInput, Refused) as error:
        if actions.open_step(vault):
            raise
        notices.warning(f"{about}, and is taken back: {error}")
        return None
    notices.warning(f"{about}, and is now finished.")
    return step


def _close_anothers(vault: OpenVault, step: Record, about: str) -> None:
    """An agent's step may never have met the guard, so no other role writes what it asks for."""
    if not is_trusted(vault.database):
        raise refusal(
            "record_is_the_roles_own", f"{about}, and role {step['recorded_by']} began it"
        )
    changes = actions.changes_of(vault, step["action_id"])
    wanted = disk.backwards(changes) if step["direction"] == "undo" else changes
    missing = [shown(change.path) for change in wanted if not disk.is_done(vault.folder, change)]
    reason = f"Only role {step['recorded_by']} could have finished it."
    actions.end(vault, step, reason if missing else None)
    catalogue.refresh(vault)
    unwritten = f" Not written: {', '.join(map(repr, missing))}." if missing else ""
    notices.warning(f"{about}. It is an agent's, so the files stay as they are.{unwritten}")


def carry_out(vault: OpenVault) -> None:
    """Take the open step to its end. Every part of this can be repeated."""
    step = actions.open_step(vault)
    if step is None:
        return
    _write(vault, step)
    is_new_run = step["kind"] == "inbox" and step["direction"] == "do"
    if is_new_run and completion.conclude(vault, step["action_id"]):
        _write(vault, step)  # the receipt's note
    actions.end(vault, step)


def _write(vault: OpenVault, step: Record) -> None:
    changes = actions.changes_of(vault, step["action_id"])
    touched = [path for change in changes for path in change.paths]
    is_undo = step["direction"] == "undo"
    try:
        wanted = disk.backwards(changes) if is_undo else changes
        disk.apply(vault.folder, wanted, partial(actions.snapshot, vault))
    except (BadInput, Refused) as error:
        disk.remove_new_folders(vault.folder, changes)
        actions.end(vault, step, str(error))
        catalogue.refresh(vault, touched)
        raise
    if is_undo:
        disk.remove_new_folders(vault.folder, changes)
    if step["kind"] in ("rename", "reclassify"):
        for paths in actions.heirs(vault, step["action_id"]).items():
            catalogue.carry(vault, *(reversed(paths) if is_undo else paths))
    if step["direction"] != "do":
        catalogue.bring_back(vault, [change.path for change in wanted if change.before is None])
    catalogue.refresh(vault, touched)


def reverse(vault: OpenVault, direction: str, action_id: int | None) -> Record:
    """Undo or redo an action, by default the one whose turn it is."""
    with alone_in(vault) as finished:
        # Whoever repeats a command that was killed wants that one step, not a further one.
        is_repeat = finished and finished["direction"] == direction
        if finished and is_repeat and action_id in (None, finished["action_id"]):
            return actions.action(vault, finished["action_id"])
        return _reverse(vault, direction, action_id)


def _reverse(vault: OpenVault, direction: str, action_id: int | None) -> Record:
    if action_id is None:
        due = (row["action_id"] for row in actions.actions(vault) if row["next_to"] == direction)
        if (action_id := next(due, None)) is None:
            raise BadInput(f"There is nothing to {direction} in this vault.")
    actions.action(vault, action_id)  # It must be this vault's.
    changes = actions.changes_of(vault, action_id)
    wanted = disk.backwards(changes) if direction == "undo" else changes
    with vault.database.transaction():
        actions.begin(vault, action_id, direction)
        disk.require_due(vault.folder, wanted)
        locks = Locks(vault)
        for change in wanted:
            if change.before and locks.holds_file(path := change.moved_from or change.path):
                raise refused("locked_note", shown(path))
    carry_out(vault)
    return actions.action(vault, action_id)
