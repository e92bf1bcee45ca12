"""A vault's history: actions are written to the ledger first, and to the files after."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from groundbook.database.session import Record
from groundbook.errors import BadInput
from groundbook.vault.history import disk
from groundbook.vault.history.disk import Change
from groundbook.vault.notes.folder import sha256, shown
from groundbook.vault.notes.note import Note
from groundbook.vault.opened import OpenVault


@dataclass
class Plan:
    """What an action will do to files, in order, and the bytes that it takes."""

    changes: list[Change] = field(default_factory=list)
    contents: dict[str, bytes] = field(default_factory=dict)
    heirs: dict[str, str] = field(default_factory=dict)  # where the text of a removed note goes

    def put(self, old: Note | None, new: Note | None) -> None:
        """Make, edit or remove one note."""
        hashes = [None if note is None else sha256(note.data) for note in (old, new)]
        if hashes[0] != hashes[1] and (note := new or old):
            self.changes.append(Change(note.path, hashes[0], hashes[1]))
            self.contents |= {sha256(each.data): each.data for each in (old, new) if each}

    def move(self, old: str, new: str, digest: str) -> None:
        self.changes.append(Change(new, digest, digest, moved_from=old))


def open_action(vault: OpenVault, plan: Plan, details: Mapping[str, object]) -> int:
    """Record an action and begin it. No file is touched yet."""
    with vault.database.transaction():
        row = {"vault_id": vault.vault_id, "by": vault.by, **details}
        action_id: int = vault.database.insert("vault_action", row)["action_id"]
        extend(vault, action_id, plan)
        begin(vault, action_id, "do")
    return action_id


def extend(vault: OpenVault, action_id: int, plan: Plan) -> None:
    disk.require_due(vault.folder, plan.changes)
    for digest in sorted(plan.contents):
        vault.database.rows(
            """insert into {schema}.vault_snapshot (sha256, content) values (%s, %b)
               on conflict do nothing""",
            [digest, plan.contents[digest]],
        )
    for change in sorted(plan.changes, key=lambda change: change.after is None):
        row = {
            "action_id": action_id,
            "path": shown(change.path),
            "path_bytes": os.fsencode(change.path),
            "new_folders": disk.missing_folders(vault.folder, change.path),
        }
        if change.moved_from:
            row["moved_from"] = shown(change.moved_from)
            row |= {
                "moved_from_bytes": os.fsencode(change.moved_from),
                "moved_sha256": change.after,
            }
        else:
            row |= {"before_sha256": change.before, "after_sha256": change.after}
        if change.before:
            row["mode"] = vault.folder.mode(change.moved_from or change.path)
        vault.database.insert("vault_change", row)
    for path, heir in plan.heirs.items():
        row = {"action_id": action_id, "path": shown(path), "heir": shown(heir)}
        vault.database.insert("note_heir", row)


def heirs(vault: OpenVault, action_id: int) -> dict[str, str]:
    rows = vault.database.rows("select * from {schema}.note_heir where action_id = %s", [action_id])
    return {row["path"]: row["heir"] for row in rows}


def begin(vault: OpenVault, action_id: int, direction: str) -> None:
    vault.database.insert(
        "vault_step", {"action_id": action_id, "direction": direction, "by": vault.by}
    )


def open_step(vault: OpenVault) -> Record | None:
    rows = vault.database.rows(
        """select step_id, action_id, direction, kind, wish_sha256, vault_step.recorded_by,
               case when {schema}.is_trusted() then is_trusted
                   else vault_step.recorded_by = session_user end as is_own
           from {schema}.vault_step join {schema}.vault_action using (action_id)
           left join {schema}.vault_step_end using (step_id)
           where vault_id = %s and is_finished is null""",
        [vault.vault_id],
    )
    return rows[0] if rows else None


def end(vault: OpenVault, step: Record, reason: str | None = None) -> None:
    row = {"step_id": step["step_id"], "is_finished": reason is None, "reason": reason}
    vault.database.insert("vault_step_end", row)


def changes_of(vault: OpenVault, action_id: int) -> list[Change]:
    changes = []
    for row in vault.database.rows(
        "select * from {schema}.vault_change where action_id = %s order by change_id", [action_id]
    ):
        change = Change(
            os.fsdecode(row["path_bytes"]),
            row["before_sha256"] or row["moved_sha256"],
            row["after_sha256"] or row["moved_sha256"],
            mode=row["mode"],
            new_folders=row["new_folders"],
        )
        moved_from = row["moved_from_bytes"]
        changes.append(replace(change, moved_from=moved_from and os.fsdecode(moved_from)))
    return changes


def snapshot(vault: OpenVault, digest: str) -> bytes:
    content: bytes | None = vault.database.value(
        "select content from {schema}.vault_snapshot where sha256 = %s", [digest]
    )
    if content is None:
        raise BadInput(f"The snapshot {digest[:12]} was erased, so it cannot be restored.")
    return content


def actions(vault: OpenVault) -> list[Record]:
    """Newest first."""
    return vault.database.rows(
        "select * from {schema}.vault_history where vault_id = %s order by action_id desc",
        [vault.vault_id],
    )


def action(vault: OpenVault, action_id: int) -> Record:
    """One row of `vault_history`, with its rows of `vault_changes` as `changes`."""
    rows = vault.database.rows(
        "select * from {schema}.vault_history where vault_id = %s and action_id = %s",
        [vault.vault_id, action_id],
    )
    if not rows:
        raise BadInput(f"This vault has no action {action_id}. wiki history lists them.")
    changes: Sequence[Record] = vault.database.rows(
        "select * from {schema}.vault_changes where action_id = %s order by change_id", [action_id]
    )
    return rows[0] | {"changes": changes}


def made_for(vault: OpenVault, request: str | None) -> int | None:
    """The action that a job has already made, if it has."""
    action_id: int | None = vault.database.value(
        "select action_id from {schema}.requested_actions where request = %s and vault_id = %s",
        [request, vault.vault_id],
    )
    return action_id
