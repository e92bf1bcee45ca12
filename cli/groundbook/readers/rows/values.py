"""A cell, as any reader gives it, to the value that a field wants.

Each function raises ValueError with one sentence, to which the caller adds file, line and field.
"""

import json
import re
from datetime import UTC, date, datetime, time
from decimal import Decimal

from groundbook.readers.rows.dates import parse_moment

# NFKC would do this too, but it also turns 2² into 22.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x2212: ord("-")}

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?", re.ASCII | re.IGNORECASE)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([,\u00a0\u2009\u202f]\d{3})+(\.\d+)?", re.ASCII)
_DOTTED_THOUSAND = re.compile(r"[+-]?[1-9]\d{0,2}\.\d{3}")
_EPOCH = re.compile(r"1\d{9}(\d{3}|\.\d+)?")

_YES = {"yes", "y", "true", "t", "on", "1", "1.0", "o", "○", "◯", "⭕", "✓", "✔", "✅"}
_YES |= {"예", "네", "참", "맞음", "ㅇ"}
_NO = {"no", "n", "false", "f", "off", "0", "0.0", "x", "×", "✕", "✗", "✘", "❌"}
_NO |= {"아니오", "아니요", "아뇨", "아님", "거짓"}


def as_text(value: object) -> str:
    """The text without white space around it; a number or date as one would type it."""
    match value:
        case str():
            return value.strip()
        case bool():
            return "true" if value else "false"
        case int() | float() | Decimal():
            number = as_number(value)
            return str(int(number)) if number == int(number) else f"{number:f}"
        case datetime() if value.tzinfo is None and value.time() == time():
            return value.date().isoformat()
        case date() | time():
            return value.isoformat()
    raise ValueError(f"{_shown(value)} is not text; give one piece of text")


def as_integer(value: object) -> int:
    if type(value) is int:
        return value
    typed = _typed(value)
    if isinstance(value, str) and _DOTTED_THOUSAND.fullmatch(typed):
        raise ValueError(f"the point in {_shown(value)} may mark thousands; write only digits")
    number = _decimal(typed)
    if number is None or number != int(number):
        raise ValueError(f"{_shown(value)} is not a whole number; write one such as 12")
    return int(number)


def as_number(value: object) -> Decimal:
    typed = _typed(value)
    number = _decimal(typed.removesuffix("%").rstrip())
    if number is not None:
        return number / 100 if typed.endswith("%") else number
    if re.fullmatch(r"[+-]?[\d.]+,[\d,]+", typed):
        raise ValueError(
            f"the comma in {_shown(value)} does not mark thousands; write decimals with a "
            "point, such as 1.5"
        )
    raise ValueError(f"{_shown(value)} is not a number; write one such as 12 or 0.5")


def as_boolean(value: object) -> bool:
    # U+FE0F is the invisible mark that makes a symbol an emoji.
    word = _typed(value).casefold().rstrip(".!。\ufe0f")
    if word in _YES or word in _NO:
        return word in _YES
    raise ValueError(f"{_shown(value)} is neither yes nor no; write yes or no (예 or 아니오)")


def as_date(value: object) -> date:
    """The day as written: a time or zone beside it does not move it."""
    return _moment(value).date()


def as_moment(value: object) -> datetime:
    """Always aware: with no zone given, the time is in this machine's."""
    typed = _typed(value)
    try:
        if _EPOCH.fullmatch(typed) or (isinstance(value, int | float) and 1e8 <= value < 1e14):
            count = float(typed)
            return datetime.fromtimestamp(count if count < 1e11 else count / 1000, UTC)
        moment = _moment(value)
        moment.astimezone(UTC)  # Overflows here, and not later where it is stored.
        return moment if moment.tzinfo else moment.astimezone()
    except (OverflowError, OSError):
        raise ValueError(f"{_shown(value)} is too far from today; check its year") from None


def as_list(value: object, commas: bool = True) -> list[str]:
    """The items that are not blank. Pass `commas=False` where an item may hold a comma."""
    if isinstance(value, str):
        items = _json_array(value)
        if items is None:
            items = list(re.split(r"[;；|\r\n,，]" if commas else r"[;；|\r\n]", value))
    else:
        items = list(value) if isinstance(value, list | tuple) else [value]
    return [text for item in items if item is not None and (text := as_text(item))]


def _json_array(text: str) -> list[object] | None:
    text = text.strip()
    if not text.startswith("["):
        return None
    try:
        return list(json.loads(text, parse_float=str))
    except (ValueError, RecursionError):
        # Split as text, a broken array would give items with quotes and brackets in them.
        if re.match(r"""\[\s*["'“‘]""", text):
            raise ValueError(
                f'{_shown(text)} is not a JSON list; write ["a", "b"], or just a; b'
            ) from None
        return None


def _moment(value: object) -> datetime:
    if isinstance(value, datetime):
        return value
    try:
        return parse_moment(_typed(value))
    except ValueError as error:
        raise ValueError(f"{_shown(value)} {error}") from None


def _decimal(typed: str) -> Decimal | None:
    if _GROUPED.fullmatch(typed):
        typed = re.sub(r"[,\s]", "", typed)
    return Decimal(typed) if len(typed) <= 100 and _NUMBER.fullmatch(typed) else None


def _typed(value: object) -> str:
    """What a person would have typed for a single value, and nothing for any other."""
    if isinstance(value, str | int | float | Decimal | date):
        return str(value).translate(_NARROW).strip()
    return ""


def _shown(value: object) -> str:
    if isinstance(value, list | tuple | dict):
        return "a set of fields" if isinstance(value, dict) else "a list"
    text = str(value)
    return repr(text if len(text) <= 40 else f"{text[:40]}…")
