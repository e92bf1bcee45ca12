"""The schema dump and the reference pages cannot drift. `make generated` mends a failure."""

import re

import psycopg
import pytest
import yaml
from tests import generated
from tests.helpers import SCHEMA
from tests.manual import reference
from tests.public import PUBLIC, python_names
from tests.shared_data import ROOT

from groundbook import project
from groundbook.records import views as public_views


def without_models(dump):
    """dbt's functions rest on its views, which the dump leaves out."""
    names = "|".join(project.model_names())
    return re.sub(rf"(?ms)^CREATE FUNCTION akm\.({names})\(.*?^END;\n\n", "", dump)


def statements(dump):
    """In no order, since that follows dbt's functions, and without 18's names for NOT NULL."""
    return sorted(re.sub(r"CONSTRAINT \w+ NOT NULL", "NOT NULL", dump).strip().split("\n\n"))


def test_the_migrations_produce_schema_sql(url, sql, server, new_database):
    made = generated.schema_dump(url)
    kept = (ROOT / "migrations" / "schema.sql").read_text("utf-8")
    if sql.connection.info.server_version // 10000 != 15:
        # schema.sql is Postgres 15's dump. Another version loads it, and words it in its own way.
        with psycopg.connect(loaded := server.url(new_database("template0"))) as connection:
            connection.execute("set check_function_bodies = off")
            connection.execute(without_models(kept))
            connection.execute(f'alter schema akm rename to "{SCHEMA}"')
        made, kept = statements(without_models(made)), statements(generated.schema_dump(loaded))
    assert made == kept


@pytest.mark.parametrize("page", reference.PAGES, ids=lambda page: page.stem)
def test_a_reference_page_is_current(page):
    text = page.read_text("utf-8")
    assert text.count("<!-- generated: ") == text.count("<!-- end of ")
    assert reference.renewed(text) == text


def test_the_reference_shows_all_that_is_public():
    pages = {page.stem: page.read_text("utf-8") for page in reference.PAGES}
    assert [name for name, _ in python_names() if f"`{name}`" not in pages["python"]] == []
    relations = {name for names in PUBLIC["relations"].values() for name in names}
    assert set(re.findall(r"^### (\w+)$", pages["views"], re.MULTILINE)) == relations


def test_a_part_is_renewed_but_keeps_what_was_written_for_it():
    page = (ROOT / "docs" / "reference" / "routes.md").read_text("utf-8")
    reworded = page.replace("Logs you out.", "Ends the login.")

    assert reference.renewed(reworded.replace("| POST |", "| PUT |")) == reworded != page
    with pytest.raises(AssertionError, match="Add a row for `/logout`"):
        reference.renewed(page.replace("`/logout` |", "`/gone` |"))


def test_every_public_column_is_described(ledger):
    described = {
        model["name"]: {column["name"] for column in model["columns"] if column["description"]}
        for path in (ROOT / "models" / "marts").rglob("*.yml")
        for model in yaml.safe_load(path.read_text("utf-8")).get("models", ())
    }
    views = [view["name"] for view in ledger.views() if view["type"] == "view"]
    assert {
        view: set(public_views.columns_of(ledger.database, view)) for view in views
    } == described
