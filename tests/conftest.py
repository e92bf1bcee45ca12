"""One real Postgres for the run; for each test a database of its own, cloned from a template.

TEST_POSTGRES, TEST_OWNER and TEST_HOME choose the server: see CONTRIBUTING.md.
"""

import fcntl
import gc
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path
from unittest import mock
from urllib.parse import quote

import psycopg
import pytest
from click.testing import CliRunner
from psycopg.rows import dict_row
from tests.helpers import OWNER, PASSPHRASE, SCHEMA, Sql
from tests.scripted_model import scripted_model  # noqa: F401
from tests.shorthands import card, decide, draft, review  # noqa: F401

import groundbook
from groundbook import project
from groundbook.commands import main
from groundbook.database import embedded, launcher
from groundbook.database.binaries import find_server
from groundbook.database.embedded import Server


def _new_home():
    """In memory where there is room, since most tests copy a database of a thousand files."""
    memory = Path("/dev/shm")
    has_room = memory.is_dir() and shutil.disk_usage(memory).free > 4 << 30
    return tempfile.mkdtemp(prefix="groundbook-tests-", dir=memory if has_room else None)


def pytest_configure(config):
    gc.set_threshold(100_000)  # Each full search for cycles walks pandas and Great Expectations.
    if hasattr(config, "workerinput"):
        return  # A worker inherits the environment, and with it the server.
    for name in list(os.environ):
        if name.startswith(("GROUNDBOOK_", "DBT_")):
            del os.environ[name]
    # Or each of the hundreds of commands that tests start would compile the package anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if programs := os.environ.get("TEST_POSTGRES"):
        if not shutil.which("initdb", path=programs):
            raise pytest.UsageError(f"TEST_POSTGRES is {programs}, and no initdb is there.")
        os.environ["PATH"] = f"{Path(programs).resolve()}{os.pathsep}{os.environ['PATH']}"
    home = Path(os.environ.get("TEST_HOME") or _new_home())
    home.mkdir(exist_ok=True)
    home.chmod(0o755)
    os.environ["GROUNDBOOK_HOME"] = str(home)
    os.environ["GROUNDBOOK_LANG"] = "en"  # Whatever the machine's locale is.
    # Most tests' sentences stand for any sentence. Those that are about meaning name their tier.
    os.environ["GROUNDBOOK_SUPPORT"] = "markers"
    # Most tests' humans stand for a person who has given proof.
    os.environ["GROUNDBOOK_PASSPHRASE"] = PASSPHRASE
    if not os.environ.get("TEST_HOME"):
        config.add_cleanup(lambda: (launcher.stop(Server(home)), shutil.rmtree(home)))


def _fingerprint():
    """Of all that goes into the template."""
    digest = hashlib.sha256(OWNER.encode())
    for folder in ("migrations/versions", "models", "macros", "seeds"):
        for path in sorted((project.ROOT / folder).rglob("*.[syc][qms][lv]")):
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


def pytest_report_header():
    return f"postgres: {find_server()}, ledger's owner: {OWNER}"


@pytest.fixture(scope="session")
def server():
    server = Server(Path(os.environ["GROUNDBOOK_HOME"]).resolve())
    with (server.home / "template.lock").open("a+") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        launcher.start(server, "postgres")
        lock.seek(0)
        if lock.read() != (fingerprint := _fingerprint()):
            lock.truncate(0)
            with psycopg.connect(server.url("postgres"), autocommit=True) as admin:
                admin.execute("alter system set fsync = off")
                admin.execute("select pg_reload_conf()")
                admin.execute("drop database if exists template with (force)")
                admin.execute("create database template")
                if not admin.execute("select from pg_roles where rolname = %s", [OWNER]).rowcount:
                    admin.execute(f"create role {OWNER} login")
                admin.execute(f"grant create on database template to {OWNER}")
            # A hash names its own cost, so the tests' can be a quick one.
            with mock.patch("groundbook.people.passphrase.COST", (2, 1, 1)):
                groundbook.init(server.url("template", OWNER), schema=SCHEMA)
            lock.write(fingerprint)
    return server


@pytest.fixture
def new_database(server):
    """Makes a database, by default with a ledger in it, and returns its name."""
    made = []
    with psycopg.connect(server.url("postgres"), autocommit=True) as admin:

        def make(template="template"):
            made.append(f"test_{uuid.uuid4().hex[:12]}")
            admin.execute(f'create database {made[-1]} template "{template}" strategy file_copy')
            admin.execute(f"grant create on database {made[-1]} to {OWNER}")
            return made[-1]

        yield make
        for name in made:
            admin.execute(f"drop database if exists {name} with (force)")


@pytest.fixture
def url(server, new_database, monkeypatch, tmp_path):
    """The test's ledger. Every command and `connect()` goes there, from an empty folder."""
    url = server.url(new_database(), OWNER)
    monkeypatch.setenv("GROUNDBOOK_DB", url)
    monkeypatch.setenv("GROUNDBOOK_SCHEMA", SCHEMA)
    monkeypatch.chdir(tmp_path)
    return url


@pytest.fixture
def ledger(url, request):
    if "scripted_model" in request.fixturenames:
        request.getfixturevalue("scripted_model")  # Settings are read on connecting.
    with groundbook.connect() as ledger:
        yield ledger


@pytest.fixture
def connect_sql(url):
    """Opens a plain connection, as an analyst or an agent would, with the ledger on its path."""
    connections = []

    def connect(**overrides):
        options = f'-c search_path="{SCHEMA}",public'
        connections.append(
            psycopg.connect(
                url, autocommit=True, row_factory=dict_row, options=options, **overrides
            )
        )
        return Sql(connections[-1])

    yield connect
    for connection in connections:
        connection.close()


@pytest.fixture
def sql(connect_sql):
    return connect_sql()


@pytest.fixture
def admin(connect_sql):
    """A superuser, for what the ledger's owner may not do: make roles, or tables in `public`."""
    return connect_sql(user=embedded.OWNER)


@pytest.fixture
def cli(url):
    """Runs a command in this process, and insists on its exit status."""

    def run(*arguments, status=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    run.json = lambda *arguments, status=0: json.loads(
        run(*arguments, "--format", "json", status=status).stdout
    )
    return run


@pytest.fixture
def process():
    """Runs a command as a process of its own."""

    def run(*arguments, status=0, env=None, **options):
        done = subprocess.run(
            [sys.executable, "-m", "groundbook", *map(str, arguments)],
            capture_output=True,
            encoding="utf-8",
            env=os.environ | (env or {}),
            **options,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    return run


@pytest.fixture
def deck(ledger):
    """Writes a text deck with these slides, and adds it."""

    def add(name, *slides, **options):
        path = Path(f"{name}.txt")
        path.write_text("\f".join(slides), encoding="utf-8")
        return ledger.sources.add(path, **options)[0]

    return add


@pytest.fixture
def login(admin, cli, connect_sql, url):
    """Makes a role, grants it if told how, and connects as it. Its `url` is for commands."""

    def make(*granted, member_of=None):
        role = f'Role "{uuid.uuid4().hex[:8]}'
        quoted = '"' + role.replace('"', '""') + '"'
        admin(f"create role {quoted} login" + (f" in role {member_of}" if member_of else ""))
        if granted:
            cli("db", "grant", role, "--as", *granted)
        session = connect_sql(user=role)
        session.role, session.quoted, session.url = role, quoted, f"{url}&user={quote(role)}"
        return session

    return make
