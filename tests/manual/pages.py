"""Reading the manual's pages, for the tests that keep them true."""

import re
import shlex

from markdown_it import MarkdownIt
from tests.shared_data import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def code_blocks(page):
    """The language, which may be empty, and the text of each."""
    return [(t.info, t.content) for t in tokens(page) if t.type in ("fence", "code_block")]


def commands(script):
    """Each command with the lines that continue it: after a backslash, in quotes, or after <<."""
    command = ""
    for line in script.splitlines(keepends=True):
        command += line
        if _is_whole(command):
            yield command
            command = ""
    if command:
        yield command


def _is_whole(command):
    if opening := re.match(r".*<<'?(\w+)", command):
        return command.endswith(f"\n{opening[1]}\n")
    try:
        shlex.split(command, comments=True)
    except ValueError:
        return False
    return not command.endswith("\\\n")
