"""`ledger.vault(...)`: a vault for Python users, and for the command line."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypedDict, Unpack

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput
from groundbook.queue import Queue, Request
from groundbook.readers.text import clean
from groundbook.settings import Settings
from groundbook.vault import (
    diffs,
    edits,
    figures,
    history,
    inbox,
    jobs,
    lint,
    locks,
    proofs,
    setup,
    turns,
    wiki,
)
from groundbook.vault.site import Site
from groundbook.vault.wishes import Wish

PathLike = str | os.PathLike[str]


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

    def _site(self) -> Site:
        """Anew for each call, since the contract may have been edited."""
        return Site(self._database, self.root, self._settings.by)

    def init(self, *, moved_from: PathLike | None = None) -> Record:
        """Make what is missing of the folders and the contract, which takes up the vault's ways."""
        old = None if moved_from is None else Path(moved_from).expanduser().resolve()
        return setup.init(self._database, self.root, self._settings.by, old)

    def inbox(
        self, *, dry_run: bool = False, use_model: bool = True, detach: bool = False
    ) -> Record:
        """File what waits in the inbox. Returns the run's `files`, and its receipt's parts."""
        site = self._site()
        if dry_run:
            return inbox.preview(site)
        if request := self.inbox_request(use_model=use_model, detach=detach):
            return self._queue.start(request, detach)
        return inbox.report(site, **inbox.run(site))

    def inbox_request(self, *, use_model: bool, detach: bool) -> Request | None:
        """The job for a run, if it is to be one."""
        inbox.require_contract(self._site())
        is_job = detach or (use_model and self._settings.model_url)
        return jobs.inbox_request(self.root, use_model=use_model) if is_job else None

    def lint(self) -> Record:
        """The row of `vault_lints`, with its rows of `vault_findings` as `details`."""
        with turns.turn(site := self._site()):
            return lint.lint(site)

    def verify(self, receipt_id: int | None = None) -> Record:
        """Recompute one receipt's proofs, or every standing run's. Its `outcome` is the result."""
        if self._root and self._root.is_dir():
            turns.settle(self._site())
        return proofs.verify(self._database, self._root, receipt_id)

    def rewrite(
        self, note: PathLike, instruction: str, *, detach: bool = False, **allowed: Unpack[Allowed]
    ) -> Record:
        """Follow the instruction by a rule, else by a model's patch, else by its full rewrite."""
        return self.edit(Wish("rewrite", _names(note), instruction, **allowed), detach=detach)

    def dedupe_title(self, *notes: PathLike) -> Record:
        """Drop each note's leading H1 if it equals the title."""
        return self.edit(Wish("dedupe-title", _names(*notes)))

    def patch(self, note: PathLike, blocks: str, **allowed: Unpack[Allowed]) -> Record:
        """Apply a text of SEARCH/REPLACE blocks."""
        return self.edit(Wish("patch", _names(note), text=blocks, **allowed))

    def replace(self, note: PathLike, text: str, **allowed: Unpack[Allowed]) -> Record:
        """Submit the note's whole new text, front matter included."""
        return self.edit(Wish("replace", _names(note), text=text, **allowed))

    def reclassify(
        self, note: PathLike, instruction: str = "", *, to: str | None = None, detach: bool = False
    ) -> Record:
        """Move a note to the folder that a model chooses, or `to`, and mend links."""
        wish = Wish("reclassify", _names(note), instruction, choices=[to] if to else [])
        return self.edit(wish, detach=detach)

    def rename(self, note: PathLike, name: PathLike) -> Record:
        """Give a note another name, or with a slash another path, and mend the links to it."""
        return self.edit(Wish("rename", _names(note), choices=_names(name)))

    def rekeyword(
        self,
        note: PathLike,
        instruction: str = "",
        *,
        keywords: Sequence[str] = (),
        detach: bool = False,
    ) -> Record:
        """Set a note's keywords to those that a model chooses, or to `keywords`."""
        wish = Wish("rekeyword", _names(note), instruction, choices=_several(keywords))
        return self.edit(wish, detach=detach)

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
        wish = Wish("merge", names, instruction, into=into, join=join, **allowed)
        return self.edit(wish, detach=detach)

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
        wish = Wish("split", _names(note), instruction, choices=_several(at), **allowed)
        return self.edit(wish, detach=detach)

    def has_note(self, name: str) -> bool:
        try:
            return bool(edits.locate(self._site(), name))
        except BadInput:
            return False

    def finish(self, wish: Wish) -> Record | None:
        """The action, if this edit is the repeat of one that was killed half-way."""
        return wiki.finish(self._site(), wish)

    def edit(self, wish: Wish, *, detach: bool = False) -> Record:
        if action := self.finish(wish):
            return action
        if request := self.edit_request(wish, detach=detach):
            return self._queue.start(request, detach)
        return wiki.grant(self._site(), wish)

    def edit_request(self, wish: Wish, *, detach: bool) -> Request | None:
        """The job for an edit, if it is to be one."""
        if not (detach or wish.needs_model):
            return None
        site = self._site()
        paths = [edits.editable(site, name).path for name in wish.notes]
        instruction = clean(wish.instruction or "")
        return jobs.wiki_request(self.root, replace(wish, notes=paths, instruction=instruction))

    def sync_figure(self, figure: str) -> Record:
        """Put a figure's measured value into every note that differs, as one action."""
        return figures.sync(self._site(), figure)

    def lock(self, note: PathLike, reason: str | None = None) -> Record:
        """Refuse every edit of a note from now on. Its file is not changed."""
        return self._set_lock(note, True, reason)

    def unlock(self, note: PathLike, reason: str | None = None) -> Record:
        """Only a human may."""
        return self._set_lock(note, False, reason)

    def _set_lock(self, note: PathLike, is_locked: bool, reason: str | None) -> Record:
        with turns.turn(site := self._site()):
            found = edits.read(site, os.fspath(note))
            return locks.set_lock(site, found, is_locked=is_locked, reason=reason and clean(reason))

    def history(self) -> list[Record]:
        """The vault's rows of `vault_history`, newest first."""
        turns.settle(site := self._site())
        return history.actions(site)

    def diff(self, action_id: int | None = None) -> list[Record]:
        """An action's changes, each with a unified `diff`."""
        return diffs.diffs(self._site(), action_id)

    def undo(self, action_id: int | None = None) -> Record:
        """Restore the bytes that an action found, by default the latest one."""
        return turns.reverse(self._site(), "undo", action_id)

    def redo(self, action_id: int | None = None) -> Record:
        """Restore the bytes that an undone action left, by default the one undone last."""
        return turns.reverse(self._site(), "redo", action_id)


def _several(given: Sequence[str]) -> list[str]:
    """A string is one item, and not its letters."""
    return [given] if isinstance(given, str) else list(given)


def _names(*notes: PathLike) -> list[str]:
    return [os.fspath(note) for note in notes]
