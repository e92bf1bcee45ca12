"""A run in progress, which notes what it finds and reads as it hands that out."""

import threading
import uuid
from collections.abc import Mapping
from typing import Self, TypedDict, cast

from groundbook.database.failures import refusal
from groundbook.database.pool import Pool
from groundbook.database.session import Record
from groundbook.errors import BadInput, notices
from groundbook.readers.answers.markers import marker, parse_slides
from groundbook.readers.text import clean
from groundbook.runs import recording, verdicts
from groundbook.runs.given import read_runs
from groundbook.settings import Settings
from groundbook.sources import search, sync

# The agent is shown no refs, so its [3] must lead nowhere, and not to the third slide found.
_FIRST_REF = 900_000_000


class Hit(TypedDict):
    """A slide that a search found. Its whole text comes only by reading it."""

    marker: str
    source: str
    slide: int
    title: str | None
    layer: str | None
    score: float
    excerpt: str


class Slide(TypedDict):
    """A slide that was read."""

    marker: str
    source: str
    slide: int
    title: str | None
    text: str


class Recorder:
    """What `ledger.run` gives. Threads may share one, or each have their own."""

    def __init__(
        self,
        pool: Pool,
        described: Mapping[str, str | None],
        *,
        run_id: str | None,
        settings: Settings,
    ) -> None:
        self._pool, self._settings = pool, settings
        self._run_id = run_id or f"run-{uuid.uuid4().hex[:16]}"
        self._described = {**described, "key": described.get("key") or self._run_id}
        self._lock = threading.Lock()
        self._found: dict[tuple[str, int], None] = {}
        self._read: dict[tuple[str, int], str] = {}
        self._attempts = 0
        self._is_over = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        with self._lock:
            self._is_over = True
        if not self._attempts and error is None:
            notices.warning("A run ended without run.answer(...), so nothing of it is recorded.")

    def search(self, words: str, *, layer: str | None = None, limit: int = 10) -> list[Hit]:
        """The current slides that hold these words, best first. They become the candidates."""
        with self._pool.borrow() as database:
            sync.notice_changes(database)
            found = search.search(database, words, layer, limit)
        with self._lock:
            self._require_open()
            self._found |= dict.fromkeys((row["source"], row["slide"]) for row in found)
        return [cast(Hit, {name: row[name] for name in Hit.__annotations__}) for row in found]

    def read(self, *slides: str | Hit) -> list[Slide]:
        """The text of these slides, which the answer may then cite.

        Each is a hit, or a name such as `deck:12`, `[deck:12]` or `deck:3-5`. If one does not
        exist, none counts as read.
        """
        wanted = list(dict.fromkeys(named for given in slides for named in _named(given)))
        with self._pool.borrow() as database:
            sources = sync.notice_changes(database, {source for source, _ in wanted})
            wanted = [
                (sources[source].name if source in sources else source, slide)
                for source, slide in wanted
            ]
            rows = database.rows(
                """select source, slide, title, text from {schema}.slides
                   where source = any(%s::text[]) and slide = any(%s::integer[])""",
                [[source for source, _ in wanted], [slide for _, slide in wanted]],
            )
        present = {(row["source"], row["slide"]): row for row in rows}
        if missing := [marker(*named) for named in wanted if named not in present]:
            raise BadInput(
                f"There is no current slide {missing[0]}: the name or number is wrong, or its"
                " source is superseded or deleted. Search for the slide, and read its marker."
            )
        if hidden := [marker(*named) for named in wanted if present[named]["text"] is None]:
            raise refusal("role_has_the_right", f"{hidden[0]} is of a table that it may not read")
        with self._lock:
            self._require_open()
            self._read |= {named: present[named]["text"] for named in wanted}
        return [cast(Slide, {"marker": marker(*named), **present[named]}) for named in wanted]

    def answer(self, text: str) -> Record:
        """Record the answer with all found and read so far, and return what `check` says of it.

        A citation stays with the text that was read, even if the slide has changed since. A
        further call is a further attempt under the same key.
        """
        with self._lock, self._pool.borrow() as database:
            self._require_open()
            run = self._described | {
                "run_id": self._run_id + f"-{self._attempts + 1}" * bool(self._attempts),
                "answer": text,
                "retrieved": [
                    {"source": source, "slide": slide, "ref": ref}
                    for ref, (source, slide) in enumerate(self._found, _FIRST_REF)
                ],
                "read": [
                    {"source": source, "slide": slide, "text": seen}
                    for (source, slide), seen in self._read.items()
                ],
            }
            settings = self._settings
            recorded = recording.record(
                database,
                read_runs([run], {}),
                strict=settings.strict,
                by=settings.by,
                judged_by=settings,
            )
            self._attempts += 1
            return next(verdicts.verdicts(database, recorded))

    def include(self, other: "Recorder") -> None:
        """Count what another run has found and read as found and read by this one too."""
        with other._lock:
            found, read = dict(other._found), dict(other._read)
        with self._lock:
            self._require_open()
            self._found |= found
            self._read |= read

    def _require_open(self) -> None:
        if self._is_over:
            raise BadInput("This run is over. Start another with ledger.run(question).")


def _named(given: str | Hit) -> list[tuple[str, int]]:
    if isinstance(given, Mapping):
        return [(given["source"], given["slide"])]
    parsed = parse_slides(clean(given)) if isinstance(given, str) else None
    slides = [(source, slide) for source, slide in parsed or () if source is not None]
    if not parsed or len(slides) < len(parsed):
        raise BadInput(f'{given!r} names no slide. Write "deck:12", or pass a hit of search.')
    return slides
