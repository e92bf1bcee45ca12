"""A grid of cells to rows: finding the header, and naming each cell by it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from groundbook.errors import BadInput, notices
from groundbook.readers.rows.row import Cells, Row, field_name

HEADER_WITHIN = 50

_TOTALS = {"total", "grand total", "subtotal", "sum", "합계", "총계", "소계"}

# A line's number and its cells; a blank cell is None.
Line = tuple[int, Sequence[object]]


class Header(NamedTuple):
    number: int
    names: list[str]
    known: int


def find_header(lines: Iterable[Line], fields: Collection[str]) -> Header | None:
    """Of the first lines that are not empty, the earliest that names the most fields."""
    best = None
    filled = (line for line in lines if any(cell is not None for cell in line[1]))
    for number, cells in islice(filled, HEADER_WITHIN):
        names = _names(cells)
        known = len(set(names).intersection(fields))
        if known > (best.known if best else 0):
            best = Header(number, names, known)
    return best


def no_header(where: str, fields: Collection[str]) -> BadInput:
    return BadInput(
        f"{where}: no header was found. Put a row of column names above the data; "
        f"the known ones are {', '.join(sorted(fields))}."
    )


def sheet_rows(lines: Iterable[Line], header: Header, place: str) -> Iterator[Row]:
    """The rows below the header. `place` is their `where` up to the number."""
    names = header.names
    seen = set()
    for name in filter(None, names):
        if name in seen:
            raise BadInput(
                f"{place} {header.number}: two columns are named {name!r}. Rename or delete one."
            )
        seen.add(name)
    unnamed = set()
    for number, cells in lines:
        if number <= header.number or _repeats(names, cells):
            continue
        where, values = f"{place} {number}", Cells()
        values.columns = names
        for column, cell in enumerate(cells, 1):
            if cell is None:
                continue
            if column > len(names):
                raise BadInput(
                    f"{where}: column {column} is filled, but the header ends at column "
                    f"{len(names)}. Name the column, or quote the cell that holds a separator."
                )
            if name := names[column - 1]:
                values[name] = cell
            elif column not in unnamed:
                unnamed.add(column)
                notices.warning("%s: column %d has no name and is not read.", where, column)
        if values:
            if _looks_like_total(values):
                notices.warning("%s is read as data. If it is a total, delete it.", where)
            yield Row(where, values)


def _looks_like_total(values: dict[str, object]) -> bool:
    label, *figures = values.values()
    return str(label).lower() in _TOTALS and not any(str(cell)[:1].isalpha() for cell in figures)


def _names(cells: Sequence[object]) -> list[str]:
    names = ["" if cell is None else field_name(str(cell)) for cell in cells]
    while names and not names[-1]:
        names.pop()
    return names


def _repeats(names: list[str], cells: Sequence[object]) -> bool:
    """Whether this is the header again, as where two exports were joined.

    In a single column it cannot be told from a value.
    """
    return len(cells) >= len(names) > 1 and all(
        name == ("" if cell is None else field_name(str(cell)[:200]))
        for name, cell in zip(names, cells, strict=False)
    )
