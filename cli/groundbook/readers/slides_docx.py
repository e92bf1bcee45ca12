"""DOCX, by heading section. The XML is walked directly: python-docx leaves some text out."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from docx import Document
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from groundbook.readers.office import Element, children, office_file, raised, tag
from groundbook.readers.slide import Slide

_HEADING_STYLE = re.compile(r"(heading|제목|개요) ?\d+|title|제목", re.IGNORECASE)
_BODY_LEVEL = "9"
_MOST_BASES = 50  # of one style, since each paragraph follows the chain
# Tracked deletions, pronunciation above a word, and properties, whose tab stops are no tabs.
_NOT_TEXT = {"del", "moveFrom", "rt", "pPr", "rPr"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


class _Block(NamedTuple):
    text: str
    is_heading: bool = False


def docx_slides(path: Path, data: bytes) -> list[Slide]:
    with office_file(path, data) as stream:
        document = Document(stream)
        blocks = list(_Body(document).blocks(document.element.body))
    sections: list[tuple[str | None, list[str]]] = []
    for text, is_heading in blocks:
        if text.strip():
            if is_heading or not sections:
                sections.append((text if is_heading else None, []))
            sections[-1][1].append(text)
    return [Slide(title, "\n".join(lines)) for title, lines in sections]


class _Body:
    """Reads a document's text, with the styles and notes that it refers to."""

    def __init__(self, document: Any) -> None:
        styles = document.styles.element.iterfind(qn("w:style"))
        self.styles = {style.get(qn("w:styleId")): style for style in styles}
        self.notes = {
            (f"{tag(note)}Reference", note.get(qn("w:id"))): note
            for link in document.part.rels.values()
            if link.reltype.endswith(("/footnotes", "/endnotes"))
            for note in parse_xml(link.target_part.blob)
        }

    def blocks(self, parent: Element) -> Iterator[_Block]:
        for element in children(parent):
            name = tag(element)
            if name == "p":
                asides: list[Element] = []
                yield _Block(self._inline(element, asides), self._is_heading(element))
                for aside in asides:
                    yield _Block(self._flat(aside))
            elif name == "tr":
                yield _Block("\t".join(map(self._flat, children(element))).strip("\t"))
            elif name not in _NOT_TEXT:
                yield from self.blocks(element)

    def _flat(self, element: Element) -> str:
        """A cell, text box or note as one line: a heading inside it starts no section."""
        return " ".join(block.text for block in self.blocks(element) if block.text.strip())

    def _inline(self, element: Element, asides: list[Element]) -> str:
        """A paragraph's own text. Its text boxes and notes are added to `asides`."""
        name = tag(element)
        if name == "t":
            return str(element.text or "")
        if name in _CHARACTERS:
            return _CHARACTERS[name]
        if name == "txbxContent":
            asides.append(element)
        elif name in ("footnoteReference", "endnoteReference"):
            if (note := self.notes.pop((name, element.get(qn("w:id"))), None)) is not None:
                asides.append(note)
        elif name not in _NOT_TEXT and not (name == "r" and _is_hidden(element)):
            text = "".join(self._inline(child, asides) for child in children(element))
            is_raised = _setting(element, "{*}rPr/{*}vertAlign") == "superscript"
            return raised(text) if is_raised else text
        return ""

    def _is_heading(self, paragraph: Element) -> bool:
        """The nearest outline level or heading name decides, up the chain of styles."""
        holder, parent = paragraph, _setting(paragraph, "{*}pPr/{*}pStyle")
        seen = set[str | None]()
        while True:
            if (level := _setting(holder, "{*}pPr/{*}outlineLvl")) is not None:
                return level != _BODY_LEVEL
            if _HEADING_STYLE.fullmatch(_setting(holder, "{*}name") or ""):
                return True
            if parent in seen or parent not in self.styles or len(seen) > _MOST_BASES:
                return False
            seen.add(parent)
            holder = self.styles[parent]
            parent = _setting(holder, "{*}basedOn")


def _is_hidden(run: Element) -> bool:
    return _setting(run, "{*}rPr/{*}vanish") in ("true", "1", "on")


def _setting(element: Element, path: str) -> str | None:
    found = element.find(path)
    # A switch that is present with no value is on.
    return None if found is None else str(found.get(qn("w:val"), "on"))
