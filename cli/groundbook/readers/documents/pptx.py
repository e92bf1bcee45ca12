"""PPTX, a slide at a time. The XML is walked directly: python-pptx's shapes leave some text out."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from pptx import Presentation

from groundbook import limits
from groundbook.readers.documents.drawing import Drawing, placeholder
from groundbook.readers.documents.slide import Reading, Unread, first_line
from groundbook.readers.office import Element, children, office_file

# Only a printed notes page shows these.
_NOTES_FURNITURE = {"hdr", "ftr"}


def read(path: Path, data: bytes) -> list[Reading]:
    with office_file(path, data) as stream:
        slides = Presentation(stream).slides
        limits.SLIDES.check(len(slides), str(path))
        count = limits.UNPACKED_XML.tally(str(path))
        has_text = cache(_has_own_text)
        return [_slide(slide, count, has_text) for slide in slides]


def _slide(slide: Any, count: Callable[[int], None], has_text: Callable[[Any], bool]) -> Reading:
    for part in (slide.part, *([slide.notes_slide.part] if slide.has_notes_slide else [])):
        count(len(part.blob))
    drawing = Drawing(count)
    shapes = {
        shape: list(drawing.lines(shape, slide.part)) for shape in children(slide.shapes.element)
    }
    title = next((shape for shape in shapes if placeholder(shape) in ("title", "ctrTitle")), None)
    heading = shapes.get(title, [])
    body = [line for shape, lines in shapes.items() if shape is not title for line in lines]
    if slide.has_notes_slide:
        notes = slide.notes_slide
        for shape in children(notes.shapes.element):
            if placeholder(shape) not in _NOTES_FURNITURE:
                body.extend(drawing.lines(shape, notes.part))
    if slide.element.find("{*}cSld/{*}bg/{*}bgPr/{*}blipFill") is not None:
        drawing.unread.append(Unread.PICTURE)
    if any(map(has_text, _beneath(slide.part))):
        drawing.unread.append(Unread.LAYOUT)
    text = "\n".join(heading + body)
    return Reading(" ".join(heading) or _topmost_line(shapes), text, drawing.unread)


def _beneath(part: Any) -> list[Any]:
    """The layout and the master, as far as their shapes show through."""
    shown = []
    for kind in ("/slideLayout", "/slideMaster"):
        links = [link for link in part.rels.values() if link.reltype.endswith(kind)]
        if not links or part._element.get("showMasterSp") in ("0", "false"):
            break
        shown.append(part := links[0].target_part)
    return shown


def _has_own_text(layout: Any) -> bool:
    """A placeholder's text is only a prompt to whoever fills it."""
    shapes = (shape for shape in layout._element.iter("{*}sp") if placeholder(shape) is None)
    return any(any(Drawing(lambda _: None).lines(shape)) for shape in shapes)


def _topmost_line(shapes: dict[Element, list[str]]) -> str | None:
    """Decks that went through another program often have plain text boxes for titles."""
    boxes = [
        (float(corner.get("y", 0)), "\n".join(lines))
        for shape, lines in shapes.items()
        if lines and (corner := shape.find("{*}spPr/{*}xfrm/{*}off")) is not None
    ]
    return first_line(min(boxes)[1]) if boxes else None
