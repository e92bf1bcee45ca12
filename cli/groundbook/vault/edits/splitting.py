"""Moving parts of a note into notes of their own. The text is moved by code, never retyped."""

import json
import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from uuid import uuid4

from groundbook.errors import BadInput
from groundbook.vault.contract.conventions import IDENTITY, RESERVED, filled
from groundbook.vault.edits.guard import Edit
from groundbook.vault.edits.restructure import free_path
from groundbook.vault.notes import front_matter, links, titles
from groundbook.vault.notes.folder import linkable, shown, stem
from groundbook.vault.notes.mending import Mender
from groundbook.vault.notes.note import Note, folded, lines_of
from groundbook.vault.opened import OpenVault

Span = tuple[int, int]  # lines of a note's text, from 0, the end excluded
_NOT_INHERITED = {*RESERVED, "split_from", "merged_from"}
_DEFINITION = re.compile(r"^ {0,3}(\[[^\[\]\n]++\]):.*\n?(?:(?: {4}|\t).*\n?)*", re.MULTILINE)


def section(note: Note, heading: str) -> Span:
    """A heading with all that is under it."""
    found = [at for at in note.headings if folded(at.text) == folded(heading.lstrip("# "))]
    if len(found) != 1:
        known = "; ".join(at.text for at in note.headings) or "none"
        raise BadInput(
            f"{shown(note.path)} has {len(found)} headings {heading!r}, where one is needed. Its"
            f" headings: {known}."
        )
    [own] = found
    later = (at.start for at in note.headings if at.start > own.start and at.level <= own.level)
    return own.start, next(later, len(lines_of(note.text)))


def pieces(note: Note) -> list[Span]:
    """What a split can move: sections, or the paragraphs of a note that has few."""
    starts = [heading.start for heading in note.headings]
    blocks = [token.map[0] for token in note.blocks if token.level == 0 and token.map]
    starts = sorted({*starts, *blocks[:1]}) if len(starts) > 1 else blocks
    if titles.without_duplicate(note) != note and len(starts) > 2:
        del starts[0]  # The title, and what stands right under it, is what the note remains.
    return list(zip(starts, [*starts[1:], len(lines_of(note.text))], strict=False))


def split(vault: OpenVault, note: Note, parts: Mapping[str, Sequence[Span]]) -> Edit:
    """Each part becomes a note beside this one, and leaves a link where it stood."""
    files, lines = vault.folder.files(), lines_of(note.text)
    owners: dict[int, str] = {}
    paths: list[str] = []
    for title, spans in parts.items():
        beside = posixpath.join(posixpath.dirname(note.path), _name(vault, files, note, title))
        paths.append(free_path(vault, [*files, *paths], beside))
        for number in (number for span in spans for number in range(*span)):
            if owners.setdefault(number, paths[-1]) != paths[-1]:
                raise BadInput(f"{shown(note.path)}, line {number + 1} would go into two notes.")

    # The new links are put in last, or they would be mended like those that were there.
    stubs = {path: uuid4().hex for path in [note.path, *paths]}
    texts = dict.fromkeys(stubs, "")
    for number, line in enumerate(lines):
        path = owners.get(number, note.path)
        if path != note.path and not texts[path]:
            texts[note.path] += f"{stubs[path]}\n\n"
        texts[path] += line
    for title, path in zip(parts, paths, strict=True):
        texts[path] = _inherited(note, title, stubs[note.path]) + texts[path]
    # Their links still read as they did in the whole note.
    drafts = {path: note.with_text(_with_definitions(text, note)) for path, text in texts.items()}
    placed = [replace(draft, path=path) for path, draft in drafts.items()]
    mender = Mender(vault.index(files), [note], placed)
    after = [_linked(mender.mended(draft, path), stubs) for path, draft in drafts.items()]
    return Edit([note], after, mender, parts=after[1:])


def _linked(note: Note, stubs: Mapping[str, str]) -> Note:
    text = note.text
    for path, stub in stubs.items():
        link = links.link_to(path, note.path)
        # In single quotes an apostrophe would be doubled, and no longer match the name.
        quoted = json.dumps(link, ensure_ascii=False) if "'" in link else f"'{link}'"
        text = text.replace(f'"{stub}"', quoted).replace(stub, link)
    return note.with_text(text)


def _name(vault: OpenVault, files: Sequence[str], note: Note, title: str) -> str:
    name = f"{linkable(title)}.md"
    if vault.conventions.unique_names and links.Index(files).named(name):
        return f"{linkable(stem(note.path))} - {name}"
    return name


def _inherited(parent: Note, title: str, origin: str) -> str:
    """The parent's front matter as it is written, but for what tells one note from another."""
    own = front_matter.field_texts(parent.front)
    kept = "".join(lines for name, lines in own.items() if name not in _NOT_INHERITED)
    text = f'---\n{kept}split_from: "{origin}"\n---\n'
    fresh = {name: IDENTITY[name.lower()] for name in own if name.lower() in IDENTITY}
    for name, value in filled(fresh, title).items():
        text = front_matter.with_field(text, name, value, shown(parent.path))
    return text


def _with_definitions(text: str, whole: Note) -> str:
    """A footnote or a reference link needs its definition in its own note."""
    own = {found[1].casefold() for found in _DEFINITION.finditer(text)}
    needed = [
        found[0].rstrip("\n")
        for found in _DEFINITION.finditer(whole.body)
        if found[1].casefold() in text.casefold() and found[1].casefold() not in own
    ]
    return "\n\n".join([text.rstrip("\n"), *needed]) + "\n"
