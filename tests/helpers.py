"""What tests share besides fixtures."""

import json
import os
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest

from groundbook.database import embedded
from groundbook.database.binaries import find_server

# Not the default, and a reserved word: whatever forgets the placeholder or its quotes fails.
SCHEMA = "order"
# By default the ledger belongs to a role that may only create a schema, as on a company's server.
OWNER = {"plain": "keeper", "superuser": embedded.OWNER}[os.environ.get("TEST_OWNER") or "plain"]
PASSPHRASE = "a made-up passphrase"


class Sql:
    def __init__(self, connection):
        self.connection = connection

    def __call__(self, query, *params):
        cursor = self.connection.execute(query, params or None)
        return cursor.fetchall() if cursor.description else None

    def tuples(self, query, *params):
        return [tuple(row.values()) for row in self(query, *params)]

    def value(self, query, *params):
        [(value,)] = self.tuples(query, *params)
        return value

    def refuses(self, rule, query, *params):
        """`rule` is a constraint's name, or the column that may not be null."""
        with pytest.raises(psycopg.IntegrityError) as refusal:
            self(query, *params)
        assert (refusal.value.diag.constraint_name or refusal.value.diag.column_name) == rule


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def write_jsonl(name, rows):
    return write(name, "".join(json.dumps(row) + "\n" for row in rows))


def pick(rows, *columns):
    return [tuple(row[column] for column in columns) for row in rows]


def at_once(*jobs):
    """Runs the jobs in threads that start together, and returns their results."""
    barrier = threading.Barrier(len(jobs))
    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(lambda job: (barrier.wait(), job())[1], jobs))


def pg_dump(url, *options):
    dump = subprocess.run(
        [find_server() / "pg_dump", *options, url],
        capture_output=True,
        check=True,
        encoding="utf-8",
    ).stdout
    # These two lines carry a key that is new in every dump.
    lines = dump.splitlines(keepends=True)
    return "".join(line for line in lines if not line.startswith(("\\restrict", "\\unrestrict")))


def failing(receipt):
    """How many offenders each failed criterion of a gate has."""
    return {
        row["criterion"]: row["offender_count"]
        for row in receipt["verdict"]
        if row["verdict"] == "fail"
    }


# Markup, a template's syntax, and a word too long for any line.
HOSTILE = "</title><script>alert(1)</script><img src=x onerror=alert(1)>\"'{{7*7}}" + "W" * 150


def assert_text_stayed_text(page):
    """Of a page in Chromium whose user fields hold HOSTILE."""
    assert page.locator("script, img, [onerror]").count() == 0
    assert "<script>alert(1)</script>" in page.inner_text("body")
    for width in (1280, 360):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def most_rows(plan):
    """That any one step of an analysed plan went through."""
    own = (plan["Actual Rows"] + plan.get("Rows Removed by Filter", 0)) * plan["Actual Loops"]
    return max([own, *map(most_rows, plan.get("Plans", ()))])
