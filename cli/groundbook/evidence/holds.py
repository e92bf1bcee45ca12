"""Strict figures: turning the warnings of a check into holds."""

from collections.abc import Sequence

from groundbook.database.session import Database

_PAGE = 2000


def hold_figures(database: Database, run_ids: Sequence[str], by: str | None) -> None:
    """Stored, so that the views and the gate give the verdict that the check gave."""
    database.rows("set local jit = off")
    for start in range(0, len(run_ids), _PAGE):
        database.rows(
            """insert into {schema}.figure_hold (run_id, claim_id, problem, by)
               select distinct run_id, claim_id, warning, %s::text from {schema}.figure_warnings
               where run_id = any(%s) order by run_id, claim_id, warning
               on conflict do nothing""",
            [by, run_ids[start : start + _PAGE]],
        )
