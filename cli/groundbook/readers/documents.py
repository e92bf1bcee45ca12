"""Documents to slides, and finding them in a folder."""

import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from groundbook import limits
from groundbook.errors import BadInput
from groundbook.readers.paths import litter
from groundbook.readers.slide import Slide, first_line
from groundbook.readers.text import clean, decode

__all__ = [
    "SUFFIXES",
    "EmptyDocument",
    "Slide",
    "find_documents",
    "read_slides",
    "unsupported_files",
    "visible_files",
]

SUFFIXES = frozenset({".pptx", ".pdf", ".docx", ".hwpx", ".md", ".markdown", ".txt"})

_SAVE_AS = {
    **dict.fromkeys((".ppt", ".pps", ".ppsx", ".pptm", ".odp", ".key"), ".pptx or .pdf"),
    **dict.fromkeys((".doc", ".docm", ".rtf", ".odt", ".pages"), ".docx or .pdf"),
    ".hwp": ".docx, .hwpx or .pdf",
}


class EmptyDocument(BadInput):
    """A file that can be read and says nothing, such as a note not yet written."""


def read_slides(path: Path, data: bytes) -> list[Slide]:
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


def _split(path: Path, data: bytes) -> list[Slide]:
    # Each format's library is slow to import, and most commands need none of them.
    match path.suffix.lower():
        case ".pptx":
            from groundbook.readers.slides_pptx import pptx_slides

            return pptx_slides(path, data)
        case ".docx":
            from groundbook.readers.slides_docx import docx_slides

            return docx_slides(path, data)
        case ".hwpx":
            from groundbook.readers.slides_hwpx import hwpx_slides

            return hwpx_slides(path, data)
        case ".pdf":
            from groundbook.readers.slides_pdf import pdf_pages

            return [_page(text) for text in pdf_pages(path, data)]
        case ".md" | ".markdown":
            from groundbook.readers.slides_markdown import markdown_slides

            return markdown_slides(decode(data, str(path)), str(path))
        case _:
            # A form feed is white space, so this drops those at the end too.
            text = decode(data, str(path)).rstrip()
            limits.SLIDES.check(text.count("\f") + 1, str(path))
            return [_page(page) for page in text.split("\f")] if text else []


def _page(text: str) -> Slide:
    return Slide(first_line(text), text)


def _tidy(slide: Slide, where: str) -> Slide:
    text = "\n".join(line.rstrip() for line in slide.text.split("\n")).strip()
    title = " ".join((slide.title or "").split())
    return Slide(clean(title, where) or None, clean(text, where))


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
