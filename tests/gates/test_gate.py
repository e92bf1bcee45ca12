import hashlib
from xml.etree import ElementTree

import pytest
from tests.helpers import failing, pick, write

from groundbook.gates import suites
from groundbook.writers.json_values import json_text

ANSWERS = {
    "no_sentences": "",
    "uncited": "Bare.",
    "unknown_source": "So [dek:1].",
    "unknown_slide": "So [deck:9].",
    "not_read": "So [deck:2].",
    "conflicted": "So [flagged:1].",
    "stale": "So [changing:1].",
    "mixed_lineage": "So [deck:1][other:1].",
    "forbidden_term": "A miracle [deck:1].",
    "unsupported": "So [deck:1].",
    "unmatched_number": "It is 7 [deck:1].",
    "unmatched_quotation": "It says “so” [deck:1].",
    "forgotten": "So [deck:1].",
}
# In tests/support and tests/evidence.
ELSEWHERE = [
    *("unrelated", "changed_figure", "rejected_before", "incomplete", "omitted_statement"),
    *("source_changed", "own_text", "reads_unknown"),
    "changed_origin",  # in tests/sources
]
MAPPINGS = {
    "band_overlap": {"source": "a", "slide_from": 1, "slide_to": 2, "layer": "source"},
    "missing_origin": {"source": "a", "layer": "knowledge", "origin_source": "nowhere"},
    "missed_range": {"source": "a", "slide_from": 7, "layer": "source"},
}


def test_every_criterion_is_made_to_fail_below():
    criteria = suites.select(["citations", "sources"], [])
    assert {criterion.name for criterion in criteria} == {*ANSWERS, *MAPPINGS, *ELSEWHERE}


@pytest.mark.parametrize("criterion", ANSWERS)
def test_each_reason_fails_its_own_criterion(ledger, deck, criterion):
    deck("deck", "A", "B", lineage="east")
    deck("other", "C", lineage="west")
    deck("flagged", "D")
    deck("changing", "E")
    read = ["deck:1", "other:1", "flagged:1", "changing:1"]
    ledger.check({"run_id": "r", "answer": ANSWERS[criterion], "read": read}, strict_figures=True)
    if criterion == "unsupported":
        ledger.add("support", run_id="r", claim_id=1, judge="agent:a", supported=False, reason="x")
    if criterion == "forgotten":
        ledger.forget("run", "r")
    ledger.add("terms", term="miracle")
    flag = {"source": "flagged", "slide": 1, "state": "conflicted", "reason": "x", "by": "agent:a"}
    ledger.add("evidence-flags", run_id="r", **flag)
    write("changing.txt", "Changed")
    assert failing(ledger.gate("citations")) == {criterion: 1}


@pytest.mark.parametrize("criterion", MAPPINGS)
def test_each_fault_of_the_map_fails_its_own_criterion(ledger, deck, criterion):
    deck("a", "A", numbering="course")
    deck("b", "B", numbering="course", first_slide=2)
    ledger.add("layers", source="b", layer="knowledge", origin_source="a", by="rule:x")
    before = {row["criterion"]: row["verdict"] for row in ledger.gate("sources")["verdict"]}
    assert before[criterion] == "pass" and "fail" not in before.values()
    ledger.add("layers", by="rule:x", **MAPPINGS[criterion])
    assert failing(ledger.gate("sources")) == {criterion: 1}


def test_nothing_to_judge_is_no_pass(cli):
    receipt = cli.json("gate", status=1)
    assert {row["verdict"] for row in receipt["verdict"]} == {receipt["outcome"]} == {"not_tested"}


def test_offenders_are_counted_past_those_listed(ledger):
    ledger.check({"answer": f"Bare {number}."} for number in range(250))
    assert failing(ledger.gate("citations")) == {"uncited": 250}


def test_a_cohort_or_a_date_narrows_the_gate(cli, ledger, deck):
    deck("deck", "A")
    ledger.check({"answer": "Bare.", "cohort": "old", "created_at": "2020-01-01"})
    ledger.check({"answer": "So [deck:1].", "cohort": "new"})
    cli("gate", "citations", status=1)
    cli("gate", "citations", "--cohort", "new")
    cli("gate", "citations", "--since", "2021. 1. 1.")
    assert cli.json("gate", "citations", "--cohort", "no", status=1)["outcome"] == "not_tested"


def test_receipts_prove_what_was_judged_and_record_the_repair(cli, ledger, deck):
    deck("deck", "A")
    ledger.check(write("a.md", "Bare <b>."), question="So?")
    cli("gate", "citations", "--junit", "out/junit.xml", status=1)
    cli("gate", "citations", status=1)
    ledger.check(write("a.md", "So [deck:1]."), question="So?")
    cli("gate", "citations")
    first, again, mended = ledger.show("receipt")
    assert first["proof"] == again["proof"] != mended["proof"]
    repairs = pick(mended["repairs"], "criterion", "failed_in_receipt", "now")
    assert repairs == [("uncited", again["receipt_id"], "pass")]
    report = ElementTree.parse("out/junit.xml")
    assert [case.get("name") for case in report.findall(".//testcase[failure]")] == ["uncited"]


@pytest.mark.parametrize(
    ("kwargs", "verdict"),
    [
        ("{column: rs, min_value: 0.5}", "pass"),
        ("{column: rs, min_value: 0.6}", "fail"),
        ("{column: eu, min_value: 0.6}", "not_tested"),
        ("{column: nonsense, min_value: 0}", "fail"),
    ],
)
def test_a_suite_of_the_users_own(ledger, deck, kwargs, verdict):
    deck("deck", "A")
    ledger.check({"answer": "So [deck:1]. Bare."})
    entry = f"{{type: expect_column_values_to_be_between, kwargs: {kwargs}}}"
    write("suites/mine.yml", f"expectations: [{entry}]")
    assert ledger.gate("mine", suite_folders=["suites"])["outcome"] == verdict


def test_a_broken_criterion_fails_even_without_strictness(cli):
    entry = "{type: expect_table_row_count_to_equal, kwargs: {value: 0}, meta: {where: oops}}"
    write("suites/mine.yml", f"expectations: [{entry}]")
    assert "oops" in cli("gate", "mine", "--suites", "suites", "--no-strict", status=1).stdout


def test_rows_are_judged_and_proven_across_pages(ledger, deck, sql, monkeypatch):
    monkeypatch.setattr("groundbook.gates.snapshot.PAGE_ROWS", 2)
    monkeypatch.setattr("groundbook.gates.judge.LISTED_OFFENDERS", 3)
    deck("deck", "A")
    answers = ["So [deck:1].", "Bare.", "Bare.", "So [deck:1].", "Bare.", "Bare.", "So [deck:1]."]
    ledger.check({"run_id": f"r{at}", "answer": answer} for at, answer in enumerate(answers))
    cases = {
        "each": "column_values_to_be_between, kwargs: {column: rs, min_value: 1}",
        "most": "column_values_to_be_between, kwargs: {column: rs, min_value: 1, mostly: 0.4}",
        "unique": "column_values_to_be_unique, kwargs: {column: rs}",
        "mean": "column_mean_to_be_between, kwargs: {column: rs, min_value: 0.4}",
        "rows": "table_row_count_to_equal, kwargs: {value: 2}",
        "columns": "table_column_count_to_be_between, kwargs: {min_value: 20}",
    }
    entries = [f"{{type: expect_{case}, meta: {{criterion: {at}}}}}" for at, case in cases.items()]
    write("suites/mine.yml", f"expectations: [{', '.join(entries)}]")
    receipt = ledger.gate("mine", suite_folders=["suites"])
    assert failing(receipt) == {"each": 4, "unique": 7, "rows": 7}
    assert pick(receipt["verdict"][0]["offenders"], "run_id") == [("r1",), ("r2",), ("r4",)]
    sql("set time zone 'UTC'")
    lines = "".join(sorted(f"{json_text(row)}\n" for row in sql("table run_metrics")))
    proof = {"of": "run_metrics", "rows": 7, "sha256": hashlib.sha256(lines.encode()).hexdigest()}
    assert receipt["proof"][1:] == [proof]
