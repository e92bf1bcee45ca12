"""Each page's work, in real Chromium, to the rows that it stores."""

from pathlib import Path

from playwright.sync_api import expect
from tests.helpers import HOSTILE, pick, write

SALT = "Salt slows the yeast. Use 2% salt, by the weight of the flour."
OVEN = "Bake the loaf at 230 °C for 40 minutes."
WRONG_SALT = "Use 5% salt, by the weight of the flour [bread:1]."
WRONG_OVEN = "Bake the loaf at 180 °C for 40 minutes [bread:2]."


def check(ledger, run_id, answer, **more):
    run = {"run_id": run_id, "answer": answer, "read": "bread:1-2", "question": "How do I bake?"}
    return ledger.check(run | more, support="wording")[0]


def verdicts(sql):
    return sql.tuples(
        """select run_id, claim_id, judge, supported, needs_citation, retracted
           from support order by seq"""
    )


def test_two_people_judge_sentences_by_keyboard(ledger, deck, sql, sit):
    deck("bread", SALT, OVEN)
    check(ledger, "a", f"Salt slows the yeast [bread:1]. {WRONG_SALT}", question=HOSTILE)
    check(ledger, "b", WRONG_SALT)
    check(ledger, "c", WRONG_OVEN)
    check(ledger, "d", "Rye bread keeps for a week.")
    mina, jun = sit("mina"), sit("준", on_a_phone=True)
    mina.look("today")
    jun.look("today")
    mina.click("4 sentences to judge", "link")
    mina.sees(WRONG_SALT, ".judged")
    mina.sees(HOSTILE, ".question")
    assert "flour" in mina.page.locator(".slide mark").all_inner_texts()
    mina.look("sentence")

    # Run b has the same sentence, so it is hers too.
    jun.open("sentences")
    jun.sees(WRONG_OVEN, ".judged")
    jun.look("sentence")
    mina.page.keyboard.press("r")
    mina.page.keyboard.type("yes, as in my notes\n")
    assert verdicts(sql) == []
    mina.press("y")
    assert sql.tuples("select judge, reason from support") == [
        ("human:mina", "yes, as in my notes")
    ]
    assert pick(ledger.show("run_metrics", run_id="b"), "verdict") == [("verified",)]
    mina.sees("Rye bread", ".judged")
    mina.press("s")
    mina.sees("No sentence waits")
    mina.press("u")
    mina.sees(WRONG_SALT, ".judged")
    assert pick(ledger.show("run_metrics", run_id="b"), "verdict") == [("held",)]
    mina.page.keyboard.press("o")
    mina.press("n")
    mina.click("Bring back 1 skipped")
    mina.press("c")

    # His slide changes under his eyes.
    write("bread.txt", f"{SALT}\fBake the loaf at 180 °C.")
    jun.page.evaluate("window.dispatchEvent(new Event('focus'))")
    expect(jun.page.locator("#changed")).to_be_visible()
    expect(jun.page.locator("[value=yes]")).to_be_disabled()
    jun.press("s")
    jun.sees("mina 님이 교차 검토를 요청했습니다")
    assert jun.page.locator(".findings").count() == 0
    with jun.page.expect_navigation():  # as the key for N arrives with Hangul input on
        jun.page.dispatch_event("body", "keydown", {"key": "ㅜ", "code": "KeyN"})
    jun.sees("mina 님과 의견이 같습니다")
    assert verdicts(sql) == [
        ("a", "2", "human:mina", True, None, False),
        ("a", "2", "human:mina", True, None, True),
        ("a", "2", "human:mina", False, None, False),
        ("d", "1", "human:mina", None, False, False),
        ("a", "2", "human:준", False, None, False),
    ]
    mina.page.go_back()
    mina.sees("You have answered this: Needs no citation")
    mina.open("")
    mina.sees("the same on 1 of 1", "#agreement")


def test_sources_and_answers(ledger, sql, sit, browser):
    mina = sit("mina")
    mina.open("sources")
    mina.page.set_input_files("[name=file]", write("bread.txt", f"{SALT}\f{OVEN}"))
    mina.click("Upload")
    mina.sees("bread is added")
    Path("bread.txt").unlink()

    mina.open("answers/check")
    mina.page.fill("[name=answer]", f"{WRONG_SALT}\n{HOSTILE}.")
    mina.page.fill("[name=key]", "salt")
    mina.click("Check")
    mina.sees("Changed figure", "#result")
    mina.look("check")
    assert ledger.show("run") == []
    mina.click("Check and record")
    check(ledger, "second", "Use 2% salt [bread:1].", key="salt", cohort="new", agent="tutor")
    check(ledger, "oven", "Bake it for 40 minutes [bread:2].")
    flag = {"run_id": "second", "source": "bread", "slide": 1, "state": "conflicted"}
    ledger.add("evidence-flags", **flag, reason="The book differs.", by="agent:tutor")

    mina.open("answers")
    mina.look("answers")
    mina.page.select_option("[name=problem]", "conflicted")
    mina.page.fill("[name=words]", "sal")
    mina.click("Search")
    assert mina.page.locator("#runs li").count() == 1
    mina.click("How do I bake?", "link")
    assert mina.page.locator(".attempts h2").all_inner_texts() == [
        f"Attempt {n} of 2" for n in "12"
    ]
    mina.look("run")
    mina.click("Lift the flag")
    assert sql.tuples("select state, by from evidence_flag order by seq")[1:] == [
        ("lifted", "human:mina")
    ]
    mina.page.get_by_text("Withdraw this answer").click()
    mina.page.fill("[name=reason]", "Too short.")
    mina.click("Withdraw")
    assert sql.tuples("select run_id, reason, by from withdrawal") == [
        ("second", "Too short.", "human:mina")
    ]

    summary = "publication_id: sheet\ntitle: Sheet\nas_of: 2026-01-01"
    summary += "\nreview_by: 2099-01-01\ncells:\n- cell_id: time\n  question: How long?"
    ledger.publications.add(
        write("sheet.yml", f"{summary}\n  answer: It takes 40 minutes [bread:2].")
    )
    mina.open("sources/source?name=bread")
    revised = f"Welcome.\f{SALT}\f{OVEN.replace('40', '45')}"
    mina.page.set_input_files("[name=file]", write("bread (final).txt", revised))
    mina.click("Upload")
    assert mina.page.locator("del").all_inner_texts() == ["40 "]
    assert mina.page.locator("ins").all_inner_texts() == ["45 "]
    mina.sees("Welcome.")
    assert mina.page.locator(".findings a").all_inner_texts() == ["sheet / time", "oven"]
    mina.look("source")

    printer = browser.new_page()
    printer.set_content(f"<h1>Notes</h1><p>{SALT} [bread:2]")
    printer.pdf(path="notes.pdf", width="8in", height="3in")
    printer.close()
    ledger.sources.add("notes.pdf")
    mina.open("sources/layers")
    mina.look("layers")
    mina.click("Confirm")
    assert sql.tuples("select source, layer, decided_by, by from layer_map order by 1") == [
        ("bread", "source", "human", "human:mina"),
        ("notes", "knowledge", "human", "human:mina"),
    ]
    check(ledger, "pdf", WRONG_SALT.replace("bread", "notes"), read="notes:1")
    mina.open("sentences")
    assert mina.page.evaluate("document.querySelector('.picture').naturalWidth") > 1000
    picture = mina.page.evaluate("document.querySelector('.picture').src")
    Path("notes.pdf").write_bytes(Path("notes.pdf").read_bytes() + b"\n")
    assert mina.page.request.get(picture).status == 404


def test_lenses_and_cards(ledger, deck, sql, sit):
    deck("draft", "INT. BAKERY\nMara counts the coins twice.", "EXT. PIER\nJonas waits.")
    ledger.add("lenses", lens_id="want", name="A want", question="Does Mara want something?")
    ledger.add("works", work_id="pilot", title=HOSTILE, source="draft")
    for vote, answer in enumerate(("yes", "no", "yes"), 1):
        said = {"vote": vote, "answer": answer, "evidence": "“counts the coins twice” It shows."}
        ledger.add("lens-verdicts", work_id="pilot", lens_id="want", judge="agent:panel", **said)
    card = dict.fromkeys(
        ("proposed_patch", "impact_scope", "verify_method", "rollback_method"), "x"
    )
    for key in ("one", "two", "three"):
        ledger.add("cards", **card, pattern_key=key, title=key, source_runs="r1", quotes=[HOSTILE])

    mina = sit("mina")
    mina.open("lenses")
    mina.look("lenses")
    mina.click("Settle 1 split verdict", "link")
    assert mina.page.locator(".slide mark").all_inner_texts() == ["counts the coins twice."]
    assert "Jonas" not in mina.page.inner_text("main")
    mina.look("split")
    for key in "yun":
        mina.press(key)
    assert sql.tuples(
        "select answer from lens_verdict where judge = 'human:mina' order by seq"
    ) == [
        ("yes",),
        ("abstain",),
        ("no",),
    ]
    assert pick(ledger.show("final_verdicts"), "answer", "judge_kind") == [("no", "human")]

    mina.open("lenses")
    mina.page.get_by_text("Retire this lens").click()
    mina.click("Retire")
    assert pick(ledger.show("lenses"), "is_in_use") == [(False,)]
    assert sql("select lens_id from asked_lenses") == []
    mina.click("Adopt")
    assert pick(ledger.show("lens_growth"), "lenses_in_use", "decided_by")[-1] == (1, "human:mina")

    mina.open("cards")
    mina.look("cards")
    ledger.add(
        "cards", **card | {"proposed_patch": "y"}, pattern_key="one", title="one", source_runs="r1"
    )
    mina.click("Approve")
    mina.sees("This changed while your page was open")
    for decision in ("Approve", "Reject", "Defer"):
        mina.click(decision)
    mina.sees("No card waits")
    assert sql.tuples("select title, status, decided_by from cards order by card_id") == [
        ("one", "approved", "human:mina"),
        ("two", "rejected", "human:mina"),
        ("three", "deferred", "human:mina"),
    ]


def test_a_blind_sample_and_a_comparison(ledger, deck, sql, sit):
    deck("bread", SALT, OVEN)
    runs = [
        {"run_id": f"{cohort}{n}", "cohort": cohort, "question": f"Loaf {n}?", "answer": answer}
        for cohort, marker in (("old", ""), ("new", " [bread:1]"))
        for n in range(10)
        for answer in [" ".join(f"Loaf {n} takes {size}0% salt{marker}." for size in range(1, 7))]
    ]
    ledger.check(runs, read="bread:1", support="markers")
    mina = sit("mina")
    mina.open("compare?a=old&b=new")
    mina.sees("“new” is right at once more often than “old”")
    assert mina.page.locator("#differing li").count() == 10
    mina.look("compare")

    ledger.judge_support(support="wording")
    mina.open("sample")
    mina.page.locator("[name=count]").first.fill("53")
    mina.click("Draw and judge")
    first, second, *rest = ledger.samples.waiting("new")
    mina.sees(first["text"], ".judged")
    assert mina.page.locator(".findings, mark.excerpt, .tag").count() == 0
    assert "score" not in mina.page.inner_text("main")
    mina.press("s")
    for row in rest[1:-1]:
        place = {"run_id": row["run_id"], "claim_id": row["claim_id"]}
        ledger.add("support", **place, judge="human:jun", supported=True, reason="Read.")
    mina.press("n")
    mina.sees("The judge had given the last one a score")
    mina.press("y")
    mina.sees("by 51 verdicts")
    mina.look("drawn")
    assert sql.tuples("select run_id, claim_id, by from sample_skip") == [
        (first["run_id"], first["claim_id"], "human:mina")
    ]
    assert [row for row in verdicts(sql) if row[2] == "human:mina"] == [
        (row["run_id"], row["claim_id"], "human:mina", said, None, False)
        for row, said in ((second, False), (rest[0], True))
    ]
    mina.open("sample?width=5")
    mina.sees(f"about {ledger.samples.progress('new', 0.05)[0]['more_verdicts']:,} more")
    mina.look("sample")
