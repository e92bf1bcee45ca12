"""Calls that the commands rest on, as a program makes them."""

import pytest

from groundbook import BadInput


def test_explain_names_what_is_behind_each_problem(ledger, deck):
    deck("deck", "One.")
    ledger.check({"run_id": "r", "answer": "So [deck:1]. And so [deck:7].", "read": "deck:1"})
    [run] = ledger.explain("r")
    [sentence] = run["details"]
    assert [row["marker"] for row in sentence["culprits"]["unknown_slide"]] == ["[deck:7]"]
    with pytest.raises(BadInput, match="no run 'gone'"):
        ledger.explain("r", "gone")


def test_select_gives_only_the_rows_and_columns_asked_for(ledger, deck):
    deck("deck", "One.", "Two.", "Three.")
    rows = ledger.select("slides", {"source": "deck"}, columns=["text", "slide"], limit=2)
    assert rows == [{"text": "One.", "slide": 1}, {"text": "Two.", "slide": 2}]
    with pytest.raises(BadInput, match="no column 'txt'"):
        ledger.select("slides", columns=["txt"])
