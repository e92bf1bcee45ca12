"""A vault's folder, and paths that stay inside it.

A path is a string relative to the vault, with `/`, spelt as the file system spells it.
"""

import hashlib
import os
import posixpath
import re
import unicodedata
from collections.abc import Container, Iterator
from pathlib import Path

from groundbook.errors import BadInput
from groundbook.readers.documents import visible_files
from groundbook.readers.paths import spelt
from groundbook.readers.text import read_bytes
from groundbook.vault.notes.refusals import refused

NOTE_SUFFIXES = (".md", ".markdown")
LONGEST_NAME_BYTES = 255
_BRACKETS = str.maketrans("[［【〔]］】〕", "(((())))")
# What a link, a marker or another system's file name cannot hold.
_UNFIT = re.compile('[#^|:：\\\\/*?"<>`†%\x00-\x1f\x7f-\x9f\ud800-\udfff]')


def shown(path: str) -> str:
    """A path as the ledger stores it and people read it."""
    return unicodedata.normalize("NFC", re.sub("[\x00\ud800-\udfff]", "\ufffd", path))


def key(path: str) -> str:
    """Two paths with one key are one file on a Mac or on Windows, and one target to a link."""
    return shown(path).casefold()


def is_note(path: str) -> bool:
    return path.lower().endswith(NOTE_SUFFIXES)


def is_canvas(path: str) -> bool:
    return path.lower().endswith(".canvas")


def is_under(path: str, folder: str) -> bool:
    return key(path).startswith(key(folder) + "/")


def without_suffix(path: str) -> str:
    return posixpath.splitext(path)[0]


def stem(path: str) -> str:
    return shown(without_suffix(posixpath.basename(path)))


def linkable(name: str) -> str:
    """One part of a path, with what would break a link or a marker replaced."""
    plain = _UNFIT.sub("_", unicodedata.normalize("NFC", name).translate(_BRACKETS))
    return " ".join(plain.split()).strip(". ") or "_"


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root

    def files(self) -> list[str]:
        """Every file that is not hidden, those behind symbolic links too."""
        try:
            return [path.relative_to(self.root).as_posix() for path in visible_files(self.root)]
        except OSError as error:
            raise BadInput(
                f"The folder {error.filename} cannot be read ({error.strerror})."
            ) from error

    def directories(self) -> Iterator[str]:
        """Every folder that is not hidden, empty ones too."""
        for above, names, _ in os.walk(self.root):
            names[:] = [name for name in names if not name.startswith(".")]
            paths = (Path(above, name).relative_to(self.root).as_posix() for name in names)
            yield from filter(self.is_own, paths)

    def read(self, path: str) -> bytes:
        return read_bytes(self.root / path)

    def exists(self, path: str) -> bool:
        return os.path.lexists(self.root / path)

    def digest(self, path: str) -> str | None:
        """SHA-256 of a file; None if nothing is there, and "" for what cannot be read as one."""
        if not self.exists(path):
            return None
        try:
            if not (self.root / path).is_file():
                return ""
            with (self.root / path).open("rb") as stream:
                return hashlib.file_digest(stream, "sha256").hexdigest()
        except OSError:
            return ""

    def mode(self, path: str) -> int:
        return (self.root / path).stat().st_mode & 0o777

    def is_own(self, path: str) -> bool:
        """Whether the path leads straight to a place in the vault, through no symbolic link."""
        if path.startswith("/") or "\0" in path:
            return False
        return os.path.realpath(self.root / path) == os.fspath(self.root / path)

    def spelt(self, path: str) -> str:
        """The path with each part that exists spelt as it is on disk, in whatever Unicode form."""
        return "/".join(spelt(Path(*path.split("/")), self.root).parts)

    def whole(self, path: str) -> Path:
        """Of a path that someone typed, which may be whole already."""
        return Path(path) if path.startswith("/") else self.root / self.spelt(path)

    def place(self, path: str) -> str:
        """The real place of a path that is to be written, which must be inside the vault."""
        real = Path(os.path.realpath(self.whole(path)))
        if not real.is_relative_to(self.root):
            raise refused("outside_vault", f"{shown(path)} leads to {shown(str(real))}")
        return "/".join(real.relative_to(self.root).parts)

    def unused(self, path: str, taken_keys: Container[str] = ()) -> str:
        """The place of this path, with a number in its name if that is taken."""
        name, suffix = posixpath.splitext(self.place(path))
        path, number = name + suffix, 1
        while key(path) in taken_keys or self.exists(path):
            number += 1
            path = f"{name} ({number}){suffix}"
        return path
