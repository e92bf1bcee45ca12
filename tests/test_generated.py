"""The schema dump and the reference pages cannot drift. `make generated` mends a failure."""

import pytest
import yaml
from tests import generated
from tests.shared_data import ROOT

from groundbook import browse


def test_the_migrations_produce_schema_sql(url, sql):
    if sql.connection.info.server_version // 10000 != 15:
        pytest.skip("schema.sql is Postgres 15's dump, and each version words it differently")
    assert generated.schema_dump(url) == (ROOT / "migrations" / "schema.sql").read_text("utf-8")


@pytest.mark.parametrize("name", generated.PAGES)
def test_a_reference_page_is_current(name):
    assert generated.PAGES[name]() == (ROOT / name).read_text("utf-8")


def test_every_public_column_is_described(ledger):
    described = {
        model["name"]: {column["name"] for column in model["columns"] if column["description"]}
        for path in (ROOT / "models" / "marts").rglob("*.yml")
        for model in yaml.safe_load(path.read_text("utf-8")).get("models", ())
    }
    views = [view["name"] for view in ledger.views() if view["type"] == "view"]
    assert {view: set(browse.columns_of(ledger.database, view)) for view in views} == described
