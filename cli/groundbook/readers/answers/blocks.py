"""Sort an answer's lines by their part in Markdown or HTML, and leave out code.

This is not a CommonMark parser, because that would lose prose: an indented paragraph, a statement
above a rule, all that follows an unclosed fence, the date in `2026. 3. 1.부터`.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from groundbook.readers import front_matter
from groundbook.readers.answers.code import may_be_prose, prose_in
from groundbook.readers.answers.inline import mask_inline
from groundbook.readers.answers.reasoning import TAG, is_spoken_of
from groundbook.readers.patterns import lazy


class Kind(Enum):
    TEXT = auto()
    ITEM = auto()  # the first line of a list item
    ROW = auto()
    HEADING = auto()  # or a caption, a summary, a value of front matter
    HEADER = auto()  # of a table
    BREAK = auto()


class Line(NamedTuple):
    kind: Kind
    text: str


_BREAK = Line(Kind.BREAK, "")
_MARGIN = "> \t\xa0\u3000"
_BULLETS = lazy(
    r"(?:(?:[-+*–·○●□■▪▶※]|(?:\d{1,3}|[a-h가나다라마바사])\.(?! \d\d?\.)|\(?(?:\d{1,3}|[a-z])\))"
    r"\s++(?:\[[ xX]\]\s++)?[\s>]*+|[•◦]\s*+)++"
)
_EMPTY_ITEM = lazy(r"\d\d?[.)]")
_FENCE = lazy(r"`{3,}+(?=[^`]*\Z)|~{3,}+(?=[^~]*\Z)|\$\$\Z")
_RAW_HTML = lazy(r"<(?:!--|(pre|script|style)\b)", re.IGNORECASE)
_OPENS_BLOCK = lazy(r"```++\w*+|~~~++\w*+|\$\$++|<(?=!--|pre|script|style)", re.IGNORECASE)
_PRE_TAGS = lazy(r"</?(?:pre|code)\b[^<>]*+>", re.IGNORECASE)
_LANGUAGE = lazy(r"language-(\w++)")
# A callout's first line is its title.
_HEADING = lazy(r"#{1,6}(?:\s+|\Z)|\[![A-Za-z]++\][+-]?\s*+|(?::::++ ?|!!! )[a-z]++\s*+")
_UNDERLINE = lazy(r"=+|--+")
_TABLE_RULE = lazy(r"\|?+ *+:?-++:? *+(?:\| *+:?-++:? *+)*+\|?")
_BLOCK_TAG = lazy(
    r"<(?P<name>/?(?:h[1-6]|p|div|br|hr|[uod]l|li|d[dt]|blockquote|table|t[rdh]|thead|tbody|tfoot"
    r"|details|summary|figure|(?:fig)?caption|pre|section|article|aside|header|footer|main|center"
    r"|html|body|(?:final_)?answer|response))(?: [^<>=]*+=[^<>]*+| open)? ?/?>"
    rf"|{TAG.pattern}",
    re.IGNORECASE,
)
_KINDS = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), Kind.HEADING),
    **dict.fromkeys(("summary", "caption", "figcaption"), Kind.HEADING),
    "li": Kind.ITEM,
}
_STATEMENT_END = (".", "!", "。", "다")


def read_lines(answer: str) -> list[Line]:
    settings, body = front_matter.split(answer)
    lines = [_BREAK, _BREAK]
    lines += [Line(Kind.HEADING, value) for value in settings.remarks()] if settings else ()
    in_table = False
    for line in _classify(body.removeprefix("\ufeff").splitlines()):
        in_table = in_table and "|" in line.text
        if in_table:
            line = Line(Kind.ROW, line.text)
            # With no row under it, a header is all that the table says.
            if lines[-1] is _BREAK and lines[-2].kind is Kind.ROW:
                lines[-2] = Line(Kind.HEADER, lines[-2].text)
        # Only the line below reveals a table's header or an underlined heading.
        previous = lines[-1]
        if line.kind is Kind.ROW and _TABLE_RULE.fullmatch(line.text):
            if "|" in previous.text:
                lines[-1] = Line(Kind.ROW, previous.text)
            line, in_table = _BREAK, True
        elif line.kind is Kind.TEXT and _UNDERLINE.fullmatch(line.text):
            is_alone = not lines[-2].text or lines[-2].kind is Kind.HEADING
            is_title = previous.kind is Kind.TEXT and not previous.text.endswith(_STATEMENT_END)
            if is_alone and is_title:
                lines[-1] = Line(Kind.HEADING, previous.text)
            line = _BREAK
        lines.append(line)
    return lines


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
                language = "$$" if fence[0] == "$$" else text[fence.end() :].strip()
                _keep_prose(lines, number, closing, language)
                lines[closing] = ""
            in_paragraph = False
            yield _BREAK
            continue
        if text.startswith("<") and (opener := _RAW_HTML.match(text)):
            closer = f"</{opener[1].lower()}>" if opener[1] else "-->"
            if closer in unclosed or not (rest := _after(closer, text, lines, number)):
                unclosed.add(closer)
            elif closer == "</pre>":
                lines[number - 1], (after, end) = text, rest
                lines[end - 1] = lines[end - 1].rstrip().removesuffix(after)
                lines[number - 1 : end] = [_PRE_TAGS.sub("", at) for at in lines[number - 1 : end]]
                _keep_prose(lines, number - 1, end, "".join(_LANGUAGE.findall(text)))
                lines[end - 1] += f"<br>{after}"
                text = lines[number - 1]
            else:
                text, number = rest

        is_indented = margin.endswith(("    ", "\t")) and not (in_list or in_paragraph)
        if (is_indented or "fence" in unclosed) and not may_be_prose(text):
            yield _BREAK
        elif heading := _HEADING.match(text):
            in_paragraph = False
            title = text[heading.end() :]
            yield Line(Kind.HEADING, title.rstrip("#").rstrip() if " #" in title else title)
        else:
            in_paragraph = True
            if "|" in text and (text[0] == "|" or " | " in text or _TABLE_RULE.fullmatch(text)):
                kind = Kind.ROW
            if "<" in text or "THINK]" in text or "◁" in text:
                yield from _split_html(kind, text)
            else:
                yield Line(kind, text.removesuffix("\\"))
            if raw.endswith(("  ", "\\")) and kind is not Kind.ROW:
                yield _BREAK


def _keep_prose(lines: list[str], start: int, end: int, language: str) -> None:
    """Empty the lines of code, so that the rest is read as any other line."""
    kept = prose_in([line.lstrip(_MARGIN) for line in lines[start:end]], language)
    # What is shown as it stands opens no block that could reach past this one.
    lines[start:end] = [_OPENS_BLOCK.sub("", line) for line in kept]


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


def _split_html(kind: Kind, text: str) -> Iterator[Line]:
    cells: list[str] = []
    position = 0
    mask = mask_inline(text)
    has_reasoning = any(not is_spoken_of(tag) for tag in TAG.finditer(mask))
    has_reasoning = has_reasoning or "[" in "".join(TAG.split(mask)[2:-1:2])
    for tag in _BLOCK_TAG.finditer(mask):
        if not (tag["name"] or has_reasoning):
            continue
        cells.append(text[position : tag.start()].strip())
        position, name = tag.end(), (tag["name"] or "").lower()
        if name in ("td", "/td", "th", "/th"):
            # A row of nothing but <th> is the table's header.
            is_header = name.endswith("th") and kind is not Kind.ROW
            kind = Kind.HEADER if is_header else Kind.ROW
            continue
        shown = " | ".join(filter(None, cells))
        yield Line(kind, prose_in([shown], "")[0] if name == "/pre" else shown)
        # No marker reaches into reasoning or out of it.
        yield _BREAK if name else Line(Kind.HEADING, "")
        cells, kind = [], _KINDS.get(name, Kind.TEXT)
    yield Line(kind, " | ".join(filter(None, [*cells, text[position:].strip()])))
