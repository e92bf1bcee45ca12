"""Markdown's blocks, for documents and notes alike."""

import re
from collections.abc import Iterable, Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from groundbook import limits

# A list and its item are a level each. Past its own bound, by default ten lists, the library
# passes over the rest of the text in silence.
_PARSER = MarkdownIt(options_update={"maxNesting": 2 * limits.NESTING.most + 2})
_PARSER.enable("table").disable("inline")
_STEPS = {"blockquote_open": 1, "list_item_open": 1, "blockquote_close": -1, "list_item_close": -1}
_FENCE = re.compile(r"\s*+(`{3,}+(?!.*`)|~{3,}+)")


def outside_code(lines: Iterable[str]) -> Iterator[int]:
    """The numbers of the lines that are in no fenced code, at a small part of a parse's cost."""
    fence = None
    for number, line in enumerate(lines):
        found = _FENCE.match(line)
        if fence:
            is_end = found and found[1].startswith(fence) and not line[found.end() :].strip()
            fence = None if is_end else fence
        elif found:
            fence = found[1]
        else:
            yield number


def parse_blocks(text: str, where: str) -> list[Token]:
    tokens = _PARSER.parse(text)
    depth = 0
    for token in tokens:
        if token.type in _STEPS:
            depth += _STEPS[token.type]
            limits.NESTING.check(depth, where)
    return tokens
