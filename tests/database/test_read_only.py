"""A read-only database refuses a write with the same error as a replica does."""

import pytest
from tests.helpers import write


@pytest.fixture(autouse=True)
def read_only(ledger, deck, admin):
    deck("deck", "One.")
    ledger.check({"answer": "So [deck:1]."})
    name = admin.value("select current_database()")
    admin(f"alter database {name} set default_transaction_read_only = on")


def test_readers_go_on_and_are_told_of_a_change_that_cannot_be_stored(cli):
    assert not cli("status").stderr
    write("deck.txt", "Revised.")
    for command in (["status"], ["report", "--out", "report.html"]):
        assert "sources sync on the primary" in cli(*command).stderr
    assert cli.json("show", "run_metrics")[0]["verdict"] == "verified"
    assert cli.json("sources", "search", "one")[0]["marker"] == "[deck:1]"


@pytest.mark.parametrize(
    "command", ["check a.md", "sources add a.md", "add terms --term x", "init"]
)
def test_a_writer_is_sent_to_the_primary(cli, command):
    write("a.md", "Bare.")
    assert "Give --db the primary server" in cli(*command.split(), status=4).stderr
