"""All that follows from some edits: links to mend elsewhere, and lines for the vault's index."""

from collections.abc import Sequence
from dataclasses import replace

from groundbook.database.thresholds import threshold
from groundbook.errors import BadInput
from groundbook.vault import inbound, indexes
from groundbook.vault.contract.conventions import entry_for
from groundbook.vault.edits import guard
from groundbook.vault.edits.guard import Edit, Leave
from groundbook.vault.locks import is_protected
from groundbook.vault.notes.folder import key, shown
from groundbook.vault.notes.mending import Mender, may_link_to
from groundbook.vault.notes.note import Note
from groundbook.vault.notes.refusals import refused
from groundbook.vault.opened import OpenVault


class Draft:
    """The files of one action, as they are and as they will be."""

    def __init__(self, vault: OpenVault, leave: Leave) -> None:
        self._vault, self._leave, self._files = vault, leave, vault.folder.files()
        self.before: dict[str, Note] = {}
        self.after: dict[str, Note] = {}
        self.heirs: dict[str, str] = {}
        self.notices: list[str] = []

    def take(self, edits: Sequence[Edit]) -> None:
        index = self._vault.index(self._files)
        kept_share = threshold(self._vault.database, "kept_body_share")
        menders = [edit.mender or Mender(index, edit.before, edit.after) for edit in edits]
        for edit, mender in zip(edits, menders, strict=True):
            after = edit.after
            if edit.mender is None and mender.has_work:
                after = list(map(mender.mended, after))
            guard.judge(replace(edit, after=after), mender, self._leave, kept_share)
            self.before |= {note.path: note for note in edit.before}
            self.after |= {note.path: note for note in after}
            self.heirs |= mender.heirs
        self._require_named_notes()
        for edit, mender in zip(edits, menders, strict=True):
            if mender.has_work:
                self._mend(edit, mender)
                self._list(edit, mender)

    def _require_named_notes(self) -> None:
        named = map(key, [self._vault.contract.inventory, *self._vault.conventions.indexes])
        if self._vault.has_contract and (gone := {*map(key, self.heirs)} & {*named}):
            path = next(path for path in self.heirs if key(path) in gone)
            raise BadInput(
                f"The contract names {shown(path)}, so it stays where it is. Give its new path in"
                " contract.yml first."
            )

    def _mend(self, edit: Edit, mender: Mender) -> None:
        subjects = {note.path for note in (*edit.before, *edit.after)}
        # Whoever names a note in a folder that is left alone means that folder's links as well.
        apart = self._vault.conventions.leave_alone
        opened = {None, *(entry_for(note.path, apart) for note in edit.before)}
        others = inbound.linking(self._vault, self._files, subjects)
        own = edit.before if edit.mender else edit.after
        self._judge([*own, *(self.after.get(note.path, note) for note in others)], mender)
        for note in others:
            if is_protected(self._vault, note) or entry_for(note.path, apart) not in opened:
                self.notices += [
                    f"{said}. It is left as it is, so change that link."
                    for said in inbound.broken_by_moves(note, mender)
                ]
            else:
                self._put(note, inbound.mended(self.after.get(note.path, note), mender))

    def _judge(self, notes: Sequence[Note], mender: Mender) -> None:
        """What no mending can keep as it was is refused, or at the least said."""
        lost = []
        for note in notes:
            for link, way in inbound.ways(note, mender):
                if way.lost:
                    lost.append(f"{link} in {shown(note.path)}")
                elif way.shows_other:
                    self.notices.append(
                        f"{link} in {shown(note.path)} now shows more text than it did, or less."
                    )
        if lost:
            said = f"{guard.listing(lost)} would no longer lead to its heading or block"
            if not self._leave.allow_link_loss:
                raise refused("link_loss", said)
            self.notices.append(f"{said.replace(' would no longer lead ', ' no longer leads ')}.")

    def _list(self, edit: Edit, mender: Mender) -> None:
        """A note that was in an index stays there, and its parts join it."""
        entries = [indexes.Entry(part.path, beside=edit.before[0].path) for part in edit.parts]
        paths = [self._vault.folder.spelt(path) for path in self._vault.conventions.indexes]
        if any(may_link_to(at, mender.heirs) for at in self._vault.readable_notes(paths).values()):
            entries += [indexes.entry_of(self.after[heir]) for heir in {*mender.heirs.values()}]
        for old, new in indexes.listed(self._vault, entries, self.after):
            self._put(old, new)

    def _put(self, old: Note, new: Note) -> None:
        if old != new:
            self.before.setdefault(old.path, old)
            self.after[old.path] = new
