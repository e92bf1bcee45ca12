"""The generated parts of the reference pages. None needs a database.

A part stands between `<!-- generated: NAME -->` and `<!-- end of NAME -->`, and is made by the
function of that name here. The rest of a page is written by hand.
"""

import asyncio
import inspect
import re
import textwrap
from dataclasses import fields, is_dataclass
from typing import is_typeddict
from unittest import mock

import click
import yaml
from mcp.server.mcpserver import MCPServer
from tests import public
from tests.shared_data import ROOT

from groundbook import limits as all_limits
from groundbook import project
from groundbook.commands import main
from groundbook.database import grants
from groundbook.mcp.server import serve
from groundbook.records import subjects
from groundbook.settings import Settings

_PART = re.compile(r"(<!-- generated: (\w+) -->\n)(.*?)(<!-- end of \2 -->)", re.DOTALL)
_PARTS = {}
PAGES = [
    page
    for page in sorted((ROOT / "docs" / "reference").glob("*.md"))
    if "<!-- generated: " in page.read_text("utf-8")
]


def renewed(page):
    def renew(found):
        opening, name, before, closing = found.groups()
        blocks = "\n\n".join(_PARTS[name](before))
        return f"{opening}\n{blocks}\n\n{closing}"

    return _PART.sub(renew, page)


def part(make):
    """It gets the part's present text, and yields the blocks of the new one."""
    _PARTS[make.__name__] = make
    return make


def _prose(text):
    """One line, in which Markdown takes nothing but code spans and links for markup."""
    pieces = re.split("(`[^`]*`)", " ".join(text.split()))
    pieces[::2] = (re.sub("[<|*]", lambda at: f"&#{ord(at[0])};", each) for each in pieces[::2])
    return "".join(pieces)


def _code(*names):
    return ", ".join(f"`{name}`" for name in names)


def _table(header, rows):
    lines = [" | ".join(map(_prose, row)) for row in [header.split(", "), *rows]]
    lines.insert(1, " | ".join("---" for _ in header.split(", ")))
    return "\n".join(f"| {line} |" for line in lines)


def _written(table, name, count):
    """The last cells of a row, which a person wrote into the page because the code has no words."""
    row = re.search(rf"^\| `{re.escape(name)}` \|(.*)\|$", table, re.MULTILINE)
    assert row, f"Add a row for `{name}` to its table in docs/reference/, and say what it is."
    return row[1].split("|")[-count:]


def _commands():
    root = click.Context(main, info_name="groundbook", terminal_width=96, **main.context_settings)
    return public.commands(main, root)


@part
def commands(_):
    shared = {param.name for param in main.params}
    for command, context in _commands():
        repeated = [at for at in command.params if at.name in shared and not at.expose_value]
        for param in repeated:
            param.hidden = command is not main
        text = re.sub(r"\n +(-h, )?--help .*", "", command.get_help(context))
        for param in repeated:
            param.hidden = False
        yield f"{'###' if context.command_path.count(' ') > 1 else '##'} {context.command_path}"
        yield "```text\n" + re.sub(r"\n\nOptions:(?=\n\n|$)", "", text) + "\n```"


def _described_views():
    for path in (ROOT / "models" / "marts").rglob("*.yml"):
        for model in yaml.safe_load(path.read_text("utf-8")).get("models", ()):
            columns = {column["name"]: column["description"] for column in model["columns"]}
            yield model["name"], (model["description"], columns)


def _described_tables():
    for seed in yaml.safe_load((ROOT / "seeds" / "_seeds.yml").read_text("utf-8"))["seeds"]:
        columns = dict.fromkeys(seed["config"]["column_types"], "")
        yield seed["name"], (seed["description"], columns)
    schema = (ROOT / "migrations" / "schema.sql").read_text("utf-8")
    found = re.findall(r"^COMMENT ON (?:TABLE|COLUMN) akm\.(\S+) IS '(.*?)';$", schema, re.M | re.S)
    comments = {name.replace('"', ""): text.replace("''", "'") for name, text in found}
    for name, body in re.findall(r"^CREATE TABLE akm\.(\w+) \((.*?)^\)", schema, re.M | re.S):
        if name in comments:
            names = re.findall(r'^    "?([a-z]\w*)', body, re.M)
            yield name, (comments[name], {at: comments.get(f"{name}.{at}", "") for at in names})


@part
def views(_):
    described = {"view": dict(_described_views()), "table": dict(_described_tables())}
    subject_of = subjects.of_relations()
    sections = {
        subject: [
            (name, kind, *relations[name])
            for kind, relations in described.items()
            for name in sorted(relations)
            if subject_of[name] == subject
        ]
        for subject in dict.fromkeys([*subjects.SUBJECTS, *sorted(subject_of.values())])
    }

    def links(section, wanted):
        return ", ".join(f"[{name}](#{name})" for name, kind, *_ in section if kind == wanted)

    yield _table(
        "Subject, Views, Tables",
        ([name, links(each, "view"), links(each, "table")] for name, each in sections.items()),
    )
    for subject, section in sections.items():
        yield f"## Subject: {subject}"  # A bare name would take the anchor of a view.
        for name, kind, description, columns in section:
            yield from (f"### {name}", f"*{kind.capitalize()}.* {_prose(description)}")
            if any(columns.values()):
                yield _table("Column, Meaning", ([_code(at), columns[at]] for at in columns))
            else:
                yield f"Its columns are {_code(*columns)}."


def _is_opaque(default):
    return inspect.isfunction(default) or is_dataclass(default)


def _call(dotted, thing, listed):
    """With only the promised parameters, and its docstring without the sentences on the others."""
    signature = inspect.signature(thing)
    given = {name: at for name, at in signature.parameters.items() if name != "self"}
    shown = [
        at.replace(annotation=at.empty, default=... if _is_opaque(at.default) else at.default)
        for name, at in given.items()
        if name in listed
    ]
    call = dotted + str(inspect.Signature(shown)).replace("Ellipsis", "...")
    if inspect.isfunction(thing) and signature.return_annotation is not None:
        result = inspect.formatannotation(signature.return_annotation)
        call += " -> " + re.sub(r"(\w+\.)+|\[str, [\w.]*Any\]|['~]", "", result)
    yield f"```python\n{textwrap.fill(call, 80, subsequent_indent='    ')}\n```"
    for paragraph in inspect.getdoc(thing).split("\n\n"):
        sentences = re.split(r"(?<=\.) ", _prose(paragraph))
        inner = [_code(name) for name in given if name not in listed]
        if kept := [each for each in sentences if not any(name in each for name in inner)]:
            yield " ".join(kept)


@part
def python(_):
    for owner, names in public.PUBLIC["python"].items():
        things = {name: public.member(public.owner_named(owner), name) for name in names}
        # Plain values, such as `ledger.settings`, have no docstring. The page has words for them.
        things = {name: at for name, at in things.items() if getattr(at, "__name__", "") == name}
        yield from [f"## `{owner}`"] if things else []
        for name, thing in things.items():
            dotted, listed = f"{owner}.{name}", re.findall(r"\w+", names[name] or "")
            assert thing.__doc__, f"{dotted} is public, so give it a docstring."
            yield f"### `{dotted}`"
            if is_typeddict(thing):
                yield f"{_prose(thing.__doc__)} It is a dictionary with the keys {_code(*listed)}."
            elif inspect.isfunction(thing) or listed:
                yield from _call(dotted, thing, listed)
            elif issubclass(thing, Exception):
                yield f"A kind of `{thing.__base__.__name__}`. {_prose(thing.__doc__)}"
            else:
                yield _prose(thing.__doc__)


@part
def settings(before):
    options = {
        param.name: _code(*param.opts, *param.secondary_opts)
        for command, context in _commands()
        for param in command.params
        if not param.expose_value or context.info_name == "serve"
    }
    rows = []
    for name in (setting.name for setting in fields(Settings)):
        spellings = [_code(name), _code(f"GROUNDBOOK_{name.upper()}"), options.get(name, "")]
        rows.append(spellings + _written(before, name, 2))
    yield _table("In the file, Variable, Option, Default, Meaning", rows)


@part
def routes(before):
    yield _table(
        "Path, Methods, What it does",
        (
            [_code(path), ", ".join(methods.split()), *_written(before, path, 1)]
            for path, methods in public.PUBLIC["routes"].items()
        ),
    )


def _seed(name, header):
    rows = (row.values() for row in project.seed(name).values())
    return _table(header, ([_code(key), *rest] for key, *rest in rows))


@part
def codes(_):
    yield _seed("codes", "Code, Meaning, Cure")


@part
def rules(_):
    yield _seed("ledger_rules", "Rule, Meaning, Cure")


@part
def thresholds(_):
    yield _seed("thresholds", "Name, Value, Meaning")


def _values(schema):
    """What a parameter's JSON schema allows, in words."""
    if "anyOf" in schema:
        return " or ".join(_values(each) for each in schema["anyOf"] if each["type"] != "null")
    if "enum" in schema:
        return f"one of {_code(*schema['enum'])}"
    kinds = {"string": "text", "array": "a list of texts", "boolean": "true or false"}
    bounds = {"minimum": "from", "maximum": "to"}
    return " ".join(
        [(kinds | {"integer": "a whole number"})[schema["type"]]]
        + [f"{word} {schema[bound]}" for bound, word in bounds.items() if bound in schema]
    )


@part
def tools(_):
    with mock.patch.object(MCPServer, "run", autospec=True) as run:
        serve(mock.Mock(), "agent", None)
    for tool in asyncio.run(run.call_args.args[0].list_tools()):
        yield from (f"### {tool.name}", f"```text\n{tool.description}\n```")
        required = tool.input_schema.get("required", ())
        rows = [
            [
                _code(name),
                _values(at),
                "yes" if name in required else "no",
                str(at.get("default") or ""),
            ]
            for name, at in tool.input_schema["properties"].items()
        ]
        yield _table("Parameter, Value, Required, Default", rows) if rows else "It takes nothing."


@part
def rights(_):
    rows = [["Read the public views and tables", "yes", "yes", "yes", ""]]
    for grant in grants.GRANTS:
        may = ("yes" if kind in grant.kinds else "no" for kind in grants.EVERY_ROLE)
        rows.append([grant.purpose, *may, _code(*grant.insert.split())])
    yield _table("To, Reader, Agent, Human, Tables that it adds to", rows)


@part
def limits(_):
    yield _table("At most, Where", ([limit.amount, limit.what] for limit in all_limits.ALL))
