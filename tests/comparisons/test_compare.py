"""Two cohorts, from their runs to the command's exit status."""

import pytest
from tests.helpers import pick

import groundbook

SLIDES = ("Bread needs flour and water.", "Salt slows the yeast.")
GOOD, HALF = "Bread needs flour [deck:1].", "Bread needs flour [deck:1]. Salt is nice."
DECLINE = "The material does not cover that."


def answer(cohort, key, text, **fields):
    given = {"cohort": cohort, "key": key, "answer": text, "read": ["deck:1", "deck:2"]}
    return {"run_id": f"{cohort}-{key}"} | given | fields


def by_metric(ledger, a, b):
    return {row["metric"]: row for row in ledger.compare(a, b)}


def firsts(ledger):
    columns = ("cohort", "runs", "questions", "attempts", "first_verified_runs", "first_rs")
    return pick(ledger.show("cohort_metrics"), *columns)


def test_repairs_do_not_make_a_cohort_look_better(ledger, deck, cli, login):
    deck("deck", *SLIDES)
    keys = [f"q{number}" for number in range(14)]
    ledger.check(answer("old", key, HALF if key in keys[:2] else GOOD) for key in keys)
    ledger.check(answer("new", key, GOOD if key == "q0" else HALF) for key in keys)
    ledger.check(answer("new", key, GOOD, run_id=f"repair-{key}") for key in keys[1:])
    expected = [("new", 14, 14, 27, 1, 14 / 27), ("old", 0, 14, 14, 12, 14 / 16)]
    assert firsts(ledger) == expected

    rows = by_metric(ledger, "old", "new")
    assert pick(rows.values(), "metric", "outcome", "paired_questions") == [
        ("first_verified", "worse", 14),
        ("first_rs", "worse", 14),
        ("eu", "unclear", 14),
        ("attempts", "worse", 14),
        ("declined", "unclear", 14),
        ("faithfulness", "unclear", 0),
    ]
    assert rows["first_verified"]["difference"] == pytest.approx(-11 / 14)
    assert pick([rows["attempts"]], "a", "b") == [(1, 27 / 14)]
    differing = pick(ledger.differing_questions("old", "new"), "key", "outcome")
    assert (len(differing), differing[0][1], differing[-1]) == (13, "worse", ("q0", "better"))

    assert "worse" in cli("compare", "old", "new").stdout
    failed = cli("compare", "old", "new", "--fail-if-worse", status=1)
    assert "new is worse on first_verified" in failed.stderr
    cli("compare", "new", "old", "--fail-if-worse")
    cli("compare", "old", "new", "--fail-if-worse", "--metric", "eu")
    cli("compare", "old", "new", "--fail-if-worse", "--metric", "faithfulness", status=1)
    assert "Did you mean 'new'" in cli("compare", "old", "nev", status=2).stderr
    cli("compare", "old", "old", status=2)
    with groundbook.connect(login("reader").url) as reader:
        assert by_metric(reader, "old", "new") == rows

    # What befalls the answers later moves nothing.
    ledger.add("terms", term="flour", by="human:editor")
    ledger.add("withdrawals", run_id="new-q5", reason="Wrong.", by="human:editor")
    deck("deck", "Bread needs rye.", SLIDES[1])
    assert ledger.show("cohort_metrics", cohort="new")[0]["rs"] == 0
    assert (firsts(ledger), by_metric(ledger, "old", "new")) == (expected, rows)


def test_later_judging_counts_and_declining_does_not(ledger, deck, cli):
    deck("deck", *SLIDES)
    unrelated = "Ferries leave the northern harbour every morning before sunrise [deck:1]."
    ledger.check([answer("a", "q1", unrelated), answer("a", "q2", GOOD)])
    ledger.check([answer("b", "q1", DECLINE), answer("b", "q2", GOOD)], support="wording")
    rows = by_metric(ledger, "a", "b")
    assert pick([rows["first_verified"], rows["declined"]], "a", "b") == [(1, 0.5), (0, 0.5)]
    assert rows["first_verified"]["more_questions"] > 2
    assert "different tiers: a at markers, b at wording" in cli("compare", "a", "b").stdout

    ledger.judge_support(support="wording")
    row = ledger.compare("a", "b")[0]
    assert (row["a"], row["caveats"]) == (0.5, [])
    verdict = {"supported": True, "reason": "It does say so.", "judge": "human:editor"}
    ledger.add("support", run_id="a-q1", claim_id="1", **verdict)
    assert ledger.compare("a", "b")[0]["a"] == 1

    # A ban that the check found stays with the answer.
    ledger.add("terms", term="flour", by="human:editor")
    ledger.check(answer("c", "q1", GOOD))
    assert firsts(ledger)[-1][4] == 0


def test_which_attempt_is_first(ledger, deck, login):
    deck("deck", *SLIDES)

    def first():
        return pick(ledger.show("run_metrics", is_first_attempt=True), "run_id")

    for day, run_id in ((3, "third"), (2, "second"), (1, "first")):
        ledger.check(answer("a", "q", GOOD, run_id=run_id, created_at=f"2020-01-0{day}"))
        assert first() == [(run_id,)]
    with groundbook.connect(login("agent").url) as agent:
        agent.check(answer("b", "p", HALF))
        agent.check(answer("b", "p", GOOD, run_id="backdated", created_at="2001-01-01"))
    assert first() == [("b-p",), ("first",)]


def test_how_questions_are_paired(ledger, deck, sql):
    deck("deck", *SLIDES)

    def asked(cohort, numbers, spelling="Question {}?"):
        return [
            answer(cohort, None, GOOD, run_id=f"{cohort}{each}", question=spelling.format(each))
            for each in numbers
        ]

    ledger.check(
        [*asked("a", range(6)), *asked("b", range(3), "question  {}?"), *asked("c", range(5, 11))]
    )
    columns = ("answers_a", "answers_b", "paired_questions")
    assert pick([ledger.compare("a", other)[0] for other in "bc"], *columns) == [
        (3, 3, 3),
        (6, 6, 1),
    ]
    query = (
        "explain (analyze) select * from cohort_comparison where (cohort_a, cohort_b) = ('a', 'b')"
    )
    sql("set jit = off")
    plan = [line for (line,) in sql.tuples(query)]
    assert all("loops=1)" in line for line in plan if "WindowAgg" in line), "\n".join(plan)
