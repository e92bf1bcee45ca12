"""Requests that are paid for once: each outcome is stored, and looked for before asking."""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec
from psycopg import sql
from psycopg.types.json import Jsonb

from groundbook.database.session import Database, Record
from groundbook.jsontext import json_text
from groundbook.model import BadReply, Model, Sampling, TimedOut, TooLong, Truncated
from groundbook.model.errors import NoCompletion
from groundbook.readers.text import clean
from groundbook.review.parts import Part, halves

T = TypeVar("T")
# High enough that a second draw is no copy of the first.
_TEMPERATURE = 0.8
_SPLIT: Record = {"split": True}


@dataclass(frozen=True)
class Replies:
    """The stored outcomes of one work or ticket, which no other can reach."""

    database: Database
    table: str
    column: str
    owner: object
    counts: str = "true"  # which rows may stand for the model

    def get(self, key: bytes) -> Record | None:
        outcome: Record | None = self.database.value(
            """select outcome from {schema}.{table}
               where {column} = %s and request_sha256 = %s and {counts}""",
            [self.owner, key],
            table=sql.Identifier(self.table),
            column=sql.Identifier(self.column),
            counts=self.database.compose(self.counts),
        )
        return outcome

    def put(self, key: bytes, outcome: Record) -> Record:
        row = {self.column: self.owner, "request_sha256": key, "outcome": Jsonb(outcome)}
        self.database.insert(self.table, row)
        return outcome


@dataclass(frozen=True)
class Question(Generic[T]):
    prompt: str
    shape: type[T]
    data: Mapping[str, object]


@dataclass(frozen=True)
class Reading(Generic[T]):
    """What came of showing one part: a reply, or why there is none."""

    part: Part
    reply: T | None
    failure: str | None = None


class Asker:
    """`before_paying` is called ahead of each real request, and may raise to stop the work."""

    def __init__(self, model: Model, replies: Replies, before_paying: Callable[[], None]) -> None:
        self._model, self._replies, self._before_paying = model, replies, before_paying
        self.paid = 0
        self.splits = 0

    def read(
        self,
        question: Question[T],
        part: Part,
        draw: int,
        spare: Callable[[Part], Reading[T] | None] = lambda _: None,
    ) -> Iterator[Reading[T]]:
        """The part's reading or, if it proves too much for the model, those of its halves.

        `spare` may give a reading of a part that is paid for and not yet used.
        """
        if reading := spare(part):
            yield reading
            return
        key = self._key(question.prompt, part.data(), question.data, draw)
        too_long = self._key("too long", part.data())
        outcome = self._replies.get(key) or self._replies.get(too_long)
        if outcome is None:
            try:
                outcome = {"reply": self._ask(question, part, key)}
            except NoCompletion:
                raise
            except (TooLong, TimedOut) as error:
                if halves(part):
                    self.splits += 1
                    outcome = _SPLIT
                    # A reply may be cut off by chance. The others would befall every question.
                    key = key if isinstance(error, Truncated) else too_long
                elif isinstance(error, Truncated):
                    outcome = {"failure": "The reply was cut off."}
                else:
                    raise
            except BadReply as error:
                outcome = {"failure": str(error).partition(". ")[0].rstrip(".") + "."}
            self._replies.put(key, outcome)
        if outcome == _SPLIT:
            for half in halves(part):
                yield from self.read(question, half, draw, spare)
        else:
            yield _reading(question, part, outcome)

    def recall(self, question: Question[T], part: Part, draw: int) -> Reading[T] | None:
        outcome = self._replies.get(self._key(question.prompt, part.data(), question.data, draw))
        return _reading(question, part, outcome) if outcome and outcome != _SPLIT else None

    def write(self, prompt: str, data: Mapping[str, object], draw: int) -> str | None:
        """Plain text, or None for a reply that cannot be used."""
        key = self._key(prompt, data, draw)
        if (outcome := self._replies.get(key)) is None:
            try:
                outcome = {
                    "reply": clean(self._model.text(prompt, data, self._paying(key))).strip()
                }
            except BadReply as error:
                outcome = {"failure": type(error).__name__}
            self._replies.put(key, outcome)
        return outcome.get("reply")

    def _ask(self, question: Question[T], part: Part, key: bytes) -> Any:
        data = part.data() | dict(question.data)
        reply = self._model.structured(question.prompt, data, question.shape, self._paying(key))
        return _storable(msgspec.to_builtins(reply))

    def _paying(self, key: bytes) -> Sampling:
        self._before_paying()
        self.paid += 1
        return Sampling(_TEMPERATURE, seed=int.from_bytes(key[:4]) >> 1)

    def _key(self, *request: object) -> bytes:
        return hashlib.sha256(json_text([self._model.name, *request]).encode()).digest()


def _reading(question: Question[T], part: Part, outcome: Record) -> Reading[T]:
    if "reply" not in outcome:
        return Reading(part, None, outcome["failure"])
    return Reading(part, msgspec.convert(outcome["reply"], question.shape))


def _storable(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _storable(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_storable(item) for item in value]
    return clean(value).strip() if isinstance(value, str) else value
