"""Great Expectations' word on each criterion."""

import gc
import logging
import os
import re
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, cast

from groundbook.database.session import Record
from groundbook.gates.snapshot import Reading
from groundbook.gates.suites import Criterion, Rows
from groundbook.writers.json_values import json_text

LISTED_OFFENDERS = 200
# These look at one row at a time, so they hold for all rows if they hold for every page.
_ROW_BY_ROW = re.compile(
    r"expect_(column_values_to_(not_)?(be_(in_set|null|between|json_parseable)|match_.*)"
    r"|column_(value_lengths|pair_values)_.*|multicolumn_sum_to_equal)"
)

# Given a criterion and a data frame: whether it holds, and the details.
Validate = Callable[[Criterion, Any], tuple[bool, dict[str, Any]]]


@dataclass
class _Finding:
    holds: bool = True
    offender_count: int = 0
    offenders: list[Record] = field(default_factory=list)
    observed: object = None
    error: str | None = None


def judge(criteria: Sequence[Criterion], readings: Mapping[Rows, Reading]) -> list[Record]:
    findings = [
        _Finding(error=readings[each.rows].error or readings[each.over].error) for each in criteria
    ]
    with _great_expectations() as validate:
        import pandas

        for rows, seen in readings.items():
            paged = []
            for criterion, finding in zip(criteria, findings, strict=True):
                if criterion.rows != rows or finding.error:
                    continue
                if _is_row_by_row(criterion):
                    paged.append((criterion, finding))
                else:
                    _note(finding, criterion, validate, _whole(criterion, seen), seen)
            for page in seen.pages() if paged else ():
                frame = pandas.DataFrame(page, columns=seen.columns)
                for criterion, finding in paged:
                    _note(finding, criterion, validate, frame, page)
    return [
        _result(criterion, finding, readings[criterion.over])
        for criterion, finding in zip(criteria, findings, strict=True)
    ]


def _is_row_by_row(criterion: Criterion) -> bool:
    is_a_share = criterion.kwargs.get("mostly", 1) != 1
    return bool(_ROW_BY_ROW.fullmatch(criterion.expectation)) and not is_a_share


def _counts_rows(criterion: Criterion) -> bool:
    return criterion.expectation.startswith("expect_table_row_count")


def _whole(criterion: Criterion, seen: Reading) -> Any:
    """A frame of every row, with only the columns that the expectation can mean."""
    import pandas

    if criterion.expectation.startswith(("expect_table_column", "expect_column_to_exist")):
        return pandas.DataFrame(columns=seen.columns)
    named = [column for column in seen.columns if column in json_text(criterion.kwargs)]
    if not named:
        return pandas.DataFrame(index=range(seen.count))
    return pandas.DataFrame({column: [row[column] for row in seen] for column in named})


def _note(
    finding: _Finding,
    criterion: Criterion,
    validate: Validate,
    frame: Any,
    rows: Reading | list[Record],
) -> None:
    if finding.error:
        return
    try:
        holds, found = validate(criterion, frame)
    except Exception as failure:  # A suite of the user's can be wrong in any way.
        finding.error = " ".join(str(failure).split()) or type(failure).__name__
        return
    finding.observed = None if "unexpected_count" in found else found.get("observed_value")
    if holds:
        return
    places = frame.index if _counts_rows(criterion) else found.get("unexpected_index_list") or ()
    listed = set(islice(places, LISTED_OFFENDERS - len(finding.offenders)))
    finding.holds = False
    finding.offender_count += len(places)
    finding.offenders += islice(
        (row for place, row in enumerate(rows) if place in listed), len(listed)
    )


def _result(criterion: Criterion, finding: _Finding, over: Reading) -> Record:
    verdict = "pass" if finding.holds else "fail"
    if finding.error:
        verdict, finding = "fail", _Finding(error=finding.error)
    elif _has_nothing_to_judge(criterion, over) and (finding.holds or not _counts_rows(criterion)):
        verdict, finding = "not_tested", _Finding(observed=finding.observed)
    return {
        "suite": criterion.suite,
        "criterion": criterion.name,
        "verdict": verdict,
        "formula": criterion.formula,
        "judged": over.count,
        "offender_count": finding.offender_count,
        "offenders": finding.offenders,
        "observed": finding.observed,
        "error": finding.error,
        "cure": criterion.cure,
    }


def _has_nothing_to_judge(criterion: Criterion, over: Reading) -> bool:
    """Most expectations pass on no rows, and skip nulls; what was not measured is no pass."""
    column = criterion.kwargs.get("column")
    if (
        column in over.columns
        and criterion.over == criterion.rows
        and not criterion.expectation.endswith("be_null")
    ):
        return all(row[column] is None for row in over)
    return not over.count


@contextmanager
def _great_expectations() -> Iterator[Validate]:
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    logging.getLogger("great_expectations").setLevel(logging.CRITICAL)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        with _without_collecting():
            from great_expectations import get_context
            from great_expectations.data_context.types import base
            from great_expectations.expectations.expectation_configuration import (
                ExpectationConfiguration,
            )

        config = base.DataContextConfig(
            store_backend_defaults=base.InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
            progress_bars=base.ProgressBarsConfig(globally=False),
            analytics_enabled=False,
        )
        source = get_context(config, mode="ephemeral").data_sources.add_pandas("ledger")
        whole = source.add_dataframe_asset("rows").add_batch_definition_whole_dataframe("all")

        def validate(criterion: Criterion, frame: Any) -> tuple[bool, dict[str, Any]]:
            asked = ExpectationConfiguration(criterion.expectation, criterion.kwargs)
            batch = whole.get_batch({"dataframe": frame})
            result = batch.validate(asked.to_domain_obj(), result_format="COMPLETE")
            # An error is reported only here, either directly or under the metric that raised it.
            reports = result.exception_info or {}
            for report in [reports, *reports.values()]:
                if hasattr(report, "get") and report.get("raised_exception"):
                    raise ValueError(report.get("exception_message"))
            return bool(result.success), cast(dict[str, Any], result.to_json_dict()["result"])

        yield validate


@contextmanager
def _without_collecting() -> Iterator[None]:
    """The import makes a million objects that all stay, and Python would search them for cycles."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
