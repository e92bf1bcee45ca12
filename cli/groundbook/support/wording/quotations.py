"""Whether a slide gives another quotation than a sentence does, for the same thing."""

import re
from collections.abc import Sequence

from groundbook.readers.patterns import lazy
from groundbook.support.wording.slides import Line, Slide
from groundbook.support.wording.words import found_in, keys_of, read, share_in, unaccented

MARKS = lazy("[\"“「『«‘]|(?<!\\w)'")
_QUOTED = lazy(
    r"[\"“「『«]([^\"“”「」『』«»]{2,300})[\"”」』»]|(?<!\w)['‘]([^'‘’]{2,300})['’](?![A-Za-z])"
)
_OMISSION = lazy(r"…|\.\.\.|\[[^\[\]]*\]")
_MOST_QUOTATIONS = 10


def _quotations(text: str) -> list[str]:
    return [double or single for double, single in _QUOTED.findall(text)]


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", unaccented(text))


def misquoted(sentence: str, slides: Sequence[Slide]) -> tuple[int, Line] | None:
    """Which slide and line have the other quotation."""
    said = _quotations(sentence)[:_MOST_QUOTATIONS]
    if not said:
        return None
    cited = " ".join(_letters(slide.text) for slide in slides)
    absent = [
        read(quotation).words
        for quotation in said
        if not all(_letters(piece) in cited for piece in _OMISSION.split(quotation))
    ]
    if not absent:
        return None
    letters, frame = _letters(sentence), read(_QUOTED.sub(" ", sentence)).words
    for place, slide in enumerate(slides):
        for line in slide.lines:
            for given in _quotations(line.text):
                if _letters(given) in letters:
                    continue
                original = read(given).words
                keys = keys_of(original)
                is_altered = any(
                    found_in(keys, words) >= 2
                    and 0.5 <= share_in(keys, words) < 1
                    and share_in(keys_of(words), original) >= 0.5
                    for words in absent
                )
                theirs = read(_QUOTED.sub(" ", line.text)).words
                is_replaced = (
                    share_in(slide.keys_around(line), frame) > 0.6
                    and share_in(keys_of(frame), theirs) > 0.6
                    and any(words and share_in(slide.keys, words) < 1 for words in absent)
                )
                if is_altered or is_replaced:
                    return place, line
    return None
