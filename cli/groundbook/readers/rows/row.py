"""What every reader of rows gives, and the one spelling of a field's name."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from groundbook.errors import BadInput


class Row(NamedTuple):
    where: str
    values: dict[str, object]


class Cells(dict[str, object]):
    """A sheet's row, which also knows the columns that it leaves blank."""

    columns: Collection[str] = ()


@lru_cache(maxsize=1024)
def field_name(header: str) -> str:
    # Zero-width spaces and byte-order marks come along with pasted text.
    visible = re.sub("[\u200b\ufeff]", "", unicodedata.normalize("NFC", header))
    return re.sub(r"[\s-]+", "_", visible.strip().lower())


def object_row(where: str, pairs: Iterable[tuple[str, object]]) -> Row:
    """The row of a JSON or YAML object, without its nulls."""
    values: dict[str, object] = {}
    for key, value in pairs:
        name = field_name(key)
        if name in values:
            raise BadInput(f"{where}: the field {name!r} is given twice. Keep one.")
        if value is not None:
            values[name] = value
    return Row(where, values)


def wraps_rows(keys: Collection[str], fields: Collection[str]) -> bool:
    """Whether an object with these keys may be a mere wrapper, as in {"runs": [...]}."""
    return len(keys) == 1 and not any(field_name(key) in fields for key in keys)
