"""Drawing, judging and skipping, and which verdicts count."""

import pytest
from tests.helpers import pick

import groundbook
from groundbook.errors import Refused

EDITOR = "human:editor"
SLIDES = [f"Loaves of kind {number} have seeds." for number in range(40)]


def answers(cohort, numbers):
    for number in numbers:
        slide = f"deck:{number + 1}"
        text = " ".join(f"Loaf {cohort} {number} has {size} seeds [{slide}]." for size in range(4))
        yield {"run_id": f"{cohort}{number}", "cohort": cohort, "answer": text, "read": [slide]}


def judge(sql, rows, judge=EDITOR):
    """Each answer's first sentence is unsupported."""
    sql(
        """insert into support (run_id, claim_id, judge, supported, reason)
           select run_id, claim_id, %s, claim_id <> '1', 'Read.'
           from unnest(%s::text[], %s::text[]) as given (run_id, claim_id)""",
        judge,
        *([row[name] for row in rows] for name in ("run_id", "claim_id")),
    )


def estimate(ledger, cohort="a"):
    [row] = ledger.show("faithfulness_estimates", cohort=cohort)
    return row


def test_only_an_unbroken_random_sample_counts(ledger, deck, sql, cli):
    deck("deck", *SLIDES)
    ledger.check([*answers("a", range(40)), *answers(None, range(2))])
    judge(sql, [{"run_id": f"a{number}", "claim_id": "2"} for number in range(15)])
    assert pick([estimate(ledger)], "estimate", "verdicts", "population") == [(None, 0, None)]

    drawn = cli.json("sample", 70, "--cohort", "a")
    assert [row["place"] for row in drawn] == list(range(1, 71))
    gap, *rest = ledger.samples.waiting("a")
    judge(sql, [gap], "agent:judge")
    judge(sql, rest)
    assert pick([estimate(ledger)], "estimate", "verdicts") == [(None, gap["place"] - 1)]
    cli("sample", "--skip", gap["run_id"], gap["claim_id"], "--by", "agent:judge", status=3)
    said = cli("sample", "--skip", gap["run_id"], gap["claim_id"], "--by", EDITOR).stdout
    assert "from 69 verdicts on 160 sentences; 0 waiting, 1 skipped" in said
    row = estimate(ledger)
    yeses = sum(each["claim_id"] != "1" for each in drawn if each["place"] != gap["place"])
    assert row["low"] < row["estimate"] == pytest.approx(yeses / 69)
    wide, narrow = (ledger.samples.progress("a", width)[0] for width in (0.5, 0.1))
    assert wide["more_verdicts"] == 0 < narrow["more_verdicts"]

    sql(
        """insert into support_fit (hold_from, doubt_below, by, fitted_on)
           select 0.9, 0.5, %s, array_agg(support_id) from support
           where (run_id, claim_id) = (%s, %s)""",
        *(EDITOR, rest[0]["run_id"], rest[0]["claim_id"]),
    )
    assert estimate(ledger)["verdicts"] == 68
    sql(
        """insert into support (run_id, claim_id, judge, supported, reason, retracted)
           values (%s, %s, %s, true, 'Undone.', true)""",
        *(rest[1]["run_id"], rest[1]["claim_id"], EDITOR),
    )
    assert pick(ledger.samples.waiting(), "place") == [(rest[1]["place"],)]
    assert estimate(ledger, None)["drawn"] == 0


def test_a_later_draw_follows_the_same_order_in_a_grown_cohort(ledger, deck, cli, login, sql):
    deck("deck", *SLIDES)
    ledger.check(answers("a", range(10)))
    first = pick(ledger.samples.draw(10), "run_id", "claim_id")
    second = pick(ledger.samples.draw(5), "run_id", "claim_id")
    assert pick(ledger.samples.waiting(), "run_id", "claim_id") == first + second

    ledger.check([*answers("a", range(10, 20)), *answers(None, range(2))])
    with groundbook.connect(login("human").url) as human:
        assert len(human.samples.draw(8, "")) == 8
    assert "only 65 sentences left" in cli("sample", 100).stderr
    whole = pick(ledger.samples.waiting("a"), "run_id", "claim_id")
    assert len(whole) == estimate(ledger)["population"] == 80
    assert [each for each in whole if each in first + second] == first + second

    with groundbook.connect(login("agent").url) as agent, pytest.raises(Refused):
        agent.samples.draw(1)
    sql.refuses(
        "skipped_sentence_was_drawn", "insert into sample_skip values ('x', '1', %s)", EDITOR
    )
    for bad in (["0"], ["5", "--width", "nan"], ["5", "--cohort", "none"]):
        cli("sample", *bad, status=2)
