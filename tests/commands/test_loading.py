"""Commands are imported when they are asked for."""

import subprocess
import sys
from importlib import import_module

from tests.helpers import write

from groundbook.commands import main
from groundbook.commands.jobs import REPORTERS
from groundbook.ledger.registry import HANDLERS


def test_each_name_leads_to_its_command():
    assert [command.name for command in main.commands.values()] == list(main.commands)


def test_each_kind_of_job_that_a_command_starts_has_its_report():
    assert REPORTERS.keys() == {handler.kind for handler in HANDLERS} - {"ticket"}
    for module in REPORTERS.values():
        assert callable(import_module(f"groundbook.commands.{module}").report_job)


def test_check_imports_no_heavy_library_and_no_other_subject(deck):
    deck("deck", "One.")
    command = ["-X", "importtime", "-m", "groundbook", "check", write("a.md", "So [deck:1].")]
    said = subprocess.run([sys.executable, *command], capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in said.stderr.splitlines()}
    assert "psycopg" in imported
    assert not imported & {
        *("alembic", "dbt", "great_expectations", "pandas", "rich", "sqlalchemy", "yaml"),
        *(f"groundbook.{name}" for name in ("jobs", "publications", "review", "vault")),
    }
