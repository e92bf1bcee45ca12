"""`ledger.vault(...)`: a folder of notes, its inbox and its edits."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO, TypedDict, Unpack

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput
from groundbook.jobs import Queue
from groundbook.readers.paths import meant
from groundbook.readers.text import clean, decode, read_stream, read_text
from groundbook.settings import Settings
from groundbook.vault import jobs, lint, locks, setup, steps
from groundbook.vault.edits import applying, figures, roads
from groundbook.vault.edits.requests import EditRequest
from groundbook.vault.history import actions, diffs
from groundbook.vault.inbox import run
from groundbook.vault.opened import OpenVault
from groundbook.vault.receipts import proofs

PathLike = str | os.PathLike[str]
Text = str | os.PathLike[str] | BinaryIO  # the text itself, its file, or standard input


class Allowed(TypedDict, total=False):
    allow_shrink: bool
    allow_link_loss: bool


class Vault:
    """An edit returns its row of `vault_history`, with its rows of `vault_changes` as `changes`.

    If it changes nothing, its `action_id` is None. A refused one raises `Refused`, whose `rule` is
    the code. With `detach`, the job's row comes back instead; give its `job_id` to `jobs.wait`.
    """

    def __init__(
        self, database: Database, settings: Settings, queue: Queue, folder: PathLike | None
    ) -> None:
        self._database, self._settings, self._queue = database, settings, queue
        given = settings.vault if folder is None else folder
        self._root = Path(given).expanduser().resolve() if given else None

    @property
    def root(self) -> Path:
        if self._root is None:
            raise BadInput("Name the vault's folder with --vault DIR or GROUNDBOOK_VAULT.")
        return self._root

    def _vault(self) -> OpenVault:
        """Anew for each call, since the contract may have been edited."""
        return OpenVault(self._database, self.root, self._settings.by)

    def init(self, *, moved_from: PathLike | None = None) -> Record:
        """Make what is missing of the folders and the contract, which takes up the vault's ways."""
        old = None if moved_from is None else Path(moved_from).expanduser().resolve()
        return setup.init(self._database, self.root, self._settings.by, old)

    def inbox(
        self, *, dry_run: bool = False, use_model: bool = True, detach: bool = False
    ) -> Record:
        """File what waits in the inbox. Returns the run's `files`, and its receipt's parts."""
        vault = self._vault()
        if dry_run:
            return run.preview(vault)
        run.require_contract(vault)
        if detach or (use_model and self._settings.model_url):
            return self._queue.start(jobs.inbox_request(self.root, use_model=use_model), detach)
        return run.report(vault, **run.run(vault))

    def lint(self) -> Record:
        """The row of `vault_lints`, with its rows of `vault_findings` as `details`."""
        with steps.alone_in(vault := self._vault()):
            return lint.lint(vault)

    def verify(self, receipt_id: int | None = None) -> Record:
        """Recompute one receipt's proofs, or every standing run's. Its `outcome` is the result."""
        if self._root and self._root.is_dir():
            steps.settle(self._vault())
        return proofs.verify(self._database, self._root, receipt_id)

    def rewrite(
        self, note: PathLike, instruction: str, *, detach: bool = False, **allowed: Unpack[Allowed]
    ) -> Record:
        """Follow the instruction by a rule, else by a model's patch, else by its full rewrite."""
        return self._edit(
            EditRequest("rewrite", _names(note), instruction, **allowed), detach=detach
        )

    def dedupe_title(self, *notes: PathLike) -> Record:
        """Drop each note's leading H1 if it equals the title."""
        return self._edit(EditRequest("dedupe-title", _names(*notes)))

    def patch(self, note: PathLike, blocks: Text, **allowed: Unpack[Allowed]) -> Record:
        """Apply a text of SEARCH/REPLACE blocks."""
        text, origin = _read(blocks)
        return self._edit(
            EditRequest("patch", _names(note), text=text, text_from=origin, **allowed)
        )

    def replace(self, note: PathLike, text: Text, **allowed: Unpack[Allowed]) -> Record:
        """Submit the note's whole new text, front matter included."""
        return self._edit(EditRequest("replace", _names(note), text=_read(text)[0], **allowed))

    def reclassify(
        self, note: PathLike, instruction: str = "", *, to: str | None = None, detach: bool = False
    ) -> Record:
        """Move a note to the folder that a model chooses, or `to`, and mend links."""
        asked = EditRequest("reclassify", _names(note), instruction, choices=[to] if to else [])
        return self._edit(asked, detach=detach)

    def rename(self, note: PathLike, name: PathLike) -> Record:
        """Give a note another name, or with a slash another path, and mend the links to it."""
        return self._edit(EditRequest("rename", _names(note), choices=_names(name)))

    def rekeyword(
        self,
        note: PathLike,
        instruction: str = "",
        *,
        keywords: Sequence[str] = (),
        detach: bool = False,
    ) -> Record:
        """Set a note's keywords to those that a model chooses, or to `keywords`."""
        asked = EditRequest("rekeyword", _names(note), instruction, choices=_several(keywords))
        return self._edit(asked, detach=detach)

    def merge(
        self,
        notes: Sequence[PathLike],
        instruction: str = "",
        *,
        into: str | None = None,
        join: bool = False,
        detach: bool = False,
        **allowed: Unpack[Allowed],
    ) -> Record:
        """Make one note of several: as a model writes it, or with `join` one below another."""
        names = _names(notes) if isinstance(notes, str | os.PathLike) else _names(*notes)
        asked = EditRequest("merge", names, instruction, into=into, join=join, **allowed)
        return self._edit(asked, detach=detach)

    def split(
        self,
        note: PathLike,
        instruction: str = "",
        *,
        at: Sequence[str] = (),
        detach: bool = False,
        **allowed: Unpack[Allowed],
    ) -> Record:
        """Move the parts that a model chooses, or the sections `at`, into notes of their own."""
        asked = EditRequest("split", _names(note), instruction, choices=_several(at), **allowed)
        return self._edit(asked, detach=detach)

    def has_note(self, name: str) -> bool:
        try:
            return bool(applying.locate(self._vault(), name))
        except BadInput:
            return False

    def _edit(self, asked: EditRequest, *, detach: bool = False) -> Record:
        vault = self._vault()
        if action := roads.finish(vault, asked):  # It repeats one that was killed half-way.
            return action
        if not (detach or asked.needs_model):
            return roads.carry_out(vault, asked)
        paths = [applying.editable(vault, name).path for name in asked.notes]
        placed = replace(asked, notes=paths, instruction=clean(asked.instruction or ""))
        return self._queue.start(jobs.wiki_request(self.root, placed), detach)

    def sync_figure(self, figure: str) -> Record:
        """Put a figure's measured value into every note that differs, as one action."""
        return figures.sync(self._vault(), figure)

    def lock(self, note: PathLike, reason: str | None = None) -> Record:
        """Refuse every edit of a note from now on. Its file is not changed."""
        return self._set_lock(note, True, reason)

    def unlock(self, note: PathLike, reason: str | None = None) -> Record:
        """Only a human may."""
        return self._set_lock(note, False, reason)

    def _set_lock(self, note: PathLike, is_locked: bool, reason: str | None) -> Record:
        with steps.alone_in(vault := self._vault()):
            found = applying.read(vault, os.fspath(note))
            return locks.set_lock(
                vault, found, is_locked=is_locked, reason=reason and clean(reason)
            )

    def history(self) -> list[Record]:
        """The vault's rows of `vault_history`, newest first."""
        steps.settle(vault := self._vault())
        return actions.actions(vault)

    def diff(self, action_id: int | None = None) -> list[Record]:
        """An action's changes, each with a unified `diff`."""
        return diffs.diffs(self._vault(), action_id)

    def undo(self, action_id: int | None = None) -> Record:
        """Restore the bytes that an action found, by default the latest one."""
        return steps.reverse(self._vault(), "undo", action_id)

    def redo(self, action_id: int | None = None) -> Record:
        """Restore the bytes that an undone action left, by default the one undone last."""
        return steps.reverse(self._vault(), "redo", action_id)


def _read(given: Text) -> tuple[str, str]:
    """The text, and what an error in a patch calls it."""
    if isinstance(given, str):
        return given, "The patch"
    if isinstance(given, os.PathLike):
        return read_text(*meant([given])), os.fspath(given)
    where = "standard input"
    return decode(read_stream(given, where), where), f"The patch on {where}"


def _several(given: Sequence[str]) -> list[str]:
    """A string is one item, and not its letters."""
    return [given] if isinstance(given, str) else list(given)


def _names(*notes: PathLike) -> list[str]:
    return [os.fspath(note) for note in notes]
