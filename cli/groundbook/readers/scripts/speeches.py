"""Who speaks in a script, and how many words."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from groundbook.readers.scripts.scenes import Scene

_ASIDE = r"[(（][^()（）\n]{0,200}[)）]"
_NAME = r"[^\W\d_][\w.'’&·/-]{0,20}(?: [\w.'’&·/#-]{1,20}){0,2}"
# A name, then a colon, a tab or a wide gap, then what is said.
_INLINE = re.compile(
    rf"[*_]*(?P<name>{_NAME})[*_]*(?: ?{_ASIDE}){{0,2}}"
    r"(?:\s*[:：](?!//)|(?<![.!?])(?:\t|\u3000|  ))[*_]*\s*(?P<said>.*)"
)
# A screenplay's name in capitals, on a line of its own.
_CUE = re.compile(rf"[*_@]*(?P<name>{_NAME})[*_]*(?: ?{_ASIDE}){{0,2}} ?\^?")
_NO_SPEAKER = re.compile(
    r"(?:cut|fade|dissolve|smash|match|back|intercut|insert|montage|flashback|continued|the end"
    r"|end of|act|super|title|note|angle|close|later|cast|chapter|episode|scene)\b.*"
    r"|자막|장소|시간|때|곳|배경|제목|극본|각본|작가|등장 ?인물"
    r"|인서트|플래시백|몽타주|효과음?|음악|지문",
    re.IGNORECASE,
)
_WIDEST_PAGE = 100
_ENDS = (".", "!", "?", "…", "--", "—", '"', "”")


class Speech(NamedTuple):
    scene: int  # from 1
    character: str
    words: int


def speeches(scenes: Sequence[Scene]) -> list[Speech]:
    """One for each turn to speak. Directions in brackets are no words."""
    spelling: dict[str, str] = {}
    widest = max((len(line) for scene in scenes for line in scene.body.split("\n")), default=0)
    # In a PDF a speech runs on from a full line. Text that is not wrapped has longer lines.
    full = 0.8 * widest if widest <= _WIDEST_PAGE else math.inf
    found = [
        Speech(number, spelling.setdefault(name.casefold(), name), words)
        for number, scene in enumerate(scenes, 1)
        for name, said in _turns_of(scene, full)
        if (words := _words(said)) or said.strip().startswith((".", "…"))
    ]
    if any(scene.turns is not None for scene in scenes):
        return found
    if any(scene.has_heading for scene in scenes):
        return [speech for speech in found if scenes[speech.scene - 1].has_heading]
    # In prose, one word before a colon proves no speaker.
    turns = Counter(speech.character for speech in found)
    return [speech for speech in found if turns[speech.character] > 1]


def _words(said: str) -> int:
    return sum(any(map(str.isalnum, word)) for word in re.sub(_ASIDE, " ", said).split())


def _turns_of(scene: Scene, full: float) -> Iterator[tuple[str, str]]:
    if scene.turns is None:
        yield from _turns(scene.body.split("\n"), scene.has_heading, full)
    for cue, said in scene.turns or ():
        if name := " ".join(re.sub(_ASIDE, " ", cue).split()):
            yield name, said


def _turns(lines: Sequence[str], has_cues: bool, full: float) -> Iterator[tuple[str, str]]:
    is_spaced = any(not line.strip() for line in lines[1:])
    at = 0
    while at < len(lines):
        opening = _opening(lines[at], has_cues)
        margin = _indent(lines[at])
        at += 1
        if opening is None:
            continue
        name, said = opening[0], [opening[1]]
        is_block = not opening[1]
        while at < len(lines) and (line := lines[at].strip()):
            is_unfinished = not said[-1].endswith(_ENDS) or line.startswith("(")
            if is_block:
                # DOCX and PDF give no blank line between a speech and the action after it.
                goes_on = len(said) == 1 or (
                    (is_spaced or is_unfinished) and not _opening(line, has_cues)
                )
            else:
                is_wrapped = is_unfinished and len(lines[at - 1]) >= full
                is_indented = _indent(lines[at]) > margin
                goes_on = (is_wrapped or is_indented) and not _opening(line, has_cues)
            if not goes_on:
                break
            said.append(line)
            at += 1
        yield name, " ".join(said)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _opening(line: str, has_cues: bool) -> tuple[str, str] | None:
    """The speaker, and what they say on this line."""
    line = line.strip()
    if found := _INLINE.fullmatch(line):
        name, said = found["name"], found["said"]
        # "He looks up: nothing" and "민수가 본다  비가 온다" are action.
        if any(word.islower() for word in name.split()[1:]) or re.search(" .*다$", name):
            return None
    elif has_cues and (found := _CUE.fullmatch(line)) and found["name"].isupper():
        name, said = found["name"], ""
        if name.endswith("."):
            return None
    else:
        return None
    return None if _NO_SPEAKER.fullmatch(name) else (name.strip("_"), said)
