"""Both tutorials, played from their pages. What a page says is printed must be printed."""

import re
import shlex
import subprocess
from itertools import pairwise
from pathlib import Path

import pytest
from tests.helpers import SCHEMA
from tests.manual.pages import code_blocks, commands
from tests.shared_data import ROOT


def without_trailing_spaces(text):
    return re.sub(r" +$", "", text, flags=re.MULTILINE)


def pattern_of(shown):
    """… alone on a line stands for any lines, and elsewhere for a part of its line."""
    return "".join(
        r"(?:.*\n)*" if line == "…\n" else ".*".join(map(re.escape, line.split("…")))
        for line in shown.splitlines(keepends=True)
    )


@pytest.mark.parametrize(
    ("page", "report", "language"),
    [("tutorial.md", "report.html", "en"), ("tutorial.ko.md", "보고서.html", "ko")],
)
def test_the_tutorial_prints_what_it_says(
    page, report, language, url, cli, process, sql, monkeypatch
):
    monkeypatch.delenv("GROUNDBOOK_SUPPORT")

    def play(command, status):
        """The test's ledger, already built, stands in for the database `tutorial`."""
        program, *arguments = shlex.split(command)
        if program != "groundbook":
            return subprocess.check_output(["sh", "-ec", command], encoding="utf-8")
        arguments = [url if argument == "tutorial" else argument for argument in arguments]
        # psql takes the place of the process that starts it.
        run = process if arguments[:2] == ["db", "shell"] else cli
        return run(*arguments, status=status).stdout

    (_, install), *blocks = code_blocks(ROOT / "docs" / page)
    assert "pip install" in install

    for (kind, script), (next_kind, shown) in pairwise([*blocks, ("sh", "")]):
        if kind == "sh":
            shown = shown.replace("schema akm", f"schema {SCHEMA}") if next_kind == "text" else ""
            status = 1 if re.search("^held|^Gate: fail", shown, re.MULTILINE) else 0
            printed = without_trailing_spaces("".join(play(c, status) for c in commands(script)))
            assert re.fullmatch(pattern_of(shown) + r"\n*", printed), f"{printed}\nis not\n{shown}"

    assert f'<html lang="{language}"' in Path(report).read_text("utf-8")
    assert sql.value("select count(*) from pg_namespace where nspname = %s", SCHEMA) == 0
