"""The part of a slide that shows why a search found it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import cache

_CHARS = 160


def excerpt(text: str, weights: Mapping[str, float]) -> str:
    """The stretch in which the different words searched for weigh most."""
    line = " ".join(text.split())
    if len(line) <= _CHARS:
        return line
    first, last = _best_stretch(_matches(line, weights), weights)
    start = max(0, min(first - (_CHARS - (last - first)) // 2, len(line) - _CHARS))
    end = start + _CHARS
    if start and (space := line.find(" ", start - 1, first)) >= 0:
        start = space + 1
    if end < len(line) and (space := line.rfind(" ", last, end + 1)) > start:
        end = space
    return "…" * (start > 0) + line[start:end] + "…" * (end < len(line))


@cache
def _plain(letter: str) -> str:
    """As the index has it, but always one letter, so that places stay."""
    return unicodedata.normalize("NFKD", letter)[0].lower()[0]


def _matches(line: str, words: Mapping[str, float]) -> list[tuple[int, int, str]]:
    others = set(re.findall("[^가-힣]", line))
    plain = line.translate({ord(letter): _plain(letter) for letter in others})
    found = []
    for word in words:
        # A stem may end in a letter that its word lacks: "studi" of study, "hope" of hoping.
        stem = word[:-1] if re.fullmatch("[a-z]{3,}[ei]", word) else word
        at = plain.find(stem)
        while at >= 0:
            before = plain[at - 1 : at]
            if not (stem.isascii() and before.isascii() and before.isalpha()):
                found.append((at, at + len(word), word))
            at = plain.find(stem, at + 1)
    return sorted(found)


def _best_stretch(
    matches: list[tuple[int, int, str]], weights: Mapping[str, float]
) -> tuple[int, int]:
    inside = Counter[str]()
    best, most, weight, left = (0, 0), 0.0, 0.0, 0
    for _, end, word in matches:
        weight += 0 if inside[word] else weights[word]
        inside[word] += 1
        # Room is left for the rest of the words at either end.
        while end - matches[left][0] > _CHARS * 3 // 4:
            gone = matches[left][2]
            inside[gone] -= 1
            weight -= 0 if inside[gone] else weights[gone]
            left += 1
        if weight > most + 1e-9:
            best, most = (matches[left][0], end), weight
    return best
