import json
import re
from collections import Counter

import pytest
from tests.helpers import pick, write
from tests.scripted_model import Raw, error
from tests.scripted_panel import (
    ARC,
    ENGLISH,
    KOREAN,
    NOTE,
    REASON,
    TALK,
    add_lenses,
    asked,
    ballot,
    panel,
    questions,
    spot,
)

from groundbook import BadInput, OutOfReach, Refused
from groundbook.review.quotations import locate

LONG = "".join(f"S#{n}. Room {n}\n{f'Thing number {n} happens here. ' * 15}\n" for n in range(1, 9))


@pytest.fixture(autouse=True)
def lenses(ledger, scripted_model):
    add_lenses(ledger)
    scripted_model.otherwise = panel()


def votes(ledger, lens_id):
    return sorted(pick(ledger.show("lens_verdict", lens_id=lens_id), "vote", "answer"))


def shown(request):
    return [int(re.search(r"\d+", scene["text"])[0]) for scene in request.data["manuscript"]]


def test_one_command_from_a_file_to_its_page(cli, ledger, scripted_model):
    scripted_model.otherwise = panel({TALK: ["no", "yes", "no"]}, note="[[x]] <b>쉽다</b> #tag")
    said = cli("review", KOREAN, "--series", "등대", "--author", "human:작가").stdout

    assert "## 의견이 갈린 렌즈\n\n- Talk (L01): 1–2" in said
    assert r"3화 S#4. 등대 안 / 밤**: \[\[x\]\] \<b\>쉽다\</b\> \#tag" in said
    assert "| 은호 | 5 | 18 |" in said
    assert "Receipt 1: pass." in said
    assert len(ledger.show("slides", source="등대 3화")) == 4
    assert pick(ledger.show("works"), "work_id", "series", "author") == [
        ("등대 3화", "등대", "human:작가")
    ]
    assert {row["location"] for row in ledger.show("lens_verdict")} == {
        "3화 S#1. 항구 매표소 / 아침"
    }
    ledger.sources.sync()
    assert len(ledger.show("scenes")) == 4


def test_analyst_and_judge_see_the_manuscript_and_nothing_else(ledger, scripted_model):
    ledger.review(KOREAN)
    scripted_model.requests.clear()
    ledger.review(ENGLISH)

    analyst, *judges = scripted_model.requests
    assert list(map(asked, judges)) == [[ARC, TALK], [TALK, ARC], [ARC, TALK]]
    assert analyst.data.keys() == {"manuscript"}
    for request in judges:
        assert list(request.data) == ["manuscript", "questions"]
        assert request.data["manuscript"] == analyst.data["manuscript"]
        assert request.prompt == judges[0].prompt != analyst.prompt
    for request in scripted_model.requests:
        assert [message["role"] for message in request.body["messages"]] == ["system", "user"]
        assert "tools" not in request.body
        sent = json.dumps(request.body, ensure_ascii=False)
        assert not any(output in sent for output in (NOTE, REASON, "은호"))
    assert len({request.body["seed"] for request in judges}) == 3
    assert all(request.body["temperature"] > 0 for request in judges)


def test_a_false_quotation_is_an_abstention_and_another_vote_is_drawn(ledger, scripted_model):
    def invented(request):
        return ballot(request, "no", quotation="Nobody ever says this.")

    def elsewhere(request):
        return ballot(request, "no", scene=2)

    scripted_model.otherwise = panel(
        {ARC: [invented, "yes", elsewhere, {"answer": 3}, "yes", "yes"], TALK: invented}
    )
    review = ledger.review(ENGLISH)

    answers = ["abstain", "yes", "abstain", "abstain", "yes", "yes"]
    assert votes(ledger, "L02") == list(enumerate(answers, 1))
    assert votes(ledger, "L01") == [(number, "abstain") for number in range(1, 7)]
    assert pick(review["verdicts"], "answer", "is_settled") == [("yes", True), (None, False)]
    assert review["receipt"]["outcome"] == "fail"

    scripted_model.otherwise = panel()
    assert ledger.review(ENGLISH)["receipt"]["outcome"] == "fail"
    assert ledger.review(ENGLISH, draws=9)["receipt"]["outcome"] == "pass"
    assert len(scripted_model.requests) == 1 + 3 + 3 + 1 + 3


@pytest.mark.parametrize(
    ("quotation", "found"),
    [
        ('"i CAN\'T go back"', "I can’t go\nback."),
        ("배좀 빌려 주세요", "배 좀 빌려주세요."),
        ("I can go back", None),
        ("go", None),
        ("...", None),
    ],
)
def test_a_quotation_may_differ_in_spacing_case_and_punctuation_alone(quotation, found):
    assert locate(quotation, "“I can’t go\nback. 배 좀 빌려주세요. 네?") == found


def test_a_rerun_resumes_and_pays_for_nothing_twice(cli, ledger, scripted_model):
    scripted_model.say(panel(), panel(), panel(), error(401, "No."))
    cli("review", ENGLISH, status=4)
    assert cli.json("review", ENGLISH, "--dry-run")["requests"] == 1

    cli("review", ENGLISH)
    assert "It took 0 requests" in cli("review", ENGLISH).stdout
    assert len(scripted_model.requests) == 1 + 3 + 1
    assert sorted(pick(ledger.show("review_costs"), "job_id", "requests")) == [
        (1, 3),
        (2, 1),
        (3, 0),
    ]
    assert len(ledger.show("diagnosis")) == 1


def test_a_wrong_endpoint_spends_no_vote(ledger, scripted_model):
    scripted_model.say(panel(), Raw(200, b"<html>"))
    with pytest.raises(OutOfReach, match="no chat completion"):
        ledger.review(ENGLISH)
    assert ledger.show("lens_verdict") == []


def test_a_long_manuscript_goes_in_parts_and_the_judge_weighs_them(ledger, scripted_model):
    def differs(request):
        return "yes" if request.data["shown"] == "the opening part" else "no"

    seen = []

    def spoilt_once(request):
        seen.append(request)
        return ballot(request, scene=99) if len(seen) == 2 else ballot(request)

    scripted_model.otherwise = panel({ARC: differs, TALK: spoilt_once})
    review = ledger.review(write("long.txt", LONG), part_size=2200)

    first, second = [1, 2, 3, 4], [5, 6, 7, 8]
    assert Counter(tuple(shown(request)) for request in scripted_model.requests) == {
        tuple(first): 1 + 3,
        tuple(second): 1 + 3 + 1,  # The spoilt vote's reading of the other part is kept.
        (1, 5): 3,
    }
    assert REASON not in json.dumps([request.body for request in scripted_model.requests])
    assert pick(review["verdicts"], "answer", "is_settled") == [("no", True), ("yes", True)]


def test_what_is_too_long_is_split_and_never_sent_again(ledger, scripted_model):
    refusal = error(400, "This exceeds the context length.")
    scripted_model.otherwise = lambda request: refusal if len(shown(request)) > 4 else panel()
    assert ledger.review(write("long.txt", LONG))["is_settled"]
    assert [len(shown(request)) for request in scripted_model.requests] == [8, 8, *[4] * 8]


def test_counts_follow_the_series_and_a_rule_judges_by_them(cli, ledger, scripted_model):
    asked = ("add", "lenses", "--name", "Count", "--question", "Enough?", "--lens-id")
    cli(*asked, "share", "--rule", "rule:line_share", "--character", "Mara", "--at-least", "0.5")
    cli(*asked, "kept", "--rule", "lines_change", "--character", "ines", "--at-least", "0")
    cli(*asked, "bad", "--rule", "lines", status=3)
    ledger.review(ENGLISH, series="ferry")
    ledger.review(KOREAN, series="another")
    text = (
        ENGLISH.read_text("utf-8").replace("INES (O.S.)", "CLERK").replace("MARA\nLend", "TOM\nI")
    )
    review = ledger.review(write("second.txt", text), series="ferry")

    columns = ("character", "lines", "lines_change", "words_change", "previous_work_id")
    assert pick(review["characters"], *columns) == [
        ("MARA", 2, -1, -4, "night-ferry"),
        ("CLERK", 2, 1, 3, "night-ferry"),
        ("INES", 1, -1, -3, "night-ferry"),
        ("TOM", 1, 1, 4, "night-ferry"),
    ]
    ruled = [row for row in ledger.show("lens_verdict") if row["judge"].startswith("rule:")]
    assert {(row["work_id"], row["lens_id"]): row["answer"] for row in ruled} == {
        ("night-ferry", "share"): "yes",
        ("night-ferry", "kept"): "abstain",
        ("등대 3화", "share"): "no",
        ("등대 3화", "kept"): "abstain",
        ("second", "share"): "no",
        ("second", "kept"): "no",
    }
    assert "Enough?" not in questions(scripted_model)


def test_a_meeting_gets_sealed_predictions_with_lenses_that_await_adoption(ledger, scripted_model):
    ledger.add("works", work_id="missed")
    for lens_id in ("new", "dropped"):
        ledger.add("lenses", lens_id=lens_id, name="N", question=f"{lens_id}?", missed_in="missed")
    decided = {"blind_spot": "x", "reason": "x", "by": "human:editor"}
    ledger.add("calibrations", lens_id="dropped", decision="rejected", **decided)
    scripted_model.otherwise = panel({"new?": "no"})

    with pytest.raises(BadInput, match="no meeting 'm'"):
        ledger.review(ENGLISH, meeting="m")
    assert ledger.show("sources") == scripted_model.requests == []
    ledger.review(ENGLISH, meeting="m", held_at="2999-01-01")
    ledger.review(ENGLISH, meeting="m")

    outcomes = ledger.show("calibration_outcomes")
    assert sorted(pick(outcomes, "scale", "kind", "lens_id", "sealed")) == [
        ("episode", "flaw", None, True),
        ("scene", "flaw", "new", True),
    ]
    assert "dropped?" not in questions(scripted_model)
    with pytest.raises(BadInput, match="is about night-ferry"):
        ledger.review(KOREAN, meeting="m")
    late = ledger.review(KOREAN, meeting="past", held_at="2001-01-01")["receipt"]
    assert pick(late["verdict"], "criterion", "verdict")[-1] == ("predictions_sealed", "fail")


def test_a_control_is_the_same_scenes_in_another_order(ledger, scripted_model):
    def notices_order(request):
        return ballot(request, "yes" if "매표소" in request.data["manuscript"][0]["text"] else "no")

    scripted_model.otherwise = panel({ARC: notices_order})
    review = ledger.review(KOREAN, control=True)
    ledger.review(KOREAN, control=True)

    assert pick(review["controls"], "control_of", "misses", "is_caught") == [("등대 3화", 1, True)]
    original, control = (
        [
            row["title"]
            for row in sorted(ledger.show("scenes", work_id=at), key=lambda r: r["slide"])
        ]
        for at in (review["work_id"], review["control_id"])
    )
    assert [title[:7] for title in control] == [title[:7] for title in original]
    assert sorted(title[7:] for title in control) == sorted(title[7:] for title in original)
    assert len(scripted_model.requests) == 1 + 3 + 3

    revised = write(KOREAN.name, KOREAN.read_text("utf-8") + "\n불이 꺼진다.")
    assert pick(ledger.review(revised)["controls"], "is_caught") == [(None,)]
    assert pick(ledger.review(revised, control=True)["controls"], "is_caught") == [(True,)]

    scripted_model.otherwise = panel()
    blind = ledger.review(ENGLISH, control=True)["receipt"]
    assert pick(blind["verdict"], "criterion", "verdict")[-1] == ("control_caught", "fail")


def test_a_control_cannot_be_found_or_cited(ledger):
    for _ in range(2):
        ledger.review(ENGLISH, control=True)
    assert {hit["source"] for hit in ledger.sources.search("Mara")} == {"night-ferry"}
    [run] = ledger.check({"answer": "She waits [night-ferry (shuffled):1]."})
    assert run["problems"] == ["stale"]


def test_the_exit_status_follows_the_receipt_and_not_the_verdicts(cli, scripted_model):
    scripted_model.otherwise = panel({ARC: "no", TALK: "abstain"})
    assert "Receipt 1: fail." in cli("review", ENGLISH, status=1).stdout
    assert cli.json("review", ENGLISH, status=1)["settled_lenses"] == 1

    scripted_model.otherwise = panel({TALK: "no"})
    short = cli.json("review", ENGLISH, "--draws", 7, status=1)
    assert short["misses"] == short["page"].count("| miss") == 2
    assert cli.json("review", ENGLISH, "--draws", 9)["misses"] == 2


def test_a_review_with_nothing_to_test_exits_with_1(cli, sql):
    for lens_id in ("L01", "L02"):
        sql("insert into work (work_id) select 'w' where not exists (select from work)")
        sql("insert into lens (lens_id, missed_in, by) values (%s, 'w', 'human:a')", lens_id)
        decision = ("--decision", "rejected", "--reason", "x", "--blind-spot", "x")
        cli("add", "calibrations", "--lens-id", lens_id, *decision, "--by", "human:a")
    assert "Receipt 1: not_tested." in cli("review", ENGLISH, status=1).stdout


def test_no_model_judges_its_own_text(ledger, scripted_model):
    with pytest.raises(Refused, match="judges its own text"):
        ledger.review(ENGLISH, author="agent:Scripted", judge="agent:someone-else")
    assert scripted_model.requests == ledger.show("works") == []


def test_earlier_human_verdicts_stay_with_the_first_text_and_not_the_next(ledger):
    ledger.add("works", work_id="draft", author="human:writer")
    said = {"work_id": "draft", "lens_id": "L01", "answer": "no", "evidence": "Flat."}
    ledger.add("lens-verdicts", judge="human:editor", **said)
    path = write("draft.txt", ENGLISH.read_text("utf-8"))
    with pytest.raises(Refused, match="new_version_is_a_humans"):
        ledger.review(path, author="human:other")

    ledger.review(path)
    assert pick(ledger.show("judge_accuracy"), "items", "accuracy") == [(3, 0)]
    revised = ledger.review(write(path, path.read_text("utf-8") + "\nShe waits."))
    assert pick(revised["verdicts"], "answer", "awaits") == [
        ("yes", None),
        (None, ["human:editor"]),
    ]
    with pytest.raises(BadInput, match="no scene in common"):
        ledger.review(write("elsewhere/draft.txt", LONG))


def test_a_note_must_quote_its_scene(ledger, scripted_model, sql):
    def half_true(request):
        note = {"text": "Weak.", "kind": "flaw", "scale": "scene"}
        return {"notes": [spot(request) | note, spot(request) | note | {"scene": 3}]}

    scripted_model.say(half_true)
    assert pick(ledger.review(ENGLISH)["diagnoses"], "slide") == [(1,)]
    insert = """insert into diagnosis
                    (work_id, revision_id, slide, kind, scale, text, quotation, by)
                select work_id, revision_id, 2, kind, scale, text, %s, by from diagnosis"""
    sql.refuses("quotation_stands_in_the_scene", insert, "Lend me your car.")
    sql(insert, "Lend me your boat.")


def test_the_page_goes_into_a_vault_and_keeps_what_people_wrote(cli, ledger, scripted_model):
    cli("review", KOREAN, "--vault", "notes", status=2)
    assert scripted_model.requests == []
    cli("vault", "init", "--vault", "notes")
    foreign = write("notes/70-evaluation/reviews/night-ferry.md", "Mine.\n")
    scripted_model.otherwise = panel(note="See [[nowhere]] <!-- /groundbook:review -->.")
    for path in (KOREAN, ENGLISH):
        cli("review", path, "--vault", "notes")
    page, index = (foreign.with_name(name) for name in ("등대 3화.md", "index.md"))
    edited = write(page, page.read_text("utf-8") + "\n내 메모.\n").read_bytes()

    ledger.add("lenses", lens_id="L03", name="Ending", question="Does it end?")
    for _ in range(2):
        ledger.review(KOREAN, vault="notes")
    text = page.read_text("utf-8")
    assert (text.count("## 진단"), "Ending (L03)" in text, text[-6:]) == (1, True, "내 메모.\n")
    assert re.findall(r"\|(.*)\]\]", index.read_text("utf-8")) == ["등대 3화", "night-ferry 2"]
    assert foreign.read_text("utf-8") == "Mine.\n"
    assert ledger.vault("notes").lint()["details"] == []

    cli("wiki", "undo", "--vault", "notes")
    assert page.read_bytes() == edited
