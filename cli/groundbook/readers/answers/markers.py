"""Markers such as `[deck:12]`, `[deck:3-5, 7]` and `[3]`, and the slides that they cite."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterator
from functools import lru_cache
from typing import NamedTuple

from groundbook import limits
from groundbook.errors import BadInput
from groundbook.readers.answers.inline import LINK_TARGET, mask_inline
from groundbook.readers.answers.leftovers import without_leftovers
from groundbook.readers.answers.reasoning import without_reasoning
from groundbook.readers.patterns import lazy
from groundbook.readers.text import on_one_line

# What an impossible number or range cites: the largest Postgres integer, which is no slide.
# Such a marker then holds its own answer, where an error would stop a whole file of them.
NOWHERE = 2**31 - 1
_LONGEST_LINK_TEXT = 1_000

IsSource = Callable[[str], bool]


class Citation(NamedTuple):
    source: str | None  # None for a bare number, which means that ref of the run
    number: int


# Where a marker starts and ends in its text, and what it cites.
Marker = tuple[int, int, list[Citation]]


class _Range(NamedTuple):
    source: str | None
    first: int
    last: int

    @property
    def is_possible(self) -> bool:
        return self.first <= self.last < min(self.first + limits.RANGE.most, NOWHERE)


_OPEN, _CLOSE = r"\[［【〔", r"\]］】〕"
_DASHES = "-‐‑‒–—−－~～〜∼"
_NUMBERS = rf"(?P<first>\d++)(?:\s*+[{_DASHES}]{{1,2}}\s*+(?P<last>\d++))?"
_SEPARATOR = r"\s*+(?:[,;，；、·]\s*+(?:and\s++)?|(?:and|&|및)\s++|\Z)"
_BRACKETS = lazy(
    rf"[{_OPEN}](?:(?:(?P<name>\w[\w .()/-]*+):)?(?P<number>[0-9]{{1,9}})"
    rf"|(?:[^{_OPEN}{_CLOSE}]++|(?P<nested>[{_OPEN}][^{_OPEN}{_CLOSE}]*+[{_CLOSE}]))+)[{_CLOSE}]"
)
_BARE_ITEM = lazy(_NUMBERS + _SEPARATOR)
_NAMED_ITEM = lazy(rf"[:：]\s*+{_NUMBERS}{_SEPARATOR}")
_NAME_ON_BOTH_ENDS = lazy(rf"([^:]++):(\d++) ?[{_DASHES}] ?\1:(\d++)")
_NAME_AND_DIGIT = lazy(r"([^:：]++)[:：]\s*+\d[^\[]*+\Z")
# Azure's `[doc1]` counts from 1, and RAGFlow's `[ID:0]` from 0.
_TOOL_ITEM = lazy(rf"(?:doc ?|(?P<id>ID ?[:：]? ?)){_NUMBERS}{_SEPARATOR}", re.IGNORECASE)
_LINK_TARGET = lazy(LINK_TARGET)
_HOUR_OR_ADDRESS = lazy(
    r"(?:오전|오후|[AP]M|at|\d{4}[-./]\d\d?[-./]\d\d?\.?)[ T]?\d\d?(?::\d\d)?\Z|\w+://"
)
_SLICE_START = lazy(r"(?:-?(?:0|[1-9]\d{0,2})|[a-z](?: ?[-+] ?\d+)?|start|len\(\w+\))\Z")


def marker(source: str | None, number: int) -> str:
    return f"[{number}]" if source is None else f"[{source}:{number}]"


def as_shown(answer: str) -> str:
    """In NFC, and without what a chat window would not show."""
    return unicodedata.normalize("NFC", without_leftovers(without_reasoning(answer)))


def find_citations(
    text: str, refs: Container[int] = (), is_source: IsSource | None = None
) -> list[Citation]:
    """The distinct slides that an answer cites, in order."""
    return cited_anywhere(as_shown(text), refs, is_source)


def cited_anywhere(
    text: str, refs: Container[int] = (), is_source: IsSource | None = None
) -> list[Citation]:
    """The same for a text that has no reasoning to leave out, such as a note."""
    text = unicodedata.normalize("NFC", text)
    markers = find_markers(text, mask_inline(text), refs, is_source)
    return list(dict.fromkeys(citation for _, _, cited in markers for citation in cited))


def parse_slides(text: str) -> list[Citation] | None:
    """The slides named by a whole string such as `deck:3-5` or `[3]`; None if it is not that."""
    text = unicodedata.normalize("NFC", text).strip()
    bodies = [text]
    if not _BRACKETS.sub("", text).strip(" ,;"):
        bodies = [found[0][1:-1].strip() for found in _BRACKETS.finditer(text)]
    # All that stands before the first item's colon counts as a known name.
    lists = [_parse(body, body.startswith) for body in bodies]
    ranges = [cited for items in lists for cited in items]
    if not ranges or not all(lists) or any(cited.first > cited.last for cited in ranges):
        return None
    if any(cited.last >= NOWHERE for cited in ranges):
        raise limits.PastLimit(
            f"{text[:80]!r} is past a limit: a slide's number is below {NOWHERE:,}."
        )
    widths = [cited.last - cited.first + 1 for cited in ranges]
    limits.RANGE.check(max(widths), repr(text[:80]))
    limits.ENTRIES.check(sum(widths), repr(text[:80]))
    return list(dict.fromkeys(_expand(ranges)))


def find_markers(
    text: str, mask: str, refs: Container[int], is_source: IsSource | None
) -> list[Marker]:
    """The markers of a text in NFC, given its `mask_inline`."""
    markers: list[Marker] = []
    count = 0
    for found in _BRACKETS.finditer(mask):
        start, end = found.span()
        name, number = found.group("name", "number")
        # Nearly every marker is one slide of a plain name, and needs none of the doubts below.
        is_plain = _is_plain(name) and text.startswith(name, start + 1) if name else number
        if is_plain and mask[end : end + 1] != "(" and (name or 0 < int(number) < 1000):
            new = [(start, end, [Citation(name, int(number))])]
        else:
            new = list(_read_doubtful(found, text, refs, is_source or _nothing_is_known))
        for start, end, cited in new:
            if markers and start == markers[-1][1] + 1 and text[start - 1] in _DASHES:
                start, cited = start - 1, _bridge(markers[-1][2][-1], cited)
            markers.append((start, end, cited))
            count += len(cited)
        if count > limits.CITATIONS.most:
            raise too_many_citations()
    return markers


def too_many_citations() -> BadInput:
    return limits.CITATIONS.refusal("The text")


def _nothing_is_known(name: str) -> bool:
    return False


@lru_cache(maxsize=4096)
def _is_plain(name: str) -> bool:
    is_tidy = name == name.strip() and unicodedata.is_normalized("NFKC", name)
    is_list = bool(_BARE_ITEM.match(name)) or name.strip().upper() == "ID"
    return is_tidy and not (is_list or _is_unlike_a_name(name) or _SLICE_START.match(name))


def _is_unlike_a_name(name: str) -> bool:
    return not any(map(str.isalpha, name)) or bool(_HOUR_OR_ADDRESS.match(name))


def _read_doubtful(
    found: re.Match[str], text: str, refs: Container[int], is_source: IsSource
) -> Iterator[Marker]:
    mask, (start, end) = found.string, found.span()
    # A footnote's caret, Markdown's escapes and the tail of 【3†source】 only decorate.
    body = text[start + 1 : end - 1].partition("†")[0].strip("^").replace("\\_", "_")
    body = body.rstrip("\\")
    tool_refs = _tool_refs(body.strip(), is_source)
    ranges = tool_refs or _parse(body.strip(), is_source)
    if not ranges and (start_of := _NAME_AND_DIGIT.match(body)) and is_source(start_of[1]):
        # `[deck:9쪽]` looks like a citation to a reader, so it must not pass for plain text.
        ranges = [_Range(start_of[1], NOWHERE, NOWHERE)]
    names = [cited.source for cited in ranges if cited.source]
    link = _LINK_TARGET.match(mask, end)

    if found["nested"] and not (names and all(map(is_source, names))):
        inner = find_markers(text[start + 1 : end - 1], mask[start + 1 : end - 1], refs, is_source)
        if len(inner) == 1 and inner[0][:2] == (0, end - start - 2):  # [[1]]
            yield start, link.end() if link else end, inner[0][2]
            return
        if inner:
            yield from ((start + 1 + left, start + 1 + right, to) for left, right, to in inner)
            return

    before = mask[start - 1 : start]
    is_subscript = before.isascii() and (before.isalnum() or before in ("_", ")"))
    link_text = body[:_LONGEST_LINK_TEXT] if link else ""
    for name in names:
        if is_subscript and _SLICE_START.match(name) and not (name.isalpha() and is_source(name)):
            return
        if (_is_unlike_a_name(name) or f"{name}: " in link_text) and not is_source(name):
            return
    if ranges and (names or tool_refs or _are_refs(ranges, refs)):
        yield start - (before == "\\"), link.end() if link else end, _expand(ranges)


def _tool_refs(body: str, is_source: IsSource) -> list[_Range]:
    """The refs of `doc1, doc2` or `ID:0, 1`, unless a source is named ID."""
    item = _TOOL_ITEM.match(body)
    if not item or (item["id"] and is_source(body[:2])):
        return []
    shift, position = bool(item["id"]), 0
    ranges: list[_Range] = []
    while position < len(body):
        if not (item := _TOOL_ITEM.match(body, position) or _BARE_ITEM.match(body, position)):
            return []
        ranges.append(_range(None, item))
        position = item.end()
    return [_Range(None, first + shift, last + shift) for _, first, last in ranges]


def _are_refs(ranges: list[_Range], refs: Container[int]) -> bool:
    """Years, `[0, 1]` and `[1,000]` are ordinary text, unless the run has such refs."""
    strangers = [cited.first for cited in ranges if cited.first not in refs]
    years = [number for number in strangers if 1000 <= number < 2200]
    return 0 not in strangers and len(years) < len(ranges)


def _parse(body: str, is_source: IsSource) -> list[_Range]:
    """The items of a list such as `deck:3-5, 7; notes:2`, or none if it is something else."""
    if both := _NAME_ON_BOTH_ENDS.fullmatch(body):
        body = f"{both[1]}:{both[2]}-{both[3]}"
    ranges: list[_Range] = []
    source, position = None, 0
    for named in _NAMED_ITEM.finditer(body):
        # In `1, 2장:3` the numbers in front are items of their own, unless a source is so named.
        if _BARE_ITEM.match(body, position) and not is_source(body[position : named.start()]):
            position = _take_numbers(body, position, source, ranges)
        source = _tidy(body[position : named.start()], is_source)
        if not source:
            return []
        ranges.append(_range(source, named))
        position = named.end()
    return ranges if _take_numbers(body, position, source, ranges) == len(body) else []


def _take_numbers(body: str, position: int, source: str | None, ranges: list[_Range]) -> int:
    while item := _BARE_ITEM.match(body, position):
        ranges.append(_range(source, item))
        position = item.end()
    return position


def _tidy(name: str, is_source: IsSource) -> str:
    spaced = name.replace("\u200b", " ").replace("\ufeff", " ")
    name = name[len(name) - len(spaced.lstrip()) : len(spaced.rstrip())]
    if (joined := on_one_line(name)) != name and not is_source(name):
        name = joined
    narrow = unicodedata.normalize("NFKC", name)
    if narrow == name or is_source(name):
        return name
    is_full_width = all("！" <= character <= "～" for character in name)
    return narrow if is_full_width or is_source(narrow) else name


def _range(source: str | None, item: re.Match[str]) -> _Range:
    # int() refuses thousands of digits.
    first, last = (
        int(digits) if len(digits) <= 20 else NOWHERE
        for digits in (item["first"], item["last"] or item["first"])
    )
    return _Range(source, first, last)


def _expand(ranges: list[_Range]) -> list[Citation]:
    citations: list[Citation] = []
    for cited in ranges:
        numbers = range(cited.first, cited.last + 1) if cited.is_possible else [NOWHERE]
        citations += [Citation(cited.source, number) for number in numbers]
        if len(citations) > limits.CITATIONS.most:
            raise too_many_citations()
    return citations


def _bridge(previous: Citation, cited: list[Citation]) -> list[Citation]:
    """`[1]-[3]` cites 2 as well."""
    if previous.source != cited[0].source:
        return cited
    return _expand([_Range(previous.source, previous.number, cited[0].number)]) + cited
