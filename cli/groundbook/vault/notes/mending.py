"""Keeping links true while notes, or parts of them, change places."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from urllib.parse import unquote

from groundbook.errors import BadInput
from groundbook.vault.notes import links
from groundbook.vault.notes.folder import key, shown, stem
from groundbook.vault.notes.links import Index, Link
from groundbook.vault.notes.note import Note
from groundbook.vault.notes.places import Place, Places, Way


class Mender:
    """`heirs` has, for each file that goes, the one that takes its place. `retitled` has the
    headings that the edit itself gave a new text."""

    def __init__(
        self,
        index: Index,
        before: Sequence[Note] = (),
        after: Sequence[Note] = (),
        heirs: Mapping[str, str] | None = None,
        retitled: Mapping[Place, str] | None = None,
    ) -> None:
        self.heirs = dict(heirs or {})
        self.before = index
        self.after = index.changed(self.heirs, [*self.heirs.values(), *(n.path for n in after)])
        self._places = Places(before, after, self.heirs, retitled or {})

    @property
    def has_work(self) -> bool:
        return bool(self.heirs) or self._places.have_shifted

    def way(self, link: Link, origin: str) -> Way | None:
        """Where a link that stood in `origin` must lead afterwards."""
        path = self.before.resolve(link, origin)
        return self._places.way(path, link) if path else None

    def mended(self, note: Note, path: str | None = None) -> Note:
        """The note as it must read at `path`, or where it is, for each link to stay true."""
        path = path or note.path
        pieces, done = [], 0
        for link in links.find(note):
            if (way := self.way(link, note.path)) is None:
                continue
            is_empty = not (link.target or way.fragment) and link.fragment
            if is_empty or self.after.resolve(link, path) != way.path:
                pieces += [note.text[done : link.start], self.after.spelling(link, path, way.path)]
                done = link.end
            if way.fragment != link.fragment:
                said = way.fragment if link.is_wiki else links.escaped(way.fragment)
                pieces += [note.text[done : link.end], f"#{said}" * bool(said)]
                done = link.stop
        result = replace(note.with_text("".join([*pieces, note.text[done:]])), path=path)
        if pieces and result.front.error and not note.front.error:
            raise BadInput(
                f"The front matter of {shown(note.path)} could not hold the mended link. Put the"
                " link in double quotes, or choose another name. Nothing was changed."
            )
        return result


def may_link_to(note: Note, paths: Collection[str]) -> bool:
    """A quick look, which spares most of a vault's notes from being parsed."""
    text = key(note.text)
    return any(key(stem(path)) in said for said in (text, key(unquote(text))) for path in paths)
