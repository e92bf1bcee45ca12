"""The notes and canvases that link to what an edit changes."""

from collections.abc import Collection, Iterable, Iterator

from groundbook.errors import BadInput, notices
from groundbook.vault.notes import canvas, links
from groundbook.vault.notes.folder import is_canvas, is_note, shown
from groundbook.vault.notes.links import Link
from groundbook.vault.notes.mending import Mender, may_link_to
from groundbook.vault.notes.note import Note
from groundbook.vault.notes.places import Way
from groundbook.vault.opened import OpenVault


def linking(vault: OpenVault, files: Iterable[str], subjects: Collection[str]) -> list[Note]:
    """Those of the files that may link to one of the subjects, which are not among them."""
    found = []
    for path in files:
        if (
            path in subjects
            or not (is_canvas(path) or is_note(path))
            or not vault.folder.is_own(path)
        ):
            continue
        try:
            note = vault.note(path)
            if (is_canvas(path) or may_link_to(note, subjects)) and links_of(note):
                found.append(note)
        except BadInput as error:
            if is_canvas(path):  # Lint reports the notes.
                notices.warning(f"The links of a canvas are not looked at: {error}.")
    return found


def links_of(note: Note) -> list[Link]:
    return canvas.find(note) if is_canvas(note.path) else links.find(note)


def ways(note: Note, mender: Mender) -> Iterator[tuple[Link, Way]]:
    for link in links_of(note):
        if way := mender.way(link, note.path):
            yield link, way


def mended(note: Note, mender: Mender) -> Note:
    return canvas.mended(note, mender) if is_canvas(note.path) else mender.mended(note)


def broken_by_moves(note: Note, mender: Mender) -> Iterator[str]:
    """What happens to the links of a note that is not mended."""
    for link, way in ways(note, mender):
        # A canvas names each file that it shows by its whole path.
        is_card = is_canvas(note.path) and link.start == link.stop
        old = mender.before.resolve(link, note.path) or ""
        now = old if is_card else mender.after.resolve(link, note.path)
        if (now, link.fragment) == (way.path, way.fragment):
            continue
        about = f"{shown(note.path)} {'shows' if is_card else 'links to'} {shown(old)}"
        place = shown(way.path) + f"#{way.fragment}" * bool(way.fragment)
        if (old, link.fragment) == (way.path, way.fragment):
            yield f"{about}, and {shown(now or '')} takes that link over"
        else:
            yield f"{about}, which goes to {place}"
