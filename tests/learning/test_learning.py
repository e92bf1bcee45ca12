"""Mistakes, experiments and standing memory."""

from pathlib import Path

from tests.helpers import pick


def test_a_mistake_names_its_fix_and_is_seen_to_come_back(sql):
    mistake = """insert into mistake (pattern, what, fix_layer, fix_where, happened_on, fixed_on)
                 values (%s, 'It happened', %s, %s, current_date - %s, current_date - %s::int)"""
    sql.refuses("fix_layer_is_known", mistake, "p", "try harder", "prompt.md", 0, None)
    sql.refuses("fix_is_whole", mistake, "p", None, "prompt.md", 0, None)
    sql.refuses("text_is_not_blank", mistake, "p", "memory", " ", 0, None)
    sql.refuses("fix_follows_mistake", mistake, "p", "memory", "slot 1", 0, 1)
    for row in [
        ("again", "procedure", "checklist.md", 30, None),
        ("again", "memory", "slot 1", 40, None),
        ("long ago", "memory", "slot 2", 40, 40),
        ("long ago", "memory", "slot 2", 31, None),
        *[("twice on one day", "source", "deck", 3, None)] * 2,
        ("twice before the fix", "source", "deck", 9, 2),
        ("twice before the fix", "source", "deck", 5, 2),
    ]:
        sql(mistake, *row)
    assert sql.tuples(
        "select pattern, mistakes, came_back, fix_where from mistake_patterns order by 1"
    ) == [
        ("again", 2, True, "checklist.md"),
        ("long ago", 2, True, "slot 2"),
        ("twice before the fix", 2, False, "deck"),
        ("twice on one day", 2, False, "deck"),
    ]
    assert sql.tuples("select code, items from attention") == [("mistake_came_back", 1)]


def test_a_mistake_may_wait_for_its_fix_and_memory_recalls_it(cli, ledger, sql):
    def state():
        return sql.tuples("select came_back, awaits_fix, fix_where from mistake_patterns")

    fix = ("add", "fixes", "--pattern", "unit", "--fix-layer", "procedure", "--fix-where", "Prompt")
    assert "mistake_exists" in cli(*fix, status=3).stderr
    for day in ("2020-01-01", "2020-01-05"):
        ledger.add("mistakes", pattern="unit", what="No\nunit.", happened_on=day)
    assert state() == [(False, True, None)]
    assert sql.tuples("select code from attention") == [("mistake_awaits_fix",)]
    assert "fix_follows_mistake" in cli(*fix, "--fixed-on", "2019-12-31", status=3).stderr
    cli(*fix, "--fixed-on", "2020-01-05")
    assert state() == [(False, False, "Prompt")]
    ledger.add("mistakes", pattern="unit", what="No unit\nagain.", happened_on="2020-01-06")
    assert state() == [(True, True, "Prompt")]

    for number in range(11):
        fixed = {"fix_layer": "memory", "fix_where": "slot 1"}
        ledger.add("mistakes", pattern=f"later {number}", what="가" * 5000, **fixed)
    lines = cli("memory").stdout.splitlines()
    assert lines == ledger.memory().splitlines()
    assert lines[1] == (
        "- unit: No unit again. (3 times, last on 2020-01-06; came back after a fix;"
        " earlier fix in procedure: Prompt; not fixed yet)"
    )
    assert (len(lines), lines[-1][:8]) == (12, "- 2 more")
    assert max(map(len, lines)) < 300
    assert pick(cli.json("memory")[:1], "kind", "title", "slot") == [("mistake", "unit", None)]


def test_an_experiment_is_sealed_before_its_result(sql):
    experiment = """insert into experiment (experiment_id, metric, direction, baseline, min_change,
                    plan) values ('e', 'held runs', %s, %s, %s, 'Shorten the prompt')"""
    result = "insert into experiment_result (experiment_id, value) values ('e', %s)"
    sql.refuses("experiment_exists", result, "1")
    sql.refuses("direction_is_known", experiment, "up", "10", "0")
    sql.refuses("number_is_finite", experiment, "lower", "NaN", "0")
    sql.refuses("min_change_is_not_negative", experiment, "lower", "10", "-0.1")
    sql(experiment, "lower", "10", "0")
    sql.refuses("experiment_is_sealed", experiment, "higher", "10", "0")
    outcomes = [sql.value("select outcome from experiment_outcomes")]
    for value in ("10", "9.9", "10.1"):
        sql(result, value)
        outcomes.append(sql.value("select outcome from experiment_outcomes"))
    assert outcomes == ["pending", "no_change", "better", "worse"]


def test_an_experiment_on_cohorts_takes_its_result_from_their_comparison(ledger, deck, cli, sql):
    def check(cohort, questions, right):
        answers = {n: "One [deck:1]." if n in right else "It has no marker." for n in questions}
        ledger.check(
            [{"question": f"Q{n}?", "answer": answers[n], "cohort": cohort} for n in questions]
        )

    def outcome():
        return ledger.show("experiment_outcomes", experiment_id="e")[0]

    def experiment(name, *given, status=0):
        plan = ("--direction", "higher", "--min-change", "5%", "--plan", "Cite.")
        return cli(
            "add", "experiments", "--experiment-id", name, *plan, *given, status=status
        ).stderr

    deck("deck", "One.")
    metric, cohorts = ("--metric", "first_verified"), ("--baseline-cohort", "a", "--cohort", "b")
    for given in (cohorts[:2], (*cohorts, "--baseline", "1"), (*cohorts[:3], "a"), ()):
        assert "experiment_has_one_baseline" in experiment("e", *metric, *given, status=3)
    assert "metric_is_compared" in experiment("e", "--metric", "joy", *cohorts, status=3)
    experiment("e", *metric, *cohorts)
    sql.refuses("result_is_measured", "insert into experiment_result values ('e', 1)")
    check("a", range(30), range(0, 30, 3))
    assert outcome()["outcome"] == "pending"
    check("b", range(2), range(2))
    assert outcome()["outcome"] == "unclear"
    check("b", range(2, 30), range(30))
    [compared] = ledger.show("cohort_comparison", cohort_a="a", cohort_b="b", metric=metric[1])
    assert pick([outcome()], "outcome", "value", "low", "high", "is_sealed_first") == [
        ("better", 1, compared["low"], compared["high"], True)
    ]
    experiment("late", *metric, *cohorts)
    assert pick(ledger.show("experiment_outcomes", is_sealed_first=False), "experiment_id") == [
        ("late",)
    ]


def test_a_pointer_is_short_and_points_at_a_source(sql, deck):
    deck("deck", "One.")
    pointer = "insert into pointer (slot, title, text, source) values (%s, 'T', %s, %s)"
    limit = int(sql.value("select value from thresholds where name = 'pointer_chars'"))
    for slot in (0, 5):
        sql.refuses("memory_has_four_slots", pointer, slot, "Text", "deck")
    sql.refuses("source_exists", pointer, 1, "Text", "lost")
    sql.refuses("pointer_is_whole", pointer, 1, "Text", None)
    sql.refuses("pointer_is_short", pointer, 1, "가" * limit, "deck")
    for slot in (1, 4):
        sql(pointer, slot, "가" * (limit - 1), "deck")
    assert sql.value("select count(*) from memory") == 2


def test_memory_prints_the_latest_of_each_slot(cli, ledger):
    Path("notes").mkdir()
    Path("notes/rules.md").write_text("Cite everything.", "utf-8")
    ledger.sources.add("notes")
    assert cli("memory").stdout == ""
    for slot, text in [(2, "Old"), (1, "먼저\n읽는다"), (2, "New"), (3, "Gone")]:
        ledger.add("pointers", slot=slot, title="Rule", text=text, source="rules")
    cli("add", "pointers", "--slot", "3", "--retired", "yes")
    Path("notes/rules.md").rename("notes/규칙.md")
    ledger.sources.sync()
    assert cli("memory").stdout.splitlines() == [
        "1. Rule: 먼저 읽는다 (source: 규칙)",
        "2. Rule: New (source: 규칙)",
    ]
    assert pick(cli.json("memory"), "slot", "source_exists") == [(1, True), (2, True)]
