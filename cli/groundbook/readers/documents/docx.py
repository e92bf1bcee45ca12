"""DOCX, by heading section. The XML is walked directly: python-docx leaves some text out."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from docx import Document

from groundbook import limits
from groundbook.readers.documents.drawing import Drawing
from groundbook.readers.documents.equations import omml, word_symbol
from groundbook.readers.documents.notation import Run, line
from groundbook.readers.documents.slide import Block, Reading, Unread, by_heading
from groundbook.readers.documents.symbols import drawn
from groundbook.readers.documents.word_fields import field
from groundbook.readers.documents.word_styles import Looks, Styles, linked, setting
from groundbook.readers.office import Element, children, office_file, tag, value

# Tracked deletions, pronunciation above a word, and properties, whose tab stops are no tabs.
_NOT_TEXT = {"del", "moveFrom", "rt", "pPr", "rPr"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNREAD = {"pic": Unread.PICTURE, "imagedata": Unread.PICTURE, "contentPart": Unread.INK}
_UNREAD |= dict.fromkeys(("object", "altChunk", "subDoc", "model3d"), Unread.OBJECT)
_PLAIN = Looks("line", False, False, None)


def read(path: Path, data: bytes) -> list[Reading]:
    with office_file(path, data) as stream:
        document = Document(stream)
        margins = [
            Unread.MARGIN
            for margin in linked(document, "/header", "/footer")
            if any(map(str.isalpha, "".join(text.text or "" for text in margin.iter("{*}t"))))
        ]
        body = _Body(document, Drawing(limits.UNPACKED_XML.tally(str(path))))
        return by_heading(chain(margins[:1], body.flow(document.element.body)))


class _Body:
    """Reads a document's text, with the styles, notes and drawings that it refers to."""

    def __init__(self, document: Any, drawing: Drawing) -> None:
        self.styles, self.drawing, self.part = Styles(document), drawing, document.part
        self.notes = {
            (f"{tag(note)}Reference", value(note, "id")): note
            for notes in linked(document, "/footnotes", "/endnotes")
            for note in notes
        }

    def flow(self, body: Element) -> Iterator[Block | Unread]:
        for block in chain(self.blocks(body), [Block("")]):
            yield block
            yield from self.drawing.unread
            self.drawing.unread.clear()

    def blocks(self, parent: Element) -> Iterator[Block]:
        for element in children(parent):
            name = tag(element)
            if name == "p":
                paragraph = _Paragraph(self, element)
                if paragraph.text.strip() and self.styles.is_numbered(element):
                    self.drawing.unread.append(Unread.NUMBERING)
                yield Block(paragraph.text, self.styles.is_heading(element))
                yield from map(Block, paragraph.asides)
            elif name == "tr":
                yield Block("\t".join(map(self.flat, children(element))).strip("\t"))
            elif name in ("oMath", "oMathPara"):
                yield Block(omml(element))
            elif name in _UNREAD:
                self.drawing.unread.append(_UNREAD[name])
                yield Block("")
            elif name not in _NOT_TEXT:
                yield from self.blocks(element)

    def flat(self, element: Element) -> str:
        """A cell, text box or note as one line: a heading inside it starts no section."""
        return " ".join(block.text for block in self.blocks(element) if block.text.strip())


class _Paragraph:
    """Its own `text`, and as `asides` the text boxes, charts and notes that hang in it."""

    def __init__(self, body: _Body, element: Element) -> None:
        self._body, self._style = body, setting(element, "{*}pPr/{*}pStyle")
        # The instruction of each open field, or None once its stored result has begun.
        self._fields: list[list[str] | None] = []
        self.asides: list[str] = []
        self.text = line(self._runs(element, _PLAIN))

    def _runs(self, element: Element, looks: Looks) -> Iterator[Run]:
        name, body = tag(element), self._body
        if text := self._text(name, element, looks):
            yield Run(text, looks.place, looks.is_struck)
        elif name in ("oMath", "oMathPara"):
            yield Run(omml(element), "equation")
        elif name == "fldChar":
            yield from self._field(element, looks)
        elif name == "instrText" and self._fields and self._fields[-1] is not None:
            self._fields[-1].append(drawn(element.text or "", looks.font))
        elif name == "fldSimple" and element.find(".//{*}t") is None:
            yield field(value(element, "instr") or "")
        elif name == "txbxContent":
            self.asides.append(body.flat(element))
        elif name == "textpath":  # WordArt
            self.asides.append(element.get("string", ""))
        elif name in ("chart", "relIds", "txBody"):
            # A note's links are its own part's, and lead elsewhere in the document's.
            if element.getroottree().getroot() is body.part.element:
                self.asides.extend(body.drawing.lines(element, body.part))
            else:
                body.drawing.unread.append(Unread.OBJECT)
        elif name in ("footnoteReference", "endnoteReference"):
            if (note := body.notes.pop((name, value(element, "id")), None)) is not None:
                self.asides.append(body.flat(note))
        elif name in _UNREAD:
            body.drawing.unread.append(_UNREAD[name])
        elif name not in _NOT_TEXT:
            looks = body.styles.looks(element, self._style) if name == "r" else looks
            for child in () if looks.is_hidden else children(element):
                yield from self._runs(child, looks)

    def _text(self, name: str, element: Element, looks: Looks) -> str | None:
        match name:
            case "t":
                return drawn(element.text or "", looks.font)
            case "sym":
                return word_symbol(element)
            case "symEx":  # an emoji
                return chr(int(value(element, "char") or "20", 16))
        return _CHARACTERS.get(name)

    def _field(self, mark: Element, looks: Looks) -> Iterator[Run]:
        kind = value(mark, "fldCharType")
        if kind == "begin":
            self._fields.append([])
            yield Run(_form_value(mark))
        elif self._fields:
            instruction = "".join(self._fields.pop() or ())
            if kind == "end" or not _has_result(mark):
                yield field(instruction)._replace(is_struck=looks.is_struck)
            if kind == "separate":
                self._fields.append(None)


def _has_result(separator: Element) -> bool:
    for run in chain([separator.getparent()], separator.getparent().itersiblings()):
        for child in run.iter("{*}t", "{*}sym", "{*}fldChar"):
            if tag(child) != "fldChar" or value(child, "fldCharType") == "end":
                return tag(child) != "fldChar"
    return True


def _form_value(mark: Element) -> str:
    """A form's tick box or the choice from its list."""
    if (box := mark.find("{*}ffData/{*}checkBox")) is not None:
        state = setting(box, "{*}checked") or setting(box, "{*}default")
        return "☒" if state in ("true", "1", "on") else "☐"
    if (choices := mark.find("{*}ffData/{*}ddList")) is not None:
        chosen = int(setting(choices, "{*}result") or setting(choices, "{*}default") or 0)
        entries = choices.findall("{*}listEntry")[chosen : chosen + 1]
        return "".join(value(entry) or "" for entry in entries)
    return ""
