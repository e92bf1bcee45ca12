"""What PPTX, DOCX and XLSX share: a zip of XML parts, and the ways in which one fails to open."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from groundbook.errors import BadInput

MAX_UNPACKED_BYTES = 2 << 30
MAX_XML_BYTES = 256 << 20

# An lxml element; lxml ships no types.
Element = Any

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


@contextmanager
def office_file(path: Path, data: bytes) -> Iterator[BinaryIO]:
    """The file as a stream. Whatever fails while it is read is told as damage to the file."""
    suffix = path.suffix.lower()
    if data.startswith(_COMPOUND_FILE):
        raise BadInput(
            f"{path} is protected by a password, or is an older Office file under a new name. "
            f"Open it and save a copy as {suffix} with no password."
        )
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _refuse_oversize(path, archive.infolist())
        yield io.BytesIO(data)
    except (BadInput, MemoryError):
        raise
    # The libraries have no common error: a broken part gives KeyError, zlib.error and others.
    except Exception as error:
        raise BadInput(
            f"{path} is damaged, locked by DRM, or not a {suffix} file. Open it and save an "
            f"unprotected copy as {suffix}."
        ) from error


def _refuse_oversize(path: Path, parts: list[zipfile.ZipInfo]) -> None:
    markup = [part for part in parts if part.filename.endswith((".xml", ".rels"))]
    for measured, limit in ((parts, MAX_UNPACKED_BYTES), (markup, MAX_XML_BYTES)):
        if sum(part.file_size for part in measured) > limit:
            raise BadInput(f"{path} unpacks to more than {limit >> 20} MB. Split it into parts.")


def tag(element: Element) -> str:
    """The element's name without its namespace."""
    return str(element.tag).rpartition("}")[2]


def raised(text: str) -> str:
    """A superscript as plain text, in which 10² must not become 102."""
    return text.translate(str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"))


def children(element: Element) -> Iterator[Element]:
    """Its children, with one branch in place of each AlternateContent, which says a thing twice."""
    for child in element:
        if tag(child) != "AlternateContent":
            yield child
            continue
        with_text = (branch for branch in child if branch.find(".//{*}t") is not None)
        yield from children(next(with_text, child[0] if len(child) else ()))
