"""Great Expectations' word on each criterion."""

import logging
import os
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

from groundbook.database.session import Record
from groundbook.gates.snapshot import Reading
from groundbook.gates.suites import Criterion, Rows

LISTED_OFFENDERS = 200


def judge(criteria: Sequence[Criterion], readings: Mapping[Rows, Reading]) -> list[Record]:
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    logging.getLogger("great_expectations").setLevel(logging.CRITICAL)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        import pandas
        from great_expectations import get_context
        from great_expectations.data_context.types import base

        config = base.DataContextConfig(
            store_backend_defaults=base.InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
            progress_bars=base.ProgressBarsConfig(globally=False),
            analytics_enabled=False,
        )
        source = get_context(config, mode="ephemeral").data_sources.add_pandas("ledger")
        whole = source.add_dataframe_asset("rows").add_batch_definition_whole_dataframe("all")
        results = []
        for criterion in criteria:
            seen, over = readings[criterion.rows], readings[criterion.over]
            frame = pandas.DataFrame(seen.rows, columns=seen.columns)
            batch = whole.get_batch({"dataframe": frame})
            results.append(_result(criterion, seen, over, batch))
    return results


def _result(criterion: Criterion, seen: Reading, over: Reading, batch: Any) -> Record:
    error = seen.error or over.error
    verdict, offenders, observed = "fail", [], None
    if not error:
        try:
            success, found = _validate(criterion, batch)
        except Exception as failure:  # A suite of the user's can be wrong in any way.
            error = " ".join(str(failure).split()) or type(failure).__name__
        else:
            counts_rows = criterion.expectation.startswith("expect_table_row_count")
            observed = None if "unexpected_count" in found else found.get("observed_value")
            if _has_nothing_to_judge(criterion, over) and (success or not counts_rows):
                verdict = "not_tested"
            elif success:
                verdict = "pass"
            elif counts_rows:
                offenders = seen.rows
            else:
                offenders = [seen.rows[index] for index in found.get("unexpected_index_list") or ()]
    return {
        "suite": criterion.suite,
        "criterion": criterion.name,
        "verdict": verdict,
        "formula": criterion.formula,
        "judged": len(over.rows),
        "offender_count": len(offenders),
        "offenders": offenders[:LISTED_OFFENDERS],
        "observed": observed,
        "error": error,
        "cure": criterion.cure,
    }


def _has_nothing_to_judge(criterion: Criterion, over: Reading) -> bool:
    """Most expectations pass on no rows, and skip nulls; what was not measured is no pass."""
    column = criterion.kwargs.get("column")
    if (
        column
        and criterion.over == criterion.rows
        and not criterion.expectation.endswith("be_null")
    ):
        return all(row[column] is None for row in over.rows)
    return not over.rows


def _validate(criterion: Criterion, batch: Any) -> tuple[bool, dict[str, Any]]:
    from great_expectations.expectations.expectation_configuration import ExpectationConfiguration

    expectation = ExpectationConfiguration(criterion.expectation, criterion.kwargs).to_domain_obj()
    result = batch.validate(expectation, result_format="COMPLETE")
    # An error is reported only here, either directly or under the metric that raised it.
    reports = result.exception_info or {}
    for report in [reports, *reports.values()]:
        if hasattr(report, "get") and report.get("raised_exception"):
            raise ValueError(report.get("exception_message"))
    return bool(result.success), result.to_json_dict()["result"]
