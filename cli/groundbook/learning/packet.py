"""A run's evidence as a model's input: the most relevant excerpts that fit a budget."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from groundbook.database.session import Record
from groundbook.errors import BadInput
from groundbook.learning.excerpts import LONGEST_PIECE, Excerpts, one_line, shortened
from groundbook.learning.trail import citation_of
from groundbook.readers.answers.markers import marker

_SHORTEST_EXCERPT = 40
_LONGEST_LIST = 60  # of the markers that were cut; past it they are counted


class _Slide(NamedTuple):
    marker: str
    note: str
    excerpts: Excerpts
    is_cited: bool


def packet(run: Record, budget: int) -> Record:
    """`text` has at most `budget` characters. `cut` lists what it shortens or leaves out."""
    slides = list(_slides(run))
    question = one_line(run["question"] or "")
    opening = f"Question: {shortened(question, max(budget // 4, 20))}\n" if question else ""
    count, room = len(slides), max((len(slide.excerpts.whole) for slide in slides), default=0)

    def fits(count: int, room: int) -> bool:
        return len(_text(opening, slides, count, room)) <= budget

    if not fits(count, room):
        if not fits(0, 0):
            raise BadInput(f"A budget of {budget} has no room even to say what was cut. Give 200.")
        # Every cited slide that can say a little, then the others while all can say a sentence.
        cited = sum(slide.is_cited for slide in slides)
        count = _largest(0, cited, lambda count: fits(count, _SHORTEST_EXCERPT))
        count = _largest(count, len(slides), lambda count: fits(count, LONGEST_PIECE))
        room = _largest(_SHORTEST_EXCERPT, min(room, budget), lambda room: fits(count, room))
    return {
        "run_id": run["run_id"],
        "budget": budget,
        "text": _text(opening, slides, count, room),
        "cut": _cuts(slides, count, room),
    }


def _slides(run: Record) -> Iterator[_Slide]:
    """What the run cited, and then what else it read. A mere candidate is no evidence."""
    reading = "candidate" if run["reads_basis"] == "assumed" else "direct_read"
    sentences = {sentence["claim_id"]: sentence["text"] for sentence in run["details"]}
    by_slide = defaultdict(list)
    for wanted in ("claim_supported", reading):
        for step in run["steps"]:
            if step["step"] == wanted and (step["is_passage"] or step["text"] is not None):
                by_slide[step["source"], step["slide"], step["is_passage"]].append(step)
    for steps in by_slide.values():
        citing = [sentences[step["claim_id"]] for step in steps if step["step"] != reading]
        about = " ".join(citing or [run["question"] or "", run["answer"] or ""])
        excerpts = Excerpts(steps[0]["text"] or "(no text)", about)
        yield _Slide(*_label(steps[0], citation_of(run, steps[0])), excerpts, bool(citing))


def _label(step: Record, citation: Record | None) -> tuple[str, str]:
    """A model will copy the marker, so it is the one that leads to this text today."""
    if step["is_passage"]:
        name, notes = marker(None, step["slide"]), [shortened(one_line(step["source"]), 80)]
    elif step["current_slide"] is None:
        name, notes = marker(step["current_source"], step["slide"]), ["stale"]
    else:
        name = marker(step["current_source"], step["current_slide"])
        notes = [f"was {step['slide']}"] * (step["current_slide"] != step["slide"])
    if citation and citation["status"] not in ("supported", *notes):
        notes.append(citation["status"])
    return one_line(name), f" ({', '.join(notes)})" if notes else ""


def _text(opening: str, slides: Sequence[_Slide], count: int, room: int) -> str:
    lines = [f"{each.marker}{each.note} {each.excerpts.within(room)}\n" for each in slides[:count]]
    cuts = _cuts(slides, count, room)
    said = []
    for how in ("shortened", "left out"):
        if markers := [cut["marker"] for cut in cuts if cut["how"] == how]:
            listed = " ".join(markers)
            counted = f"{len(markers)} of {len(slides)} slides"
            said.append(f"{how} {listed if len(listed) <= _LONGEST_LIST else counted}")
    closing = f"Cut to fit: {'; '.join(said)}.\n" if said else ""
    return opening + ("".join(lines) if slides else "The run has no evidence.\n") + closing


def _cuts(slides: Sequence[_Slide], count: int, room: int) -> list[Record]:
    return [
        {"marker": slide.marker, "how": "shortened" if at < count else "left out"}
        for at, slide in enumerate(slides)
        if at >= count or len(slide.excerpts.whole) > room
    ]


def _largest(low: int, high: int, holds: Callable[[int], bool]) -> int:
    """`low`, or a larger number that was tried and holds."""
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if holds(middle) else (low, middle - 1)
    return low
