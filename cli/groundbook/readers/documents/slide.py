"""What every reader of documents gives."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

_LONGEST_TITLE = 120


class Unread(StrEnum):
    """What a reader of the document sees, and its stored text does not hold."""

    PICTURE = "picture"
    OBJECT = "embedded object"
    MEDIA = "video or sound"
    INK = "ink drawing"
    SYMBOL = "symbol of a private font"
    NUMBERING = "automatic number"
    MARGIN = "header or footer"
    LAYOUT = "text of the layout"

    def counted(self, count: int) -> str:
        if self in (Unread.MARGIN, Unread.LAYOUT):
            return self
        plurals = {Unread.MEDIA: "videos or sounds", Unread.SYMBOL: "symbols of a private font"}
        return f"{count:,} {self if count == 1 else plurals.get(self, f'{self}s')}"


class Slide(NamedTuple):
    title: str | None
    text: str  # All of it, the title included.


class Reading(NamedTuple):
    """A slide, and what on it was not read."""

    title: str | None
    text: str
    unread: Sequence[Unread] = ()


class Block(NamedTuple):
    """A paragraph, a heading or a table's row."""

    text: str
    is_heading: bool = False


def first_line(text: str) -> str | None:
    """A title for what has none of its own, unless the line is too long to be one."""
    line = text.strip().partition("\n")[0]
    return line if len(line) <= _LONGEST_TITLE else None


def by_heading(flow: Iterable[Block | Unread]) -> list[Reading]:
    """Each heading with what follows it. What is unread above all text goes with the first."""
    sections: list[tuple[str | None, list[str], list[Unread]]] = []
    unread: list[Unread] = []
    for item in flow:
        if isinstance(item, Unread):
            unread.append(item)
        elif item.text.strip():
            if item.is_heading or not sections:
                unread = [] if sections else unread
                sections.append((item.text if item.is_heading else None, [], unread))
            sections[-1][1].append(item.text)
    return [Reading(title, "\n".join(lines), unread) for title, lines, unread in sections]
