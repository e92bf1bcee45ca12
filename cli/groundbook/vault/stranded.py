"""Notices of links that a move breaks, in files that the action may not rewrite."""

from collections.abc import Collection, Mapping

from groundbook.errors import notices
from groundbook.jsontext import json_text
from groundbook.vault import links
from groundbook.vault.folder import key, shown
from groundbook.vault.mending import Mender, may_link_to
from groundbook.vault.site import Site


def warn_of_stranded(site: Site, files: list[str], moves: Mapping[str, str]) -> None:
    """A link by name alone follows its file. One by path does not."""
    if not moves:
        return
    mender = Mender(files, moves.keys(), moves.values())
    for note in site.readable_notes(files).values():
        for link in links.find(note) if may_link_to(note, moves) else ():
            old = mender.before.resolve(link, note.path) or ""
            if old in moves and mender.after.resolve(link, note.path) is None:
                notices.warning(
                    f"{shown(note.path)} links to {shown(old)}, which goes to {shown(moves[old])}."
                    " A run rewrites none of your notes, so change that link."
                )
    warn_of_canvases(site, files, moves)


def warn_of_canvases(site: Site, files: list[str], gone: Collection[str]) -> None:
    """A canvas is JSON, and names each file that it shows by its whole path."""
    for canvas in (path for path in files if path.lower().endswith(".canvas")) if gone else ():
        if canvas in gone or not site.folder.digest(canvas):
            continue
        text = key(site.folder.read(canvas).decode(errors="replace"))
        for path in sorted(path for path in gone if json_text(key(shown(path))) in text):
            notices.warning(f"{shown(canvas)} shows {shown(path)} from its old place. Add it anew.")
