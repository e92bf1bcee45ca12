"""`ask` as a job. Its runs are named after the job, so a job that is taken up again finds them."""

import hashlib

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput, OutOfReach
from groundbook.jobs import Handler, Job, Request
from groundbook.runs import given, verdicts
from groundbook.settings import Settings
from groundbook.sources.layers import LAYER_NAMES
from groundbook.writers.json_values import json_text

KIND = LANE = "ask"
MOST_READS = 100


def request(
    question: str,
    settings: Settings,
    *,
    layer: str | None,
    reads: int,
    key: str | None,
    cohort: str | None,
) -> Request:
    # Read as a run now, so that what could not be recorded costs no request to the model.
    fields = {"question": question, "key": key, "cohort": cohort, "answer": ""}
    [run] = given.read_runs([fields], {})
    if not (asked := (run.question or "").strip()):
        raise BadInput("The question is blank. Ask something.")
    if not 1 <= reads <= MOST_READS:
        raise BadInput(f"reads is {reads}. Give a number of slides from 1 to {MOST_READS}.")
    layer = layer.lower() if layer else None
    if layer and layer not in LAYER_NAMES:
        raise BadInput(f"There is no layer {layer!r}. There are: {', '.join(LAYER_NAMES)}.")
    # Asking again is a new attempt at the same thing, and so replaces a held or stale answer.
    digest = hashlib.sha256(json_text([asked.split(), run.cohort, layer]).encode()).hexdigest()
    key = run.key or f"ask-{digest[:16]}"
    payload: Record = {"question": asked, "key": key, "cohort": run.cohort}
    payload |= {"layer": layer, "reads": reads, "strict": settings.strict}
    payload["support"] = settings.support
    return Request(KIND, LANE, payload, subject=key, in_order=False)


def _run_ids(job: Job) -> tuple[str, str]:
    return f"ask-{job.token[:12]}-draft", f"ask-{job.token[:12]}-repair"


def _verdict(database: Database, run_id: str) -> str | None:
    query = "select verdict_at_check from {schema}.run_metrics where run_id = %s"
    with database.snapshot():
        verdict: str | None = database.value(query, [run_id])
    return verdict


def _recover(job: Job) -> Record | None:
    draft, repair = _run_ids(job)
    if _verdict(job.database, repair):
        return {"attempts": [draft, repair]}
    return {"attempts": [draft]} if _verdict(job.database, draft) == "verified" else None


def _run(job: Job) -> Record:
    from groundbook.ask.attempt import attempt
    from groundbook.llm import Model

    draft, repair = _run_ids(job)
    with Model(job.settings) as model:
        if _verdict(job.database, draft) is None:
            attempt(job, model, draft)
        if result := _recover(job):
            return result
        try:
            attempt(job, model, repair, held=draft)
        except OutOfReach as error:
            raise type(error)(
                f"The draft {draft} is held, and its repair failed. {error}"
            ) from None
    return {"attempts": [draft, repair]}


def _present(database: Database, result: Record) -> Record:
    last = result["attempts"][-1]
    [run] = verdicts.verdicts(database, [last])
    answer = database.value("select answer from {schema}.run where run_id = %s", [last])
    return run | {"answer": answer} | result


ASK = Handler(KIND, _run, _recover, _present)
