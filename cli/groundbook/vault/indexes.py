"""Listing new notes in the vault's own index, the way that its other entries are written."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from groundbook.errors import BadInput, notices
from groundbook.vault.contract import survey
from groundbook.vault.contract.conventions import DESCRIPTIONS, entry_for
from groundbook.vault.locks import Locks
from groundbook.vault.notes import links
from groundbook.vault.notes.escaping import inert
from groundbook.vault.notes.folder import is_under, key, shown, stem
from groundbook.vault.notes.links import Index, Link
from groundbook.vault.notes.note import Heading, Note, lines_of
from groundbook.vault.opened import OpenVault

_PLACEHOLDER = re.compile(r"[-*_( ]*(?:empty|none(?: yet)?|없음|비어 있음)[.)_* ]*", re.IGNORECASE)
_SEPARATOR = re.compile(r"(?:\]\]|\))(\s*[-–—:]\s+)\S")


@dataclass(frozen=True)
class Entry:
    path: str
    description: str = ""
    beside: str | None = None  # the note that it comes from


def entry_of(note: Note) -> Entry:
    said = (text for name in DESCRIPTIONS for text in note.front.strings(name) if " " in text)
    return Entry(note.path, next(said, ""))


def covering(indexes: Mapping[str, str], path: str) -> str | None:
    """The index of the innermost folder that has the path."""
    scopes = {index: posixpath.normpath(scope) for index, scope in indexes.items()}
    fitting = [index for index, scope in scopes.items() if scope == "." or is_under(path, scope)]
    return max(fitting, key=lambda index: len(scopes[index].removeprefix(".")), default=None)


def listed(
    vault: OpenVault, entries: Sequence[Entry], pending: Mapping[str, Note] | None = None
) -> list[tuple[Note, Note]]:
    """Each index that gains a line, before and after. `pending` has an edit's notes."""
    if not (entries and (indexes := _indexes(vault, entries[0].path))):
        return []
    finder = vault.index([*vault.folder.files(), *(entry.path for entry in entries)])
    before: dict[str, Note] = {}
    for name in indexes:
        try:
            path = vault.folder.place(name)
            before[name] = (pending or {}).get(path) or vault.note(path)
        except BadInput as error:
            notices.warning(f"The contract's index is not kept: {error}")
    after = dict(before)
    for entry in entries:
        has = {name: _leads(note, finder) for name, note in after.items()}
        if any(entry.path in (*paths, after[name].path) for name, paths in has.items()):
            continue
        name = next((name for name, paths in has.items() if entry.beside in paths), "")
        if (name := name or covering(indexes, entry.path) or "") in after:
            after[name] = _with_entry(after[name], entry, finder)
    pairs = [(old, after[name]) for name, old in before.items() if old != after[name]]
    return [(old, new) for old, new in pairs if Locks(vault).lets_add(old, new)]


def _indexes(vault: OpenVault, path: str) -> Mapping[str, str]:
    """A folder that is left alone is in none of the vault's indexes, but may have its own."""
    if (apart := entry_for(path, vault.conventions.leave_alone)) is None:
        return vault.conventions.indexes
    files = vault.folder.files()
    notes = vault.readable_notes([at for at in files if is_under(at, apart)])
    return survey.indexes(notes, vault.index(files), [])


def _leads(note: Note, finder: Index) -> set[str]:
    return set(filter(None, (finder.resolve(link, note.path) for link in links.find(note))))


def _with_entry(index: Note, entry: Entry, finder: Index) -> Note:
    """Below the note that it comes from; else under its folder's heading, or among its siblings."""
    lines, known = lines_of(index.text.removesuffix("\n") + "\n"), survey.entries(index)
    paths = {number: finder.resolve(link, index.path) or "" for number, link in known.items()}
    folder, heading = posixpath.dirname(entry.path), _heading(index, entry.path)
    near = [number for number, path in paths.items() if path == entry.beside][:1]
    if not near and heading:
        end = next((at.start for at in index.headings if at.start > heading.start), len(lines))
        near = [number for number in known if heading.start < number < end]
    elif not near:
        near = [number for number, path in paths.items() if posixpath.dirname(path) == folder]
        near = near or list(known) * (len(index.headings) < 2)
    if near:
        place = near[-1] + 1
        depth = _indent(lines[near[-1]])
        while place < len(lines) and lines[place].strip() and _indent(lines[place]) > depth:
            place += 1
        lines.insert(place, _line(entry, index, finder, lines[near[-1]], known[near[-1]]))
        return index.with_text("".join(lines))

    model = next(((lines[at].lstrip(), link) for at, link in known.items()), ("", None))
    line = _line(entry, index, finder, model[0] * (not model[0].startswith("|")), model[1])
    if heading is None:
        title = f"## {inert(shown(folder.partition('/')[0]))}\n\n" if folder else ""
        return index.with_text("".join(lines).rstrip("\n") + f"\n\n{title}{line}")
    said = [number for number in range(heading.end, end) if lines[number].strip()]
    if len(said) == 1 and _PLACEHOLDER.fullmatch(lines[said[0]].strip()):
        lines[said[0]] = line
    else:
        place = said[-1] + 1 if said else heading.end
        lines.insert(place, f"\n{line}" + "\n" * (place == end < len(lines)))
    return index.with_text("".join(lines))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _heading(index: Note, path: str) -> Heading | None:
    """That of the innermost folder that has one."""
    parts = path.split("/")[:-1]
    for length in range(len(parts), 0, -1):
        names = {survey.word("/".join(parts[:length])), survey.word(parts[length - 1])} - {""}
        for heading in index.headings:
            if survey.word(heading.text) in names or key(heading.text) == key(parts[length - 1]):
                return heading
    return None


def _line(entry: Entry, index: Note, finder: Index, model: str, like: Link | None) -> str:
    link, name = links.link_to(entry.path, index.path), stem(entry.path)
    if like and not like.is_wiki:
        link = f"[{inert(name)}]({links.address(entry.path, index.path)})"
    elif link.startswith("[[") and finder.named(name) == [entry.path]:
        link = link if like and "/" in like.target else f"[[{name}]]"
    description = inert(entry.description)
    if model.lstrip().startswith("|"):
        cells = re.split(r"(?<!\\)\|", model.strip().strip("|"))
        place = next((at for at, cell in enumerate(cells) if "[" in cell), 0)
        row = [""] * place + [link.replace("|", "\\|"), description] + [""] * len(cells)
        return f"| {' | '.join(row[: len(cells)])} |\n"
    bullet, separator = survey.ENTRY.match(model), _SEPARATOR.search(model)
    tail = (separator[1] if separator else " - ") + description if description else ""
    return f"{bullet[0] if bullet else '- '}{link}{tail}\n"
