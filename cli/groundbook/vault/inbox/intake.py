"""The input gate: what each file in the inbox is, and where it goes."""

import os
import posixpath
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from groundbook.database.session import Record
from groundbook.errors import BadInput
from groundbook.readers.documents import read_slides
from groundbook.vault.inbox.summaries import Summary
from groundbook.vault.locks import Locks
from groundbook.vault.notes.folder import (
    LONGEST_NAME_BYTES,
    is_note,
    is_under,
    key,
    linkable,
    sha256,
    shown,
    without_suffix,
)
from groundbook.vault.opened import OpenVault
from groundbook.vault.wording import language_of, said

_KINDS = {".pdf": "pdf", ".pptx": "pptx", ".docx": "docx", ".txt": "text"}
_KINDS |= {".hwpx": "hwpx", ".hwp": "hwp", ".md": "markdown", ".markdown": "markdown"}
_KINDS |= {".html": "html", ".htm": "html", ".ipynb": "notebook"}
_KINDS |= {".srt": "captions", ".vtt": "captions"}
_UNFINISHED = (".crdownload", ".download", ".part", ".partial")


@dataclass
class Item:
    """One file of the inbox, on its way to a row of `inbox_file`."""

    file: str
    outcome: str = "filed"
    reason: str | None = None
    detail: str | None = None
    sha256: str | None = None
    kind: str | None = None
    language: str = ""
    kept_as: str = ""
    note: str = ""
    pages: int | None = None
    texts: dict[int, str] = field(default_factory=dict)  # of the pages that have any
    summary: Summary | None = None
    repairs: list[Record] = field(default_factory=list)

    def row(self) -> Record:
        return {
            "file": shown(self.file),
            "outcome": self.outcome,
            "reason": self.reason,
            "detail": self.detail and shown(self.detail),
            "kind": self.kind,
            "language": self.language or None,
            "sha256": self.sha256,
            "kept_as": shown(self.kept_as) or None,
            "note": shown(self.note) or None,
            "pages": self.pages,
            "pages_read": self.summary and self.summary.pages_read,
            "summary_by": self.summary and self.summary.by,
        }


class Intake:
    """Files are met one by one, since each can be an earlier one's duplicate or namesake."""

    def __init__(self, vault: OpenVault) -> None:
        self._vault, self._folder, self._contract = vault, vault.folder, vault.contract
        self._locks = Locks(vault)
        self.files = vault.folder.files()
        self._taken = {key(path): path for path in self.files}
        own = [path for path in vault.note_paths(self.files) if not vault.is_left_alone(path)]
        filed_under = [self._contract.folder(route.to) for route in self._contract.route]
        self._note_names = {
            key(posixpath.basename(path))
            for path in own
            if not any(is_under(path, folder) for folder in filed_under)
        }
        if vault.conventions.unique_names:
            self._note_names = {
                key(posixpath.basename(path))
                for path in filter(is_note, self.files)
                if not any(is_under(path, folder) for folder in self._contract.waiting_folders)
                and not vault.is_left_alone(path)
            }
        self._names: dict[str, str] = {}
        self._by_size: dict[int, list[str]] = defaultdict(list)
        self._hashes: dict[str | None, str] = {}
        for path in self.files:
            if any(is_under(path, folder) for folder in self._contract.original_folders):
                self._names[key(without_suffix(path))] = path
                if os.path.isfile(self._folder.root / path):  # noqa: PTH113
                    self._by_size[(self._folder.root / path).stat().st_size].append(path)

    def waiting(self) -> list[str]:
        """Of `a.pdf` and `a (1).pdf`, the plainer name comes first, and so is the one kept."""
        inbox, aside = self._contract.waiting_folders
        paths = [path for path in self.files if is_under(path, inbox) and not is_under(path, aside)]
        paths = [path for path in paths if not self._vault.is_left_alone(path)]
        return sorted(paths, key=lambda path: (key(without_suffix(path)), key(path)))

    def admit(self, path: str) -> Item:
        item = Item(path, kind=_KINDS.get(posixpath.splitext(path)[1].lower()))
        if not self._folder.is_own(path):
            return self.leave(item, "unreadable", "It is reached through a symbolic link.")
        if self._locks.holds_file(path):
            return self.leave(item, "locked_note", "It is locked, so it stays where it is.")
        if path.lower().endswith(_UNFINISHED):
            return self.leave(item, "unreadable", "It is still being downloaded.")
        item.sha256 = self._folder.digest(path) or None
        if item.sha256 is None:
            return self.leave(item, "unreadable", "It cannot be opened. Check its permissions.")
        if twin := self._twin(item):
            return self.set_aside(item, "duplicate", f"It has the same bytes as {twin}.")
        if item.kind and item.kind not in self._contract.trigger.kinds:
            return self.leave(item, "not_wanted", f"The trigger does not take {item.kind}.")
        try:
            data = self._folder.read(path) if item.kind else b""
            slides = read_slides(Path(shown(path)), data)
        except BadInput as error:
            return self.set_aside(item, "unreadable", str(error))
        item.sha256, item.pages = sha256(data), len(slides)
        item.texts = {page: slide.text for page, slide in enumerate(slides, 1) if slide.text}
        if not item.texts:
            return self.set_aside(item, "unreadable", "It has no text. A scan needs OCR first.")
        item.language = language_of("\n".join(item.texts.values()))
        return self._route(item)

    def _twin(self, item: Item) -> str | None:
        for path in self._by_size.pop((self._folder.root / item.file).stat().st_size, ()):
            self._hashes.setdefault(self._folder.digest(path), path)
        return self._hashes.get(item.sha256)

    def _inner(self, item: Item) -> str:
        return item.file.split("/", self._contract.inbox.count("/") + 1)[-1]

    def _route(self, item: Item) -> Item:
        contract = self._contract
        route = contract.route_for(self._inner(item), item.kind or "", item.language)
        if route is None:
            return self.leave(item, "not_wanted", "No route matches it.")
        inner, suffix = posixpath.splitext(self._inner(item))
        name = "/".join(map(linkable, inner.split("/")))
        if len(os.fsencode(f"{posixpath.basename(name)} (original 99).md")) > LONGEST_NAME_BYTES:
            return self.leave(item, "unreadable", "Its name is too long. Shorten it.")
        original = self._folder.place(f"{contract.folder(route.originals)}/{name}{suffix}")
        note = self._folder.place(f"{contract.folder(route.to)}/{name}.md")
        twin = None
        if self._vault.conventions.unique_names and is_note(original):
            original = self._own_name(original, said("original", item.language))
            twin = key(posixpath.basename(original))
        note = self._own_name(note, said("source", item.language), twin)
        # a.pdf and a.pptx would be one source, and have one note.
        other = self._names.get(key(without_suffix(original))) or self._in_the_way(original, note)
        if other or contract.is_kept_apart(note) or key(note) == key(contract.inventory):
            return self.set_aside(item, "name_clash", f"{other or note} has its name.")
        item.kept_as, item.note = original, note
        return item

    def _own_name(self, path: str, label: str, twin: str | None = None) -> str:
        """A namesake would take over the links that name the user's own note without a path."""
        name, suffix = posixpath.splitext(path)
        for number in count(1):
            own = key(posixpath.basename(path))
            if key(path) in self._taken or (own not in self._note_names and own != twin):
                break
            path = f"{name} ({label}{f' {number}' * (number > 1)}){suffix}"
        return path

    def _in_the_way(self, *paths: str) -> str | None:
        for path in paths:
            parts = path.split("/")
            above = ("/".join(parts[:length]) for length in range(1, len(parts) + 1))
            if taken := next(filter(None, (self._taken.get(key(at)) for at in above)), None):
                return taken
        return next(filter(self._folder.exists, paths), None)

    def accept(self, item: Item) -> None:
        """From here on its names and its bytes are taken."""
        self._taken |= {key(path): path for path in (item.kept_as, item.note)}
        self._names[key(without_suffix(item.kept_as))] = item.kept_as
        self._hashes[item.sha256] = item.kept_as
        if self._vault.conventions.unique_names:
            self._note_names |= {key(posixpath.basename(at)) for at in (item.kept_as, item.note)}

    def unused(self, path: str) -> str:
        path = self._folder.unused(path, self._taken)
        self._taken[key(path)] = path
        return path

    def leave(self, item: Item, reason: str, detail: str) -> Item:
        item.outcome, item.reason, item.detail = "left", reason, detail
        item.kept_as, item.note, item.texts = "", "", {}
        return item

    def set_aside(self, item: Item, reason: str, detail: str) -> Item:
        self.leave(item, reason, detail)
        path = self.unused(f"{self._contract.folder('set_aside')}/{self._inner(item)}")
        if len(os.fsencode(posixpath.basename(path))) <= LONGEST_NAME_BYTES:
            item.outcome, item.kept_as = "set_aside", path
        return item
