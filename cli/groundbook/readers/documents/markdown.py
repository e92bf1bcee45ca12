"""Markdown, by heading section or by a deck's slide. It keeps its Markdown and loses its HTML."""

import html
import re
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.common.html_blocks import block_names
from markdown_it.token import Token

from groundbook import limits
from groundbook.readers import front_matter
from groundbook.readers.documents import decks, notation
from groundbook.readers.documents.slide import Reading, Unread, first_line
from groundbook.readers.markdown_blocks import outside_code, parse_blocks

_INLINE = MarkdownIt()

# Only HTML's own names are markup: List<String> and <name> are text.
_SEPARATING = {*block_names, "br", "pre", "img"}
_JOINING = {
    *("a", "abbr", "b", "big", "cite", "code", "del", "em", "font", "i", "ins", "kbd", "mark"),
    *("q", "s", "small", "span", "strike", "strong", "sub", "sup", "tt", "u"),
}
_PLACES = {"sup": notation.raised, "sub": notation.lowered}
_PLACES |= dict.fromkeys(("s", "del", "strike"), notation.struck)
_UNREAD = {"img": Unread.PICTURE, "iframe": Unread.OBJECT, "video": Unread.MEDIA}
_HEADING = re.compile(r"#{1,6}(\s|$)")
_LITERAL = r"(?<!`)(?P<ticks>`+)(?!`).{1,1000}?(?<!`)(?P=ticks)(?!`)|\\[<&`]"
_PLACED = re.compile(
    rf"{_LITERAL}|<(?P<place>sup|sub|s|del|strike)(\s[^<>]*+)?>(?P<inner>.{{1,300}}?)</(?P=place)>",
    re.IGNORECASE,
)
_MARKUP = re.compile(
    rf"{_LITERAL}|(?P<picture>!(?=\[[^\[\]]*+\][(\[]|\[\[[^\[\]]{{1,200}}?\.(?i:png|jpe?g|gif|svg|webp)))"
    r"|(?P<comment><!--[\s\S]*?(?P<closed>-->|\Z))"
    r"|</?(?P<tag>[A-Za-z][A-Za-z0-9]*)(\s+[\w:-]+\s*=[^<>]*|\s*/?)>"
    r"|(?P<entity>&#?\w{1,30};)"
)


def read(path: Path, text: str) -> list[Reading]:
    where = str(path)
    front, body = front_matter.split(text)
    _refuse_too_many_headings(body, where)
    if (pages := decks.pages(path, front, body)) is not None:
        names = {name for name, _ in front.values()} if front else set()
        return _led_by([Unread.MARGIN] if names & {"header", "footer"} else [], _deck(pages, where))
    found = sections(body, where)
    # A rule above the first heading, as between slides, is not text.
    return found if re.search(r"[^\s*_-]", found[0].text) else _led_by(found[0].unread, found[1:])


def _led_by(unread: Sequence[Unread], slides: list[Reading]) -> list[Reading]:
    return [first._replace(unread=[*unread, *first.unread]) for first in slides[:1]] + slides[1:]


def _refuse_too_many_headings(text: str, where: str) -> None:
    """Parsing so many would take minutes."""
    if text.count("\n#") > limits.SLIDES.most:
        lines = text.split("\n")
        limits.SLIDES.check(
            sum(bool(_HEADING.match(lines[at])) for at in outside_code(lines)), where
        )


def reveal_slides(text: str, separators: Sequence[str | None], where: str) -> list[Reading]:
    """Markdown that stands, indented, in a page of reveal.js."""
    return _deck(decks.reveal(textwrap.dedent(text), separators), where)


def _deck(pages: list[str], where: str) -> list[Reading]:
    while pages and not pages[-1].strip():
        pages.pop()
    limits.SLIDES.check(len(pages), where)
    slides = [
        Reading(None, "", [Unread.OBJECT])
        if page == decks.IMPORTED
        else joined(sections(page, where))
        for page in pages
    ]
    return [slide._replace(title=slide.title or first_line(slide.text)) for slide in slides]


def joined(parts: Sequence[Reading]) -> Reading:
    """Several parts as one slide, under the first of their titles."""
    return Reading(
        next((part.title for part in parts if part.title), None),
        "\n\n".join(part.text.strip("\n") for part in parts if part.text.strip()),
        [unread for part in parts for unread in part.unread],
    )


def sections(text: str, where: str) -> list[Reading]:
    """What stands above the first heading, though it be nothing, and then each section."""
    lines = text.split("\n")
    found: list[tuple[str | None, list[str], list[Unread]]] = [(None, [], [])]

    def add_prose(start: int, end: int) -> None:
        found[-1][1].append(_without_html("\n".join(lines[start:end]), found[-1][2]))

    done = 0
    tokens = parse_blocks(text, where)
    for index, token in enumerate(tokens):
        if token.map is None:
            continue
        # A heading inside a quote or a list is part of that quote or list.
        is_heading = token.type == "heading_open" and token.level == 0
        if not is_heading and token.type not in ("fence", "code_block") and not _is_style(token):
            continue
        start, end = token.map
        add_prose(done, start)
        if is_heading:
            title = _plain(_INLINE.parseInline(_placed(tokens[index + 1].content)))
            found.append((title, [title], []))
        elif not _is_style(token):
            found[-1][1].extend(lines[start:end])
        done = end
    add_prose(done, len(lines))
    return [Reading(title, "\n".join(parts), unread) for title, parts, unread in found]


def _is_style(token: Token) -> bool:
    return token.type == "html_block" and token.content.lstrip().startswith(("<style", "<script"))


def _placed(text: str) -> str:
    """Writes out what is raised, lowered or struck through: 10<sup>6</sup> is not 106."""

    def written(found: re.Match[str]) -> str:
        if not found["place"]:
            return found[0]
        return _PLACES[found["place"].lower()](_without_html(found["inner"], []))

    return _PLACED.sub(written, text) if "</" in text else text


def _without_html(text: str, unread: list[Unread]) -> str:
    def in_place_of(markup: re.Match[str]) -> str:
        name = (markup["tag"] or "").lower()
        if (markup["picture"] or name in _UNREAD) and not markup[0].startswith("</"):
            unread.append(_UNREAD.get(name, Unread.PICTURE))
        if markup["closed"] or name in _JOINING:
            return ""
        if name in _SEPARATING:
            return " "
        return html.unescape(markup[0]) if markup["entity"] else markup[0]

    return _MARKUP.sub(in_place_of, _placed(text))


def _plain(tokens: Iterable[Token]) -> str:
    words = []
    for token in tokens:
        if token.children:
            words.append(_plain(token.children))
        elif token.type == "html_inline":
            words.append(_without_html(token.content, []))
        else:
            words.append(" " if token.type.endswith("break") else token.content)
    return "".join(words)
