"""The files that someone means: not the litter beside them, and in whatever Unicode form."""

import os
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Any

from groundbook.errors import BadInput, notices

_LOCK = "is a lock file, which an office program keeps beside an open document"
_MAC = "holds only what a Mac notes about another file"
_SYSTEM = "is the system's own, and holds no document"
_PREFIXES = {"~$": _LOCK, ".~lock.": _LOCK, "._": _MAC}
_NAMES = {"__macosx": _MAC, ".ds_store": _MAC, "icon\r": _MAC}
_NAMES |= {"thumbs.db": _SYSTEM, "desktop.ini": _SYSTEM}


def litter(name: str) -> str | None:
    """Why a file of this name is nobody's document, if it is not."""
    by_prefix = (why for prefix, why in _PREFIXES.items() if name.startswith(prefix))
    return next(by_prefix, _NAMES.get(name.lower()))


def meant(paths: Iterable[str | os.PathLike[str]]) -> list[Path]:
    """The paths as they are on disk, without the litter that a shell's `*` sweeps up."""
    given = list(map(Path, paths))
    kept = [spelt(path) for path in given if not litter(path.name)]
    for path in given:
        if why := litter(path.name):
            if not kept:
                raise BadInput(f"{path} {why}. Name the file itself.")
            notices.warning("%s is left out: it %s.", path, why)
    return kept


def meant_inputs(inputs: Iterable[Any]) -> Iterator[Any]:
    """The same, where mappings and the `-` of standard input may stand among the paths."""

    def is_path(given: object) -> bool:
        return not isinstance(given, Mapping) and given != "-"

    for are_paths, group in groupby(inputs, is_path):
        yield from (meant if are_paths else iter)(group)


def spelt(path: Path, within: Path = Path()) -> Path:
    """Each part that exists as it is spelt on disk. A Mac decomposes the Hangul that one types."""
    if os.path.lexists(within / path):
        return path
    found = Path()
    for part in path.parts:
        if not os.path.lexists(within / found / part):
            with suppress(OSError, ValueError):
                names = (entry.name for entry in (within / found).iterdir())
                part = next((name for name in names if _nfc(name) == _nfc(part)), part)
        found /= part
    return found


def _nfc(name: str) -> str:
    return unicodedata.normalize("NFC", name)
