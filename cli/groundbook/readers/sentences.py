"""Split an answer into sentences, each with the slides that it cites.

Where a boundary is in doubt, split: a wrong join lets an uncited statement pass, and a wrong split
only holds an answer. docs/sentences.md gives the rules.
"""

import re
from collections.abc import Callable, Container, Iterator
from typing import NamedTuple

from groundbook import limits
from groundbook.readers.blocks import Kind, read_lines
from groundbook.readers.inline import MARKER, mask_inline
from groundbook.readers.markers import (
    Citation,
    IsSource,
    Marker,
    as_shown,
    find_citations,
    find_markers,
    too_many_citations,
)
from groundbook.readers.references import without_references
from groundbook.readers.stops import find_ends
from groundbook.readers.wrapping import unwrap

_WORD = re.compile(r"[^\W_]")


class Sentence(NamedTuple):
    text: str
    citations: list[Citation]


def split_sentences(
    answer: str, refs: Container[int] = (), is_source: IsSource | None = None
) -> list[Sentence]:
    """`refs` are the run's ref numbers; `is_source` settles markers of a doubtful shape."""

    def has_marker(text: str) -> bool:
        return bool(find_citations(text, refs, is_source))

    drafts: list[tuple[list[str], list[Citation]]] = []
    is_open, count = False, 0
    for passage in _passages(as_shown(answer), has_marker):
        if passage is None:
            is_open = False
            continue
        for text, citations, has_words in _pieces(passage, refs, is_source):
            count += len(citations)
            if has_words:
                drafts.append(([text], citations))
                is_open = True
            elif citations and is_open:  # markers that stand alone belong to the sentence before
                drafts[-1][0].append(text)
                drafts[-1][1].extend(citations)
        if count > limits.CITATIONS.most:
            raise too_many_citations()
    return [
        Sentence(" ".join(texts), list(dict.fromkeys(cited)) if len(cited) > 1 else cited)
        for texts, cited in drafts
    ]


def _passages(answer: str, has_marker: Callable[[str], bool]) -> Iterator[str | None]:
    """Stretches of prose that no sentence reaches beyond, and None at a heading or reference."""
    paragraph: list[str] = []
    for kind, text in without_references(read_lines(answer, has_marker)):
        if paragraph and (kind is not Kind.TEXT or not text):
            yield from unwrap(paragraph)
            paragraph = []
        if kind is Kind.HEADING:
            yield None
            if has_marker(text):  # it claims something, so its marker is checked
                yield text
        elif kind is Kind.ROW:
            yield text.strip("| ")
        elif text:
            paragraph.append(text)
    yield from unwrap(paragraph)


def _pieces(
    passage: str, refs: Container[int], is_source: IsSource | None
) -> Iterator[tuple[str, list[Citation], bool]]:
    """Each piece between stops: its text, its citations, and whether it has words besides."""
    mask = mask_inline(passage)
    markers = find_markers(passage, mask, refs, is_source)
    mask = _hide_markers(mask, markers)
    markers.reverse()
    start = 0
    for end in find_ends(mask):
        citations: list[Citation] = []
        while markers and markers[-1][0] < end:
            citations += markers.pop()[2]
        yield passage[start:end].strip(), citations, bool(_WORD.search(mask, start, end))
        start = end


def _hide_markers(mask: str, markers: list[Marker]) -> str:
    parts: list[str] = []
    done = 0
    for start, end, _ in markers:
        start = max(start, done)  # a marker can stand inside another's link target
        parts += (mask[done:start], MARKER * (end - start))
        done = max(end, done)
    return "".join(parts) + mask[done:]
