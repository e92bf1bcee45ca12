"""`ledger.run`: reading through the ledger is what records the read."""

from functools import partial

import pytest
from tests.helpers import at_once, pick, write

from groundbook import BadInput, OutOfReach, connect


def test_only_what_was_read_may_be_cited_and_a_repair_replaces_the_draft(ledger, deck):
    deck("deck", "Yeast makes gas.", "Yeast likes warmth.", "소금은 짜다.")
    text = "It makes gas [deck:1]. It likes warmth [deck:2]."

    with ledger.run("What of yeast?", agent="tutor") as run:
        hits = run.search("yeast")
        assert "text" not in hits[0]
        assert run.read(hits[0])[0]["text"] == "Yeast makes gas."
        draft = run.answer(text)
        run.read("[deck:2-3]")
        repair = run.answer(text)

    assert draft["problems"] == ["not_read"]
    assert pick(
        [repair], "verdict", "candidates", "reads", "used_reads", "reads_basis", "agent"
    ) == [("verified", 2, 3, 2, "logged", "tutor")]
    assert pick(ledger.show("run_metrics", is_current=True), "run_id") == [(repair["run_id"],)]
    with pytest.raises(BadInput, match="is over"):
        run.read("deck:1")


def test_a_citation_is_pinned_to_the_text_that_was_read(ledger, deck):
    deck("deck", "One.", "Two.")
    with ledger.run() as run:
        run.read("deck:1-2")
        write("deck.txt", "Two.\fOther.")
        run.answer("One [deck:1]. Two [deck:2].")

    assert pick(ledger.show("citations"), "cited_text", "current_slide", "status") == [
        ("One.", None, "stale"),
        ("Two.", 1, "supported"),
    ]


def test_a_failed_read_reads_nothing_and_a_bare_number_leads_nowhere(ledger, deck):
    deck("deck", "One.")
    with ledger.run() as run:
        run.search("one")
        with pytest.raises(BadInput, match=r"no current slide \[deck:2\]"):
            run.read("deck:1-2")
        with pytest.raises(BadInput, match="names no slide"):
            run.read("1")
        assert run.answer("One [deck:1].")["problems"] == ["not_read"]
        run.read("deck:1")
        assert run.answer("One [1].")["problems"] == ["unknown_source"]


def test_a_run_that_fails_before_its_answer_leaves_nothing(ledger, deck):
    deck("deck", "One.")
    with pytest.raises(TimeoutError), ledger.run() as run:
        run.read("deck:1")
        raise TimeoutError
    assert ledger.show("evidence_state") == []


def test_threads_keep_their_runs_apart_and_may_share_one(ledger, deck):
    numbers = range(1, 9)
    deck("deck", *(f"Slide {number}." for number in numbers))

    def agent(shared, number):
        shared.read(f"deck:{number}")
        with ledger.run(f"Question {number}") as own:
            own.search(str(number))
            own.read(f"deck:{number}")
            return own.answer(f"So [deck:{number}].")

    with ledger.run() as shared:
        own_runs = at_once(*(partial(agent, shared, number) for number in numbers))
        whole = shared.answer("All [deck:1-8].")

    assert pick(own_runs, "verdict", "candidates", "reads") == [("verified", 1, 1)] * 8
    assert pick([whole], "verdict", "reads") == [("verified", 8)]


def test_a_run_that_is_refused_a_connection_says_why(admin, login):
    agent = login("agent")
    with connect(agent.url) as theirs:
        admin(f"alter role {agent.quoted} connection limit 0")
        with pytest.raises(OutOfReach, match="too many connections"):
            theirs.run().read("deck:1")


def test_a_run_outlasts_its_connection(ledger, deck, sql):
    deck("deck", "One.")
    with ledger.run() as run:
        run.read("deck:1")
        sql(
            """select pg_terminate_backend(pid, 10000) from pg_stat_activity
               where datname = current_database() and application_name = 'groundbook'"""
        )
        assert run.answer("One [deck:1].")["verdict"] == "verified"
