"""Playing examples/demo.yml: real commands, on a copy of the examples, in a fresh database."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import yaml
from psycopg import sql

from groundbook import project
from groundbook.database.connecting import open_database
from groundbook.database.session import Record
from groundbook.errors import GroundbookError
from groundbook.settings import Settings

DATABASE = "groundbook_demo"
PASSPHRASE = "demo"
REPORT = Path("demo", "report.html")  # where the last step writes it, from the home


def play(home: Path, show: Callable[[str], None]) -> list[Record]:
    """Run each step and return what it printed. An unforeseen exit status is an error."""
    settings = Settings(db=DATABASE, schema="akm", home=home, by=None, strict=True)
    server = open_database(replace(settings, db="postgres"))
    with server.connection:
        # Held to the end, so that a second demo waits and does not pull this one's database away.
        server.rows("select pg_advisory_lock(hashtext(%s))", [DATABASE])
        server.rows("drop database if exists {name} with (force)", name=sql.Identifier(DATABASE))
        folder = _copy_examples(home / "demo")
        environment = {
            name: value for name, value in os.environ.items() if not name.startswith("GROUNDBOOK_")
        }
        environment |= {"GROUNDBOOK_DB": DATABASE, "GROUNDBOOK_HOME": str(home), "PYTHONUTF8": "1"}
        environment["GROUNDBOOK_PASSPHRASE"] = PASSPHRASE
        show(f"Working in {folder}, with GROUNDBOOK_DB={DATABASE}")
        show(f"This ledger's passphrase, which a human's act takes, is: {PASSPHRASE}")
        script = yaml.safe_load((folder / "demo.yml").read_text("utf-8"))
        return [_step(step, folder, environment, show) for step in script]


def _copy_examples(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    examples = project.ROOT / "examples"
    # Contents only: an installed package may be read-only, and the demo revises a deck.
    for path in filter(Path.is_file, examples.rglob("*")):
        copy = folder / path.relative_to(examples)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    (folder / "groundbook.toml").touch()  # The nearest one counts, so none of the user's does.
    return folder


def _step(
    step: Record, folder: Path, environment: dict[str, str], show: Callable[[str], None]
) -> Record:
    if "say" in step:
        show(f"\n# {step['say']}")
    show(f"$ {step['run']}")
    program, *arguments = shlex.split(step["run"])
    command = [sys.executable, "-m", "groundbook"] if program == "groundbook" else [program]
    done = subprocess.run(
        [*command, *arguments],
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    if done.stdout:
        show(done.stdout.rstrip("\n"))
    if done.returncode != step.get("exit", 0):
        raise GroundbookError(
            f"The demo's command ended with status {done.returncode}: {step['run']}"
        )
    return {"command": step["run"], "exit_status": done.returncode, "output": done.stdout}
