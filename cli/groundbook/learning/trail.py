"""All that the ledger holds of one run, for an audit."""

from psycopg import sql

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput
from groundbook.readers.answers.markers import marker
from groundbook.records.declaration import text
from groundbook.runs.verdicts import verdicts
from groundbook.sources import sync

_PARTS = {
    "steps": "evidence_trail",
    "flags": "evidence_flag",
    "waivers": "waiver",
    "withdrawals": "withdrawal",
}


def trail(database: Database, run_id: str) -> Record:
    """The run's row and metrics, its sentences as `details`, and its `steps` and `citations`.

    Each step also has its `marker`, and as `status` that of the citation that it stands behind.
    """
    run_id = text(run_id)

    def rows(relation: str, order: str = "seq") -> list[Record]:
        return database.rows(
            "select * from {schema}.{relation} where run_id = %s order by {order}",
            [run_id],
            relation=sql.Identifier(relation),
            order=sql.SQL(order),
        )

    stored = rows("run")
    if not stored:
        raise BadInput(f"There is no run {run_id!r}. groundbook show run_metrics lists them.")
    met = {step["current_source"] for step in rows("evidence_trail")}
    sync.notice_changes(database, met - {None})
    with database.snapshot():
        [metrics] = verdicts(database, [run_id])
        parts = {name: rows(relation) for name, relation in _PARTS.items()}
        run = stored[0] | metrics | parts | {"citations": rows("citations", "source, slide")}
    for step in run["steps"]:
        step["marker"] = marker(None if step["is_passage"] else step["source"], step["slide"])
        step["status"] = (citation_of(run, step) or {}).get("status")
    return run


def citation_of(run: Record, step: Record) -> Record | None:
    """The row of view `citations` that a step stands behind, if it is a marker."""
    key = (step["claim_id"], step["current_source"] or step["source"], step["slide"])
    for citation in run["citations"] if step["step"] in ("claim_supported", "loose_marker") else ():
        if (citation["claim_id"], citation["source"], citation["slide"]) == key:
            found: Record = citation
            return found
    return None
