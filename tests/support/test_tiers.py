"""The tiers of support, from a check to the verdict, with the real local judge."""

import json

import pytest
from tests.helpers import failing, pick, write, write_jsonl
from tests.shared_data import shared

from groundbook import BadInput
from groundbook.support import local

SLIDES = (
    "Fermentation\nSalt slows fermentation and tightens the gluten.",
    "Baking\nBake at 230 °C for 40 minutes.\nSteam keeps the crust soft while the loaf rises.",
    "Storage\nBread goes stale faster in the fridge than on the counter.",
)
TRUE, FALSE = "Salt slows fermentation [deck:1].", "Salt speeds up fermentation [deck:1]."


@pytest.fixture(autouse=True)
def default_tier(monkeypatch):
    monkeypatch.delenv("GROUNDBOOK_SUPPORT")


@pytest.fixture
def bread(default_tier, deck):
    deck("deck", *SLIDES)


def run(answer, **fields):
    return {"answer": answer, "read": ["deck:1-3"], **fields}


@pytest.mark.parametrize("tier", ["wording", "local"])
def test_each_shared_case_gets_its_verdict(ledger, deck, tier):
    lines = shared("cases/support.jsonl").read_text("utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if tier in ("local", case["tier"])]
    names = {slides: f"d{n}" for n, slides in enumerate({tuple(case["slides"]) for case in cases})}
    for slides, name in names.items():
        deck(name, *slides)
    runs = [
        {"answer": case["answer"].replace("deck:", f"{name}:"), "read": [f"{name}:1-3"]}
        for case in cases
        for name in [names[tuple(case["slides"])]]
    ]
    checked = zip(cases, ledger.check(runs, support=tier), strict=True)
    assert {case["name"]: (row["verdict"], row["verdict_at_check"]) for case, row in checked} == {
        case["name"]: (case["verdict"],) * 2 for case in cases
    }


def test_a_held_sentence_is_printed_with_what_the_slide_says_and_the_one_to_cite(bread, cli):
    draft = write("a.md", f"{FALSE} Steam keeps the crust soft [deck:3]. Bake at 180 °C [deck:2].")
    said = cli("check", draft, "--read", "deck:1-3", status=1).stdout
    assert "rs 0/3  eu 0/3  by local" in said
    assert "Salt slows fermentation and tightens the gluten." in said
    assert "[deck:2] was read too, and does support it." in said
    assert "Bake at 230 °C for 40 minutes." in said
    assert failing(cli.json("gate", "citations", status=1)) == {
        **{"unsupported": 1, "unrelated": 1, "changed_figure": 1}
    }


def test_talk_is_in_neither_side_of_rs(bread, ledger, sql):
    answers = [f"Great question! {TRUE} Hope this helps!", "Hello!", "The slides do not cover rye."]
    checked = ledger.check(map(run, answers), support="wording")
    assert pick(checked, "verdict", "problems", "sentences", "statements", "rs", "is_declined") == [
        ("verified", [], 3, 1, 1, False),
        ("held", ["no_sentences"], 1, 0, None, False),
        ("verified", [], 1, 0, None, True),
    ]
    assert pick(ledger.show("cohort_metrics"), "rs", "declined_runs") == [(1, 1)]
    [old_way] = ledger.check(run(answers[0], key="old"), support="markers")
    assert pick([old_way], "problems", "support_basis") == [(["uncited"], "markers")]

    word = {"claim_id": 1, "reason": "It does.", "judge": "human:kim", "needs_citation": True}
    ledger.add("support", run_id=checked[0]["run_id"], **word)
    now = "select problems, verdict_at_check from run_metrics where run_id = %s"
    assert sql.tuples(now, checked[0]["run_id"]) == [(["uncited"], "verified")]


def test_doubt_holds_nothing_and_a_human_outranks_the_judge(bread, cli, ledger, sql):
    sql("insert into support_fit (hold_from, doubt_below, by) values (0.5, 1, 'human:kim')")
    path = write_jsonl("runs.jsonl", [run(TRUE, run_id="true"), run(FALSE, run_id="false")])
    assert "verified, 1 in doubt" in cli("check", path, status=1).stdout
    scores = "select run_id, support_score from sentences order by 1"
    before = sql.tuples(scores)
    assert before[0][1] < before[1][1]

    for run_id, supported in [("true", False), ("false", True)]:
        word = {"supported": supported, "reason": "I read it.", "judge": "human:kim"}
        ledger.add("support", run_id=run_id, claim_id=1, **word)
    assert sql.tuples(scores) == before
    assert sql.tuples(
        """select verdict, verdict_at_check, support_basis, doubtful_sentences
           from run_metrics order by run_id"""
    ) == [("verified", "held", "human", 0), ("held", "verified", "human", 0)]


def test_a_large_log_is_judged_further_and_no_case_twice(bread, cli, ledger, sql, monkeypatch):
    asked = []
    judge = local.LocalJudge.judge
    monkeypatch.setattr(
        local.LocalJudge, "judge", lambda self, cases: asked.extend(cases) or judge(self, cases)
    )
    runs = [run(FALSE if number else TRUE, run_id=f"r{number}") for number in range(21)]
    assert set(pick(ledger.check(runs), "verdict", "support_basis")) == {("verified", "wording")}

    sql("update thresholds set value = 0 where name = 'gate_judging_seconds'")
    said = cli("gate", "citations", status=1).stdout
    assert "not_tested citations.unsupported" in said
    assert "21 sentences of 21 runs, about 1 min. Run groundbook judge-support" in said
    assert asked == []

    assert "1 run at local: 1 verified" in cli("judge-support", "r0").stdout
    sql("update thresholds set value = 180 where name = 'gate_judging_seconds'")
    assert failing(ledger.gate("citations")) == {"unsupported": 20}
    assert "already judged" in cli("judge-support").stdout
    assert len(asked) == 2
    assert set(pick(ledger.show("run_metrics"), "verdict_at_check", "support_basis")) == {
        ("verified", "local")
    }


def test_an_agents_scores_are_provisional_until_a_trusted_role_has_judged(bread, login, cli, sql):
    agent = login("agent")
    score = """insert into sentence_score
               (run_id, claim_id, tier, judge, says, score, contradiction)
               values (%s, %s, 'model', 'mine', %s, 1, 0)"""
    with agent.connection.transaction():
        agent("insert into run (run_id, reads_basis) values ('r', 'none')")
        agent("insert into claim (run_id, text) values ('r', %s), ('r', 'Sugar cures it.')", FALSE)
        agent(
            """insert into evidence_state (run_id, claim_id, source, slide, state)
               values ('r', '1', 'deck', 1, 'claim_supported')"""
        )
        agent(score, "r", "1", "statement")
        agent(score, "r", "2", "aside")
    assert sql.tuples("select verdict, trusted_tier from run_metrics") == [("verified", None)]
    agent.refuses("run_is_sealed", score, "r", "1", "aside")
    final = score.replace("says,", "says, is_provisional,").replace("%s, 1, 0", "%s, false, 1, 0")
    agent.refuses("agents_score_is_provisional", final, "r", "1", "aside")
    cli("--db", agent.url, "judge-support", status=3)

    honest = write_jsonl("runs.jsonl", [run(TRUE, run_id="s")])
    assert "by local  (provisional)" in cli("--db", agent.url, "check", honest).stdout
    cli("worker", "--once")
    assert sql.tuples("select problems, trusted_tier from run_metrics order by run_id") == [
        (["uncited", "unsupported"], "local"),
        ([], "local"),
    ]


def test_the_endpoint_is_asked_only_about_doubts(scripted_model, bread, ledger, sql):
    sql("insert into support_fit (hold_from, doubt_below, by) values (0.5, 1, 'human:kim')")
    scripted_model.otherwise = {"reason": "It reads so.", "supported": "yes"}
    [own] = ledger.check(run(TRUE, agent="scripted"), support="model")
    assert (own["doubtful_sentences"], scripted_model.requests) == (1, [])
    for key in "ab":
        [checked] = ledger.check(run(f"{TRUE} {FALSE}", key=key), support="model")
        assert pick(checked["details"], "support_basis", "is_in_doubt", "problems") == [
            ("model", False, []),
            ("local", False, ["unsupported"]),
        ]
    assert [request.data["sentence"] for request in scripted_model.requests] == [
        "Salt slows fermentation."
    ]


def test_without_the_local_judge_the_verdict_says_so(bread, process, tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    said = process("check", write("a.md", FALSE), "--read", "deck:1", env=offline).stdout
    assert "by wording" in said
    assert "Judged by wording alone, without the local judge." in said
    said = process("gate", "citations", env=offline).stdout
    assert "Gate: pass (receipt 1). Judged by wording alone" in said


def test_a_tier_that_does_not_exist_or_has_no_endpoint_stores_nothing(bread, ledger):
    for tier, cause in [
        ("deep", "markers, wording, local, model"),
        ("model", "no endpoint is set"),
    ]:
        with pytest.raises(BadInput, match=cause):
            ledger.check(run(TRUE), support=tier)
    assert ledger.show("run") == []
