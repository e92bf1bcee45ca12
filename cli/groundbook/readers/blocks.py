"""Sort an answer's lines by their part in Markdown or HTML, and leave out code and front matter.

This is not a CommonMark parser, because that would lose prose: an indented paragraph, a statement
above a rule, all that follows an unclosed fence, the date in `2026. 3. 1.부터`.
"""

import re
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from groundbook.readers import front_matter
from groundbook.readers.inline import mask_inline


class Kind(Enum):
    TEXT = auto()
    ITEM = auto()  # the first line of a list item
    ROW = auto()
    HEADING = auto()
    BREAK = auto()


class Line(NamedTuple):
    kind: Kind
    text: str


_BREAK = Line(Kind.BREAK, "")
_MARGIN = "> \t\xa0\u3000"
_BULLETS = re.compile(
    r"(?:(?:[-+*–·○●□■▪▶※]|(?:\d{1,3}|[a-h가나다라마바사])\.(?! \d\d?\.)|\(?(?:\d{1,3}|[a-z])\))"
    r"\s++(?:\[[ xX]\]\s++)?[\s>]*+|[•◦]\s*+)++"
)
_EMPTY_ITEM = re.compile(r"\d\d?[.)]")
_FENCE = re.compile(r"`{3,}+(?=[^`]*\Z)|~{3,}+(?=[^~]*\Z)|\$\$\Z")
_RAW_HTML = re.compile(r"<(?:!--|(pre|script|style)\b)", re.IGNORECASE)
_HEADING = re.compile(r"#{1,6}(?:\s+|\Z)")
_UNDERLINE = re.compile(r"=+|--+")
_TABLE_RULE = re.compile(r"\|?+ *+:?-++:? *+(?:\| *+:?-++:? *+)*+\|?")
_BLOCK_TAG = re.compile(
    r"<(/?(?:h[1-6]|p|div|br|hr|[uod]l|li|d[dt]|blockquote|table|t[rdh]|thead|tbody|details|summary"
    r"|pre|section|article|center|html|body))(?: [^<>=]*+=[^<>]*+| open)? ?/?>",
    re.IGNORECASE,
)
_CODE_SIGN = re.compile(r"\A(?:[#$]|//|--)|[={}]|;\Z")
_STATEMENT_END = (".", "!", "。", "다")


def read_lines(answer: str, has_marker: Callable[[str], bool]) -> Iterator[Line]:
    settings, body = front_matter.split(answer)
    for name, value in settings.values() if settings else ():
        yield Line(Kind.HEADING, value if " " in value and name != "question" else "")
    lines = body.removeprefix("\ufeff").splitlines()
    earlier = previous = _BREAK
    in_table = False
    for line in _classify(lines):
        in_table = in_table and "|" in line.text
        if in_table:
            line = Line(Kind.ROW, line.text)
        # Only the line below reveals a table's header or an underlined heading.
        if line.kind is Kind.ROW and _TABLE_RULE.fullmatch(line.text):
            is_header = "|" in previous.text or previous.kind is Kind.ROW
            if is_header and not has_marker(previous.text):
                previous = _BREAK
            line, in_table = _BREAK, True
        elif line.kind is Kind.TEXT and _UNDERLINE.fullmatch(line.text):
            is_alone = not earlier.text or earlier.kind is Kind.HEADING
            if (
                is_alone
                and previous.kind is Kind.TEXT
                and not previous.text.endswith(_STATEMENT_END)
            ):
                previous = Line(Kind.HEADING, previous.text)
            line = _BREAK
        yield previous
        earlier, previous = previous, line
    yield previous


def _classify(lines: list[str]) -> Iterator[Line]:
    unclosed: set[str] = set()  # so that a missing closer is looked for only once
    in_list = in_paragraph = False
    depth = number = 0
    while number < len(lines):
        raw = lines[number]
        number += 1
        margin = raw[: len(raw) - len(raw.lstrip(_MARGIN))]
        text = raw[len(margin) :].strip()
        if not text or margin.count(">") > depth:
            in_paragraph = False
            yield _BREAK
        depth = margin.count(">")
        if not text:
            continue

        kind = Kind.TEXT
        if bullets := _BULLETS.match(text):
            kind, text, in_list = Kind.ITEM, text[bullets.end() :], True
        elif text == "1." or (in_list and _EMPTY_ITEM.fullmatch(text)):  # cut off mid-list
            kind, text = Kind.ITEM, ""
        elif not margin and not in_paragraph:
            in_list = False

        if (fence := _FENCE.match(text)) and "fence" not in unclosed:
            if (closing := _closing_fence(lines, number, fence[0])) is None:
                unclosed.add("fence")
            else:
                number = closing + 1
            in_paragraph = False
            yield _BREAK
            continue
        if text.startswith("<") and (opener := _RAW_HTML.match(text)):
            closer = f"</{opener[1].lower()}>" if opener[1] else "-->"
            if closer in unclosed or not (rest := _after(closer, text, lines, number)):
                unclosed.add(closer)
            else:
                text, number = rest

        is_indented = margin.endswith(("    ", "\t")) and not (in_list or in_paragraph)
        if (is_indented or "fence" in unclosed) and not _reads_as_prose(text):
            yield _BREAK
        elif heading := _HEADING.match(text):
            in_paragraph = False
            yield Line(Kind.HEADING, text[heading.end() :].rstrip("# "))
        else:
            in_paragraph = True
            if "|" in text and (text[0] == "|" or " | " in text or _TABLE_RULE.fullmatch(text)):
                kind = Kind.ROW
            if "<" in text:
                yield from _split_html(kind, text)
            else:
                yield Line(kind, text.removesuffix("\\"))
            if raw.endswith(("  ", "\\")) and kind is not Kind.ROW:
                yield _BREAK


def _closing_fence(lines: list[str], start: int, fence: str) -> int | None:
    for number in range(start, len(lines)):
        text = lines[number].lstrip(_MARGIN).rstrip()
        if text.startswith(fence) and not text.strip(fence[0]):
            return number
    return None


def _after(closer: str, text: str, lines: list[str], number: int) -> tuple[str, int] | None:
    """What follows the closer on its line, and the number of the line after that."""
    while not (found := re.search(closer, text, re.IGNORECASE)):
        if number == len(lines):
            return None
        text, number = lines[number], number + 1
    return text[found.end() :].strip(), number


def _reads_as_prose(text: str) -> bool:
    """Whether a line that Markdown would show as code may well be a statement."""
    if text.endswith((".", "。")) and text[:1].isalpha() and not text[0].islower():
        return True
    if _CODE_SIGN.search(text):
        return False
    starts_as_prose = text[:2].istitle() or not text[:1].isascii()
    return starts_as_prose or text.endswith((".", "!", "?", "다")) or " [" in text


def _split_html(kind: Kind, text: str) -> Iterator[Line]:
    cells: list[str] = []
    position = 0
    for tag in _BLOCK_TAG.finditer(mask_inline(text)):
        cells.append(text[position : tag.start()].strip())
        position, name = tag.end(), tag[1].lower()
        if name in ("td", "/td", "th", "/th"):
            # A row of nothing but <th> is the table's header.
            is_header = name.endswith("th") and kind is not Kind.ROW
            kind = Kind.HEADING if is_header else Kind.ROW
            continue
        if name != "/pre":
            yield Line(kind, " | ".join(filter(None, cells)))
        yield _BREAK
        cells = []
        kind = Kind.HEADING if name[-1].isdigit() and name[0] == "h" else Kind.TEXT
        kind = Kind.ITEM if name == "li" else kind
    yield Line(kind, " | ".join(filter(None, [*cells, text[position:].strip()])))
