"""Reading the manual's pages, for the tests that keep them true."""

import re
import shlex
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from markdown_it import MarkdownIt
from tests.shared_data import ROOT

DOCS = ROOT / "docs"
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(DOCS.rglob("*.md"))]
PLAYED = sorted([*ROOT.glob("README*.md"), *DOCS.glob("start/*.md"), *DOCS.glob("guides/*.md")])


def name_of(page):
    return page.relative_to(DOCS if DOCS in page.parents else ROOT).as_posix()


@dataclass(frozen=True)
class Block:
    language: str  # may be empty
    text: str
    lines: range  # of the text in its page, counted from 0
    title: str | None  # as in ```yaml title="cards.yml"
    comment: str  # the words of an HTML comment right before it


@cache
def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def code_blocks(page):
    for before, token in pairwise([None, *tokens(page)]):
        if token.type in ("fence", "code_block"):
            title = re.search(r'title="(.+)"', token.info)
            comment = before and re.fullmatch(r"\s*<!--(.*)-->\s*", before.content)
            yield Block(
                language=token.info.partition(" ")[0],
                text=token.content,
                lines=range(token.map[0] + 1, token.map[1] - 1),
                title=title and title[1],
                comment=comment[1].strip() if comment else "",
            )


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
