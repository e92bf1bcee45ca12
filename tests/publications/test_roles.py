"""A granted role can publish and file cards, and an agent's role cannot speak as a human."""

import uuid

import pytest
from tests.helpers import pick

import groundbook
from groundbook.database import roles
from groundbook.errors import Refused


def test_an_agent_publishes_and_files_and_a_reader_reads(ledger, deck, admin, url):
    deck("deck", "Total 5")
    ledger.sources.detach("deck.txt")

    def login(kind):
        role = f"role_{uuid.uuid4().hex[:8]}"
        admin(f"create role {role} login")
        roles.grant(ledger.database, role, kind, None)
        return groundbook.connect(f"{url}&user={role}", by="agent:tutor")

    with login("agent") as agent, login("reader") as reader:
        cell = {"cell_id": "a", "question": "How many?", "answer": "Five [deck:1]."}
        dates = {"as_of": "2020-01-01", "review_by": "2999-01-01"}
        agent.publications.add({"publication_id": "p", "title": "T", **dates, "cells": [cell]})
        agent.publications.publish("p")
        agent.add("figures", figure_id="f", phrase="total")
        agent.add("pointers", slot=1, title="T", text="Text", source="deck")
        texts = ["title", "proposed_patch", "impact_scope", "verify_method", "rollback_method"]
        card = dict.fromkeys(["pattern_key", *texts], "Text")
        for run in ("r1", "r2"):
            agent.add("cards", **card, source_runs=run, grade="forbidden")
        with pytest.raises(Refused, match="tag_suits_the_role"):
            agent.add("cards", **card, source_runs="r3", grade="approval", by="human:kim")

        assert pick(reader.show("publication_cells"), "status") == [("current",)]
        assert pick(reader.show("figure_mentions"), "value") == [(5,)]
        assert pick(reader.show("backlog"), "occurrences", "grade") == [(2, "forbidden")]
        assert reader.report("report.html")["bytes"] > 0
