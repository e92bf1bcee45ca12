import os
import stat
import subprocess
import sys
import uuid
from pathlib import Path

import psutil
import psycopg
import pytest
from click.testing import CliRunner
from tests.helpers import SCHEMA, pg_dump, write
from tests.ledgers import kept

import groundbook
from groundbook.commands import consent, main
from groundbook.database import backups, binaries, embedded


@pytest.fixture
def superuser(connect_sql):
    return connect_sql(user=embedded.OWNER)


@pytest.fixture
def new_role(superuser):
    def make():
        superuser(f"create role {(role := f'role_{uuid.uuid4().hex[:8]}')} login")
        return role

    return make


@pytest.fixture
def empty(server, new_database, new_role, superuser):
    """Makes a database, and returns the URL of a new role that may only create a schema there."""

    def make():
        name, role = new_database("template0"), new_role()
        superuser(f"grant create on database {name} to {role}")
        superuser(f"revoke temporary on database {name} from public")
        return server.url(name, role)

    return make


@pytest.fixture
def saved(ledger, deck):
    deck("deck", "One.")
    ledger.check({"run_id": "r", "answer": "One [deck:1]."})
    return Path(groundbook.backup("saved.dump")["file"])


@pytest.fixture
def fake_pg_dump(monkeypatch, tmp_path_factory):
    def install(script, major=99):
        program = write(tmp_path_factory.mktemp("bin") / "pg_dump", f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        monkeypatch.setattr(binaries, "versions_of", lambda _: {major: program})

    return install


def files():
    return sorted(path.name for path in Path().iterdir())


def has_schema(url):
    with psycopg.connect(url) as connection:
        query = "select exists (select from pg_namespace where nspname = %s)"
        return connection.execute(query, [SCHEMA]).fetchone()[0]


def test_a_ledger_with_a_row_in_every_table_comes_back_identical(empty, cli):
    source, target = empty(), empty()
    kept.load(kept.versions()[-1], source)
    saved = cli.json("--db", source, "db", "backup", "전부 다.dump")
    assert saved["bytes"] == Path("전부 다.dump").stat().st_size
    assert stat.S_IMODE(Path(saved["file"]).stat().st_mode) == 0o600
    assert files() == ["전부 다.dump"]

    cli("--db", target, "db", "restore", "전부 다.dump")
    before = kept.contents(source)
    assert {"run_metrics", "upload_scene", "fact_order"} <= before.keys()
    assert kept.contents(target) == before


def test_writing_goes_on_under_the_same_rules_and_roles(
    ledger, saved, empty, new_role, superuser, cli
):
    agent, gone, target = new_role(), new_role(), empty()
    ledger.grant(agent, "agent", actor="tutor")
    ledger.grant(gone, "human", actor="editor")
    groundbook.backup(saved)
    superuser(f"drop owned by {gone}; drop role {gone}")

    restored = cli("--db", target, "db", "restore", saved)
    assert f"groundbook db grant {gone} --as human --actor human:editor" in restored.stderr
    theirs = psycopg.conninfo.conninfo_to_dict(target)["user"]
    with groundbook.connect(target.replace(theirs, agent)) as as_agent:
        assert as_agent.check({"run_id": "s", "answer": "So [deck:1]."})[0]["verdict"] == "verified"
        old, new = as_agent.show("run")
        assert old == ledger.show("run")[0]
        assert (new["seq"] > old["seq"], new["recorded_by"]) == (True, agent)
        with pytest.raises(groundbook.Refused, match="tag_suits_the_role"):
            as_agent.add("terms", term="cure", by="human:editor")
        with pytest.raises(groundbook.Refused, match="permission denied"):
            as_agent.database.rows("select * from {schema}.service")
    with groundbook.connect(target) as as_owner:
        assert as_owner.database.rows("select role from {schema}.role_binding") == [{"role": agent}]
        with pytest.raises(groundbook.Refused, match="ledger_is_append_only"):
            as_owner.database.rows("delete from {schema}.run")
        query = """select proname from pg_proc where pronamespace = to_regnamespace(quote_ident(%s))
                   and prosecdef and has_function_privilege('public', oid, 'execute')"""
        open_to_all = {row["proname"] for row in as_owner.database.rows(query, [SCHEMA])}
        assert open_to_all == {"open_tables", "is_shown"}  # They only hide text.
    refused = cli("--db", target.replace(theirs, agent), "db", "backup", "theirs.dump", status=3)
    assert "owner" in refused.stderr


def test_a_restore_overwrites_nothing_and_takes_no_bad_file(saved, url, empty, cli, sql, superuser):
    before, target, whole = pg_dump(url), empty(), saved.read_bytes()
    assert "overwrites nothing" in cli("db", "restore", saved, status=3).stderr
    assert pg_dump(url) == before

    superuser("create table public.theirs ()")
    everything = ["--format=custom", "--file=other.dump", "--schema=public"]
    pg_dump(psycopg.conninfo.make_conninfo(url, user=embedded.OWNER), *everything)
    bad = {
        "is no backup": [b"", b"create table run ();"],
        "no ledger in it": [Path("other.dump").read_bytes()],
        "cut short or damaged": [
            *(whole[:length] for length in (9, len(whole) // 2, -300, -1)),
            whole.replace(b"claim_supported", b"claim_supportex"),
        ],
    }
    for said, contents in bad.items():
        for content in contents:
            Path("bad.dump").write_bytes(content)
            assert said in cli("--db", target, "db", "restore", "bad.dump", status=2).stderr
    assert "cannot be read" in cli("--db", target, "db", "restore", "absent", status=2).stderr
    renamed = cli("--db", target, "--schema", "akm", "db", "restore", saved, status=2)
    assert f"--schema {SCHEMA}" in renamed.stderr

    sql("update alembic_version set version_num = '9999'")
    groundbook.backup("newer.dump")
    assert "newer" in cli("--db", target, "db", "restore", "newer.dump", status=3).stderr
    assert not has_schema(target)


def test_of_a_whole_databases_dump_only_the_ledger_is_restored(saved, url, empty, superuser):
    superuser("create table public.theirs ()")
    pg_dump(psycopg.conninfo.make_conninfo(url, user=embedded.OWNER), "-Fc", "--file=all.dump")
    groundbook.restore("all.dump", target := empty())
    with groundbook.connect(target) as ledger:
        assert ledger.show("run_metrics")[0]["verdict"] == "verified"
        assert ledger.database.value("select to_regclass('public.theirs')") is None


def test_a_backup_that_fails_spares_the_older_one(saved, empty, cli, fake_pg_dump):
    older = saved.read_bytes()
    assert "no ledger" in cli("--db", empty(), "db", "backup", saved, status=2).stderr
    for other in ("deck.txt", "."):
        assert "left alone" in cli("db", "backup", other, status=2).stderr
    assert "cannot be written" in cli("db", "backup", "absent/file", status=2).stderr
    fake_pg_dump("exit 0", major=14)
    assert "the newest here is 14" in cli("db", "backup", saved, status=4).stderr
    fake_pg_dump("echo PGDMP; echo no space left >&2; exit 1")
    assert "no space left" in cli("db", "backup", saved, status=4).stderr
    cli("drop", "--yes", "--backup", saved, status=4)
    assert cli.json("show", "run")
    assert (files(), saved.read_bytes()) == (["deck.txt", "saved.dump"], older)


def test_a_killed_backup_leaves_no_file_and_shows_no_password(saved, url, connect_sql, superuser):
    older, holder = saved.read_bytes(), connect_sql()
    holder("begin; lock table withdrawal")
    # The test's server trusts its socket, so any password will do.
    command = [sys.executable, "-m", "groundbook", "db", "backup", saved]
    with subprocess.Popen(
        command, env=os.environ | {"GROUNDBOOK_DB": f"{url}&password=s3cret"}
    ) as it:
        waiting = (
            "select true from pg_locks where relation = 'withdrawal'::regclass and not granted"
        )
        while not superuser(waiting):
            assert it.poll() is None
        [dumper] = psutil.Process(it.pid).children()
        assert "s3cret" not in " ".join(dumper.cmdline())
        assert dumper.environ()["PGPASSWORD"] == "s3cret"
        it.kill()
        dumper.kill()
    assert (files(), saved.read_bytes()) == (["deck.txt", "saved.dump"], older)


def test_drop_saves_all_that_it_drops(saved, url, cli, sql, monkeypatch):
    dump = backups._dump

    def dump_beside_a_writer(*arguments):
        sql("set lock_timeout = 1")
        with pytest.raises(psycopg.errors.LockNotAvailable):
            sql("insert into run (run_id) values ('late')")
        dump(*arguments)

    monkeypatch.setattr(backups, "_dump", dump_beside_a_writer)
    assert "--backup" in cli("drop", status=2).stderr
    assert cli.json("drop", "--yes", "--backup", "last.dump")["backup"] == "last.dump"
    assert not has_schema(url)
    assert not cli.json("drop", "--yes", "--backup", "last.dump")["dropped"]
    groundbook.restore("last.dump")
    assert [run["run_id"] for run in cli.json("show", "run")] == ["r"]


def test_on_a_terminal_drop_offers_a_backup(url, monkeypatch):
    monkeypatch.setattr(consent, "is_terminal", lambda: True)
    for typed, status in (("n\n\n", 2), ("", 130), ("\nkept.dump\ny\n", 0)):
        assert (has_schema(url), files()) == (True, [])
        assert CliRunner().invoke(main, ["drop"], input=typed).exit_code == status
    assert (has_schema(url), files()) == (False, ["kept.dump"])
