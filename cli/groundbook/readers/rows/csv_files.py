"""CSV and TSV. pandas is not used: it cannot say on which line a row stands."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from groundbook.errors import BadInput
from groundbook.readers.rows.row import Row
from groundbook.readers.rows.sheets import Line, find_header, no_header, sheet_rows
from groundbook.readers.text import unfenced


def csv_rows(text: str, path: Path, fields: Collection[str]) -> Iterator[Row]:
    text = unfenced(text).rstrip()
    if not text:
        return
    # The module's default refuses a cell of more than 128 KB.
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    if declared := re.match(r'"?sep=([^"\n])', text, re.IGNORECASE):
        delimiters = declared[1]
    else:
        delimiters = "\t,;|" if path.suffix.lower() == ".tsv" else ",;\t|"
    headers = {
        delimiter: header
        for delimiter in delimiters
        if (header := find_header(_lines(text, delimiter, path, strict=False), fields))
    }
    if not headers:
        raise no_header(str(path), fields)
    delimiter = max(headers, key=lambda delimiter: headers[delimiter].known)
    # Strictly, or one unclosed quote would swallow the rows below it.
    lines = _lines(text, delimiter, path, strict=True, first=headers[delimiter].number)
    yield from sheet_rows(lines, headers[delimiter], f"{path}, line")


def _lines(text: str, delimiter: str, path: Path, strict: bool, first: int = 1) -> Iterator[Line]:
    stream = io.StringIO(text)
    for _ in range(1, first):
        stream.readline()
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = first
    try:
        for cells in reader:
            yield number, [cell.strip() or None for cell in cells]
            number = first + reader.line_num
    except csv.Error:
        raise BadInput(
            f"{path}, line {number}: a cell opens with a quote but does not end with one. Put "
            'quotes around the whole cell, and double ("") each quote inside it.'
        ) from None
