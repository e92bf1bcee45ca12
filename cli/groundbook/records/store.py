"""Storing rows of any kind: one at a time, or all the rows of some files."""

import hashlib
import json
import os
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from psycopg import sql
from psycopg.errors import ForeignKeyViolation

from groundbook.database.session import Database, Record, identifiers
from groundbook.errors import BadInput, Refused, Unproven, notices
from groundbook.readers.paths import meant
from groundbook.readers.rows import Row, read_rows
from groundbook.readers.rows.dates import settled
from groundbook.readers.rows.values import as_date, as_moment
from groundbook.readers.text import clean, open_file
from groundbook.records import refused_rows
from groundbook.records.declaration import Kind, Repeat, Values, judge_extras


def add(database: Database, kind: Kind, given: Mapping[str, object], by: str | None) -> Record:
    """Store one row and return it as stored."""
    if unknown := given.keys() - kind.field_names:
        raise BadInput(
            f"{kind.name} has no field {min(unknown)}. It has: {', '.join(kind.field_names)}."
        )
    values = kind.values(Row(kind.name, dict(given)), by)
    if kind.prepare:
        kind.prepare(database)
    with database.transaction():
        database.lock(kind.table)
        return _store(database, kind, values)[0]


@dataclass
class _Pending:
    row: Row
    values: Values
    origin: tuple[bytes, str, bytes]  # the row's hash, the file's path and the file's hash


def load(
    database: Database, kind: Kind, paths: Sequence[Path], by: str | None, skip_refused: Path | None
) -> Record:
    """All rows or none; or, with `skip_refused`, the good ones, and the others written there."""
    paths = meant(paths)
    if skip_refused:
        refused_rows.check_target(skip_refused, paths)
    if kind.prepare:
        kind.prepare(database)
    counts = Counter({"loaded": 0, "skipped": 0})
    refused: list[tuple[Row, str]] = []

    def refuse(row: Row, error: BadInput | Refused) -> None:
        # A lack of proof is no fault of one row.
        if not skip_refused or isinstance(error, Unproven):
            said = str(error) if str(error).startswith(row.where) else f"{row.where}: {error}"
            error.args = (f"{said} Nothing was loaded.",)
            raise error
        refused.append((row, str(error)))

    with database.transaction():
        database.lock(kind.table)
        # A rule that waited for the commit could not name its row, nor let it be skipped.
        database.rows("set constraints all immediate")
        database.rows("set constraints {schema}.finish_runs deferred")  # It counts, and is no rule.
        waiting: list[_Pending] = []
        for path in paths:
            for outcome in _read(database, kind, path, by):
                if outcome is None:
                    counts["skipped"] += 1
                elif isinstance(outcome, _Pending):
                    waiting.append(outcome)
                else:
                    refuse(*outcome)
        for pending, result in _load_rows(database, kind, waiting):
            if isinstance(result, bool):
                counts["loaded" if result else "skipped"] += 1
            else:
                refuse(pending.row, result)
        if skip_refused:
            refused_rows.write(skip_refused, refused)
    return {"kind": kind.name, **counts, "refused": len(refused)}


def _read(
    database: Database, kind: Kind, path: Path, by: str | None
) -> Iterator[_Pending | tuple[Row, BadInput] | None]:
    """Each row: ready to store, unreadable, or None if this file has given it before."""
    # Read first, so that a file past a limit is refused before it is hashed.
    dates = [field.name for field in kind.fields if field.parse in (as_date, as_moment)]
    rows = list(settled(map(refused_rows.restored, read_rows(path, kind.field_names)), dates))
    if not rows:
        notices.warning(f"{path} holds no row. Check that it was saved whole.")
    with open_file(path) as stream:
        file = (clean(os.fspath(path.resolve())), hashlib.file_digest(stream, "sha256").digest())
    taken = database.value(
        """select array(select row_sha256 from {schema}.loaded_row
                        where kind = %s and (path = %s or file_sha256 = %s)
                            and {schema}.is_believed(is_trusted, recorded_by))""",
        [kind.name, *file],
    )
    known, reported = set(taken), set[str]()
    # The same row twice in one file is two facts: yes, no, yes ends in yes.
    seen = Counter[str]()
    for row in rows:
        judge_extras(row, kind.field_names, reported)
        try:
            values = kind.values(row, by)
        except BadInput as error:
            yield row, error
            continue
        # Who loads a file is no part of it. A judge given by --by is: it makes another verdict.
        own = {name: value for name, value in values.items() if name != "by" or name in row.values}
        content = json.dumps(own, sort_keys=True, default=str)
        seen[content] += 1
        digest = hashlib.sha256(f"{seen[content]} {content}".encode()).digest()
        yield None if digest in known else _Pending(row, values, (digest, *file))


def _load_rows(
    database: Database, kind: Kind, rows: Sequence[_Pending]
) -> Iterator[tuple[_Pending, bool | BadInput | Refused]]:
    """Each row, with whether it is new or why it is refused.

    A row may name one that stands further down. It then waits under each of its values, and is
    tried again when a row with such a key has been stored.
    """
    early: dict[int, Refused] = {}
    awaiting = defaultdict[str, list[int]](list)
    due = deque(range(len(rows)))
    settled_rows = set[int]()
    while due:
        if (at := due.popleft()) in settled_rows:
            continue
        pending = rows[at]
        result: bool | BadInput | Refused
        try:
            result = _load_row(database, kind, pending)
        except (BadInput, Refused) as error:
            if isinstance(error, Refused) and isinstance(error.__cause__, ForeignKeyViolation):
                for value in pending.values.values() if at not in early else ():
                    awaiting[str(value)].append(at)
                early[at] = error
                continue
            result = error
        else:
            keys = (str(pending.values.get(name)) for name in (*kind.key, kind.id_column))
            due.extendleft(sorted({at for key in keys for at in awaiting.pop(key, ())})[::-1])
        settled_rows.add(at)
        yield pending, result
    yield from ((rows[at], error) for at, error in early.items() if at not in settled_rows)


def _load_row(database: Database, kind: Kind, pending: _Pending) -> bool:
    with database.transaction():
        is_new = _store(database, kind, pending.values)[1]
        database.rows(
            """insert into {schema}.loaded_row (kind, row_sha256, path, file_sha256)
               values (%s, %s, %s, %s)""",
            [kind.name, *pending.origin],
        )
    return is_new


def _store(database: Database, kind: Kind, values: Values) -> tuple[Record, bool]:
    """The stored row, and whether it is new."""
    if kind.repeat is Repeat.FOLDED:
        return _fold(database, kind, values), True
    if kind.repeat is not Repeat.EVENT and _may_repeat(database, kind, values):
        latest = database.rows(
            "select * from {schema}.{table} where ({key}) = ({given}) order by seq desc limit 1",
            [values.get(name) for name in kind.key],
            table=sql.Identifier(kind.standing or kind.table),
            key=identifiers(kind.key),
            given=sql.SQL(", ").join(sql.Placeholder() for _ in kind.key),
        )
        if latest and _repeats(kind, values, latest[0]):
            return latest[0], False
    return database.insert(kind.table, values), True


def _may_repeat(database: Database, kind: Kind, values: Values) -> bool:
    """A view of standing rows is slow to ask, and says nothing that its table does not."""
    said = [field.name for field in kind.fields if field.required and field.name not in kind.key]
    return not kind.standing or bool(
        database.value(
            "select exists (select from {schema}.{table} where ({said}) = ({given}))",
            [values.get(name) for name in said],
            table=sql.Identifier(kind.table),
            said=identifiers(said),
            given=sql.SQL(", ").join(sql.Placeholder() for _ in said),
        )
    )


def _fold(database: Database, kind: Kind, values: Values) -> Record:
    """A row that the table's trigger folds away is not returned, so the first is looked up."""
    table, key = sql.Identifier(kind.table), [values[name] for name in kind.key]
    database.copy(kind.table, values, [list(values.values())])
    return database.rows(
        "select * from {schema}.{table} where ({key}) = ({given})",
        key,
        table=table,
        key=identifiers(kind.key),
        given=sql.SQL(", ").join(sql.Placeholder() for _ in key),
    )[0]


def _repeats(kind: Kind, values: Values, latest: Record) -> bool:
    """A version is whole, so leaving a field out changes it. Who repeats it does not."""
    compared = set(kind.field_names if kind.repeat is Repeat.VERSION else values)
    if kind.repeat is not Repeat.REFUSED:
        compared.discard("by")
    return all(latest[name] == values.get(name) for name in compared)
