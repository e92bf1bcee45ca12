"""The headings and blocks of a note, and which of them a link's fragment names."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from groundbook.vault.notes import links
from groundbook.vault.notes.folder import is_note
from groundbook.vault.notes.links import Link
from groundbook.vault.notes.note import Note, folded, lines_of

BLOCK_ID = re.compile(r"(?:^|\s)(\^[A-Za-z0-9-]+)[ \t]*$", re.MULTILINE)
_OWN_ID = re.compile(r"""\s\{#([^\s{}]++)\}|<\w++\s[^<>]*?\b(?:id|name)=["']([^"'<>]++)""")
_MARKUP = re.compile(r"\[\[(?:[^\[\]|]*+\|)?|\]\([^()]*+\)|<[^<>]++>|\s\{#[^\s{}]++\}")
# What every page has on GitHub: its top, and its lines.
_GIVEN = re.compile(r"top|L\d+(-L\d+)?")
# A merge may relabel footnotes and reference links, and a split copies their definitions.
_LABELS = re.compile(r"^ {0,3}\[[^\[\]\n]++\]:.*|\[\^[^\[\]\s]++\]|(?<=\])\[[^\[\]]*+\]")


class Spot(NamedTuple):
    name: str  # a heading's text, ^ and a block's id, or an id given in HTML
    level: int  # 0 unless it is a heading
    start: int  # lines of the note's text, from 0
    body: int  # where what is under a heading starts
    end: int  # excluded


def anchor(fragment: str) -> str:
    """A heading matches as Obsidian writes it, and as GitHub's slug does."""
    last = fragment.rpartition("#")[2]
    return "^" * last.startswith("^") + "".join(filter(str.isalnum, last.casefold()))


def _slug(heading: str) -> str:
    return re.sub(r"[^\w\- ]", "", _MARKUP.sub("", heading).strip().lower()).replace(" ", "-")


def _loose(heading: str) -> str:
    return anchor(heading.replace("#", "").lstrip("^"))


class Anchors:
    def __init__(self, note: Note, labels: Mapping[str, str] | None = None) -> None:
        """`labels` has, for some headings, the end that a merge added to tell them apart."""
        self.note, self._labels = note, labels or {}
        self.spots = self._spots()

    def _spots(self) -> list[Spot]:
        lines, tokens = lines_of(links.visible(self.note)), self.note.blocks
        headings: list[Spot] = []
        ends = dict.fromkeys(range(1, 7), len(lines))
        for token, inner in reversed(list(pairwise(tokens))):
            if token.type == "heading_open" and token.map:
                level, (start, body) = int(token.tag[1]), token.map
                if "".join(lines[start:body]).strip():  # It is not in a comment.
                    headings.append(Spot(inner.content, level, start, body, ends[level]))
                    ends |= dict.fromkeys(range(level, 7), start)
        others = [
            Spot(name, 0, number, number, number + 1)
            for number, line in enumerate(lines)
            for name in (*BLOCK_ID.findall(line), *map("".join, _OWN_ID.findall(line)))
        ]
        return [*reversed(headings), *others]

    @cached_property
    def _slugs(self) -> dict[Spot, str]:
        """GitHub numbers the headings that repeat."""
        seen, slugs = Counter[str](), {}
        for spot in (spot for spot in self.spots if spot.level):
            slug = _slug(spot.name)
            slugs[spot] = f"{slug}-{seen[slug]}" if seen[slug] else slug
            seen[slug] += 1
        return slugs

    @cached_property
    def _by_name(self) -> tuple[dict[str, Spot], dict[str, Spot]]:
        """`C` and `C++` differ in signs only, so a heading's very spelling comes first."""
        exact = {slug: spot for spot, slug in self._slugs.items()}
        exact |= {folded(spot.name): spot for spot in reversed(self.spots)}
        loose = {
            _loose(name): spot
            for spot in reversed(self._slugs)
            for name in (spot.name, _MARKUP.sub("", spot.name))
        }
        loose.pop("", None)
        return exact, loose

    def find(self, fragment: str) -> Spot | None:
        """The first of that name. In `Part#Notes`, the first Notes under Part."""
        exact, loose = self._by_name
        if folded(fragment) in exact or fragment.startswith("^"):
            return exact.get(folded(fragment))
        if "#" not in fragment.strip("#"):
            return loose.get(_loose(fragment))
        found, within = None, list(self._slugs)
        for part in filter(None, fragment.split("#")):
            found = next((spot for spot in within if _loose(spot.name) == _loose(part)), None)
            if found is None:
                return loose.get(_loose(fragment))
            within = [spot for spot in within if found.start < spot.start < found.end]
        return found

    def has(self, link: Link) -> bool:
        is_given = not link.is_wiki and _GIVEN.fullmatch(link.fragment)
        return bool(not link.fragment or is_given or self.find(link.fragment))

    def spelling(self, spot: Spot, link: Link) -> str | None:
        """A fragment in this link's style that names the spot, unless a namesake hides it."""
        if link.fragment and self.find(link.fragment) == spot:
            return link.fragment
        written = " ".join(re.sub(r"[\[\]|#^\\]", " ", spot.name).split())
        if not link.is_wiki and link.fragment == _slug(link.fragment) and spot.level:
            # Only GitHub follows a numbered slug, so only a link that had one gets one.
            is_numbered = re.search(r"-\d+\Z", link.fragment)
            written = self._slugs[spot] if is_numbered else _slug(spot.name)
        return written if self.find(written) == spot else None

    @cached_property
    def _words(self) -> list[list[str]]:
        text, pieces, done = self.note.text, [], 0
        for link in links.find(self.note):
            name = link.target.rpartition("/")[2]
            pieces += [text[done : link.start], name if "." in name and not is_note(name) else ""]
            done = link.stop
        lines = lines_of("".join([*pieces, text[done:]]))
        for spot in (spot for spot in self.spots if spot.name in self._labels):
            lines[spot.start] = lines[spot.start].replace(self._labels[spot.name], "")
        return [re.findall(r"\w+", _LABELS.sub("", line)) for line in lines]

    def words(self, start: int | None = None, end: int | None = None) -> list[str]:
        """What these lines show, by default the body's, apart from what mending changes."""
        first = self.note.front.text.count("\n") if start is None else start
        return [word for line in self._words[first:end] for word in line]
