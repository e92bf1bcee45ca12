import shutil
import unicodedata
from pathlib import Path

import pytest
from tests.helpers import at_once, pick, write
from tests.shared_data import shared

import groundbook
from groundbook import BadInput, Refused


def changes(rows):
    return {row["source"]: row["change"] for row in rows}


def test_a_revision_is_summed_up_and_the_same_content_changes_nothing(deck, sql):
    assert deck("deck", "A", "B", "C", "D")["change"] == "added"
    facts = sql.value("select last_value from fact_order")
    assert deck("deck", "A", "B", "C", "D")["change"] == "unchanged"
    assert sql.value("select last_value from fact_order") == facts
    revised = deck("deck", "A", "New", "Newer", "B", "C")
    assert pick([revised], "revision", "unchanged", "moved", "new", "gone") == [(2, 1, 2, 2, 1)]


def test_a_blank_page_keeps_its_number_and_is_reported(cli):
    said = cli("sources", "add", write("deck.txt", "A\f \fC"), "--first-slide", "101").stdout
    assert "no text on slide 102" in said
    assert pick(cli.json("show", "slides"), "slide", "text") == [(101, "A"), (102, ""), (103, "C")]


def test_a_folder_names_its_files_by_relative_path(ledger):
    write("decks/" + unicodedata.normalize("NFD", "1주/강의.v2.md"), "# 제목\n본문")
    write("decks/intro.txt", "Hello")
    write("decks/~$intro.pptx", "a lock file")
    assert changes(ledger.sources.add("decks")) == {"1주/강의.v2": "added", "intro": "added"}
    assert ledger.show("slides", source=unicodedata.normalize("NFD", "1주/강의.v2"))


@pytest.mark.parametrize("other", ["decks/a.md", "decks/z.pptx"])
def test_a_shared_name_or_a_broken_file_stores_nothing(ledger, other):
    write("decks/a.txt", "One")
    write(other, "Two")
    with pytest.raises(BadInput, match=other):
        ledger.sources.add("decks")
    assert ledger.show("sources") == []


def test_an_unrelated_file_does_not_take_over_a_name(ledger):
    ledger.sources.add(write("spring/week1.txt", "Bread"))
    with pytest.raises(BadInput, match="--name"):
        ledger.sources.add(write("autumn/week1.txt", "Kimchi"))
    assert changes(ledger.sources.add("autumn/week1.txt", name="week1")) == {"week1": "revised"}


def test_a_look_alike_comes_with_the_command_that_links_it(cli):
    cli("sources", "add", write("deck-v1.5.txt", "A\fB\fC"))
    said = cli("sources", "add", write("deck-v1.6.txt", "A\fB\fD")).stderr
    assert "groundbook sources supersede deck-v1.5 deck-v1.6" in said
    assert "supersede" not in cli("sources", "add", write("other.txt", "A\fX\fY\fZ")).stderr


def test_sync_sees_edits_new_files_renames_and_deletions(ledger):
    for name in ("edited", "renamed", "deleted", "kept"):
        write(f"decks/{name}.txt", f"About {name}")
    ledger.sources.add("decks")
    ledger.check({"answer": "So [renamed:1] [deleted:1] [kept:1]."})
    write("decks/edited.txt", "Otherwise")
    write("decks/new.txt", "Fresh")
    Path("decks/renamed.txt").rename("decks/moved.txt")
    Path("decks/deleted.txt").unlink()
    assert changes(ledger.sources.sync()) == {
        "edited": "revised",
        "new": "added",
        "moved": "renamed",
        "deleted": "removed",
        "kept": "unchanged",
    }
    statuses = dict(pick(ledger.show("citations"), "source", "status"))
    assert statuses == {"moved": "supported", "deleted": "stale", "kept": "supported"}


def test_a_missing_folder_is_no_deletion(cli):
    write("decks/deck.txt", "One")
    cli("sources", "add", "decks")
    shutil.rmtree("decks")
    assert "out of reach" in cli("sources", "sync", status=2).stderr
    assert "out of reach" in cli("check", write("a.md", "So [deck:1].")).stderr
    cli("sources", "detach", "decks")
    cli("sources", "sync")
    assert pick(cli.json("show", "slides"), "source", "text") == [("deck", "One")]


def test_superseding_makes_citations_stale_and_allows_no_circle(ledger, deck):
    deck("old", "One")
    deck("new", "One", "Two")
    ledger.check({"answer": "So [old:1]."})
    ledger.sources.supersede("old", "new")
    assert pick(ledger.show("citations"), "status", "current_slide") == [("stale", None)]
    assert {row["source"] for row in ledger.show("slides")} == {"new"}
    with pytest.raises(Refused, match="succession_has_no_circle"):
        ledger.sources.supersede("new", "old")


def test_two_writers_make_one_revision(ledger, deck):
    deck("deck", "One")
    write("deck.txt", "Two")
    with groundbook.connect() as other:
        at_once(ledger.sources.sync, other.sources.sync)
    assert pick(ledger.show("revisions"), "revision") == [(1,), (2,)]


def test_the_public_pdf_and_korean_notes_are_read_and_found(ledger):
    [pdf] = ledger.sources.add(shared("data/openchain/curriculum-2.0.pdf"))
    assert pdf["slides"] == 146
    assert len(ledger.sources.add(shared("data/ko-oss-training/notes"))) == 15
    assert all("라이선스" in hit["text"] for hit in ledger.sources.search("라이선스는"))


def test_a_supersede_can_be_taken_back(ledger, deck, cli):
    deck("old", "One")
    deck("new", "Two")
    ledger.check({"answer": "So [old:1]."})
    ledger.sources.supersede("old", "new")
    cli("sources", "reinstate", "old")
    assert pick(ledger.show("citations"), "status") == [("supported",)]


def test_a_file_added_again_keeps_its_name(ledger):
    ledger.sources.add(write("deck-final.txt", "One"), name="deck")
    assert changes(ledger.sources.add(write("deck-final.txt", "Two"))) == {"deck": "revised"}


def test_a_backup_is_not_offered_as_the_successor(cli):
    cli("sources", "add", write("decks/p.txt", "A\fB").parent)
    write("decks/p-old.txt", "A\fB")
    write("decks/p.txt", "A\fC")
    assert "supersede" not in cli("sources", "sync").stderr


def test_korean_names_survive_an_ascii_locale(ledger, process):
    write("decks/김치.txt", "배추")
    ascii_locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    process("sources", "add", "decks", "--lineage", "남도", env=ascii_locale)
    assert pick(ledger.show("sources"), "source", "lineage") == [("김치", "남도")]
    assert changes(ledger.sources.sync()) == {"김치": "unchanged"}


@pytest.mark.parametrize(("deleted", "moved"), ["ab", "ba"])
def test_a_file_may_move_onto_a_deleted_name(ledger, deleted, moved):
    for name in "abz":
        write(f"decks/{name}.txt", f"About {name}")
    ledger.sources.add("decks")
    Path(f"decks/{deleted}.txt").unlink()
    ledger.sources.sync()
    Path(f"decks/{moved}.txt").rename(f"decks/{deleted}.txt")
    assert changes(ledger.sources.sync())[deleted] == "renamed"
    assert changes(ledger.sources.sync()) == {deleted: "unchanged", "z": "unchanged"}
