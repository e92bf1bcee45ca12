"""Which id a run is stored under: its own, an earlier attempt's, or a new one."""

from collections import defaultdict
from collections.abc import Sequence

from groundbook.database.failures import refusal
from groundbook.database.session import Database
from groundbook.errors import Refused
from groundbook.runs.citations import ResolvedRun
from groundbook.runs.given import Run
from groundbook.runs.rereading import give_new_ids


def identify(database: Database, batch: Sequence[ResolvedRun]) -> dict[str, ResolvedRun]:
    give_new_ids(database, batch)
    for resolved in batch:
        if resolved.run.run_id is None and resolved.run.key is None:
            # Checking the same run after a revision must replace its stale attempt.
            resolved.run.key = f"content-{resolved.content[:16]}"
    attempts = _attempts(
        database, [resolved.run.key for resolved in batch if not resolved.run.run_id]
    )
    identified: dict[str, ResolvedRun] = {}
    for resolved in batch:
        run, content = resolved.run, resolved.content
        run_id = run.run_id or _attempt_id(
            resolved.own_id, content, attempts[run.key], run.is_draft
        )
        if identified.setdefault(run_id, resolved).content != content:
            raise id_is_used(run_id, run)
        if run.key is not None:
            attempts[run.key].setdefault(run_id, content)
    return identified


def _attempts(database: Database, keys: list[str | None]) -> dict[str | None, dict[str, str]]:
    """Under each key, the attempts' ids and content hashes, oldest first."""
    attempts: dict[str | None, dict[str, str]] = defaultdict(dict)
    query = """select key, run_id, content_sha256 from {schema}.run where key = any(%s::text[])
               order by least(created_at, recorded_at), seq"""
    for row in database.rows(query, [keys]) if keys else ():
        attempts[row["key"]][row["run_id"]] = row["content_sha256"]
    return attempts


def _attempt_id(derived: str, content: str, attempts: dict[str, str], is_draft: bool) -> str:
    """A draft that is put back as it was, or whose deck is, needs a new id to be current again.
    An old log that is checked again must not displace a later attempt, and keeps its id."""
    if derived not in attempts:
        return derived
    newest = next(reversed(attempts))
    if newest.startswith(derived):
        return newest
    if is_draft or attempts[newest] == content:
        return f"{derived}-{len(attempts) + 1}"
    return derived


def id_is_used(run_id: str, run: Run) -> Refused:
    cure = "; if a human withdraws that, this one gets a new id" if run.is_imported else ""
    return refusal("run_id_is_unused", f"{run.where}: {run_id} is already another run{cure}")
