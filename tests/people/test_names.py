"""A bad name or a malformed place is refused on the way in, and harmless where it is stored."""

import re
from pathlib import Path

import psycopg
import pytest
from tests.helpers import SCHEMA, Sql, write
from tests.ledgers import kept

import groundbook

FORGED = "x\nverified   forged\x1b[2J\x01"
PLACE = "insert into origin (location, kind, path, settings) values (%s, %s, %s, %s)"
MALFORMED = [
    ("a", "folder", None, "{}"),
    ("b", "folder", b"/no\0where", "{}"),
    ("c", "folder", b"/", "[]"),
    ("d", "folder", b"/nowhere", '{"colour": "red"}'),
    ("e", "folder", b"/nowhere", '{"first_slide": "one"}'),
    ("f", "folder", b"/nowhere", '{"choice": {"prefix": "", "skip": 1, "documents": []}}'),
    ("g", "table", None, "{}"),
    ("h", "table", None, '{"table": "t", "source": "s", "slide": "n", "text": "t"}'),
]


def test_they_are_refused_on_the_way_in(ledger, sql, cli):
    for control in "\n\r\t\x01\x1b\x7f\x85\u2028":
        name = f"a{control}b"
        sql.refuses("name_is_one_line", "insert into run (run_id, cohort) values ('r', %s)", name)
    sql.refuses("name_is_one_line", "insert into term (term, by) values ('t', %s)", "agent:a\x85b")
    sql("insert into run (run_id, cohort) values ('r', %s)", "1학기 👩\u200d🏫 «a b»")
    for row in MALFORMED:
        with pytest.raises(psycopg.errors.CheckViolation):
            sql(PLACE, *row)

    write("decks/good.txt", "One.")
    said = cli("sources", "add", "decks/good.txt", "--name", FORGED, status=3).stderr
    assert "line break" in said
    assert said.count("\n") == 1


def test_a_wrapped_marker_and_a_passages_title_are_no_bad_names(ledger, deck):
    deck("my deck", "One.")
    passage = {"source": "A title\n\ton two lines", "text": "Two."}
    run = {"answer": "One [my\tdeck:1]. Two [1].", "retrieved": [passage, "my deck:1"]}
    assert ledger.check(run)[0]["verdict"] == "verified"
    assert {row["source"] for row in ledger.show("citations")} == {
        "my deck",
        "A title on two lines",
    }


def test_one_that_turns_up_in_a_followed_place_stops_nothing(ledger, admin, cli):
    write("decks/good.txt", "One.")
    single = write("single.txt", "Two.")
    ledger.sources.add("decks", single)
    admin("create table public.pages as select 'row' as name, 1 as page, 'Three.' as body")
    admin("grant select on public.pages to public")
    ledger.sources.attach(
        "public.pages", source_column="name", slide_column="page", text_column="body"
    )

    write(f"decks/{FORGED}.txt", "Four.")
    single.rename(f"{FORGED}.txt")
    admin("insert into public.pages values (%s, 1, 'Five.'), ('more', 1, 'Six.')", FORGED)
    for command in (["status"], ["sources", "sync"]):
        said = cli(*command).output
        assert "is left out" in said
        assert not re.search("(?m)^ *verified   forged", said)
    assert {row["source"] for row in ledger.show("sources")} == {"good", "single", "row", "more"}


def test_those_of_an_older_ledger_migrate_and_do_no_harm(url, new_database, sql, cli, monkeypatch):
    def another():
        return url.replace(sql.value("select current_database()"), new_database("template0"))

    old, restored = another(), another()
    kept.load("0012", old)
    deck = write("deck.txt", "One.").resolve()
    with psycopg.connect(old, autocommit=True, options=f'-c search_path="{SCHEMA}"') as connection:
        plain = Sql(connection)
        for row in MALFORMED:
            plain(PLACE, *row)
        for name, path in ((FORGED, bytes(deck)), ("lost", b"/no\0where.txt")):
            plain(
                """with made as (insert into source default values returning source_id)
                   insert into source_version (source_id, name, lineage, path, revision_id)
                   select source_id, %s, %s, %s, store_revision(source_id, '{1}', '{x}', '{Old.}')
                   from made""",
                *(name, FORGED, path),
            )
        plain("insert into run (run_id, key, cohort, agent) values (%s, %s, %s, %s)", *[FORGED] * 4)
        plain("insert into claim (run_id, text) values (%s, 'Bare.')", FORGED)
    groundbook.init(old)
    groundbook.backup("old.dump", old)
    groundbook.restore("old.dump", restored)

    monkeypatch.setenv("GROUNDBOOK_DB", restored)
    write("answer.md", "One [nowhere:1].")
    said = [
        cli("status"),
        cli("gate", "citations", "--junit", "gate.xml", status=1),
        cli("report", "--out", "report.html"),
        cli("check", "answer.md", "--key", FORGED, "--cohort", FORGED, status=1),
        cli("sources", "search", "One"),
        cli("packet", FORGED, "--audit"),
        cli("show", "run_metrics"),
        cli("forget", "source", FORGED, "--dry-run"),
    ]
    assert "forged" in said[0].stderr  # The source is still revised from its file.
    for result in said:
        assert not re.search("(?m)^ *verified   forged|\x1b|\x01", result.output), result.output
    assert "forged\\u001b" in Path("report.html").read_text("utf-8")
    with psycopg.connect(restored, options=f'-c search_path="{SCHEMA}"') as connection:
        plain = Sql(connection)
        plain("insert into withdrawal values (%s, 'Its name.', 'human:kim')", FORGED)
        plain.refuses("name_is_one_line", "insert into run (run_id) values (%s)", f"new {FORGED}")
