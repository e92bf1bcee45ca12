"""A log's record that is stored already, and now reads otherwise.

A newer version, or a fuller export, finds more in a log. Its ids are another tool's, so its user
cannot give it new ones, and a refusal would leave the whole file uncheckable.
"""

from collections.abc import Sequence

from groundbook.database.session import Database, Record
from groundbook.errors import notices
from groundbook.runs.citations import ResolvedRun
from groundbook.runs.given import Run


def give_new_ids(database: Database, batch: Sequence[ResolvedRun]) -> None:
    logged = [
        resolved
        for resolved in batch
        if resolved.run.run_id and (resolved.run.is_imported or resolved.run.cut_short)
    ]
    query = """select run_id, key, answer, agent, cohort, content_sha256,
                   run_id in (select run_id from {schema}.withdrawal) as is_withdrawn
               from {schema}.run where run_id = any(%s::text[])"""
    rows = database.rows(query, [[resolved.run.run_id for resolved in logged]]) if logged else []
    stored = {row["run_id"]: row for row in rows}
    standing = []
    for resolved in logged:
        run, old = resolved.run, stored.get(resolved.run.run_id)
        if old and old["content_sha256"] != resolved.content and _may_follow(run, old):
            run.run_id = f"{run.run_id}~{resolved.content[:8]}"
            standing += [(run, old)] * (not old["is_withdrawn"] and run.key is None)
    if standing:
        run, old = standing[0]
        notices.warning(
            f"{run.where} reads otherwise than when it was recorded as {old['run_id']}, and is"
            f" recorded as {run.run_id} ({len(standing):,} in all). The earlier run counts too,"
            " until a human withdraws it with groundbook add withdrawals."
        )


def _may_follow(run: Run, old: Record) -> bool:
    """The same reply, though more or less of what led up to it may count as its answer."""
    before = old["answer"] or ""
    shorter, longer = sorted((before, run.answer), key=len)
    is_same = longer.endswith(shorter) if shorter else before == run.answer
    is_named_alike = (run.key, run.agent, run.cohort) == (old["key"], old["agent"], old["cohort"])
    return bool(old["is_withdrawn"] or (is_same and is_named_alike))
