"""Whether two figures say the same, and whether they could be of the same thing."""

import math

from groundbook.support.wording.figures import Figure
from groundbook.support.wording.units import CALENDAR, CLOCK, DAY, NO_UNIT, WEEKDAY, YEAR, Unit

_ALIKE = [
    {"£", "lb"},
    {"°", "°c"},
    {"°", "°f"},
    {"age", "year"},
    {YEAR.name, "year"},
    {DAY.name, "day"},
    {DAY.name, "th"},
]


def _close(a: float, b: float, tolerance: float = 1e-9) -> bool:
    return math.isclose(a, b, rel_tol=tolerance)


def _clash(a: Figure, b: Figure) -> bool:
    """Whether the same number would mean two things in these units."""
    both = a.unit.is_measure and b.unit.is_measure
    return a.unit != b.unit and (both or (a.unit in CALENDAR and b.unit in CALENDAR))


def _are_interchangeable(a: Unit, b: Unit) -> bool:
    """Whether one number, written with either, may be one figure."""
    if a == b or {a.name, b.name} in _ALIKE:
        return True
    if NO_UNIT in (a, b):
        return not {a, b} & {WEEKDAY, CLOCK}
    return not any(unit.is_measure or unit in CALENDAR for unit in (a, b))


def agrees(said: Figure, given: Figure) -> bool:
    """Whether `said` is `given`: spelt otherwise, converted, rounded, or a fair bound on it."""
    if _close(said.number, given.number) and _are_interchangeable(said.unit, given.unit):
        return True
    a, b = said.value, given.value
    is_bare = NO_UNIT in (said.unit, given.unit)
    if is_bare and {said.unit, given.unit} & {WEEKDAY, CLOCK}:
        return CLOCK in (said.unit, given.unit) and max(a, b) % 720 == min(a, b) % 12 * 60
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


def is_of_a_kind(said: Figure, given: Figure) -> bool:
    if (said.hedge == "each") != (given.hedge == "each"):
        return False
    if said.unit.kind == given.unit.kind:
        return True
    if _close(said.number, given.number):
        return _clash(said, given)
    return {said.unit.name, given.unit.name} in ({DAY.name, "day"}, {"time", "fold"})
