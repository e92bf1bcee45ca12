"""Each criterion of the suites publications and backlog passes, and is then made to fail."""

from tests.helpers import pick

from groundbook.gates import suites


def judged(ledger, suite, verdict):
    results = ledger.gate(suite)["verdict"]
    assert not any(result["error"] for result in results)
    return {result["criterion"] for result in results if result["verdict"] == verdict}


def fails_one_by_one(ledger, suite, faults):
    assert faults.keys() == {criterion.name for criterion in suites.select([suite], [])}
    assert judged(ledger, suite, "pass") == faults.keys()
    failing = set()
    for criterion, cause in faults.items():
        cause()
        failing.add(criterion)
        assert judged(ledger, suite, "fail") == failing
    assert failing <= {code for (code,) in pick(ledger.status()["attention"], "code")}


def test_suite_publications(ledger, deck, draft):
    assert ledger.gate("publications", "backlog")["outcome"] == "not_tested"
    for name in "abc":
        deck(name, "It is so.")
    deck("count", "Total 5", "Sum 7")
    cells = {"a": "So [a:1].", "b": "Always so [b:1].", "c": "So [c:1]."}
    draft(**cells)
    ledger.publications.publish("p")
    ledger.add("figures", figure_id="total", phrase="total")
    ledger.add("figures", figure_id="sum", phrase="sum")
    ledger.add("measurements", figure_id="sum", value=7, method="Counted", by="rule:count")
    faults = {
        "stale_answer": lambda: deck("a", "It is not so."),
        "unverified": lambda: ledger.add("terms", term="always"),
        "question_due": lambda: deck("c", "It is so.", "And more."),
        "overdue": lambda: draft(review_by="2020-06-01", **cells),
        "figure_conflict": lambda: deck("more", "Total 6"),
        "figure_mismatch": lambda: deck("count", "Total 5", "Sum 8"),
    }
    fails_one_by_one(ledger, "publications", faults)


def test_suite_backlog(ledger, deck, card, decide, sql):
    deck("old", "One.")
    deck("new", "Two.")
    ledger.add("pointers", slot=1, title="Rule", text="Cite.", source="old")
    decide(card(pattern_key="approved"), "approved")
    decide(card(pattern_key="applied", grade="immediate", action="tidy"), "applied")
    faults = {
        "approval_outdated": lambda: card(pattern_key="approved", proposed_patch="Another."),
        "card_came_back": lambda: card(pattern_key="applied", source_runs=["r2"]),
        "pointer_dangling": lambda: ledger.sources.supersede("old", "new"),
        # Nobody can date a card back, so the patience is shortened instead.
        "card_overdue": lambda: sql(
            "update thresholds set value = -1 where name = 'card_wait_days'"
        ),
    }
    fails_one_by_one(ledger, "backlog", faults)
