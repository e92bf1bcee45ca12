"""The repository as a package in someone else's dbt project."""

import json
import subprocess
from pathlib import Path

import pytest
import yaml
from tests.helpers import SCHEMA, write
from tests.shared_data import ROOT

from groundbook.database.dbt import invocation

RELATIONS = """
    select relname::text from pg_class
    where relnamespace = to_regnamespace(quote_ident(%s)) and relkind in ('r', 'v') order by 1
"""


@pytest.fixture
def host(ledger):
    """Runs dbt in a project with its own target, naming macros, model and seed."""
    profile = yaml.safe_load((ROOT / "profiles.yml").read_text("utf-8"))
    profile["groundbook"]["outputs"]["ledger"]["schema"] = "analytics"
    write("profiles.yml", yaml.safe_dump({"shop": profile["groundbook"]}))
    write("packages.yml", yaml.safe_dump({"packages": [{"local": str(ROOT)}]}))
    write("models/held.sql", "select run_id from {{ ref('run_metrics') }} where verdict = 'held'")
    write("seeds/teams.csv", "team\nbakers\n")
    write(
        "macros/names.sql",
        "{% macro generate_alias_name(name, node) %}shop_{{ node.name }}{% endmacro %}"
        "{% macro generate_schema_name(name, node) %}{{ target.schema }}{% endmacro %}",
    )

    def dbt(*arguments, status=0, **settings):
        own = {"name": "shop", "profile": "shop", "vars": {"groundbook_schema": SCHEMA}}
        write("dbt_project.yml", yaml.safe_dump(own | settings))
        command, environment = invocation(ledger.database, ledger.settings, arguments)
        del environment["GROUNDBOOK_SCHEMA"]
        here = {"DBT_PROJECT_DIR": ".", "DBT_PROFILES_DIR": ".", "DBT_TARGET_PATH": "target"}
        done = subprocess.run(command, env=environment | here, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return " ".join(done.stdout.split())

    # What `dbt deps` makes of a local package.
    Path("dbt_packages").mkdir()
    Path("dbt_packages/groundbook").symlink_to(ROOT)
    return dbt


def test_a_host_builds_on_our_views_and_ours_stay_in_the_sidecar(host, ledger, sql):
    ledger.check({"run_id": "bare", "answer": "No marker."})
    ours = sql.tuples(RELATIONS, SCHEMA)
    sql("drop view daily_metrics")
    seed_file = "select pg_relation_filenode('thresholds')"
    before = sql.value(seed_file)

    selected = ("+held", "daily_metrics", "thresholds", "teams")
    documented = {"+persist_docs": {"relation": True}}
    host("build", "--select", *selected, "--exclude-resource-type", "unit_test", models=documented)

    assert sql.tuples("select * from analytics.shop_held") == [("bare",)]
    assert sql.tuples(RELATIONS, "analytics") == [("shop_held",), ("shop_teams",)]
    assert sql.tuples(RELATIONS, SCHEMA) == ours
    assert sql.value("select obj_description('stg_slides'::regclass)") is None, "it would be public"
    assert sql.value(seed_file) == before, "a truncated seed is empty to a concurrent reader"

    host("source", "freshness")
    results = json.loads(Path("target/sources.json").read_text("utf-8"))["results"]
    states = {result["unique_id"].rpartition(".")[2]: result["status"] for result in results}
    assert (states["run"], states["source_version"]) == ("pass", "warn")


def test_a_hosts_settings_and_namesakes_cannot_replace_our_views(host, sql):
    definition = "select pg_get_viewdef('run_metrics'), pg_get_viewdef('int_runs')"
    before = sql.tuples(definition)

    said = host("run", status=2, models={"+materialized": "table"})
    assert "add groundbook: {+materialized: groundbook_view," in said
    # As views, these would lend the private tables to every reader.
    said = host("parse", status=2, models={"groundbook": {"+materialized": "groundbook_view"}})
    assert "ticket_" in said

    write("models/stg_runs.sql", "select 1 as run_id")
    said = host("run", "--select", "int_runs", status=1)
    assert "model.shop.stg_runs has the name of one of Groundbook's" in said
    assert sql.tuples(definition) == before


def test_every_public_column_has_its_description_as_a_comment(ledger, sql):
    views = [view["name"] for view in ledger.views() if view["type"] == "view"]
    comments = sql.tuples(
        """select relname::text, attname::text, col_description(attrelid, attnum)
           from pg_attribute join pg_class on pg_class.oid = attrelid
           where relnamespace = to_regnamespace(quote_ident(%s)) and relname = any(%s)
               and attnum > 0 and not attisdropped""",
        SCHEMA,
        [*views, "run", "claim", "evidence_state"],
    )
    assert [(name, column) for name, column, comment in comments if not comment] == []
    assert ("run_metrics", "question", "What was asked.") in comments
