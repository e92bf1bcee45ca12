"""The file of refused rows: the rows as given, each with its reason, ready to mend and reload."""

import io
import json
from collections.abc import Sequence
from pathlib import Path

from groundbook.errors import BadInput
from groundbook.readers.rows import Row
from groundbook.records.declaration import REASON_COLUMN
from groundbook.writers.spreadsheet import unguarded, write_csv

_SUFFIXES = (".csv", ".tsv", ".json", ".jsonl")


def check_target(target: Path, inputs: Sequence[Path]) -> None:
    if target.suffix.lower() not in _SUFFIXES:
        raise BadInput(f"--skip-refused {target}: end the name in {', '.join(_SUFFIXES)}.")
    if target.resolve() in {path.resolve() for path in inputs}:
        raise BadInput(f"--skip-refused {target} is being loaded, and would be overwritten.")


def write(target: Path, refused: Sequence[tuple[Row, str]]) -> None:
    rows = [{**row.values, REASON_COLUMN: reason} for row, reason in refused]
    text = io.StringIO()
    suffix = target.suffix.lower()
    if suffix == ".json":
        json.dump(rows, text, ensure_ascii=False, default=str, indent=1)
    elif suffix == ".jsonl":
        text.writelines(json.dumps(row, ensure_ascii=False, default=str) + "\n" for row in rows)
    else:
        given = dict.fromkeys(name for row in rows for name in row if name != REASON_COLUMN)
        text.write("\ufeff")  # Without it Excel takes UTF-8 for the local code page.
        write_csv(text, [*given, REASON_COLUMN], rows, "\t" if suffix == ".tsv" else ",")
    try:
        target.write_bytes(text.getvalue().encode("utf-8", "replace"))
    except OSError as error:
        raise BadInput(
            f"{target} cannot be written: {error.strerror}. Nothing was loaded."
        ) from None


def restored(row: Row) -> Row:
    """A row of such a file, without the guards that kept its text from being a formula."""
    if REASON_COLUMN not in row.values:
        return row
    return Row(row.where, {name: unguarded(value) for name, value in row.values.items()})
