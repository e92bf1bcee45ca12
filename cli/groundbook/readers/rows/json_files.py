"""JSON and JSONL, told apart by content. JSONL is streamed."""

import io
import json
import re
from collections.abc import Collection, Iterator
from itertools import chain
from typing import BinaryIO

from groundbook import limits
from groundbook.errors import BadInput
from groundbook.readers.rows.row import Row, object_row, wraps_rows
from groundbook.readers.text import stream_lines, unfenced

# Files joined with cat keep their byte-order marks.
_SPACE = re.compile(r"[\s\ufeff]*")


class _RepeatedKey(ValueError):
    """JSON parsers keep the last of two values in silence."""


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise _RepeatedKey(key)
            seen.add(key)
    return found


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object,
    # pandas and Python write a missing value as NaN.
    parse_constant=lambda name: None if name == "NaN" else float(name),
    strict=False,
)


def json_rows(stream: BinaryIO, name: str, fields: Collection[str]) -> Iterator[Row]:
    for number, (line, value) in enumerate(_values(stream, name)):
        where = f"{name}, line {line}"
        items = _items(value, fields)
        start = where if number else name
        for position, item in enumerate([value] if items is None else items, 1):
            place = where if items is None else f"{start}, item {position}"
            if not isinstance(item, dict):
                raise BadInput(f'{place}: a row must be an object. Write {{"field": "value"}}.')
            row = object_row(place, item.items())
            if row.values:
                yield row


def _items(value: object, fields: Collection[str]) -> list[object] | None:
    """The rows that a value lists, or None if it is itself one."""
    if isinstance(value, dict) and wraps_rows(value, fields):
        [inner] = value.values()
        if isinstance(inner, list) and all(isinstance(item, dict) for item in inner):
            return inner
    return value if isinstance(value, list) else None


def _values(stream: BinaryIO, name: str) -> Iterator[tuple[int, object]]:
    """Each top-level value, and the line on which it starts."""
    lines = stream_lines(stream, name)
    one_a_line = False
    for number, line in enumerate(lines, 1):
        try:
            values = list(_parse(line, number, name))
        except BadInput as error:
            if one_a_line or isinstance(error, limits.PastLimit):
                raise
            # The first value goes on beyond its line, so this is a document.
            yield from _parse(unfenced(_whole(chain([line], lines), name)), number, name)
            return
        one_a_line = one_a_line or bool(values)
        yield from values


def _whole(lines: Iterator[str], name: str) -> str:
    text, count = io.BytesIO(), limits.TEXT_FILE.tally(name)
    for line in lines:
        count(text.write(f"{line}\n".encode()))
    return text.getvalue()[:-1].decode()


def _parse(text: str, line: int, name: str) -> Iterator[tuple[int, object]]:
    counted = end = 0
    while (start := _skip_space(text, end)) < len(text):
        line += text.count("\n", counted, start)
        counted = start
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            at = line + text.count("\n", start, error.pos)
            within = f" in the value that starts on line {line}" if at > line else ""
            raise BadInput(
                f"{name}, line {at}, column {error.colno}: not valid JSON{within} "
                f"({error.msg.removesuffix(' at')}). Check the quotes, commas and brackets; "
                "JSON allows no comments and no comma before a closing bracket."
            ) from None
        except _RepeatedKey as error:
            raise BadInput(
                f"{name}, line {line}: the field {error.args[0]!r} is given twice in one object "
                "of the value that starts here. Keep one."
            ) from None
        except RecursionError:
            raise limits.NESTING.refusal(f"{name}, line {line}") from None
        except ValueError:
            raise BadInput(
                f"{name}, line {line}: a number is too long. Check what wrote this file."
            ) from None
        # Few values have enough brackets to be worth a walk.
        if text.count("[", start, end) + text.count("{", start, end) > limits.NESTING.most:
            limits.NESTING.check(depth_of(value), f"{name}, line {line}")
        yield line, value


def depth_of(value: object) -> int:
    depth, level = 0, [value]
    while holders := [each for each in level if isinstance(each, dict | list)]:
        depth += 1
        level = [
            part for each in holders for part in (each.values() if isinstance(each, dict) else each)
        ]
    return depth


def _skip_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position
