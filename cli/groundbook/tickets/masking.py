"""Taking an upload's passages out of what a judge said about it. The judge's own words stay."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from groundbook.review.quotations import is_telling, is_wide, letters_of

MASK = "[…]"
# An apostrophe inside a word neither opens nor closes a quotation. A particle may follow one.
_QUOTED = re.compile(
    r"""["“„«「『`]([^"“”«»「」『』`]+)["”“»」』`]"""
    r"""|(?<![A-Za-z0-9])['‘]((?:[^'‘’]|['’](?=[A-Za-z]))+)['’](?![A-Za-z])"""
)
_LINE_END = re.compile(r"[\n\t:：.!?。！？…()（）\"“”]| {2,}")
_WORD = re.compile(r"[^\W_]+")
# Particles change Korean words, and Chinese and Japanese have no spaces, so syllables count too.
_WIDE_LETTERS = 8


def _folded(text: str) -> str:
    return "".join(letter for _, letter in letters_of(text))


class Passages:
    """Texts are compared by their letters, whatever the spacing, case and punctuation."""

    def __init__(self, upload: str) -> None:
        self._letters = _folded(upload)
        self._words = f" {' '.join(map(_folded, _WORD.findall(upload)))} "
        # A line of dialogue is often shorter than a print.
        lines = (line for line in _LINE_END.split(upload) if len(_WORD.findall(line)) > 1)
        self._lines = set(filter(is_telling, map(_folded, lines)))

    def masked(self, remark: str, prints: Iterable[str]) -> str:
        """`prints` are the remark's, as `forget` takes them: five words in a row, and codes."""
        places = letters_of(remark)
        letters = "".join(letter for _, letter in places)
        hidden = [False] * len(remark)
        for start, end in self._shared(letters, prints):
            first, last = places[start][0], places[end - 1][0] + 1
            hidden[first:last] = [True] * (last - first)
        for found in _QUOTED.finditer(remark):
            first, last = found.span(found.lastindex or 0)
            # All of it, since a judge also quotes loosely, or with a gap.
            if any(hidden[first:last]) or self._has_some_of(remark[first:last]):
                hidden[first:last] = [True] * (last - first)
        pieces = groupby(zip(hidden, remark, strict=True), lambda pair: pair[0])
        return "".join(
            MASK if is_hidden else "".join(character for _, character in run)
            for is_hidden, run in pieces
        )

    def _shared(self, letters: str, prints: Iterable[str]) -> Iterator[tuple[int, int]]:
        stretches = (letters[at : at + _WIDE_LETTERS] for at in range(len(letters)))
        wide = (each for each in stretches if sum(map(is_wide, each)) == _WIDE_LETTERS)
        passages = {each for each in (*map(_folded, prints), *wide) if each in self._letters}
        for passage in filter(None, passages | self._lines):
            start = letters.find(passage)
            while start >= 0:
                yield start, start + len(passage)
                start = letters.find(passage, start + 1)

    def _has_some_of(self, quotation: str) -> bool:
        """All of it, or two words in a row."""
        words, whole = list(map(_folded, _WORD.findall(quotation))), _folded(quotation)
        if not whole:
            return False
        if whole in self._letters and (is_telling(whole) or is_wide(whole[0])):
            return True
        wanted = map(" ".join, pairwise(words)) if len(words) > 1 else words
        return any(f" {each} " in self._words for each in wanted)
