"""Putting the sentences of runs before a judge, and storing its votes."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from groundbook.database.failures import refusal
from groundbook.database.session import Database, Record
from groundbook.errors import BadInput
from groundbook.jobs import Job, Progress
from groundbook.llm import BadReply
from groundbook.llm.side_by_side import SideBySide
from groundbook.support.judges import Case, Judge, Vote

# What can become of each vote that is due.
_OUTCOMES = ("supported", "unsupported", "unsure", "failed", "no_text", "already_judged")
_MOST_FAILURES_LISTED = 200


def chosen_runs(database: Database, named: Sequence[str]) -> list[str]:
    """The named runs, or else all current ones."""
    if not named:
        with database.snapshot():
            query = """select run_id from {schema}.run_metrics where is_current
                       order by created_at, run_id"""
            current = [run["run_id"] for run in database.rows(query)]
        if not current:
            raise BadInput("There is no current run to judge. Record some with check.")
        return current
    query = "select array(select run_id::text from {schema}.run where run_id = any(%s))"
    if unknown := set(named) - set(database.value(query, [named])):
        raise BadInput(f"There is no run {min(unknown)!r}. groundbook show run_metrics lists them.")
    return list(named)


def judge_runs(job: Job, run_ids: Sequence[str], judge: Judge) -> Record:
    """What became of the votes. One that the judge fails on is not stored, and stays due."""
    own = _own_runs(job, run_ids, judge)
    others = [run_id for run_id in run_ids if run_id not in own]
    counts = Counter(dict.fromkeys(_OUTCOMES, 0))
    rejections: list[int] = []
    failures: list[Record] = []
    doing = Progress("")

    def due_votes() -> Iterator[tuple[tuple[Record, int], Callable[[], Vote | None]]]:
        nonlocal doing
        for done, run_id in enumerate(others, 1):
            for row in _cases(job.database, run_id, judge):
                due = [n for n in range(1, job.payload["votes"] + 1) if n not in row["cast_votes"]]
                counts["already_judged"] += job.payload["votes"] - len(due)
                if not row["texts"] or not row["sentence"]:
                    counts["no_text"] += len(due)
                    continue
                doing = Progress(f"Judging {run_id}, sentence {row['position']}", done, len(others))
                sentence = {"run_id": run_id, "claim_id": row["claim_id"]}
                case = Case(*(row[name] for name in Case._fields))
                yield from (((sentence, n), partial(judge.vote, case, n)) for n in due)

    requests = SideBySide[tuple[Record, int], Vote | None](
        judge.width, lambda: job.progress(*doing)
    )
    for (sentence, number), vote in requests.outcomes(due_votes()):
        if isinstance(vote, BadReply):
            counts["failed"] += 1
            if len(failures) < _MOST_FAILURES_LISTED:
                failures.append(sentence | {"error": str(vote)})
            continue
        if vote is not None:
            cast = sentence | {"judge": judge.actor, "vote": number} | vote._asdict()
            with job.database.transaction():
                stored = job.database.insert("support", cast)
            if vote.supported is False:
                rejections.append(stored["support_id"])
        answer = vote.supported if vote else None
        counts[{True: "supported", False: "unsupported", None: "unsure"}[answer]] += 1
    listed = {"rejections": rejections, "failures": failures}
    return {"judge": judge.actor, "runs": len(others), "own_runs": len(own), **counts, **listed}


def _own_runs(job: Job, run_ids: Sequence[str], judge: Judge) -> set[str]:
    """Passed over among others' runs, but refused if named, or if there are no others."""
    own = job.database.value(
        """select array(select run_id::text from {schema}.run
                        where run_id = any(%s) and (
                            {schema}.is_own_text(%s, agent) or agent_role = {schema}.agent_role()
                        ) order by seq)""",
        [run_ids, judge.actor],
    )
    if own and (job.payload["run_ids"] or len(own) == len(run_ids)):
        raise refusal("judge_is_not_the_author", f"{judge.actor} wrote {own[0]}")
    return set(own)


def _cases(database: Database, run_id: str, judge: Judge) -> list[Record]:
    with database.snapshot():
        return database.rows(
            """select cases.*, run.question, array(
                   select vote from {schema}.support
                   where (run_id, claim_id) = (cases.run_id, cases.claim_id) and judge = %s
               ) as cast_votes
               from {schema}.support_cases as cases join {schema}.run using (run_id)
               where run_id = %s order by position""",
            [judge.actor, run_id],
        )
