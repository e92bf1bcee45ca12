"""XLSX through openpyxl. pandas would hide error cells, merged cells and unsaved formulas."""

import warnings
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import IO, Any, BinaryIO, NamedTuple
from zipfile import ZipFile

from lxml.etree import iterparse
from openpyxl import load_workbook
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange

from groundbook import limits
from groundbook.errors import BadInput, notices
from groundbook.readers.office import Element, office_file, tag
from groundbook.readers.rows.row import Row
from groundbook.readers.rows.sheets import Header, find_header, no_header, sheet_rows
from groundbook.readers.text import clean


class _Sheet(NamedTuple):
    place: str
    lines: list[tuple[int, list[object]]]
    header: Header | None


class _NoValue(NamedTuple):
    """A cell that is filled but has no value. It matters only in a row that is read."""

    reason: str


class _Tallies(NamedTuple):
    """A few bytes can place a cell far out, or repeat a long text in any number of cells."""

    cells: Callable[[int], None]
    characters: Callable[[int], None]


def xlsx_rows(data: bytes, path: Path, fields: Collection[str]) -> Iterator[Row]:
    sheets = list(_sheets(data, path, fields))
    most = max((sheet.header.known for sheet in sheets if sheet.header), default=0)
    if sheets and not most:
        raise no_header(str(path), fields)
    for place, lines, header in sheets:
        if header is None or not _fits(header, most):
            notices.warning("%s was skipped: its header does not fit.", place)
            continue
        for row in sheet_rows(lines, header, f"{place}, row"):
            for name, value in row.values.items():
                if isinstance(value, _NoValue):
                    raise BadInput(f"{row.where}, {name}: {value.reason}")
            yield row


def _fits(header: Header, most: int) -> bool:
    """A sheet of instructions or totals may well name a field or two in passing."""
    named = len([name for name in header.names if name])
    return header.known == most or header.known > max(1, named / 2)


def _sheets(data: bytes, path: Path, fields: Collection[str]) -> list[_Sheet]:
    sheets = []
    count = _Tallies(limits.CELLS.tally(str(path)), limits.EXTRACTED.tally(str(path)))
    with office_file(path, data) as stream, warnings.catch_warnings():
        # openpyxl warns of styles and extensions that it could not write back.
        warnings.simplefilter("ignore")
        _refuse_deep_strings(stream)
        for sheet in load_workbook(stream, read_only=True, data_only=True).worksheets:
            place = f"{path}, sheet {sheet.title}"
            if sheet.sheet_state != "visible":
                notices.warning("%s was skipped: it is hidden.", place)
            elif lines := _lines(sheet, place, count):
                sheets.append(_Sheet(place, lines, find_header(lines, fields)))
    return sheets


def _lines(sheet: Any, place: str, count: _Tallies) -> list[tuple[int, list[object]]]:
    # Some programs record a wrong size, to which openpyxl would cut or pad the sheet.
    sheet.reset_dimensions()
    merges, unsaved = _survey(sheet, place, count)
    grid: dict[int, list[object]] = {}
    for number, cells in enumerate(sheet.iter_rows(), 1):
        where = f"{place}, row {number}"
        count.characters(sum(len(cell.value) for cell in cells if isinstance(cell.value, str)))
        values = [_value(cell, unsaved, where) for cell in cells]
        if any(value is not None for value in values):
            grid[number] = values
    last = max(grid, default=0)
    # A cell merged downward speaks for each of its rows, but only the first holds the value.
    for merge in merges:
        column = merge.min_col - 1
        if value := grid.get(merge.min_row, [])[column : column + 1]:
            below = range(merge.min_row + 1, min(merge.max_row, last) + 1)
            for number in below:
                if line := grid.get(number):
                    count.cells(max(0, column - len(line)))
                    count.characters(len(str(value[0] or "")))
                    line.extend([None] * (column - len(line)))
                    line[column : column + 1] = value
    return list(grid.items())


def _value(cell: Any, unsaved: set[str], where: str) -> object:
    if cell.data_type == "e":
        return _NoValue(f"the cell shows the error {cell.value}. Mend it, or type the value.")
    if isinstance(cell.value, str):
        return clean(unescape(cell.value).replace("\r\n", "\n"), where).strip() or None
    if unsaved and getattr(cell, "coordinate", None) in unsaved:
        return _NoValue("the formula has no saved result. Open the workbook and save it again.")
    return cell.value


def _survey(sheet: Any, place: str, count: _Tallies) -> tuple[list[CellRange], set[str]]:
    """The merged ranges and unsaved formulas, of a sheet that is within the limits.

    openpyxl's streaming mode shows neither; its other mode builds every empty cell.
    """
    merges, unsaved = [], set()
    with sheet._get_source() as source:
        for element in _elements(source):
            match tag(element):
                case "mergeCell":
                    merges.append(merge := CellRange(element.attrib["ref"]))
                    count.cells(merge.size["rows"] * merge.size["columns"] - 1)
                case "c" if element.find("{*}f") is not None:
                    if element.get("t", "n") == "n" and not element.findtext("{*}v"):
                        unsaved.add(element.get("r", "?"))
                case "row":
                    limits.SHEET_ROWS.check(int(float(element.get("r", 0))), place)
                    # A row is filled with empty cells up to its last one.
                    last = element[-1].get("r") if len(element) else None
                    count.cells(coordinate_to_tuple(last)[1] if last else len(element))
                    element.clear()
    return merges, unsaved


def _refuse_deep_strings(stream: BinaryIO) -> None:
    with ZipFile(stream) as archive:
        for name in archive.namelist():
            if name.lower().endswith("sharedstrings.xml"):
                with archive.open(name) as source:
                    for element in _elements(source):
                        element.clear()


def _elements(source: IO[bytes]) -> Iterator[Element]:
    """Each as it ends. lxml applies the limit on nesting, and openpyxl's own parser has none."""
    parsed = iterparse(source, resolve_entities=False, remove_comments=True, remove_pis=True)
    return (element for _, element in parsed)
