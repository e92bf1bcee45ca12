"""One command at a time in a vault, and no command before an interrupted step has ended."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from groundbook.database.session import Record, refusal
from groundbook.database.trust import is_trusted
from groundbook.errors import BadInput, Refused, notices
from groundbook.vault import catalogue, completion, disk, history
from groundbook.vault.folder import shown
from groundbook.vault.locks import Locks
from groundbook.vault.refusals import refused
from groundbook.vault.site import Site

# Held by the connection, so Postgres lets it go when a command is killed.
_LOCK = "select {}(%s::regclass::oid::integer, %s)"


@contextmanager
def turn(site: Site) -> Iterator[Record | None]:
    """Gives the step that a crash had left open, if it could be finished."""
    database = site.database
    _ = site.contract  # A faulty one is refused now, and not half-way through a step.
    database.require_session("Work in a vault")
    key = [f'"{database.schema}".vault', site.vault_id]
    if not database.value(_LOCK.format("pg_try_advisory_lock"), key):
        notices.info("Waiting for another command in this vault.")
        database.rows(_LOCK.format("pg_advisory_lock"), key)
    try:
        site.vouch()
        yield _recover(site)
    finally:
        if not database.connection.closed:
            database.rows(_LOCK.format("pg_advisory_unlock"), key)


def settle(site: Site) -> None:
    """For a command that only reads: it waits for no edit unless that is being written."""
    step = history.open_step(site)
    if step and (step["is_own"] or is_trusted(site.database)):
        with turn(site):
            pass


def _recover(site: Site) -> Record | None:
    step = history.open_step(site)
    if step is None:
        return None
    about = f"action {step['action_id']} ({step['kind']}) was interrupted"
    about = (
        about.capitalize() if step["direction"] == "do" else f"The {step['direction']} of {about}"
    )
    if not step["is_own"]:
        _close_anothers(site, step, about)
        return None
    try:
        carry_out(site)
    except (BadInput, Refused) as error:
        if history.open_step(site):
            raise
        notices.warning(f"{about}, and is taken back: {error}")
        return None
    notices.warning(f"{about}, and is now finished.")
    return step


def _close_anothers(site: Site, step: Record, about: str) -> None:
    """An agent's step may never have met the guard, so no other role writes what it asks for."""
    if not is_trusted(site.database):
        raise refusal(
            "record_is_the_roles_own", f"{about}, and role {step['recorded_by']} began it"
        )
    changes = history.changes_of(site, step["action_id"])
    wanted = disk.backwards(changes) if step["direction"] == "undo" else changes
    missing = [shown(change.path) for change in wanted if not disk.is_done(site.folder, change)]
    reason = f"Only role {step['recorded_by']} could have finished it."
    history.end(site, step, reason if missing else None)
    catalogue.refresh(site)
    unwritten = f" Not written: {', '.join(map(repr, missing))}." if missing else ""
    notices.warning(f"{about}. It is an agent's, so the files stay as they are.{unwritten}")


def carry_out(site: Site) -> None:
    """Take the open step to its end. Every part of this can be repeated."""
    step = history.open_step(site)
    if step is None:
        return
    _write(site, step)
    is_new_run = step["kind"] == "inbox" and step["direction"] == "do"
    if is_new_run and completion.conclude(site, step["action_id"]):
        _write(site, step)  # the receipt's note
    history.end(site, step)


def _write(site: Site, step: Record) -> None:
    changes = history.changes_of(site, step["action_id"])
    touched = [path for change in changes for path in change.paths]
    is_undo = step["direction"] == "undo"
    try:
        wanted = disk.backwards(changes) if is_undo else changes
        disk.apply(site.folder, wanted, partial(history.snapshot, site))
    except (BadInput, Refused) as error:
        disk.remove_new_folders(site.folder, changes)
        history.end(site, step, str(error))
        catalogue.refresh(site, touched)
        raise
    if is_undo:
        disk.remove_new_folders(site.folder, changes)
    if step["kind"] in ("rename", "reclassify"):
        for paths in history.heirs(site, step["action_id"]).items():
            catalogue.carry(site, *(reversed(paths) if is_undo else paths))
    if step["direction"] != "do":
        catalogue.bring_back(site, [change.path for change in wanted if change.before is None])
    catalogue.refresh(site, touched)


def reverse(site: Site, direction: str, action_id: int | None) -> Record:
    """Undo or redo an action, by default the one whose turn it is."""
    with turn(site) as finished:
        # Whoever repeats a command that was killed wants that one step, not a further one.
        is_repeat = finished and finished["direction"] == direction
        if finished and is_repeat and action_id in (None, finished["action_id"]):
            return history.action(site, finished["action_id"])
        return _reverse(site, direction, action_id)


def _reverse(site: Site, direction: str, action_id: int | None) -> Record:
    if action_id is None:
        due = (row["action_id"] for row in history.actions(site) if row["next_to"] == direction)
        if (action_id := next(due, None)) is None:
            raise BadInput(f"There is nothing to {direction} in this vault.")
    history.action(site, action_id)  # It must be this vault's.
    changes = history.changes_of(site, action_id)
    wanted = disk.backwards(changes) if direction == "undo" else changes
    with site.database.transaction():
        history.begin(site, action_id, direction)
        disk.require_due(site.folder, wanted)
        locks = Locks(site)
        for change in wanted:
            if change.before and locks.holds_file(path := change.moved_from or change.path):
                raise refused("locked_note", shown(path))
    carry_out(site)
    return history.action(site, action_id)
