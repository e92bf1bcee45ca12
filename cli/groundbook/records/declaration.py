"""What a kind of record consists of, and how a row as typed becomes its values."""

import unicodedata
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum
from typing import TypeVar

from groundbook.database.session import Database
from groundbook.errors import BadInput, notices
from groundbook.limits import PastLimit
from groundbook.readers.rows import Row
from groundbook.readers.rows.values import as_list, as_text
from groundbook.readers.text import clean

T = TypeVar("T")
Values = dict[str, object]
# The column that `load --skip-refused` adds. A mended file loads again with it still there.
REASON_COLUMN = "refused_because"


def text(value: object) -> str:
    return clean(as_text(value), "a value")


def code(value: object) -> str:
    """One of a few words, in any case or width, and with or without a full stop."""
    return unicodedata.normalize("NFKC", text(value)).lower().removesuffix(".")


def names(value: object) -> list[str]:
    return [text(item) for item in as_list(value)]


def phrases(value: object) -> list[str]:
    return [text(item) for item in as_list(value, commas=False)]


@dataclass(frozen=True)
class Field:
    name: str
    help: str
    parse: Callable[[object], object] = text
    required: bool = False
    default: object = None  # The table's own, repeated where rows are compared before storing.

    @property
    def is_list(self) -> bool:
        return self.parse in (names, phrases)


class Repeat(Enum):
    """What a second row under one key is. Unless it is an event, an exact repeat is skipped."""

    REFUSED = "refused"
    VERSION = "a new version"
    AMENDMENT = "a new version that keeps what it leaves out"
    EVENT = "a further event"
    FOLDED = "folded into the first by a trigger"


@dataclass(frozen=True)
class Kind:
    name: str
    table: str
    help: str
    fields: tuple[Field, ...]
    key: tuple[str, ...]
    repeat: Repeat
    id_column: str
    actor_field: str = "by"  # the field that --by fills where a row leaves it out
    complete: Callable[[Values], None] | None = None  # accepts this kind's shorthands
    prepare: Callable[[Database], None] | None = None  # runs before rows are stored
    standing: str | None = None  # a view of the rows that a repeat is compared with; default: all

    @property
    def field_names(self) -> list[str]:
        return [field.name for field in self.fields]

    def values(self, row: Row, by: str | None) -> Values:
        """The row's typed values. Whether they may be stored is for the database to say."""
        values: Values = {}
        for field in self.fields:
            given = row.values.get(field.name)
            if given is not None and not (isinstance(given, str) and not given.strip()):
                values[field.name] = parsed(row.where, field.name, field.parse, given)
            elif field.default is not None:
                values[field.name] = field.default
            elif field.required and field.name in self.key and field.name != self.actor_field:
                raise BadInput(f"{row.where}: {field.name} is missing. Give it: {field.help}")
        if self.complete:
            self.complete(values)
        if by and self.actor_field in self.field_names:
            values.setdefault(self.actor_field, text(by))
        return values

    def from_options(self, typed: Mapping[str, str | Sequence[str] | None]) -> Values:
        """A row from a command line, where a list's option is repeated."""
        if self.repeat is Repeat.AMENDMENT and "" in typed.values():
            notices.warning("An empty value counts as left out: it clears nothing.")
        row: Values = {name: value for name, value in typed.items() if value}
        for field in self.fields:
            if field.is_list and (texts := typed.get(field.name)):
                texts = [texts] if isinstance(texts, str) else texts
                lists = [parsed(self.name, field.name, field.parse, each) for each in texts]
                row[field.name] = [
                    item for items in lists if isinstance(items, list) for item in items
                ]
        return row


def parsed(where: str, field: str, parse: Callable[[object], T], value: object) -> T:
    try:
        return parse(value)
    except ValueError as error:
        raise BadInput(f"{where}, field {field}: {error}") from error
    except PastLimit as error:
        raise PastLimit(f"{where}, field {field}: {error}") from None


def judge_extras(row: Row, known: Collection[str], reported: set[str]) -> None:
    """A column of the user's own is left out with a notice; a misspelt one of ours is an error."""
    given: Mapping[str, object] = row.values
    for name in given.keys() - known - reported - {REASON_COLUMN}:
        absent = [field for field in known if field not in given]
        if meant := get_close_matches(name, absent, n=1, cutoff=0.85):
            raise BadInput(f"{row.where}: there is no field {name!r}. Did you mean {meant[0]}?")
        notices.warning(f"{row.where}: {name!r} is no field here, and is not stored.")
        reported.add(name)
