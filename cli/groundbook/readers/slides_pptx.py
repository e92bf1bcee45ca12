"""PPTX, a slide at a time. The XML is walked directly: python-pptx's shapes leave some text out."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from pptx import Presentation
from pptx.oxml import parse_xml
from pptx.oxml.ns import qn

from groundbook import limits
from groundbook.readers.office import Element, children, office_file, raised, tag
from groundbook.readers.slide import Slide, first_line

# These change when a slide moves or the deck is saved, while the slide says the same.
_RUNNING_PLACEHOLDERS = {"sldNum", "dt"}
_RUNNING_FIELDS = ("slidenum", "datetime")
# Only a printed notes page shows these.
_NOTES_FURNITURE = {"hdr", "ftr"}


def pptx_slides(path: Path, data: bytes) -> list[Slide]:
    with office_file(path, data) as stream:
        slides = Presentation(stream).slides
        limits.SLIDES.check(len(slides), str(path))
        # A part counts each time that it is shown, or a small file could show one without end.
        count = limits.UNPACKED_XML.tally(str(path))
        return [_slide(slide, count) for slide in slides]


def _slide(slide: Any, count: Callable[[int], None]) -> Slide:
    for part in (slide.part, *([slide.notes_slide.part] if slide.has_notes_slide else [])):
        count(len(part.blob))
        for shown in part._element.iter("{*}chart", "{*}relIds"):
            count(len(_linked(shown, part)))
    shapes = list(children(slide.shapes.element))
    title = next((shape for shape in shapes if _placeholder(shape) in ("title", "ctrTitle")), None)
    heading = [] if title is None else list(_lines(title, slide.part))
    body = [line for shape in shapes if shape is not title for line in _lines(shape, slide.part)]
    if slide.has_notes_slide:
        notes = slide.notes_slide
        for shape in children(notes.shapes.element):
            if _placeholder(shape) not in _NOTES_FURNITURE:
                body.extend(_lines(shape, notes.part))
    return Slide(" ".join(heading) or _topmost_line(shapes, slide.part), "\n".join(heading + body))


def _topmost_line(shapes: list[Element], part: Any) -> str | None:
    """Decks that went through another program often have plain text boxes for titles."""
    boxes = [
        (float(corner.get("y", 0)), text)
        for shape in shapes
        if (corner := shape.find("{*}spPr/{*}xfrm/{*}off")) is not None
        and (text := "\n".join(_lines(shape, part)))
    ]
    return first_line(min(boxes)[1]) if boxes else None


def _placeholder(shape: Element) -> str | None:
    found = shape.find("{*}nvSpPr/{*}nvPr/{*}ph")
    return None if found is None else str(found.get("type"))


def _lines(element: Element, part: Any) -> Iterator[str]:
    """The lines of text at or below an element. `part` holds its links to charts and SmartArt."""
    match tag(element):
        case "sp" if _placeholder(element) in _RUNNING_PLACEHOLDERS:
            return
        case "p":
            line = _paragraph(element)
        case "tr":
            line = "\t".join(" ".join(_lines(cell, part)) for cell in element.findall("{*}tc"))
        case "ser":
            # A series of a chart: its name, categories and values.
            line = "\t".join(value.text or "" for value in element.iterfind(".//{*}v"))
        case "chart" | "relIds" if linked := _linked(element, part):
            yield from _lines(parse_xml(linked), None)
            return
        case "v":
            # A chart's title that comes from a cell.
            line = element.text or ""
        case _:
            for child in children(element):
                yield from _lines(child, part)
            return
    if line.strip():
        yield line


def _linked(element: Element, part: Any) -> bytes:
    """The XML of the chart or SmartArt that an element shows. What is shown has no `part`."""
    link = element.get(qn("r:id")) or element.get(qn("r:dm"))
    return bytes(part.related_part(link).blob) if link and part else b""


def _paragraph(element: Element) -> str:
    match tag(element):
        case "t":
            return str(element.text or "")
        case "r" if re.match("[1-9]", element.xpath("string(*/@baseline)")):
            return raised(element.findtext("{*}t") or "")
        case "br":
            return "\n"
        case "fld" if element.get("type", "").startswith(_RUNNING_FIELDS):
            return ""
        case _:
            return "".join(map(_paragraph, children(element)))
