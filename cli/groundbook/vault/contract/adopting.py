"""Writing what a survey of the vault finds into its contract."""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

import msgspec
import yaml

from groundbook.errors import BadInput
from groundbook.vault import contract
from groundbook.vault.contract import Contract, survey, survey_fields
from groundbook.vault.contract.conventions import Conventions, NoteKind, entry_for
from groundbook.vault.contract.survey_fields import Sample
from groundbook.vault.notes.folder import Folder, is_note, shown
from groundbook.vault.notes.links import Index
from groundbook.vault.notes.note import Note

_PREFACE = """
# What `vault init` found in this vault. Change it freely, or delete it and run that again.
#   front_matter  the fields of each kind of note that Groundbook writes. A value may hold {title},
#                 {original}, {by}, {id}, {slug}, {date} and {date:%Y-%m-%d %H:%M}.
#   indexes       each note that lists new notes, and the folder that it covers
#   leave_alone   files, folders and patterns that are not filed, linted or mended
#   unique_names  whether a new note avoids every name that the vault already has
"""


def first_text(folder: Folder) -> str:
    """The default contract, with the vault's own folders in place of the default ones."""
    default, text = contract.read(contract.DEFAULT), contract.DEFAULT.read_text("utf-8")
    own = {
        default.inbox if role == "inbox" else default.folder(role): path
        for role, path in survey.folders(folder).items()
    }

    def swapped(found: re.Match[str]) -> str:
        path = own.get(found[1], found[1]) + found[2]
        return path if re.fullmatch(r"[\w./ -]*[^\W\d][\w./-]*", path) else _quoted(path)

    return re.sub(r"(?m)(?<=: )(\d\d-[a-z]+)([\w./-]*)$", swapped, text)


def _quoted(path: str) -> str:
    return json.dumps(path, ensure_ascii=False)


def section(found: Conventions) -> str:
    fields = {"conventions": msgspec.to_builtins(found)}
    return _PREFACE + yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=100)


def conventions(folder: Folder, agreed: Contract) -> Conventions:
    files = folder.files()
    apart = survey.left_alone(folder, files, agreed.inbox)
    notes = {}
    for path in files:
        if is_note(path) and folder.is_own(path) and not agreed.is_kept_apart(path):
            with suppress(BadInput):
                notes[path] = Note.parse(path, folder.read(path))
    theirs = {path: note for path, note in notes.items() if not _is_ours(note, agreed)}
    own = {path: note for path, note in theirs.items() if not entry_for(path, apart)}
    indexes = survey.indexes(own, Index(files, apart), list(folder.directories()))
    ordinary = {path: note for path, note in theirs.items() if shown(path) not in indexes}
    known = list(_samples(folder, ordinary, apart))
    homes: dict[NoteKind, str] = {
        "source": agreed.folder("sources"),
        "inventory": posixpath.dirname(agreed.inventory),
        "log": agreed.folder("actions"),
        "receipt": agreed.folder("evaluation"),
        "review": agreed.folder("evaluation"),
    }
    return Conventions(
        {kind: survey_fields.fields_of(kind, home, known) for kind, home in homes.items()},
        indexes,
        apart,
        survey.has_unique_names(list(own)),
    )


def _is_ours(note: Note, agreed: Contract) -> bool:
    """What earlier runs wrote says nothing of the vault's ways."""
    fields = note.front.fields
    is_log = note.front.strings("type") == ["log"] and fields.keys() <= {"type", "created", "by"}
    is_listing = shown(note.path) == agreed.inventory or fields == {"type": "index"}
    return is_log or is_listing or bool({"pages_read", "receipt_id", "work_id"} & fields.keys())


def _samples(folder: Folder, notes: Mapping[str, Note], apart: list[str]) -> Iterator[Sample]:
    """Test data may be wrong on purpose, so of what is left alone only these two kinds count."""
    templates, examples = list(survey.templates(folder, list(notes))), list(survey.examples(folder))
    for path, note in notes.items():
        entry = entry_for(path, apart)
        is_template = bool(entry and entry_for(path, templates))
        if entry is None or is_template or entry in examples:
            inner = shown(path).removeprefix(f"{entry}/")
            yield from survey_fields.samples(
                note, posixpath.dirname(inner), is_template=is_template
            )
