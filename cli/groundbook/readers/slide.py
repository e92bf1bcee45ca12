"""What every reader of documents gives."""

from typing import NamedTuple

_LONGEST_TITLE = 120


class Slide(NamedTuple):
    title: str | None
    text: str  # All of it, the title included.


def first_line(text: str) -> str | None:
    """A title for what has none of its own, unless the line is too long to be one."""
    line = text.strip().partition("\n")[0]
    return line if len(line) <= _LONGEST_TITLE else None
