"""`judge-support` as a job. Each vote is stored as it comes, and none is asked for twice."""

import os
from collections.abc import Sequence
from pathlib import Path

from groundbook.database.session import Database, Record
from groundbook.database.thresholds import threshold
from groundbook.errors import BadInput
from groundbook.kinds.declaration import text
from groundbook.queue import Handler, Job, Request

KIND = "judge-support"
LANE = "support"
MOST_VOTES = 25


def request(run_ids: Sequence[str], *, nli: str | os.PathLike[str] | None, votes: int) -> Request:
    name = None if nli is None else os.fspath(nli)
    if not 1 <= votes <= MOST_VOTES:
        raise BadInput(f"votes is {votes}. Give a number from 1 to {MOST_VOTES}.")
    if name is not None:
        if not name.strip():
            raise BadInput("--nli is blank. Name an entailment model, or its folder.")
        if votes > 1:
            raise BadInput("An entailment model always votes alike. Leave --votes out.")
        if os.path.isdir(name):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            name = os.fspath(Path(name).resolve())  # A worker has another working folder.
    named = list(dict.fromkeys(map(text, run_ids)))
    subject = named[0] if len(named) == 1 else f"{len(named) or 'all current'} runs"
    return Request(KIND, LANE, {"run_ids": named, "nli": name, "votes": votes}, subject=subject)


def _run(job: Job) -> Record:
    from groundbook.model import Model
    from groundbook.model.entailment import Entailment
    from groundbook.support import judges, judging

    run_ids = judging.chosen_runs(job.database, job.payload["run_ids"])
    if (name := job.payload["nli"]) is None:
        with Model(job.settings) as model:
            return judging.judge_runs(job, run_ids, judges.ChatJudge(model))
    job.progress(f"Loading {name}")
    floor = float(threshold(job.database, "entailment_floor"))
    return judging.judge_runs(job, run_ids, judges.EntailmentJudge(name, Entailment(name), floor))


def _present(database: Database, result: Record) -> Record:
    rejections = database.rows(
        """select run_id, claim_id, position, text, vote, reason
           from {schema}.support join {schema}.claim using (run_id, claim_id)
           where support_id = any(%s::bigint[]) order by support_id""",
        [result["rejections"]],
    )
    return result | {"rejections": rejections}


# A job that was cut off is simply run again, and goes on where it stopped.
JUDGE_SUPPORT = Handler(KIND, _run, lambda _: None, _present)
