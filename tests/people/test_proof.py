"""A human's act needs proof, however it reaches the ledger."""

import os
import pty
import select
import subprocess
import sys
import unicodedata
import uuid

import psycopg
import pytest
from tests.helpers import PASSPHRASE, write, write_jsonl

import groundbook
from groundbook.jobs import Handler, Queue, Request
from groundbook.people import passphrase

WITHDRAW = ("add", "withdrawals", "--run-id", "r", "--reason", "Wrong.", "--by", "human:kim")


@pytest.fixture
def unproven(ledger, deck, monkeypatch):
    """A ledger with a run, and no passphrase in the environment. `ledger` still has it."""
    deck("deck", "One.")
    ledger.check({"run_id": "r", "answer": "Bare."})
    monkeypatch.delenv("GROUNDBOOK_PASSPHRASE")


def at_terminal(arguments, *dialogue, status=0):
    """Runs a command on a real terminal, answers each prompt, and returns all that was shown."""
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "groundbook", *arguments]
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True
    ) as process:
        os.close(theirs)
        shown, answered, waiting = b"", 0, list(dialogue)
        try:
            while select.select([ours], [], [], 100)[0] and (more := os.read(ours, 4096)):
                shown += more
                if waiting and shown[answered:].endswith(waiting[0][0].encode()):
                    os.write(ours, f"{waiting.pop(0)[1]}\n".encode())
                    answered = len(shown)
        except OSError:
            pass  # Linux says so when the other side has closed.
        os.close(ours)
    assert (process.returncode, waiting) == (status, []), shown.decode()
    return shown.decode()


def test_every_way_in_is_refused_without_proof_and_open_with_it(
    unproven, cli, ledger, sql, admin, monkeypatch
):
    role = f"editor_{uuid.uuid4().hex[:8]}"
    admin(f"create role {role} login")
    ledger.users.add("old")
    ledger.users.disable("old")
    labels = [
        {"run_id": "r", "claim_id": "1", "supported": False, "reason": "No.", "judge": judge}
        for judge in ("agent:a", "human:kim", "human:lee")
    ]
    write_jsonl("labels.jsonl", labels)
    write("answer.md", "One [deck:1].")
    acts = [
        WITHDRAW,
        ("load", "support", "labels.jsonl", "--skip-refused", "refused.csv"),
        ("sources", "add", "deck.txt", "--layer", "source", "--by", "human:kim"),
        ("check", "answer.md", "--agent", "human:kim"),
        ("users", "add", "new", "--owner"),
        ("users", "reset", "old"),
        ("users", "enable", "old"),
        ("db", "grant", role, "--as", "human"),
        ("forget", "run", "r", "--yes"),
    ]
    tables = ("support", "withdrawal", "layer_map", "run", "receipt", "account", "role_binding")
    contents = "select " + " || ".join(f"array(select t::text from {name} as t)" for name in tables)
    before = sql.value(contents)
    for act in acts:
        assert "A person must do this" in cli(*act, status=3).stderr, act
    monkeypatch.setenv("GROUNDBOOK_PASSPHRASE", "a guess")
    assert "passphrase is wrong" in cli(*WITHDRAW, status=3).stderr
    assert sql.value(contents) == before

    monkeypatch.setenv("GROUNDBOOK_PASSPHRASE", PASSPHRASE)
    for act in acts:
        cli(*act)
    assert sql.value("select count(*) from support where judge like 'human:%%'") == 2


def test_what_is_no_humans_word_needs_none(unproven, cli, sql):
    write("answer.md", "Bare again.")
    cli("check", "answer.md", "--no-strict")
    cli("status", "--by", "human:kim")
    cli("forget", "run", "r", "--dry-run", "--by", "human:kim")
    cli("add", "works", "--work-id", "w", "--author", "human:kim")
    sql("insert into withdrawal values ('r', 'The owner may.', 'human:kim')")


def test_python_takes_the_passphrase_and_proof_outlasts_a_rollback(unproven, sql):
    with groundbook.connect(by="human:kim") as ledger:
        with pytest.raises(groundbook.Refused, match="A person must"):
            ledger.add("terms", term="never")
        with (
            pytest.raises(groundbook.Refused, match="A person must"),
            ledger.run(agent="human:kim") as run,
        ):
            run.answer("One [deck:1].")
    with groundbook.connect(by="human:kim", passphrase=f"{PASSPHRASE}\n") as ledger:
        once = iter([{"answer": "One [deck:1].", "agent": "human:kim"}])
        assert len(ledger.check(once, dry_run=True)) == 1
        ledger.add("terms", term="never")
        # The proof is the caller's, and is not left on the connection.
        with ledger.database.proven("human:lee"), pytest.raises(groundbook.Refused):
            ledger.add("terms", term="always")
    assert sql.tuples('select term, "by" from term') == [("never", "human:kim")]


def test_a_job_carries_its_submitters_proof_and_no_more(unproven, ledger, sql):
    def ban(job):
        return {"seq": job.database.insert("term", job.payload)["seq"]}

    def queue(ledger):
        return Queue(ledger.database, ledger.settings, [Handler("ban", ban, lambda _: None)])

    def submit(by, tag, **proof):
        with groundbook.connect(by=by, **proof) as own:
            return queue(own).submit(Request("ban", "lane", {"term": f"{by} {tag}", "by": tag}))

    with pytest.raises(groundbook.Refused, match="A person must"):
        submit("human:kim", "human:kim")
    submit("human:kim", "human:kim", passphrase=PASSPHRASE)
    submit("human:kim", "human:lee", passphrase=PASSPHRASE)
    queue(ledger).work(once=True)
    borrower = submit("agent:a", "human:kim")
    with pytest.raises(groundbook.Refused, match="A person must"):
        queue(ledger).wait(borrower)  # although this process has the passphrase
    assert sql.tuples("select term from term") == [("human:kim human:kim",)]


def test_a_humans_role_is_proof_and_no_role_reads_the_hash(
    unproven, ledger, admin, cli, connect_sql, url
):
    for kind in ("reader", "agent", "human"):
        role = f"{kind}_{uuid.uuid4().hex[:8]}"
        admin(f"create role {role} login")
        ledger.grant(role, kind)
        own = connect_sql(user=role)
        assert own.value("select passphrase_set_at from passphrase_status")
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            own("select * from passphrase")
    cli(*WITHDRAW, "--db", f"{url}&user={role}")


def test_the_variable_sets_it_only_before_the_first_run(ledger, cli, sql, monkeypatch):
    sql("delete from passphrase")
    assert "Passphrase none is set" in cli("status").stdout
    monkeypatch.setenv("GROUNDBOOK_PASSPHRASE", "소금 한 꼬집")
    cli("add", "terms", "--term", "never", "--by", "human:kim")
    assert cli.json("status")["passphrase_set_at"]
    assert sql.value("select hash from passphrase").startswith("scrypt$32768$8$3$")
    assert passphrase.matches(ledger.database, unicodedata.normalize("NFD", "소금 한 꼬집"))

    sql("delete from passphrase")
    ledger.check({"run_id": "r", "answer": "Bare."})
    assert "only a terminal can set one" in cli(*WITHDRAW, status=3).stderr
    cli("passphrase", status=3)
    assert not sql("select from passphrase")


def test_a_person_types_it_at_a_terminal(unproven, ledger, sql):
    rows = [{"term": term, "by": f"human:{term}"} for term in ("kim", "lee")]
    load = ("load", "terms", str(write_jsonl("terms.jsonl", rows)))
    at_terminal(load, ("passphrase: ", ""), status=3)
    shown = at_terminal(load, ("passphrase: ", "a slip"), ("Try again: ", PASSPHRASE))
    assert "a slip" not in shown
    assert PASSPHRASE not in shown
    assert sql.value("select count(*) from term") == 2

    twice = [("New passphrase: ", "빵 두 덩이"), ("again: ", "빵 두 덩이")]
    at_terminal(["passphrase"], ("current passphrase: ", PASSPHRASE), *twice)
    assert passphrase.matches(ledger.database, "빵 두 덩이")

    sql("delete from passphrase")
    at_terminal(WITHDRAW, ("New passphrase: ", "one"), ("again: ", "other"), *twice)
    assert passphrase.is_set(ledger.database)
    assert sql.value("select count(*) from withdrawal") == 1
