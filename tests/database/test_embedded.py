import json
import os
import shutil
import stat
import tempfile
from pathlib import Path

import psutil
import psycopg
import pytest
from click.testing import CliRunner
from tests.helpers import at_once

from groundbook.commands import main
from groundbook.database import binaries, launcher
from groundbook.database.embedded import Server
from groundbook.errors import OutOfReach


@pytest.fixture
def folder():
    folder = Path(tempfile.mkdtemp(prefix="groundbook-home-")).resolve()
    folder.chmod(0o755)
    yield folder
    for lock in list(folder.rglob("postgres.lock")):
        launcher.stop(server := Server(lock.parent))
        shutil.rmtree(server.sockets, ignore_errors=True)
        shutil.rmtree(server.folder)
    shutil.rmtree(folder)


def ask(server, query):
    with psycopg.connect(server.url("some")) as connection:
        return connection.execute(query).fetchone()[0]


def test_two_first_commands_at_once_then_a_reboot_then_a_stop(folder, process):
    server = Server(folder / "내 강의, it's here")
    env = {"GROUNDBOOK_HOME": str(server.home), "GROUNDBOOK_DB": "some"}
    at_once(*(lambda term=term: process("add", "terms", "--term", term, env=env) for term in "ab"))
    assert ask(server, "show listen_addresses") == ""
    assert stat.S_IMODE(server.sockets.stat().st_mode) == 0o700

    # After a reboot the socket is gone, and the old process id is someone else's.
    pid_file = server.data / "postmaster.pid"
    pid, rest = pid_file.read_text().split("\n", 1)
    postmaster = psutil.Process(int(pid))
    for each in [postmaster, *postmaster.children()]:
        each.kill()
    shutil.rmtree(server.sockets)
    pid_file.write_text(f"{os.getpid()}\n{rest}")

    rows = json.loads(process("show", "term", "--format", "json", env=env).stdout)
    assert sorted(row["term"] for row in rows) == ["a", "b"]
    assert process("db", "shell", "-Atc", "select count(*) from term", env=env).stdout == "2\n"
    agents = process("db", "url", "--agent", "tutor", env=env).stdout.strip()
    assert "Stopped" in process("db", "stop", env=env).stdout
    assert "not running" in process("db", "stop", env=env).stdout
    process("--db", agents, "status", env=env)
    assert "owner" in process("--db", agents, "init", env=env, status=3).stderr


def test_a_closed_home_keeps_its_permissions(folder):
    folder.chmod(0o700)
    launcher.start(server := Server(folder / "home"), "some")
    assert ask(server, "select current_database()") == "some"
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_the_extra_serves_a_machine_with_no_postgres(folder, monkeypatch):
    everywhere, extra = binaries._folders, binaries.extra_folder()
    monkeypatch.setattr(
        binaries,
        "_folders",
        lambda program: (place for place in everywhere(program) if place.is_relative_to(extra)),
    )
    launcher.start(server := Server(folder), "some")
    assert "pginstall" in ask(server, "select setting from pg_config where name = 'BINDIR'")


def test_data_of_a_version_that_has_gone_is_named_and_left_alone(folder):
    server = Server(folder)
    server.data.mkdir(parents=True)
    (server.data / "PG_VERSION").write_text("9\n")
    for command in (lambda: launcher.start(server, "some"), lambda: launcher.upgrade(server)):
        with pytest.raises(
            OutOfReach, match=f"{server.data} is of Postgres 9,.*db upgrade"
        ) as said:
            command()
        assert "pip install" not in str(said.value)
    assert os.listdir(server.data) == ["PG_VERSION"]  # noqa: PTH208


@pytest.mark.skipif(
    "TEST_NEWER_POSTGRES" not in os.environ, reason="TEST_NEWER_POSTGRES names no second version"
)
def test_the_way_across_to_a_newer_major_version(folder, monkeypatch):
    newer, server = Path(os.environ["TEST_NEWER_POSTGRES"]), Server(folder / "내 강의, it's here")
    older = binaries.find_server(server.data)

    def command(*words):
        env = {"GROUNDBOOK_HOME": str(server.home), "GROUNDBOOK_DB": "some"}
        return CliRunner().invoke(main, words, env=env, catch_exceptions=False)

    def install(*folders):
        monkeypatch.setattr(binaries, "_folders", lambda _: iter(folders))

    assert command("add", "terms", "--term", "호밀").exit_code == 0
    agents = command("db", "url", "--agent", "tutor").stdout.strip()
    old = binaries.version_of(server.data)
    command("db", "stop")

    install(newer)
    refused = command("show", "term")
    assert refused.exit_code == 4
    assert f"{server.data} is of Postgres {old}" in refused.stderr

    install(older, newer)
    moved = json.loads(command("db", "upgrade", "--format", "json").stdout)
    command("db", "stop")
    # As if it had been killed between its two last steps.
    server.data.rename(server.folder / "data.upgraded")

    install(newer)
    assert "호밀" in command("show", "term").stdout
    assert int(ask(server, "show server_version_num")) // 10_000 == moved["to"] > old
    assert binaries.version_of(Path(moved["old_data"])) == old
    assert command("--db", agents, "status").exit_code == 0
    assert command("db", "upgrade").exit_code == 2
