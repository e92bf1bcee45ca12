"""A note: its bytes as they are on disk, and its text as it is read and edited."""

import codecs
import re
from collections import Counter
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from markdown_it.token import Token

from groundbook.errors import BadInput
from groundbook.readers.markdown_blocks import parse_blocks
from groundbook.readers.text import composed, encoding_of
from groundbook.vault.notes import front_matter
from groundbook.vault.notes.folder import shown, stem

# UTF-32's mark starts like UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf_32_le",
    codecs.BOM_UTF32_BE: "utf_32_be",
    codecs.BOM_UTF16_LE: "utf_16_le",
    codecs.BOM_UTF16_BE: "utf_16_be",
    codecs.BOM_UTF8: "utf_8",
}
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


class Heading(NamedTuple):
    level: int
    text: str
    start: int  # Lines of the note's text, from 0, the end excluded.
    end: int


def plain(text: str, where: str = "A text") -> str:
    """NFC, with LF for every line end."""
    return composed(text.replace("\r\n", "\n").replace("\r", "\n"), where)


def lines_of(text: str) -> list[str]:
    """With their ends. `str.splitlines` would also split at form feeds and U+2028."""
    return _LINE.findall(text)


def folded(text: str) -> str:
    """Headings and titles match whatever their case and spacing."""
    return " ".join(text.split()).casefold()


@dataclass(frozen=True)
class Note:
    path: str
    raw: str = ""  # with its own line ends and Unicode form
    encoding: str = "utf_8"
    mark: bytes = b""

    @classmethod
    def parse(cls, path: str, data: bytes) -> "Note":
        mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
        try:
            encoding, raw = _MARKS.get(mark, "utf_8"), data[len(mark) :]
            return cls(path, raw.decode(encoding), encoding, mark)
        except UnicodeDecodeError:
            if mark:
                raise BadInput(f"{shown(path)} is damaged text. Save it as UTF-8.") from None
        # CP949 holds all of EUC-KR, and the syllables that an edit may add.
        encoding = encoding_of(data, shown(path)).replace("euc_kr", "cp949")
        raw_text = data.decode(encoding, errors="replace")
        if raw_text.encode(encoding, errors="replace") != data:
            raise BadInput(f"{shown(path)} cannot be kept as {encoding}. Save it as UTF-8.")
        return cls(path, raw_text, encoding)

    @cached_property
    def data(self) -> bytes:
        try:
            return self.mark + self.raw.encode(self.encoding)
        except UnicodeEncodeError as error:
            raise BadInput(
                f"{shown(self.path)} is saved as {self.encoding}, which cannot hold"
                f" {error.object[error.start]!r}. Save it as UTF-8, or leave that character out."
            ) from None

    @cached_property
    def text(self) -> str:
        return plain(self.raw, shown(self.path))

    def with_text(self, text: str) -> "Note":
        """Each line that stays keeps its very bytes; a new one ends as most lines do."""
        old, before, after = lines_of(self.raw), lines_of(self.text), lines_of(plain(text))
        ends = Counter(line[len(line.rstrip("\r\n")) :] for line in old if line[-1] in "\r\n")
        usual = ends.most_common(1)[0][0] if ends else "\n"
        if self.text.replace("\n", usual) == self.raw:  # No line has bytes of its own to keep.
            return replace(self, raw="".join(after).replace("\n", usual))
        # The common start and end are set apart: among blank lines a diff could pair them wrongly.
        head = _common(before, after)
        tail = _common(before[head:][::-1], after[head:][::-1])
        middle = SequenceMatcher(
            None, before[head : len(before) - tail], after[head : len(after) - tail]
        )
        lines = old[:head]
        for tag, start, end, new_start, new_end in middle.get_opcodes():
            was, now = old[head + start : head + end], after[head + new_start : head + new_end]
            if tag == "equal":
                lines += was
                continue
            for place, line in enumerate(now):
                own = was[place][len(was[place].rstrip("\r\n")) :] if place < len(was) else ""
                lines.append(line.replace("\n", own or usual))
        return replace(self, raw="".join([*lines, *old[len(old) - tail :]]))

    @cached_property
    def front(self) -> front_matter.FrontMatter:
        return front_matter.read(self.text)

    @property
    def body(self) -> str:
        return self.text[len(self.front.text) :]

    def with_body(self, body: str) -> "Note":
        opening = self.front.text
        return self.with_text(opening + "\n" * (opening[-1:] not in ("", "\n")) + body)

    @property
    def title(self) -> str:
        titles = self.front.strings("title")
        return titles[0] if titles else stem(self.path)

    @cached_property
    def blocks(self) -> list[Token]:
        """Markdown's blocks; their `map` counts the lines of the whole text."""
        return parse_blocks("\n" * self.front.text.count("\n") + self.body, shown(self.path))

    @cached_property
    def headings(self) -> list[Heading]:
        return [
            Heading(int(token.tag[1]), self.blocks[place + 1].content, *token.map)
            for place, token in enumerate(self.blocks)
            if token.type == "heading_open" and token.level == 0 and token.map
        ]


def _common(first: list[str], second: list[str]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(first), len(second)))
