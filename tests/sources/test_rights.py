"""An agent's role neither revises another's source nor tells another role what to read."""

import json
import re
from pathlib import Path

import pytest
from tests.helpers import pick, write
from tests.shared_data import ROOT

import groundbook
from groundbook.sources import sync

NOT_ITS_OWN = "source_is_revised_by_its_adder"
COLUMNS = (
    "source_id, name, revision_id, lineage, superseded_by, origin, location, path, file_sha256"
)
FOLDER = "insert into origin (location, kind, path, settings) values (%s, 'folder', %s, %s)"


def version_of(name, /, **changed):
    """The statement that repeats a source's latest version, but for these columns."""
    values = ", ".join(changed.get(column, column) for column in COLUMNS.split(", "))
    return f"""insert into source_version ({COLUMNS}) select {values} from source_version
               where name = '{name}' order by seq desc limit 1"""


def new_source(role, name, text, **whereabouts):
    source_id = role.value("insert into source default values returning source_id")
    revision_id = role.value("select store_revision(%s, '{1}', '{null}', %s)", source_id, [text])
    row = {"source_id": source_id, "revision_id": revision_id, "name": name, **whereabouts}
    slots = ", ".join(["%s"] * len(row))
    role(f"insert into source_version ({', '.join(row)}) values ({slots})", *row.values())


def slides(ledger):
    return dict(pick(ledger.show("slides"), "source", "text"))


@pytest.fixture
def agent(login):
    return login("agent")


def test_anothers_source_stays_as_it_is_and_its_own_may_change(ledger, deck, agent, login, cli):
    deck("deck", "Old.", lineage="east")
    ledger.check({"run_id": "r", "answer": "Old [deck:1]."})
    deck("deck", "New.")
    Path("deck.txt").rename("renamed.txt")
    ledger.sources.sync()
    new_source(agent, "own", "Mine.")

    for change in (
        {"revision_id": "revision_id - 1"},
        {"revision_id": "null"},
        {"lineage": "'west'"},
        {"path": "null"},
        {"name": "'other'"},
        {"superseded_by": "source_id + 1"},
    ):
        agent.refuses(NOT_ITS_OWN, version_of("renamed", **change))
    agent.refuses(NOT_ITS_OWN, "select store_revision(1, '{1}', '{null}', '{Old.}')")
    agent.refuses(NOT_ITS_OWN, version_of("own", name="'deck'"))
    login("agent").refuses(NOT_ITS_OWN, version_of("own", lineage="'west'"))
    for arguments in (
        ["add", write("old.txt", "Old."), "--name", "renamed"],
        ["add", "renamed.txt", "--lineage", "west"],
        ["detach", "renamed.txt"],
    ):
        assert NOT_ITS_OWN in cli("--db", agent.url, "sources", *arguments, status=3).stderr
    cli("--db", agent.url, "sources", "add", "renamed.txt")
    assert ledger.show("run_metrics")[0]["hold_reason"] == "stale"

    agent(version_of("own", lineage="'west'"))
    login("human")(version_of("own", lineage="'east'"))
    agent.refuses(NOT_ITS_OWN, version_of("own", lineage="'west'"))


def test_an_agents_check_finds_a_change_and_leaves_it_to_a_trusted_sync(ledger, agent):
    for name in ("same", "edited", "deleted"):
        write(f"decks/{name}.txt", f"It is {name}.")
    ledger.sources.add("decks", write("single.txt", "One."))
    write("decks/edited.txt", "Other words.")
    write("decks/new.txt", "Brand new.")
    write("single.txt", "Two.")
    Path("decks/deleted.txt").unlink()
    before = slides(ledger)

    with groundbook.connect(agent.url) as own:

        def changed(names):
            found = sync.notice_changes(own.database, names)
            return {name for name, state in found.items() if state.is_changed}

        assert changed(None) == {"edited", "deleted", "single"}
        assert changed(["same", "edited"]) == {"edited"}
        own.check({"answer": "Two [single:1]."}, sources=["single.txt", "decks"])
        assert slides(ledger) == before | {"new": "Brand new."}
        ledger.sources.sync()
        assert changed(None) == set()
    assert slides(ledger)["edited"] == "Other words."


def test_no_other_role_reads_where_an_agent_points(ledger, agent, cli, deck):
    deck("deck", "One.")
    secret = write("private/diary.txt", "Dear diary.").resolve()
    agent(FOLDER, str(secret.parent), bytes(secret.parent), "{}")
    new_source(agent, "bait", "Bait.", path=bytes(secret), location=str(secret))
    cli("status")
    assert "re-read only by that role" in cli("sources", "sync").stderr
    # A trusted version of that source must not make its path a trusted one.
    ledger.sources.supersede("bait", "deck")
    ledger.sources.reinstate("bait")
    ledger.sources.sync()
    assert slides(ledger) == {"deck": "One.", "bait": "Bait."}

    ledger.sources.add("private")
    assert slides(ledger)["diary"] == "Dear diary."
    agent.refuses(NOT_ITS_OWN, FOLDER, str(secret.parent), b"/elsewhere", "{}")


def test_an_agent_follows_its_own_folder(agent, ledger):
    with groundbook.connect(agent.url) as own:
        own.sources.add(write("mine/note.txt", "One.").parent)
        write("mine/note.txt", "Two.")
        assert ledger.sources.sync() == []
        assert pick(own.sources.sync(), "change") == [("revised",)]


def test_a_trusted_sync_takes_no_agents_word_for_a_file(ledger, agent):
    ledger.sources.add(write("decks/first.txt", "One.").parent, lineage="east")
    real, folder = write("decks/second.txt", "The real words.").resolve(), Path("decks").resolve()
    digest = agent.value("select encode(sha256('The real words.'), 'hex')")
    whereabouts = {"origin": str(folder), "path": bytes(real), "file_sha256": digest}
    new_source(agent, "second", "Forged.", lineage="west", first_slide=2**31 - 1, **whereabouts)
    new_source(agent, "third", "It took the name first.")
    write("decks/third.txt", "Three.")

    ledger.check({"answer": "So [second:1]."})
    assert slides(ledger) == {"first": "One.", "second": "The real words.", "third": "Three."}
    assert {row["lineage"] for row in ledger.show("sources")} == {"east"}


def test_malformed_places_that_an_earlier_format_took_stop_nobody(ledger, deck, sql, cli):
    deck("deck", "One.")
    for table in ("origin", "source_version"):
        sql(f"alter table {table} drop constraint followed_place_is_well_formed")
    for number, (kind, path, settings) in enumerate(
        [
            ("folder", None, {}),
            ("folder", b"/a\0b", {}),
            ("folder", b"/tmp", {"surprise": 1}),
            ("folder", b"/tmp", []),
            ("table", None, {}),
            ("table", None, {"table": "pages"}),
        ]
    ):
        query = "insert into origin (location, kind, path, settings) values (%s, %s, %s, %s)"
        sql(query, f"place {number}", kind, path, json.dumps(settings))
    new_source(sql, "odd", "Odd.", path=b"/a\0b")
    for command in (["status"], ["sources", "sync"], ["sources", "detach", "deck.txt"]):
        cli(*command)
    assert slides(ledger) == {"deck": "One.", "odd": "Odd."}


def test_an_upgrade_tells_an_agents_earlier_rows_from_the_owners(sql, agent, login, ledger):
    """The migration's own block, run on rows as an earlier format had them."""
    script = (ROOT / "migrations" / "versions" / "0016_rights.up.sql").read_text("utf-8")
    marking = script[script.index("do $$") : script.index("-- Whether this connection")]
    human, revoked = login("human"), login("agent")
    roles = {"owner": sql, "human": human, "agent": agent, "revoked": revoked}
    for name, role in roles.items():
        role(FOLDER, name, f"/{name}".encode(), "{}")
    ledger.revoke(revoked.role)
    for table in re.search(r"'{(.*)}'::regclass", marking)[1].split(", "):
        sql(f"drop trigger step3_trust on {table}; alter table {table} drop is_trusted cascade")
    sql(marking)
    assert dict(sql.tuples("select location, is_trusted from origin")) == {
        "owner": True,
        "human": True,
        "agent": False,
        "revoked": False,
    }
