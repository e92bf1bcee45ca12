"""`groundbook wiki ...`"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import click

from groundbook.commands import jobs, options
from groundbook.commands.groups import Group
from groundbook.commands.options import F
from groundbook.commands.output import cell, emit, say, table
from groundbook.commands.vault import opened
from groundbook.ledger import Record

if TYPE_CHECKING:
    from groundbook.ledger.types import Vault

_HISTORY_COLUMNS = ("action_id", "acted_at", "kind", "road", "state", "by", "files", "instruction")
_LISTED_FILES = 2
_note = click.argument("note")
_instruction = click.argument("instruction", default="")
_action = click.argument(
    "action_id", metavar="[ACTION]", type=click.IntRange(1, 2**63 - 1), required=False
)


def _in_vault(command: F) -> F:
    return options.vault(options.common(command))


def _guarded(command: F) -> F:
    losses = "Let it lose links, embeds, citations or front matter."
    command = click.option("--allow-link-loss", is_flag=True, help=losses)(command)
    shrink = "Let it leave half of the body, or less."
    return click.option("--allow-shrink", is_flag=True, help=shrink)(command)


def _by_model(command: F) -> F:
    return jobs.detachable(options.model(command))


def _edit(call: Callable[["Vault"], Record], detach: bool = False) -> None:
    jobs.run("wiki", lambda ledger: call(ledger.vault()), detach)


def report_job(action: Record) -> None:
    emit(action, _say_action)


def _say_action(action: Record) -> None:
    if action["action_id"] is None:
        say("Nothing to change.")
    else:
        road = f", by {action['road']}" if action["road"] else ""
        say(f"Action {action['action_id']} ({action['kind']}{road}) is {action['state']}.")
    for change in action["changes"]:
        places = [cell(path) for path in (change["moved_from"], change["path"]) if path]
        what = "restored" if action["state"] == "undone" else change["change"]
        if action["state"] == "undone" and change["change"] in ("created", "moved"):
            what = "removed" if change["change"] == "created" else "moved back"
            places.reverse()
        say(f"  {what:10} {' → '.join(places)}")
    for place in action.get("not_fixed", ()):
        say(f"Still differs, and is in no note that may be edited: {cell(place)}")


def _file(name: str) -> Path | BinaryIO:
    return sys.stdin.buffer if name == "-" else Path(name)


@click.group(cls=Group)
@_in_vault
def wiki() -> None:
    """Edit notes under a guard, as actions that can be undone.

    NOTE is a path in the vault, or a name that only one note has. A refused edit exits 3.
    """


@wiki.command()
@_note
@click.argument("instruction")
@_guarded
@_by_model
@_in_vault
def rewrite(note: str, **fields: Any) -> None:
    """Follow a one-line instruction: by a rule, else by a patch, else by a full rewrite."""
    _edit(lambda vault: vault.rewrite(note, **fields), fields["detach"])


@wiki.command()
@click.argument("notes", metavar="NOTE...", nargs=-1, required=True)
@_in_vault
def dedupe_title(notes: tuple[str, ...]) -> None:
    """Drop a leading H1 that equals the title, and change no other byte."""
    _edit(lambda vault: vault.dedupe_title(*notes))


@wiki.command()
@_note
@click.argument("file")
@_guarded
@_in_vault
def patch(note: str, file: str, **fields: Any) -> None:
    """Apply the SEARCH/REPLACE blocks of FILE (- is stdin), all or none."""
    _edit(lambda vault: vault.patch(note, _file(file), **fields))


@wiki.command()
@_note
@click.argument("file")
@_guarded
@_in_vault
def replace(note: str, file: str, **fields: Any) -> None:
    """Submit FILE (- is stdin) as the note's whole new text, front matter included."""
    _edit(lambda vault: vault.replace(note, _file(file), **fields))


@wiki.command()
@_note
@_instruction
@click.option("--to", metavar="FOLDER", help="Move it there, with no model.")
@_by_model
@_in_vault
def reclassify(note: str, **fields: Any) -> None:
    """Move a note to another folder, and mend the links to it."""
    _edit(lambda vault: vault.reclassify(note, **fields), fields["detach"])


@wiki.command()
@_note
@click.argument("name")
@_in_vault
def rename(note: str, name: str) -> None:
    """Give a note another NAME, or with a slash another path, and mend the links to it."""
    _edit(lambda vault: vault.rename(note, name))


@wiki.command()
@_note
@_instruction
@click.option("--keyword", "keywords", multiple=True, help="Set these, with no model. Repeat it.")
@_by_model
@_in_vault
def rekeyword(note: str, **fields: Any) -> None:
    """Replace the keywords, or the tags, in a note's front matter."""
    _edit(lambda vault: vault.rekeyword(note, **fields), fields["detach"])


@wiki.command()
@click.argument("words", metavar="NOTE NOTE... [INSTRUCTION]", nargs=-1, required=True)
@click.option("--into", metavar="NOTE", help="One of them, or a new name. Default: the first.")
@click.option("--join", is_flag=True, help="Put them one below another, with no model.")
@_guarded
@_by_model
@_in_vault
def merge(words: tuple[str, ...], **fields: Any) -> None:
    """Make one note of several, and mend the links to them. With --join there is no instruction."""
    notes = list(words)
    is_last_a_note = fields["join"] or opened().has_note(notes[-1])
    instruction = "" if is_last_a_note else notes.pop()
    _edit(lambda vault: vault.merge(notes, instruction, **fields), fields["detach"])


@wiki.command()
@_note
@_instruction
@click.option("--at", multiple=True, metavar="HEADING", help="Move this section, with no model.")
@_guarded
@_by_model
@_in_vault
def split(note: str, **fields: Any) -> None:
    """Move parts of a note into new notes, and mend the links to them."""
    _edit(lambda vault: vault.split(note, **fields), fields["detach"])


def _say_lock(lock: Record) -> None:
    say(f"{cell(lock['note'])} is {'locked' if lock['is_locked'] else 'unlocked'}.")


@wiki.command()
@_note
@click.option("--reason", help="Why.")
@_in_vault
def lock(note: str, reason: str | None) -> None:
    """Refuse every edit of a note. Its file is not changed."""
    emit(opened().lock(note, reason), _say_lock)


@wiki.command()
@_note
@click.option("--reason", help="Why.")
@_in_vault
def unlock(note: str, reason: str | None) -> None:
    """Lift a lock. Only a human may: give --by human:NAME."""
    emit(opened().unlock(note, reason), _say_lock)


@wiki.command()
@_in_vault
def history() -> None:
    """List the vault's actions, newest first."""

    def as_text(actions: list[Record]) -> None:
        for action in actions:
            if (more := len(action["files"]) - _LISTED_FILES) > 0:
                action["files"][_LISTED_FILES:] = [f"{more} more"]
        table([{name: action[name] for name in _HISTORY_COLUMNS} for action in actions])

    emit(opened().history(), as_text)


@wiki.command()
@_action
@_in_vault
def diff(action_id: int | None) -> None:
    """Show what an action changed, by default the newest."""
    emit(opened().diff(action_id), lambda rows: say("".join(row["diff"] for row in rows).rstrip()))


@wiki.command()
@_action
@_in_vault
def undo(action_id: int | None) -> None:
    """Take back a whole action, by default the latest. Refused if a file was edited since."""
    report_job(opened().undo(action_id))


@wiki.command()
@_action
@_in_vault
def redo(action_id: int | None) -> None:
    """Do an undone action again, by default the one undone last."""
    report_job(opened().redo(action_id))
