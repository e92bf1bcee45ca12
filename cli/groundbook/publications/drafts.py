"""A draft edition as it is given to `publications add`, read from a file or a mapping."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TypeVar

from groundbook.errors import BadInput, notices
from groundbook.readers.rows import read_rows
from groundbook.readers.rows.dates import settled
from groundbook.readers.rows.row import Row, object_row
from groundbook.readers.rows.values import as_date
from groundbook.records.declaration import judge_extras, parsed, phrases, text

T = TypeVar("T")
Given = str | os.PathLike[str] | Mapping[str, object]
_FIELDS = ("publication_id", "title", "as_of", "review_by", "basis", "cells")
_CELL_FIELDS = ("cell_id", "question", "answer", "basis")
_SUFFIXES = (".yml", ".yaml", ".json")


@dataclass(frozen=True)
class Cell:
    where: str
    cell_id: str
    question: str
    answer: str
    basis: list[str]


@dataclass(frozen=True)
class Draft:
    where: str
    publication_id: str
    title: str
    as_of: date
    review_by: date
    basis: list[str]
    cells: list[Cell]


def read_drafts(given: Given) -> list[Draft]:
    if isinstance(given, Mapping):
        rows = [object_row("publication", given.items())]
    elif (path := Path(given)).suffix.lower() in _SUFFIXES:
        rows = list(settled(read_rows(path, _FIELDS), ("as_of", "review_by")))
    else:
        raise BadInput(f"{path}: a publication is a {', '.join(_SUFFIXES)} file.")
    if not rows:
        raise BadInput(f"{given} holds no publication. It needs: {', '.join(_FIELDS)}.")
    return [_draft(row) for row in rows]


def _draft(row: Row) -> Draft:
    judge_extras(row, _FIELDS, set())
    draft = Draft(
        where=row.where,
        publication_id=_required(row, "publication_id", text),
        title=_required(row, "title", text),
        as_of=_required(row, "as_of", as_date),
        review_by=_required(row, "review_by", as_date),
        basis=_basis(row),
        cells=list(_cells(row.where, _required(row, "cells", _entries))),
    )
    if draft.review_by < draft.as_of:
        notices.warning(f"{row.where}: review_by is before as_of. Are they swapped?")
    return draft


def _cells(where: str, entries: Collection[object]) -> Iterator[Cell]:
    seen, reported = set[str](), set[str]()
    for number, entry in enumerate(entries, 1):
        place = f"{where}, cell {number}"
        if not isinstance(entry, Mapping):
            raise BadInput(f"{place}: a cell has the fields cell_id, question and answer.")
        row = object_row(place, ((str(name), value) for name, value in entry.items()))
        judge_extras(row, _CELL_FIELDS, reported)
        cell_id = _required(row, "cell_id", text)
        if cell_id in seen:
            raise BadInput(f"{place}: {cell_id} is the cell_id of an earlier cell. Rename one.")
        seen.add(cell_id)
        question, answer = (_required(row, name, text) for name in ("question", "answer"))
        yield Cell(place, cell_id, question, answer, _basis(row))


def _required(row: Row, name: str, parse: Callable[[object], T]) -> T:
    value = row.values.get(name)
    if value is None or value == [] or (isinstance(value, str) and not value.strip()):
        raise BadInput(f"{row.where}: {name} is missing, and it is required.")
    return parsed(row.where, name, parse, value)


def _entries(value: object) -> Collection[object]:
    if not isinstance(value, list | tuple):
        raise ValueError("give a list, with `- cell_id: ...` opening each cell.")
    return value


def _basis(row: Row) -> list[str]:
    return parsed(row.where, "basis", phrases, row.values.get("basis", []))
