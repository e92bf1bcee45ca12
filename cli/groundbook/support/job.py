"""`judge-support` as a job. Each score or vote is stored as it comes, and none is sought twice."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event

from groundbook.database import trust
from groundbook.database.failures import refusal
from groundbook.database.session import Database, Record
from groundbook.database.thresholds import threshold
from groundbook.errors import BadInput, notices
from groundbook.jobs import Handler, Job, Request
from groundbook.records.declaration import text
from groundbook.settings import Settings

KIND = "judge-support"
LANE = "support"
MOST_VOTES = 25


def request(
    run_ids: Sequence[str],
    *,
    nli: str | os.PathLike[str] | None,
    votes: int,
    support: str | None = None,
) -> Request:
    """With `support` the runs are judged at that tier. Otherwise the worker's settings decide."""
    if support and (nli is not None or votes != 1):
        raise BadInput("--support names a tier, which casts no votes. Leave --nli and --votes out.")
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
    payload = {"run_ids": named, "nli": name, "votes": votes, "support": support}
    return Request(KIND, LANE, payload, subject=subject)


def _run(job: Job) -> Record:
    from groundbook.llm import Model
    from groundbook.llm.entailment import Entailment
    from groundbook.support import judges, judging

    run_ids = judging.chosen_runs(job.database, job.payload["run_ids"])
    if tier := _tier(job):
        return _judge_further(job, tier)
    if (name := job.payload["nli"]) is None:
        with Model(job.settings) as model:
            return judging.judge_runs(job, run_ids, judges.ChatJudge(model))
    job.progress(f"Loading {name}")
    floor = float(threshold(job.database, "entailment_floor"))
    return judging.judge_runs(job, run_ids, judges.EntailmentJudge(name, Entailment(name), floor))


def _tier(job: Job) -> str | None:
    """None if a chat or entailment model is to vote."""
    asked, settings = job.payload, job.settings
    if asked.get("support") or asked["nli"] is not None or asked["votes"] > 1:
        return asked.get("support")
    if settings.support in ("local", "model"):
        return settings.support
    return None if settings.model_url or settings.model else "local"


def _judge_further(job: Job, tier: str) -> Record:
    from groundbook.support import tiers, unjudged

    if not trust.is_trusted(job.database):
        raise refusal("agents_score_is_provisional", "This role may not judge a finished run again")
    job.progress("Loading the judge")
    judges = tiers.load(job.settings, tier)
    due = unjudged.find(
        job.database, tier, unjudged.Scope(job.payload["run_ids"], first_attempts=True)
    )
    unjudged.work_off(job.database, due, judges, partial(job.progress, f"Judging at {tier}"))
    with job.database.snapshot():
        [totals] = job.database.rows(
            """select count(*) filter (where verdict = 'verified') as verified_runs,
                      count(*) filter (where verdict <> 'verified') as held_runs,
                      coalesce(sum(doubtful_sentences), 0) as doubtful_sentences,
                      count(*) filter (where trusted_tier = any(%s)) as failed
               from {schema}.run_metrics where run_id = any(%b::text[])""",
            [tiers.shallower(tier), list(due.runs)],
        )
    return {"tier": tier, "runs": len(due.runs), "sentences": due.size.sentences, **totals}


def _share_unjudged(database: Database, settings: Settings, stop: Event) -> None:
    """Nothing but this worker's own settings says which judge it uses."""
    from groundbook.support import tiers, unjudged

    def progress(*_: int) -> None:
        if stop.is_set():
            raise InterruptedError

    tier, everything = tiers.wanted(settings), unjudged.Scope(first_attempts=True)
    if trust.is_trusted(database) and unjudged.find(database, tier, everything).runs:
        judges = tiers.load_or_fall_back(settings, tier)
        if (due := unjudged.find(database, judges.tier, everything)).runs:
            if judges.shortfall:
                notices.warning(judges.shortfall)
            notices.info(f"Judging at {due.tier}: {due.size}")
            with suppress(InterruptedError):
                unjudged.work_off(database, due, judges, progress)


def _present(database: Database, result: Record) -> Record:
    if "tier" in result:
        return result
    rejections = database.rows(
        """select run_id, claim_id, position, text, vote, reason
           from {schema}.support join {schema}.claim using (run_id, claim_id)
           where support_id = any(%s::bigint[]) order by support_id""",
        [result["rejections"]],
    )
    return result | {"rejections": rejections}


# A job that was cut off is simply run again, and goes on where it stopped.
JUDGE_SUPPORT = Handler(KIND, _run, lambda _: None, _present, chore=_share_unjudged)
