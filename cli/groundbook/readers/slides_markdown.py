"""Markdown, by heading section. The body keeps its Markdown and loses its HTML markup."""

import html
import re
from collections.abc import Iterable

from markdown_it import MarkdownIt
from markdown_it.common.html_blocks import block_names
from markdown_it.token import Token

from groundbook.readers import front_matter
from groundbook.readers.markdown_blocks import parse_blocks
from groundbook.readers.slide import Slide

_INLINE = MarkdownIt()

# Only HTML's own names are markup: List<String> and <name> are text.
_SEPARATING = {*block_names, "br", "pre", "img"}
_JOINING = {
    *("a", "abbr", "b", "big", "cite", "code", "del", "em", "font", "i", "ins", "kbd", "mark"),
    *("q", "s", "small", "span", "strike", "strong", "sub", "sup", "tt", "u"),
}
_MARKUP = re.compile(
    r"(?<!`)(?P<ticks>`+)(?!`).{1,1000}?(?<!`)(?P=ticks)(?!`)|\\[<&`]"
    r"|(?P<comment><!--[\s\S]*?(?P<closed>-->|\Z))"
    r"|</?(?P<tag>[A-Za-z][A-Za-z0-9]*)(\s+[\w:-]+\s*=[^<>]*|\s*/?)>"
    r"|(?P<entity>&#?\w{1,30};)"
)


def markdown_slides(text: str, where: str) -> list[Slide]:
    _, text = front_matter.split(text)
    lines = text.split("\n")
    sections: list[tuple[str | None, list[str]]] = [(None, [])]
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
        sections[-1][1].append(_without_html("\n".join(lines[done:start])))
        if is_heading:
            title = _plain(_INLINE.parseInline(tokens[index + 1].content))
            sections.append((title, [title]))
        elif not _is_style(token):
            sections[-1][1].extend(lines[start:end])
        done = end
    sections[-1][1].append(_without_html("\n".join(lines[done:])))
    slides = [Slide(title, "\n".join(parts)) for title, parts in sections]
    # A rule above the first heading, as between slides, is not text.
    return slides if re.search(r"[^\s*_-]", slides[0].text) else slides[1:]


def _is_style(token: Token) -> bool:
    return token.type == "html_block" and token.content.lstrip().startswith(("<style", "<script"))


def _without_html(text: str) -> str:
    return _MARKUP.sub(_in_place_of, text)


def _in_place_of(markup: re.Match[str]) -> str:
    name = (markup["tag"] or "").lower()
    if markup["closed"] or name in _JOINING:
        return ""
    if name in _SEPARATING:
        return " "
    return html.unescape(markup[0]) if markup["entity"] else markup[0]


def _plain(tokens: Iterable[Token]) -> str:
    words = []
    for token in tokens:
        if token.children:
            words.append(_plain(token.children))
        elif token.type == "html_inline":
            words.append(_without_html(token.content))
        else:
            words.append(" " if token.type.endswith("break") else token.content)
    return "".join(words)
