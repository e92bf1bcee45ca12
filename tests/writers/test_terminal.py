"""Control characters in a user's text never reach the terminal raw."""

import csv
import io
import json
import os
import pty
import re
import subprocess
import sys
import tty
from contextlib import suppress

import click
import pytest
from click.testing import CliRunner
from tests.helpers import write, write_jsonl
from tests.scripted_panel import add_lenses, panel

from groundbook.commands import main

# A new window title, a colour, a C1 command, backspace, a carriage return, and reversed text.
EVIL = "x\x1b]0;t\x07\x1b[8m\x9b2J\x08\r\u202e\u2066\x7fy"
NAME = "x\x1b[8m\x9b\x08\u202ey"
# All of that which the ledger takes in a name.
LABEL = "x\u202e\u2066y"
RAW = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
OUR_COLOURS = re.compile(r"\x1b\[(?:3[123]|0)m")


def shown(*arguments):
    """All that a command prints, with nothing stripped as it would be for a pipe."""
    result = CliRunner().invoke(main, list(map(str, arguments)), color=True, catch_exceptions=False)
    said = OUR_COLOURS.sub("", result.output_bytes.decode())
    assert not RAW.search(said), (arguments, said)
    return said


def on_terminal(*arguments):
    ours, theirs = pty.openpty()
    tty.setraw(theirs)
    command = [sys.executable, *map(str, arguments)]
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        said = b""
        with suppress(OSError):  # Linux ends a terminal's output with an error.
            while block := os.read(ours, 1 << 16):
                said += block
    os.close(ours)
    return said.decode()


def commands(group=main, path=()):
    for name, command in group.commands.items():
        yield (*path, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))


def test_no_usage_error_of_any_command_repeats_them():
    for path in [(), *commands()]:
        shown(*path, f"--{NAME}", "--format", EVIL)
    assert "\\u001b" in shown("status", NAME)


def test_results_errors_and_notices(ledger, scripted_model):
    deck = write(f"decks/{LABEL}.txt", f"Salt {EVIL} it.\fTotal {EVIL} 5.")
    write(f"decks/{NAME}.xyz", "Left out.")
    run = {
        "run_id": LABEL,
        "key": LABEL,
        "cohort": LABEL,
        "answer": f"Salt {EVIL}. So [{LABEL}:9].",
    }
    cell = {"cell_id": LABEL, "question": EVIL, "answer": "Salt [d:1]."}
    dates = {"as_of": "2026-01-01", "review_by": "2099-01-01"}
    summary = {"publication_id": LABEL, "title": EVIL, **dates, "basis": ["d"], "cells": [cell]}
    ledger.sources.add(write("d.txt", f"Salt it {EVIL} well."))
    write("vault/note.md", f"Old {NAME} line.\n")
    write(f"vault/00-inbox/{NAME}.xyz", "Unreadable.")
    ledger.vault("vault").init()
    add_lenses(ledger)
    scripted_model.otherwise = panel(note=f"Too easy {NAME}.")
    vault = ("--vault", "vault", "--by", "human:a")

    def escapes(*arguments):
        said = shown(*arguments)
        assert re.search(r"\\(u009b|x9b|u202e)", said), (arguments, said)

    escapes("sources", "add", "decks")
    escapes("sources", "add", f"missing{NAME}.md")
    escapes("sources", "search", "salt")
    escapes("check", write_jsonl("runs.jsonl", [run]))
    escapes("check", "runs.jsonl", "--format", "json")
    escapes("check", deck)
    escapes("status")
    escapes("gate", "citations")
    assert "well" in shown(
        "packet", ledger.check({"answer": "Salt [d:1].", "read": "d:1"})[0]["run_id"]
    )
    escapes("load", "terms", write(f"{NAME}.csv", f"term,{NAME}\nx,y"))
    escapes("add", "terms", "--term", EVIL)
    escapes("add", "withdrawals", "--run-id", f"no{NAME}", "--reason", "r", "--by", "human:a")
    escapes("show", "slides")
    escapes("show", "sentences", "--format", "json")
    escapes("publications", "add", write_jsonl("summary.json", [summary]))
    write("d.txt", f"Salt it {EVIL} less {NAME}.")
    escapes("publications", "diff", LABEL)
    shown("wiki", "replace", "note", write("new.md", f"New {NAME} line.\n"), *vault)
    escapes("wiki", "diff", *vault)
    escapes("inbox", *vault)
    escapes("review", write(f"m{LABEL}.txt", "S#1. Room\nA thing happens here.\n"))
    shown("review", f"m{LABEL}.txt", "--detach", "--work", f"w{LABEL}")
    shown("worker", "--once")
    escapes("show", "jobs")


def test_data_stays_recoverable(ledger, cli):
    ledger.add("terms", term=EVIL)
    assert json.loads(shown("show", "term", "--format", "json"))[0]["term"] == EVIL
    piped = cli("show", "term", "--format", "csv").stdout_bytes.decode()
    assert next(csv.DictReader(io.StringIO(piped, newline="")))["term"] == EVIL


@pytest.mark.parametrize(
    "arguments",
    [
        ("show", "term", "--format", "csv"),
        ("show", "term"),
        ("dbt", "debug", "--connection", "--target", NAME),
    ],
    ids=["csv", "table", "dbt"],
)
def test_on_a_real_terminal(ledger, arguments):
    ledger.add("terms", term=NAME)
    said = on_terminal("-m", "groundbook", *arguments)
    assert "\\u001b[8m\\u009b" in said
    assert not RAW.search(said)


def test_under_a_spinner_and_in_logs_warnings_and_tracebacks():
    script = f"""
import logging, warnings
from groundbook.commands import jobs, main
from groundbook.jobs import Progress

group = type(main)()

@group.command()
def probe():
    with jobs._watcher() as watch:
        watch(Progress({NAME!r}, None, None))
        print({NAME!r})
    logging.getLogger("waitress").error({NAME!r})
    warnings.warn({NAME!r})
    raise ValueError({NAME!r})

group(["probe"])
"""
    said = on_terminal("-c", script)
    assert said.count("x\\u001b[8m\\u009b\\u0008\\u202ey") >= 5
    assert not re.search("\x1b\\[8m|[\x9b\x08\u202e]", said)
