"""What an action did to each file, line by line."""

from difflib import unified_diff

from groundbook.database.session import Record
from groundbook.errors import BadInput
from groundbook.vault.history import actions
from groundbook.vault.notes.note import Note, lines_of
from groundbook.vault.opened import OpenVault


def diffs(vault: OpenVault, action_id: int | None) -> list[Record]:
    """The rows of `vault_changes`, each with a unified `diff`. By default, of the newest action."""
    if action_id is None:
        action_id = next((row["action_id"] for row in actions.actions(vault)), None)
    if action_id is None:
        raise BadInput("This vault has no action yet.")
    return [
        row | {"diff": _diff(vault, row)} for row in actions.action(vault, action_id)["changes"]
    ]


def _diff(vault: OpenVault, change: Record) -> str:
    path = change["path"]
    if change["moved_from"]:
        return f"rename from {change['moved_from']}\nrename to {path}\n"
    before, after = (
        lines_of(Note.parse(path, actions.snapshot(vault, digest)).text) if digest else []
        for digest in (change["before_sha256"], change["after_sha256"])
    )
    return "".join(line.rstrip("\n") + "\n" for line in unified_diff(before, after, path, path))
