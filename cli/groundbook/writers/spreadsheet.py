"""CSV in which a user's text stays text when a spreadsheet opens it."""

import csv
import json
from collections.abc import Iterable, Mapping, Sequence
from types import SimpleNamespace
from typing import TextIO

_OPENS_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def write_csv(
    out: TextIO, columns: Sequence[str], rows: Iterable[Mapping[str, object]], delimiter: str = ","
) -> None:
    # The module quotes a cell for a carriage return only if lines end with one. Unquoted, it would
    # start a new row, and what follows it could be a formula.
    with_lf = SimpleNamespace(write=lambda line: out.write(line.removesuffix("\r\n") + "\n"))
    writer = csv.writer(with_lf, delimiter=delimiter, lineterminator="\r\n")
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)


def unguarded(value: object) -> object:
    if isinstance(value, str) and value.startswith("'") and value[1:].startswith(_OPENS_FORMULA):
        return value[1:]
    return value


def _cell(value: object) -> object:
    if isinstance(value, list | dict | bool):
        return json.dumps(value, ensure_ascii=False, default=str)
    if isinstance(value, bytes):
        return value.hex()
    if isinstance(value, str) and value.startswith(_OPENS_FORMULA):
        return f"'{value}"
    return value
