"""Verdicts on support: what may be stored, and what follows from it."""

import pytest
from tests.helpers import pick, write

from groundbook import Refused

VOTE = """insert into support (run_id, claim_id, judge, supported, needs_citation, reason, vote)
          values ('r', %s, %s, %s, %s, 'Because.', %s)"""
ANSWER = "One [deck:1]. Two [deck:1][deck:2]. Hope it helps."


@pytest.fixture
def vote(ledger, deck, sql):
    deck("deck", "A", "B")
    ledger.check({"run_id": "r", "agent": "Tutor  v2", "answer": ANSWER, "read": ["deck:1-2"]})

    def cast(claim_id, judge, supported=None, needs_citation=None, number=1):
        sql(VOTE, claim_id, judge, supported, needs_citation, number)

    return cast


def metrics(ledger, *columns):
    [row] = pick(ledger.show("run_metrics", run_id="r"), *columns)
    return row


def test_each_rule_from_both_sides(vote, sql):
    vote("1", "agent:tutor v3", True)
    vote("1", "human:tutor v2", True)
    for author in ("agent:tutor v2", "agent:TUTOR v2", "rule:Tutor v2"):
        sql.refuses("judge_is_not_the_author", VOTE, "1", author, True, None, 1)
    sql.refuses("judge", VOTE, "1", None, True, None, 1)
    sql.refuses("actor_is_tagged", VOTE, "1", "kim", True, None, 1)
    sql.refuses("sentence_exists", VOTE, "4", "agent:a", True, None, 1)
    sql.refuses("support_answers_a_question", VOTE, "1", "agent:a", None, None, 1)
    sql.refuses("votes_count_from_one", VOTE, "1", "agent:a", True, None, 0)
    sql.refuses("text_is_not_blank", VOTE.replace("Because.", " "), "1", "agent:a", True, None, 1)

    vote("1", "agent:a", True)
    vote("1", "agent:a", needs_citation=True)
    vote("1", "agent:a", False, False, number=2)
    vote("1", "human:tutor v2", False)
    sql.refuses("support_is_voted_once", VOTE, "1", "agent:a", False, None, 1)
    sql.refuses("need_is_voted_once", VOTE, "1", "agent:a", None, False, 1)
    sql.refuses("ledger_is_append_only", "update support set supported = true")

    hold = "insert into figure_hold (run_id, claim_id, problem) values ('r', %s, %s)"
    sql(hold, "1", "unmatched_number")
    sql.refuses("sentence_is_held_once", hold, "1", "unmatched_number")
    sql.refuses("held_problem_is_known", hold, "1", "stale")
    sql.refuses("sentence_exists", hold, "4", "unmatched_number")


def test_a_tagged_agent_may_not_judge_itself_either(ledger):
    ledger.check({"run_id": "r", "agent": "agent:tutor", "answer": "So."})
    with pytest.raises(Refused, match="agent:tutor wrote r"):
        ledger.add("support", run_id="r", claim_id=1, judge="agent:tutor", supported=1, reason="x")


def test_an_unsupported_sentence_leaves_rs_and_eu(vote, ledger):
    assert metrics(ledger, "judged_sentences", "faithfulness") == (0, None)
    vote("1", "agent:a", True)
    vote("2", "agent:a", False)
    assert metrics(ledger, "rs", "eu", "cite_ratio", "faithfulness", "hold_reason") == (
        *(1 / 3, 1 / 2, 2 / 3, 1 / 2),
        "uncited, unsupported",
    )
    assert metrics(ledger, "rs_at_check") == (2 / 3,)
    assert pick(
        ledger.show("sentences"), "is_cited", "is_supported", "is_faithful", "problems"
    ) == [
        (True, True, True, []),
        (True, False, False, ["unsupported"]),
        (False, False, None, ["uncited"]),
    ]
    assert pick(ledger.show("citations", claim_id="2"), "status") == [("unsupported",)] * 2
    assert pick(ledger.show("source_usage"), "cited") == [(2,)]
    for view in ("cohort_metrics", "daily_metrics"):
        assert pick(ledger.show(view), "judged_sentences", "faithfulness") == [(2, 0.5)]


def test_a_human_is_final_and_a_tie_decides_nothing(vote, ledger):
    vote("1", "agent:a", False)
    vote("1", "agent:b", True)
    assert metrics(ledger, "judged_sentences", "supported_sentences") == (0, 2)
    vote("1", "human:kim", False)
    vote("1", "human:kim", True)
    vote("1", "human:kim", needs_citation=True)  # leaves the other answer standing
    for number in (2, 3, 4):
        vote("1", "agent:a", False, number=number)
    assert metrics(ledger, "faithfulness", "supported_sentences") == (1, 2)


def test_only_a_human_or_a_settled_vote_exempts(vote, ledger):
    vote("1", "human:kim", needs_citation=False)  # cited, so there is nothing to exempt
    for number in (1, 2, 3):
        assert metrics(ledger, "exempt_sentences", "verdict") == (0, "held")
        vote("3", "agent:a", False, False, number)
    assert metrics(ledger, "exempt_sentences", "rs", "verdict", "verdict_at_check") == (
        *(1, 2 / 3),
        *("verified", "held"),
    )
    assert pick(ledger.show("sentences", claim_id="3"), "is_exempt", "problems") == [(True, [])]
    vote("3", "human:kim", False)
    assert metrics(ledger, "hold_reason") == ("unsupported",)
    vote("3", "human:kim", needs_citation=False)
    assert metrics(ledger, "verdict") == ("verified",)
    vote("3", "human:kim", True, True)
    assert metrics(ledger, "hold_reason", "rs") == ("uncited", 2 / 3)


def test_check_prints_the_judges_reason(cli, deck):
    deck("deck", "A")
    run = '{"run_id": "r", "answer": "", "sentences": [{"claim_id": "c", "text": "So [deck:1]."}]}'
    cli("check", write("runs.jsonl", run))
    verdicts = "run_id,claim_id,supported,reason\nr,c,아니오,없는 말\n"
    cli("load", "support", write("support.csv", verdicts), "--by", "human:kim")
    said = cli("check", "runs.jsonl", status=1).stdout
    assert "faithfulness 0/1" in said
    assert "unsupported (human:kim: 없는 말)" in said


def test_judges_are_compared_with_the_humans(ledger, sql):
    humans, judged = "yyyynnn-", "yynnynnn"
    ledger.check({"run_id": "r", "answer": " ".join(f"It is {n} in all." for n in range(8))})
    for place, (human, agent) in enumerate(zip(humans, judged, strict=True), 1):
        sql(VOTE, str(place), "human:kim", {"y": True, "n": False}.get(human), True, 1)
        sql(VOTE, str(place), "agent:a", agent == "y", True, 1)
    sql(VOTE, "8", "rule:b", True, None, 1)
    compared, alone = ledger.show("support_judge_accuracy")
    assert compared == pytest.approx(
        {"judge": "agent:a", "items": 7, "accuracy": 4 / 7, "cohen_kappa": 4 / 25, "is_weak": True}
        | {"yes_rate": 3 / 7, "human_yes_rate": 4 / 7, "precision": 2 / 4, "recall": 2 / 3}
    )
    assert pick([alone], "judge", "items", "accuracy", "recall") == [("rule:b", 0, None, None)]
    assert pick(ledger.show("attention", code="weak_support_judge"), "example") == [("agent:a",)]
