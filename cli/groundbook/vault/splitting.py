"""Moving parts of a note into notes of their own. The text is moved by code, never retyped."""

import posixpath
import re
from collections.abc import Mapping, Sequence

from groundbook.errors import BadInput
from groundbook.vault import front_matter, links, titles
from groundbook.vault.folder import linkable, shown
from groundbook.vault.guard import Edit
from groundbook.vault.mending import Mender, anchor
from groundbook.vault.note import Note, folded, lines_of
from groundbook.vault.restructure import BLOCK_ID, LIST_FIELDS, free_path
from groundbook.vault.site import Site

Span = tuple[int, int]  # lines of a note's text, from 0, the end excluded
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


def split(site: Site, note: Note, parts: Mapping[str, Sequence[Span]]) -> Edit:
    """Each part becomes a note beside this one, and leaves a link where it stood."""
    files, lines = site.folder.files(), lines_of(note.text)
    owners: dict[int, str] = {}
    paths: list[str] = []
    for title, spans in parts.items():
        beside = posixpath.join(posixpath.dirname(note.path), f"{linkable(title)}.md")
        paths.append(free_path(site, [*files, *paths], beside))
        for number in (number for span in spans for number in range(*span)):
            if owners.setdefault(number, paths[-1]) != paths[-1]:
                raise BadInput(f"{shown(note.path)}, line {number + 1} would go into two notes.")

    places = [(heading.start, heading.text) for heading in note.headings]
    places += [(at, block) for at, line in enumerate(lines) for block in BLOCK_ID.findall(line)]
    homes = {anchor(name): owners.get(at, note.path) for at, name in reversed(places)}
    exact = {folded(name): owners.get(at, note.path) for at, name in reversed(places)}

    def home(path: str, fragment: str) -> str:
        """`C` and `C++` have one anchor, so a heading's very spelling comes first."""
        if path != note.path or not fragment:
            return path
        return exact.get(folded(fragment.rpartition("#")[2])) or homes.get(anchor(fragment), path)

    mender = Mender(files, (), paths, home)

    texts = dict.fromkeys([note.path, *paths], "")
    for number, line in enumerate(lines):
        path = owners.get(number, note.path)
        if path != note.path and not texts[path]:
            texts[note.path] += f"{links.link_to(path, note.path)}\n\n"
        texts[path] += line
    shared = {name: note.front.fields[name] for name in LIST_FIELDS if name in note.front.fields}
    for path in paths:
        fields = {**shared, "split_from": links.link_to(note.path, path)}
        texts[path] = front_matter.written(fields) + texts[path]
    after = [
        mender.mended(note.with_text(_with_definitions(text, note)), path)
        for path, text in texts.items()
    ]
    return Edit([note], after, mender)


def _with_definitions(text: str, whole: Note) -> str:
    """A footnote or a reference link needs its definition in its own note."""
    own = {found[1].casefold() for found in _DEFINITION.finditer(text)}
    needed = [
        found[0].rstrip("\n")
        for found in _DEFINITION.finditer(whole.body)
        if found[1].casefold() in text.casefold() and found[1].casefold() not in own
    ]
    return "\n\n".join([text.rstrip("\n"), *needed]) + "\n"
