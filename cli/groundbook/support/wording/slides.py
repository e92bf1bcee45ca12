"""A cited text, prepared for comparison: no further than a sentence needs, and once."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

from groundbook.readers.patterns import lazy
from groundbook.support.wording.figures import Figure, figures
from groundbook.support.wording.words import keys_of, read, unaccented

_LONGEST_LINE, _LONGEST_HEADING, _LONG_TEXT = 400, 100, 3000
# Not after an initial, a short title such as "Dr." or a list item's number.
_BREAK = lazy(r"\n|[.!?。](?:(?<=[^\sA-Z.][^\sA-Z.].)|(?<=[A-Z]{2}.))[\"”’)]? +(?![a-z\d])")
_BULLET = lazy(r"[-*+] |[•·▪◦]|\(?\d{1,2}[.)] ")
_RULE = lazy(r"[\s|:=*_-]*")


class Line:
    """A line of a slide, or one sentence of a paragraph."""

    def __init__(self, source: str, start: int, end: int, above: "Line | None") -> None:
        self.text, self.start, self.end = source[start:end], start, end
        bullet = _BULLET.match(self.text)
        self.is_item = bool(bullet)
        self.reading = read(self.text[bullet.end() :] if bullet else self.text)
        self.keys = keys_of(self.reading.words)
        self.is_row = "\t" in self.text or "|" in self.text
        self.indent = start - 1 - source.rfind("\n", max(0, start - 9), start) if start else 0
        self.heading = above and self._heading(above)

    def _heading(self, above: "Line") -> "Line | None":
        """The line that it stands under: a table's header, or what leads into a list."""
        if self.is_row and above.is_row:
            return above.heading if above.heading and above.heading.is_row else above
        if len(above.text) > _LONGEST_HEADING or above.is_row:
            return None
        if above.is_item and self.is_item:
            return above if above.indent < self.indent < 9 else above.heading
        if above.is_item and len(self.reading.words) <= 3:  # the next list's heading
            return None
        is_label = len(above.reading.words) <= 3 and not above.reading.may_have_figures
        if self.is_item or above.text.endswith(":") or (is_label and above.text[-1] not in ".다"):
            return above
        return above.heading

    @cached_property
    def plain(self) -> str:
        return unaccented(self.text)

    @cached_property
    def figures(self) -> list[Figure]:
        return figures(self.plain)


def _spans(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for end in (*(found.end() for found in _BREAK.finditer(text)), len(text)):
        while start < end:
            cut = end
            if end - start > _LONGEST_LINE:
                limit = start + _LONGEST_LINE
                cut = text.rfind(" ", start + _LONGEST_LINE // 2, limit) + 1 or limit
            piece = text[start:cut]
            if not _RULE.fullmatch(piece):
                yield cut - len(piece.lstrip()), start + len(piece.rstrip())
            start = cut


class Slide:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines: list[Line] = []
        for start, end in _spans(text):
            self.lines.append(Line(text, start, end, self.lines[-1] if self.lines else None))
        if len(self.lines) == 1:
            self.keys, self.language = self.lines[0].keys, self.lines[0].reading.language
        else:
            self.keys = frozenset().union(*(line.keys for line in self.lines))
            self.language = read(text[:_LONG_TEXT]).language

    @property
    def title(self) -> Line | None:
        """The first line, unless it is the start of running text."""
        if len(self.lines) < 2 or len(self.lines[0].text) > _LONGEST_HEADING:
            return None
        return None if self.lines[0].text.endswith((".", "니다", "어요")) else self.lines[0]

    @cached_property
    def figures(self) -> list[tuple[Figure, Line]]:
        return [(figure, line) for line in self.lines for figure in line.figures]

    def keys_around(self, line: Line) -> frozenset[str]:
        """The line's keys, with those of its heading and of the title."""
        return line.keys.union(*(above.keys for above in (line.heading, self.title) if above))


_short, _long = lru_cache(maxsize=1024)(Slide), lru_cache(maxsize=16)(Slide)


def prepared(text: str) -> Slide:
    return _long(text) if len(text) > _LONG_TEXT else _short(text)
