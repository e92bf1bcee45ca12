"""The one guard that every edit passes, whichever road it took."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from groundbook.readers.answers.markers import cited_anywhere, marker
from groundbook.vault.notes import links, titles
from groundbook.vault.notes.anchors import anchor
from groundbook.vault.notes.folder import key, shown
from groundbook.vault.notes.links import Link
from groundbook.vault.notes.mending import Mender
from groundbook.vault.notes.note import Note
from groundbook.vault.notes.places import Way
from groundbook.vault.notes.refusals import refused

# A footnote, its definition, and Pandoc's [@key].
_OTHER_CITATION = re.compile(r"\[\^[^\[\]\s]++\]:?|(?<=[\[; ])-?@[\w:.-]++(?=[^\[\]\n]{0,200}\])")
_NAMED_LOSSES = 8


@dataclass(frozen=True)
class Edit:
    """Notes that are judged together, as they are and as they would be."""

    before: Sequence[Note]
    after: Sequence[Note]
    mender: Mender | None = None  # where notes change places
    parts: Sequence[Note] = ()  # those of `after` that are split off
    asked_fields: Collection[str] = ()  # front matter that the command itself is there to replace


@dataclass(frozen=True)
class Leave:
    """What the user allows. It comes from options alone, never from a reply or an instruction."""

    allow_shrink: bool = False
    allow_link_loss: bool = False


def judge(edit: Edit, mender: Mender, leave: Leave, kept_share: Decimal) -> None:
    where = ", ".join(shown(note.path) for note in edit.before)
    before, after = _size(edit.before), _size(edit.after)
    if after > before * kept_share:  # Text that has become a comment is as lost to its reader.
        before, after = before - _commented(edit.before), after - _commented(edit.after)
    losses = [] if leave.allow_link_loss else _losses(edit, mender)
    named = listing(losses)
    if before and after <= before * kept_share and not leave.allow_shrink:
        also = f", and would lose {named}" if losses else ""
        raise refused(
            "body_shrinks", f"{where} would keep {after:,} of {before:,} characters{also}"
        )
    if losses:
        raise refused("link_loss", f"{where} would lose {named}")


def listing(losses: Sequence[str]) -> str:
    more = len(losses) - _NAMED_LOSSES
    return ", ".join(losses[:_NAMED_LOSSES]) + f" and {more} more" * (more > 0)


def _size(notes: Sequence[Note]) -> int:
    """Characters of the body that are not white space. A duplicate title is not part of it."""
    bodies = (titles.without_duplicate(note).body for note in notes)
    return sum(len("".join(body.split())) for body in bodies)


def _commented(notes: Sequence[Note]) -> int:
    return sum(len("".join(text.split())) for note in notes for text in links.comments(note))


def _losses(edit: Edit, mender: Mender) -> list[str]:
    merged = {note.path for note in edit.before if len(edit.before) > 1}

    def now(link: Link, origin: str) -> Way | None:
        path = mender.after.resolve(link, origin)
        return Way(path, link.fragment) if path else None

    def is_owed(link: Link, origin: str) -> bool:
        """A link from one merged note to the whole of another has nothing left to lead to."""
        return bool(link.fragment) or mender.before.resolve(link, origin) not in merged

    kept = {
        identity for note in edit.after for identity, _ in _holdings(note, links.find(note), now)
    }
    lost = [
        name
        for note in edit.before
        for owed in [[link for link in links.find(note) if is_owed(link, note.path)]]
        for identity, name in _holdings(note, owed, mender.way)
        if identity not in kept
    ]
    lost += [field for note in edit.before for field in _lost_fields(note, edit)]
    return list(dict.fromkeys(lost))


def _holdings(
    note: Note, found: Sequence[Link], lead: Callable[[Link, str], Way | None]
) -> Iterator[tuple[object, str]]:
    """Each link, embed and citation: what makes it the same one, and its name for people."""
    text = links.visible(note)
    for link in found:
        target = link.target if link.is_external else key(link.target)
        way = lead(link, note.path) or Way(target, link.fragment)
        noun = "embed" if link.is_embed else "link"
        yield (link.is_embed, way.path, anchor(way.fragment)), f"the {noun} {link}"
    for citation in cited_anywhere(text):
        yield citation, f"the citation {marker(*citation)}"
    for other in _OTHER_CITATION.findall(text):
        yield other, f"the citation {other}"


def _lost_fields(note: Note, edit: Edit) -> Iterator[str]:
    fronts = [after.front for after in edit.after]
    if note.front.error and note.front.text:
        # What it holds is unknown, so it must stay as it is or be put right.
        if not any(front.text == note.front.text or front.fields for front in fronts):
            yield "its front matter"
        return
    for name, value in note.front.fields.items():
        sizes = [_items(front.fields[name]) for front in fronts if name in front.fields]
        if name not in edit.asked_fields and max(sizes, default=-1) < _items(value):
            yield f"{'part of ' * any(sizes)}the front matter's {name}"


def _items(value: object) -> int:
    if isinstance(value, list):
        return len(set(map(repr, value)))
    return len(value) if isinstance(value, dict) else int(bool(value))
