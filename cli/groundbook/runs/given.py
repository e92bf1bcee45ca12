"""A run as it is given to `check`, read from a file, a stream or a mapping."""

import hashlib
import json
import os
import re
import shutil
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import Enum, auto
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple, TypeVar

from groundbook import limits
from groundbook.errors import BadInput
from groundbook.readers.answers.markers import parse_slides
from groundbook.readers.logs.names import OWN, shape_named
from groundbook.readers.paths import meant_inputs
from groundbook.readers.rows import Row, read_json_rows, read_rows
from groundbook.readers.rows.dates import settled
from groundbook.readers.rows.values import as_integer, as_moment, as_text
from groundbook.readers.text import clean, decode, on_one_line, open_file, read_stream, read_text
from groundbook.records.declaration import judge_extras, parsed

if TYPE_CHECKING:
    from groundbook.readers.logs.recognise import Reader

T = TypeVar("T")
Given = str | os.PathLike[str] | Mapping[str, object]
FIELDS = (
    *("run_id", "key", "question", "answer", "agent", "cohort", "created_at"),
    *("retrieved", "read", "sentences"),
)
_FIELDS = frozenset(FIELDS)
_ENDINGS = ("finish_reason", "finish_reasons", "finishreason", "stop_reason", "stopreason")
_KNOWN = (*FIELDS, *_ENDINGS)
_DATES = ("created_at", "createdat", "timestamp", "start_time", "starttime")
_STANDARD_INPUT = "standard input"
_SHEETS = (".csv", ".tsv", ".xlsx")
_DRAFTS = (".md", ".markdown", ".txt")
_LOGS = (".json", ".jsonl", ".ndjson")
_URL = re.compile(r"[a-z][a-z0-9+.-]*://\S+", re.IGNORECASE)
# Nearly every entry has this shape, and the full grammar is five times slower.
_PLAIN_SLIDE = re.compile(r"([A-Za-z가-힣][A-Za-z0-9가-힣_.-]{0,200}):([0-9]{1,9})")


class Item(NamedTuple):
    """A slide of the catalogue, or a passage from outside it if `slide` is None.

    With both a slide and a text it is that slide if the catalogue has the source, else a passage.
    A passage whose text is a slide's is that slide.
    """

    source: str
    slide: int | None
    text: str | None = None


@dataclass
class Run:
    where: str
    answer: str
    run_id: str | None
    key: str | None
    question: str | None
    agent: str | None
    cohort: str | None
    created_at: datetime | None
    retrieved: dict[int, Item] | None  # by ref
    read: list[Item] | None
    sentences: list[tuple[str | None, str]] | None  # claim_id and text
    is_draft: bool = False  # A draft's file is its present state; a log is history.
    is_keyed_by_path: bool = False
    kind: str = "answer"
    is_logged: bool = False  # It stands in a file of runs.
    is_imported: bool = False  # That file is another tool's.
    lists_only_cited: bool = False  # `retrieved` gives the refs, but is not all that was retrieved.
    cut_short: str | None = None  # Why the reply did not end as the model meant it to.
    prompt: str | None = None  # The model's input. A slide whose text stands in it was read.

    @property
    def reads_basis(self) -> str:
        if self.read is not None:
            return "logged"
        return "none" if self.retrieved is None or self.lists_only_cited else "assumed"

    def sha256(self) -> str:
        """Stored with the run to recognise it again, so what goes into it can never change."""
        content = [
            *(self.key, self.question, self.answer, self.agent, self.cohort),
            self.created_at and self.created_at.astimezone(UTC).isoformat(),
            *(self.retrieved, self.read, self.sentences),
            *filter(None, [self.cut_short]),
        ]
        return hashlib.sha256(json.dumps(content).encode()).hexdigest()


def read_runs(
    inputs: Iterable[Given], defaults: Mapping[str, object], shape: str | None = None
) -> Iterator[Run]:
    """The runs of files, `-` and mappings. `defaults` fill the fields that a run leaves out.

    Another tool's log is recognised by its records, unless `shape` names it.
    """
    reported: set[str] = set()
    records = _records(inputs, shape and shape_named(shape))
    # A reader gets all its records in a row, since one trace may be spread over several files.
    for reader, group in groupby(records, key=attrgetter("reader")):
        if reader is not None:
            yield from _imported(reader, (record.row for record in group), defaults)
            continue
        for _, row, origin in group:
            judge_extras(row, _KNOWN, reported)
            values = {**defaults, **row.values}
            is_file = origin is _Origin.DRAFT and row.where != _STANDARD_INPUT
            if is_keyed_by_path := is_file and "key" not in values:
                values["key"] = os.fspath(Path(row.where).resolve())
            run = _parse(Row(row.where, values), origin is _Origin.DRAFT)
            run.is_logged, run.is_keyed_by_path = origin is _Origin.LOG, is_keyed_by_path
            if not row.values.keys().isdisjoint(_ENDINGS):
                from groundbook.readers.logs.endings import cut_short

                run.cut_short = cut_short(row.values)
            yield run


class _Origin(Enum):
    MAPPING = auto()
    DRAFT = auto()
    LOG = auto()
    SHEET = auto()


class _Record(NamedTuple):
    reader: "Reader | None"  # None for a run of our own shape
    row: Row
    origin: _Origin


def _records(inputs: Iterable[Given], shape: str | None) -> Iterator[_Record]:
    for number, given in enumerate(meant_inputs(inputs), 1):
        is_empty = True
        for row, origin in _rows(given, number, shape):
            is_empty, is_sheet = False, origin is _Origin.SHEET
            is_plain = row.values.keys() <= _FIELDS and isinstance(row.values.get("answer"), str)
            if not is_sheet and (shape == OWN or (is_plain and shape is None)):
                yield _Record(None, row, origin)
                continue
            from groundbook.readers.logs.recognise import recognised

            for found in recognised(row, "table" if shape == OWN else shape, is_sheet=is_sheet):
                yield _Record(*found, origin)
        if is_empty:
            raise BadInput(f"{given} holds no run, so there is nothing to check.")


def _imported(
    reader: "Reader", rows: Iterator[Row], defaults: Mapping[str, object]
) -> Iterator[Run]:
    from groundbook.readers.logs.recognise import read

    for entry in read(reader, rows):
        run = _parse(Row(entry.where, {**entry.inferred, **defaults, **entry.stated}), False)
        run.is_logged = run.is_imported = True
        run.lists_only_cited, run.cut_short = entry.lists_only_cited, entry.cut_short
        run.prompt = entry.prompt if run.reads_basis != "none" else None
        yield run


def _rows(given: Given, number: int, shape: str | None) -> Iterator[tuple[Row, _Origin]]:
    if isinstance(given, Mapping):
        values = {name: value for name, value in given.items() if value is not None}
        yield Row(f"run {number}", values), _Origin.MAPPING
    elif given == "-":
        yield from _standard_input(shape)
    elif (suffix := (path := Path(given)).suffix.lower()) in _DRAFTS and shape in (None, OWN):
        yield Row(os.fspath(path), {"answer": read_text(path)}), _Origin.DRAFT
    elif suffix in _SHEETS:
        yield from ((row, _Origin.SHEET) for row in settled(read_rows(path, _headers()), _DATES))
    elif suffix in _LOGS or shape is not None:
        with open_file(path) as stream:
            yield from _logged(stream, str(path))
    else:
        raise BadInput(
            f"{path}: check takes one answer in a .md or .txt file, or runs in .jsonl, .json, .csv,"
            " .tsv or .xlsx. For a JSON log under another name, give its shape with --from."
        )


def _logged(stream: BinaryIO, name: str) -> Iterator[tuple[Row, _Origin]]:
    rows = settled(read_json_rows(stream, name, FIELDS), _DATES[:1])
    return ((row, _Origin.LOG) for row in rows)


def _headers() -> tuple[str, ...]:
    from groundbook.readers.logs.recognise import HEADERS

    return (*FIELDS, *HEADERS)


def _standard_input(shape: str | None) -> Iterator[tuple[Row, _Origin]]:
    """Runs if it opens like JSON of objects; else one answer, or CSV if a shape is named."""
    head = sys.stdin.buffer.read(1 << 16)
    opening = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff")
    if re.match(rb"\s*+(\[\s*+)?(\{\s*+[\"}]|\{\s*+$)|\s*+\[\s*+\]?\s*+$", opening):
        # Spooled, so that a slow pipe does not keep a transaction open.
        with tempfile.TemporaryFile() as stream:
            stream.write(head)
            shutil.copyfileobj(sys.stdin.buffer, stream)
            stream.seek(0)
            yield from _logged(stream, _STANDARD_INPUT)
    elif opening:
        text = decode(read_stream(sys.stdin.buffer, _STANDARD_INPUT, head), _STANDARD_INPUT)
        if shape in (None, OWN):
            yield Row(_STANDARD_INPUT, {"answer": text}), _Origin.DRAFT
            return
        from groundbook.readers.rows.csv_files import csv_rows

        rows = csv_rows(text, Path(_STANDARD_INPUT), _headers())
        yield from ((row, _Origin.SHEET) for row in settled(rows, _DATES))


def _parse(row: Row, is_draft: bool) -> Run:
    where = row.where

    def field(name: str, parse: Callable[[object], T]) -> T | None:
        value = row.values.get(name)
        return None if value is None else parsed(where, name, parse, value)

    def prose(value: object) -> str:
        text = value if isinstance(value, str) else as_text(value)
        limits.ANSWER.check(len(text), "its text")
        return clean(text, where)

    def name(value: object) -> str | None:
        return _name(value, where)

    answer = field("answer", prose)
    if answer is None:
        raise BadInput(f"{where}: the field answer is missing. Every run needs one.")
    retrieved = field("retrieved", lambda value: _retrieved(value, where))
    return Run(
        where=where,
        answer=answer,
        run_id=field("run_id", name),
        key=field("key", name),
        question=field("question", prose),
        agent=field("agent", name),
        cohort=field("cohort", name),
        created_at=field("created_at", lambda value: as_moment(value) if value != "" else None),
        retrieved=retrieved,
        read=field("read", lambda value: _read(value, retrieved or {}, where)),
        sentences=field("sentences", lambda value: _sentences(value, where)),
        is_draft=is_draft,
    )


def _name(value: object, where: str) -> str | None:
    name = clean(as_text(value), where)
    if len(name.encode()) > limits.NAME.most:
        raise limits.NAME.refusal(f"{name[:40]!r}…")
    return name or None


def _entries(value: object) -> list[object]:
    return list(value) if isinstance(value, list | tuple) else [value]


class _Retrieved:
    """What a run retrieved, as `read` may name it: by ref, by source, or by slide."""

    def __init__(self, by_ref: Mapping[int, Item]) -> None:
        self.by_ref = by_ref

    @cached_property
    def _named(self) -> dict[str | tuple[str, int | None], list[Item]]:
        named: dict[str | tuple[str, int | None], list[Item]] = defaultdict(list)
        for item in self.by_ref.values():
            named[item.source].append(item)
            named[item.source, item.slide].append(item)
        return named

    def named(self, name: str | tuple[str, int | None]) -> list[Item]:
        return self._named.get(name, [])


_NOTHING = _Retrieved({})


def _retrieved(value: object, where: str) -> dict[int, Item]:
    by_ref: dict[int, Item] = {}
    position = 0
    for entry in _entries(value):
        for item in _items(entry, _NOTHING, where):
            position += 1
            given = entry.get("ref") if isinstance(entry, dict) else None
            ref = position if given is None else _number(given)
            if by_ref.setdefault(ref, item) != item:
                raise ValueError(f"two entries have the ref {ref}. Give each its own.")
        if position > limits.ENTRIES.most:
            raise limits.ENTRIES.refusal("the list")
    return by_ref


def _read(value: object, retrieved: Mapping[int, Item], where: str) -> list[Item]:
    known, items = _Retrieved(retrieved), list[Item]()
    for entry in _entries(value):
        items += _items(entry, known, where)
        if len(items) > limits.ENTRIES.most:
            raise limits.ENTRIES.refusal("the list")
    return items


def _items(entry: object, retrieved: _Retrieved, where: str) -> list[Item]:
    """What one entry of `retrieved` or `read` names."""
    if isinstance(entry, dict):
        if entry.keys() == {"ref"}:
            return _items(entry["ref"], retrieved, where)
        source = _name(entry.get("source") or "", where)
        text = None if entry.get("text") is None else clean(as_text(entry["text"]), where) or None
        if source is None and text is None:
            raise ValueError("an object needs a source, a text or both.")
        slide = None if entry.get("slide") is None else _number(entry["slide"])
        if source and (slide is None or text is not None):
            source = on_one_line(source)  # A log names a passage by its document's title.
        if slide is None and (plain := _PLAIN_SLIDE.fullmatch(source or "")):
            # With a text, even an empty one, it stays a passage if no source has that name.
            item = Item(plain[1], int(plain[2]), text or "")
            return (text is None and retrieved.named(item[:2])) or [item]
        item = Item(source or "passage", slide, text)
        return _namesakes(item, retrieved) if slide is None and text is None else [item]

    if isinstance(entry, str) and (plain := _PLAIN_SLIDE.fullmatch(entry)):
        return [Item(plain[1], int(plain[2]))]
    said = _name(entry, where) or ""
    if _URL.fullmatch(said):
        return _namesakes(Item(said, None), retrieved)
    slides = parse_slides(said)
    if slides is None:
        if found := retrieved.named(said):
            return found
        raise ValueError(
            f'{said[:60]!r} names no slide. Write "deck:12", or {{"source": ..., "text": ...}} for'
            " a passage from outside."
        )
    for source, number in slides:
        if source is None and number not in retrieved.by_ref:
            raise ValueError(
                f'{number} is no ref of retrieved. Name the slide, as in "deck:{number}".'
            )
    return [
        retrieved.by_ref[number] if source is None else Item(source, number)
        for source, number in slides
    ]


def _namesakes(item: Item, retrieved: _Retrieved) -> list[Item]:
    """Reading a source by its name alone reads the passages retrieved from it."""
    return retrieved.named(item.source) or [item]


def _number(value: object) -> int:
    number = as_integer(value)
    if not 0 <= number < 10**9:
        raise ValueError(f"{number} is out of range. Give a number from 0 to 999,999,999.")
    return number


def _sentences(value: object, where: str) -> list[tuple[str | None, str]]:
    if not isinstance(value, list | tuple):
        raise ValueError("give a list of sentences.")
    sentences, count = [], limits.ANSWER.tally("their text")
    for entry in value:
        given = entry if isinstance(entry, Mapping) else {"text": entry}
        chosen = given.get("claim_id")
        if (text := clean(as_text(given.get("text")), where)).strip("\u200b\ufeff"):
            count(len(text))
            sentences.append((None if chosen is None else _name(chosen, where), text))
    return sentences
