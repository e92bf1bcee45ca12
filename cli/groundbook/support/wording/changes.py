"""Whether a slide gives another figure than a sentence does, for the same thing."""

import math
import re
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from groundbook.support.wording.figures import Figure, figures
from groundbook.support.wording.slides import Line, Slide
from groundbook.support.wording.units import CALENDAR, CLOCK, DAY, NO_UNIT, YEAR
from groundbook.support.wording.words import Word, found_in, keys_of, read, share_in, unaccented

MOST_FIGURES = 40  # of one sentence, which keeps the work linear in the slide's length
_NEAR = 4  # content words on each side of a figure say what it is of
_WORKED_OUT = re.compile(
    r"total|in all|altogether|combined|together|\bsum\b|difference"
    r"|(?:[a-z]er|more|less)\b.{0,30} than (?!\d)"
    r"| by \d|remain|총|합[치쳐하해계산]|모두|차이|보다|나머지"
)
_SUPPOSED = re.compile(r"\b(?:for example|for instance|e\.g\.|suppose)|예를 들|예컨대")


class Compared(NamedTuple):
    figures: int  # in the sentence
    missing: int  # of those, how many no slide gives
    rivalled: int  # of the missing, for how many a slide gives another of the same kind
    changed: tuple[int, Line] | None  # which slide and line give another for the same thing


class _Given(NamedTuple):
    figure: Figure
    line: Line
    slide: int


def _close(a: float, b: float, tolerance: float = 1e-9) -> bool:
    return math.isclose(a, b, rel_tol=tolerance)


def _clash(a: Figure, b: Figure) -> bool:
    """Whether the same number would mean two things in these units."""
    if {a.unit.name, b.unit.name} == {"£", "lb"}:  # both are pounds
        return False
    both = a.unit.is_measure and b.unit.is_measure
    return a.unit != b.unit and (both or (a.unit in CALENDAR and b.unit in CALENDAR))


def agrees(said: Figure, given: Figure) -> bool:
    """Whether `said` is `given`: spelt otherwise, converted, rounded, or a fair bound on it."""
    if _close(said.number, given.number) and not _clash(said, given):
        return True
    a, b = said.value, given.value
    is_bare = NO_UNIT in (said.unit, given.unit)
    if is_bare or said.also or given.also or said.unit.kind == given.unit.kind:
        pairs = ((x, y) for x in (a, *said.also) for y in (b, *given.also))
        if any(_close(x, y, 0.011 if 0 < x < 1 and is_bare else 1e-9) for x, y in pairs):
            return True
    if given.unit is NO_UNIT and any(_close(a, b * 10**power) for power in (3, 4, 6, 8, 9)):
        return said.step >= 1000 and given.step <= 1 and b >= 10  # a table in thousands
    if said.unit is YEAR and given.number < 100:
        return given.unit.name in ("", "year") and a % 100 == given.number
    if said.unit.kind != given.unit.kind and not is_bare:
        return False
    end = b if given.other_end is None or said.other_end is not None or is_bare else given.other_end
    if min(b, end) < a < max(b, end):
        return True
    if said.unit in CALENDAR or given.unit in CALENDAR:
        return said.unit is given.unit is YEAR and bool(said.hedge) and abs(a - b) < 10
    if given.hedge in ("", "about") and said.hedge == ("over" if a < b else "under"):
        return not is_bare or _close(a, b, 0.5)
    if "about" in (said.hedge, given.hedge):
        return _close(a, b, 0.12)
    if said.unit != given.unit and not is_bare:
        return _close(a, b, 0.09 if said.unit.kind == "time" else 0.05) or (
            said.unit.kind == "heat" and abs(a - b) < 1
        )
    if said.unit is NO_UNIT and said.step < 1000:
        return False
    is_rounded = given.step < said.step and abs(a - b) < said.step * said.unit.size
    return (is_rounded or (a >= 1000 and a % 100 == 0 and b % 10 != 0)) and _close(a, b, 0.05)


def _sides(figure: Figure, text: str) -> tuple[list[Word], list[Word]]:
    """The content words before and after a figure, nearest first."""
    before = read(text[max(0, figure.start - 80) : figure.start]).words
    rest = text[figure.end : figure.end + 80]
    if rest[:1] >= "가":  # its particle
        rest = rest.partition(" ")[2]
    return before[: -_NEAR - 1 : -1], read(rest).words[:_NEAR]


def _is_of_a_kind(said: Figure, given: Figure) -> bool:
    if said.unit.kind == given.unit.kind:
        return True
    if _close(said.number, given.number):
        return _clash(said, given)
    kinds = {said.unit.name, given.unit.name}
    return kinds in ({DAY.name, "day"}, {"time", "fold"})


def _is_for_the_same(said: Figure, text: str, given: _Given, slide: Slide) -> bool:
    figure, line, _ = given
    is_bare = NO_UNIT in (said.unit, figure.unit)
    is_cell = line.is_row or line.plain[: figure.start].rstrip().endswith((":", "="))
    if not (_is_of_a_kind(said, figure) or (is_bare and is_cell and said.unit not in CALENDAR)):
        return False
    (before, after), (left, right) = _sides(said, text), _sides(figure, line.plain)
    if is_bare and not is_cell:
        # Only the word beside a bare number says what it counts.
        pairs = ((after[:2], right[:2]), (before[:1], left[:1]))
        if not any(found_in(keys_of(ours), theirs) for ours, theirs in pairs):
            return False
    ours, theirs = before + after, left + right
    if not theirs:
        theirs = line.heading.reading.words if line.heading else []
    elif line.is_row:
        theirs = theirs if len(line.reading.words) > 8 else line.reading.words[:1]
    near = slide.keys_around(line) if len(line.text) < 120 else keys_of(theirs)
    told, heard = share_in(near, ours), share_in(keys_of(read(text).words), theirs)
    if len(slide.text) > 1500:  # A long text has many figures, and words meet by chance.
        return told >= 0.6 and heard >= 0.5 and found_in(near, ours) >= 3
    return (
        (told > 0.6 and (heard > 0 or not left + right))
        or (told > 0 and heard > 0.6)
        or (told >= 0.5 and heard >= 0.5 and found_in(near, ours) >= 2)
    )


def _is_worked_out(said: Figure, given: Sequence[_Given]) -> bool:
    values = [each.figure.value for each in given if each.figure.unit.kind == said.unit.kind][:20]
    results = [sum(values)] + [x for a, b in combinations(values, 2) for x in (a + b, abs(a - b))]
    return any(_close(said.value, result) for result in results)


def _fits_better(rival: _Given, agreeing: list[_Given], words: list[Word], slide: Slide) -> bool:
    """Whether the figure is taken from another line, such as the wrong row of a table."""

    def shared(keys: frozenset[str]) -> set[Word]:
        return {word for word in words if not keys.isdisjoint(word)}

    if len(slide.text) > 1500 or any(each.slide != rival.slide for each in agreeing):
        return False
    ours = shared(slide.keys_around(rival.line))
    return all(
        each.line is not slide.title and shared(slide.keys_around(each.line)) < ours
        for each in agreeing
    )


def compare(sentence: str, slides: Sequence[Slide]) -> Compared:
    text = unaccented(sentence)
    all_said = figures(text)[:MOST_FIGURES]
    firm = [said for said in all_said if said.is_firm]
    if not firm:
        return Compared(0, 0, 0, None)
    given = [
        _Given(figure, line, place)
        for place, slide in enumerate(slides)
        for figure, line in slide.figures
    ]
    agreeing = {said: [each for each in given if agrees(said, each.figure)] for said in all_said}
    # A figure that the sentence repeats is no rival of its other figures.
    repeated = {id(each) for found in agreeing.values() for each in found}
    rivals = [each for each in given if each.figure.is_firm and id(each) not in repeated]
    missing = rivalled = 0
    changed = None
    for said in firm:
        if not agreeing[said]:
            if _WORKED_OUT.search(text) and _is_worked_out(said, given):
                continue
            missing += 1
            rivalled += any(_is_of_a_kind(said, each.figure) for each in rivals)
        if changed or _SUPPOSED.search(text):
            continue
        rest = read(f"{text[: said.start]} {text[said.end :].partition(' ')[2]}")
        for rival in rivals:
            slide = slides[rival.slide]
            if rest.negations > rival.line.reading.negations:  # "It is not 180 °C."
                continue
            if agreeing[said] and not (
                said.unit.kind == rival.figure.unit.kind or said.unit is not CLOCK
            ):
                continue
            if agreeing[said] and not _fits_better(rival, agreeing[said], rest.words, slide):
                continue
            if _is_for_the_same(said, text, rival, slide):
                changed = rival.slide, rival.line
                break
    return Compared(len(firm), missing, rivalled, changed)
