"""Moving, re-keywording, merging and splitting notes. The text is moved by code, never retyped."""

import os
import posixpath
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from groundbook.errors import BadInput
from groundbook.vault import front_matter, links, titles
from groundbook.vault.folder import LONGEST_NAME_BYTES, is_note, key, linkable, shown, stem
from groundbook.vault.guard import Edit
from groundbook.vault.mending import Mender, anchor
from groundbook.vault.note import Note, folded, lines_of
from groundbook.vault.site import Site

Span = tuple[int, int]  # lines of a note's text, from 0, the end excluded
_LIST_FIELDS = ("keywords", "tags")
_FOOTNOTE = re.compile(r"\[\^([^\[\]\s]++)\]")
_DEFINITION = re.compile(r"^ {0,3}(\[[^\[\]\n]++\]):.*\n?(?:(?: {4}|\t).*\n?)*", re.MULTILINE)
_ADDRESS = re.compile(r"^ {0,3}\[(?!\^)([^\[\]\n]++)\]:[ \t]*+(\S++)", re.MULTILINE)
# [text][label], [label][] and [label], but no wikilink and no [text](address).
_REFERENCE = re.compile(
    r"(?<!\[)\[(?P<text>(?:[^\[\]]|\[[^\[\]]*+\])++)\](?:\[(?P<label>[^\[\]]*+)\])?+(?!\()"
)
_BLOCK_ID = re.compile(r"(?:^|\s)(\^[A-Za-z0-9-]+)[ \t]*$", re.MULTILINE)


def _unused(site: Site, files: Sequence[str], path: str) -> str:
    if len(os.fsencode(posixpath.basename(path))) > LONGEST_NAME_BYTES:
        raise BadInput(f"{shown(path)} is too long for a file's name. Give a shorter one.")
    placed = site.folder.place(path)
    if site.folder.exists(placed) or key(placed) in map(key, files):
        raise BadInput(f"{shown(placed)} already exists, and nothing is overwritten. Rename one.")
    return placed


def moved(site: Site, note: Note, folder: str) -> Edit:
    if is_note(folder):
        raise BadInput(f"{shown(folder)} is a note's name. Give the folder that it is to go to.")
    directory = site.folder.place(site.contract.folder(folder))
    if directory == posixpath.dirname(note.path):
        return Edit([note], [note])
    files = site.folder.files()
    path = _unused(site, files, posixpath.join(directory, posixpath.basename(note.path)))
    mender = Mender(files, [note.path], [path], lambda old, _: path if old == note.path else old)
    return Edit([note], [mender.mended(note, path)], mender)


def keyword_field(note: Note) -> str:
    return next((name for name in _LIST_FIELDS if name in note.front.fields), _LIST_FIELDS[0])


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


def joined(notes: Sequence[Note]) -> str:
    """The bodies one below another, each later one under a heading."""
    first, *others = notes
    bodies = [first.body.rstrip("\n")]
    for note in others:
        has_heading = bool(note.headings) and note.blocks[0].type == "heading_open"
        bodies.append(f"## {note.title}\n\n" * (not has_heading) + note.body.strip("\n"))
    return "\n\n".join(filter(None, bodies)) + "\n"


def merged(
    site: Site, notes: Sequence[Note], into: str | None, write: Callable[[Sequence[Note]], str]
) -> Edit:
    """`write` makes one body of the notes, whose links already read as they must at `into`."""
    files, paths = site.folder.files(), [note.path for note in notes]
    if len(set(paths)) < len(paths):
        raise BadInput("A merge takes two or more different notes.")
    _require_own_block_ids(notes)
    target = _merge_target(site, files, paths, into)
    ordered = sorted(notes, key=lambda note: note.path != target)
    mender = Mender(
        files, {*paths} - {target}, [target], lambda at, _: target if at in paths else at
    )
    # Each keeps its own path for now, which gives its title.
    relinked = [replace(mender.mended(note, target), path=note.path) for note in ordered]
    placed = _with_own_references(_with_own_footnotes(relinked))
    result = replace(placed[0], path=target).with_body(write(placed))
    text = result.text
    for note in placed[1:]:
        text = _with_fields_of(note, text, shown(target))
    return Edit(notes, [result.with_text(text)], mender)


def _merge_target(site: Site, files: list[str], paths: list[str], into: str | None) -> str:
    if into is None:
        return paths[0]
    if own := links.Index(paths).named(into):
        return own[0]
    path = into if into.lower().endswith(".md") else f"{into}.md"
    beside = path if "/" in path else posixpath.join(posixpath.dirname(paths[0]), path)
    return _unused(site, files, beside)


def _with_own_footnotes(notes: Sequence[Note]) -> list[Note]:
    """Two notes' [^1] are two footnotes."""
    taken: set[str] = set()
    result = []
    for number, note in enumerate(notes, 1):
        found = list(_FOOTNOTE.finditer(links.visible(note)))
        text = note.text
        for label in (label for label in reversed(found) if label[1] in taken):
            text = f"{text[: label.end(1)]}-{number}{text[label.end(1) :]}"
        taken |= {label[1] for label in found}
        result.append(note.with_text(text))
    return result


def _with_own_references(notes: Sequence[Note]) -> list[Note]:
    """Of two definitions `[1]: address` only the first counts, so the later gets a new label."""
    taken: dict[str, str] = {}
    result = []
    for number, note in enumerate(notes, 1):
        visible, text, renamed = links.visible(note), note.text, {}
        own = {folded(at[1]): at[2] for at in reversed(list(_ADDRESS.finditer(visible)))}
        for label, address in own.items():
            if taken.setdefault(label, address) != address:
                new = f"{label}-{number}"
                while new in taken or new in own:
                    new += f"-{number}"
                renamed[label], taken[new] = new, address
        for use in reversed(list(_REFERENCE.finditer(visible, len(note.front.text)))):
            if new := renamed.get(folded(use["label"] or use["text"]), ""):
                is_definition = _ADDRESS.match(visible, visible.rfind("\n", 0, use.start()) + 1)
                is_label = is_definition and is_definition.start(1) == use.start("text")
                start = use.start() if is_label else use.end("text") + 1
                text = f"{text[:start]}[{new}]{text[use.end() :]}"
        result.append(note.with_text(text))
    return result


def _require_own_block_ids(notes: Sequence[Note]) -> None:
    """A link to the second of two blocks with one id would show the first."""
    owners: dict[str, Note] = {}
    for note in notes:
        for block in _BLOCK_ID.findall(links.visible(note)):
            if (first := owners.setdefault(block.casefold(), note)) is not note:
                raise BadInput(
                    f"{shown(first.path)} and {shown(note.path)} both have a block {block}, and"
                    " links could not tell them apart. Rename one. Nothing was changed."
                )


def _with_fields_of(note: Note, text: str, where: str) -> str:
    """Lists are joined. A single value that the result has otherwise goes under `merged_from`."""
    if note.front.error:
        raise BadInput(f"{shown(note.path)}: mend its front matter first; {note.front.error}.")
    displaced: dict[str, object] = {}
    for name, lines in front_matter.field_texts(note.front).items():
        ours, theirs = front_matter.read(text).fields.get(name), note.front.fields[name]
        if ours == theirs or (ours is not None and not theirs):
            continue
        if not ours:
            text = front_matter.with_field_text(text, name, lines, where)
        elif name in (*_LIST_FIELDS, "aliases") or list in (type(ours), type(theirs)):
            both = [
                *_listed(ours),
                *(item for item in _listed(theirs) if item not in _listed(ours)),
            ]
            text = front_matter.with_field(text, name, both, where)
        else:
            displaced[name] = theirs
    if displaced:
        earlier = _listed(front_matter.read(text).fields.get("merged_from") or [])
        entry = {stem(note.path): displaced}
        text = front_matter.with_field(text, "merged_from", [*earlier, entry], where)
    return text


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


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
        paths.append(_unused(site, [*files, *paths], beside))
        for number in (number for span in spans for number in range(*span)):
            if owners.setdefault(number, paths[-1]) != paths[-1]:
                raise BadInput(f"{shown(note.path)}, line {number + 1} would go into two notes.")

    places = [(heading.start, heading.text) for heading in note.headings]
    places += [(at, block) for at, line in enumerate(lines) for block in _BLOCK_ID.findall(line)]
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
    shared = {name: note.front.fields[name] for name in _LIST_FIELDS if name in note.front.fields}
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
