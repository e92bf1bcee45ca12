"""The product and the manual keep to tests/public.yml."""

import asyncio
import inspect
import re
from collections import defaultdict
from dataclasses import fields
from typing import is_typeddict
from unittest import mock

import click
import pytest
from mcp.server.mcpserver import MCPServer
from tests.helpers import write
from tests.ledgers import kept
from tests.manual.pages import DOCS, PAGES, code_blocks, name_of, tokens
from tests.public import PUBLIC, commands, member, owner_named, python_names

from groundbook.commands import main
from groundbook.mcp.server import serve
from groundbook.settings import Settings
from groundbook.web.app import create_app

# The other pages speak to those who change the code.
FOR_USERS = [
    page
    for page in PAGES
    if page.name.startswith("README")
    or (DOCS in page.parents and page.parent.name != "design" and page.name != "maintaining.md")
]


def words_of(command):
    """As the list spells them, but with an argument's place for its name, which may change."""
    arguments = [param for param in command.params if isinstance(param, click.Argument)]
    words = {f"argument {place}" for place in range(len(arguments))}
    for param in command.params:
        if param not in arguments:
            choices = "|".join(getattr(param.type, "choices", ()))
            names = (param.opts[0], *param.secondary_opts)
            words |= {f"{name}={choices}" if choices else name for name in names}
    return words


def listed_words(line):
    words = re.sub(r"\+(\w+)", lambda found: PUBLIC["options"][found[1]], line).split()
    arguments = [word for word in words if word.isupper()]
    return {*words, *(f"argument {place}" for place in range(len(arguments)))} - {*arguments}


def test_the_commands_and_their_options():
    shared = listed_words(PUBLIC["commands"]["groundbook"]) - {"--version"}
    listed = {name: listed_words(line) | shared for name, line in PUBLIC["commands"].items()}
    walked = commands(main, click.Context(main, info_name="groundbook"))
    found = {at.command_path.removeprefix("groundbook "): words_of(each) for each, at in walked}
    assert found == listed


def test_the_settings():
    assert {setting.name for setting in fields(Settings)} == set(PUBLIC["settings"])


def parameters(thing):
    if is_typeddict(thing):
        return list(thing.__annotations__)
    marks = {"VAR_POSITIONAL": "*{}", "VAR_KEYWORD": "**{}", "KEYWORD_ONLY": "{}="}
    given = inspect.signature(thing).parameters.values()
    return [marks.get(at.kind.name, "{}").format(at.name) for at in given if at.name != "self"]


def test_each_python_name_still_takes_its_parameters(ledger):
    for dotted, thing in python_names():
        owner, _, name = dotted.rpartition(".")
        if listed := (PUBLIC["python"][owner][name] or "").split():
            found = parameters(thing)
            in_order = [word for word in listed if "=" not in word and "**" not in word]
            assert found[: len(in_order)] == in_order, dotted
            assert set(listed) <= set(found), dotted
    for owner in PUBLIC["python"]:
        if owner.startswith("ledger."):
            assert isinstance(getattr(ledger, owner.removeprefix("ledger.")), owner_named(owner))


def unlisted_names(page):
    """Dotted names in its code. One that is no call and names nothing is a file or a column."""
    spans = [part for token in tokens(page) for part in token.children or ()]
    code = [span.content for span in spans if span.type == "code_inline"]
    code += [block.text for block in code_blocks(page) if block.language in ("python", "", "sh")]
    text = re.sub(
        r"from (groundbook[\w.]*) import ([\w, ]+)",
        lambda found: " ".join(f"{found[1]}.{name}()" for name in re.findall(r"\w+", found[2])),
        "\n".join(code),
    )
    owners = PUBLIC["python"]
    shown = r"(?<![\w./-])((?:groundbook|ledger|run|vault|model)(?:\.\w+)+)(\(?)"
    for dotted, is_call in re.findall(shown, text):
        if any(f"{owner}.".startswith(f"{dotted}.") for owner in owners):
            continue
        owner = max((each for each in owners if dotted.startswith(f"{each}.")), key=len)
        name = dotted.removeprefix(f"{owner}.").partition(".")[0]
        if name not in owners[owner] and (is_call or exists(owner, name)):
            yield dotted


def exists(owner, name):
    try:
        member(owner_named(owner), name)
    except AttributeError:
        return False
    return True


def test_the_manual_shows_no_other_python_name():
    assert [(name_of(page), name) for page in FOR_USERS for name in unlisted_names(page)] == []


def test_a_page_with_an_inner_name_is_noticed(tmp_path):
    text = """`ledger.jobs.submit`, `ledger.jobs.wait(3)` and `groundbook.toml`
```python
from groundbook.model import Model, Inner
groundbook.backup("ledger.dump"), ledger.gone(), groundbook.web.app
```"""
    assert list(unlisted_names(write(tmp_path / "page.md", text))) == [
        "ledger.jobs.submit",
        "groundbook.model.Inner",
        "ledger.gone",
        "groundbook.web.app",
    ]


def test_the_routes_and_the_tools(ledger):
    routes = defaultdict(set)
    for rule in create_app(ledger, ledger.settings).url_map.iter_rules():
        routes[re.sub("<[^>]*:", "<", rule.rule)] |= rule.methods - {"HEAD", "OPTIONS"}
    assert routes == {path: set(line.split()) for path, line in PUBLIC["routes"].items()}

    with mock.patch.object(MCPServer, "run", autospec=True) as run:
        serve(ledger, "agent", None)
    tools = asyncio.run(run.call_args.args[0].list_tools())
    assert {tool.name: set(tool.input_schema["properties"]) for tool in tools} == {
        name: set(line.split()) for name, line in PUBLIC["tools"].items()
    }


def test_the_views_and_tables(ledger):
    listed = {name for names in PUBLIC["relations"].values() for name in names}
    assert {row["name"] for row in ledger.views()} == listed


@pytest.mark.parametrize("version", kept.RELEASED)
def test_released_columns_stay_and_a_view_keeps_their_order(version, sql):
    dump = (kept.FOLDER / f"{version}.sql").read_text("utf-8")
    present = defaultdict(list)
    for row in sql(
        """select table_name, column_name from information_schema.columns
           where table_schema = current_schema order by ordinal_position"""
    ):
        present[row["table_name"]].append(row["column_name"])
    public = re.findall(r"^COMMENT ON (VIEW|TABLE) \S+\.(\w+) IS '[^']", dump, re.M)
    assert {"run_metrics", "run"} <= {name for _, name in public}
    for kind, name in public:
        if kind == "VIEW":
            released = re.findall(rf'^COMMENT ON COLUMN \S+\.{name}\."?(\w+)', dump, re.M)
            assert released
            assert present[name][: len(released)] == released, name
        else:
            body = re.search(rf"^CREATE TABLE \S+\.{name} \((.*?)^\)", dump, re.M | re.S)[1]
            assert set(re.findall(r'^    "?([a-z]\w*)', body, re.M)) <= set(present[name]), name
