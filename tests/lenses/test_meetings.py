"""The editor's word across drafts, and a meeting's worksheet."""

import pytest
from tests.helpers import pick, write
from tests.scripted_panel import ARC, ENGLISH, KOREAN, TALK, add_lenses, panel

EDITOR = ("--by", "human:editor")


@pytest.fixture(autouse=True)
def lenses(ledger, scripted_model):
    add_lenses(ledger)
    scripted_model.otherwise = panel({ARC: "no", TALK: "no"})


def test_an_editors_verdict_stands_while_its_scene_does(ledger):
    def talk(review):
        return pick(review["verdicts"], "answer", "judge_kind", "awaits", "proposed_answer")[1]

    text = ENGLISH.read_text("utf-8")
    ledger.review(write("draft.txt", text))
    said = {"lens_id": "L01", "answer": "yes", "evidence": "Ines is alive.", "location": "scene 2"}
    ledger.add("lens-verdicts", work_id="draft", judge="human:editor", **said)

    text = text.replace("rusted", "cold")
    for name in ("draft.txt", "draft, renamed.txt"):
        assert talk(ledger.review(write(name, text))) == ("yes", "human", None, None)
    assert ledger.show("awaiting_rejudging") == []

    review = ledger.review(write("draft.txt", text.replace("your boat", "a boat")))
    assert talk(review) == (None, "agent", ["human:editor"], "no")
    assert "| no? | 0–3 | agent | awaits human:editor, who earlier said yes |" in review["page"]
    assert (review["misses"], review["receipt"]["outcome"]) == (1, "fail")
    assert "L01" not in [row["lens_id"] for row in review["diagnoses"]]
    assert pick(ledger.show("awaiting_rejudging"), "work_id", "earlier_answer") == [
        ("draft", "yes")
    ]

    ledger.add("lens-verdicts", work_id="draft", judge="human:editor", **said)
    assert talk(ledger.review("draft.txt")) == ("yes", "human", None, None)


def test_a_location_names_scenes_as_editors_write_them(ledger, sql):
    headings = ["S#1. 항구 / 낮", "S#2. 등대 안 / 밤", "S#2-1. 계단 / 밤", "S#12. 항구 / 밤"]
    ledger.review(
        write("등대 3화.txt", "".join(f"{line}\n은호가 문을 열고 걷는다.\n" for line in headings))
    )
    named = """select array(select named_slides(revision_id, %s, %s) order by 1)
               from revision"""
    for location, slides in {
        "3화 S#2. 등대 안 / 밤": [2],
        "S#12": [4],
        "씬 1, 12": [1, 4],
        "12번 씬": [4],
        "Scenes 1 to 2": [1, 2],
        "2": [2],
        "등대 안": [2],
        "항구": [1, 4],
        "p. 12": [],
        "throughout": [],
    }.items():
        assert sql.value(named, location, "S#1") == slides
    assert sql.value(named, None, "S#12가 좋다.") == [4]
    prints = "select scene_print(%s) = scene_print(%s)"
    assert sql.value(prints, "S#3. 항구\n걷는다.", "S#14. 항구\n\n걷는다.")
    assert sql.value(prints, "3 INT. HALL\nShe waits.", "4 INT. HALL\nShe waits.")
    assert not sql.value(prints, "3 men wait.", "4 men wait.")


def test_works_that_share_most_of_their_text_are_one_series(ledger, scripted_model):
    def gates():
        return pick(ledger.show("lens_promotion", lens_id="born"), "works_found", "found_elsewhere")

    scripted_model.otherwise = panel()
    text = ENGLISH.read_text("utf-8")
    ledger.review(ENGLISH)
    ledger.add("lenses", lens_id="born", name="N", question="New?", missed_in="night-ferry")
    ledger.review(write("copy.txt", text), series="another")
    ledger.review(write("excerpt.txt", " ".join(text[150:420].split())))
    assert gates() == [(1, False)]
    [excerpt] = ledger.show("works", work_id="excerpt")
    assert excerpt["shares_text_with"] == ["copy", "night-ferry"]

    ledger.review(write("quotes it.txt", KOREAN.read_text("utf-8") + text[150:200]))
    assert gates() == [(2, True)]


def test_a_meeting_from_its_diagnoses_to_their_outcomes(cli, ledger, sql):
    def sheet(*command):
        return cli.json("meetings", command[0], "m", *command[1:], *EDITOR)

    def outcomes(*command):
        return pick(sheet(*command)["predictions"], "label", "outcome")

    ledger.review(ENGLISH)
    ledger.add("meetings", meeting_id="m", work_id="night-ferry", held_at="2999-01-01")
    assert "D2   -                  flaw, scene, L01: INT. " in cli("meetings", "show", "m").stdout
    assert outcomes("seal", "d1", "D3") == [("P1", "pending"), ("P2", "pending")]
    assert outcomes("seal", "D2", "D3", "--only") == [("P2", "pending"), ("P3", "pending")]
    assert outcomes("unseal", "P3") == [("P2", "pending")]
    # A new draft repeats its diagnoses, and that neither doubles one nor brings one back.
    revised = write(ENGLISH.name, ENGLISH.read_text("utf-8").replace("for no reason", "at last"))
    ledger.review(revised, meeting="m")
    assert outcomes("show") == [("P2", "pending")]
    assert len(outcomes("seal", "D1", "D2")) == 3
    assert "D9" in cli("meetings", "seal", "m", "D9", status=2).stderr
    assert (
        "actor_is_human" in cli("meetings", "move", "m", "now", "--by", "agent:a", status=3).stderr
    )

    find = ("find", "Too easy.", "P1", "P2", "--scale", "episode")
    assert "begins at 2999" in cli("meetings", find[0], "m", *find[1:], *EDITOR, status=3).stderr
    assert sheet("move", "now")["has_begun"]
    for _ in range(2):
        assert outcomes(*find) == [("P1", "hit"), ("P2", "hit"), ("P3", "unraised")]
    sheet("find", "Flat talk.", "P1", "--scale", "scene")
    sheet("find", "No <b>villain</b>.", "--scale", "episode")
    assert outcomes("match", "F2", "P3", "--only")[2] == ("P3", "hit")
    assert outcomes("unmatch", "F1", "P1")[0] == ("P1", "unraised")
    assert len(ledger.show("finding_match")) == 6
    assert sorted(pick(ledger.show("calibration_scores"), "scale", "precision", "recall")) == [
        ("episode", 0.5, 0.5),
        ("scene", 1, 1),
    ]
    page = ledger.review(revised)["page"]
    assert "| hit | Flat talk. |" in page
    assert r"|  | missed | No \<b\>villain\</b\>. |" in page

    cli("meetings", "unseal", "m", "P1", *EDITOR, status=3)
    choice = (
        "insert into prediction_choice select min(prediction_id), false, 'human:a' from prediction"
    )
    sql.refuses("choice_precedes_the_meeting", choice)
    move = "insert into meeting_move values ('m', '2999-01-01', 'human:a')"
    sql.refuses("meeting_precedes_its_findings", move)
