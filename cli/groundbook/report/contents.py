"""What the report shows: the first rows of public views. Nothing is counted here."""

import re
from dataclasses import dataclass
from typing import Any

from psycopg import sql

from groundbook.database.session import Database, Record
from groundbook.learning.excerpts import Excerpts, shortened
from groundbook.writers.terminal import safe

# With these limits, and those on rows below, the page stays under 5 MB whatever the ledger holds.
LONGEST_TEXT = 300
_LONGEST_LIST = 12
_SENTENCES_A_RUN = 10
_SLIDES_A_SENTENCE = 3
_BANDED_SOURCES = 24
# On one line, a slide's heading would run into its first sentence.
_HEADING = re.compile(r"\A(.{0,59}\w)\n+")
_BREAK = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")


@dataclass(frozen=True)
class Shown:
    """Some of the rows of `view`. `total` is how many there were to choose from."""

    view: str
    rows: list[Record]
    total: int


def read(database: Database) -> dict[str, Any]:
    def first(view: str, limit: int, order: str, where: str = "true", *params: object) -> Shown:
        rows = database.rows(
            """select *, count(*) over () as total from {schema}.{view} where {where}
               order by {order} limit %s""",
            [*params, limit],
            view=sql.Identifier(view),
            where=sql.SQL(where),
            order=sql.SQL(order),
        )
        return Shown(view, rows, rows[0]["total"] if rows else 0)

    def explained(run: Record) -> Record:
        """A long answer's faulty sentences come before its sound ones in what is kept."""
        sentences = first(
            "sentences", _SENTENCES_A_RUN, "problems = '{}', position", "run_id = %s", run["run_id"]
        )
        for sentence in sentences.rows:
            sentence["citations"] = first(
                "citations",
                _SLIDES_A_SENTENCE,
                "status = 'supported', source, slide",
                "run_id = %s and claim_id = %s",
                *(run["run_id"], sentence["claim_id"]),
            )
            for cited in sentence["citations"].rows:
                text = _HEADING.sub(r"\1 — ", cited["cited_text"] or "")
                cited["cited_text"] = Excerpts(text, sentence["text"]).within(LONGEST_TEXT)
        sentences.rows.sort(key=lambda sentence: sentence["position"])
        holds = first(
            "run_holds", _SENTENCES_A_RUN, "problem, detail", "run_id = %s", run["run_id"]
        )
        return run | {"details": sentences, "holds": holds}

    with database.snapshot():
        is_held = "is_current and kind = 'answer' and verdict <> 'verified'"
        by_reason = "row_number() over (partition by hold_reason order by created_at desc, run_id)"
        held = first("run_metrics", 15, f"{by_reason}, created_at desc, run_id", is_held)
        promotion = first("lens_promotion", 30, "works_found desc, lens_id")
        for lens in promotion.rows:
            lens["name"] = first("lenses", 1, "1", "lens_id = %s", lens["lens_id"]).rows[0]["name"]
        sources = first("sources", _BANDED_SOURCES, "slides desc, source", "superseded_by is null")
        publications = first("publication_status", 12, "status = 'current', publication_id")
        contents = {
            "attention": first(
                "attention", 100, "subject <> 'runs', subject desc, items desc, code"
            ),
            "totals": first("ledger_totals", 1, "1"),
            "days": first("daily_metrics", 180, "day desc"),
            "cohorts": first("cohort_metrics", 10, "runs desc, cohort"),
            "comparisons": first(
                "cohort_comparison",
                6,
                "position",
                "cohort_a = %s and cohort_b = %s and low is not null",
                *_latest_two(database),
            ),
            "estimates": first(
                "faithfulness_estimates", 10, "population desc, cohort", "estimate is not null"
            ),
            "funnel": first("evidence_funnel", 3, "position", "slides is not null"),
            "held": Shown(held.view, [explained(run) for run in held.rows], held.total),
            "sources": sources,
            "bands": first(
                "layer_bands",
                1000,
                "source, slide_from",
                "source = any(%s)",
                _all(sources, "source"),
            ),
            "overlaps": first("band_overlaps", 10, "slides desc, source_a, source_b, slide_from"),
            "publications": publications,
            "cells": first(
                "publication_cells",
                120,
                "status = 'current', publication_id, position",
                "publication_id = any(%s)",
                _all(publications, "publication_id"),
            ),
            "figures": first("figure_status", 20, "status = 'verified', figure_id"),
            "promotion": promotion,
            "agreement": first("lens_agreement", 15, "fleiss_kappa, lens_id, judge_kind"),
            "judges": first("judge_accuracy", 15, "cohen_kappa desc nulls last, judge"),
            "calibration": first("calibration_scores", 10, "scale desc"),
            "decisions": first("calibration_log", 30, "decided_on desc, seq desc"),
            "cards": first("backlog", 20, "rank"),
            "patterns": first("hold_patterns", 10, "runs desc, pattern_key"),
            "mistakes": first("mistake_patterns", 10, "after_fix desc, last_on desc, pattern"),
            "experiments": first("experiment_outcomes", 10, "sealed_at desc, experiment_id"),
            "receipts": first("trusted_receipts", 8, "seq desc"),
        }
    return {name: _clipped(shown) for name, shown in contents.items()}


def _latest_two(database: Database) -> list[str | None]:
    """The two cohorts that began last, the older first."""
    rows = database.rows(
        """select cohort from {schema}.run where kind = 'answer' and cohort is not null
           group by cohort order by min(created_at) desc, min(seq) desc limit 2"""
    )
    return [None, None] if len(rows) < 2 else [row["cohort"] for row in reversed(rows)]


def _all(shown: Shown, column: str) -> list[object]:
    return [row[column] for row in shown.rows]


def _clipped(value: Any) -> Any:
    match value:
        case str():
            # A chart is XML, which has no way to write a control character.
            return safe(_BREAK.sub("\n", shortened(value, LONGEST_TEXT)))
        case Shown():
            return Shown(value.view, [_clipped(row) for row in value.rows], value.total)
        case dict():
            return {name: _clipped(item) for name, item in value.items()}
        case [dict(), *_]:  # a receipt's criteria, of which the page lists only some
            return [_clipped(item) for item in value]
        case list():
            return [*map(_clipped, value[:_LONGEST_LIST]), *["…"] * (len(value) > _LONGEST_LIST)]
    return value
