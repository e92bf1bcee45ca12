"""Every name that a user's script can depend on. interface.txt has those that ever were."""

import asyncio
import inspect
from pathlib import Path
from unittest import mock

import click
from mcp.server.mcpserver import MCPServer

import groundbook
from groundbook.commands import main
from groundbook.mcp.server import serve
from groundbook.records import views
from groundbook.web.app import create_app

SNAPSHOT = Path(__file__).with_name("interface.txt")
_HEADER = "# `make generated` adds lines here, and removes none: see docs/maintaining.md.\n"
# They stand before or after any command, so the root's lines speak for all.
_SHARED = {"--db", "--schema", "--by", "--format"}


def recorded(path=SNAPSHOT):
    return {line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")}


def record(present, path=SNAPSHOT):
    lines = sorted(recorded(path) | present)
    path.write_text(_HEADER + "".join(f"{line}\n" for line in lines), "utf-8")


def names(ledger):
    return {*_command_line(), *_python(ledger), *_routes(ledger), *_tools(ledger), *_sql(ledger)}


def commands(command, context):
    yield command, context
    for name, child in sorted(getattr(command, "commands", {}).items()):
        yield from commands(child, click.Context(child, context, name, **child.context_settings))


def _command_line():
    for command, context in commands(main, click.Context(main, info_name="groundbook")):
        path = f"command {context.command_path}"
        spellings = {spelling for param in command.params for spelling in param.opts}
        yield path
        if spellings >= _SHARED:
            yield f"{path} (shared options)"
        arguments = [param for param in command.params if isinstance(param, click.Argument)]
        for param in command.params:
            if param in arguments:
                known_as = [f"argument {arguments.index(param) + 1}"]
            elif command is main or not _SHARED & {*param.opts} or not spellings >= _SHARED:
                known_as = [*param.opts, *param.secondary_opts]
            else:
                continue
            yield from (f"{path} {name}" for name in known_as)
            yield from (f"{path} {known_as[0]}={at}" for at in getattr(param.type, "choices", ()))


def _python(ledger):
    reached = {f"groundbook.{name}": getattr(groundbook, name) for name in groundbook.__all__}
    for part in ("sources", "jobs", "users", "tickets", "candidates", "publications"):
        reached[f"ledger.{part}"] = type(getattr(ledger, part))
    reached["ledger.vault()"] = type(ledger.vault())
    for name, thing in reached.items():
        yield from _signature(name, thing)
        for base in thing.__mro__ if inspect.isclass(thing) else ():
            if base.__module__.startswith("groundbook"):
                for member in {*vars(base), *inspect.get_annotations(base)}:
                    if not member.startswith("_"):
                        yield from _signature(f"{name}.{member}", getattr(thing, member, None))


def _signature(name, thing):
    yield f"python {name}"
    if inspect.isfunction(thing):
        given = [at for at in inspect.signature(thing).parameters.values() if at.name != "self"]
        for place, parameter in enumerate(given, 1):
            yield {
                parameter.VAR_POSITIONAL: f"python {name}(*)",
                parameter.VAR_KEYWORD: f"python {name}(**)",
                parameter.KEYWORD_ONLY: f"python {name}({parameter.name}=)",
            }.get(parameter.kind, f"python {name}({place}: {parameter.name})")


def _routes(ledger):
    for rule in create_app(ledger, ledger.settings).url_map.iter_rules():
        yield from (f"route {rule.rule} {method}" for method in rule.methods - {"HEAD", "OPTIONS"})


def _tools(ledger):
    with mock.patch.object(MCPServer, "run", autospec=True) as run:
        serve(ledger, "agent", None)
    for tool in asyncio.run(run.call_args.args[0].list_tools()):
        yield f"tool {tool.name}"
        yield from (f"tool {tool.name}({name})" for name in tool.input_schema["properties"])


def _sql(ledger):
    for relation in ledger.views():
        for column in views.columns_of(ledger.database, relation["name"]):
            yield f"column {relation['name']}.{column}"
