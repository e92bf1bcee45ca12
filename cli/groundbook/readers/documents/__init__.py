"""Documents to slides, and finding them in a folder."""

import os
import re
import unicodedata
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from groundbook import limits
from groundbook.errors import BadInput
from groundbook.readers.documents.slide import Reading, Slide, Unread, first_line
from groundbook.readers.paths import litter
from groundbook.readers.text import clean, decode

__all__ = [
    "READERS_VERSION",
    "SUFFIXES",
    "EmptyDocument",
    "Reading",
    "Slide",
    "Unread",
    "find_documents",
    "read_document",
    "read_slides",
    "unsupported_files",
    "visible_files",
]

# Raise it when a file would now give other text: every source is then read once more.
READERS_VERSION = 1

# The module that reads each type. Their libraries are slow to import, and most commands need none.
_OF_BYTES = {".pptx": "pptx", ".pdf": "pdf", ".docx": "docx", ".hwpx": "hwpx", ".hwp": "hwp"}
_OF_TEXT = {".html": "html", ".htm": "html", ".ipynb": "notebook"}
_OF_TEXT |= {".srt": "captions", ".vtt": "captions", ".md": "markdown", ".markdown": "markdown"}
SUFFIXES = frozenset({*_OF_BYTES, *_OF_TEXT, ".txt"})

_SAVE_AS = {
    **dict.fromkeys((".ppt", ".pps", ".ppsx", ".pptm", ".odp", ".key"), ".pptx or .pdf"),
    **dict.fromkeys((".doc", ".docm", ".rtf", ".odt", ".pages"), ".docx or .pdf"),
}
# One that stands alone at the start of a line is a bullet.
_PRIVATE = re.compile(r"[\ue000-\uf8ff\U000f0000-\U0010ffff](?!(?<![^\n].)\s)")


class EmptyDocument(BadInput):
    """A file that can be read and says nothing, such as a note not yet written."""


def read_slides(path: Path, data: bytes) -> list[Slide]:
    return [Slide(title, text) for title, text, _ in read_document(path, data)]


def read_document(path: Path, data: bytes) -> list[Reading]:
    """The slides of `data`, at least one. `path` gives the format and is never opened."""
    suffix = path.suffix.lower()
    if suffix in _SAVE_AS:
        raise BadInput(
            f"{path}: {suffix} files cannot be read. Open it and save it as {_SAVE_AS[suffix]}."
        )
    if suffix not in SUFFIXES:
        raise BadInput(
            f"{path}: this type of file cannot be read. Save it as one of "
            f"{', '.join(sorted(SUFFIXES))}."
        )
    slides = _split(path, data) if data else []
    if not slides:
        raise EmptyDocument(
            f"{path} is empty: it has no slide and no text. Fill it or leave it out."
        )
    limits.SLIDES.check(len(slides), str(path))
    limits.EXTRACTED.check(sum(len(slide.text) for slide in slides), str(path))
    return [_tidy(slide, f"{path}, slide {number}") for number, slide in enumerate(slides, 1)]


def _split(path: Path, data: bytes) -> list[Reading]:
    suffix = path.suffix.lower()
    if suffix in (".hwp", ".hwpx"):  # Each is often saved under the other's name.
        suffix = ".hwpx" if data.startswith(b"PK") else ".hwp"
    if suffix in _OF_BYTES:
        return list(import_module(f"{__name__}.{_OF_BYTES[suffix]}").read(path, data))
    text = decode(data, str(path), may_declare=_OF_TEXT.get(suffix) == "html")
    limits.EXTRACTED.check(len(text), str(path))
    if suffix in _OF_TEXT:
        return list(import_module(f"{__name__}.{_OF_TEXT[suffix]}").read(path, text))
    # A form feed is white space, so this drops those at the end too.
    text = text.rstrip()
    limits.SLIDES.check(text.count("\f") + 1, str(path))
    return [Reading(first_line(page), page) for page in text.split("\f")] if text else []


def _tidy(slide: Reading, where: str) -> Reading:
    text = "\n".join(line.rstrip() for line in slide.text.split("\n")).strip()
    title = " ".join((slide.title or "").split())
    unread = [*slide.unread, *(Unread.SYMBOL for _ in _PRIVATE.finditer(text))]
    return Reading(clean(title, where) or None, clean(text, where), unread)


def find_documents(folder: Path) -> list[Path]:
    """Every readable type of document below the folder. Raises OSError if a part is shut."""
    return [path for path in visible_files(folder) if path.suffix.lower() in SUFFIXES]


def unsupported_files(folder: Path) -> list[Path]:
    """The files that `find_documents` leaves out for their type."""
    return [path for path in visible_files(folder) if path.suffix.lower() not in SUFFIXES]


def visible_files(folder: Path) -> list[Path]:
    # A Mac decomposes Hangul in file names, which must not change their order.
    return sorted(
        _walk(folder, frozenset()),
        key=lambda path: [unicodedata.normalize("NFC", part) for part in path.parts],
    )


def _walk(folder: Path, above: frozenset[Path]) -> Iterator[Path]:
    real = folder.resolve()
    if real in above:  # A link has led back up.
        return
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith(".") or litter(entry.name):
                continue
            if entry.is_dir():
                yield from _walk(folder / entry.name, above | {real})
            # A broken link is listed, so that reading it fails instead of looking like a deletion.
            elif entry.is_file() or entry.is_symlink():
                yield folder / entry.name
