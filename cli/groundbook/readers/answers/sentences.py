"""Split an answer into sentences, each with the slides that it cites.

Where a boundary is in doubt, split: a wrong join lets an uncited statement pass, and a wrong split
only holds an answer. docs/reference/sentences.md gives the rules.
"""

from collections.abc import Container, Iterator
from typing import Literal, NamedTuple

from groundbook import limits
from groundbook.readers.answers.asides import role_of
from groundbook.readers.answers.blocks import Kind, Line, read_lines
from groundbook.readers.answers.inline import MARKER, OPENING_TAG, mask_inline
from groundbook.readers.answers.markers import (
    Citation,
    IsSource,
    Marker,
    as_shown,
    find_markers,
    too_many_citations,
)
from groundbook.readers.answers.plain_text import plain
from groundbook.readers.answers.references import (
    is_source_label,
    may_be_source_label,
    without_references,
)
from groundbook.readers.answers.stops import find_ends
from groundbook.readers.answers.wrapping import unwrap
from groundbook.readers.patterns import lazy
from groundbook.readers.words.claims import has_predicate, makes_claim
from groundbook.readers.words.vocabulary import words_of

_WORD = lazy(r"[^\W_]")
_MARKERS = lazy(f"{MARKER}+")


class Sentence(NamedTuple):
    text: str
    citations: list[Citation]


_Draft = tuple[list[str], list[Citation]]


class _Piece(NamedTuple):
    """What stands between two stops."""

    text: str
    mask: str
    citations: list[Citation]

    @property
    def markers(self) -> str:
        return "".join(self.text[slice(*run.span())] for run in _MARKERS.finditer(self.mask))


def split_sentences(
    answer: str, refs: Container[int] = (), is_source: IsSource | None = None
) -> list[Sentence]:
    """`refs` are the run's ref numbers; `is_source` settles markers of a doubtful shape."""

    def is_talk(draft: _Draft) -> bool:
        text = draft[0][0]
        return not draft[1] and role_of(plain(text, refs, is_source), text) != "statement"

    drafts: list[_Draft] = []
    within_reach: list[_Draft] = []  # of markers that stand alone: all since the last title
    count = 0
    for kind, passage in _passages(as_shown(answer)):
        if not passage:
            within_reach = []
            continue
        for piece in _pieces(passage, refs, is_source):
            text, citations = piece.text.strip(), piece.citations
            count += len(citations)
            part = _part(kind, piece, refs, is_source)
            if part == "sentence":
                drafts.append(([text], citations))
                within_reach.append(drafts[-1])
                continue
            if part == "title":
                within_reach = []
            elif citations:
                while within_reach and is_talk(within_reach[-1]):
                    within_reach.pop()
                if within_reach:
                    within_reach[-1][0].append(piece.markers if part == "label" else text)
                    within_reach[-1][1].extend(citations)
        if count > limits.CITATIONS.most:
            raise too_many_citations()
    return [
        Sentence(" ".join(texts), list(dict.fromkeys(cited)) if len(cited) > 1 else cited)
        for texts, cited in drafts
    ]


def _passages(answer: str) -> Iterator[Line]:
    """Stretches that no sentence reaches beyond. An empty one stands for a reference entry."""
    paragraph: list[str] = []
    for kind, text in without_references(read_lines(answer)):
        if paragraph and (kind is not Kind.TEXT or not text):
            yield from (Line(Kind.TEXT, joined) for joined in unwrap(paragraph))
            paragraph = []
        if kind is Kind.HEADING:
            yield Line(kind, text)
        elif kind in (Kind.ROW, Kind.HEADER):
            if cells := text.strip("| "):
                yield Line(kind, cells)
        elif text:
            paragraph.append(text)
    yield from (Line(Kind.TEXT, joined) for joined in unwrap(paragraph))


def _part(
    kind: Kind, piece: _Piece, refs: Container[int], is_source: IsSource | None
) -> Literal["sentence", "title", "markers", "label"]:
    text, mask, citations = piece
    if not _WORD.search(mask):
        is_caption = OPENING_TAG in mask and makes_claim(plain(text, refs, is_source))
        return "sentence" if is_caption else "markers"
    if citations:
        is_label = may_be_source_label(mask) and is_source_label(plain(text, refs, is_source))
        return "label" if is_label else "sentence"
    if kind is Kind.HEADING:
        return "sentence" if makes_claim(plain(text)) else "title"
    if kind is Kind.HEADER:
        # "No.", "Required" and "8 GB" name columns.
        cells = [(cell, words_of(cell)) for cell in plain(text).split("|")]
        states = (makes_claim(cell) if len(w) > 2 else has_predicate(w) for cell, w in cells)
        return "sentence" if any(states) else "title"
    return "sentence"


def _pieces(passage: str, refs: Container[int], is_source: IsSource | None) -> Iterator[_Piece]:
    mask = mask_inline(passage)
    markers = find_markers(passage, mask, refs, is_source)
    mask = _hide_markers(mask, markers)
    markers.reverse()
    start = 0
    for end in find_ends(mask):
        citations: list[Citation] = []
        while markers and markers[-1][0] < end:
            citations += markers.pop()[2]
        yield _Piece(passage[start:end], mask[start:end], citations)
        start = end


def _hide_markers(mask: str, markers: list[Marker]) -> str:
    parts: list[str] = []
    done = 0
    for start, end, _ in markers:
        start = max(start, done)  # a marker can stand inside another's link target
        parts += (mask[done:start], MARKER * (end - start))
        done = max(end, done)
    return "".join(parts) + mask[done:]
