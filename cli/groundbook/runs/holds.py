"""What a check decides besides the scores: holds of its own, and waivers.

They are stored, so that the views and the gate give the verdict that the check gave.
"""

from collections.abc import Collection, Sequence

from groundbook.database.session import Database
from groundbook.sources.catalogue import State

_WAIVED_AT_ONCE = 2000


def hold_figures(database: Database, run_ids: Sequence[str], by: str | None) -> None:
    database.rows("set local jit = off")
    database.rows(
        """insert into {schema}.figure_hold (run_id, claim_id, problem, by)
           select distinct run_id, claim_id, warning, %s::text from {schema}.figure_warnings
           where run_id = any(%s) order by run_id, claim_id, warning
           on conflict do nothing""",
        [by, list(run_ids)],
    )


def hold_changed(database: Database, run_ids: Sequence[str], sources: Collection[State]) -> None:
    """Hold the runs that cite a source whose change this role has seen, and may not store."""
    if changed := [state.version_id for state in sources if state.is_changed]:
        database.rows(
            """insert into {schema}.run_hold (run_id, problem, detail, version_id)
               select distinct run_id, 'source_changed', present.name, present.version_id
               from {schema}.evidence_state as step
               join {schema}.source_version as met using (version_id)
               join {schema}.current_source as present using (source_id)
               where run_id = any(%s) and state = 'claim_supported' and present.version_id = any(%s)
                   and not exists (
                       select from {schema}.run_hold
                       where run_id = step.run_id and version_id = present.version_id
                   )""",
            [list(run_ids), changed],
        )


def waive(database: Database, run_ids: Sequence[str], by: str | None) -> None:
    for start in range(0, len(run_ids), _WAIVED_AT_ONCE):
        held = "from {schema}.run_metrics where run_id = any(%(ids)s) and verdict = 'held'"
        given = {"by": by, "ids": run_ids[start : start + _WAIVED_AT_ONCE]}
        # An agent's role has no right on the table, and needs none while nothing is held.
        if database.value(f"select exists (select {held})", given):
            database.rows(
                f"insert into {{schema}}.waiver (run_id, problems, by)"
                f" select run_id, problems, %(by)s {held}",
                given,
            )
    finish_runs(database)


def finish_runs(database: Database, *, only_if_free: bool = False) -> None:
    """Seal this transaction's runs now, so that it can read their verdicts.

    With `only_if_free`, what would make other writers wait is left for later.
    """
    database.rows("select {schema}.finish_runs(%s)", ["new" if only_if_free else "all"])
