"""Whether a slide gives another figure than a sentence does, for the same thing."""

import math
import re
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from groundbook.readers.patterns import lazy
from groundbook.support.wording.agreement import agrees, is_of_a_kind
from groundbook.support.wording.figures import Figure, figures
from groundbook.support.wording.slides import Line, Slide
from groundbook.support.wording.units import CALENDAR, DAY, NO_UNIT, YEAR
from groundbook.support.wording.words import Word, found_in, keys_of, read, share_in, unaccented

# These bound the work on one sentence. Past the last, its figures are not compared.
MOST_FIGURES, _MOST_RIVALS, _MOST_PAIRS = 40, 20, 20_000
_NEAR, _REACH = 4, 80  # So many content words, within so many characters, say what a figure is of.
_LONG_TEXT = 1500  # A longer text has many figures, and its words meet a sentence's by chance.
_SHORT_LINE = 100  # A longer one may be about several things.
_ARITHMETIC = lazy(
    r"total|in all|altogether|combined|together|\bsum\b|difference|remain|additional|another \d"
    r"|(?:[a-z]er|more|less)\b.{0,30} than (?!\d)| by \d"
    r"|총|합[치쳐하해계산]|모두|차이|보다|나머지|추가"
)
_RELATIVE_DATE = lazy(
    r"(?:day|week|month|year)s? (?:later|earlier|ago|after|before)"
    r"|(?:next|previous|following|last) (?:day|week|month|year)"
    r"|전날|이튿날|다음 ?[날달해]|이듬해|지난해|작년|내년|[년월일주] ?(?:만에|[전후뒤][ 에인])"
)
_SUPPOSED = lazy(r"for example|for instance|e\.g\.|suppose|예를 들|예컨대")
_PAIRED = lazy(r"respectively|각각|\||\t")
_BREAK = lazy(r"[,;] | (?:and|but|while|whereas) |(?<=[가-힣])(?:고|며|지만) ")


class Compared(NamedTuple):
    figures: int  # in the sentence
    missing: int  # of those, how many no slide gives
    rivalled: int  # of the missing, for how many a slide gives another of the same kind
    changed: tuple[int, Line] | None  # which slide and line give another for the same thing


class _Given(NamedTuple):
    figure: Figure
    line: Line
    slide: Slide


class _Setting(NamedTuple):
    """The content words on each side of a figure, the nearest first."""

    before: list[Word]
    after: list[Word]
    negations: int

    @property
    def words(self) -> list[Word]:
        return self.before[:_NEAR] + self.after[:_NEAR]


def _setting(figure: Figure, text: str, others: Sequence[Figure]) -> _Setting:
    """From the figure's own clause, where that names anything."""
    start, end = max(0, figure.start - _REACH), figure.end + _REACH
    letters = list(text[start:end])
    for other in others:
        # A small bare number is a name as often as not: "week 3".
        if other.is_firm and (other.unit is not NO_UNIT or other.number > 20):
            stop = other.end + (other.unit is DAY)  # with the comma of "July 16, 1969"
            for place in range(max(start, other.start), min(start + len(letters), stop)):
                letters[place - start] = " "
    left, right = "".join(letters[: figure.start - start]), "".join(letters[figure.end - start :])
    if figure.unit is not NO_UNIT:
        right = re.sub("^[가-힣]+?(?=[고며] |\\W|$)", "", right)  # its particle
    before, after = read(_BREAK.split(left)[-1]), read(_BREAK.split(right)[0])
    if not before.words and not after.words:
        before, after = read(left), read(right)
    return _Setting(before.words[::-1], after.words, before.negations + after.negations)


def _is_a_cell(given: _Given) -> bool:
    """Whether a header or a label may hold the unit that the figure lacks."""
    before = given.line.plain[: given.figure.start]
    return given.line.is_row or before.rstrip().endswith((":", "="))


def _may_rival(said: Figure, given: _Given) -> bool:
    is_bare = NO_UNIT in (said.unit, given.figure.unit) and said.unit not in CALENDAR
    return given.figure.is_firm and (
        is_of_a_kind(said, given.figure) or (is_bare and _is_a_cell(given))
    )


def _is_for_the_same(said: Figure, ours: _Setting, keys: frozenset[str], given: _Given) -> bool:
    """Whether the words around the two figures are alike. `keys` are the whole sentence's."""
    figure, line, slide = given
    is_bare = NO_UNIT in (said.unit, figure.unit)
    label, colon, _ = line.plain[: figure.start].rpartition(":")
    theirs = _setting(figure, line.plain, line.figures)
    if is_bare and not _is_a_cell(given):
        # Only the word beside a bare number says what it counts.
        sides = ((ours.after[:2], theirs.after[:2]), (ours.before[:1], theirs.before[:1]))
        if not any(found_in(keys_of(here), there) for here, there in sides):
            return False
    names = [theirs.words or (line.heading.reading.words if line.heading else [])]
    if line.is_row:
        names.append(line.reading.words[:1])
    elif colon and len(label) < 30 and not any(map(str.isdigit, label[3:])):
        names.append(read(label).words)
    near = slide.keys_around(line) if len(line.text) <= _SHORT_LINE else keys_of(theirs.words)
    count, told = found_in(near, ours.words), share_in(near, ours.words)
    heard = max(share_in(keys, words) for words in names)
    if len(slide.text) > _LONG_TEXT or (said.unit is YEAR and len(line.text) > _SHORT_LINE):
        return told >= 0.6 and heard >= 0.5 and count >= 3
    return (
        (told > 0.6 and (heard > 0 or not theirs.words))
        or (told > 0 and heard > 0.6)
        or (told >= 0.5 and heard >= 0.5 and count >= 2)
    )


def _is_worked_out(said: Figure, text: str, given: Sequence[_Given]) -> bool:
    """Whether it is a sum or a difference of the slides' figures, and is said to be."""
    kin = [each for each in given if each.figure.unit.kind == said.unit.kind][:_MOST_RIVALS]
    if said.unit in CALENDAR or not any(
        map(_ARITHMETIC.search, (text, *(k.line.plain for k in kin)))
    ):
        return False
    values = [each.figure.value for each in kin]
    results = [sum(values)] + [x for a, b in combinations(values, 2) for x in (a + b, abs(a - b))]
    tolerance = 0.1 if said.hedge in ("about", "over", "under") else 1e-9
    return len(kin) > 1 and any(math.isclose(said.value, x, rel_tol=tolerance) for x in results)


def _is_misplaced(keys: frozenset[str], agreeing: Sequence[_Given], rival: _Given) -> bool:
    """Whether the figure is taken from a line that fits worse, such as a table's wrong row."""
    better = keys & rival.slide.keys_around(rival.line)
    if len(rival.slide.text) > _LONG_TEXT or len(rival.line.text) > _SHORT_LINE:
        return False
    return all(
        keys & slide.keys_around(line) < better
        and len(line.text) <= _SHORT_LINE
        and (figure.unit is NO_UNIT or (slide is rival.slide and line is not slide.title))
        for figure, line, slide in agreeing
    )


def _leaves_room(said: Figure, given: _Given) -> bool:
    """Whether it may follow from the other: a case of a rule's bound, or a date counted from it."""
    if not said.hedge and given.figure.hedge == (
        "over" if said.value > given.figure.value else "under"
    ):
        return True
    is_date = said.unit in CALENDAR or said.unit.name == "day"
    return is_date and bool(_RELATIVE_DATE.search(given.line.plain))


def _rival(
    said: Figure, ours: _Setting, keys: frozenset[str], agreeing: list[_Given], rivals: list[_Given]
) -> _Given | None:
    own = keys_of(ours.before + ours.after)
    fits = {
        id(each): len(own & each.line.keys)
        for each in rivals
        if not own.isdisjoint(each.line.keys) or len(each.slide.text) <= _LONG_TEXT
    }
    near = sorted((each for each in rivals if id(each) in fits), key=lambda each: -fits[id(each)])
    for rival in near[:_MOST_RIVALS]:
        if ours.negations > rival.line.reading.negations:  # "It is not 180 °C."
            continue
        if _leaves_room(said, rival):
            continue
        if agreeing and not _is_misplaced(own, agreeing, rival):
            continue
        if _is_for_the_same(said, ours, keys, rival):
            return rival
    return None


def compare(sentence: str, slides: Sequence[Slide]) -> Compared:
    text = unaccented(sentence)
    all_said = figures(text)[:MOST_FIGURES]
    firm = [said for said in all_said if said.is_firm]
    if not firm or len(all_said) * sum(len(slide.figures) for slide in slides) > _MOST_PAIRS:
        return Compared(0, 0, 0, None)
    given = [_Given(figure, line, slide) for slide in slides for figure, line in slide.figures]
    agreeing = {said: [each for each in given if agrees(said, each.figure)] for said in all_said}
    keys, missing, rivalled = keys_of(read(text).words), 0, 0
    changed, is_supposed, is_paired = None, _SUPPOSED.search(text), _PAIRED.search(text)
    for said in firm:
        # A figure that the sentence repeats is no rival, unless two may have changed places.
        repeated = {
            id(each)
            for other, found in agreeing.items()
            if other is said
            or is_paired
            or not (agreeing[said] and _BREAK.search(text, *sorted((said.start, other.start))))
            for each in found
        }
        rivals = [each for each in given if id(each) not in repeated and _may_rival(said, each)]
        if not agreeing[said]:
            if _is_worked_out(said, text, given):
                continue
            missing += 1
            rivalled += any(is_of_a_kind(said, each.figure) for each in rivals)
        if rivals and not changed and not is_supposed:
            rival = _rival(said, _setting(said, text, all_said), keys, agreeing[said], rivals)
            changed = (slides.index(rival.slide), rival.line) if rival else None
    return Compared(len(firm), missing, rivalled, changed)
