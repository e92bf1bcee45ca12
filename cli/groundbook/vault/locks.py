"""Which notes may be edited."""

from groundbook.database.session import Record
from groundbook.errors import BadInput, notices
from groundbook.sources import catalogue
from groundbook.vault.catalogue import refresh
from groundbook.vault.notes.folder import is_canvas, is_note, shown
from groundbook.vault.notes.note import Note
from groundbook.vault.notes.refusals import refused
from groundbook.vault.opened import OpenVault


class Locks:
    def __init__(self, vault: OpenVault) -> None:
        self._vault = vault
        self._paths = self._read()
        if not all(vault.folder.exists(vault.folder.spelt(path)) for path in self._paths):
            refresh(vault)  # A locked note may have been renamed since the last look.
            self._paths = self._read()

    def _read(self) -> set[str]:
        query = "select note from {schema}.note_locks where vault_id = %s"
        return {row["note"] for row in self._vault.database.rows(query, [self._vault.vault_id])}

    def holds(self, note: Note) -> bool:
        return shown(note.path) in self._paths or note.front.is_locked

    def holds_file(self, path: str) -> bool:
        try:
            return self.holds(self._vault.note(path) if is_note(path) else Note(path))
        except BadInput:  # What cannot be read has no front matter to lock it.
            return self.holds(Note(path))

    def lets_add(self, old: Note, new: Note) -> bool:
        """Whether a link that nobody asked for may be added. If not, a notice says why."""
        if self.holds(old):
            notices.warning(f"{shown(old.path)} is locked, so no link is added to it.")
            return False
        try:
            return bool(new.data)
        except BadInput as error:
            notices.warning(f"No link is added: {error}")
            return False

    def require_unlocked(self, note: Note) -> None:
        if self.holds(note):
            raise refused("locked_note", shown(note.path))

    def require_editable(self, note: Note) -> None:
        self.require_unlocked(note)
        if is_protected(self._vault, note):
            raise refused("protected_file", shown(note.path))


def is_protected(vault: OpenVault, note: Note) -> bool:
    is_hidden = any(part.startswith(".") for part in note.path.split("/"))
    is_receipt = {"receipt_id", "action_id"} <= note.front.fields.keys()
    is_apart = vault.contract.is_kept_apart(note.path)
    return is_hidden or is_receipt or is_apart or not (is_note(note.path) or is_canvas(note.path))


def set_lock(vault: OpenVault, note: Note, *, is_locked: bool, reason: str | None) -> Record:
    refresh(vault)
    sources = catalogue.states(
        vault.database,
        "path = %s and revision_id is not null",
        bytes(vault.folder.root / note.path),
    )
    row = {"vault_id": vault.vault_id, "path": shown(note.path), "by": vault.by, "reason": reason}
    row |= {"source_id": sources[0].source_id if sources else None, "is_locked": is_locked}
    vault.database.insert("note_lock", row)
    if not is_locked and note.front.is_locked:
        notices.warning(f"{shown(note.path)} stays locked: its front matter says locked: true.")
    return {"note": shown(note.path), "is_locked": is_locked or note.front.is_locked}
