"""DrawingML: the shapes of a slide, and the charts and SmartArt that any document may show."""

import re
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from groundbook.readers.documents.equations import omml
from groundbook.readers.documents.notation import Place, Run, line
from groundbook.readers.documents.slide import Unread
from groundbook.readers.documents.symbols import drawn, drawn_private
from groundbook.readers.office import Element, children, parse_xml, tag, value

# These change when a slide moves or the deck is saved, while the slide says the same.
_RUNNING_PLACEHOLDERS = {"sldNum", "dt"}
_RUNNING_FIELDS = ("slidenum", "datetime")
_UNREAD = {"pic": Unread.PICTURE, "blipFill": Unread.PICTURE, "contentPart": Unread.INK}
_UNREAD |= dict.fromkeys(("oleObj", "model3d", "webextensionref"), Unread.OBJECT)
_LITERAL = re.compile(r'"[^"]*"|\\.|\[[^\[\]]*\]')
_NUMBER = re.compile(r"-?\d{1,20}(\.\d{1,30})?([Ee]-\d{1,2})?")
_LAST_DAY = 2_957_000  # near the year 9999


class Drawing:
    """Reads elements, and gathers in `unread` what they show that is no text.

    A linked part is given to `count` each time that it is shown, or a small file could show one
    without end.
    """

    def __init__(self, count: Callable[[int], None]) -> None:
        self._count = count
        self.unread: list[Unread] = []

    def lines(self, element: Element, part: Any = None) -> Iterator[str]:
        """The lines of text at or below an element. `part` holds its links to other parts."""
        match name := tag(element):
            case "sp" if placeholder(element) in _RUNNING_PLACEHOLDERS:
                return
            case "p":
                text = line(_runs(element))
                if text.strip() and element.find("{*}pPr/{*}buAutoNum") is not None:
                    self.unread.append(Unread.NUMBERING)
            case "tr":
                cells = element.findall("{*}tc")
                text = "\t".join(" ".join(self.lines(cell, part)) for cell in cells)
            case "ser":
                # A series of a chart: its name, categories and values, then typed labels.
                labels = (each for label in element.iter("{*}rich") for each in self.lines(label))
                text = "\t".join([*map(_figure, element.iter("{*}v")), *labels])
            case "lvl":
                # The newer charts, such as a waterfall, keep their data apart from the series.
                text = "\t".join(point.text or "" for point in element)
            case "v":
                # A chart's title that comes from a cell.
                text = element.text or ""
            case "chart" | "relIds" | "userShapes" if part and (link := _link(element)):
                linked = part.rels[link].target_part
                self._count(len(linked.blob))
                for child in parse_xml(linked.blob):
                    # Only a chart links further, to the text boxes drawn on it.
                    is_linking = (name, tag(child)) == ("chart", "userShapes")
                    yield from self.lines(child, linked if is_linking else None)
                return
            case _ if name in _UNREAD:
                is_played = list(element.iter("{*}videoFile", "{*}audioFile"))
                self.unread.append(Unread.MEDIA if is_played else _UNREAD[name])
                return
            case _:
                for child in children(element):
                    yield from self.lines(child, part)
                return
        if text.strip():
            yield text


def placeholder(shape: Element) -> str | None:
    found = shape.find("{*}nvSpPr/{*}nvPr/{*}ph")
    return None if found is None else str(found.get("type"))


def _link(element: Element) -> str | None:
    return value(element, "id") or value(element, "dm")


def _runs(element: Element) -> Iterator[Run]:
    match tag(element):
        case "oMath" | "oMathPara":
            yield Run(omml(element), "equation")
        case "br":
            yield Run("\n")
        case "fld" if element.get("type", "").startswith(_RUNNING_FIELDS):
            return
        case "r" | "fld":
            yield _run(element)
        case _:
            for child in children(element):
                yield from _runs(child)


def _run(element: Element) -> Run:
    text, looks = element.findtext("{*}t") or "", element.find("{*}rPr")
    if looks is None:
        return Run(text)
    fonts = {tag(font): font.get("typeface") for font in looks}
    text = drawn(drawn_private(text, fonts.get("sym")), fonts.get("latin"))
    shift = float(looks.get("baseline", "0").rstrip("%"))
    place: Place = "raised" if shift > 0 else "lowered" if shift < 0 else "line"
    return Run(text, place, looks.get("strike", "noStrike") != "noStrike")


def _figure(element: Element) -> str:
    """A chart's value. It is stored as 0.44 where it shows as 44%, and as 46023 for a date."""
    text, point = element.text or "", element.getparent()
    code = point.get("formatCode") or point.getparent().findtext("{*}formatCode") or ""
    code = _LITERAL.sub("", code).lower()
    if _NUMBER.fullmatch(text):
        number = Decimal(f"{float(text):.15g}")
        if "%" in code:
            return f"{(number * 100).normalize():f}%"
        if re.search("[yd]|mmm", code) and 60 < number < _LAST_DAY:
            return (date(1899, 12, 30) + timedelta(int(number))).isoformat()
    return text
