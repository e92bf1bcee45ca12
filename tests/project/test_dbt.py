"""The repository is an ordinary dbt and Alembic project."""

import os
import subprocess
import sys
from pathlib import Path

from tests.helpers import SCHEMA, pg_dump
from tests.shared_data import ROOT


def shell(script, status=0):
    done = subprocess.run(
        ["bash", "-ec", f'eval "$(groundbook db env)"; {script}'],
        cwd=ROOT,
        env=os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def test_dbt_build_keeps_what_analysts_built_and_dbt_test_can_fail(ledger, deck, sql, admin):
    """In one test, since dbt takes long to parse the project for another database."""
    deck("deck", "One.", "Two.")
    ledger.check({"answer": "It is so [deck:1]. And so [deck:2]. Or not [deck:9]."})
    ledger.add("works", work_id="w", source="deck")
    deck("deck", "Zero.", "One.")
    admin("create view public.mine as select run_id, rs, name from run_metrics, thresholds")
    sql("grant select on run_metrics, thresholds to pg_monitor")
    before = admin("select * from mine")
    sql("alter view stg_claims rename column text to earlier_name")  # So it must be rebuilt.

    said = shell('dbt build; dbt docs generate --no-compile; ls "$DBT_TARGET_PATH"')

    assert "unit tests" in said
    assert "catalog.json" in said
    assert admin("select * from mine") == before
    for name in ("run_metrics", "thresholds"):
        assert sql.value("select has_table_privilege('pg_monitor', %s, 'select')", name)
    assert sql.value("select min(text) from stg_claims") == "And so [deck:2]."
    assert not sql("select from pg_class where relname ~ '__old'")

    sql("delete from standing_text")
    said = shell("groundbook dbt test --select standing_text_follows_the_ledger", status=1)
    assert "FAIL 2" in said


def test_alembic_goes_up_and_leaves_nothing_on_the_way_down(url, server, new_database, sql):
    empty = pg_dump(server.url(new_database("template0")))
    shell("alembic downgrade base")
    assert pg_dump(url) == empty
    shell("alembic upgrade head")
    assert sql.value("select to_regclass(%s) is not null", f'"{SCHEMA}".evidence_state')
