"""Holding a command at a known point, and ending it or its server there."""

import os
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress

import psutil
import psycopg

from groundbook.database import launcher, programs

_PATIENCE_SECONDS = 300
_BARRIER = 8_000_001

# An advisory lock that the test holds, met by a trigger of the test's own.
_WAIT = f"""
    create function public.wait() returns {{kind}} language plpgsql as $$
    begin
        if {{condition}} then perform pg_advisory_xact_lock_shared({_BARRIER}); end if;
        {{ending}}
    end $$;
"""


def until(is_so, *running):
    """Wait for a state. A process that ends before it fails the test at once."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not is_so():
        for process in running:
            assert process.poll() is None, process.communicate()
        assert time.monotonic() < deadline
        time.sleep(0.02)


def waiting(connection):
    """How many sessions of this database wait for a lock."""
    [(count,)] = connection.execute(
        """select count(*) from pg_stat_activity
           where datname = current_database() and wait_event_type = 'Lock'"""
    )
    return count


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def start(*arguments, env=None):
    return subprocess.Popen(
        [sys.executable, "-m", "groundbook", *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | (env or {}),
    )


def bar_row(url, table, condition):
    """Whoever inserts such a row stops there while the barrier is closed."""
    _bar(
        url,
        _WAIT.format(kind="trigger", condition=condition, ending="return new;")
        + f"create trigger wait before insert on {table} for each row execute function wait()",
    )


def bar_creation(url, name):
    """Whoever creates this table, view or function stops there while the barrier is closed."""
    made = f"exists (select from pg_event_trigger_ddl_commands() where object_identity = '{name}')"
    _bar(
        url,
        _WAIT.format(kind="event_trigger", condition=made, ending="")
        + "create event trigger wait on ddl_command_end execute function wait()",
    )


def _bar(url, script):
    with psycopg.connect(url) as connection:
        connection.execute(f"drop function if exists public.wait cascade; {script}")


@contextmanager
def barrier(url):
    with closing(psycopg.connect(url, autocommit=True)) as connection:
        connection.execute("select pg_advisory_lock(%s)", [_BARRIER])
        yield connection


def kill_command(server, command):
    family = psutil.Process(command.pid).children(recursive=True)
    command.kill()
    command.communicate()
    until(lambda: all(map(has_ended, family)))


def stop_server(server, command):
    programs.run(server, "pg_ctl", "stop", "-D", server.data, "-m", "immediate")
    _expect_lost_server(command)


def kill_server(server, command):
    """Its pid file, its socket and its backends are left behind."""
    launcher._postmaster(server).kill()
    _expect_lost_server(command)
    assert (server.data / "postmaster.pid").exists()


def _expect_lost_server(command):
    _, said = command.communicate(timeout=_PATIENCE_SECONDS)
    assert command.returncode == 4, said
    [error] = (line for line in said.splitlines() if not line.startswith("Building the ledger"))
    assert error.startswith("Error: The connection to the database was lost")


ENDINGS = (kill_command, stop_server, kill_server)


def interrupt(server, database, ending, *arguments):
    """Run a command up to the barrier, end it there, and return once its session is gone."""
    url = server.url(database)
    with barrier(url) as holder:
        command = start(*arguments)
        try:
            until(lambda: waiting(holder), command)
            ending(server, command)
        finally:
            command.kill()
    launcher.start(server, database)
    with psycopg.connect(url, autocommit=True) as connection:
        others = """select from pg_stat_activity where pid <> pg_backend_pid()
                    and datname = current_database() and backend_type = 'client backend'"""
        until(lambda: not connection.execute(others).rowcount)
