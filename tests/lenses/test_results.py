"""Rubrics, and the suite that keeps them honest."""

import pytest
from tests.helpers import failing

RESULT = """select misses, unjudged, result, is_threshold_pass, passes_only_old_rubric
            from work_results where work_id = %s"""


@pytest.fixture(autouse=True)
def rubric(desk):
    desk.lens("m")
    desk.lens("n", good_answer="no")
    desk.rubric("lmn", 1)
    desk.work("a", rubric_id="r")


def judge_all(desk, work_id, answers, judge="human:editor"):
    for lens_id, answer in zip("lmn", answers.split(), strict=False):
        desk.judge(work_id, lens_id, judge, answer)


@pytest.mark.parametrize(
    ("answers", "result"),
    [
        ("yes yes no", (0, 0, "pass", False)),
        ("yes yes yes", (1, 0, "pass", True)),
        ("yes yes", (0, 1, "pass", False)),
        ("no yes abstain", (1, 1, "not_tested", False)),
        ("no no", (2, 1, "fail", False)),
    ],
)
def test_a_result(desk, sql, answers, result):
    judge_all(desk, "a", answers)
    assert sql.tuples(RESULT, "a") == [(*result, False)]
    assert sql.tuples(RESULT, "w") == [(None, None, "not_tested", False, False)]


def test_a_tightened_rubric_shows_who_passed_only_the_old_one(desk, sql):
    judge_all(desk, "a", "yes yes yes")
    desk.rubric("lmn", 0, by="human:editor")
    assert sql.tuples(RESULT, "a") == [(1, 0, "fail", False, True)]


@pytest.mark.parametrize(
    ("rule", "lenses", "max_misses"),
    [
        ("rubric_has_lenses", [], 0),
        ("lens_exists", ["l", "x"], 0),
        ("lens_exists", ["l", None], 0),
        ("lens_is_listed_once", ["l", "l"], 0),
        ("misses_are_not_negative", ["l"], -1),
    ],
)
def test_a_rubric_is_refused(sql, rule, lenses, max_misses):
    insert = "insert into rubric (rubric_id, lenses, max_misses) values ('x', %s, %s)"
    sql.refuses(rule, insert, lenses, max_misses)


def test_a_control_must_fail(desk, ledger):
    desk.work("shuffled", control_of="a")
    judge_all(desk, "shuffled", "no no")
    assert ledger.gate("lenses")["outcome"] == "pass"
    judge_all(desk, "shuffled", "yes yes")
    assert failing(ledger.gate("lenses")) == {"control_passes": 1}


def test_ten_works_that_all_pass_show_a_blunt_rubric_and_lens(desk, ledger):
    for number in range(10):
        assert not any(row["is_blunt"] for row in ledger.show("rubric_results"))
        desk.work(f"w{number}", rubric_id="r")
        judge_all(desk, f"w{number}", ["yes no no", "yes yes yes"][number % 2])
    assert failing(ledger.gate("lenses")) == {"blunt_lens": 1, "blunt_rubric": 1}
    judge_all(desk, "a", "no no no")
    assert ledger.gate("lenses")["outcome"] == "pass"


def test_a_judge_that_always_says_yes_is_weak(desk, ledger):
    judge_all(desk, "w", "yes no no")
    judge_all(desk, "w", "yes no no", "agent:sharp")
    assert ledger.gate("lenses")["outcome"] == "pass"
    judge_all(desk, "w", "yes yes yes", "agent:kind")
    assert failing(ledger.gate("lenses")) == {"weak_judge": 1}


def test_a_pass_needs_settled_verdicts(desk, ledger):
    judge_all(desk, "a", "yes yes no", "agent:a")
    judge_all(desk, "a", "yes yes no", "agent:b")
    assert failing(ledger.gate("lenses")) == {"unsettled_pass": 1}
    judge_all(desk, "a", "yes yes no", "agent:c")
    assert ledger.gate("lenses")["outcome"] == "pass"


@pytest.mark.parametrize(
    ("answers", "failed"),
    [("yes yes no", {"outdated_pass": 1}), ("yes no no", {"outdated_pass": 1}), ("no no no", {})],
)
def test_a_pass_does_not_quietly_outlive_a_rewording(desk, ledger, answers, failed):
    judge_all(desk, "a", answers)
    desk.lens("l", question="Is it really?", by="human:editor")
    assert failing(ledger.gate("lenses")) == failed


def test_a_lens_that_awaits_adoption_fails_nobody(desk, sql):
    desk.lens("x", missed_in="w")
    desk.rubric("lx", 0, by="human:editor")
    desk.judge("a", "l", "human:editor", "yes")
    desk.judge("a", "x", "human:editor", "no")
    assert sql.tuples(RESULT, "a") == [(0, 0, "pass", True, False)]
