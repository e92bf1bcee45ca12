"""A review's receipt. It says whether the review can be relied on, not whether the work is good."""

from collections.abc import Iterator, Sequence

from groundbook.database.session import Database, Record
from groundbook.gates.receipts import outcome_of, store_receipt
from groundbook.jobs import Job
from groundbook.locale import N_
from groundbook.writers.json_values import json_text

_CURES = {
    "analysed": N_("Review it again with another model."),
    "lenses_settled": N_(
        "Review it again with more --draws or another model, or add your verdict."
    ),
    "control_caught": N_("Add or sharpen a lens that depends on the order of scenes."),
    "predictions_sealed": N_("Review before the meeting begins."),
}


def _criteria(
    database: Database, asked: Record, is_analysed: bool
) -> Iterator[tuple[str, bool | None, str]]:
    """Each criterion, whether it holds (None: not measured), and what was found."""
    query = "select * from {schema}.reviews where work_id = %s"
    [work] = database.rows(query, [asked["work_id"]])
    yield "analysed", is_analysed, f"notes whose quotation stands: {work['notes']}"
    found = f"{work['settled_lenses']} of {work['lenses']}"
    if awaited := database.value(
        """select string_agg(distinct who, ', ') from {schema}.final_verdicts, unnest(awaits) as who
           where work_id = %s""",
        [asked["work_id"]],
    ):
        found += f"; a verdict on this draft is awaited from {awaited}"
    yield "lenses_settled", work["is_settled"], found
    if asked["control_id"]:
        [control] = database.rows(query, [asked["control_id"]])
        found = f"misses: {control['misses']}, against the original's {work['misses']}"
        yield "control_caught", control["is_caught"], found
    if asked["meeting_id"]:
        [made] = database.rows(
            """select bool_and(sealed) as holds, count(prediction_id) as predictions
               from {schema}.calibration_outcomes where meeting_id = %s""",
            [asked["meeting_id"]],
        )
        yield "predictions_sealed", made["holds"], f"predictions: {made['predictions']}"


def write(job: Job, trace: Sequence[Record], files: Sequence[Record], is_analysed: bool) -> int:
    database, asked = job.database, job.payload
    words = {True: "pass", False: "fail", None: "not_tested"}
    with database.snapshot():
        verdict = [
            {"criterion": name, "verdict": words[holds], "found": found}
            for name, holds, found in _criteria(database, asked, is_analysed)
        ]
    texts = database.rows(
        """select 'manuscript' as of, work_id, number as revision, encode(sha256, 'hex') as sha256
           from {schema}.work_revisions join {schema}.revision using (revision_id)
           where work_id in (%s, %s) order by work_id""",
        [asked["work_id"], asked["control_id"]],
    )
    parts = {
        "trace": [{"step": "job", "detail": job.token}, *trace],
        "proof": [*texts, *files],
        "verdict": verdict,
        "repairs": [
            {"criterion": result["criterion"], "cure": _CURES[result["criterion"]], "now": "fail"}
            for result in verdict
            if result["verdict"] == "fail"
        ],
    }
    # Stricter than a gate: what could not be measured cannot be relied on.
    outcome = outcome_of((result["verdict"] for result in verdict), needs_all=True)
    stored = store_receipt(database, "review", asked["work_id"], outcome, parts, job.settings.by)
    return int(stored["receipt_id"])


def of_job(job: Job) -> int | None:
    receipt_id: int | None = job.database.value(
        "select receipt_id from {schema}.receipt where kind = 'review' and trace @> %s::jsonb",
        [json_text([{"step": "job", "detail": job.token}])],
    )
    return receipt_id
