"""The beginning of every note that Groundbook writes, and adding to one."""

from collections.abc import Sequence

from groundbook.database.session import Record
from groundbook.vault.contract.conventions import NoteKind
from groundbook.vault.notes import front_matter
from groundbook.vault.notes.folder import stem
from groundbook.vault.notes.note import Note
from groundbook.vault.opened import OpenVault


def blank(
    vault: OpenVault, kind: NoteKind, path: str, own: Record, original: str | None = None
) -> Note:
    """A note with Groundbook's fields and the vault's. Where both have one, the vault's holds."""
    theirs = vault.fields(kind, stem(path), original)
    rest = {name: value for name, value in own.items() if theirs.get(name) in (None, "")}
    return Note(path, front_matter.written(theirs | rest))


def with_sections(opening: Note, sections: Sequence[tuple[str, Sequence[str]]]) -> Note:
    body = "".join(f"\n## {heading}\n\n" + "\n".join(lines) + "\n" for heading, lines in sections)
    return Note(opening.path, opening.raw + body)


def appended(note: Note, lines: Sequence[str], heading: str | None = None) -> Note:
    """Lines at the end, under `heading` unless that is the last one already."""
    text = note.text + "\n" * (note.text[-1:] not in ("", "\n"))
    if heading and [at.text for at in note.headings[-1:]] != [heading]:
        text += f"\n## {heading}\n\n"
    return note.with_text(text + "".join(f"{line}\n" for line in lines))
