"""A manuscript's scenes, by their headings. Text that has none is cut into passages."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from groundbook import limits
from groundbook.errors import BadInput
from groundbook.readers.documents import EmptyDocument, read_slides
from groundbook.readers.scripts.screenplays import Paragraph, final_draft, fountain
from groundbook.readers.text import clean

SUFFIXES = (".txt", ".md", ".markdown", ".docx", ".pdf", ".hwpx", ".hwp", ".fountain", ".fdx")
PASSAGE_CHARS = 2000
_LONGEST_HEADING = 120
_TITLE_LINES = 5

_DRESS = " \t\u3000\u00a0*_[]<>〈〉《》【】=■□●○◆◇▶-"
_OPEN = rf"[{re.escape(_DRESS)}]*"
_NUMBER = r"\d{1,4}(?:-\d{1,2}|[A-Za-z](?![A-Za-z]))?"
_TIME = (
    "(?:(?:이른|늦은|다음 ?날|같은 ?날|그날|한) ?)?"
    "(?:낮|밤|밤중|아침|저녁|새벽|오전|오후|정오|심야|해 ?질 ?(?:녘|무렵)|노을|실내|실외|안|밖"
    "|D|N|M|E|(?i:day|night|morning|evening|dawn|dusk|afternoon|continuous|later))"
)
_SETTING = rf"[^:\t]{{1,70}}?[/(,\-–—|] ?{_TIME}(?: ?[/(),\-–—~][^.!?]{{0,30}})?[ .*_\]]*$"
# The group `mark` is the part of a heading that numbers it.
_LABELLED = re.compile(
    rf"(?P<mark>{_OPEN}(?:(?:[SsＳ] ?[#＃]\.?|(?:씬|장면) ?[#＃.]?|[#＃]) ?{_NUMBER}"
    r"(?=$|[\s.:)\]*/,])"
    rf"|(?:S|신 ?|(?i:scene) ?#?){_NUMBER}(?=$|[.:)\]*](?!\d)|\s+[-–—]|\s+[A-Z가-힣]{{2}})"
    rf"|{_NUMBER} ?씬(?=$|[\s.:)\]*])))"
)
_SLUG = re.compile(
    rf"(?P<mark>{_OPEN}(?:{_NUMBER}[.)]?\s+)?)"
    r"(?:(?i:int|ext)\.|(?:INT|EXT)[ /:-]|I/E\b|(?:실내|실외)\. )"
)
_NUMBERED = re.compile(rf"(?P<mark>{_OPEN}(?P<number>\d{{1,4}})(?:-\d{{1,2}})?\\?[.)])\s*(?=\D)")
_PLACE = re.compile(_SETTING)
# A word processor's automatic numbers are not in the text, which leaves the place and the time.
_BARE = re.compile(rf"(?P<mark>{_OPEN})[^\s:/(][^:\t/.!?]{{0,40}}/ ?{_TIME}[ *_\]]*$")
_EPISODE = re.compile(
    # "9회 말" is an inning, and "3회 반복" a count.
    r"(?!\d+ ?회 )(?:제 ?)?(\d{1,4}) ?[화회](?:$|[\s.:)\]>-].{0,40}(?<![.!?])$|\.$)"
    r"|(?i:episode|ep\.?) ?#?(\d{1,4})(?:$|\s*[.:–—-].{0,60}$|\s+[\"“'A-Z가-힣].{0,60}$)"
    r"|[^:\t.!?]{1,40}[\s_>〉》\]」』](?:(?:제 ?)?(\d{1,4}) ?화|(?i:episode) (\d{1,4}))$"
)
_BREAK = re.compile(r"\s*(?:[*#~=_-]\s*){3,}|\s*[⁂※#]\s*")


class Scene(NamedTuple):
    """`lead` stands before the heading: a title page, or an episode's opening lines."""

    episode: int | None
    lead: str
    mark: str
    rest: str
    has_heading: bool = True
    turns: tuple[tuple[str, str], ...] | None = None  # who says what, where the format tells

    @property
    def text(self) -> str:
        return f"{self.lead}\n{self.mark}{self.rest}".strip()

    @property
    def heading(self) -> str | None:
        line = (self.mark + self.rest).partition("\n")[0]
        return " ".join(line.strip(" \t*_=").split()) if self.has_heading else None

    @property
    def body(self) -> str:
        return self.rest.partition("\n")[2] if self.has_heading else self.rest


def read_scenes(path: Path, data: bytes) -> list[Scene]:
    """At least one scene. `path` gives the format and is never opened."""
    if path.suffix.lower() not in SUFFIXES:
        raise BadInput(
            f"{path} is no manuscript. Save it as TXT, Markdown, DOCX, PDF, HWP, Fountain or FDX."
        )
    episode = episode_of(clean(path.stem))
    if reader := {".fountain": fountain, ".fdx": final_draft}.get(path.suffix.lower()):
        scenes = _of_screenplay(reader(path, data), episode) if data.strip() else []
        limits.SLIDES.check(len(scenes), str(path))
    else:
        scenes = split_scenes("\n".join(slide.text for slide in read_slides(path, data)), episode)
    if not any(letter.isalnum() for scene in scenes for letter in scene.text):
        raise EmptyDocument(
            f"{path} has no text. If it is a scan, run text recognition on it first."
        )
    return scenes


def _of_screenplay(paragraphs: Iterable[Paragraph], episode: int | None) -> list[Scene]:
    groups: list[tuple[int | None, list[Paragraph]]] = []
    for paragraph in paragraphs:
        if paragraph.kind in ("outline", "action"):
            episode = episode_of(paragraph.text) or episode
        if paragraph.kind == "outline" or not paragraph.text:
            continue
        if paragraph.kind == "heading" or not groups or groups[-1][0] != episode:
            groups.append((episode, []))
        groups[-1][1].append(paragraph)

    scenes: list[Scene] = []
    lead, said_before = "", tuple[tuple[str, str], ...]()
    for at, (number, group) in enumerate(groups, 1):
        text, turns = "", list[tuple[str, str]]()
        for kind, line, _ in group:
            is_spoken = kind in ("parenthetical", "dialogue")
            text += "\n" * (1 if is_spoken else 2) + line
            if kind == "character":
                turns.append((line, ""))
            elif kind == "dialogue" and turns:
                turns[-1] = (turns[-1][0], f"{turns[-1][1]} {line}")
        if group[0].kind == "heading":
            mark = f"#{clean(group[0].number)} " if group[0].number else ""
            scenes.append(Scene(number, lead, mark, text.strip(), True, (*said_before, *turns)))
            lead, said_before = "", ()
        elif at < len(groups) and groups[at][0] == number and len(text) <= PASSAGE_CHARS:
            lead, said_before = text.strip(), tuple(turns)  # such as FADE IN:
        else:
            for place, part in enumerate(_passages(text.split("\n"))):
                scenes.append(Scene(number, "", "", part, False, () if place else tuple(turns)))
    return scenes


def episode_of(line: str) -> int | None:
    found = len(line) <= _LONGEST_HEADING and _EPISODE.match(line.strip(f"{_DRESS}#"))
    return int(next(filter(None, found.groups()))) if found else None


def split_scenes(text: str, episode: int | None = None) -> list[Scene]:
    """No line is lost. `episode` holds until the text names one."""
    lines = text.split("\n")
    marks = _headings(lines)
    if len(marks) == 1 and sum(map(len, lines[: min(marks)])) > PASSAGE_CHARS:
        marks = {}  # One such line, deep in a story, is chance.
    scenes: list[Scene] = []
    for number, start, end in _episodes(lines, marks, episode):
        starts = [at for at in range(start, end) if at in marks]
        if not starts:
            scenes += [Scene(number, "", "", part, False) for part in _passages(lines[start:end])]
            continue
        lead = "\n".join(lines[start : starts[0]])
        # A title page belongs to the first scene. A synopsis is too long to, and would hide it.
        if len(lead) > PASSAGE_CHARS:
            scenes += [Scene(number, "", "", part, False) for part in _passages(lead.split("\n"))]
            lead = ""
        for first, last in zip(starts, [*starts[1:], end], strict=True):
            whole = "\n".join(lines[first:last]).rstrip()
            scenes.append(Scene(number, lead, marks[first], whole[len(marks[first]) :]))
            lead = ""
    return scenes


def _headings(lines: Sequence[str]) -> dict[int, str]:
    """The mark of each line that is a heading."""
    short = {at: line for at, line in enumerate(lines) if len(line) <= _LONGEST_HEADING}
    numbered = {at: found for at, line in short.items() if (found := _NUMBERED.match(line))}
    marks = {
        at: found["mark"]
        for at, line in short.items()
        if (found := _LABELLED.match(line) or _SLUG.match(line))
    }
    placed = {at for at, found in numbered.items() if _PLACE.match(lines[at], found.end())}
    # Where scenes are labelled, a numbered line is a shot of a montage.
    if len(placed) <= len(marks):
        bare = {at: found["mark"] for at, line in short.items() if (found := _BARE.match(line))}
        return marks or (bare if len(bare) > 1 else {})
    current = 0
    ahead = sorted(placed, reverse=True)
    for at, found in numbered.items():
        number = int(found["number"])
        if at in placed:
            ahead.pop()
        elif (
            not current
            or number != current + 1
            or lines[at].rstrip().endswith((".", "!", "?"))
            or (ahead and 1 < int(numbered[ahead[-1]]["number"]) <= number)
        ):
            continue
        marks[at], current = found["mark"], number
    return marks


def _episodes(
    lines: Sequence[str], marks: dict[int, str], episode: int | None
) -> Iterator[tuple[int | None, int, int]]:
    """Each episode's number and lines. A number that is repeated is a page's header."""
    start, is_named = 0, False
    first_scene = min(marks, default=0)
    for at, line in enumerate(lines):
        number = None if at in marks else episode_of(line)
        if number is None or (is_named and number == episode):
            continue
        if at > first_scene and (is_named or marks or at > _TITLE_LINES):
            yield episode, start, at
            start = at
        episode, is_named = number, True
    yield episode, start, len(lines)


def _passages(lines: Sequence[str]) -> Iterator[str]:
    """Whole paragraphs, up to a drawn break or to about PASSAGE_CHARS."""
    held: list[str] = []
    size = 0
    for line in lines:
        for piece in cut(line, PASSAGE_CHARS):
            is_break = size and _BREAK.fullmatch(piece[:_LONGEST_HEADING])
            if is_break or (size > PASSAGE_CHARS / 4 and size + len(piece) > PASSAGE_CHARS):
                yield "\n".join(held).strip()
                held, size = [], 0
            held.append(piece)
            size += len(piece) if any(map(str.isalnum, piece)) else 0
    if last := "\n".join(held).strip():
        yield last


def cut(text: str, size: int) -> Iterator[str]:
    """Pieces of at most `size` characters, which end with a line, a sentence or a word."""
    start = 0
    while len(text) - start > size:
        ends = (text.rfind(gap, start + size // 2, start + size) for gap in ("\n", ". ", " "))
        end = next((at + 1 for at in ends if at >= 0), start + size)
        yield text[start:end]
        start = end
    yield text[start:]


def unnumbered(text: str) -> str:
    """A scene's text without its heading's number, which changes when an earlier scene is added."""
    line = text.partition("\n")[0][:_LONGEST_HEADING]
    found = _LABELLED.match(line) or _SLUG.match(line)
    if not found and (numbered := _NUMBERED.match(line)) and _PLACE.match(line, numbered.end()):
        found = numbered
    return (text[len(found["mark"]) :].lstrip(".:) ") if found else text) or text


def titles(scenes: Sequence[Scene]) -> list[str]:
    """How each scene is named in a location. A passage goes by its number and first words."""
    is_korean = is_mostly_korean(" ".join(scene.rest[:200] for scene in scenes))
    named = []
    for number, scene in enumerate(scenes, 1):
        opening = next(cut(" ".join(scene.rest[:200].split()), 40)).strip()
        episode = f"{scene.episode}화 " if is_korean else f"Ep. {scene.episode} "
        named.append(
            episode * (scene.episode is not None) + (scene.heading or f"§{number} {opening}…")
        )
    return named


def is_mostly_korean(text: str) -> bool:
    """A syllable of Hangul says about as much as two Latin letters."""
    return 2 * len(re.findall("[가-힣]", text)) > len(re.findall("[A-Za-z]", text))
