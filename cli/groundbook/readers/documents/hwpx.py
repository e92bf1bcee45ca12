"""HWPX (OWPML, KS X 6101), a slide for each of its sections."""

import re
import zipfile
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from groundbook import limits
from groundbook.errors import BadInput
from groundbook.readers.documents.drawing import Drawing
from groundbook.readers.documents.equations_hwp import hwp_equation
from groundbook.readers.documents.notation import Place, Run, line
from groundbook.readers.documents.slide import Reading, Unread, first_line
from groundbook.readers.documents.symbols import drawn
from groundbook.readers.office import Element, office_file, parse_xml, tag

_SECTION = re.compile(r"Contents/section(\d+)\.xml")
_HEADER = "Contents/header.xml"
_CHARACTERS = {"tab": "\t", "lineBreak": "\n", "nbSpace": " ", "fwSpace": " ", "hyphen": "-"}
# What is printed on every page, memos, and the copy of a control that is kept for older programs.
_NOT_TEXT = {"header", "footer", "hiddenComment", "fieldBegin", "secPr", "shapeComment", "default"}
_UNREAD = {"pic": Unread.PICTURE, "ole": Unread.OBJECT, "video": Unread.MEDIA}
# Hangul also writes shapes that draw no line, such as 3D, on text that is not struck through.
_LINES = re.compile("SOLID|DASH|DOT|SLIM|WAVE|CIRCLE")


def read(path: Path, data: bytes) -> list[Reading]:
    with office_file(path, data) as stream, zipfile.ZipFile(stream) as archive:
        names = archive.namelist()
        if "META-INF/manifest.xml" in names and b"encryption-data" in archive.read(
            "META-INF/manifest.xml"
        ):
            raise BadInput(f"{path} is protected by a password. Save a copy without it.")
        return sections(path, names, archive.read)


def sections(path: Path, names: Collection[str], part: Callable[[str], bytes]) -> list[Reading]:
    """`part` gives the bytes of each of the package's `names`."""
    numbered = {int(found[1]): name for name in names if (found := _SECTION.fullmatch(name))}
    if not numbered:
        raise KeyError("Contents/section0.xml")
    header = parse_xml(part(_HEADER) if _HEADER in names else b"<head/>")
    reader = _Reader(header, part, limits.UNPACKED_XML.tally(str(path)))
    readings: list[Reading] = []
    for number in sorted(numbered):
        text = "\n".join(reader.lines(parse_xml(part(numbered[number]))))
        if text.strip():
            readings.append(Reading(first_line(text), text, reader.unread))
            reader.unread = []
    if readings and reader.unread:  # of last sections that have no text
        readings[-1] = readings[-1]._replace(unread=[*readings[-1].unread, *reader.unread])
    return readings


class _Reader:
    def __init__(
        self, header: Element, part: Callable[[str], bytes], count: Callable[[int], None]
    ) -> None:
        self._part, self._count = part, count
        self.unread: list[Unread] = []
        fonts = header.iterfind(".//{*}fontface[@lang='LATIN']/{*}font")
        self._fonts = {font.get("id"): font.get("face") for font in fonts}
        self._looks = {looks.get("id"): self._read(looks) for looks in header.iter("{*}charPr")}
        self._numbered = {
            heading.getparent().get("id")
            for heading in header.iterfind(".//{*}paraPr/{*}heading")
            if heading.get("type") in ("NUMBER", "OUTLINE")
        }

    def _read(self, looks: Element) -> tuple[Run, str | None]:
        """An empty run that has these looks, and its font."""
        has = {tag(each): each.attrib for each in looks}
        place: Place = (
            "raised" if "supscript" in has else "lowered" if "subscript" in has else "line"
        )
        is_struck = bool(_LINES.search(has.get("strikeout", {}).get("shape", "")))
        return Run("", place, is_struck), self._fonts.get(has.get("fontRef", {}).get("latin"))

    def lines(self, parent: Element) -> Iterator[str]:
        for element in parent:
            match name := tag(element):
                case "p":
                    yield from self._paragraph(element)
                case "tr":
                    cells = (" ".join(filter(None, self.lines(cell))) for cell in element)
                    yield "\t".join(cells).strip("\t")
                case "chart":
                    yield from self._chart(element.get("chartIDRef", ""))
                    yield from self.lines(element)
                case "textart":
                    yield re.sub("[␍␊]+", "\n", element.get("text", ""))
                    yield from self.lines(element)
                case "equation" if tag(parent) != "run":
                    yield hwp_equation(element.findtext("{*}script") or "")
                case "header" | "footer":
                    if any(map(str.isalpha, "".join(element.itertext()))):
                        self.unread.append(Unread.MARGIN)
                case _ if name not in _NOT_TEXT:
                    self.unread += [_UNREAD[name]] if name in _UNREAD else []
                    yield from self.lines(element)

    def _chart(self, name: str) -> Iterator[str]:
        try:
            chart = self._part(name)
        except KeyError:
            self.unread.append(Unread.OBJECT)
        else:
            self._count(len(chart))
            yield from Drawing(self._count).lines(parse_xml(chart))

    def _paragraph(self, paragraph: Element) -> Iterator[str]:
        runs, is_deleted = [], False
        for run in paragraph.iterfind("{*}run"):
            looks, font = self._looks.get(run.get("charPrIDRef"), (Run(""), None))
            for piece in _pieces(run):
                if isinstance(piece, bool):
                    is_deleted = piece
                elif not is_deleted and isinstance(piece, str):
                    runs.append(looks._replace(text=drawn(piece, font)))
                elif not is_deleted and isinstance(piece, Run):
                    runs.append(piece)
        text = line(runs)
        if text.strip() and paragraph.get("paraPrIDRef") in self._numbered:
            self.unread.append(Unread.NUMBERING)
        yield text
        # Tables, text boxes and notes hang in the paragraph that anchors them.
        for run in paragraph.iterfind("{*}run"):
            yield from self.lines(run)


def _pieces(run: Element) -> Iterator[str | Run | bool]:
    """What stands within the line. True begins a tracked deletion, and False ends it."""
    for element in run:
        match tag(element):
            case "t":
                yield element.text or ""
                for mark in element:
                    if tag(mark) in ("deleteBegin", "deleteEnd"):
                        yield tag(mark) == "deleteBegin"
                    yield _CHARACTERS.get(tag(mark), "") + (mark.tail or "")
            case "equation":
                yield Run(hwp_equation(element.findtext("{*}script") or ""), "equation")
            case "dutmal":  # a word with a gloss above it
                gloss = element.findtext("{*}subText")
                yield (element.findtext("{*}mainText") or "") + (f"({gloss})" if gloss else "")
            case "compose":  # characters set over each other, as a number in a circle
                yield f"({element.get('composeText', '')})"
            case "checkBtn" | "radioBtn":
                box = "☒" if element.get("value") == "CHECKED" else "☐"
                yield f"{box} {element.get('caption', '')} "
            case "btn":
                yield element.get("caption", "")
            case "edit":
                yield element.findtext("{*}text") or ""
            case "comboBox":
                first = (item.get("value", "") for item in element.iterfind("{*}listItem"))
                yield element.get("selectedValue") or next(first, "")
