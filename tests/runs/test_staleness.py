import pytest
from tests.helpers import pick, write

from groundbook import Refused


@pytest.fixture(autouse=True)
def slides(deck):
    deck("deck", "One fact", "Takes 1 5 days", "Three")


def current(ledger):
    return pick(ledger.show("run_metrics", is_current=True), "verdict")


def test_only_changed_text_is_stale(ledger, deck):
    ledger.check({"answer": "A [deck:1]. B [deck:2]. C [deck:3]."})
    deck("deck", "Three", "One\n  fact ", "Takes 15 days", "Three", "x", "Three")
    assert pick(ledger.show("citations"), "slide", "current_slide", "status") == [
        (1, 2, "supported"),
        (2, None, "stale"),
        (3, 4, "supported"),
    ]
    columns = ("rs", "verdict", "rs_at_check", "verdict_at_check")
    assert pick(ledger.show("run_metrics"), *columns) == [(2 / 3, "held", 1, "verified")]
    deck("deck", "One fact", "Takes 1 5 days", "Three")
    assert current(ledger) == [("verified",)]


def test_a_draft_can_be_fixed_and_broken_again(ledger):
    for text, verdict in [("Bare.", "held"), ("So [deck:1].", "verified"), ("Bare.", "held")]:
        ledger.check(write("draft.md", text), question="Is it so?")
        assert current(ledger) == [(verdict,)]


def test_a_stale_draft_checked_again_is_a_new_attempt_with_a_warning(ledger):
    [first] = ledger.check(write("draft.md", "A [deck:1]. C [deck:3]."))
    write("deck.txt", "Another fact\fTwo\fThree")
    [second] = ledger.check("draft.md")
    assert second["run_id"] != first["run_id"]
    assert pick(second["details"], "warnings") == [(["repointed: [deck:1]"],), ([],)]
    assert current(ledger) == [("verified",)]


def test_a_run_from_before_a_change_is_warned(ledger, deck):
    deck("deck", "Another fact", "Takes 1 5 days")
    old, new = ledger.check(
        [
            {"answer": "A [deck:1]. B [deck:2].", "created_at": "2020-01-01"},
            {"answer": "A [deck:1]."},
        ]
    )
    assert pick(old["details"], "warnings") == [(["predates_change: [deck:1]"],), ([],)]
    assert pick(new["details"], "warnings") == [([],)]


def test_only_a_human_withdraws_a_run(ledger):
    ledger.check({"run_id": "r", "answer": "Bare."})
    with pytest.raises(Refused, match="actor_is_human"):
        ledger.add("withdrawals", run_id="r", reason="Off topic", by="agent:a")
    ledger.add("withdrawals", run_id="r", reason="Off topic", by="human:editor")
    assert current(ledger) == []


def test_a_human_lifts_a_flag_for_good_but_not_a_changed_slide(ledger, deck):
    ledger.check({"run_id": "r", "answer": "So [deck:1]."})

    def flag(state, by):
        ledger.add(
            "evidence-flags", run_id="r", source="deck", slide=1, state=state, reason="x", by=by
        )
        return ledger.show("citations")[0]["status"]

    assert flag("stale", "agent:a") == "stale"
    assert flag("conflicted", "agent:a") == "conflicted"
    with pytest.raises(Refused, match="flag_is_lifted_by_a_human"):
        flag("lifted", "agent:a")
    assert flag("lifted", "human:editor") == "supported"
    assert flag("conflicted", "agent:a") == "supported"
    assert flag("conflicted", "human:editor") == "conflicted"
    deck("deck", "Another fact")
    assert flag("lifted", "human:editor") == "stale"
