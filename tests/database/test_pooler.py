"""Behind a real PgBouncer. These run where one is on the path, or named by TEST_PGBOUNCER."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest
from tests.database.interrupting import until
from tests.helpers import OWNER, SCHEMA, at_once, write

import groundbook

PGBOUNCER = os.environ.get("TEST_PGBOUNCER") or shutil.which("pgbouncer")
pytestmark = pytest.mark.skipif(not PGBOUNCER, reason="PgBouncer is not installed")


@pytest.fixture
def pooled(server, sql):
    """The URL of the test's ledger, by pool mode."""
    target = f"host={server.sockets} port=5432 dbname={sql.value('select current_database()')}"
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        lines = [
            "[databases]",
            f"transaction = {target} pool_mode=transaction pool_size=2",
            f"session = {target} pool_mode=session",
            "[pgbouncer]",
            "listen_addr = 127.0.0.1",
            f"listen_port = {port}",
            "unix_socket_dir =",
            "auth_type = trust",
            f"auth_file = {folder}/users",
        ]
        files = write(f"{folder}/ini", "\n".join(lines)), write(f"{folder}/users", f'"{OWNER}" ""')
        for file in files:
            file.chmod(0o644)
        # It refuses root, and only the server's account may open the server's socket.
        with subprocess.Popen(
            [PGBOUNCER, "-q", files[0]], user=server.data.stat().st_uid
        ) as pooler:
            try:
                until(is_listening, pooler)
                yield lambda mode: f"postgresql://{OWNER}@127.0.0.1:{port}/{mode}"
            finally:
                pooler.kill()


def test_more_writers_than_backends_repeat_their_statements(pooled, deck, sql):
    deck("deck", "One.")

    def writer(name):
        with groundbook.connect(pooled("transaction")) as ledger:
            for turn in range(8):  # The driver would prepare a statement on its sixth use.
                ledger.check({"run_id": f"{name}{turn}", "answer": "So [deck:1]."})

    at_once(*(lambda name=name: writer(name) for name in "abcd"))
    assert sql.tuples("select verdict, count(*) from run_metrics group by 1") == [("verified", 32)]


@pytest.mark.parametrize("command", ["init", "drop --yes", "worker --once", "vault init --vault v"])
def test_what_needs_a_session_says_so_and_leaks_no_lock(pooled, cli, sql, command):
    said = cli("--db", pooled("transaction"), *command.split(), status=4).stderr
    assert "pooler in transaction mode" in said
    assert not sql(
        """select from pg_locks join pg_database on oid = database
           where locktype = 'advisory' and datname = current_database()"""
    )


def test_session_mode_is_as_good_as_the_server(pooled, cli, process):
    cli("--db", pooled("session"), "worker", "--once")
    cli("--db", pooled("session"), "vault", "init", "--vault", "v")
    query = f'select count(*) from "{SCHEMA}".vault'
    assert process("--db", pooled("session"), "db", "shell", "-Atc", query).stdout == "1\n"


def test_proof_stays_with_its_own_client(pooled, sql, monkeypatch):
    with groundbook.connect(pooled("transaction"), by="human:kim") as person:
        monkeypatch.delenv("GROUNDBOOK_PASSPHRASE")
        with groundbook.connect(pooled("transaction"), by="human:kim") as agent:
            for turn in range(3):
                person.add("terms", term=f"word {turn}")
                with pytest.raises(groundbook.Refused, match="A person must"):
                    agent.add("terms", term="forged")
                with pytest.raises(groundbook.Refused, match="A person must"):
                    agent.database.insert("term", {"term": "forged", "by": "human:kim"})
    with psycopg.connect(pooled("transaction")) as plain:
        plain.execute(f"""insert into "{SCHEMA}".term (term, by) values ('plain', 'human:kim')""")
    assert sql.value("select count(*) from term") == 4
