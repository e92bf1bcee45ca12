"""Bringing files from one state to another, in steps that can be repeated after a crash."""

import os
import posixpath
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from groundbook.errors import BadInput, GroundbookError
from groundbook.vault.notes.folder import Folder, sha256, shown
from groundbook.vault.notes.refusals import refused
from groundbook.writers.files import flush_folder

Content = Callable[[str], bytes]  # by hash


@dataclass(frozen=True)
class Change:
    """A file's hash before and after, None where it is absent. A move has one hash twice."""

    path: str
    before: str | None
    after: str | None
    moved_from: str | None = None
    mode: int | None = None
    new_folders: int = 0

    def reversed(self) -> "Change":
        if self.moved_from:
            return replace(self, path=self.moved_from, moved_from=self.path)
        return replace(self, before=self.after, after=self.before)

    @property
    def paths(self) -> list[str]:
        return [self.path, self.moved_from] if self.moved_from else [self.path]


def backwards(changes: Sequence[Change]) -> list[Change]:
    # Whatever is removed goes last, either way, so that no text is ever only in a snapshot.
    return sorted(map(Change.reversed, reversed(changes)), key=lambda change: change.after is None)


def _state(folder: Folder, change: Change) -> Literal["due", "done", "foreign"]:
    if not all(map(folder.is_own, change.paths)):
        return "foreign"
    found = folder.digest(change.path)
    if change.moved_from is None:
        return "due" if found == change.before else "done" if found == change.after else "foreign"
    if found is None:
        return "due" if folder.digest(change.moved_from) == change.before else "foreign"
    return "done" if found == change.after else "foreign"


def is_done(folder: Folder, change: Change) -> bool:
    return _state(folder, change) == "done"


def require_due(folder: Folder, changes: Sequence[Change]) -> None:
    """Refuse, naming every file that is not as the changes start from."""
    if others := [change for change in changes if _state(folder, change) != "due"]:
        raise _edited(folder, others)


def _edited(folder: Folder, changes: Sequence[Change]) -> GroundbookError:
    paths = [
        change.moved_from if change.moved_from and not folder.exists(change.path) else change.path
        for change in changes
    ]
    return refused("edited_since", ", ".join(map(shown, paths)))


def apply(folder: Folder, changes: Sequence[Change], content: Content) -> None:
    """Make the changes that are still due. If one cannot be made, take them all back."""
    try:
        _advance(folder, changes, content)
    except (OSError, GroundbookError) as error:
        _retreat(folder, changes, content)
        if isinstance(error, OSError):
            place = error.filename2 or Path(error.filename or folder.root).parent
            raise BadInput(
                f"{shown(str(place))} cannot be written ({error.strerror}). Nothing was changed."
            ) from error
        raise


def _retreat(folder: Folder, changes: Sequence[Change], content: Content) -> None:
    for change in changes:
        with suppress(OSError):
            _staged(folder, change).unlink()
    try:
        for change in backwards(changes):
            if _state(folder, change) == "due":
                _advance(folder, [change], content)
    except (OSError, GroundbookError) as error:
        # Neither BadInput nor Refused, which would end the step with its files half written.
        raise GroundbookError(
            f"The vault can be written neither forward nor back ({error}). Put that right; the"
            " next vault command then finishes the action."
        ) from error


def _advance(folder: Folder, changes: Sequence[Change], content: Content) -> None:
    states = [_state(folder, change) for change in changes]
    # Files are written in order. One that differs although a later one is written was written
    # too, and has been edited since the crash; any other is in the way.
    written = [at for at, change in enumerate(changes) if states[at] == "done" and change.after]
    if foreign := [
        change
        for at, change in enumerate(changes)
        if states[at] == "foreign" and at > max(written, default=-1)
    ]:
        raise _edited(folder, foreign)
    due = [change for change, state in zip(changes, states, strict=True) if state == "due"]
    # All that can run out of space happens before the first file is touched.
    for change in due:
        if change.after:
            (folder.root / change.path).parent.mkdir(parents=True, exist_ok=True)
        if change.after and not change.moved_from:
            _stage(folder, change, content(change.after))
    for change in due:
        require_due(folder, [change])
        target = folder.root / change.path
        if change.moved_from:
            (folder.root / change.moved_from).rename(target)
        elif change.after:
            _staged(folder, change).replace(target)
        else:
            target.unlink()
    for parent in {(folder.root / path).parent for change in due for path in change.paths}:
        flush_folder(parent)


def _staged(folder: Folder, change: Change) -> Path:
    """Hidden, and named after its file, so that the next attempt finds what a crash left."""
    name = f".groundbook-{sha256(os.fsencode(change.path))[:16]}.tmp"
    return (folder.root / change.path).with_name(name)


def _stage(folder: Folder, change: Change, data: bytes) -> None:
    staged, target = _staged(folder, change), folder.root / change.path
    staged.unlink(missing_ok=True)
    with staged.open("xb") as stream:
        if change.before:
            status = target.stat()
            staged.chmod(status.st_mode & 0o777)
            with suppress(PermissionError):  # Run as root, it must not take the user's note over.
                os.fchown(stream.fileno(), status.st_uid, status.st_gid)
        elif change.mode is not None:
            staged.chmod(change.mode)
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def missing_folders(folder: Folder, path: str) -> int:
    parent = posixpath.dirname(path)
    return 0 if folder.exists(parent) else 1 + missing_folders(folder, parent)


def remove_new_folders(folder: Folder, changes: Sequence[Change]) -> None:
    """Those that these changes made, if nothing is in them."""
    made = {
        parent
        for change in changes
        for parent in list((folder.root / change.path).parents)[: change.new_folders]
    }
    for directory in sorted(made, reverse=True):
        with suppress(OSError):
            directory.rmdir()
