"""SEARCH/REPLACE blocks: each matches exactly once, and all are applied or none."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from groundbook import limits
from groundbook.errors import BadInput
from groundbook.vault.notes.note import plain

_OPENING = re.compile(r"<{5,9} ?SEARCH\s*")
_DIVIDER = re.compile(r"={7}\s*")
_CLOSING = re.compile(r">{5,9} ?REPLACE\s*")
_FORM = (
    "Write each block as <<<<<<< SEARCH, the old lines, =======, the new lines, >>>>>>> REPLACE."
)


class Block(NamedTuple):
    search: str
    replace: str


class Mismatch(BadInput):
    """Blocks that do not fit the note."""


def parse(text: str, where: str) -> list[Block]:
    """Whatever stands between blocks, such as a code fence or an explanation, is passed over."""
    blocks: list[Block] = []
    parts: list[list[str]] = []
    opened = 0
    for number, line in enumerate(plain(text, where).removeprefix("\ufeff").split("\n"), 1):
        if _OPENING.fullmatch(line) and not parts:
            parts, opened = [[]], number
        elif _CLOSING.fullmatch(line) and len(parts) == 2:
            blocks.append(Block(*("\n".join(part) for part in parts)))
            limits.PATCH.check(len(blocks), where)
            parts = []
        elif _DIVIDER.fullmatch(line) and len(parts) == 1:
            parts.append([])
        elif _OPENING.fullmatch(line) or _CLOSING.fullmatch(line):
            raise BadInput(f"{where}, line {number}: {line.strip()} is out of place. {_FORM}")
        elif _DIVIDER.fullmatch(line) and parts:
            raise BadInput(
                f"{where}, line {number}: this block has two lines of =======, so its halves are in"
                " doubt. Leave the note's own such line out of the block."
            )
        elif parts:
            parts[-1].append(line)
    if parts:
        raise BadInput(f"{where}, line {opened}: this block has no end. {_FORM}")
    if not blocks:
        raise BadInput(f"{where} holds no block. {_FORM}")
    return blocks


def apply(text: str, blocks: Sequence[Block], where: str) -> str:
    """Every block is looked for in the text as it is now, so their order does not matter."""
    spans = sorted(_span(text, block, number, where) for number, block in enumerate(blocks, 1))
    for (_, end, first, _), (start, _, second, _) in pairwise(spans):
        if start < end:
            raise Mismatch(f"{where}: blocks {first} and {second} overlap. Join them into one.")
    pieces, done = [], 0
    for start, end, _, new in spans:
        pieces += [text[done:start], new]
        done = end
    return "".join([*pieces, text[done:]])


def _span(text: str, block: Block, number: int, where: str) -> tuple[int, int, int, str]:
    old, new = map(plain, block)
    about = f"{where}: block {number} ({old.strip()[:40]!r})"
    if not old.strip():
        raise Mismatch(f"{about} searches for nothing. Give it the lines to replace.")
    start = text.find(old)
    if start < 0:
        raise Mismatch(f"{about} matches nowhere. Copy the lines exactly. Nothing was changed.")
    if (again := text.find(old, start + 1)) >= 0:
        lines = [text.count("\n", 0, at) + 1 for at in (start, again)]
        raise Mismatch(
            f"{about} matches more than once, first on lines {lines[0]} and {lines[1]}. Add a line"
            " beside it to tell them apart. Nothing was changed."
        )
    end = start + len(old)
    is_whole_lines = text[start - 1 : start] in ("", "\n") and text[end : end + 1] == "\n"
    return start, end + (is_whole_lines and not new and not old.endswith("\n")), number, new
