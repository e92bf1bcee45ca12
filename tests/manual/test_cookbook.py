"""The queries of docs/cookbook.md and the script of docs/ci.md, run as they stand there."""

import os
import re
import subprocess
import sys
from datetime import date
from decimal import Decimal
from pathlib import Path
from xml.etree import ElementTree

from tests.helpers import SCHEMA, write, write_jsonl
from tests.shared_data import ROOT

from groundbook import project


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_each_query_answers_its_question(ledger, deck, sql):
    deck("deck", "One.", "Two.", "Three.")
    old = {"cohort": "a", "agent": "old", "created_at": "2026-03-03T12:00Z"}
    new = {"cohort": "b", "agent": "new", "created_at": "2026-03-11T12:00Z", "read": ["deck:1"]}
    found = {"retrieved": ["deck:1-3"], "read": ["deck:1-2"]}
    ledger.check(
        [
            {"run_id": "aged", "question": "Two?", "answer": "Two [deck:2].", **old, **found},
            {"run_id": "try-1", "key": "k", "answer": "One.", **new},
            {"run_id": "try-2", "key": "k", "answer": "One [deck:1].", **new},
            {"run_id": "half", "answer": "One [deck:1]. More.", **new},
        ]
    )
    deck("deck", "One.", "Second.", "Three.")
    cure = {code: row["cure"] for code, row in project.seed("codes").items()}

    queries = blocks("cookbook.md", "sql")

    assert [sql.tuples(query.replace("akm.", f'"{SCHEMA}".')) for query in queries] == [
        [("a", 1, 1, 1), ("b", 2, 0, Decimal("0.33"))],
        [(date(2026, 3, 2), 1, 0), (date(2026, 3, 9), 2, Decimal("0.67"))],
        [("stale", 1, cure["stale"]), ("uncited", 1, cure["uncited"])],
        [("aged", 1, "Two [deck:2].", ["stale"]), ("half", 2, "More.", ["uncited"])],
        [("aged", "Two?", "stale")],
        [("aged", "deck", 2, "Two.", "Second.")],
        [("deck", 1, 2)],
        [("deck", 2), ("deck", 3)],
        [("old", 3, 2, 0, 0), ("new", 0, 2, 2, 1)],
        [("k", 2, "verified")],
    ]


def test_the_ci_script_fails_on_a_held_answer_and_reports_it(url):
    [script] = blocks("ci.md", "sh")
    write("sources/deck.txt", "One.")
    write_jsonl("logs/a.jsonl", [{"run_id": "bare", "answer": "One [deck:1]. More."}])
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"

    done = subprocess.run(["sh", "-c", script], env=os.environ | {"PATH": path}, check=False)

    assert done.returncode == 1
    failures = ElementTree.parse("gate.xml").findall(".//failure")
    assert failures
    assert all("bare" in failure.text for failure in failures)
