"""Fountain 1.1 and Final Draft's FDX, which say what each paragraph is."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from groundbook import limits
from groundbook.errors import BadInput
from groundbook.readers.office import Element, parse_xml
from groundbook.readers.text import clean, decode

# An outline is the writer's own: it is not printed, though it may name an episode.
Kind = Literal["heading", "action", "character", "parenthetical", "dialogue", "outline"]


class Paragraph(NamedTuple):
    kind: Kind
    text: str
    number: str | None = None  # a heading's


_GONE = "\0"  # where a note or the boneyard stood; decoded text has none
_UNPRINTED = re.compile(r"/\*|\[\[")
_BLANK_LINE = re.compile(r"\n[ \t]?\n")  # A line of two spaces ends nothing.
_TITLE_KEY = re.compile(
    r"^(?:title|credit|authors?|source|notes|(?:draft )?date|contact|copyright|revision"
    r"|제목|작가|극본|각본) ?:",
    re.IGNORECASE | re.MULTILINE,
)
_SLUG = re.compile(r"(?:int|ext|est|int\.?/ext|i/e)[. ]", re.IGNORECASE)
_SCENE_NUMBER = re.compile(r"#([\w.-]{1,20})#$")
_EMPHASIS = re.compile(r"(?<!\\)(\*{1,3}|_)(?=[^\s*])(.{1,1000}?)(?<![\s\\])\1")
_FDX_KINDS: dict[str, Kind] = {
    **{"scene heading": "heading", "character": "character", "parenthetical": "parenthetical"},
    **{"dialogue": "dialogue", "lyrics": "dialogue", "singing": "dialogue"},
    **dict.fromkeys(("outline", "summary", "note", "sequence"), "outline"),
}


def fountain(path: Path, data: bytes) -> Iterator[Paragraph]:
    limits.TEXT_FILE.check(len(data), str(path))
    text = "".join(_printed(decode(data, str(path)))).lstrip("\n")
    kept = (line for line in text.split("\n") if _GONE not in line or line.strip(f" \t{_GONE}"))
    lines = [line.replace(_GONE, "") for line in kept]
    blocks: list[list[str]] = [[]]
    for line in lines:
        is_speech = bool(blocks[-1]) and _cue(blocks[-1][0].strip()) is not None
        if line.strip():
            blocks[-1].append(line)
        elif blocks[-1] and not (line == "  " and is_speech):
            blocks.append([])
    if blocks[0] and ":" in blocks[0][0] and _TITLE_KEY.search(page := "\n".join(blocks[0])):
        title = re.search(r"^(?:title|제목) ?:(.*(?:\n[ \t].*)*)", page, re.I | re.M)
        yield from (
            Paragraph("outline", _plain(at)) for at in (title[1] if title else "").split("\n")
        )
        del blocks[0]
    for block in blocks:
        yield from _block([line.strip() for line in block])


def _printed(text: str) -> Iterator[str]:
    """Without the boneyard and notes. One that is never closed is text."""
    done = 0
    closes_at = {"*/": -1, "]]": -1}  # Remembered, so that many openings cost one search.
    for found in _UNPRINTED.finditer(text):
        closing = "*/" if found[0] == "/*" else "]]"
        if found.start() < done:
            continue
        if closes_at[closing] < found.end():
            at = text.find(closing, found.end())
            closes_at[closing] = len(text) if at < 0 else at
        end = closes_at[closing]
        if end < len(text) and (closing == "*/" or not _BLANK_LINE.search(text, found.end(), end)):
            yield text[done : found.start()] + _GONE
            done = end + len(closing)
    yield text[done:]


def _block(lines: list[str]) -> Iterator[Paragraph]:
    """The lines between two blank ones."""
    is_first, is_speech = True, False
    for at, line in enumerate(lines, 1):
        is_last = at == len(lines)
        # The rules want a blank line after a heading. Without one it would be a character's name.
        is_slug = _SLUG.match(line) and (is_last or line.isupper())
        if re.fullmatch("={3,}", line):
            continue
        if is_speech and not line.startswith(("!", "@")):
            kind: Kind = "parenthetical" if re.fullmatch(r"\(.*\)", line) else "dialogue"
            yield Paragraph(kind, _plain(line.removeprefix("~")))
            continue
        is_speech = False
        if line.startswith(("#", "=")):
            yield Paragraph("outline", _plain(line.lstrip("#= ")))
            continue
        if (is_first and is_slug) or re.match(r"\.[^\W_]", line):
            number = _SCENE_NUMBER.search(line)
            heading = line[: number.start() if number else None].removeprefix(".")
            yield Paragraph("heading", _plain(heading), number[1] if number else None)
            continue
        if (is_first or line.startswith("@")) and not is_last and (name := _cue(line)):
            is_speech = True
            yield Paragraph("character", name)
        elif line.startswith(">"):
            yield Paragraph("action", _plain(line[1:].removesuffix("<")))
        else:
            yield Paragraph("action", _plain(line[line.startswith(("!", "~", "@")) :]))
        is_first = False


def _cue(line: str) -> str | None:
    """A character's name, with any extension. Hangul has no capitals, so it takes an @."""
    cue = _plain(line.removeprefix("@").removesuffix("^"))
    letters = [letter for letter in cue.partition("(")[0] if letter.isalpha()]
    is_capital = bool(letters) and all(map(str.isupper, letters)) and line[0] not in "!>~#="
    return cue if line.startswith("@") or is_capital else None


def _plain(text: str) -> str:
    for _ in range(3):  # Underline, bold and italics nest.
        text = _EMPHASIS.sub(r"\2", text)
    return re.sub(r"\\([*_])", r"\1", text).strip()


def final_draft(path: Path, data: bytes) -> Iterator[Paragraph]:
    from lxml.etree import XMLSyntaxError

    limits.UNPACKED_XML.check(len(data), str(path))
    try:
        root = parse_xml(data.lstrip())
    except XMLSyntaxError:
        root = None
    if root is None or root.tag != "FinalDraft":
        raise BadInput(
            f"{path} is damaged, or not a Final Draft file. Open it and save a copy as .fdx."
        )
    for paragraph in root.iterfind("TitlePage/Content/Paragraph"):
        yield Paragraph("outline", _said(paragraph))
    for content in root.iterfind("Content"):
        yield from _paragraphs(content)


def _paragraphs(parent: Element) -> Iterator[Paragraph]:
    """Script notes, summaries and omitted scenes hang in a paragraph too, and are not followed."""
    for element in parent.iterchildren("Paragraph", "DualDialogue"):
        name = re.sub(r" (\d+|body)$", "", element.get("Type", "").lower())
        if (text := _said(element)) and element.find("OmittedScene") is None:
            kind = _FDX_KINDS.get(name, "action")
            # These are printed in capitals, however they were typed.
            printed = text.upper() if kind in ("heading", "character") else text
            yield Paragraph(kind, printed, element.get("Number"))
        yield from _paragraphs(element)


def _said(paragraph: Element) -> str:
    return clean("".join(run.text or "" for run in paragraph.iterchildren("Text"))).strip()
