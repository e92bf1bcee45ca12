"""Making one note of several, so that every link, footnote and field stays true."""

import posixpath
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from itertools import count

from groundbook.errors import BadInput
from groundbook.vault import inbound
from groundbook.vault.edits.guard import Edit
from groundbook.vault.edits.restructure import LIST_FIELDS, free_path
from groundbook.vault.notes import front_matter, links
from groundbook.vault.notes.anchors import BLOCK_ID, Anchors, anchor
from groundbook.vault.notes.folder import linkable, shown, stem
from groundbook.vault.notes.mending import Mender
from groundbook.vault.notes.note import Note, folded, lines_of
from groundbook.vault.notes.places import Place
from groundbook.vault.opened import OpenVault

_FOOTNOTE = re.compile(r"\[\^([^\[\]\s]++)\]")
_ADDRESS = re.compile(r"^ {0,3}\[(?!\^)([^\[\]\n]++)\]:[ \t]*+(\S++)", re.MULTILINE)
# [text][label], [label][] and [label], but no wikilink and no [text](address).
_REFERENCE = re.compile(
    r"(?<!\[)\[(?P<text>(?:[^\[\]]|\[[^\[\]]*+\])++)\](?:\[(?P<label>[^\[\]]*+)\])?+(?!\()"
)


def joined(notes: Sequence[Note]) -> str:
    """The bodies one below another, each later one under a heading that ends the sections above."""
    first, *others = notes
    bodies = [first.body.rstrip("\n")]
    level = min([2, *(heading.level for heading in first.headings)])
    for note in others:
        opens = bool(note.headings) and note.blocks[0].type == "heading_open"
        has_heading = opens and note.headings[0].level <= level
        title = f"{'#' * level} {note.title}\n\n"
        bodies.append(title * (not has_heading) + note.body.strip("\n"))
        level = min([level, *(heading.level for heading in note.headings)])
    return "\n\n".join(filter(None, bodies)) + "\n"


def merged(
    vault: OpenVault,
    notes: Sequence[Note],
    into: str | None,
    write: Callable[[Sequence[Note]], str],
) -> Edit:
    """`write` makes one body of the notes, whose links already read as they must at `into`."""
    files, paths = vault.folder.files(), [note.path for note in notes]
    if len(set(paths)) < len(paths):
        raise BadInput("A merge takes two or more different notes.")
    _require_own_block_ids(notes)
    target = _merge_target(vault, files, paths, into)
    ordered = sorted(notes, key=lambda note: note.path != target)
    index, heirs = vault.index(files), {path: target for path in paths if path != target}

    def mender_of(body: str, retitled: Mapping[Place, str]) -> Mender:
        return Mender(index, ordered, [Note(target, f"\n{body}")], heirs, retitled)

    plain = mender_of(joined(ordered), {})
    linking = [*ordered, *inbound.linking(vault, files, paths)]
    hidden = {way.lost for note in linking for _, way in inbound.ways(note, plain) if way.lost}
    titled, retitled = _with_own_headings(ordered, hidden)
    mender = mender_of(joined(titled), retitled)
    # Each keeps its own path for now, which gives its title.
    relinked = [replace(mender.mended(note, target), path=note.path) for note in titled]
    placed = _with_own_references(_with_own_footnotes(relinked))
    result = replace(placed[0], path=target).with_body(write(placed))
    text = result.text
    for note in placed[1:]:
        text = _with_fields_of(note, text, shown(target))
    result = result.with_text(text)
    return Edit(notes, [result], Mender(index, ordered, [result], heirs, retitled))


def _with_own_headings(
    notes: Sequence[Note], hidden: Collection[Place]
) -> tuple[list[Note], dict[Place, str]]:
    """A heading that a link names, and that a namesake above would hide, gets its note's name."""
    taken = {anchor(spot.name) for note in notes for spot in Anchors(note).spots}
    result, retitled = [], {}
    for note in notes:
        lines = lines_of(note.text)
        for place in sorted(at for at in hidden if at.path == note.path and at.spot.level):
            spot, own = place.spot, linkable(stem(note.path))
            labels = (f" ({own}{f' {number}' * (number > 1)})" for number in count(1))
            label = next(label for label in labels if anchor(spot.name + label) not in taken)
            taken.add(anchor(spot.name + label))
            last = spot.name.rpartition("\n")[2]
            number = spot.start + spot.name.count("\n")
            head, _, tail = lines[number].rpartition(last)
            lines[number], retitled[place] = head + last + label + tail, spot.name + label
        result.append(note.with_text("".join(lines)))
    return result, retitled


def _merge_target(vault: OpenVault, files: list[str], paths: list[str], into: str | None) -> str:
    if into is None:
        return paths[0]
    if own := links.Index(paths).named(into):
        return own[0]
    path = into if into.lower().endswith(".md") else f"{into}.md"
    beside = path if "/" in path else posixpath.join(posixpath.dirname(paths[0]), path)
    return free_path(vault, files, beside)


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
        for block in BLOCK_ID.findall(links.visible(note)):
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
        elif name in (*LIST_FIELDS, "aliases") or list in (type(ours), type(theirs)):
            both = [
                *_listed(ours),
                *(item for item in _listed(theirs) if item not in _listed(ours)),
            ]
            text = front_matter.with_field(text, name, both, where)
        else:
            displaced[name] = theirs
    if displaced:
        earlier = _listed(front_matter.read(text).fields.get("merged_from") or [])
        entries = [*earlier, {stem(note.path): displaced}]
        flat = [front_matter.OneLine(at) if isinstance(at, dict) else at for at in entries]
        text = front_matter.with_field(text, "merged_from", flat, where)
    return text


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
