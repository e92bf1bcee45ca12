"""Moving, renaming and re-keywording a note, and what a merge and a split share with that."""

import os
import posixpath
from collections.abc import Sequence

from groundbook.errors import BadInput
from groundbook.vault.edits.guard import Edit
from groundbook.vault.notes import front_matter
from groundbook.vault.notes.folder import LONGEST_NAME_BYTES, is_note, key, linkable, shown
from groundbook.vault.notes.mending import Mender
from groundbook.vault.notes.note import Note
from groundbook.vault.opened import OpenVault

LIST_FIELDS = ("keywords", "tags")


def free_path(vault: OpenVault, files: Sequence[str], path: str) -> str:
    if len(os.fsencode(posixpath.basename(path))) > LONGEST_NAME_BYTES:
        raise BadInput(f"{shown(path)} is too long for a file's name. Give a shorter one.")
    placed = vault.folder.place(path)
    if vault.folder.exists(placed) or key(placed) in map(key, files):
        raise BadInput(f"{shown(placed)} already exists, and nothing is overwritten. Rename one.")
    return placed


def moved(vault: OpenVault, note: Note, folder: str) -> Edit:
    if is_note(folder):
        raise BadInput(f"{shown(folder)} is a note's name. Give the folder that it is to go to.")
    directory = vault.folder.place(vault.contract.folder(folder))
    return _placed(vault, note, posixpath.join(directory, posixpath.basename(note.path)))


def renamed(vault: OpenVault, note: Note, name: str) -> Edit:
    """A name with a slash is a path in the vault. Any other stays in the note's folder."""
    folder, own = posixpath.split(shown(name).strip())
    own, suffix = posixpath.splitext(
        own if is_note(own) else own + posixpath.splitext(note.path)[1]
    )
    if own != linkable(own) or not suffix:
        raise BadInput(
            f"{name!r} is no name for a note. Give one with no dot at either end and none of"
            ' [ ] # ^ | : \\ * ? " < > %, which links or other systems cannot hold.'
        )
    directory = vault.folder.place(folder) if folder else posixpath.dirname(note.path)
    return _placed(vault, note, posixpath.join(directory, own + suffix))


def _placed(vault: OpenVault, note: Note, path: str) -> Edit:
    if shown(path) == shown(note.path):
        return Edit([note], [note])
    files = vault.folder.files()
    path = free_path(vault, [other for other in files if other != note.path], path)
    mender = Mender(vault.index(files), heirs={note.path: path})
    return Edit([note], [mender.mended(note, path)], mender)


def keyword_field(note: Note) -> str:
    return next((name for name in LIST_FIELDS if name in note.front.fields), LIST_FIELDS[0])


def rekeyworded(note: Note, keywords: Sequence[str]) -> Edit:
    name = keyword_field(note)
    # A tag cannot hold a space.
    joint = "-" if name == "tags" else " "
    words = list(dict.fromkeys(filter(None, (joint.join(k.lstrip("#").split()) for k in keywords))))
    if not words:
        raise BadInput(f"{shown(note.path)} would have no keyword. Give at least one.")
    if words == note.front.strings(name):
        return Edit([note], [note])
    text = front_matter.with_field(note.text, name, words, shown(note.path))
    return Edit([note], [note.with_text(text)], asked_fields=[name])
