import pytest
from tests.helpers import pick, write

FINAL = "select answer, judge_kind, yes_votes, no_votes, is_split, is_settled from final_verdicts"


@pytest.mark.parametrize(
    ("rule", "verdict"),
    [
        ("judge", ("w", "l", None, "yes", 1)),
        ("actor_is_tagged", ("w", "l", "someone", "yes", 1)),
        ("judge_is_not_the_author", ("w", "l", "agent:writer", "yes", 1)),
        ("judge_is_not_the_author", ("w", "l", "agent:Writer", "abstain", 1)),
        ("vote_is_cast_once", ("w", "l", "agent:a", "no", 1)),
        ("votes_count_from_one", ("w", "l", "agent:a", "yes", 0)),
        ("answer_is_known", ("w", "l", "agent:a", "error", 2)),
        ("work_exists", ("other", "l", "agent:a", "yes", 1)),
        ("lens_exists", ("w", "other", "agent:a", "yes", 1)),
    ],
)
def test_a_verdict_is_refused(desk, sql, rule, verdict):
    desk.judge("w", "l", "agent:a", "yes")
    sql.refuses(rule, desk.VERDICT, *verdict)


@pytest.mark.parametrize(("rule", "evidence"), [("evidence", "null"), ("text_is_not_blank", "' '")])
def test_a_verdict_needs_evidence(desk, sql, rule, evidence):
    sql.refuses(rule, desk.VERDICT.replace("'Scene 1'", evidence), "w", "l", "agent:a", "yes", 1)


def test_a_human_may_judge_their_own_work_and_an_author_named_later_stops_counting(desk, sql):
    desk.work("own", author="human:editor")
    desk.judge("own", "l", "human:editor", "yes")
    desk.judge("w", "l", "agent:a", "yes")
    desk.work("w", author="agent:a", by="human:editor")
    assert sql.tuples("select work_id from final_verdicts") == [("own",)]


@pytest.mark.parametrize(
    ("votes", "final"),
    [
        ({"agent:a": "yes yes abstain"}, ("yes", "agent", 2, 0, False, False)),
        ({"agent:a": "yes no", "cron:b": "no"}, ("no", "agent", 1, 2, True, True)),
        ({"agent:a": "yes yes no no"}, (None, "agent", 2, 2, True, False)),
        ({"agent:a": "abstain abstain abstain"}, (None, "agent", 0, 0, False, False)),
        ({"rule:count": "no", "agent:a": "yes yes yes"}, ("no", "rule", 0, 1, False, True)),
        ({"human:a": "no", "rule:count": "yes"}, ("no", "human", 0, 1, False, True)),
        ({"human:a": "yes yes no", "agent:a": "yes yes yes"}, ("no", "human", 0, 1, False, True)),
        ({"human:a": "yes", "human:b": "no", "agent:a": "no"}, (None, "human", 1, 1, True, False)),
        ({"human:a": "no abstain", "agent:a": "yes"}, ("yes", "agent", 1, 0, False, False)),
    ],
)
def test_the_vote(desk, sql, votes, final):
    for judge, answers in votes.items():
        desk.judge("w", "l", judge, *answers.split())
    assert sql.tuples(FINAL) == [final]


def test_a_humans_latest_goes_by_when_it_was_given(desk, ledger, sql):
    def say(answer, judged_at):
        row = {"work_id": "w", "lens_id": "l", "evidence": "x", "judge": "human:a"}
        ledger.add("lens-verdicts", answer=answer, judged_at=judged_at, **row)
        return sql.value("select answer from final_verdicts")

    assert say("yes", "2999-01-01") == "yes"
    assert say("no", None) == "no"
    assert say("yes", "2020-01-01") == "no"


@pytest.mark.parametrize(
    ("table", "row"),
    [
        ("lens", "(lens_id, question, by) values ('l', 'Is it really?', %s)"),
        ("rubric", "(rubric_id, max_misses, by) values ('r', 5, %s)"),
        ("work", "(work_id, series, by) values ('w', 'second', %s)"),
    ],
)
def test_only_a_human_makes_a_new_version(desk, sql, table, row):
    desk.rubric("l", 0)
    for actor in (None, "agent:a", "rule:a"):
        sql.refuses("new_version_is_a_humans", f"insert into {table} {row}", actor)
    sql(f"insert into {table} {row}", "human:editor")
    assert sql.tuples(f"select version from {table} order by seq") == [(1,), (2,)]


def test_a_rewording_keeps_the_fields_that_it_leaves_out(desk, cli):
    desk.lens("born", good_answer="no", missed_in="w")
    for _ in range(2):
        cli("add", "lenses", "--lens-id", "born", "--question", "Truly?", "--by", "human:editor")
    columns = ("version", "question", "good_answer", "is_in_use")
    assert pick(cli.json("show", "lenses", "lens_id=born"), *columns) == [
        (2, "Truly?", "no", False)
    ]


def test_verdicts_stay_with_the_wording_and_revision_that_they_answered(desk, deck, ledger, sql):
    deck("script", "Draft one")
    desk.work("s", source="script")
    waiting = "select lens_changed, work_changed, earlier_answer from awaiting_rejudging"

    def judge():
        row = {"work_id": "s", "lens_id": "l", "evidence": "x", "judge": "agent:a", "answer": "yes"}
        for _ in range(2):  # An exact repeat is no recast.
            ledger.add("lens-verdicts", **row)
        assert (len(sql(FINAL)), sql(waiting)) == (1, [])

    judge()
    desk.lens("l", question="Is it really?", by="human:editor")
    assert (sql(FINAL), sql.tuples(waiting)) == ([], [(True, False, "yes")])
    judge()
    deck("script", "Draft two")
    assert (sql(FINAL), sql.tuples(waiting)) == ([], [(False, True, "yes")])
    judge()
    assert len(ledger.show("lens_verdict")) == 3


def test_answers_load_as_people_type_them(desk, cli):
    typed = {
        "Y": "yes",
        "n": "no",
        "TRUE": "yes",
        "예": "yes",
        "아니오": "no",
        "O": "yes",
        "X": "no",
    }
    typed |= {"Abstain": "abstain", "기권": "abstain"}
    header = "work_id,lens_id,answer,evidence,vote\n"
    rows = "".join(f"w,l,{answer},x,{vote}\n" for vote, answer in enumerate(typed, 1))
    cli("load", "lens-verdicts", write("a.csv", header + rows), "--by", "agent:a")
    assert [row["answer"] for row in cli.json("show", "lens_verdict")] == list(typed.values())
    for answer, status in (("timeout", 2), ("", 3)):
        path = write("b.csv", f"{header}w,l,{answer},x,1")
        assert (
            "answer" in cli("load", "lens-verdicts", path, "--by", "agent:b", status=status).stderr
        )


def test_a_work_may_name_one_further_down_its_file(desk, cli):
    cli("load", "works", write("a.csv", "work_id,control_of\nshuffled,later\nlater,"))
    assert cli.json("show", "works", "control_of=later")[0]["work_id"] == "shuffled"
    assert (
        "source_exists" in cli("add", "works", "--work-id", "x", "--source", "no", status=3).stderr
    )


def test_a_verdict_is_about_the_file_as_it_stands(desk, deck, ledger, sql):
    deck("script", "Draft one")
    desk.work("s", source="script")
    write("script.txt", "Draft two")
    ledger.add(
        "lens-verdicts", work_id="s", lens_id="l", evidence="x", judge="human:a", answer="no"
    )
    ledger.sources.sync()
    assert sql.value("select answer from final_verdicts") == "no"


@pytest.mark.parametrize(("answer", "listed"), [("yes", [("no", True)]), ("no", [])])
def test_a_revision_does_not_hide_that_a_human_said_otherwise(desk, deck, sql, answer, listed):
    deck("script", "Draft one")
    desk.work("s", source="script")
    desk.judge("s", "l", "human:a", "no")
    waiting = "select earlier_answer, agents_rejudged from awaiting_rejudging"
    for text in ("Draft one.", "Draft one!"):
        deck("script", text)
        desk.judge("s", "l", "agent:a", *[answer] * 3)
        assert sql.tuples(waiting) == listed
    desk.judge("s", "l", "human:a", "yes")
    assert sql(waiting) == []
