"""judge-support: with a scripted chat model, and around an entailment model."""

import re
import sys
from threading import Barrier

import pytest
from tests.helpers import pick
from tests.scripted_model import Reply, error

from groundbook import BadInput
from groundbook.llm import Malformed, TooLong
from groundbook.llm.entailment import entailment_label
from groundbook.support.judges import Case, EntailmentJudge


def says(supported, needs_citation=True):
    return {"reason": "It reads so.", "supported": supported, "needs_citation": needs_citation}


@pytest.fixture
def run(ledger, deck):
    deck("deck", "Salt slows yeast.", "Ovens are hot.", "Unread.")
    answer = "Salt slows it [deck:1]. Ovens are cold [deck:2]. Enjoy. So [deck:9]."
    ledger.check({"run_id": "r", "question": "Why?", "answer": answer, "read": ["deck:1-2"]})


def test_votes_are_asked_for_side_by_side(scripted_model, run, cli):
    all_three = Barrier(3, timeout=30)
    scripted_model.otherwise = lambda _: (all_three.wait(), says("yes"))[1]
    assert cli.json("judge-support", "--model-requests", 3)["supported"] == 3


def test_each_sentence_is_held_against_its_own_texts_once(scripted_model, run, cli, ledger):
    scripted_model.say(says("yes"), says("no"), says("no", False))
    said = cli("judge-support").stdout
    assert "2. Ovens are cold [deck:2]." in said
    assert "1 supported, 2 unsupported, 1 with no text to judge by." in said
    assert pick([request.data for request in scripted_model.requests], "sentence", "slides") == [
        ("Salt slows it.", ["Salt slows yeast."]),
        ("Ovens are cold.", ["Ovens are hot."]),
        ("Enjoy.", ["Salt slows yeast.", "Ovens are hot."]),
    ]
    assert scripted_model.requests[1].data["preceding"] == "Salt slows it."
    assert pick(ledger.show("sentences"), "is_faithful", "is_exempt") == [
        *((True, False), (False, False), (False, False), (None, False))
    ]
    assert cli.json("judge-support", "r")["already_judged"] == 3

    scripted_model.otherwise = says("no", False)
    assert ledger.judge_support(votes=3)["unsupported"] == 6
    assert [request.body["seed"] for request in scripted_model.requests[3:5]] == [2, 3]
    assert pick(ledger.show("run_metrics"), "exempt_sentences", "faithfulness") == [(1, 0)]


def test_what_the_judge_fails_on_stays_unjudged_and_due(scripted_model, run, cli, ledger):
    scripted_model.say(Reply("{", finish_reason="length"), says("unsure"), "Yes!")
    result = cli.json("judge-support", status=4)
    assert (result["failed"], result["unsure"]) == (2, 1)
    assert pick(result["failures"], "claim_id") == [("1",), ("3",)]
    assert ledger.show("support") == []

    scripted_model.say(says("yes") | {"reason": " "}, says("no"), error(401, "No."))
    cli("judge-support", status=4)
    assert pick(ledger.show("support"), "claim_id", "judge") == [("2", "agent:scripted")]


def test_which_runs_are_judged(scripted_model, cli, ledger, deck):
    assert "no current run" in cli("judge-support", status=2).stderr
    deck("deck", "A")
    ledger.check({"run_id": "own", "agent": "scripted", "answer": "So [deck:1]."})
    assert "agent:scripted wrote own" in cli("judge-support", status=3).stderr
    ledger.check([{"run_id": name, "key": "k", "answer": "So [deck:1]."} for name in ("a", "b")])
    gap = {"run_id": "gap", "answer": "So [1][2].", "retrieved": ["deck:1", {"source": "web"}]}
    ledger.check(gap)
    cli("judge-support", "a", "own", status=3)
    assert "no run 'c'" in cli("judge-support", "a", "c", status=2).stderr
    cli("judge-support", "--votes", 0, status=2)
    cli("judge-support", "--nli", "any", "--votes", 3, status=2)
    assert scripted_model.requests == []

    scripted_model.say(says("yes"))
    result = ledger.jobs.wait(ledger.judge_support(detach=True)["job_id"])
    assert pick([result], "runs", "own_runs", "supported", "no_text") == [(2, 1, 1, 1)]
    assert pick(ledger.show("support"), "run_id") == [("b",)]


def test_nli_names_its_extra(run, cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    assert "torch>=" in cli("judge-support", "--nli", "any", status=2).stderr


class Words:
    """Entails what its premise holds every word of."""

    room = 12

    def tokens(self, text):
        return [word.span() for word in re.finditer(r"\w+", text)]

    def probability(self, premise, hypothesis):
        assert len(self.tokens(f"{premise} {hypothesis}")) <= self.room
        return 0.9 if set(hypothesis.split()) <= set(premise.split()) else 0.2


def test_no_part_of_a_long_text_is_lost_to_the_entailment_model():
    judge = EntailmentJudge("/models/my nli", Words(), 0.5)
    assert judge.actor == "agent:my nli"
    long = " ".join(f"w{place}" for place in range(33))
    for place in range(32):
        assert judge.vote(Case(f"w{place} w{place + 1}", [long], True), 1).supported
    assert judge.vote(Case("w0 w32", [long], True), 1) == (False, None, "entailment at most 0.20")
    assert judge.vote(Case("a b", ["a", "b"], True), 1).supported
    assert judge.vote(Case("a", ["…"], True), 1) is None
    with pytest.raises(TooLong):
        judge.vote(Case(long, ["a"], True), 1)


def test_the_entailment_floor_is_the_ledgers(ledger, deck, sql, monkeypatch):
    monkeypatch.setattr("groundbook.llm.entailment.Entailment", lambda _: Words())
    deck("notes", "Tea is green.")
    ledger.check({"answer": "Tea is blue [notes:1]."})
    assert ledger.judge_support(nli="strict")["unsupported"] == 1
    sql("update thresholds set value = 0.1 where name = 'entailment_floor'")
    assert ledger.judge_support(nli="lenient")["supported"] == 1


def test_a_broken_entailment_model_casts_no_vote():
    broken = Words()
    broken.probability = lambda *_: float("nan")
    with pytest.raises(Malformed):
        EntailmentJudge("nli", broken, 0.5).vote(Case("a", ["a"], True), 1)


def test_the_entailment_label_is_found_by_name():
    assert entailment_label("m", {0: "contradiction", 1: "neutral", 2: "ENTAILMENT"}) == 2
    assert entailment_label("m", {0: "not_entailment", 1: "entailment"}) == 1
    with pytest.raises(BadInput, match="its labels are NEGATIVE, POSITIVE"):
        entailment_label("m", {0: "NEGATIVE", 1: "POSITIVE"})


def test_a_real_entailment_model(run, ledger):
    pytest.importorskip("transformers", reason="the extra nli is not installed")
    result = ledger.judge_support(nli="cross-encoder/nli-deberta-v3-xsmall")
    assert result["judge"] == "agent:cross-encoder/nli-deberta-v3-xsmall"
    assert pick(ledger.show("sentences"), "is_faithful")[:2] == [(True,), (False,)]


def test_several_votes_against_a_sentence_name_it_once(cli, ledger, deck, scripted_model):
    deck("notes", "Tea is green.")
    ledger.check({"answer": "Tea is blue [notes:1]."})
    scripted_model.say(*({"reason": why, "supported": "no"} for why in ("Green.", "Green.", "No.")))
    *said, total = cli("judge-support", "--votes", 3).stdout.splitlines()
    assert [line.split("  ")[-1].strip() for line in said] == [
        "1. Tea is blue [notes:1].",
        "Green.",
        "No.",
    ]
    assert total == "Votes of agent:scripted on 1 run: 3 unsupported."
