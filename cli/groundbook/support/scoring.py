"""Having the tiers score sentences, and storing what they find. dbt says what follows from it."""

import hashlib
import json
from collections.abc import Callable, Sequence
from typing import NamedTuple

from groundbook.database.session import Database
from groundbook.support import wording
from groundbook.support.cases import Case, Finding
from groundbook.support.sentences import Sentence
from groundbook.support.tiers import Judges

_MOST_LOCKS = 500  # Postgres has room for a few thousand in all.


class Score(NamedTuple):
    """The columns of table sentence_score that depend on the case alone."""

    score: float | None = None
    contradiction: float | None = None
    problem: str | None = None
    excerpt_text_id: int | None = None
    excerpt_start: int | None = None
    excerpt_end: int | None = None
    case_sha256: bytes | None = None


class Limits(NamedTuple):
    """The thresholds in force, which say what is worth a further look."""

    hold_from: float
    doubt_below: float

    def holds(self, score: Score) -> bool:
        return bool(score.problem) or (score.contradiction or 0) >= self.hold_from

    def doubts(self, score: Score) -> bool:
        return score.score is not None and score.score < self.doubt_below and not self.holds(score)


def limits_of(database: Database) -> Limits:
    return Limits(**database.rows("select * from {schema}.support_thresholds")[0])


def lock_cases(database: Database, sentences: Sequence[Sentence], judge: str) -> None:
    """Wait for any other worker that has one of these cases in hand, so that only one judges it."""
    hashes = {_hash(judge, each)[:4] for each in sentences if _can_be_judged(each)}
    database.rows(
        """select pg_advisory_xact_lock(%s::regclass::oid::integer, key)
           from unnest(%s::integer[]) as key""",
        [
            f'"{database.schema}".sentence_score',
            sorted(int.from_bytes(each, signed=True) for each in hashes)[:_MOST_LOCKS],
        ],
    )


def scores(database: Database, sentences: Sequence[Sentence], judges: Judges) -> list[Score]:
    """At `wording`, or by the local judge if there is one."""
    if judges.local is None:
        return [
            _score(each, wording.judge(each.case)) if _can_be_judged(each) else Score()
            for each in sentences
        ]
    judge = judges.local.judge

    def judged(due: Sequence[Sentence]) -> list[Score | None]:
        return list(map(_score, due, judge([each.case for each in due])))

    found = judged_once(database, judges.local.name, sentences, judged)
    return [score or Score() for score in found]


def judged_once(
    database: Database,
    judge: str,
    sentences: Sequence[Sentence],
    ask: Callable[[Sequence[Sentence]], list[Score | None]],
) -> list[Score | None]:
    """`ask` gets each case once, and only if no trusted role has had this judge score it."""
    hashes = [_hash(judge, each) if _can_be_judged(each) else None for each in sentences]
    due = {digest: each for digest, each in zip(hashes, sentences, strict=True) if digest}
    known: dict[bytes | None, Score] = {
        row["case_sha256"]: Score(**row)
        for row in database.rows(
            """select score, contradiction, problem, excerpt_text_id, excerpt_start, excerpt_end,
                      case_sha256
               from unnest(%b::bytea[]) as asked (digest), lateral (
                   select * from {schema}.sentence_score
                   where case_sha256 = digest and not is_provisional limit 1
               ) as stored""",
            [list(due)],
        )
    }
    due = {digest: each for digest, each in due.items() if digest not in known}
    for digest, score in zip(due, ask(list(due.values())) if due else (), strict=True):
        if score is not None:
            known[digest] = score._replace(case_sha256=digest)
    return [known.get(digest) for digest in hashes]


def store(
    database: Database,
    tier: str,
    judge: str,
    scored: Sequence[tuple[Sentence, Score, int | None]],
    *,
    is_trusted: bool,
) -> None:
    """Each sentence comes with its score, and any other text that the run read and that says so."""
    columns = ("run_id", "claim_id", "says", "tier", "judge", "is_provisional", "better_text_id")
    rows = [
        (each.run_id, each.claim_id, each.says, tier, judge, not is_trusted, better, *score)
        for each, score, better in scored
    ]
    database.copy("sentence_score", (*columns, *Score._fields), rows)


def against(sentence: Sentence, text_id: int, text: str) -> Sentence:
    """The sentence, as if it cited only this text."""
    case = Case(sentence.case.sentence, (text,), sentence.case.preceding)
    return sentence._replace(case=case, text_ids=(text_id,), lacks_a_text=False)


def _can_be_judged(sentence: Sentence) -> bool:
    return sentence.says == "statement" and bool(sentence.text_ids)


def _hash(judge: str, sentence: Sentence) -> bytes:
    case = sentence.case
    described = [judge, case.sentence, case.preceding, sentence.text_ids, sentence.lacks_a_text]
    return hashlib.sha256(json.dumps(described).encode()).digest()


def _score(sentence: Sentence, finding: Finding | None) -> Score:
    # The text that is missing may be the one about this subject.
    if finding is None or (sentence.lacks_a_text and finding.problem == "unrelated"):
        return Score()
    score, contradiction, problem, excerpt = finding
    place = (sentence.text_ids[excerpt.text], excerpt.start, excerpt.end) if excerpt else ()
    # Rounded, so that a stored score and a fresh one compare alike with a threshold.
    return Score(round(score, 6), round(contradiction, 6), problem, *place)
