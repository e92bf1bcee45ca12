"""A ledger of every format version still opens. `make ledger` writes the newest one."""

import re

import pytest
from tests.generated import schema_dump
from tests.helpers import SCHEMA, pg_dump
from tests.ledgers import kept

import groundbook
from groundbook import project
from groundbook.database import inventory

# A release may reword what a code means, and that changes nobody's record.
WORDING = {"attention": {"meaning", "cure"}, "vault_findings": {"meaning", "cure"}}
# Nor does a better ranking of which slide to suggest.
WORDING["suggested_citations"] = {"source", "slide", "is_passage", "shared_words"}
# Lookups that a later version does without. They held nothing of their own.
GONE = {"run_slides"}


def as_far_as_known(rows, known, left_out=()):
    """Without the columns that a later version has appended."""
    columns = known[0].keys() - left_out if known else ()
    return kept.ordered({column: row[column] for column in columns} for row in rows)


def shape(url):
    """Postgres 18 names not-null constraints, and differently in a table that it has restored."""
    return re.sub(r" CONSTRAINT \w+_not_null\d* NOT NULL", " NOT NULL", schema_dump(url))


def test_the_newest_version_has_a_ledger_as_has_each_released_one():
    assert {inventory.revisions()[-1], *kept.RELEASED} <= set(kept.versions()), "Run make ledger."


@pytest.mark.parametrize("version", kept.versions())
def test_a_committed_ledger_opens_with_identical_views(version, url, new_database, sql):
    old = url.replace(sql.value("select current_database()"), new_database("template0"))
    kept.load(version, old)
    # Its own views say what it showed. Both readings are of today, so no date can make them differ.
    before = kept.contents(old)
    assert kept.empty_tables(old) == []
    assert before["run_metrics"]

    groundbook.init(old)
    after = kept.contents(old)
    for run in before["run_metrics"]:
        if "statements" not in run and run["run_id"] == "careless":
            # The sentence that a human exempted has left both sides of the ratios.
            stated = run["sentences"] - run["exempt_sentences"]
            run["rs"] = run["supported_sentences"] / stated
            run["cite_ratio"] = run["cited_sentences"] / stated
    for name in (
        before.keys()
        - GONE
        - project.seed_names()
        - {"alembic_version", "counting", inventory.MARKER}
    ):
        shown = [
            as_far_as_known(rows, before[name], WORDING.get(name, ()))
            for rows in (after[name], before[name])
        ]
        assert shown[0] == shown[1], name
    assert shape(old) == shape(url), "It lacks a migration's edit. Run make ledger."

    with groundbook.connect(old, schema=SCHEMA) as ledger:
        assert ledger.check({"answer": "Weigh it [bread:2]."})[0]["verdict"] == "verified"


def test_an_old_ledger_is_dropped_with_the_views_that_have_since_gone(url, new_database, sql, cli):
    old = url.replace(sql.value("select current_database()"), new_database("template0"))
    empty = pg_dump(old)
    kept.load(kept.RELEASED[0], old)
    cli("drop", "--yes", "--db", old)
    assert pg_dump(old) == empty


@pytest.mark.parametrize("version", kept.versions())
def test_a_committed_ledger_names_no_machine(version):
    script = (kept.FOLDER / f"{version}.sql").read_text("utf-8")
    spelt = "".join(
        bytes.fromhex(digits).decode(errors="ignore") for digits in re.findall(r"\\x(\w+)", script)
    )
    assert "/srv/examples/" in spelt
    assert not re.findall(r"/(?:tmp|home|Users|root|var)/\S*|127\.0\.0\.1", script + spelt)
