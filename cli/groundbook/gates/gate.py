"""One gate: notice changed sources, read a snapshot, judge it, leave a receipt."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from pathlib import Path

from groundbook.database.session import Database, Record
from groundbook.gates import quoting, snapshot, suites
from groundbook.gates.judge import judge
from groundbook.gates.receipts import outcome_of, store_receipt
from groundbook.settings import Settings
from groundbook.sources import sync
from groundbook.support.before_gate import catch_up
from groundbook.support.unjudged import Scope
from groundbook.writers.json_values import json_text


def gate(
    database: Database,
    names: Sequence[str],
    *,
    folders: Sequence[Path],
    cohort: str | None,
    since: datetime | None,
    settings: Settings,
) -> Record:
    """Run the suites and return the stored receipt."""
    criteria = suites.select(names, folders)
    sources = sync.notice_changes(database)
    strict, by = settings.strict, settings.by
    notes, unjudged = list[str](), None
    if kinds := sorted({kind for criterion in criteria for kind in criterion.judges_first}):
        notes, unjudged = catch_up(database, settings, Scope((), kinds, cohort, since))
    wanted = [rows for criterion in criteria for rows in (criterion.over, criterion.rows)]
    with snapshot.read(database, wanted, cohort, since) as readings:
        results = judge(criteria, readings)
    for criterion, result in zip(criteria, results, strict=True):
        if unjudged and criterion.judges_first:
            result["cure"] = unjudged
            result["verdict"] = "fail" if result["verdict"] == "fail" else "not_tested"
            result["awaits_judging"] = True
        if result["verdict"] == "fail" and criterion.is_a_warning and not result["error"]:
            result["verdict"] = "warning"
        # A criterion that could not be evaluated is broken, and no leniency covers that.
        if result["verdict"] == "fail" and not strict and not result["error"]:
            result["verdict"] = "waived"

    chosen = list(dict.fromkeys(criterion.suite for criterion in criteria))
    scope = [f"cohort {cohort}"] * bool(cohort) + ([f"since {since.isoformat()}"] if since else [])
    subject = "; ".join([", ".join(chosen), *scope])
    outcome = outcome_of(result["verdict"] for result in results)
    if unjudged and outcome == "pass":
        outcome = "not_tested" if strict else "waived"  # What nobody has judged has not passed.
    definitions = json_text([asdict(criterion) for criterion in criteria]).encode()
    parts = {
        "trace": [
            {"step": "sync", "detail": f"looked for changes in {len(sources)} sources"},
            *({"step": "support", "detail": note} for note in notes),
            {"step": "snapshot", "detail": f"read {len(readings)} sets of rows as of one moment"},
            *({"step": "judge", "detail": f"ran the suite {suite}"} for suite in chosen),
            {"step": "verdict", "detail": outcome if strict else f"{outcome}, not strict"},
        ],
        "proof": [
            {
                "of": "criteria",
                "rows": len(criteria),
                "sha256": hashlib.sha256(definitions).hexdigest(),
            },
            *(
                {"of": str(rows), "rows": reading.count, "sha256": reading.sha256}
                for rows, reading in readings.items()
            ),
        ],
        "verdict": results,
        "repairs": _repairs(database, subject, results),
    }
    # jsonb forgets the order of an offender's columns, so the parts go back as they were made.
    as_made: Record = json.loads(json_text(parts))
    parts["verdict"] = quoting.for_any_reader(database, criteria, readings, results, cohort, since)
    return store_receipt(database, "gate", subject, outcome, parts, by) | as_made


def _repairs(database: Database, subject: str, results: Sequence[Record]) -> list[Record]:
    """What fails now, with its cure, and the re-check of what failed at this gate last time."""
    previous = database.rows(
        """select receipt_id, verdict from {schema}.trusted_receipts
           where kind = 'gate' and subject = %s order by seq desc limit 1""",
        [subject],
    )
    failed_before = {
        (str(result.get("suite")), str(result.get("criterion"))): receipt["receipt_id"]
        for receipt in previous
        for result in receipt["verdict"]
        if result.get("verdict") in ("fail", "waived")
    }
    return [
        {
            "suite": result["suite"],
            "criterion": result["criterion"],
            "cure": result["cure"],
            "failed_in_receipt": earlier,
            "now": result["verdict"],
        }
        for result in results
        for earlier in [failed_before.get((result["suite"], result["criterion"]))]
        if earlier or result["verdict"] in ("fail", "waived")
    ]
