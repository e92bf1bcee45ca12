"""A publication's cells know when they are stale, and a next edition is reviewed cell by cell."""

import pytest
from tests.helpers import pick, write

from groundbook.errors import Refused

SALT = "Use salt at two percent of the flour."
PROOF = "Proof the shaped loaf for two hours."
PROOF_2 = "Proof the shaped loaf overnight."
BAKE = "Bake it in a covered pot."
CELLS = {"salt": "Two percent [deck:1].", "proof": "Let it rise [deck:2]."}


@pytest.fixture
def published(ledger, deck, draft):
    deck("deck", SALT, PROOF)
    draft(**CELLS)
    ledger.publications.publish("p")


def statuses(ledger):
    return dict(pick(ledger.show("publication_cells"), "cell_id", "status"))


def refused(ledger, rule):
    with pytest.raises(Refused) as refusal:
        ledger.publications.publish("p")
    assert refusal.value.rule == rule
    return str(refusal.value)


@pytest.mark.parametrize(
    ("slides", "salt", "proof"),
    [
        ([PROOF, SALT, " "], "current", "current"),
        ([SALT, PROOF_2], "current", "stale_answer"),
        ([PROOF_2, SALT], "current", "stale_answer"),
        ([SALT, "Entirely other words."], "current", "stale_answer"),
        ([SALT], "current", "stale_answer"),
        ([SALT, PROOF, BAKE], "question_due", "question_due"),
        ([BAKE, SALT], "question_due", "stale_answer"),
        ([SALT, PROOF_2, "Proof the shaped loaf in a basket."], "question_due", "stale_answer"),
    ],
)
def test_a_revision_flags_the_right_cells(ledger, deck, published, slides, salt, proof):
    deck("deck", *slides)
    assert statuses(ledger) == {"salt": salt, "proof": proof}


def test_a_slide_under_another_heading_is_new_though_it_took_a_place(ledger, deck, draft):
    deck("deck", SALT, "양념\n고춧가루와 마늘을 섞는다.", "발효\n실온에 하루 둔다.")
    draft(salt=CELLS["salt"])
    deck("deck", SALT, "보관\n냉장고 안쪽이 좋다.", "발효\n이틀을 기다린다.")
    assert pick(ledger.show("uncovered_slides"), "slide", "cells") == [(2, ["salt"])]


def test_a_wholly_reworded_deck_of_look_alike_slides_gains_only_its_new_one(ledger, deck, draft):
    deck("deck", *(f"House footer here. Topic {n} holds item {n}." for n in range(60)))
    draft(one="It holds [deck:40].")
    deck("deck", BAKE, *(f"Company footer here. Topic {n} holds item {n}." for n in range(60)))
    diff = ledger.publications.diff("p")
    assert pick(diff["changed"], "slide", "current_slide") == [(40, 41)]
    assert pick(diff["uncovered"], "slide") == [(1,)]


def test_a_further_source_is_watched_and_a_cited_new_slide_is_covered(ledger, deck, draft):
    deck("deck", SALT, PROOF)
    deck("notes", "Weigh everything.")
    draft(basis=["notes"], **CELLS)
    ledger.publications.publish("p")
    deck("notes", "Weigh everything.", BAKE)
    assert set(statuses(ledger).values()) == {"question_due"}
    draft(basis=["notes"], **CELLS, bake="In a pot [notes:2].")
    assert set(statuses(ledger).values()) == {"current"}
    basis = ledger.show("publication_basis", source="notes")
    assert pick(basis, "edition", "revision", "current_revision") == [(1, 1, 2), (2, 2, 2)]


def test_a_humans_keep_holds_until_the_slide_changes_again(ledger, deck, published, review):
    deck("deck", BAKE, SALT, PROOF_2)
    review(by="agent:tutor", salt="keep", proof="keep")
    assert statuses(ledger) == {"salt": "question_due", "proof": "stale_answer"}
    assert len(ledger.show("run_problems")) == 1
    review(salt="keep", proof="keep")
    review(by="agent:tutor", proof="update")
    assert statuses(ledger) == {"salt": "current", "proof": "current"}
    assert ledger.show("run_problems") == []

    deck("deck", SALT, PROOF_2, "Bake it in an open pot.")
    assert statuses(ledger) == {"salt": "current", "proof": "current"}
    deck("deck", SALT, "Proof the shaped loaf for a day.", BAKE)
    [changed] = ledger.publications.diff("p")["changed"]
    assert (changed["old_text"], changed["current_slide"]) == (PROOF_2, 2)


def test_a_human_can_take_a_keep_back(ledger, deck, published, review):
    deck("deck", SALT, PROOF_2)
    review(proof="keep")
    review(proof="update")
    assert statuses(ledger)["proof"] == "stale_answer"


def test_a_superseded_source_is_stale_and_its_successor_is_watched(ledger, deck, published, review):
    deck("later", SALT)
    ledger.sources.supersede("deck", "later")
    assert pick(ledger.show("cell_citations"), "change") == [("superseded",)] * 2
    review(salt="keep")
    deck("later", SALT, BAKE)
    assert statuses(ledger) == {"salt": "question_due", "proof": "stale_answer"}


def test_flags_and_bans_reach_a_cell_and_no_keep_lifts_them(ledger, published, review):
    [cell] = ledger.show("publication_cells", cell_id="proof")
    flag = {"source": "deck", "slide": 2, "state": "stale", "reason": "Old.", "by": "agent:a"}
    ledger.add("evidence-flags", run_id=cell["run_id"], **flag)
    ledger.add("terms", term="percent")
    review(salt="keep", proof="keep")
    assert pick(ledger.show("publication_cells"), "status", "reason") == [
        ("unverified", "forbidden_term"),
        ("stale_answer", "[deck:2] flagged"),
    ]


def test_a_passed_review_date_takes_a_human_and_a_next_edition(ledger, deck, draft, review):
    deck("deck", SALT, PROOF)
    draft(review_by="2020-06-01", **CELLS)
    ledger.publications.publish("p")
    review(salt="keep")
    review(by="agent:tutor", proof="keep")
    assert statuses(ledger) == {"salt": "current", "proof": "question_due"}
    [status] = ledger.show("publication_status")
    assert (status["question_due_cells"], status["is_overdue"]) == (1, True)
    draft(**CELLS)
    assert "only a human can keep it" in refused(ledger, "cell_is_decided")
    review(proof="keep")
    assert not ledger.publications.publish("p")["is_overdue"]


def test_a_draft_is_replaced_and_the_same_content_changes_nothing(ledger, deck, draft):
    deck("deck", SALT, PROOF)
    draft(salt="No marker here.", gone="Nor here.")
    assert "cell salt is unverified (uncited)" in refused(ledger, "edition_is_verified")
    stored = draft(**CELLS)
    assert (stored["edition"], draft(**CELLS)["edition_id"]) == (1, stored["edition_id"])
    assert ledger.show("run_problems") == []
    ledger.publications.publish("p")
    assert draft(**CELLS)["is_published"]
    refused(ledger, "edition_is_published_once")
    assert ledger.show("cohort_metrics") == []


def test_without_strictness_a_held_cell_goes_out_and_stays_flagged(cli, ledger, draft):
    draft(salt="No marker here.")
    cli("publications", "publish", "p", status=3)
    cli("publications", "publish", "p", "--no-strict")
    assert pick(ledger.show("edition_cells"), "status", "verdict") == [("unverified", "waived")]


def test_each_edit_needs_the_decision_that_matches_it(ledger, deck, draft, review):
    deck("deck", SALT, PROOF)
    names = ("same", "recited", "updated", "replaced", "dropped")
    draft(**dict.fromkeys(names, "Two percent [deck:1]."))
    review(**dict.fromkeys(names, "keep"))
    ledger.publications.publish("p")
    deck("deck", PROOF, SALT)
    draft(
        same="Two\npercent [deck:1].",
        recited="Two percent [deck:2].",
        updated="A fiftieth [deck:2].",
        replaced=("Another question?", "Two percent [deck:2]."),
        added="Let it rise [deck:1].",
    )
    assert refused(ledger, "cell_is_decided").count("has no decision") == 5
    review(same="update", recited="replace", updated="keep", replaced="update", dropped="keep")
    assert refused(ledger, "cell_is_decided").count("but the decision is") == 5
    review(same="keep", recited="keep", updated="update", replaced="replace", dropped="replace")
    edition = ledger.publications.publish("p")
    edits = [cell["edit"] for cell in edition["cells"]]
    assert edits == ["unchanged", "recited", "updated", "replaced", "new"]
    # The unchanged cell still means the text that it cited, not the slide that took its number.
    assert pick(ledger.show("cell_citations", cell_id="same"), "new_text") == [(SALT,)]


@pytest.mark.parametrize("answer", [CELLS["proof"], "Let it rise [deck:1]."])
def test_adding_a_stale_cell_again_does_not_launder_it(
    ledger, deck, draft, published, review, answer
):
    deck("deck", SALT, PROOF_2)
    draft(review_by="2999-06-01", **CELLS | {"proof": answer})
    review(by="agent:tutor", salt="keep", proof="keep")
    assert "proof" in refused(ledger, "cell_is_decided")
    review(proof="keep")
    ledger.publications.publish("p")
    assert set(statuses(ledger).values()) == {"current"}


def test_a_keep_from_before_a_change_does_not_cover_it(ledger, deck, draft, published, review):
    review(salt="keep", proof="keep")
    deck("deck", SALT, PROOF, BAKE)
    draft(review_by="2999-06-01", **CELLS)
    refused(ledger, "cell_is_decided")
    review(salt="keep", proof="keep")
    assert ledger.publications.publish("p")["edition"] == 2


def test_a_retired_publication_is_not_judged_until_it_is_added_again(
    ledger, deck, draft, published
):
    deck("deck", SALT)
    ledger.add("retirements", publication_id="p", reason="Over.", by="human:kim")
    assert ledger.status()["attention"] == []
    assert draft(**CELLS)["edition"] == 2


def test_the_rules_hold_for_plain_sql(sql, published):
    edition = """insert into edition (publication_id, title, as_of, review_by)
                 values ('q', 'Q', '2020-01-01', %s) returning edition_id"""
    sql.refuses("review_by", edition, None)
    sql.refuses("time_is_finite", edition, "infinity")
    older, newer = sql.value(edition, "2999-01-01"), sql.value(edition, "2999-01-01")
    publish = "insert into publishing (edition_id) values (%s)"
    sql.refuses("draft_is_the_newest", publish, older)
    sql.refuses("edition_has_cells", publish, newer)

    cell = "insert into cell (edition_id, cell_id, position, run_id) values (%s, %s, %s, %s)"
    run_id = sql.value("select min(run_id) from cell")
    sql("insert into run (run_id, question, answer) values ('plain', 'Q?', 'A.')")
    sql("insert into run (run_id, kind, answer) values ('unasked', 'cell', 'A.')")
    sql.refuses("cell_is_a_question_and_answer", cell, newer, "a", 1, "plain")
    sql.refuses("cell_is_a_question_and_answer", cell, newer, "a", 1, "unasked")
    sql.refuses("cells_count_from_one", cell, newer, "a", 0, run_id)
    sql(cell, newer, "a", 1, run_id)
    sql.refuses("cell_id_is_unused", cell, newer, "a", 2, run_id)
    sql(publish, newer)
    sql.refuses("edition_is_published_once", publish, newer)
    sql.refuses("edition_is_closed", cell, newer, "b", 2, run_id)
    further = "insert into further_source (edition_id, source_id) values (%s, 1)"
    sql.refuses("edition_is_closed", further, newer)

    following = sql.value(edition, "2999-06-01")
    sql(cell, following, "a", 1, run_id)
    sql(further, following)
    sql.refuses("cell_is_decided", publish, following)
    review = """insert into cell_review (publication_id, cell_id, decision, reason, by)
                values ('q', %s, %s, 'Read it.', %s)"""
    sql.refuses("cell_exists", review, "b", "keep", "agent:a")
    sql.refuses("review_decision_is_known", review, "a", "drop", "agent:a")
    sql.refuses("by", review, "a", "keep", None)
    sql(review, "a", "keep", "agent:a")
    sql(publish, following)

    retire = "insert into retirement (publication_id, reason, by) values (%s, 'Over.', %s)"
    sql.refuses("actor_is_human", retire, "q", "agent:a")
    sql.refuses("publication_exists", retire, "z", "human:kim")
    last = sql.value(edition, "2999-12-01")
    sql(cell, last, "a", 1, run_id)
    sql(retire, "q", "human:kim")
    sql.refuses("publication_is_in_use", publish, last)
    assert sql.tuples("select publication_id from publication_status") == [("p",)]


def test_a_stock_server_would_compile_none_of_the_views_that_read_cells(sql, published):
    limit = sql.value("select boot_val::float from pg_settings where name = 'jit_above_cost'")
    views = """attention run_problems edition_cells publication_status cell_citations
        uncovered_slides refusals_publishing figure_status figure_mentions hold_patterns"""
    for _ in ("by default estimates", "by statistics"):
        costs = {
            view: sql.value(f"explain (format json) table {view}")[0]["Plan"]["Total Cost"]
            for view in views.split()
        }
        assert {view: cost for view, cost in costs.items() if cost >= limit} == {}
        sql("analyze")


GOOD = """publication_id: 007
Title: 요약
as_of: 2026. 12. 1.
review_by: 2999년 1월 1일
cells:
  - {cell_id: 1, question: "소금은?", answer: "2%다 [deck:1]."}
"""


def test_a_file_is_read_as_people_type_it(cli, deck):
    deck("deck", SALT)
    write("p.yml", "").write_bytes(GOOD.replace("\n", "\r\n").encode("cp949"))
    [edition] = cli.json("publications", "add", "p.yml")
    assert pick([edition], "publication_id", "title", "as_of") == [("007", "요약", "2026-12-01")]


@pytest.mark.parametrize(
    ("content", "status", "said"),
    [
        (GOOD.replace("as_of: 2026. 12. 1.\n", ""), 2, "as_of is missing"),
        (GOOD.replace("2999년 1월 1일", "soon"), 2, "field review_by"),
        (GOOD.replace("question", "questoin"), 2, "cell 1: there is no field 'questoin'"),
        (GOOD + GOOD.splitlines()[-1], 2, "cell 2: 1 is the cell_id of an earlier cell"),
        (GOOD + "  - just text", 2, "cell 2: a cell has the fields"),
        (GOOD.partition("\n  -")[0] + " []", 2, "cells is missing"),
        (f"{GOOD}---\n{GOOD.replace('007', 'b')}basis: [lost]", 3, "there is no source lost"),
    ],
)
def test_a_bad_file_is_named_and_nothing_is_stored(cli, sql, content, status, said):
    assert said in cli("publications", "add", write("p.yml", content), status=status).output
    assert sql.value("select (select count(*) from run) + (select count(*) from edition)") == 0


def test_diff_shows_old_and_new_text_of_a_file_that_changed_on_disk(cli, published):
    write("deck.txt", "\f".join([BAKE, SALT, PROOF_2]))
    said = cli("publications", "diff", "p").stdout
    for line in (f"old [deck:2] {PROOF}", f"new [deck:3] {PROOF_2}", f"  [deck:1] {BAKE}"):
        assert line in said


def test_a_discarded_draft_leaves_the_published_edition_as_it_was(ledger, deck, draft, cli, sql):
    deck("deck", "One.", "Two.")
    first = draft(a="One [deck:1].")["edition_id"]
    cli("publications", "discard", "p")
    assert ledger.show("editions") == ledger.show("publication_status") == []
    sql.refuses("draft_stands", "insert into publishing (edition_id) values (%s)", first)

    draft(a="One [deck:1].")
    published = ledger.publications.publish("p")["edition_id"]
    sql.refuses("edition_is_closed", "insert into discarding (edition_id) values (%s)", published)
    before = ledger.show("editions"), ledger.show("edition_cells")
    draft(a="Two [deck:2].")
    draft(a="It has no marker.")
    assert ledger.show("attention", subject="publications")
    assert "Edition 1 stands" in cli("publications", "discard", "p").stdout
    assert (ledger.show("editions"), ledger.show("edition_cells")) == before
    assert ledger.show("attention") == []
    assert "no draft" in cli("publications", "discard", "p", status=3).stderr
    assert draft(a="Two [deck:2].")["edition"] == 2
