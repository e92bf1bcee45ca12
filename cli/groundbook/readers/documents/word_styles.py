"""What a paragraph or a run of Word has, of its own or from its chain of styles."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from groundbook.readers.documents.notation import Place
from groundbook.readers.office import Element, parse_xml, tag, value

_HEADING_STYLE = re.compile(r"(heading|제목|개요) ?\d+|title|제목", re.IGNORECASE)
_BODY_LEVEL = "9"
_MOST_BASES = 50  # of one style, since each paragraph follows the chain
_ON = ("true", "1", "on")
_PLACES: dict[str | None, Place] = {"superscript": "raised", "subscript": "lowered"}


class Looks(NamedTuple):
    place: Place
    is_struck: bool
    is_hidden: bool
    font: str | None


class Styles:
    def __init__(self, document: Any) -> None:
        styles = document.styles.element.iterfind("{*}style")
        self._styles = {value(style, "styleId"): style for style in styles}
        self._inherited: dict[str | None, dict[str, str | None]] = {}
        self._numbered = {
            level for numbering in linked(document, "/numbering") for level in _numbered(numbering)
        }

    def _chain(self, name: str | None) -> Iterator[Element]:
        for _ in range(_MOST_BASES):
            if name is None or (style := self._styles.get(name)) is None:
                return
            yield style
            name = setting(style, "{*}basedOn")

    def _holders(self, paragraph: Element) -> Iterator[Element]:
        yield paragraph
        yield from self._chain(setting(paragraph, "{*}pPr/{*}pStyle"))

    def is_heading(self, paragraph: Element) -> bool:
        """The nearest outline level or heading name decides."""
        for holder in self._holders(paragraph):
            if (level := setting(holder, "{*}pPr/{*}outlineLvl")) is not None:
                return level != _BODY_LEVEL
            if _HEADING_STYLE.fullmatch(setting(holder, "{*}name") or ""):
                return True
        return False

    def is_numbered(self, paragraph: Element) -> bool:
        for holder in self._holders(paragraph):
            if (which := setting(holder, "{*}pPr/{*}numPr/{*}numId")) is not None:
                return (which, setting(holder, "{*}pPr/{*}numPr/{*}ilvl") or "0") in self._numbered
        return False

    def looks(self, run: Element, paragraph_style: str | None) -> Looks:
        own = _run_settings(run)
        found = self._of_style(paragraph_style) | self._of_style(own.get("rStyle")) | own
        return Looks(
            _PLACES.get(found.get("vertAlign"), "line"),
            found.get("strike") in _ON or found.get("dstrike") in _ON,
            # Text that only its style hides is kept: two styles that both hide it show it.
            own.get("vanish") in _ON,
            found.get("rFonts"),
        )

    def _of_style(self, name: str | None) -> dict[str, str | None]:
        if name not in self._inherited:
            chain = reversed(list(self._chain(name)))
            self._inherited[name] = dict(
                pair for style in chain for pair in _run_settings(style).items()
            )
        return self._inherited[name]


def _run_settings(holder: Element) -> dict[str, str | None]:
    found = {}
    for each in holder.iterfind("{*}rPr/*"):
        if tag(each) != "rFonts":
            found[tag(each)] = value(each) or "on"
        elif font := value(each, "asciiTheme") or value(each, "ascii"):
            found["rFonts"] = font
    return dict(found)


def _numbered(numbering: Element) -> Iterator[tuple[str | None, str | None]]:
    """Each list and level that shows a number, and not a bullet."""
    kinds = {value(kind, "abstractNumId"): kind for kind in numbering.iterfind("{*}abstractNum")}
    for each in numbering.iterfind("{*}num"):
        kind = kinds.get(setting(each, "{*}abstractNumId"))
        for level in () if kind is None else kind.findall("{*}lvl")[:9]:
            if setting(level, "{*}numFmt") not in ("bullet", "none"):
                yield value(each, "numId"), value(level, "ilvl")


def linked(document: Any, *kinds: str) -> Iterator[Element]:
    """The XML of the document's parts of these kinds."""
    links = document.part.rels.values()
    parts = {link.target_part: None for link in links if link.reltype.endswith(kinds)}
    return (parse_xml(part.blob) for part in parts)


def setting(element: Element, path: str) -> str | None:
    found = element.find(path)
    # A switch that is present with no value is on.
    return None if found is None else value(found) or "on"
