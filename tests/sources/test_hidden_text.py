"""Attaching a table does not widen who can read its text."""

import json
import re
from pathlib import Path

import pytest
from tests.helpers import OWNER, pick, write
from tests.shared_data import ROOT

import groundbook

SECRET, GONE = "The total is 4821 zebras.", "Quokkas were dismissed."
WORDS = ("zebras", "4821", "Quokkas")
SUITE = """
name: own
expectations:
  - {type: expect_table_row_count_to_equal, kwargs: {value: 0}, meta: {view: slides}}
  - type: expect_column_distinct_values_to_be_in_set
    kwargs: {column: text, value_set: [x]}
    meta: {view: slides}
"""


@pytest.fixture(autouse=True)
def pages(sql, admin, ledger):
    admin(f"grant create on schema public to {OWNER}")
    sql("create table public.pages (deck text, page integer, body text)")
    sql("insert into pages values ('hr', 1, %s), ('hr', 2, %s)", SECRET, GONE)
    attach(ledger, "pages")


def attach(ledger, table):
    return ledger.sources.attach(
        table, source_column="deck", slide_column="page", text_column="body"
    )


def all_it_can_read(role):
    names = role.tuples(
        """select oid::regclass::text from pg_class
           where relnamespace = (select relnamespace from pg_class where oid = 'run'::regclass)
               and relkind in ('r', 'v') and has_any_column_privilege(oid, 'select')"""
    )
    rows = {name: role(f"select * from {name}") for (name,) in names}
    # Hashes and times may hold any digits.
    return {
        name: json.dumps(
            found, default=lambda value: "" if isinstance(value, bytes) else str(value)
        )
        for name, found in rows.items()
    }


def leaks(role):
    pattern = rf"(?<![\w.])({'|'.join(WORDS)})\b"
    return {name for name, text in all_it_can_read(role).items() if re.search(pattern, text)}


def texts(role):
    return {text for (text,) in role.tuples("select text from slide_text")}


def test_no_copy_reaches_a_role_without_the_right_and_every_count_is_the_same(
    ledger, sql, login, deck
):
    deck("open", "The total is 7.")
    ledger.check(
        {"run_id": "r", "answer": "It is 77 [hr:1]. And so [hr:2].", "read": ["hr:1", "hr:2"]}
    )
    cell = {"cell_id": "a", "question": "Who?", "answer": "They [hr:2]."}
    dates = {"as_of": "2020-01-01", "review_by": "2999-01-01"}
    ledger.publications.add({"publication_id": "p", "title": "T", **dates, "cells": [cell]})
    ledger.publications.publish("p")
    ledger.add("figures", figure_id="f", phrase="total")
    ledger.add("measurements", figure_id="f", value=7, method="Counted.", by="agent:a")
    sql("update pages set body = 'Quokkas were hired.' where page = 2")
    sql("insert into pages values ('hr', 3, 'More zebras came.')")
    receipt = ledger.gate(suite_folders=write("suites/own.yml", SUITE).parent)
    assert "zebras" in json.dumps(receipt["verdict"])
    for view in ("slides", "citations", "cell_citations", "figure_status", "evidence_trail"):
        assert re.search("|".join(WORDS), str(sql(f"select * from {view}"))), view

    counts = [
        "select * from run_metrics order by run_id",
        "select * from ledger_totals",
        "select run_id, claim_id, warnings from sentences order by 1, 2",
        "select * from revisions order by revision_id",
        "select subject, code, items from attention order by 1, 2",
        "select cell_id, status from publication_cells",
        "select source, slide from uncovered_slides",
        "select status, has_conflict, mentions from figure_status",
        "select receipt_id, outcome from receipt",
    ]
    role = login("human")  # It may read all that the other kinds may.
    assert leaks(role) == set()
    assert [role(query) for query in counts] == [sql(query) for query in counts]
    assert "The total is 7." in role.value("select verdict::text from receipt")

    with groundbook.connect(login("reader").url) as reader:
        assert pick(reader.sources.search("total"), "source") == [("open",)]
        reader.report("report.html")
        said = Path("report.html").read_text() + str(reader.audit("r")) + str(reader.packet("r"))
        assert "zebras" not in said
    with groundbook.connect(login("agent").url) as agent, agent.run("Who?") as run:
        with pytest.raises(groundbook.Refused, match="may not read"):
            run.read("hr:1")
        assert run.answer("Nobody.")["verdict"] == "held"


def test_a_right_on_the_table_shows_its_rows_and_a_deleted_one_only_to_humans(
    ledger, sql, login, deck
):
    reader, human = login("reader"), login("human")
    sql(f"grant select (deck) on pages to {reader.quoted}")
    assert texts(reader) == set()
    sql(f"grant select (body) on pages to {reader.quoted}; grant select on pages to {human.quoted}")
    assert texts(reader) == {SECRET, GONE}

    sql("delete from pages where page = 2")
    ledger.sources.sync()
    assert (texts(reader), texts(human)) == ({SECRET}, {SECRET, GONE})

    sql("alter table pages enable row level security; create policy everyone on pages using (true)")
    ledger.sources.detach("pages")
    assert (texts(reader), texts(human), texts(sql)) == (set(), set(), {SECRET, GONE})
    deck("handout", SECRET)
    assert texts(reader) == {SECRET}


@pytest.mark.parametrize("option", ["security_invoker", "security_barrier"])
def test_a_view_is_as_readable_as_it_is_in_postgres(option, ledger, sql, login):
    sql(
        f"""create view public.shown with ({option}) as
            select 'v' as deck, page, 'Of a view' as body from pages"""
    )
    attach(ledger, "shown")
    reader = login("reader")
    sql(f"grant select on shown to {reader.quoted}")
    assert ("Of a view" in texts(reader)) == (option == "security_barrier")
    sql(f"grant select on pages to {reader.quoted}")
    assert "Of a view" in texts(reader)
    sql("alter table pages enable row level security")
    assert texts(reader) == set()


def test_a_role_attaches_only_what_it_may_read_and_an_agent_leaves_the_owners_rows(
    ledger, sql, login
):
    columns = {
        "source": "ticket_id",
        "slide": "scene",
        "text": "text",
        "lineage": None,
        "numbering": None,
    }
    place = "insert into origin (location, kind, settings) values (%s, 'table', %s)"
    settings = json.dumps({"table": ["order", "upload_scene"], **columns})
    agent = login("agent")
    for role in (agent, login("human")):
        role.refuses("attached_table_is_readable", place, '"order".upload_scene', settings)

    sql(f"grant select on pages to {agent.quoted}")
    sql("update pages set body = 'Changed.' where page = 1")
    sql("insert into pages values ('new', 1, 'New.')")
    with groundbook.connect(agent.url) as own:
        assert pick(own.sources.sync(), "source", "change") == [("new", "added"), ("hr", "kept")]
        with pytest.raises(groundbook.Refused, match="may not revise hr"):
            attach(own, "pages")
    assert pick(ledger.sources.sync(), "source", "change") == [
        ("hr", "revised"),
        ("new", "unchanged"),
    ]


def test_a_human_who_cannot_see_a_text_vouches_for_no_answer_that_cites_it(ledger, sql, login):
    with groundbook.connect(login("human").url, support="wording") as human:
        human.check({"answer": "The total is 99 zebras [hr:1]."})
        assert human.gate("citations")["outcome"] == "not_tested"
    with groundbook.connect(support="wording") as owner:
        assert owner.gate("citations")["outcome"] == "fail"
    assert pick(ledger.show("run_metrics"), "hold_reason") == [("changed_figure",)]
    assert "4821" in sql.value("select support_excerpt from sentences")
    assert login("reader").value("select support_excerpt from sentences") is None


def test_an_earlier_receipt_that_may_quote_the_table_is_the_owners_alone(sql, login):
    """The migration's own statement, run on receipts as an earlier format stored them."""
    script = (ROOT / "migrations" / "versions" / "0016_rights.up.sql").read_text("utf-8")
    marking = re.search(r"(?s)update receipt set quotes_a_table.*?;", script)[0]
    store = """insert into receipt (kind, subject, outcome, trace, proof, verdict)
               values ('gate', %s, 'fail', '[]', '[]', %s)"""
    for subject, result in {
        "slides": {"offenders": [{"source": "hr", "text": SECRET}]},
        "figures": {"offenders": [{"figure_id": "f", "values": [4821]}]},
        "values": {"offenders": [], "observed": [SECRET]},
        "runs": {"offenders": [{"run_id": "r"}], "observed": 1},
    }.items():
        sql(store, subject, json.dumps([result]))
    sql(f"alter table receipt disable trigger append_only; {marking}")
    reader = login("reader")
    assert reader.tuples("select subject from receipt") == [("runs",)]
    assert len(reader("select * from trusted_receipts")) == len(sql("select * from receipt")) == 4
    assert "4821" not in str(reader("select verdict from trusted_receipts"))
