"""SubRip and WebVTT captions. A slide is about a minute of them, titled by its start."""

import html
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from webvtt import Caption, WebVTT
from webvtt.errors import MalformedCaptionError, MalformedFileError

from groundbook.errors import BadInput
from groundbook.readers.documents.slide import Reading

# Counted from a slide's own start, so that captions which are only shifted are cut alike.
_SECONDS = 60
_SECONDS_TO_END_A_SENTENCE = 90
_SENTENCE_END = re.compile(r"""[.!?…。][\s"'”’)\]]*$""")
_VOICE = re.compile(r"<v(?:\.[\w-]+)*+\s([^<>]*+)>")
# Only the formats' own tags are markup: "if a < b and c > d" is text.
_MARKUP = re.compile(
    r"<rt>[^<>]*+(</rt>)?|</?(?:[biuscv]|font|lang|ruby)(?:\.[\w-]+)*+>|<(?:font|lang)\s[^<>]*+>"
    r"|<[\d:.]{9,}>|\{\\[^{}]*+\}",
    re.IGNORECASE,
)
_TIMES = re.compile(r"^[ \t]*+[\d:.,]++[ \t]*+-->.*+\n(?=[ \t]*+\S)", re.MULTILINE)


class _Cue(NamedTuple):
    start: float
    lines: list[str]


def read(path: Path, text: str) -> list[Reading]:
    where = str(path)
    stretches: list[list[_Cue]] = []
    for cue in sorted(_cues(text.strip(), where), key=lambda cue: cue.start):
        if not stretches or _is_full(stretches[-1], cue.start):
            stretches.append([])
        stretches[-1].append(cue)
    return [
        Reading(_clock(cues[0].start), "\n".join(line for cue in cues for line in cue.lines))
        for cues in stretches
    ]


def _is_full(cues: list[_Cue], now: float) -> bool:
    has_ended = _SENTENCE_END.search(cues[-1].lines[-1][-20:])
    return round(now - cues[0].start, 3) >= (_SECONDS if has_ended else _SECONDS_TO_END_A_SENTENCE)


def _clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60:02}:{minutes % 60:02}:{second:02}"


def _cues(text: str, where: str) -> Iterator[_Cue]:
    shown: list[str] = []
    ended = -1.0
    for caption in _parse(text, where) if text else ():
        start, end = (
            time.in_seconds() + time.milliseconds / 1000
            for time in (caption.start_time, caption.end_time)
        )
        said = html.unescape(_MARKUP.sub("", _VOICE.sub(r"\1: ", caption.raw_text)))
        lines = [line.strip() for line in said.split("\n") if line.strip()]
        # Automatic captions roll: a line moves up, and so stands in the next cue again.
        is_rolling = start - ended < 0.05 and (len(lines) > 1 or end - start < 0.05)
        new = lines[1:] if is_rolling and lines[:1] == shown[-1:] else lines
        shown, ended = lines or shown, end
        if new:
            yield _Cue(start, new)


def _parse(text: str, where: str) -> list[Caption]:
    """By what the text is, since each format is often saved under the other's name."""
    cure = "Mend it, or export the captions again."
    try:
        kind = "vtt" if text.startswith("WEBVTT") else "srt"
        captions = WebVTT.from_buffer(text.split("\n"), format=kind).captions
    except (MalformedFileError, MalformedCaptionError) as error:
        raise BadInput(f"{where} is not SubRip or WebVTT ({error}). {cure}") from None
    # The library passes over a cue that it cannot read.
    if len(captions) < len(_TIMES.findall(text)):
        raise BadInput(f"{where} has a cue whose number or times cannot be read. {cure}")
    return list(captions)
