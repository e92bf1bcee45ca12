"""One vault as a command meets it: its folder, its contract and its rows in the ledger."""

import os
from functools import cached_property
from pathlib import Path
from shlex import quote

from groundbook.database.session import Database, Record
from groundbook.database.trust import is_trusted
from groundbook.errors import BadInput, notices
from groundbook.vault import contract
from groundbook.vault.contract import survey
from groundbook.vault.contract.conventions import Conventions, NoteKind, entry_for, filled
from groundbook.vault.notes.folder import Folder, is_note, shown
from groundbook.vault.notes.links import Index
from groundbook.vault.notes.note import Note


def places(database: Database) -> list[Record]:
    """Where each vault is. A command goes there unasked only if the place `is_believed`."""
    return database.rows(
        """select *, {schema}.is_believed(is_trusted, recorded_by) as is_believed from (
               select distinct on (vault_id) * from {schema}.vault_place order by vault_id, seq desc
           ) as latest
           where {schema}.is_path(path) order by is_trusted desc, seq desc"""
    )


def vault_at(database: Database, root: Path) -> int | None:
    return next((row["vault_id"] for row in places(database) if row["path"] == bytes(root)), None)


class OpenVault:
    def __init__(self, database: Database, root: Path, by: str | None) -> None:
        if not os.path.isdir(root):  # noqa: PTH112
            raise BadInput(f"There is no folder {root}. Check --vault, or make it with vault init.")
        self.database = database
        self.folder = Folder(root)
        self.by = by

    @property
    def has_contract(self) -> bool:
        return self.folder.exists(contract.FILE_NAME)

    @cached_property
    def contract(self) -> contract.Contract:
        """A folder of ordinary notes has no contract, and is edited under the default one."""
        own = self.folder.root / contract.FILE_NAME
        return contract.read(own if self.has_contract else contract.DEFAULT)

    @cached_property
    def conventions(self) -> Conventions:
        """Until a contract states them, only what is to be left alone is taken up."""
        return self.contract.conventions or Conventions(
            leave_alone=survey.left_alone(self.folder, self.folder.files(), self.contract.inbox)
        )

    def is_left_alone(self, path: str) -> bool:
        return entry_for(path, self.conventions.leave_alone) is not None

    def index(self, files: list[str]) -> Index:
        return Index(files, self.conventions.leave_alone)

    def fields(self, kind: NoteKind, title: str, original: str | None = None) -> dict[str, object]:
        """The front matter that this vault gives a new note of that kind."""
        return filled(
            self.conventions.front_matter.get(kind, {}),
            title,
            original=shown(original or self.contract.folder("originals")),
            by=(self.by or "groundbook").split(":", 1)[-1],
        )

    @cached_property
    def vault_id(self) -> int:
        with self.database.transaction():
            self.database.lock("vault_place")
            if (known := vault_at(self.database, self.folder.root)) is not None:
                return known
            for row in places(self.database):
                if row["is_believed"] and not os.path.lexists(row["path"]):
                    notices.warning(
                        f"The vault {row['location']} is not there. If this is it, bring its"
                        f" history along:\n  groundbook vault init --moved-from"
                        f" {quote(row['location'])}"
                    )
            new = self.database.value(
                "insert into {schema}.vault default values returning vault_id"
            )
            self.house(new)
        return int(new)

    def house(self, vault_id: int) -> None:
        """Record that this folder is where that vault is."""
        place = {"location": shown(str(self.folder.root)), "path": bytes(self.folder.root)}
        self.database.insert("vault_place", {"vault_id": vault_id, **place})

    def vouch(self) -> None:
        """Gates read a vault that an agent set up once a trusted role has worked in it."""
        vault_id = self.vault_id
        claimed = [row["vault_id"] for row in places(self.database) if not row["is_trusted"]]
        if vault_id in claimed and is_trusted(self.database):
            self.house(vault_id)

    def note(self, path: str) -> Note:
        return Note.parse(path, self.folder.read(path))

    def note_paths(self, files: list[str]) -> list[str]:
        """Those of the files that are the vault's own notes."""
        return [
            path
            for path in files
            if is_note(path) and not self.contract.is_kept_apart(path) and self.folder.is_own(path)
        ]

    def readable_notes(self, files: list[str]) -> dict[str, Note]:
        """Lint reports the others."""
        notes = {}
        for path in self.note_paths(files):
            try:
                notes[path] = self.note(path)
            except BadInput:
                continue
        return notes
