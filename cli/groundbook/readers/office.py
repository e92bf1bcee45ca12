"""What PPTX, DOCX and XLSX share: a zip of XML parts, and the ways in which one fails to open."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from lxml import etree

from groundbook import limits
from groundbook.errors import BadInput

# An lxml element; lxml ships no types.
Element = Any

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_TEXT = ("{*}t", "{*}sym", "{*}symEx", "{*}chart", "{*}textpath")


@contextmanager
def office_file(path: Path, data: bytes) -> Iterator[BinaryIO]:
    """The file as a stream. Whatever fails while it is read is told as damage to the file."""
    suffix = path.suffix.lower()
    if not data:
        raise BadInput(f"{path} is empty: it has no bytes. Save or export it again.")
    if data.startswith(_COMPOUND_FILE):
        raise BadInput(
            f"{path} is protected by a password, or is an older Office file under a new name. "
            f"Open it and save a copy as {suffix} with no password."
        )
    with as_damage(path):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _refuse_oversize(path, archive.infolist())
        yield io.BytesIO(data)


@contextmanager
def as_damage(path: Path) -> Iterator[None]:
    """Tells a library's failure as damage to the file."""
    suffix = path.suffix.lower()
    try:
        yield
    except (BadInput, MemoryError):
        raise
    # The libraries have no common error: a broken part gives KeyError, zlib.error and others.
    except Exception as error:
        if isinstance(error, RecursionError) or "Excessive depth" in str(error):
            raise limits.XML_NESTING.refusal(str(path)) from None
        raise BadInput(
            f"{path} is damaged, locked by DRM, or not a {suffix} file. Open it and save an "
            f"unprotected copy as {suffix}."
        ) from error


def _refuse_oversize(path: Path, parts: list[zipfile.ZipInfo]) -> None:
    markup = [part for part in parts if part.filename.lower().endswith((".xml", ".rels"))]
    for measured, limit in ((markup, limits.UNPACKED_XML), (parts, limits.UNPACKED)):
        limit.check(sum(part.file_size for part in measured), str(path))


def tag(element: Element) -> str:
    """The element's name without its namespace."""
    return str(element.tag).rpartition("}")[2]


def value(element: Element, name: str = "val") -> str | None:
    """An attribute, in whatever namespace."""
    found = (text for key, text in element.items() if key.rpartition("}")[2] == name)
    return next(found, None)


def parse_xml(data: bytes) -> Element:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    return etree.fromstring(data, parser)


def children(element: Element) -> Iterator[Element]:
    """Its children, with one branch in place of each AlternateContent, which says a thing twice."""
    for child in element:
        if tag(child) != "AlternateContent":
            yield child
            continue
        with_text = (branch for branch in child if next(branch.iter(*_TEXT), None) is not None)
        yield from children(next(with_text, child[0] if len(child) else ()))
