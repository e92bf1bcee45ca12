"""Keeping links true while notes, or parts of them, change places."""

from collections.abc import Callable, Collection
from dataclasses import replace
from urllib.parse import unquote

from groundbook.vault import links
from groundbook.vault.folder import key, stem
from groundbook.vault.links import Index, Link
from groundbook.vault.note import Note

# From a note and a place in it, to the note that has that place afterwards.
Redirect = Callable[[str, str], str]


def anchor(fragment: str) -> str:
    """A heading matches as Obsidian writes it, and as GitHub's slug does."""
    last = fragment.rpartition("#")[2]
    return "^" * last.startswith("^") + "".join(filter(str.isalnum, last.casefold()))


class Mender:
    def __init__(
        self,
        files: Collection[str],
        gone: Collection[str] = (),
        new: Collection[str] = (),
        redirect: Redirect = lambda path, _: path,
    ) -> None:
        self.before = Index(files)
        self.after = Index({*files, *new} - {*gone}) if gone or new else self.before
        self._redirect = redirect

    def destination(self, link: Link, origin: str) -> str | None:
        """Where a link that stood in `origin` must lead afterwards."""
        path = self.before.resolve(link, origin)
        return path and self._redirect(path, link.fragment)

    def mended(self, note: Note, path: str | None = None) -> Note:
        """The note as it must read at `path`, or where it is, for each link to stay true."""
        path = path or note.path
        pieces, done = [], 0
        for link in links.find(note):
            wanted = self.destination(link, note.path)
            if wanted and self.after.resolve(link, path) != wanted:
                pieces += [note.text[done : link.start], self.after.spelling(link, path, wanted)]
                done = link.end
        return replace(note.with_text("".join([*pieces, note.text[done:]])), path=path)


def may_link_to(note: Note, paths: Collection[str]) -> bool:
    """A quick look, which spares most of a vault's notes from being parsed."""
    text = key(note.text)
    return any(key(stem(path)) in said for said in (text, key(unquote(text))) for path in paths)
