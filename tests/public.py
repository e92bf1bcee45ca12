"""What is public, read from public.yml, and the Python objects that its names stand for."""

import inspect
from pathlib import Path
from pkgutil import resolve_name

import click
import yaml

PUBLIC = yaml.safe_load(Path(__file__).with_suffix(".yml").read_text("utf-8"))
# The class behind each name by which the manual calls an object.
_CLASSES = {
    "ledger": "groundbook:Ledger",
    "ledger.candidates": "groundbook.tickets.candidates:Candidates",
    "ledger.jobs": "groundbook.jobs:Queue",
    "ledger.meetings": "groundbook.lenses.meetings:Meetings",
    "ledger.publications": "groundbook.publications.interface:Publications",
    "ledger.samples": "groundbook.comparisons.samples:Samples",
    "ledger.sources": "groundbook.sources.interface:Sources",
    "ledger.tickets": "groundbook.tickets.interface:Tickets",
    "ledger.users": "groundbook.people.accounts:Users",
    "model": "groundbook.model:Model",
    "run": "groundbook:Recorder",
    "vault": "groundbook.vault.interface:Vault",
}


def owner_named(name):
    return resolve_name(_CLASSES.get(name, name))


def member(owner, name):
    """For what only an instance has, its annotation. Raises AttributeError if it is gone."""
    for base in inspect.getmro(owner) if inspect.isclass(owner) else ():
        if name in (annotations := inspect.get_annotations(base)):
            return annotations[name]
    return getattr(owner, name)


def python_names():
    """Each listed name, dotted, with its function, class, property or type."""
    for owner, names in PUBLIC["python"].items():
        for name in names:
            yield f"{owner}.{name}", member(owner_named(owner), name)


def commands(command, context):
    """This command and all below it, each with its context."""
    yield command, context
    for name, child in sorted(getattr(command, "commands", {}).items()):
        yield from commands(child, click.Context(child, context, name, **child.context_settings))
