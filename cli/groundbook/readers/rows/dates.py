"""Dates and times as they are written in Korean and English.

A lenient parser fills in a missing year or day and picks an order for 01/02/2026. This one
reads only what can mean one thing, by itself or in its column.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from datetime import UTC, datetime, timedelta, timezone

from groundbook.readers.rows.row import Row

# Not from the calendar module, whose names follow the locale.
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_ZONES = {"z": UTC, "utc": UTC, "gmt": UTC, "kst": timezone(timedelta(hours=9))}

_WEEKDAY = re.compile(
    r"\([월화수목금토일]\)|[월화수목금토일]요일"
    r"|\(?\b(mon|tue|wed|thu|fri|sat|sun)(s|nes|rs?|ur)?(day)?\b[.,)]?"
)
_DAYS = (
    r"(?P<year>\d{4}) ?[-./년] ?(?P<month>\d\d?) ?[-./월] ?(?P<day>\d\d?)(?!\d)( ?[.일])?",
    r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)(?!\d)",
    r"(?P<name>[a-z]{3,9})\.? (?P<day>\d\d?)(st|nd|rd|th)?(, ?| )(?P<year>\d{4})(?!\d)",
    r"(?P<day>\d\d?)(st|nd|rd|th)?[- ](?P<name>[a-z]{3,9})[.,]?[- ](?P<year>\d{4})(?!\d)",
    r"(?P<first>\d\d?)[-./] ?(?P<second>\d\d?)[-./] ?(?P<year>\d{4})(?!\d)",
)
_TIME = (
    r"(t|,? ?(at )?)((?P<before>오전|오후|am|pm) ?)?(?P<hour>\d\d?)"
    r"((:|시 ?)(?P<minute>\d\d?)"
    r"((:|분 ?)(?P<second>\d\d?)([.,](?P<fraction>\d+))?초?|분)?|(?P<sharp>시))?"
    r" ?(?P<after>오전|오후|[ap]\.?m\.?)?"
    r" ?(?P<zone>z|utc|gmt|kst)?"
    r" ?((?P<sign>[+-])(?P<hours>[01]?\d)(:?(?P<minutes>[0-5]\d))?)?"
)
_ISO = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)?", re.ASCII)
_BY_NUMBERS = re.compile(r"(?<![\d./-])(\d\d?)[-./] ?(\d\d?)[-./] ?(\d{4})(?!\d)")

_NO_DATE = "is not a date with a four-digit year; write it as 2026-12-01"
_NO_TIME = "has a time that cannot be read; write it as 2026-12-01 15:00+09:00"


def parse_moment(text: str) -> datetime:
    """Naive unless the text gives a zone. A ValueError's message follows the quoted value."""
    if _ISO.fullmatch(text):
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            pass  # The slower way below says which part is wrong.
    text = " ".join(_WEEKDAY.sub(" ", text.lower()).split())
    for pattern in _DAYS:
        if found := re.match(pattern, text):
            day, rest = _day(found.groupdict()), text[found.end() :]
            return _at_time(day, rest) if rest else day
    raise ValueError(_NO_DATE)


def settled(rows: Iterable[Row], columns: Collection[str]) -> Iterator[Row]:
    """The rows of one file, with 01/12/2026 written year first if its column shows the order.

    They are streamed up to the first such date. A column that shows both orders settles nothing.
    """
    day_first: dict[str, set[bool]] = {column: set() for column in columns}
    waiting: list[Row] = []
    for row in rows:
        is_in_doubt = False
        for column in columns:
            if found := _by_numbers(row.values.get(column)):
                first, second = int(found[1]), int(found[2])
                if min(first, second) <= 12 < max(first, second) <= 31:
                    day_first[column].add(first > second)
                is_in_doubt |= max(first, second) <= 12 and first != second
        if waiting or is_in_doubt:
            waiting.append(row)
        else:
            yield row
    for row in waiting:
        for column, orders in day_first.items():
            found = _by_numbers(row.values.get(column))
            if found and len(orders) == 1 and max(int(found[1]), int(found[2])) <= 12:
                day, month = found.group(1, 2) if True in orders else found.group(2, 1)
                before, after = found.string[: found.start()], found.string[found.end() :]
                row.values[column] = f"{before}{found[3]}-{int(month):02}-{int(day):02}{after}"
        yield row


def _by_numbers(value: object) -> re.Match[str] | None:
    return _BY_NUMBERS.search(value, 0, 40) if isinstance(value, str) else None


def _day(parts: dict[str, str]) -> datetime:
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        month, day = sorted((first, second))
        if 0 < month < day <= 12:
            raise ValueError(
                f"could be day/month or month/day; write {parts['year']}-{second:02}-{first:02} "
                f"or {parts['year']}-{first:02}-{second:02}"
            )
    elif "name" in parts:
        named = (n for n, name in enumerate(_MONTHS, 1) if name.startswith(parts["name"]))
        month, day = next(named, 0), int(parts["day"])
    else:
        month, day = int(parts["month"]), int(parts["day"])
    try:
        return datetime(int(parts["year"]), month, day)
    except ValueError:
        raise ValueError("is no day of the calendar; check its month and day") from None


def _at_time(day: datetime, text: str) -> datetime:
    found = re.fullmatch(_TIME, text)
    if not found:
        raise ValueError(_NO_TIME)
    hour, half = int(found["hour"]), found["before"] or found["after"]
    if not (half or found["minute"] or found["sharp"]):
        raise ValueError(_NO_TIME)
    if half:
        afternoon = half == "오후" or half.startswith("p")
        if hour <= 12:
            hour = hour % 12 + 12 * afternoon
        elif not afternoon:
            raise ValueError(_NO_TIME)
    zone = _ZONES.get(found["zone"])
    if found["sign"]:
        offset = timedelta(hours=int(found["hours"]), minutes=int(found["minutes"] or 0))
        zone = timezone(offset if found["sign"] == "+" else -offset)
    try:
        return day.replace(
            hour=hour,
            minute=int(found["minute"] or 0),
            second=int(found["second"] or 0),
            microsecond=int((found["fraction"] or "")[:6].ljust(6, "0")),
            tzinfo=zone,
        )
    except ValueError:
        raise ValueError(_NO_TIME) from None
