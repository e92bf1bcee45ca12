"""The files of a folder that are to be sources, each under its name."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from groundbook.database.session import Record
from groundbook.errors import BadInput, notices
from groundbook.readers import documents
from groundbook.readers.text import clean, read_bytes
from groundbook.sources import catalogue
from groundbook.sources.catalogue import Unreachable

# These often lie beside another document of their name, as its original, export or transcript.
_COMPANIONS = (".hwp", ".ipynb", ".html", ".htm", ".vtt", ".srt")


@dataclass
class File:
    name: str
    path: Path
    origin: str | None = None

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256(read_bytes(self.path)).hexdigest()

    @cached_property
    def slides(self) -> list[documents.Reading]:
        # Hashed again with the very bytes that are read, in case the file is being saved.
        data = read_bytes(self.path)
        self.sha256 = hashlib.sha256(data).hexdigest()
        try:
            return documents.read_document(self.path, data)
        except documents.EmptyDocument:
            return []


def location_of(path: Path) -> str:
    return clean(os.fspath(path))


def list_folder(folder: Path, choice: Record | None) -> list[File]:
    try:
        paths = documents.find_documents(folder)
    except OSError as error:
        raise Unreachable(
            f"The folder {error.filename or folder} is out of reach ({error.strerror})."
        ) from error
    listed = [
        File(
            catalogue.label(path.relative_to(folder).with_suffix("").as_posix()),
            path,
            location_of(folder),
        )
        for path in _without_companions(paths)
    ]
    return listed if choice is None else _chosen(listed, **choice)


def mention_left_out(folder: Path) -> None:
    for path in documents.unsupported_files(folder):
        notices.warning(f"{path} is left out: its type of file cannot be read.")
    found = documents.find_documents(folder)
    for path in sorted({*found} - {*_without_companions(found)}):
        notices.warning(f"{path} is left out: another document has its name. Add it with --name.")


def is_companion(path: Path) -> bool:
    return path.suffix.lower() in _COMPANIONS


def _without_companions(paths: Sequence[Path]) -> list[Path]:
    def rank(path: Path) -> int:
        return _COMPANIONS.index(path.suffix.lower()) if is_companion(path) else -1

    first: dict[str, Path] = {}
    for path in sorted(paths, key=rank):
        first.setdefault(location_of(path.with_suffix("")), path)
    return [
        path for path in paths if rank(path) < 0 or first[location_of(path.with_suffix(""))] == path
    ]


def _chosen(
    listed: Sequence[File], prefix: str, skip: Sequence[str], documents: Sequence[str]
) -> list[File]:
    """Of a vault, the sources are its notes, and the documents in the folders kept for them."""

    def is_in(file: File, folders: Sequence[str]) -> bool:
        return file.name.casefold().startswith(tuple(f"{at.casefold()}/" for at in folders))

    chosen: dict[str, File] = {}
    for file in listed:
        is_note = file.path.suffix.lower() in (".md", ".markdown")
        if (is_note or is_in(file, documents)) and not is_in(file, skip):
            chosen.setdefault(file.name, replace(file, name=prefix + file.name))
    return list(chosen.values())


def refuse_shared_names(files: Sequence[File]) -> None:
    first: dict[str, File] = {}
    for file in files:
        if (other := first.setdefault(file.name, file)).path != file.path:
            raise BadInput(
                f"{other.path} and {file.path} would both be named {file.name!r}. Rename one, or"
                " add them one at a time with --name."
            )
