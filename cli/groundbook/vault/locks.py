"""Which notes may be edited."""

from groundbook.database.session import Record
from groundbook.errors import BadInput, notices
from groundbook.sources import catalogue
from groundbook.vault.catalogue import refresh
from groundbook.vault.folder import is_canvas, is_note, shown
from groundbook.vault.note import Note
from groundbook.vault.refusals import refused
from groundbook.vault.site import Site


class Locks:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._paths = self._read()
        if not all(site.folder.exists(site.folder.spelt(path)) for path in self._paths):
            refresh(site)  # A locked note may have been renamed since the last look.
            self._paths = self._read()

    def _read(self) -> set[str]:
        query = "select note from {schema}.note_locks where vault_id = %s"
        return {row["note"] for row in self._site.database.rows(query, [self._site.vault_id])}

    def holds(self, note: Note) -> bool:
        return shown(note.path) in self._paths or note.front.is_locked

    def holds_file(self, path: str) -> bool:
        try:
            return self.holds(self._site.note(path) if is_note(path) else Note(path))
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
        if is_protected(self._site, note):
            raise refused("protected_file", shown(note.path))


def is_protected(site: Site, note: Note) -> bool:
    is_hidden = any(part.startswith(".") for part in note.path.split("/"))
    is_receipt = {"receipt_id", "action_id"} <= note.front.fields.keys()
    is_apart = site.contract.is_kept_apart(note.path)
    return is_hidden or is_receipt or is_apart or not (is_note(note.path) or is_canvas(note.path))


def set_lock(site: Site, note: Note, *, is_locked: bool, reason: str | None) -> Record:
    refresh(site)
    sources = catalogue.states(
        site.database,
        "path = %s and revision_id is not null",
        bytes(site.folder.root / note.path),
    )
    row = {"vault_id": site.vault_id, "path": shown(note.path), "by": site.by, "reason": reason}
    row |= {"source_id": sources[0].source_id if sources else None, "is_locked": is_locked}
    site.database.insert("note_lock", row)
    if not is_locked and note.front.is_locked:
        notices.warning(f"{shown(note.path)} stays locked: its front matter says locked: true.")
    return {"note": shown(note.path), "is_locked": is_locked or note.front.is_locked}
