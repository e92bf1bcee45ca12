"""The current runs that no trusted role has read at a tier, and working them off.

No list of them is stored: they are what the ledger lacks. So any number of workers can share them,
and one that is killed loses only the few runs that it had in hand.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from time import sleep

from psycopg import sql

from groundbook.database.session import Database, Record
from groundbook.support import local, reading
from groundbook.support.tiers import Judges, shallower

# What one statement costs, roughly, on an ordinary CPU.
_SECONDS = {"markers": 0.0001, "wording": 0.0003, "local": local.SECONDS_A_CASE}
_SECONDS["model"] = _SECONDS["local"] + 1
_SECONDS_IN_HAND = 3
_RUNS_IN_HAND = 200  # Each takes a lock.
_PAUSE_SECONDS = 0.2


@dataclass(frozen=True)
class Scope:
    run_ids: Sequence[str] = ()  # if any are named, they need not be current
    kinds: Sequence[str] = ()
    cohort: str | None = None
    since: datetime | None = None
    first_attempts: bool = False  # also a cohort's replaced ones, since they are compared


@dataclass(frozen=True)
class Size:
    tier: str
    runs: int
    sentences: int

    @property
    def seconds(self) -> float:
        return self.sentences * _SECONDS[self.tier]

    def __str__(self) -> str:
        minutes = math.ceil(self.seconds / 60)
        time = f"{minutes} min" if minutes < 120 else f"{round(minutes / 60)} h"
        sentences = f"{self.sentences:,} sentence{'s' * (self.sentences != 1)}"
        return f"{sentences} of {self.runs:,} run{'s' * (self.runs != 1)}, about {time}"


@dataclass(frozen=True)
class Unjudged:
    tier: str
    runs: dict[str, int]  # with each one's cited sentences

    @property
    def size(self) -> Size:
        return Size(self.tier, len(self.runs), sum(self.runs.values()))

    def handfuls(self) -> Iterator[list[str]]:
        handful, seconds = list[str](), 0.0
        for run_id, sentences in self.runs.items():
            handful.append(run_id)
            seconds += sentences * _SECONDS[self.tier]
            if seconds >= _SECONDS_IN_HAND or len(handful) == _RUNS_IN_HAND:
                yield handful
                handful, seconds = [], 0.0
        if handful:
            yield handful


def find(database: Database, tier: str, scope: Scope) -> Unjudged:
    """The newest run comes first."""
    rows = _unread(database, tier, scope, "run_id, cited_sentences", "created_at desc, run_id")
    return Unjudged(tier, {row["run_id"]: row["cited_sentences"] for row in rows})


def measure(database: Database, tier: str, scope: Scope) -> Size:
    """The size of what `find` would give, without fetching it."""
    totals = "count(*) as runs, coalesce(sum(cited_sentences), 0) as sentences"
    return Size(tier, **_unread(database, tier, scope, totals, "1")[0])


def _unread(database: Database, tier: str, scope: Scope, columns: str, order: str) -> list[Record]:
    with database.snapshot():
        return database.rows(
            """select {columns} from {schema}.run_metrics
               where (trusted_tier is null or trusted_tier = any(%(tiers)s))
                   and (%(named)s and run_id = any(%(ids)s) or not %(named)s and (
                       is_current or %(firsts)s and is_first_attempt and cohort is not null
                   ))
                   and (%(kinds)s::text[] = '{{}}' or kind = any(%(kinds)s))
                   and (%(cohort)s::text is null or cohort = %(cohort)s)
                   and (%(since)s::timestamptz is null or created_at >= %(since)s)
               order by {order}""",
            {
                "tiers": shallower(tier),
                "named": bool(scope.run_ids),
                "ids": list(scope.run_ids),
                "firsts": scope.first_attempts,
                "kinds": list(scope.kinds),
                "cohort": scope.cohort,
                "since": scope.since,
            },
            columns=sql.SQL(columns),
            order=sql.SQL(order),
        )


def work_off(
    database: Database, unjudged: Unjudged, judges: Judges, progress: Callable[[int, int], object]
) -> list[str]:
    """Returns the runs that were read here, once those in other hands are done too.

    `progress` is told the sentences done and their total, between transactions.
    """
    own: list[str] = []
    rest, done, total = unjudged, 0, unjudged.size.sentences
    while rest.runs:
        tried = len(own)
        for handful in rest.handfuls():
            progress(min(done, total), total)
            with database.transaction():
                own += reading.read_again(database, handful, judges)
            done += sum(rest.runs[run_id] for run_id in handful)
        left = reading.unread(database, list(rest.runs.keys() - set(own[tried:])), judges.tier)
        rest = Unjudged(unjudged.tier, {run_id: unjudged.runs[run_id] for run_id in left})
        done = total - rest.size.sentences
        if rest.runs:
            sleep(_PAUSE_SECONDS)
    return own
