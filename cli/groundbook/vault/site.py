"""One vault as a command meets it: its folder, its contract and its rows in the ledger."""

import os
from functools import cached_property
from pathlib import Path

from groundbook.database.session import Database
from groundbook.errors import BadInput
from groundbook.vault import contract
from groundbook.vault.folder import Folder, is_note, shown
from groundbook.vault.note import Note


class Site:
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
    def vault_id(self) -> int:
        path = bytes(self.folder.root)
        find = "select vault_id from {schema}.vault where path = %s"
        if self.database.value(find, [path]) is None:
            self.database.rows(
                """insert into {schema}.vault (location, path) values (%s, %s)
                   on conflict do nothing""",
                [shown(str(self.folder.root)), path],
            )
        return int(self.database.value(find, [path]))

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
