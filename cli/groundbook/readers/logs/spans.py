"""Citations that name a stretch of the answer, turned into markers on its sentences."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from groundbook.errors import notices
from groundbook.readers.answers.inline import LINK_TARGET
from groundbook.readers.answers.markers import marker
from groundbook.readers.answers.reasoning import without_reasoning
from groundbook.readers.answers.sentences import Sentence, split_sentences
from groundbook.readers.words.claims import makes_claim

_LINK = rf"\[[^\[\]]*+\]{LINK_TARGET}"
# What a model writes in a citation's place: links in brackets, a link that only names a site or a
# number, and the placeholders of file search. Left in, each would open the next sentence.
_LABEL = re.compile(
    rf"[ \t]*(?:\((?:{_LINK}[,; ]*+)++\)|\[(?:[\w-]+(?:\.[\w-]+)+|\[?\d+\]?)\]{LINK_TARGET}"
    r"|【[^【】]*†[^【】]*】|\ue200[^\ue200\ue201]*\ue201)"
)
_WORD = re.compile(r"[^\W_]")
_BETWEEN_SENTENCES = re.compile(r"(?:\A|[.!?。\n])\W*|\Z")


class Span(NamedTuple):
    """From `start` up to `end`. With both alike, it stands where a marker would."""

    start: int
    end: int
    ref: int


def in_characters(text: str, spans: Sequence[Span], where: str) -> list[Span]:
    """The APIs promise characters, but a client in JavaScript or Java counts an emoji as two.

    Another unit is taken only on evidence: it fits the text where characters overrun it, or every
    span then has its ends between sentences or around a label.
    """
    offsets = {offset for span in spans for offset in span[:2]}
    edges = {
        offset
        for gap in _BETWEEN_SENTENCES.finditer(text)
        for offset in range(gap.start(), gap.end() + 1)
    }
    labels = list(_LABEL.finditer(text))
    exact = {at for found in labels for at in (found.end() - len(found[0].lstrip()), found.end())}
    readings = {
        unit: reading
        for unit in ("utf-32-le", "utf-16-le", "utf-8")
        if offsets <= (reading := _positions(text, unit)).keys()
    }
    tidy = (
        reading
        for wanted in (exact, edges | exact)
        for unit, reading in readings.items()
        # In Korean a count of bytes lands far off, so chance would too often speak for it.
        if (unit != "utf-8" or wanted is exact) and all(reading[at] in wanted for at in offsets)
    )
    if readings:
        chosen = next(chain(tidy, readings.values()))
        return [Span(chosen[start], chosen[end], ref) for start, end, ref in spans]
    notices.warning(f"{where}: a citation lies past the end of the answer, and is left out.")
    return [span for span in spans if span.start <= len(text)]


def _positions(text: str, unit: str) -> dict[int, int]:
    """For each offset in this encoding's units that falls between characters, that position."""
    width, offset, positions = len("a".encode(unit)), 0, {0: 0}
    for position, character in enumerate(text, 1):
        offset += len(character.encode(unit, "replace")) // width
        positions[offset] = position
    return positions


def marked_sentences(text: str, spans: Sequence[Span], where: str) -> list[str]:
    """The answer's sentences, each followed by the markers of the spans that it shares a word with.

    A span that is empty, or holds no word, belongs to the sentence that it stands in or after.
    """
    text, spans = _without_labels(text, spans)
    composed = unicodedata.normalize("NFC", text)
    sentences = split_sentences(composed)
    places = list(_places(composed, sentences))
    cited: list[dict[int, None]] = [{} for _ in sentences]
    is_lost = False
    for span in sorted(spans):
        start, end = (len(unicodedata.normalize("NFC", text[:offset])) for offset in span[:2])
        if _WORD.search(composed, start, end):
            chosen = [
                number
                for number, place in enumerate(places)
                if _WORD.search(composed, max(start, place.start), min(end, place.stop))
            ]
        else:
            begun = [
                number
                for number, place in enumerate(places)
                if _WORD.search(composed, place.start, start)
            ]
            # It does not reach back across a heading or code, as a marker does not.
            is_near = begun and not _WORD.search(composed, places[begun[-1]].stop, start)
            chosen = begun[-1:] if is_near else []
        for number in chosen:
            cited[number][span.ref] = None
        is_lost |= not chosen
    if is_lost:
        notices.warning(f"{where}: a citation stands on no sentence, and is left out.")
    return [
        " ".join([sentence.text, *(marker(None, ref) for ref in refs)])
        for sentence, refs in zip(sentences, cited, strict=True)
    ]


def _without_labels(text: str, spans: Sequence[Span]) -> tuple[str, list[Span]]:
    moved = list(spans)
    for found in reversed(list(_LABEL.finditer(text))):
        (left, right), width = found.span(), len(found[0])
        if "\ue200" in found[0] or any(start <= right and left <= end for start, end, _ in moved):
            text = text[:left] + text[right:]
            moved = [
                Span(min(start, max(left, start - width)), min(end, max(left, end - width)), ref)
                for start, end, ref in moved
            ]
    return text, moved


def _places(text: str, sentences: Sequence[Sentence]) -> Iterator[range]:
    """Where each sentence stands. The splitter joins lines, and drops bullets and table tags."""
    # Reasoning often holds a draft of the very sentence.
    done = len(text) - len(said) if text.endswith(said := without_reasoning(text)) else 0
    for sentence in sentences:
        words = sentence.text.replace("|", " ").split()
        pattern = r"(?:[\s>|\\]|<[^<>]*+>)*?".join(map(re.escape, words))
        matches = (
            found
            for found in re.compile(pattern).finditer(text, done)
            if sentence.citations
            or not _is_in_heading(text, found.start())
            or makes_claim(sentence.text)
        )
        if found := next(matches, None):
            start, done = found.span()
        else:
            start = max(done, text.find(words[0], done))
            for word in words:
                if (at := text.find(word, done)) >= 0:
                    done = at + len(word)
        yield range(start, done)


def _is_in_heading(text: str, position: int) -> bool:
    return bool(re.match(r"\s*#{1,6}\s", text[text.rfind("\n", 0, position) + 1 : position]))
