"""Telling a Marp, Slidev or reveal.js deck from a note, and cutting it where its program does."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from groundbook.readers import front_matter
from groundbook.readers.markdown_blocks import outside_code, parse_blocks

# Fields that only these programs know. `layout` and `theme` are a blog's and a writer's too, so
# they count only with one of the programs' own values.
_FIELDS = {
    "marp": {"paginate", "headingdivider"},
    "slidev": {
        *("highlighter", "drawings", "mdc", "comark", "colorschema", "linenumbers", "routermode"),
        *("canvaswidth", "aspectratio", "exportfilename", "addons"),
    },
    "reveal": {"revealoptions", "slideoptions", "separator", "verticalseparator", "highlighttheme"},
}
_LAYOUTS = "cover|center|intro|section|statement|fact|end|two-cols.*|(image|iframe)-(left|right)"
_VALUES = [
    ("marp", "theme", "gaia|uncover"),
    ("slidev", "theme", "seriph|apple-basic|bricks|shibainu|.*slidev.*"),
    ("slidev", "layout", _LAYOUTS),
    ("slidev", "transition", "slide-(left|right|up|down)|fade-out|view-transition"),
    ("reveal", "theme", "black|white|league|beige|sky|night|serif|simple|solarized|moon|dracula"),
    ("reveal", "transition", "slide|fade|convex|concave|zoom"),
    ("reveal", "type", "slide"),
    ("reveal", "slides", "true"),
]
_MARKS = {
    "marp": r"<!--\s*(_(class|paginate|backgroundColor|color|header|footer)|marp|paginate"
    r"|headingDivider):|!\[bg[ \]]",
    "slidev": rf"</?v-clicks?\b|::(right|left)::|layout: ({_LAYOUTS})\s*$",
    "reveal": r".{0,200}?<!--\s*\.(slide|element):",
}
_MARK = re.compile("|".join(f"(?P<{name}>{mark})" for name, mark in _MARKS.items()))
_DIVIDER = re.compile(r"<!--\s*headingDivider:([^>]{0,40})-->")
_SLIDEV_MARKUP = re.compile(r"^::\s?[\w-]+\s?::$|</?v-[a-z-]+\b[^<>]*+>| v-(click|after)(?=[ >])")
_NO_PAGE = re.compile(r"^(hide|disabled): *true\b", re.MULTILINE)
_IMPORT = re.compile(r"^src: *\S", re.MULTILINE)

# Stands for slides that are in another file.
IMPORTED = "\ufffc"


def pages(path: Path, front: front_matter.Block | None, text: str) -> list[str] | None:
    """The Markdown of each slide, or None for a note. `text` is what follows the front matter."""
    fields: dict[str, str] = {}
    for name, value in front.values() if front else ():
        fields[name] = f"{fields.get(name, '')} {value.partition(' #')[0]}".strip()
    lines = text.split("\n")
    match _program(path, fields, lines):
        case "marp":
            divider = [fields.get("headingdivider", ""), *_DIVIDER.findall(text)][-1]
            return _marp(lines, _levels(divider), str(path))
        case "slidev":
            return list(_slidev(lines, front.inner if front else ""))
        case "reveal":
            return reveal(text, [fields.get("separator"), fields.get("verticalseparator", "----")])
        case "quarto":
            return _quarto(lines, fields, str(path))
    return None


def _program(path: Path, fields: dict[str, str], lines: Sequence[str]) -> str | None:
    if "false" in (fields.get("marp"), fields.get("slides")):
        return None
    if "marp" in fields:
        return "marp"
    if "revealjs" in fields.get("format", ""):
        return "quarto"
    if not any(line.startswith(("--", "***", "___")) for line in lines):
        # With nothing to cut at, a doubtful sign would make one slide of a whole note.
        return "marp" if "headingdivider" in fields else None
    signs = [program for program, names in _FIELDS.items() if not names.isdisjoint(fields)]
    signs += (at for at, name, known in _VALUES if re.fullmatch(known, fields.get(name, "")))
    marks = (_MARK.match(lines[number]) for number in outside_code(lines))
    signs += (name for mark in marks if mark for name in _MARKS if mark[name])
    if path.stem.lower().rpartition(".")[2] == "slides" or fields.get("theme") == "default":
        signs.append("slidev")
    return next(iter(signs), None)


def _levels(divider: str) -> set[str]:
    """Marp's `headingDivider: 2` is the levels down to 2, and a list is just those levels."""
    levels = re.findall("[1-6]", divider)
    is_list = len(levels) != 1 or "]" in divider
    return {f"h{level}" for level in (levels if is_list else range(1, int(levels[0]) + 1))}


def _marp(lines: Sequence[str], levels: set[str], where: str) -> list[str]:
    cuts, has_begun = [(0, 0)], False
    for token in parse_blocks("\n".join(lines), where):
        if token.level == 0 and token.map:
            start, end = token.map
            if token.type == "hr" or (token.tag in levels and has_begun):
                cuts.append((start, end if token.type == "hr" else start))
            has_begun = has_begun or not token.content.lstrip().startswith(("<!--", "<style"))
    return _between(lines, cuts)


def _between(lines: Sequence[str], cuts: list[tuple[int, int]]) -> list[str]:
    """Each cut is the first line of a separator, and the line after it."""
    spans = pairwise([*cuts, (len(lines), 0)])
    return ["\n".join(lines[start:end]) for (_, start), (end, _) in spans]


def _quarto(lines: Sequence[str], fields: dict[str, str], where: str) -> list[str]:
    """The front matter is the title slide, and a rule before a heading adds no empty one."""
    found = _marp(lines, _levels(fields.get("slide-level", "2")), where)
    title = "\n\n".join(fields[name] for name in ("title", "subtitle", "author") if name in fields)
    return [page for page in (title, *found) if page.strip()]


def reveal(text: str, separators: Sequence[str | None]) -> list[str]:
    """The horizontal separator and the vertical one. Vertical slides are numbered in their turn."""
    lines = text.split("\n")
    # They are patterns for a line, and only the line itself is taken from them.
    given = [separators[0] or "---", *filter(None, separators[1:])]
    wanted = {re.sub(r"\\+[rns][?*+]?|[\^$\\]", "", separator).strip() for separator in given}
    wanted.discard("")
    found = [number for number in outside_code(lines) if lines[number].strip() in wanted]
    return _between(lines, [(0, 0), *((number, number + 1) for number in found)])


def _slidev(lines: Sequence[str], settings: str) -> Iterator[str]:
    """A slide may open with front matter of its own, which shares the separator's line."""
    prose = set(outside_code(lines))
    rules = sorted(number for number in prose if re.fullmatch(r"---+\s*", lines[number]))
    plain = [_SLIDEV_MARKUP.sub("", line) if at in prose else line for at, line in enumerate(lines)]
    pieces = _between(plain, [(0, 0), *((number, number + 1) for number in rules)])
    is_body = True
    for number, piece in enumerate(pieces):
        if not is_body and number + 1 < len(pieces) and piece.partition("\n")[0].strip():
            front, _ = front_matter.split(f"---\n{piece}\n---\n")
            if front:
                settings, is_body = front.inner, True
                continue
        if _IMPORT.search(settings):
            yield IMPORTED
        # Slidev numbers only the slides that it shows.
        elif (piece or number) and not _NO_PAGE.search(settings):
            yield piece
        settings, is_body = "", False
