import re

import psycopg
import pytest
from tests.helpers import SCHEMA, at_once, pg_dump
from tests.shared_data import ROOT

import groundbook
from groundbook import project


def test_an_ordinary_role_inits_twice_at_once_and_drop_leaves_no_trace(
    server, new_database, url, cli, connect_sql
):
    name = new_database("template0")
    with psycopg.connect(server.url(name), autocommit=True) as admin:
        admin.execute(f"create role {name} login; grant create on database {name} to {name}")
        admin.execute("create table lectures as select 'deck' as name, 1 as page, 'One' as body")
        admin.execute(f"grant select on lectures to {name}")
    theirs = server.url(name, name)
    before = pg_dump(server.url(name))
    assert "groundbook init" in cli("--db", theirs, "status", status=4).stderr
    assert pg_dump(server.url(name)) == before

    at_once(lambda: groundbook.init(theirs), lambda: groundbook.init(theirs))
    with groundbook.connect(theirs) as ledger:
        columns = {"source_column": "name", "slide_column": "page", "text_column": "body"}
        ledger.sources.attach("lectures", **columns)
        assert ledger.check({"answer": "So [deck:1]."})[0]["verdict"] == "verified"

    cli("--db", theirs, "drop", status=2)
    assert cli.json("--db", theirs, "drop", "--yes")["dropped"]
    assert pg_dump(server.url(name)) == before
    assert not cli.json("--db", theirs, "drop", "--yes")["dropped"]


@pytest.mark.parametrize("command", [["init"], ["drop", "--yes"], ["status"]])
def test_a_schema_made_by_hand_is_left_alone(cli, sql, url, command):
    sql("create schema akm; create table akm.run (id integer)")
    before = pg_dump(url, "--schema=akm")
    assert "--schema" in cli("--schema", "akm", *command, status=3).stderr
    assert pg_dump(url, "--schema=akm") == before


@pytest.mark.parametrize(
    "change",
    [
        "update alembic_version set version_num = '9999'",
        "update groundbook_install set built_by = '999.0'",
    ],
)
def test_a_newer_ledger_is_refused(cli, sql, change):
    sql(change)
    assert "newer" in cli("init", status=3).stderr


@pytest.mark.parametrize(
    ("tie", "named"),
    [
        ("create table notes (id integer)", "notes"),
        ("create view public.dashboard as select rs from run_metrics", "dashboard"),
        ("create table public.tickets (run_id text references run)", "tickets"),
        ("create table public.people (who actor)", "people"),
    ],
)
def test_drop_refuses_to_take_other_things_along(cli, sql, admin, tie, named):
    admin(tie)
    assert named in cli("drop", "--yes", status=3).stderr
    assert sql.value("select to_regnamespace(%s) is not null", f'"{SCHEMA}"')


def test_every_named_rule_has_a_sentence():
    scripts = "".join(
        path.read_text("utf-8") for path in (ROOT / "migrations" / "versions").glob("*.up.sql")
    )
    scripts = re.sub("--.*", "", scripts)
    named = re.findall(r"\bconstraint (?!trigger)(\w+)|\brefuse(?:_write)?\(\s*'(\w+)'", scripts)
    assert {"".join(pair) for pair in named} <= project.seed("ledger_rules").keys()


def test_every_ledger_table_refuses_edits(sql):
    tables = sql.tuples(
        """select attrelid::regclass::text from pg_attribute join pg_class on oid = attrelid
           where attname = 'recorded_by' and relkind = 'r'"""
    )
    assert ("run",) in tables
    for (table,) in tables:
        for edit in ("update {} set seq = 0", "delete from {}", "truncate {} cascade"):
            sql.refuses("ledger_is_append_only", edit.format(table))


@pytest.mark.parametrize(
    ("column", "value"), [("seq", "0"), ("recorded_at", "'2020-01-01'"), ("recorded_by", "'x'")]
)
def test_only_the_database_sets_stamps(sql, column, value):
    sql("insert into run (run_id) values ('honest')")
    sql.refuses(
        "stamps_are_the_databases", f"insert into run (run_id, {column}) values ('r', {value})"
    )


@pytest.mark.parametrize(
    "db", ["postgresql://me:s3cret@/none?host=/no/such/folder", "postgresql://me:s3cret@[bad/none"]
)
def test_an_error_never_shows_the_password(process, db):
    done = process("--db", db, "status", status=2 if "[" in db else 4)
    assert "s3cret" not in done.stderr
    assert "Traceback" not in done.stderr
