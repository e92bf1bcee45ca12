"""Keeping an attached table's text out of a receipt, which every role may read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime

from groundbook.database.session import Database, Record
from groundbook.gates import snapshot
from groundbook.gates.snapshot import Reading
from groundbook.gates.suites import Criterion, Rows
from groundbook.writers.json_values import json_text

_WITHHELD = "It may quote an attached table. Run the gate to see it."


def for_any_reader(
    database: Database,
    criteria: Sequence[Criterion],
    readings: Mapping[Rows, Reading],
    results: Sequence[Record],
    cohort: str | None,
    since: datetime | None,
) -> list[Record]:
    """The results without the values that a role with no right on any table would not find.

    A suite may judge any column of any view, so the rows are read again as by such a role.
    """
    quoted = [
        criterion.rows
        for criterion, result in zip(criteria, results, strict=True)
        if result["offenders"] or result["error"] or _is_worded(result["observed"])
    ]
    with database.snapshot():
        if not quoted or not database.rows("select 1 from {schema}.origin where kind = 'table'"):
            return list(results)
        with database.transaction(keep=False):
            database.rows("set local groundbook.outsider = on")
            with snapshot.read(database, quoted, cohort, since) as public:
                return [
                    _limited(result, readings[criterion.rows], public[criterion.rows])
                    if criterion.rows in public
                    else result
                    for criterion, result in zip(criteria, results, strict=True)
                ]


def _is_worded(observed: object) -> bool:
    return not isinstance(observed, int | float | None)


def _values(rows: Iterable[Record]) -> Iterator[tuple[str, str]]:
    return ((column, json_text(value)) for row in rows for column, value in row.items())


def _limited(result: Record, seen: Reading, public: Reading) -> Record:
    if (seen.sha256, seen.error) == (public.sha256, public.error):
        return result
    quoted = set(_values(result["offenders"]))
    shown = quoted.intersection(_values(public) if quoted else ())
    return result | {
        "offenders": [
            {
                column: value if (column, json_text(value)) in shown else None
                for column, value in offender.items()
            }
            for offender in result["offenders"]
        ],
        "observed": None if _is_worded(result["observed"]) else result["observed"],
        "error": result["error"] and _WITHHELD,
    }
