"""Choosing the few lines of the cited texts that bear on a claim, and writing them as prose."""

import math
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from groundbook.support.wording import leans_on_previous
from groundbook.support.wording.slides import Line, Slide
from groundbook.support.wording.words import Word

Likeness = Callable[[str, Sequence[str]], list[float]]
_MOST_LINES, _MOST_WORDS, _MOST_RANKED = 5, 80, 400
_SLIDE = 600  # characters
_BULLET = re.compile(r"^(?:\(meta data\) TITLE: |[#>*•·▪◦–-]+ |\(?\d{1,2}[.)] )+|\*\*|`")


class Place(NamedTuple):
    slide: int
    line: int


def places(slides: Sequence[Slide]) -> list[Place]:
    return [Place(s, n) for s, slide in enumerate(slides) for n in range(len(slide.lines))]


def is_slide_sized(slides: Sequence[Slide]) -> bool:
    """Whether headings and single lines can be trusted to mean what they do on a slide."""
    return all(len(slide.text) <= _SLIDE for slide in slides)


def covering(words: Sequence[Word], slides: Sequence[Slide], room: int) -> list[Place]:
    """Lines that together have most of the words, the best first. Rare words count for more."""
    wanted = list(dict.fromkeys(words))[:_MOST_WORDS]
    any_key = frozenset().union(*wanted)
    has = {
        place: {word for word in wanted if not line.keys.isdisjoint(word)}
        for place in places(slides)
        if not (line := slides[place.slide].lines[place.line]).keys.isdisjoint(any_key)
    }
    weight = {
        word: 1 / math.log(2 + sum(word in found for found in has.values())) for word in wanted
    }
    # The title comes with any line of its slide, so it is chosen only for want of another.
    titles = [p for p in has if slides[p.slide].lines[p.line] is slides[p.slide].title]
    left, chosen, is_long = set(wanted), list[Place](), not is_slide_sized(slides)

    def gain(place: Place) -> float:
        line = slides[place.slide].lines[place.line]
        above = line.heading.keys if line.heading else frozenset()
        under = [word for word in left - has[place] if not above.isdisjoint(word)]
        new = math.fsum(weight[word] for word in (*(has[place] & left), *under))
        return new and new + 0.3 * math.fsum(weight[word] for word in has[place] - left)

    candidates = [place for place in has if place not in titles]
    while candidates and len(chosen) < _MOST_LINES:
        best = max(candidates, key=gain)
        candidates.remove(best)
        size = len(slides[best.slide].lines[best.line].text)
        if not gain(best) or (chosen and size > room):
            break
        chosen.append(best)
        room -= size
        around = slides[best.slide].keys_around(slides[best.slide].lines[best.line])
        left -= has[best] if is_long else {word for word in left if not around.isdisjoint(word)}
    return chosen or titles[:1]


def alike(claim: str, slides: Sequence[Slide], room: int, likeness: Likeness) -> list[Place]:
    """The lines nearest in meaning, the best first, for a claim that shares few of their words."""
    every = places(slides)[:_MOST_RANKED]
    texts = [slides[place.slide].lines[place.line].text for place in every]
    ranked = sorted(zip(likeness(claim, texts), every, texts, strict=True), key=lambda x: -x[0])
    chosen: list[Place] = []
    for _, place, text in ranked:
        room -= len(text)
        if chosen and room < 0:
            break
        chosen.append(place)
    return chosen


def cells(row: str) -> list[str]:
    return [cell.strip() for cell in re.split(r"[\t|]", row.strip("|"))]


def _prose(line: Line) -> str:
    text = _BULLET.sub("", line.text)
    if line.is_row:
        own = cells(text)
        header = cells(line.heading.text) if line.heading and line.heading.is_row else []
        if len(header) == len(own):
            own = [f"{name}: {cell}".lstrip(": ") for name, cell in zip(header, own, strict=True)]
        text = ", ".join(own)
    return text


def premise(chosen: Sequence[Place], slides: Sequence[Slide]) -> str:
    """In the slides' order, each line under its title and heading."""
    written: dict[Line, str] = {}
    for place in sorted(chosen):
        slide = slides[place.slide]
        line = slide.lines[place.line]
        for above in (slide.title, line.heading):
            if above and above is not line and not above.is_row:
                written.setdefault(above, _prose(above).rstrip(":") + ":")
        leaned_on = slide.lines[place.line - 1 : place.line] if leans_on_previous(line.text) else []
        for each in (*(before for before in leaned_on if len(before.text) < 200), line):
            text = _prose(each)
            end = ":" if each is slide.title and len(chosen) > 1 else "."
            written.setdefault(each, text if text.endswith((*".!?:", '."')) else text + end)
    return " ".join(written.values())
