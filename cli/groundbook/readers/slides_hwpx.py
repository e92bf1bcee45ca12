"""HWPX (OWPML, KS X 6101), a slide for each of its sections."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from docx.oxml import parse_xml

from groundbook.errors import BadInput
from groundbook.readers.office import Element, office_file, tag
from groundbook.readers.slide import Slide, first_line

_SECTION = re.compile(r"Contents/section(\d+)\.xml")
_CHARACTERS = {"tab": "\t", "lineBreak": "\n", "nbSpace": " ", "fwSpace": " ", "hyphen": "-"}
# What is printed on every page, memos, and the copy of a control that is kept for older programs.
_NOT_TEXT = {"header", "footer", "hiddenComment", "fieldBegin", "secPr", "shapeComment", "default"}


def hwpx_slides(path: Path, data: bytes) -> list[Slide]:
    with office_file(path, data) as stream, zipfile.ZipFile(stream) as archive:
        names = archive.namelist()
        if "META-INF/manifest.xml" in names and b"encryption-data" in archive.read(
            "META-INF/manifest.xml"
        ):
            raise BadInput(f"{path} is protected by a password. Save a copy without it.")
        sections = {int(found[1]): name for name in names if (found := _SECTION.fullmatch(name))}
        if not sections:
            raise KeyError("Contents/section0.xml")
        texts = [
            "\n".join(_lines(parse_xml(archive.read(sections[number]))))
            for number in sorted(sections)
        ]
    return [Slide(first_line(text), text) for text in texts if text.strip()]


def _lines(parent: Element) -> Iterator[str]:
    for element in parent:
        name = tag(element)
        if name == "p":
            runs = [part for run in element if tag(run) == "run" for part in run]
            yield "".join(_text(part) for part in runs if tag(part) == "t")
            # Tables, text boxes and notes hang in the paragraph that anchors them.
            yield from _lines([part for part in runs if tag(part) != "t"])
        elif name == "tr":
            yield "\t".join(" ".join(filter(None, _lines(cell))) for cell in element).strip("\t")
        elif name not in _NOT_TEXT:
            yield from _lines(element)


def _text(element: Element) -> str:
    pieces, is_deleted = [element.text or ""], False
    for mark in element:
        if tag(mark) in ("deleteBegin", "deleteEnd"):
            is_deleted = tag(mark) == "deleteBegin"
        if not is_deleted:
            pieces += [_CHARACTERS.get(tag(mark), ""), mark.tail or ""]
    return "".join(pieces)
