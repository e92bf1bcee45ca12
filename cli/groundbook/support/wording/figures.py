"""Finding the numbers, dates and times in a line, however they are spelt."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from groundbook.support.wording import units
from groundbook.support.wording.units import CLOCK, DAY, MONTH, NO_UNIT, UNITS, WEEKDAY, YEAR, Unit


class Figure(NamedTuple):
    number: float
    unit: Unit
    start: int
    end: int
    is_firm: bool = True  # False where it may be no figure at all, as "one" or "first" may
    also: tuple[float, ...] = ()  # other readings, in the base unit
    hedge: str = ""  # "about", "over", "under", "limit", or "each" for the period of a rate
    step: float = 0  # what it may have been rounded to
    other_end: float | None = None  # of its range

    @property
    def value(self) -> float:
        return (self.number - self.unit.zero) * self.unit.size


def _any(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


class _Patterns:
    """Compiled on first need: most sentences have no figure, and `check` must start quickly."""

    def __init__(self) -> None:
        digits = r"(?:\d{1,3}(?:,\d{3}){1,6}(?!\d)|\d{1,18})(?:\.\d{1,12})?"
        word = rf"(?:{_any(units.ENGLISH_NUMBERS)})\b"
        large = r"(?:dozen|hundred|thousand|[mb]illion|trillion)\b"
        tens, ones = _any(units.NATIVE_TENS), _any(units.NATIVE_ONES)
        native = rf"(?:{tens})(?:[ ]?(?:{ones}))?|{ones}"
        month = _any(units.MONTHS)
        day = r"(?:[12]\d|3[01]|0?[1-9])"
        korean_unit = _any(name for name in UNITS if name[0] >= "가")
        half = r"[ap]\.?m\b\.?"
        self.figure = re.compile(
            rf"""(?<![\da-z])(?<![a-z]-(?=\d))(?<!\d[.,])(?:
            (?P<date>(?P<y>[12]\d{{3}})[-./][ ]?(?P<m>1[0-2]|0?[1-9])
                [-./][ ]?(?P<d>{day})(?!\d))
            |(?P<name>\d+(?:\.\d+){{2,}}|https?://\S+
                |(?:slides?|pages?|슬라이드)[ ]?\d+|\d+번?[ ]?슬라이드)
            |(?P<clock>(?:(?P<part>오전|오후|아침|저녁|새벽|밤|낮)[ ]?)?
                (?:(?P<h>[01]?\d|2[0-4])
                   (?::(?P<min>[0-5]\d)(?::\d\d)?(?!\d)|(?=[ ]?(?:{half}|o.clock)))
                  |(?P<hk>[01]?\d|2[0-4]|(?<!\w)(?:{native})[ ]?)시(?![간즌리스작험])
                   (?:[ ]?(?P<mink>[0-5]?\d분|반))?)
                (?:[ ]?(?P<half>{half}))?|(?P<noon>noon\b|정오)|midnight\b|자정)
            |(?P<fraction>(?P<above>\d{{1,3}})[/⁄](?P<below>\d{{1,3}})(?!\d)
                |(?P<belowk>\d{{1,3}})분의[ ]?(?P<abovek>\d{{1,3}}))
            |(?P<month>(?:(?P<before>{day})(?:st|nd|rd|th)?[ ](?:of[ ])?)?(?P<called>{month})\b
                (?:\.?[ ](?P<after>{day})(?:st|nd|rd|th)?\b(?![:.,]\d))?)
            |(?P<weekday>{_any(units.WEEKDAYS)})
            |(?P<rate>(?<!\w)(?:{_any(units.RATES)})(?![a-z]))
            |(?P<phrase>(?<!\w)(?:{_any(units.PHRASES)})(?![a-z]))
            |(?P<ordinal>(?<!\w)(?:{_any(units.ORDINALS)})\b)
            |(?P<amount>(?:(?P<sign>[$€£¥₩]|usd|krw|eur|섭씨|화씨|영하|minus
                |(?<![^\s(])[-−](?=\d)|v(?=\d))[ ]?)?
                (?P<numeral>
                  {digits}(?:[십백천만억조]{{1,3}}(?:[ ]?{digits}[십백천만억]{{1,3}}){{0,4}}
                    (?:{digits}|[ ]{digits}(?=[ ]?[원명개]))?
                    |[ ][만억](?=[ 원명]|$)|[ -]?{large}|(?:k|mn|bn)\b)?
                  |(?:{word}|a[ ](?={large}){large})
                   (?:(?:[ -]|(?<=d)[ ]and[ ])(?:{large}|(?<=[dyn][ -]){word})){{0,7}}
                  |(?<!\w)(?:{native}
                    |(?:[일이삼사오육칠팔구]?[십백천만억]){{1,6}}[일이삼사오육칠팔구]?
                    |[일이삼사오육칠팔구](?=[ ](?:년|개월|분|퍼센트|주일)))
                   (?=[ ]?(?:{korean_unit}))))
            )""",
            re.VERBOSE,
        )
        self.unit = re.compile(
            r"(?P<more>여|\+)?(?P<half>[ ]and[ ]a[ ]half)?[ -]?"
            rf"(?:(?:°|º|degrees?) ?(?P<scale>c|f)(?:elsius|ahrenheit)?(?![a-z])"
            rf"|per cent|years?[ -]old"
            rf"|(?P<unit>km/h|m/s|k?m2|[%°$€£¥₩]|[a-zμ]+|{korean_unit}))"
            r"(?P<half_after> and a half| ?반(?![가-힣])| ?반(?=[이을은에입동]))?"
        )
        self.numeral = re.compile(rf"{digits}|[a-z]+|{tens}|{ones}|\S")
        self.hedge_before = re.compile(
            r"(?:(?P<about>about|around|roughly|approximately|approx\.|nearly|almost|some|close to"
            r"|(?<!\w)약|대략|거의|≈|(?<!\S)~)"
            r"|(?P<over>over|more than|above|exceed(?:s|ed|ing)?|>|≥)"
            r"|(?P<under>under|less than|fewer than|below|<|≤)|(?P<limit>at least|at most|up to"
            r"|within|최소|최대)) ?$"
        )
        self.hedge_after = re.compile(
            r"[가-힣]?? ?(?:(?P<about>정도|가량|쯤|내외|안팎|가까|남짓|or so)"
            r"|(?P<over>이상|넘|초과|or more)|(?P<under>이하|미만|안 되|or less|or fewer))"
        )
        self.range = re.compile(r" ?(?:[-–—~∼]|to|and|or|에서|부터|내지) ?")
        self.list_number = re.compile(r"[\s#*•·>|-]*\(?\d{1,2}[.)](?!\d)")


_patterns = cache(_Patterns)
_SMALL = units.ENGLISH_NUMBERS | units.NATIVE_ONES | units.NATIVE_TENS | units.SINO_DIGITS


def _numeral(text: str) -> tuple[float, float]:
    """Its value, and the size of its last digit."""
    total = group = small = 0.0
    step = 1.0
    for piece in _patterns().numeral.findall(text):
        if piece[0].isdigit():
            small = float(piece.replace(",", ""))
            step = 10.0 ** -len(piece.partition(".")[2])
        elif times := units.MULTIPLIERS.get(piece):
            step *= times
            if times < 1000 or piece == "천":
                group, small = group + (small or 1) * times, 0
            else:
                total, group, small = total + (group + small or 1) * times, 0, 0
        else:
            small += _SMALL.get(piece, 0)
    return total + group + small, step


def _amount(found: re.Match[str], text: str) -> Figure:
    patterns, numeral, sign = _patterns(), found["numeral"], found["sign"] or ""
    number, step = _numeral(numeral)
    unit, end, hedge = NO_UNIT, found.end(), ""
    also: tuple[float, ...] = ()
    if after := patterns.unit.match(text, end):
        name = f"°{after['scale']}" if after["scale"] else after["unit"]
        name = name or ("%" if "cent" in after[0] else "age")
        if name in ("m", "b"):  # metres, minutes or millions
            also = (number * 1e6, number * 60) if name == "m" else (number * 1e9,)
        if name in ("m", "b") and sign in UNITS:
            number, step, end = also[0], step * also[0] / (number or 1), after.end()
        elif name in UNITS and not (name == "s" and number % 10 == 0 and number > 1000):
            unit, end, hedge = UNITS[name], after.end(), "about" if after["more"] else ""
            number += 0.5 * bool(after["half"] or after["half_after"])
    unit = UNITS.get({"섭씨": "°c", "화씨": "°f"}.get(sign, sign), unit) if sign != "v" else unit
    if sign in ("영하", "minus", "-", "−"):
        # A dash may be a bullet.
        number, also = -number, (number * unit.size,) if sign == "-" and not found.start() else ()
    if len(numeral) == 4 and 1000 < number < 2200 and unit.name in ("", "year"):
        unit, hedge = YEAR, "about" if text.startswith(("s", "'s", "대"), end) else hedge
    is_word = not numeral[0].isdigit()
    is_firm = not is_word or number > 1 or unit.is_measure
    if is_word and numeral[0] >= "가" and text[end : end + 1].isalpha():
        is_firm = is_firm and text[end] in "이가을를은는의에으로입간동만씩과와까"  # not 세계, 만일
    return Figure(number, unit, found.start(), end, is_firm, also, hedge, step)


def _clock(found: re.Match[str]) -> Figure:
    if not (found["h"] or found["hk"]):
        return Figure(720 if found["noon"] else 0, CLOCK, *found.span())
    hour = _numeral(found["h"] or found["hk"])[0]
    said = found["min"] or found["mink"] or "0"
    minutes = 30 if said == "반" else int(said.rstrip("분"))
    half = found["part"] or found["half"]
    if not half:
        time = hour % 24 * 60 + minutes
        return Figure(time, CLOCK, *found.span(), also=((time + 720) % 1440,) * (hour <= 12))
    is_late = half[0] in "p저낮" or half == "오후" or (half == "밤" and 5 < hour < 12)
    return Figure((hour % 12 + 12 * (is_late or hour > 12)) * 60 + minutes, CLOCK, *found.span())


def _read(found: re.Match[str], text: str) -> Iterator[Figure]:
    span = found.span()
    match found.lastgroup:
        case "amount":
            yield _amount(found, text)
        case "clock":
            yield _clock(found)
        case "date":
            for part, unit in (("y", YEAR), ("m", MONTH), ("d", DAY)):
                yield Figure(int(found[part]), unit, *span)
        case "fraction":
            above = int(found["above"] or found["abovek"])
            below = int(found["below"] or found["belowk"])
            is_date = bool(found["above"]) and 0 < above <= 12 < below <= 31
            share = (above / below,) if below else ()
            yield Figure(above, MONTH if is_date else NO_UNIT, *span, is_date, share)
            yield Figure(below, DAY if is_date else NO_UNIT, *span, is_date, share)
        case "month":
            day = found["before"] or found["after"]
            is_firm = bool(day) or len(found["called"]) > 3
            if found["before"]:
                yield Figure(int(day), DAY, *span)
            if is_firm or re.match(r"\.? \d{4}", text[span[1] : span[1] + 6]):
                yield Figure(units.MONTHS[found["called"]], MONTH, *span)
            elif text.endswith(("in ", "of ", "by ", "to ", "from ", "until "), 0, span[0]):
                yield Figure(units.MONTHS[found["called"]], MONTH, *span, is_firm=False)
            if found["after"] and not found["before"]:
                yield Figure(int(day), DAY, *span)
        case "weekday":
            yield Figure(units.WEEKDAYS[found[0]], WEEKDAY, *span)
        case "rate":
            # "$5 a month" is a rate, but "It takes a month" is none.
            is_rate = found[0][:2] not in ("a ", "an") or any(
                map(str.isdigit, text[max(0, span[0] - 20) : span[0]])
            )
            is_firm = is_rate or found[0] == "an hour"
            yield Figure(1, units.RATES[found[0]], *span, is_firm, hedge="each" if is_rate else "")
        case "phrase":
            is_firm = found[0] not in ("once", "double", "하루") and not found[0].startswith("a ")
            yield Figure(*units.PHRASES[found[0]], *span, is_firm, hedge="about")
        case "ordinal":
            yield Figure(units.ORDINALS[found[0]], UNITS["th"], *span, is_firm=False)


def _joined(first: Figure, second: Figure, between: str) -> tuple[Figure, Figure]:
    """Neighbours lend each other meaning: 3월 15일, 1 hour 30 minutes, 3~5만 원."""
    if between in ("", " ", " and "):
        if first.unit is MONTH and second.unit.name == "day":
            return first, second._replace(unit=DAY)
        if first.unit.kind == second.unit.kind and first.unit.size > second.unit.size:
            whole = (first.value + second.value,)
            return first._replace(also=whole), second._replace(also=whole)
    if not _patterns().range.fullmatch(between):
        return first, second
    if first.unit is DAY and second.unit.name in ("", "day"):
        second = second._replace(unit=DAY)
    elif first.unit is YEAR and second.unit is NO_UNIT and second.number < 100:
        second = second._replace(unit=YEAR, number=first.number // 100 * 100 + second.number)
    elif first.unit is NO_UNIT and second.unit is CLOCK:
        time = first.number % 12 * 60
        first = first._replace(number=time, unit=CLOCK, also=(time + 720,))
    elif first.unit is NO_UNIT:
        scale = 10 ** (len(f"{second.number:.0f}") - len(f"{first.number:.0f}"))
        if second.step >= 1000 and first.step <= 1:
            scale /= 10 if first.number * scale > second.number else 1
            first = first._replace(number=first.number * scale, also=(first.number,))
        first = first._replace(unit=second.unit)
    if first.unit.kind != second.unit.kind or between.strip() in ("and", "or"):
        return first, second
    return first._replace(other_end=second.value), second._replace(other_end=first.value)


def figures(text: str) -> list[Figure]:
    """`text` is one line, as `words.unaccented` leaves it. A list item's number is no figure."""
    patterns = _patterns()
    numbered = patterns.list_number.match(text)
    place = numbered.end() if numbered else 0
    read: list[Figure] = []
    while found := patterns.figure.search(text, place):
        place = found.end()
        for figure in _read(found, text):
            place = max(place, figure.end)
            hedge = patterns.hedge_before.search(
                text, max(0, figure.start - 15), figure.start
            ) or patterns.hedge_after.match(text, figure.end)
            if hedge and hedge.lastgroup and figure.hedge != "each":
                figure = figure._replace(hedge=hedge.lastgroup)
            if read and 0 <= figure.start - read[-1].end < 6:
                read[-1], figure = _joined(read[-1], figure, text[read[-1].end : figure.start])
            read.append(figure)
    return read
