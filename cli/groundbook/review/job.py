"""`review` as a job. Every command loads this module, so the pipeline is imported only to run."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput, notices
from groundbook.jobs import Handler, Job, Request
from groundbook.readers.text import clean
from groundbook.settings import Settings

if TYPE_CHECKING:
    from groundbook.llm import Model
    from groundbook.review.judging import Sitting

KIND = "review"
_SMALLEST_PART = 1000
_MOST_DRAWS = 100


@dataclass(frozen=True)
class Order:
    """What `review` is asked to do with a file."""

    work: str | None = None
    title: str | None = None
    series: str | None = None
    author: str | None = None
    rubric: str | None = None
    meeting: str | None = None
    held_at: object = None
    control: bool = False
    judge: str | None = None
    draws: int | None = None
    part_size: int | None = None
    lenses_per_request: int | None = None
    vault: str | os.PathLike[str] | None = None

    def __post_init__(self) -> None:
        if self.held_at is not None and not self.meeting:
            raise BadInput("--held-at is the time of a meeting. Give --meeting too.")
        if self.judge is not None and not self.judge.startswith("agent:"):
            raise BadInput(f"--judge is {self.judge!r}, but a model is an agent. Give agent:NAME.")
        if self.draws is not None and not 1 <= self.draws <= _MOST_DRAWS:
            raise BadInput(f"--draws is {self.draws}. Give a number from 1 to {_MOST_DRAWS}.")
        if self.part_size is not None and self.part_size < _SMALLEST_PART:
            raise BadInput(f"--part-size is {self.part_size}. Give {_SMALLEST_PART} or more.")
        if self.lenses_per_request is not None and self.lenses_per_request < 1:
            raise BadInput(f"--lenses-per-request is {self.lenses_per_request}. Give 1 or more.")


def request(
    database: Database, settings: Settings, path: Path, order: Order, *, detach: bool
) -> Request:
    """Store the manuscript, and return the job that reviews it. If that cannot run, neither."""
    from groundbook.lenses import meetings
    from groundbook.llm import Model
    from groundbook.review import filing, judging, manuscripts

    judge = order.judge and clean(order.judge)
    judges = [judge] if judge else []
    if not detach:
        with Model(settings) as model:
            judges.append(model.actor)
    folder = order.vault or settings.vault
    vault = filing.packed(database, Path(folder).expanduser().resolve()) if folder else None
    if not database.value("select exists (select from {schema}.asked_lenses)"):
        notices.warning("There is no lens to ask. Add some with: groundbook load lenses FILE")
    meeting_id = clean(order.meeting).strip() if order.meeting else None
    fields = {"title": order.title, "series": order.series}
    fields |= {"author": order.author, "rubric_id": order.rubric}
    with database.transaction():
        work_id, control_id = manuscripts.add(
            database, path, order.work, fields, control=order.control, by=settings.by
        )
        judging.refuse_author(database, work_id, judges)
        if meeting_id:
            meetings.require(database, meeting_id, work_id, order.held_at)
    payload: Record = {"work_id": work_id, "control_id": control_id, "meeting_id": meeting_id}
    payload |= {"judge": judge, "draws": order.draws, "part_size": order.part_size, "vault": vault}
    payload["lenses_per_request"] = order.lenses_per_request
    return Request(KIND, f"review:{work_id}", payload, subject=work_id)


def estimate(database: Database, settings: Settings, path: Path, order: Order) -> Record:
    """What the review would take. Nothing is stored, and nothing is sent."""
    from groundbook.llm import Model
    from groundbook.review import costs

    with Model(settings) as model, database.transaction(keep=False):
        asked = dict(request(database, settings, path, order, detach=False).payload)
        return costs.estimate(_sittings(database, model, asked)) | {"is_dry_run": True}


def _sittings(
    database: Database,
    model: "Model",
    asked: Record,
    progress: Callable[[str, int, int], None] = lambda *_: None,
) -> list["Sitting"]:
    """The work's, and its control's if there is one."""
    from groundbook.review.judging import Sitting

    works = filter(None, (asked["work_id"], asked["control_id"]))
    return [Sitting(database, model, work_id, asked, progress) for work_id in works]


def _result(job: Job, receipt_id: int) -> Record:
    ids = {name: job.payload[name] for name in ("work_id", "control_id", "meeting_id")}
    return ids | {"receipt_id": receipt_id, "job_id": job.job_id}


def _recover(job: Job) -> Record | None:
    from groundbook.review import receipts

    receipt_id = receipts.of_job(job)
    return None if receipt_id is None else _result(job, receipt_id)


def _run(job: Job) -> Record:
    from groundbook.lenses import meetings
    from groundbook.llm import Model
    from groundbook.review import costs, filing, judging, receipts

    database, asked = job.database, job.payload
    work_id = asked["work_id"]
    with Model(job.settings) as model, costs.recorded(job, model):
        judging.refuse_author(database, work_id, [asked["judge"] or model.actor, model.actor])
        original, *controls = _sittings(database, model, asked, job.progress)
        job.progress(costs.in_words(costs.estimate([original, *controls])))
        is_analysed = original.run()
        trace = [{"step": "review", "detail": original.trace()}]
        # Before the control, which may take until the meeting has begun.
        if asked["meeting_id"]:
            meetings.seal(database, asked["meeting_id"])
            trace.append({"step": "seal", "detail": asked["meeting_id"]})
        for control in controls:
            control.run()
            trace.append({"step": "control", "detail": control.trace()})
    files = filing.file_page(job) if asked["vault"] else []
    return _result(job, receipts.write(job, trace, files, is_analysed))


def _present(database: Database, result: Record) -> Record:
    from groundbook.review import contents, costs, page

    with database.snapshot():
        report = contents.gather(database, result["work_id"])
        [receipt] = database.rows(
            "select * from {schema}.receipt where receipt_id = %s", [result["receipt_id"]]
        )
        cost = costs.of_job(database, result.get("job_id"))
    return report | result | {"receipt": receipt, "cost": cost, "page": page.markdown(report)}


REVIEW = Handler(KIND, _run, _recover, _present)
