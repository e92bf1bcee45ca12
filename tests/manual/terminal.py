"""A reader's terminal: bash, Python and psql in one folder, on ledgers cloned for the test.

Building a ledger takes half a minute, so a page's databases and its schema `akm` are the test's
under other names. They are renamed on the way in, and back again in what is printed.
"""

import ast
import io
import marshal
import os
import re
import select
import socket
import subprocess
import sys
import traceback
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest import mock

from click.testing import CliRunner
from tests.helpers import SCHEMA

from groundbook.commands import main

FOLDER = "/home/me/course"
# Every variable is exported, so that the next block's shell begins where this one ended.
_PROLOGUE = """set -a
trap 'echo $? >> "$PLAYER_FILES/failures"' ERR
trap 'env -0 > "$PLAYER_FILES/variables"' EXIT
"""


def _in_test_schema(text):
    return re.sub(r"\bakm\.(?=[a-z_]+\b)(?!dump\b)", f'"{SCHEMA}".', text)


def _run_instead(program, arguments, variables):
    """For `db shell` and `dbt`, which would take the place of the test's process."""
    given = sys.stdin.buffer.read()
    done = subprocess.run(
        arguments, executable=program, env=variables, input=given, capture_output=True
    )
    sys.stdout.buffer.write(done.stdout)
    sys.stderr.buffer.write(done.stderr)
    sys.exit(done.returncode)


class Terminal:
    """Each way to run something returns what it printed, and the statuses that were not 0."""

    def __init__(self, folder, files, new_database):
        """`files` is an empty folder with a path short enough for a socket."""
        self.folder, self.files, self.new_database = folder, files, new_database
        self.databases, self.names = {}, {"__name__": "__main__"}
        relay = Path(__file__).with_name("relay.py")
        (files / "groundbook").write_text(f'#!/bin/sh\nexec "{sys.executable}" -IS "{relay}" "$@"')
        (files / "groundbook").chmod(0o755)
        self.listener = socket.create_server(str(files / "socket"), family=socket.AF_UNIX)
        self.variables = os.environ | {
            "PATH": f"{files}:{Path(sys.executable).parent}:{os.environ['PATH']}",
            "PWD": str(folder),
            "COLUMNS": "120",
            "PLAYER_FILES": str(files),
            "PLAYER_SOCKET": str(files / "socket"),
            "GROUNDBOOK_SCHEMA": SCHEMA,
        }
        del self.variables["GROUNDBOOK_SUPPORT"]

    def close(self):
        self.listener.close()

    def save(self, name, text):
        path = Path(self.variables["PWD"], name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")

    def sh(self, script):
        printed, failures = self.files / "printed", self.files / "failures"
        failures.write_text("")
        with printed.open("wb") as screen:
            shell = subprocess.Popen(
                ["bash", "-c", _PROLOGUE + script],
                cwd=self.variables["PWD"],
                env=self.variables,
                stdin=subprocess.DEVNULL,
                stdout=screen,
                stderr=screen,
            )
        while shell.poll() is None:
            if select.select([self.listener], [], [], 0.01)[0]:
                with self.listener.accept()[0] as relay, relay.makefile("rb") as call:
                    relay.sendall(marshal.dumps(self._groundbook(*marshal.load(call))))
        variables = (self.files / "variables").read_text("utf-8").split("\0")[:-1]
        self.variables = dict(variable.split("=", 1) for variable in variables)
        statuses = [*map(int, failures.read_text().split())] or [*filter(None, [shell.returncode])]
        return self._as_the_reader_sees(printed.read_text("utf-8")), statuses

    def sql(self, query):
        return self.sh(f"groundbook db shell -X -v ON_ERROR_STOP=1 <<'SQL'\n{query}SQL\n")

    def python(self, source):
        tree, screen, statuses = ast.parse(source), io.StringIO(), []
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                node.value = _in_test_schema(node.value)
        place = self._inside(self.variables, self.variables["PWD"])
        with place, redirect_stdout(screen), redirect_stderr(screen):
            try:
                exec(compile(tree, "<page>", "exec"), self.names)
            except Exception:
                traceback.print_exc()
                statuses = [1]
        return self._as_the_reader_sees(screen.getvalue()), statuses

    def _groundbook(self, arguments, variables, folder, stdin):
        assert arguments[:2] != ["db", "stop"], "All tests share the server. Mark it: not run."
        if "--db" in arguments:
            place = arguments.index("--db") + 1
            arguments[place] = self._database(arguments[place], "restore" in arguments)
        if "shell" in arguments:
            arguments, stdin = [*map(_in_test_schema, arguments)], _in_test_schema(stdin.decode())
        with self._inside(variables, folder), mock.patch("os.execve", _run_instead):
            done = CliRunner().invoke(
                main, arguments, stdin, prog_name="groundbook", catch_exceptions=False
            )
        return done.exit_code, done.stdout_bytes, done.stderr_bytes, done.output_bytes

    @contextmanager
    def _inside(self, variables, folder):
        database = {"GROUNDBOOK_DB": self._database(variables.get("GROUNDBOOK_DB", "groundbook"))}
        with mock.patch.dict(os.environ, variables | database, clear=True), chdir(folder):
            yield

    def _database(self, name, empty=False):
        if "://" in name:
            return name
        if name not in self.databases:
            self.databases[name] = self.new_database("template0" if empty else "template")
        return self.databases[name]

    def _as_the_reader_sees(self, printed):
        for name, clone in self.databases.items():
            printed = printed.replace(clone, name)
        for ours, theirs in {
            f"GROUNDBOOK_HOME={os.environ['GROUNDBOOK_HOME']} ": "",
            " --db groundbook": "",
            f" --schema {SCHEMA}": "",
            f"schema {SCHEMA}": "schema akm",
            f"스키마 {SCHEMA}": "스키마 akm",
            f"{SCHEMA} 스키마": "akm 스키마",
            f'"{SCHEMA}".': "akm.",
            str(self.folder): FOLDER,
        }.items():
            printed = printed.replace(ours, theirs)
        return re.sub(r" +$", "", printed, flags=re.MULTILINE)
