"""Links and embeds, in Obsidian's syntax and Markdown's, and the files that they lead to."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple
from urllib.parse import unquote

from groundbook.errors import BadInput
from groundbook.vault.notes.folder import is_under, key, shown, without_suffix
from groundbook.vault.notes.note import Note, lines_of

_HIDDEN = re.compile(
    r"\\[\\\[`<]|(?<!`)(`++)(?:(?!\n\n)[\s\S]){1,2000}?(?<!`)\1(?!`)|%%[\s\S]*?%%|<!--[\s\S]*?-->"
)
_LINK = re.compile(
    r"(?P<wiki_embed>!?)\[\[(?P<wiki>(?:[^\[\]|\n\\]|\\(?!\|))++)(?:\\?\|[^\n]{0,500}?)?\]\]"
    # Only the bracket is taken, so that an image inside a link's text is found as well.
    r"|(?P<embed>!?)\[(?=(?:[^\[\]]|\[[^\[\]]*+\])*+\]\(\s*+"
    r"(?:<(?P<angled>[^<>\n]*+)>|(?P<inline>(?:[^\s()]|\([^\s()]*+\))++))"
    r"""(?:\s++(?:"[^"]*+"|'[^']*+'))?\s*+\))"""
    r"""|^ {0,3}\[(?!\^)[^\[\]\n]++\]:[ \t]*+<?"""
    r"""(?P<defined>(?=[^\s<>]*?[./#][^\s<>])[^\s<>]++(?<!\.))>?"""
    r"""(?=[ \t]*+(?:["'(].*)?$)"""
    r"""|<(?P<tag>a|img|video|audio|source|iframe)\s[^<>]*?\b(?:href|src)=["'](?P<html>[^"'<>]++)"""
    r"|(?P<address>https?://(?:[\w.~:/?#@!$&+,;=%-]*[\w/]))",
    re.MULTILINE,
)
_EXTERNAL = re.compile(r"[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)
_NOT_IN_WIKILINK = re.compile(r"[\[\]|#^\n]")
_NOT_IN_ADDRESS = re.compile(r"""[\s%()<>#\[\]|"'`^\\]""")


class Link(NamedTuple):
    target: str  # empty for a place in the same note
    fragment: str  # a heading, or ^ and a block's id
    is_embed: bool
    is_wiki: bool
    start: int  # where the target stands in the text
    end: int
    stop: int  # where the fragment ends

    @property
    def is_external(self) -> bool:
        return not self.is_wiki and bool(_EXTERNAL.match(self.target))

    def __str__(self) -> str:
        place = self.target + f"#{self.fragment}" * bool(self.fragment)
        return "!" * self.is_embed + (f"[[{place}]]" if self.is_wiki else f"({place})")


def visible(note: Note) -> str:
    """The text with its code and comments blanked, and every position kept."""
    return _HIDDEN.sub(lambda hidden: _blank(hidden[0]), _without_code_blocks(note))


def comments(note: Note) -> list[str]:
    """Those of the body, which no reader of the note sees."""
    hidden = _HIDDEN.finditer(_without_code_blocks(note), len(note.front.text))
    return [found[0] for found in hidden if found[0].startswith(("%%", "<!--"))]


def _without_code_blocks(note: Note) -> str:
    lines = lines_of(note.text)
    for token in note.blocks:
        if token.type in ("fence", "code_block") and token.map:
            start, end = token.map
            lines[start:end] = map(_blank, lines[start:end])
    # From each comment that is never closed, the search would run to the end again.
    closed, closer, rest = "".join(lines).rpartition("-->")
    return closed + closer + rest.replace("<!--", "<!  ")


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def find(note: Note) -> list[Link]:
    """In the order of their targets. Front matter has links too."""
    return sorted(_find(visible(note)), key=lambda link: link.start)


def _find(text: str) -> Iterator[Link]:
    taken: dict[int, int] = {}
    for found in _LINK.finditer(text):
        form = next(
            name
            for name in ("wiki", "angled", "inline", "defined", "html", "address")
            if found[name] is not None
        )
        start, said = found.start(form), found[form]
        if start in taken:  # An address that was already met as a link's target.
            continue
        taken[start] = found.end(form)
        is_embed = bool(found["wiki_embed"] or found["embed"]) or found["tag"] not in (None, "a")
        if form != "wiki" and _EXTERNAL.match(said):
            yield Link(said, "", is_embed, False, start, taken[start], taken[start])
            continue
        target, _, fragment = said.partition("#")
        end = start + len(target)
        if form != "wiki":
            target, fragment = unquote(target), unquote(fragment)
        yield Link(
            target.strip(), fragment.strip(), is_embed, form == "wiki", start, end, taken[start]
        )


class Index:
    """The files of a vault, found as Obsidian finds them: by path, or by the end of one.

    A folder that stands `apart`, such as an example vault, is a world of its own: a link looks in
    its own world first.
    """

    def __init__(self, paths: Iterable[str], apart: Collection[str] = ()) -> None:
        self._paths, self._apart = dict.fromkeys(paths), [key(at).strip("/") for at in apart]
        self._by_name: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for path in self._paths:
            self._by_name[posixpath.basename(key(path))].append((key(path), path))

    def changed(self, gone: Collection[str], new: Collection[str]) -> "Index":
        if not gone and all(path in self._paths for path in new):
            return self
        return Index([*(path for path in self._paths if path not in gone), *new], self._apart)

    def _world(self, path: str) -> str:
        return next((folder for folder in self._apart if is_under(path, folder)), "")

    def resolve(self, link: Link, origin: str) -> str | None:
        if not link.target:
            return origin
        if link.is_external:
            return None
        here, target, world = posixpath.dirname(key(origin)), key(link.target), self._world(origin)
        for wanted in (f"{target}.md", target, f"{target}.markdown"):
            beside = posixpath.normpath(posixpath.join(here, wanted))
            whole = wanted.lstrip("/")
            paths = dict(self._by_name.get(posixpath.basename(wanted), ()))
            rooted = (posixpath.join(world, whole), whole)
            for exact in (*rooted, beside) if link.is_wiki else (beside, *rooted):
                if exact in paths:
                    return paths[exact]
            ranks = {
                (self._world(path) != world, not path.startswith(f"{here}/"), len(path), at): path
                for at, path in enumerate(paths)
                if path.endswith(f"/{wanted}")
            }
            if ranks:
                return paths[ranks[min(ranks)]]
        return None

    def named(self, name: str) -> list[str]:
        """Every note whose path ends in this name, with its suffix or without."""
        return [
            path
            for wanted in (key(name), f"{key(name)}.md", f"{key(name)}.markdown")
            for keyed, path in self._by_name.get(posixpath.basename(wanted), ())
            if f"/{keyed}".endswith(f"/{wanted}")
        ]

    def spelling(self, link: Link, origin: str, path: str) -> str:
        """What to write as the target of this link so that it leads to `path`."""
        if not link.is_wiki:
            return address(path, origin)
        full = _wiki_target(path)
        short = posixpath.basename(full)
        offers = [full, short] if "/" in link.target else [short, full]
        for offer in offers:
            if not _NOT_IN_WIKILINK.search(offer) and (
                offer == full or self.named(short) == [path]
            ):
                return offer
        raise BadInput(
            f"{shown(origin)} could no longer link to {shown(path)}, since a wikilink cannot hold"
            " any of [ ] | # ^. Choose a name without them. Nothing was changed."
        )


def _wiki_target(path: str) -> str:
    return shown(without_suffix(path) if path.lower().endswith(".md") else path)


def address(path: str, origin: str) -> str:
    """A Markdown link's target."""
    relative = posixpath.relpath(f"/{shown(path)}", f"/{posixpath.dirname(shown(origin))}")
    return escaped(relative)


def escaped(text: str) -> str:
    """Only what would end a Markdown link is escaped, so Hangul stays readable."""
    return _NOT_IN_ADDRESS.sub(
        lambda found: "".join(f"%{byte:02X}" for byte in found[0].encode()), text
    )


def link_to(path: str, origin: str, *, with_suffix: bool = False) -> str:
    """A wikilink by the whole path, which no later note of the same name can take over."""
    target = _wiki_target(path)
    name = _NOT_IN_WIKILINK.sub(" ", posixpath.basename(shown(path) if with_suffix else target))
    if _NOT_IN_WIKILINK.search(target):
        return f"[{name}]({address(path, origin)})"
    return f"[[{target}|{name}]]"
