"""Find the front matter of a document, a note or an answer.

`---` is also a rule, so what stands between two of them may be prose, which must not be hidden.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from groundbook.readers.words.claims import makes_claim
from groundbook.readers.words.vocabulary import listed

_OPENING = re.compile(r"\ufeff?(?:[ \t]*+\r?\n)*+(---|\+\+\+)[ \t]*+\r?\n")
_CLOSING = {
    "---": re.compile(r"^(?:---|\.\.\.)[ \t]*+\r?(?:\n|\Z)", re.MULTILINE),
    "+++": re.compile(r"^\+\+\+[ \t]*+\r?(?:\n|\Z)", re.MULTILINE),
}
_FIELD = {
    "---": re.compile(r"^(?P<name>[\w\"'$@](?:[^\n:]|:(?=\S))*+):(?=\s|\Z)", re.MULTILINE),
    "+++": re.compile(r"^(?P<name>[\w\"'.-]++) *+=", re.MULTILINE),
}
# What goes on from a field: an indented line, an item, a comment, a bracket.
_CONTINUATION = (" ", "\t", "- ", "#", "[", "]", "}")
_FILE = re.compile(r"(?:[^/]*+/)*+(?P<stem>[^/]+)\.[a-z][a-z\d]{1,4}")
_TITLES = ("title", "subtitle", "제목")


class Block(NamedTuple):
    rule: str  # --- for YAML, +++ for TOML
    start: int  # of the opening rule
    inner: str  # between the rules
    end: int | None  # after the closing rule, if there is one

    @property
    def is_settings(self) -> bool:
        """Whether it holds nothing but fields, and those are not "Note: filing is required"."""
        lines = [line for line in self.inner.splitlines() if line.strip()]
        fields = [field for line in lines if (field := _FIELD[self.rule].match(line))]
        others = sum(line.startswith(_CONTINUATION) or line == "-" for line in lines)
        if self.end is None or (self.rule == "---" and len(fields) + others < len(lines)):
            return False
        if not lines or any(map(_is_setting, fields)):
            return True
        return not any(map(_is_prose, fields))

    def values(self) -> Iterator[tuple[str, str]]:
        """Each line's text, with the name of the field that it stands under."""
        name = ""
        for line in self.inner.splitlines():
            if field := _FIELD[self.rule].match(line):
                name, line = field["name"].lower(), line[field.end() :]
            yield name, line.strip().lstrip("-#>|[ ").strip("\"' ")

    def remarks(self) -> list[str]:
        """The values of several words, but for dates, tags, files' names and the like."""
        skipped = listed("sources", "bookkeeping")
        values = [value for name, value in self.values() if name not in skipped]
        files = {file["stem"] for value in values if (file := _FILE.fullmatch(value))}
        return [
            value
            for value in values
            if " " in value and value not in files and not _FILE.fullmatch(value)
            if any(map(str.isalpha, value))
        ]


def find(text: str) -> Block | None:
    """The block at the top of a text, if it is empty or has a field. It may lack its end."""
    opening = _OPENING.match(text)
    if opening is None:
        return None
    rule, top = opening[1], opening.end()
    closing = _CLOSING[rule].search(text, top)
    if closing is None:
        return Block(rule, opening.start(1), "", None) if _FIELD[rule].match(text, top) else None
    inner = text[top : closing.start()]
    if inner.strip() and not _FIELD[rule].search(inner):
        return None
    return Block(rule, opening.start(1), inner, closing.end())


def split(text: str) -> tuple[Block | None, str]:
    """The front matter, unless it is prose, and the text after it."""
    block = find(text)
    return (block, text[block.end :]) if block and block.is_settings else (None, text)


def _is_setting(field: re.Match[str]) -> bool:
    return field["name"][0].islower() and " " not in field["name"]


def _is_prose(field: re.Match[str]) -> bool:
    value = field.string[field.end() :].strip()
    if field["name"].lower() in _TITLES or " " not in value:
        return False
    return value.endswith((".", "!", "。")) or makes_claim(field.string)
