"""A run's evidence as a model's input: the most relevant excerpts that fit a budget."""

import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from groundbook.database.session import Record
from groundbook.errors import BadInput
from groundbook.readers.markers import marker
from groundbook.upkeep.trail import citation_of

_PIECES = re.compile(r"(?<=[.!?。])\s+|\n+")
_WORDS = re.compile(r"[가-힣]+|[^\W가-힣]+")
_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")
_LONGEST_PIECE = 240
_SHORTEST_EXCERPT = 40
_NAMED_IN_NOTE = 5


@dataclass
class _Slide:
    marker: str
    note: str
    whole: str
    pieces: list[str]
    is_cited: bool = False
    wanted: frozenset[str] = frozenset()  # the stems of what it is evidence for

    def excerpt(self, room: int) -> str:
        """The whole text, or its pieces that share most words with the run, in their own order."""
        if len(self.whole) <= room:
            return self.whole
        shared = [len(_stems(piece) & self.wanted) for piece in self.pieces]
        best = shared.index(max(shared))
        ranked = sorted(range(len(shared)), key=lambda at: (-shared[at], abs(at - best)))
        chosen, left = set[int](), room - len("… ")
        for at in ranked:
            if (cost := len(self.pieces[at]) + len(" … ")) <= left:
                chosen.add(at)
                left -= cost
            elif not chosen:
                return "… " * (at > 0) + _shortened(self.pieces[at], left)
        parts = (
            piece if at in chosen else "…"
            for at, piece in enumerate(self.pieces)
            if at in chosen or at == 0 or at - 1 in chosen
        )
        return " ".join(parts)


def packet(run: Record, budget: int) -> Record:
    """`text` has at most `budget` characters. `cut` lists what it shortens or leaves out."""
    slides = _slides(run)
    question = _line(run["question"] or "")
    opening = f"Question: {_shortened(question, max(budget // 5, 20))}\n" if question else ""
    longest = max((len(slide.whole) for slide in slides), default=0)

    def fits(count: int, room: int) -> bool:
        return len(_text(opening, slides, count, room)) <= budget

    if fits(len(slides), longest):
        count, room = len(slides), longest
    elif fits(0, 0):
        # Breadth first: as many slides as can say something, and then as much of each as fits.
        count = _largest(0, len(slides), lambda count: fits(count, _SHORTEST_EXCERPT))
        cited = sum(slide.is_cited for slide in slides)
        count = min(
            count, max(cited, _largest(0, count, lambda count: fits(count, _LONGEST_PIECE)))
        )
        room = _largest(_SHORTEST_EXCERPT, min(longest, budget), lambda room: fits(count, room))
    else:
        raise BadInput(f"--budget {budget} has no room even to say what was cut. Give 200 or more.")
    return {
        "run_id": run["run_id"],
        "budget": budget,
        "text": _text(opening, slides, count, room),
        "cut": _cuts(slides, count, room),
    }


def _slides(run: Record) -> list[_Slide]:
    """What the run cited, and then what else it read. A mere candidate is no evidence."""
    reading = "candidate" if run["reads_basis"] == "assumed" else "direct_read"
    sentences = {sentence["claim_id"]: sentence["text"] for sentence in run["details"]}
    slides: dict[tuple[str, int, bool], _Slide] = {}
    for step in sorted(run["steps"], key=lambda step: step["step"] != "claim_supported"):
        if step["step"] not in ("claim_supported", reading):
            continue
        if not step["is_passage"] and step["text"] is None:
            continue
        key = (step["source"], step["slide"], step["is_passage"])
        slide = slides.get(key) or slides.setdefault(key, _slide(step, citation_of(run, step)))
        if step["step"] == "claim_supported":
            slide.is_cited = True
            slide.wanted |= _stems(sentences[step["claim_id"]])
        elif not slide.is_cited:
            slide.wanted = _stems(f"{run['question'] or ''} {run['answer'] or ''}")
    return list(slides.values())


def _slide(step: Record, citation: Record | None) -> _Slide:
    """A model will copy the marker, so it is the one that leads to this text today."""
    if step["is_passage"]:
        name, notes = marker(None, step["slide"]), [_shortened(_line(step["source"]), 80)]
    elif step["current_slide"] is None:
        name, notes = marker(step["current_source"], step["slide"]), ["stale"]
    else:
        name, notes = marker(step["current_source"], step["current_slide"]), []
        if step["current_slide"] != step["slide"]:
            notes.append(f"was {step['slide']}")
    if citation and citation["status"] not in ("supported", *notes):
        notes.append(citation["status"])
    pieces = [
        part
        for piece in _PIECES.split(step["text"] or "")
        for part in textwrap.wrap(_line(piece), _LONGEST_PIECE, break_on_hyphens=False)
    ]
    note = f" ({', '.join(notes)})" if notes else ""
    return _Slide(_line(name), note, _line(step["text"] or "(no text)"), pieces)


def _text(opening: str, slides: Sequence[_Slide], count: int, room: int) -> str:
    lines = [f"{slide.marker}{slide.note} {slide.excerpt(room)}\n" for slide in slides[:count]]
    cuts = _cuts(slides, count, room)
    said = []
    for how in ("shortened", "left out"):
        if markers := [cut["marker"] for cut in cuts if cut["how"] == how]:
            is_short = len(markers) <= _NAMED_IN_NOTE and len("".join(markers)) <= 60
            said.append(f"{how} {' '.join(markers) if is_short else f'{len(markers)} slides'}")
    closing = f"Cut to fit: {'; '.join(said)}.\n" if said else ""
    return opening + ("".join(lines) if slides else "The run has no evidence.\n") + closing


def _cuts(slides: Sequence[_Slide], count: int, room: int) -> list[Record]:
    return [
        {"marker": slide.marker, "how": "shortened" if at < count else "left out"}
        for at, slide in enumerate(slides)
        if at >= count or len(slide.whole) > room
    ]


def _largest(low: int, high: int, holds: Callable[[int], bool]) -> int:
    """`low`, or a larger number that was tried and holds."""
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if holds(middle) else (low, middle - 1)
    return low


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    """Two syllables of Hangul or five other letters, so that endings do not hide a word."""
    words = _WORDS.findall(text.lower())
    return frozenset(word[: 2 if "가" <= word[0] <= "힣" else 5] for word in words)


def _line(text: str) -> str:
    return _BLANKS.sub(" ", text).strip()


def _shortened(text: str, room: int) -> str:
    return text if len(text) < room else f"{text[: room - 1]}…"
