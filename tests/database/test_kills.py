"""A command or its server dies half-way: all or nothing is left, and a repeat completes it.

The servers here are the tests' own, since no other test could go on beside these.
"""

import fcntl
import json
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest
from tests.database import interrupting
from tests.database.interrupting import ENDINGS, bar_creation, bar_row, interrupt, until
from tests.helpers import SCHEMA, pg_dump, write, write_jsonl

import groundbook
from groundbook import project
from groundbook.database import inventory, launcher
from groundbook.database.binaries import find_server
from groundbook.database.embedded import Server
from groundbook.errors import OutOfReach
from groundbook.runs.batches import RUNS

NAME = "mortal"
AT = f'"{SCHEMA}"'


@contextmanager
def own_server():
    home = Path(tempfile.mkdtemp(prefix="groundbook-kills-")).resolve()
    home.chmod(0o755)
    try:
        yield Server(home)
    finally:
        launcher.stop(Server(home))
        shutil.rmtree(home)


def start_unsynced(server):
    """Only processes die here, not the machine, and recovery would sync every file."""
    launcher.start(server, NAME)
    with psycopg.connect(server.url(NAME), autocommit=True) as admin:
        admin.execute("alter system set fsync = off")


def aim_at(server, monkeypatch, folder):
    monkeypatch.setenv("GROUNDBOOK_HOME", str(server.home))
    monkeypatch.setenv("GROUNDBOOK_DB", NAME)
    monkeypatch.setenv("GROUNDBOOK_SCHEMA", SCHEMA)
    monkeypatch.chdir(folder)


@pytest.fixture(scope="module")
def copied(server):
    """A server with a copy of the template's ledger, which costs far less than an init."""
    with own_server() as own:
        start_unsynced(own)
        with psycopg.connect(server.url("postgres"), autocommit=True) as admin:
            # Nobody may be connected to the template while another test clones it.
            admin.execute(f"create database dumped_{os.getpid()} template template")
            dump = pg_dump(server.url(f"dumped_{os.getpid()}"), "--no-owner", "--no-privileges")
            admin.execute(f"drop database dumped_{os.getpid()} with (force)")
        psql = [find_server() / "psql", "-qX1", "-v", "ON_ERROR_STOP=1", own.url(NAME)]
        subprocess.run(psql, input=dump, encoding="utf-8", check=True, capture_output=True)
        yield own


@pytest.fixture
def mortal(copied, monkeypatch, tmp_path):
    aim_at(copied, monkeypatch, tmp_path)
    return copied


def ask(server, query):
    with psycopg.connect(server.url(NAME)) as connection:
        return connection.execute(query).fetchone()[0]


def counts(server):
    """The number of rows in each table of the ledger."""
    with psycopg.connect(server.url(NAME)) as connection:
        tables = connection.execute(
            "select tablename from pg_tables where schemaname = %s", [SCHEMA]
        ).fetchall()
        parts = (f"select '{name}', count(*) from {AT}.{name}" for (name,) in tables)
        return dict(connection.execute(" union all ".join(parts)))


def survives(server, process, *arguments):
    """Interrupts a command in each way and then repeats it. Returns the rows that it added."""
    before = counts(server)
    for ending in ENDINGS:
        interrupt(server, NAME, ending, *arguments)
        assert counts(server) == before, ending.__name__
    process(*arguments)
    return {
        name: count - before[name]
        for name, count in counts(server).items()
        if count != before[name]
    }


def answer(run_id, passage):
    return {
        "run_id": run_id,
        "answer": "So [1].",
        "retrieved": [{"source": "web", "text": passage}],
    }


def of_runs(count):
    one_each = dict.fromkeys(
        ("run", "run_count", "run_at_check", "run_reading", "run_word", "claim"), count
    )
    return one_each | dict.fromkeys(("evidence_state", "run_mark"), 2 * count)


def test_check_of_one_run(mortal, process):
    bar_row(mortal.url(NAME), f"{AT}.evidence_state", "true")
    added = survives(mortal, process, "check", write_jsonl("one.jsonl", [answer("one", "Once.")]))
    assert added == of_runs(1) | {"slide_text": 1}


def test_check_in_its_second_batch(mortal, process):
    runs = [answer(f"bulk-{n}", f"Passage {n // RUNS}.") for n in range(RUNS + 1)]
    bar_row(mortal.url(NAME), f"{AT}.claim", f"new.run_id = 'bulk-{RUNS}'")
    added = survives(mortal, process, "check", write_jsonl("bulk.jsonl", runs))
    assert added == of_runs(len(runs)) | {"slide_text": 2}


def test_load_in_its_second_file(mortal, process):
    files = write("a.csv", "term\nfirst\nsecond"), write("b.csv", "term\nthird\nlast")
    bar_row(mortal.url(NAME), f"{AT}.term", "new.term = 'last'")
    assert survives(mortal, process, "load", "terms", *files) == dict.fromkeys(
        ("term", "loaded_row", "standing_ban"), 4
    )


def test_sources_add_in_its_second_file(mortal, process):
    write("decks/a.txt", "One.\fTwo.")
    write("decks/b.txt", "Three.")
    bar_row(mortal.url(NAME), f"{AT}.source_version", "new.name = 'b'")
    assert survives(mortal, process, "sources", "add", "decks") == {
        "origin": 1,
        **{"indexed_source": 2, "indexed_slide": 3, "posting": 3},
        **dict.fromkeys(("source", "source_version", "revision"), 2),
        **dict.fromkeys(("current_source", "source_name"), 2),
        **dict.fromkeys(("slide", "slide_text", "standing_text"), 3),
    }


def test_a_command_starts_a_killed_server_by_itself(mortal, process):
    process("add", "terms", "--term", "kept")
    launcher._postmaster(mortal).kill()
    shown = json.loads(process("show", "term", "term=kept", "--format", "json").stdout)
    assert len(shown) == 1


def interrupt_initdb(server):
    """The real initdb has filled its folder, and a pipe keeps it from being seen to end."""
    programs, pipe = server.home / "bin", server.home / "pipe"
    os.mkfifo(pipe)
    pipe.chmod(0o666)
    script = f'"{find_server()}/initdb" "$@"; [ "$1" = --version ] || read _ < "{pipe}"'
    write(programs / "initdb", f"#!/bin/sh\n{script}\n").chmod(0o755)
    programs.chmod(0o755)
    command = interrupting.start("init", env={"PATH": f"{programs}:{os.environ['PATH']}"})
    until((server.folder / "data.new" / "PG_VERSION").exists, command)
    with pipe.open("w"), (server.home / "postgres.lock").open() as lock:
        command.kill()
        command.communicate()
        with pytest.raises(BlockingIOError):  # No repeat starts while that initdb lives.
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    assert not server.data.exists()


def test_init_at_each_of_its_stages(monkeypatch, tmp_path, process):
    with own_server() as server:
        aim_at(server, monkeypatch, tmp_path)
        url = server.url(NAME)
        interrupt_initdb(server)
        start_unsynced(server)

        # Alembic makes the first through SQLAlchemy. The second is well into the migrations.
        for table, endings in (("alembic_version", ENDINGS[1:2]), ("job", ENDINGS)):
            bar_creation(url, f"{AT}.{table}")
            for ending in endings:
                interrupt(server, NAME, ending, "init")
                assert ask(server, f"select to_regnamespace('{AT}')") is None

        bar_creation(url, f"{AT}.thresholds")
        for ending in ENDINGS:
            interrupt(server, NAME, ending, "init")
            with pytest.raises(OutOfReach, match="Run groundbook init"):
                groundbook.connect(url)
        # Were every view there already, this would still keep commands off the half-built ledger.
        assert ask(server, f"select built_by from {AT}.groundbook_install") == inventory.UNFINISHED

        with psycopg.connect(url) as connection:
            connection.execute("drop function public.wait cascade")
        process("init")
        with groundbook.connect(url) as ledger:
            ledger.sources.add(write("deck.txt", "One."))
            assert ledger.check({"answer": "So [deck:1]."})[0]["verdict"] == "verified"
            assert len(ledger.show("thresholds")) == len(project.seed("thresholds"))
