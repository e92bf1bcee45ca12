"""Lineages, banned terms, and the way back from a tightened gate."""

import pytest
from tests.helpers import pick, write

from groundbook import Refused


def test_one_sentence_may_not_mix_lineages_but_neighbours_may(ledger, deck):
    deck("east", "A", lineage="east")
    deck("west", "B", lineage="west")
    deck("plain", "C")
    [run] = ledger.check({"answer": "X [east:1][plain:1]. Y [west:1]. Z [east:1][west:1]."})
    assert pick(run["details"], "problems") == [([],), ([],), (["mixed_lineage"],)]
    assert (run["rs"], run["verdict"]) == (1, "held")


@pytest.mark.parametrize(
    ("term", "sentence", "is_banned"),
    [
        ("cure", "It CURES all", True),
        ("cure", "It is secure", False),
        ("cure", "It is no cure", False),
        ("수익 보장", "수익보장을 합니다", True),
        ("수익 보장", "**수익** 보장", True),
        ("risk-free", "It is risk\u2011free", True),
        ("100%", "It is 100% so", True),
        ("a.c", "It is abc", False),
        ("deck", "It is so", False),
    ],
)
def test_a_term_reaches_older_runs(ledger, deck, term, sentence, is_banned):
    deck("deck", "A")
    ledger.check({"answer": f"{sentence} [deck:1]."})
    ledger.add("terms", term=term, unless=["no cure"])
    ledger.add("terms", term="It", scope="reviews")
    assert pick(ledger.show("run_metrics"), "hold_reason", "verdict_at_check") == [
        ("forbidden_term" if is_banned else None, "verified")
    ]


def test_each_of_many_terms_finds_its_own_sentence(ledger):
    terms = [f"Word{number} 100%" for number in range(40)] + ["완치 보장", "Ёлка", "%", "naïve"]
    for term in terms:
        ledger.add("terms", term=term)
    said = [f"So {term.upper().replace(' ', '  ')} it is." for term in terms]
    ledger.check({"answer": " ".join(said), "sentences": [*said, "Word1 100 and 완치."]})
    found = set(pick(ledger.show("forbidden_terms"), "claim_id", "term"))
    own = {(str(place), term) for place, term in enumerate(terms, 1)}
    assert found == own | {(str(place), "%") for place in range(1, 41)}


@pytest.mark.parametrize("looser", [{"retired": True}, {"unless": ["maybe"]}])
def test_only_a_human_loosens_a_ban(ledger, looser):
    ledger.check({"answer": "It is maybe a cure."})
    ledger.add("terms", term="cure", by="agent:a")
    with pytest.raises(Refused, match="ban_is_loosened_by_a_human"):
        ledger.add("terms", term="cure", by="agent:a", **looser)
    ledger.add("terms", term="cure", by="human:editor", **looser)
    assert ledger.show("forbidden_terms") == []


def test_a_waiver_keeps_its_reason_and_covers_no_later_problem(cli, deck, monkeypatch):
    deck("deck", "A")
    checked = cli.json("check", write("a.md", "So [deck:1]. Bare."), "--no-strict")
    assert pick(checked, "verdict", "hold_reason") == [("waived", "uncited")]
    cli("gate", "citations", status=1)
    monkeypatch.setenv("GROUNDBOOK_STRICT", "0")
    assert cli.json("gate", "citations")["outcome"] == "waived"
    deck("deck", "B")
    assert pick(cli.json("show", "run_metrics"), "verdict") == [("held",)]


def test_a_ban_is_retired_in_any_case_and_only_if_it_stood(ledger):
    ledger.check({"answer": "A cure."}, sources=write("deck.txt", "A"))
    ledger.add("terms", term="cure")
    ledger.add("terms", term="Cure", retired=True, by="human:editor")
    assert ledger.show("forbidden_terms") == []
    with pytest.raises(Refused, match="never banned"):
        ledger.add("terms", term="curse", retired=True, by="human:editor")
