"""What a model is asked about notes. Its replies are text and choices, which code then checks."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from groundbook.errors import BadInput
from groundbook.llm import Malformed, Model
from groundbook.readers.text import clean
from groundbook.vault.edits import restructure, splitting
from groundbook.vault.edits.patches import Block
from groundbook.vault.edits.splitting import Span
from groundbook.vault.notes.folder import is_under, key, shown
from groundbook.vault.notes.note import Note, lines_of, plain
from groundbook.vault.opened import OpenVault

T = TypeVar("T")
_Words = Annotated[str, Meta(min_length=1, max_length=100)]
_EXCERPT_CHARS = 4000  # Enough to tell what a note or a section is about.
_FENCED = re.compile(r"(`{3,})(?:markdown|md)?\n(.*)\n\1", re.DOTALL)


class _Change(Struct):
    search: str
    replace: str


class _Changes(Struct):
    changes: list[_Change]


class _Body(Struct):
    body: str


class _Keywords(Struct):
    keywords: Annotated[list[_Words], Meta(min_length=1, max_length=20)]


class _Part(Struct):
    title: _Words
    pieces: Annotated[list[int], Meta(min_length=1)]


class _Parts(Struct):
    notes: Annotated[list[_Part], Meta(min_length=1)]


class Adviser:
    def __init__(self, model: Model, instruction: str, progress: Callable[[str], None]) -> None:
        self._model, self._instruction, self._progress = model, instruction, progress

    def _ask(self, step: str, prompt: str, shape: type[T], **data: object) -> T:
        self._progress(step)
        reply = self._model.structured(prompt, {"instruction": self._instruction, **data}, shape)
        self._progress("Checking the reply")  # A job that was cancelled meanwhile stops here.
        return reply

    def blocks(self, note: Note) -> list[Block]:
        """Empty if the model finds that the whole note must change."""
        reply = self._ask(
            "Asking for a patch", "note_patch", _Changes, title=note.title, note=note.text
        )
        return [Block(change.search, clean(change.replace)) for change in reply.changes]

    def body(self, note: Note) -> str:
        """The front matter is not the model's to rewrite, so it never sees it here."""
        data = {"title": note.title, "body": note.body}
        return _like(note, self._ask("Asking for a rewrite", "note_rewrite", _Body, **data).body)

    def merged_body(self, notes: Sequence[Note]) -> str:
        given = [{"title": note.title, "body": note.body} for note in notes]
        return _like(
            notes[0], self._ask("Asking for a merge", "note_merge", _Body, notes=given).body
        )

    def keywords(self, note: Note) -> list[str]:
        present = note.front.strings(restructure.keyword_field(note))
        data = {"title": note.title, "keywords": present, "body": note.body[:_EXCERPT_CHARS]}
        reply = self._ask("Asking for keywords", "note_keywords", _Keywords, **data)
        return [clean(keyword) for keyword in reply.keywords]

    def folder(self, vault: OpenVault, note: Note) -> str:
        """One that exists: a model invents no place."""
        contract = vault.contract
        known = {".", *map(shown, vault.folder.directories())}
        folders = sorted(
            path
            for path in known
            if not contract.is_kept_apart(f"{path}/")
            and not vault.is_left_alone(path)
            and not is_under(f"{path}/", contract.folder("evaluation"))
        )
        shape = msgspec.defstruct("Choice", [("folder", Literal[tuple(folders)])])
        data = {"path": shown(note.path), "folders": folders, "body": note.body[:_EXCERPT_CHARS]}
        reply = self._ask("Asking for a folder", "note_folder", shape, **data)
        return str(msgspec.structs.astuple(reply)[0])

    def parts(self, note: Note) -> dict[str, list[Span]]:
        spans, lines = dict(enumerate(splitting.pieces(note), 1)), lines_of(note.text)
        if len(spans) < 2:
            raise BadInput(
                f"{shown(note.path)} is all one piece. Add a heading where it should part."
            )
        share = max(_EXCERPT_CHARS // len(spans), 200)
        pieces = {number: "".join(lines[slice(*span)])[:share] for number, span in spans.items()}
        reply = self._ask(
            "Asking for a split", "note_split", _Parts, title=note.title, pieces=pieces
        )
        numbers = [number for part in reply.notes for number in part.pieces]
        names = {key(part.title) for part in reply.notes}
        if len({*numbers} & spans.keys()) < len(numbers) or len(names) < len(reply.notes):
            raise Malformed(
                "The model's split uses a piece or a title twice, or a piece that is not there."
                " Nothing was changed. Name the sections yourself with --at."
            )
        return {
            clean(part.title): [spans[number] for number in part.pieces] for part in reply.notes
        }


def _like(note: Note, body: str) -> str:
    """The model's text, without a fence around it, and with the old body's outer blank lines."""
    text = plain(clean(body)).strip("\n")
    if not note.body.lstrip().startswith("```") and (fenced := _FENCED.fullmatch(text)):
        text = text if "```" in fenced[2] and len(fenced[1]) == 3 else fenced[2]
    opening = note.body[: len(note.body) - len(note.body.lstrip("\n"))]
    return opening + text + note.body[len(note.body.rstrip("\n")) :] * bool(note.body.strip("\n"))
