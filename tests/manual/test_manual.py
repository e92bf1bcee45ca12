"""The manual's links lead somewhere, and its command lines name real commands and options."""

import re
import shlex
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import click
import pytest
from tests.helpers import write
from tests.manual.pages import PAGES, code_blocks, commands, name_of, tokens

from groundbook.commands import main

each_page = pytest.mark.parametrize("page", PAGES, ids=name_of)


def anchors(page):
    """As GitHub makes them of headings."""
    headings = [text for tag, text in pairwise(tokens(page)) if tag.type == "heading_open"]
    words = ("".join(part.content for part in heading.children) for heading in headings)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in words}


def broken_links(page):
    for part in (child for token in tokens(page) for child in token.children or ()):
        address = part.attrs.get("href") or part.attrs.get("src")
        if not address or (link := urlsplit(address)).scheme:
            continue
        target = page.parent / unquote(link.path) if link.path else page
        if not target.exists() or (link.fragment and unquote(link.fragment) not in anchors(target)):
            yield unquote(address)


def command_lines(page):
    """The arguments of each call of groundbook, in a pipe or in $(...) too."""
    scripts = [block.text for block in code_blocks(page) if block.language in ("sh", "")]
    for command in (command for script in scripts for command in commands(script)):
        command = command.replace("\\\n", "")
        inner = re.findall(r"\$\((groundbook .*?)\)", command)
        for line in filter(re.compile(r"(?<![\w/-])groundbook ").search, [command, *inner]):
            lexer = shlex.shlex(line, posix=True, punctuation_chars=True)
            lexer.whitespace_split = True
            call = []
            for word in [*lexer, ";"]:
                if word.strip("|&;<>()"):
                    call.append(word)
                    continue
                if "groundbook" in call:
                    yield call[call.index("groundbook") + 1 :]
                call = []


def fault_in(arguments):
    """click's own parser reads the line, and nothing is run."""
    command, context = main, None
    while True:
        context = click.Context(command, context, **command.context_settings)
        try:
            _, rest, _ = command.make_parser(context).parse_args(list(arguments))
        except click.UsageError as error:
            return error.format_message()
        if not (isinstance(command, click.Group) and rest):
            return f"Too many arguments: {rest}" if rest and not context.allow_extra_args else None
        name, *arguments = rest
        if (command := command.get_command(context, name)) is None:
            return f"No such command: {name}"


@each_page
def test_links_lead_somewhere(page):
    assert list(broken_links(page)) == []


# CONTRIBUTING.md shows a command that its reader has yet to add.
@pytest.mark.parametrize(
    "page", [page for page in PAGES if page.stem != "CONTRIBUTING"], ids=name_of
)
def test_command_lines_are_real(page):
    faults = {shlex.join(line): fault_in(line) for line in command_lines(page)}
    assert {line: fault for line, fault in faults.items() if fault} == {}


def test_a_page_that_has_drifted_is_noticed(tmp_path):
    text = """# The `gate`, 게이트
[here](#the-gate-게이트) [there](#gone) [web](https://example.org/x) ![picture](gone.png)

    groundbook gate --junit out.xml > log  # isn't --this
    agent | groundbook check - \\
        --reed deck:1
    eval "$(groundbook db environment)"
    groundbook --db other add terms --term "a | b" --except c
    groundbook status now
"""
    page = write(tmp_path / "page.md", text)
    assert list(broken_links(page)) == ["#gone", "gone.png"]
    fine, *faults = map(fault_in, command_lines(page))
    assert fine is None
    for fault, culprit in zip(faults, ("--reed", "environment", "--except", "now"), strict=True):
        assert culprit in fault
