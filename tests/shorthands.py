"""Fixtures that add a publication, a card or a decision in one line."""

import pytest


@pytest.fixture
def draft(ledger):
    """Adds a draft of publication `p`. A cell is its answer, or (question, answer)."""

    def add(basis=(), review_by="2999-01-01", **cells):
        rows = [
            {"cell_id": name, "question": question, "answer": answer}
            for name, given in cells.items()
            for question, answer in [given if isinstance(given, tuple) else (f"{name}?", given)]
        ]
        heading = {"publication_id": "p", "title": "Summary", "as_of": "2020-01-01"}
        given = heading | {"review_by": review_by, "basis": list(basis), "cells": rows}
        return ledger.publications.add(given)[0]

    return add


@pytest.fixture
def review(ledger):
    def add(by="human:kim", **decisions):
        for cell_id, decision in decisions.items():
            fields = {"cell_id": cell_id, "decision": decision, "reason": "Read it.", "by": by}
            ledger.add("cell-reviews", publication_id="p", **fields)

    return add


@pytest.fixture
def card(ledger):
    def add(**fields):
        whole = {
            "pattern_key": "uncited",
            "title": "Closing tips have no marker",
            "source_runs": ["r1"],
            "proposed_patch": "Add a rule to the prompt.",
            "impact_scope": "The tutor's prompt",
            "verify_method": "No uncited run for a week",
            "rollback_method": "Remove the rule",
        }
        return ledger.add("cards", **whole | fields)["card_id"]

    return add


@pytest.fixture
def decide(ledger):
    def add(card_id, decision, by="human:kim"):
        ledger.add("card-decisions", card_id=card_id, decision=decision, reason="Why not.", by=by)

    return add
