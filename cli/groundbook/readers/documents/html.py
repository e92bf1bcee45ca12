"""HTML as a browser shows it: by heading section, or by slide where the page is a deck."""

import re
from itertools import chain
from pathlib import Path

from lxml import etree

from groundbook import limits
from groundbook.readers.documents import markdown
from groundbook.readers.documents.equations import mathml
from groundbook.readers.documents.notation import Place, Run, line
from groundbook.readers.documents.slide import Block, Reading, Unread, by_heading, first_line
from groundbook.readers.documents.symbols import drawn
from groundbook.readers.office import Element

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = {
    *_HEADINGS,
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details"),
    *("dialog", "div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "header"),
    *("hr", "legend", "li", "main", "menu", "nav", "ol", "option", "p", "pre", "section"),
    *("summary", "table", "td", "text", "textarea", "th", "tr", "ul"),
}
_NOT_SHOWN = {"title", "script", "style", "template", "noscript", "rt", "rp", "desc", "datalist"}
_UNREAD = {"img": Unread.PICTURE, "image": Unread.PICTURE, "canvas": Unread.PICTURE}
_UNREAD |= dict.fromkeys(("iframe", "frame", "object", "embed"), Unread.OBJECT)
_UNREAD |= dict.fromkeys(("video", "audio"), Unread.MEDIA)
_PLACES: dict[str, Place] = {"sup": "raised", "super": "raised", "sub": "lowered"}
# The drawn copy of an equation that is also there as MathML, and the ¶ beside a heading.
_DOUBLES = {"katex-html", "mwe-math-fallback-image-inline", "mwe-math-fallback-image-display"}
_DOUBLES |= {"headerlink", "anchor-link"}
_SPACE = re.compile(r"[ \t\n\f]+")
# The parser drops what follows these, and a browser shows it.
_ENDS = re.compile(r"</(?:body|html)\s*+>", re.IGNORECASE)
_DECK = etree.XPath(
    "//*[contains(concat(' ', @class, ' '), ' reveal ')]"
    "/*[contains(concat(' ', @class, ' '), ' slides ')]"
    "//section[not(section)][not(ancestor-or-self::*[@data-visibility = 'hidden'])]"
    " | //*[@data-marpit-svg]//section[@id]"
)


def read(path: Path, text: str) -> list[Reading]:
    where = str(path)
    if (page := _parse(text, where)) is None:
        return []
    if slides := _DECK(page):
        return [reading for slide in slides for reading in _slides(slide, where)]
    return by_heading(_Flow().of(page))


def fragment(text: str, where: str) -> Reading:
    """A piece of HTML as one slide."""
    page = _parse(text, where)
    return Reading(None, "") if page is None else _whole(page)


def _parse(text: str, where: str) -> Element | None:
    # A picture within the page can be one attribute of many megabytes.
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    page = etree.fromstring(_ENDS.sub("", text).encode() or b" ", parser)
    depth = 0
    for event, _ in () if page is None else etree.iterwalk(page, events=("start", "end")):
        depth += 1 if event == "start" else -1
        limits.XML_NESTING.check(depth, where)
    return page


def _slides(section: Element, where: str) -> list[Reading]:
    if (address := section.get("data-markdown")) is None:
        return [_whole(section)]
    if address:
        return [Reading(None, "", [Unread.OBJECT])]
    separators = [section.get("data-separator"), section.get("data-separator-vertical")]
    return markdown.reveal_slides("".join(section.itertext()), separators, where)


def _whole(element: Element) -> Reading:
    flow = list(_Flow().of(element))
    blocks = [item for item in flow if isinstance(item, Block) and item.text.strip()]
    text = "\n".join(block.text for block in blocks)
    title = next((block.text for block in blocks if block.is_heading), first_line(text))
    return Reading(title, text, [item for item in flow if isinstance(item, Unread)])


class _Flow:
    """The blocks of an element in the order of reading."""

    def __init__(self) -> None:
        self._items: list[Block | Unread] = []
        self._runs: list[Run] = []
        self._unread: list[Unread] = []

    def of(self, element: Element) -> list[Block | Unread]:
        self._inside(element, Run(""), None, is_exact=False)
        self._end_block()
        return self._items

    def _end_block(self, *, is_heading: bool = False, is_exact: bool = False) -> None:
        text = line(self._runs)
        if not is_exact:
            text = "\n".join(_SPACE.sub(" ", each).strip() for each in text.strip().split("\n"))
        self._items += [Block(text.strip("\n"), is_heading), *self._unread]
        self._runs, self._unread = [], []

    def _inside(self, element: Element, looks: Run, font: str | None, is_exact: bool) -> None:
        def say(text: str | None) -> None:
            if text:
                text = drawn(text if is_exact else _SPACE.sub(" ", text), font)
                self._runs.append(looks._replace(text=text))

        say(element.text)
        numbers = _numbers(element)
        for child in element:
            if _is_shown(child):
                self._element(child, looks, font, is_exact, numbers.get(child))
            say(child.tail)

    def _element(
        self, element: Element, looks: Run, font: str | None, is_exact: bool, number: int | None
    ) -> None:
        name, style = element.tag, _style(element)
        if name == "math":
            self._runs.append(Run(" ".join(mathml(element).split()), "equation"))
        elif name in _UNREAD:
            self._unread.append(_UNREAD[name])
        elif name in ("br", "input"):
            self._runs.append(Run("\n" if name == "br" else _input(element)))
        elif name == "tr" and not _lays_out(element):
            self._end_block()
            cells = [_whole(cell) for cell in element if _is_shown(cell)]
            self._items.append(Block("\t".join(" ".join(cell.text.split("\n")) for cell in cells)))
            self._items += chain.from_iterable(cell.unread for cell in cells)
        else:
            is_block = name in _BLOCKS or style.get("display") in ("block", "flex", "grid")
            is_block = is_block and not _is_in_heading(element)
            if is_block and not (self._runs and self._runs[-1] is _NUMBERED):
                self._end_block(is_exact=is_exact)
            if number is not None:
                self._runs += [Run(f"{number}. "), _NUMBERED]
            is_struck = name in ("s", "del", "strike") or "line-through" in style.get(
                "text-decoration", ""
            )
            place = _PLACES.get(style.get("vertical-align", name), looks.place)
            font = style.get("font-family") or element.get("face") or font
            is_exact = is_exact or name in ("pre", "textarea")
            self._inside(element, Run("", place, looks.is_struck or is_struck), font, is_exact)
            if is_block:
                self._end_block(is_heading=name in _HEADINGS, is_exact=is_exact)


# Follows an item's number, which stays with the item's first paragraph.
_NUMBERED = Run("")


def _style(element: Element) -> dict[str, str]:
    """Its own style. Style sheets are not applied."""
    rules = (rule.partition(":") for rule in element.get("style", "").lower().split(";"))
    return {
        name.strip(): setting.partition("!")[0].strip(" \n\"'")
        for name, _, setting in rules
        if name
    }


def _is_shown(element: Element) -> bool:
    if _DOUBLES.intersection(element.get("class", "").split()) or element.tag == "mjx-math":
        return False
    if element.tag == "script":  # MathJax draws these, and their TeX is the nearest text.
        return bool(element.get("type", "").startswith("math/tex"))
    style = _style(element)
    is_hidden = style.get("display") == "none" or style.get("visibility") == "hidden"
    is_hidden = is_hidden or element.get("hidden") not in (None, "until-found")
    # Wikipedia hides its MathML behind a picture of it.
    return element.tag not in _NOT_SHOWN and (not is_hidden or element.find("math") is not None)


def _is_in_heading(element: Element) -> bool:
    return (
        next(element.iterancestors(*_HEADINGS), None) is not None and element.tag not in _HEADINGS
    )


def _lays_out(row: Element) -> bool:
    """Older pages are set in a table, whose cells then hold the headings."""
    return next(row.iter(*_HEADINGS, "table"), None) is not None


def _numbers(parent: Element) -> dict[Element, int]:
    """The number of each item, if this is a list that shows digits."""
    if parent.tag != "ol" or parent.get("type", "1") != "1":
        return {}
    items = [item for item in parent.iterfind("li") if _is_shown(item)]
    step = 1 if parent.get("reversed") is None else -1
    number = _whole_number(parent.get("start"), 1 if step > 0 else len(items)) - step
    return {item: (number := _whole_number(item.get("value"), number + step)) for item in items}


def _whole_number(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r"-?[0-9]{1,9}", text) else default


def _input(element: Element) -> str:
    kind = element.get("type", "").lower()
    if kind in ("checkbox", "radio"):
        return "☐ " if element.get("checked") is None else "☒ "
    return "" if kind in ("hidden", "password") else f" {element.get('value', '')} "
