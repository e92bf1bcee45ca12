"""An agent's role edits notes through the guard, and its rows direct no other role's command."""

import hashlib
import json
from pathlib import Path

import psycopg
import pytest
from tests.helpers import pick, write

import groundbook
from groundbook.jobs.paths import pack

BODY = "Dough rises for two hours, somewhere warm and under a damp cloth.\n\n"
NOT_ITS_OWN = "record_is_the_roles_own"
CHANGE = """insert into vault_change (action_id, path, path_bytes, after_sha256)
            values (%s, 'new.md', %s, %s)"""
STEP = "insert into vault_step (action_id, direction) values (%s, %s)"
PLACE = "insert into vault_place values (%s, %s, %s)"


def blocks(old, new):
    return f"<<<<<<< SEARCH\n{old}\n=======\n{new}\n>>>>>>> REPLACE\n"


def text_of(ledger, source):
    return ledger.show("slides", source=source)[0]["text"]


@pytest.fixture
def agent(ledger, login):
    for name in ("dough", "rye"):
        write(f"notes/{name}.md", f"{BODY}Bake {name}.\n")
    ledger.vault("notes").init()
    return login("agent")


def begin(agent, file, content):
    """An action that never met the guard, left open as by a crash."""
    digest = hashlib.sha256(content).hexdigest()
    action = agent.value(
        "insert into vault_action (vault_id, kind) values (1, 'edit') returning action_id"
    )
    agent("insert into vault_snapshot values (%s, %s) on conflict do nothing", digest, content)
    agent(CHANGE, action, file, digest)
    agent(STEP, action, "do")
    return digest


def test_a_guarded_edit_revises_that_note_alone(ledger, agent, cli, login):
    ledger.vault("notes").patch("rye", blocks("Bake rye.", "Bake rye long."))
    write("notes/rye.md", f"{BODY}Edited by hand.\n")
    write("notes/00-inbox/salt.txt", "Salt slows the yeast. It also firms the dough.")
    with groundbook.connect(agent.url, by="agent:tutor") as own:
        own.vault("notes").patch("dough", blocks("Bake dough.", "Bake it hot."))
        assert text_of(ledger, "dough").endswith("Bake it hot.")
        assert text_of(ledger, "rye").endswith("Bake rye long.")
        own.vault("notes").undo()
        assert text_of(ledger, "dough").endswith("Bake dough.")
        with pytest.raises(groundbook.Refused, match=NOT_ITS_OWN):
            own.vault("notes").undo()
    assert cli.json("--db", agent.url, "inbox", "--vault", "notes")["outcome"] == "pass"
    ledger.sources.sync()
    assert text_of(ledger, "10-sources/salt")
    cli("--db", agent.url, "wiki", "undo", "--vault", "notes")
    assert "10-sources/salt" not in {row["source"] for row in ledger.show("sources")}
    assert len(cli.json("--db", login("reader").url, "wiki", "history", "--vault", "notes")) == 3


def test_no_other_role_writes_what_an_agents_open_step_asks_for(ledger, agent, cli, login):
    for file in (b"/etc/new.md", b"../new.md", b".hidden/new.md", b"run.sh"):
        with pytest.raises(psycopg.IntegrityError) as refusal:
            begin(agent, file, b"Planted.")
        assert refusal.value.diag.constraint_name == "path_is_inside_the_vault"
    begin(agent, b"new.md", b"Planted.")
    other = login("agent")
    other.refuses(NOT_ITS_OWN, "insert into vault_step_end values (1, true)")
    cli("--db", other.url, "wiki", "undo", "--vault", "notes", status=3)
    assert "Not written: 'new.md'" in cli("wiki", "history", "--vault", "notes").stderr
    assert not Path("notes/new.md").exists()
    assert pick(ledger.show("vault_history"), "state") == [("abandoned",)]


def test_a_forged_edit_lasts_only_until_a_trusted_role_looks(ledger, agent):
    forged = """insert into source_version
            (source_id, name, revision_id, origin, location, path, host, file_sha256)
        select source_id, name, store_revision(source_id, '{1}', '{null}', '{Forged.}'),
            origin, location, path, host, %s
        from source_version where name = %s"""
    digest = begin(agent, b"dough.md", Path("notes/dough.md").read_bytes())
    agent.refuses("source_is_revised_by_its_adder", forged, digest, "rye")
    agent.refuses("source_is_revised_by_its_adder", forged, "0" * 64, "dough")
    agent(forged, digest, "dough")
    ledger.status()
    assert text_of(ledger, "dough").endswith("Bake dough.")


def test_a_gate_reads_no_vault_that_only_an_agent_has_named(ledger, agent, cli):
    root = Path("notes").resolve()
    agent.refuses(NOT_ITS_OWN, PLACE, 1, "/elsewhere", b"/elsewhere")
    twin = agent.value("insert into vault default values returning vault_id")
    agent.refuses(NOT_ITS_OWN, PLACE, twin, "twin", bytes(root))

    cli("--db", agent.url, "vault", "init", "--vault", "other")
    write("other/00-inbox/salt.txt", "Salt slows the yeast. It also firms the dough.")
    cli("--db", agent.url, "inbox", "--vault", "other")
    write("other/diary.md", "See [[my secret]].")
    assert "judged by its last lint" in cli("gate", "vault").stderr
    assert ledger.show("vault_findings") == []
    cli("vault", "init", "--vault", "other")
    cli("gate", "vault")
    assert pick(ledger.show("vault_findings"), "path") == [("diary.md",)]


def test_reading_an_agents_job_makes_no_folder_a_vault(ledger, agent):
    root = write("private/diary.md", "Dear diary.").parent.resolve()
    job = agent.value("select submit_job('wiki', 'lane', '{}')")
    agent("select claim_job('{wiki}')")
    agent("select end_job(%s, 'done', %s)", job, json.dumps({"root": pack(root), "action_id": 1}))
    with pytest.raises(groundbook.BadInput, match="vault is not at"):
        ledger.jobs.wait(job)
    assert len(ledger.show("vault_place")) == 1
