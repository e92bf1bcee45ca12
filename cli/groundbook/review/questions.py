"""What the analyst and the judge are asked, and what is kept of their replies.

A request holds the manuscript first, so that a server can reuse its reading of it. It never holds
anybody's output.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from groundbook.database.session import Record
from groundbook.llm.replies import schema_of
from groundbook.readers.text import clean
from groundbook.review.parts import Part
from groundbook.review.quotations import locate

# These bounds are told to the model and not enforced: a longer reply is as good.
_Quotation = Annotated[str, msgspec.Meta(extra_json_schema={"maxLength": 200})]
_Remark = Annotated[str, msgspec.Meta(extra_json_schema={"maxLength": 400})]


class Note(msgspec.Struct):
    scene: int
    quotation: _Quotation
    text: _Remark
    kind: Literal["flaw", "praise", "withheld"]
    scale: Literal["episode", "scene"]


class Analysis(msgspec.Struct):
    notes: Annotated[list[Note], msgspec.Meta(extra_json_schema={"maxItems": 6})]


class Ballot(msgspec.Struct):
    number: int
    scene: int
    quotation: _Quotation
    reason: _Remark
    answer: Literal["yes", "no", "abstain"]


class Ballots(msgspec.Struct):
    # The model is told of a Ballot, but each is checked alone: a bad one costs only its lens.
    answers: list[Annotated[Any, msgspec.Meta(extra_json_schema=schema_of(Ballot))]]


ANALYST = ("review_analyst", Analysis)
JUDGE = ("review_judge", Ballots)


class Wording(NamedTuple):
    question: str
    guidance: str | None

    @property
    def size(self) -> int:
        return len(self.question) + len(self.guidance or "")


class Question(NamedTuple):
    """One part for one vote of a lens or, with no lens, for one attempt of the analyst."""

    part: Part
    draw: int
    lens: Wording | None = None

    @property
    def task(self) -> tuple[str, type]:
        return JUDGE if self.lens else ANALYST


def _places(questions: Sequence[Question]) -> dict[Part, int]:
    """The number of each part's first entry in the request."""
    places, first = {}, 1
    for part in dict.fromkeys(question.part for question in questions):
        places[part] = first
        first += len(part.pieces)
    return places


def data_of(questions: Sequence[Question]) -> dict[str, object]:
    """They share one part, or each has passages of its own."""
    places, shown = _places(questions), questions[0].part.shown
    asked = []
    for number, (part, _, lens) in enumerate(questions, 1):
        if lens:
            scenes = [entry["scene"] for entry in part.entries(places[part])] * part.is_passages
            fields = {"number": number, **lens._asdict(), "scenes": scenes}
            asked.append({name: value for name, value in fields.items() if value})
    entries = [entry for part, first in places.items() for entry in part.entries(first)]
    data = {"manuscript": entries, "shown": shown, "questions": asked}
    return {name: value for name, value in data.items() if value}


def outcomes_of(questions: Sequence[Question], reply: object) -> list[Record]:
    """For each question a `reply` whose quotations stand, or the `failure`.

    In a stored reply, `scene` counts the pieces of the question's part from 1.
    """
    if isinstance(reply, Analysis):
        return [_analysis(questions[0].part, reply)]
    assert isinstance(reply, Ballots)
    given: dict[int, list[Ballot]] = {}
    for answer in reply.answers:
        # An abstention has nothing to quote, and models leave its fields out or null.
        if isinstance(answer, dict) and answer.get("answer") == "abstain":
            answer = answer | {"scene": 0, "quotation": "", "reason": ""}
        with suppress(msgspec.ValidationError):
            ballot = msgspec.convert(answer, Ballot, strict=False)
            given.setdefault(ballot.number, []).append(ballot)
    places = _places(questions)
    return [
        _ballot(question.part, places[question.part], given.get(number, []))
        for number, question in enumerate(questions, 1)
    ]


def _quoted(part: Part, scene: int, quotation: str) -> str | None:
    is_shown = 1 <= scene <= len(part.pieces)
    return locate(quotation, part.pieces[scene - 1].text) if is_shown else None


def _analysis(part: Part, analysis: Analysis) -> Record:
    standing = [
        msgspec.structs.asdict(note) | {"quotation": quotation, "text": clean(note.text).strip()}
        for note in analysis.notes
        if (quotation := _quoted(part, note.scene, note.quotation))
        and any(map(str.isalnum, note.text))
    ]
    if analysis.notes and not standing:
        return {"failure": "No note's quotation stands in its scene."}
    return {"reply": {"notes": standing}}


def _ballot(part: Part, first: int, ballots: Sequence[Ballot]) -> Record:
    if len({ballot.answer for ballot in ballots}) != 1:
        return {"failure": "The model's reply has no usable answer to this lens."}
    ballot = ballots[0]
    if ballot.answer == "abstain":
        return {"reply": {"answer": "abstain"}}
    scene = ballot.scene - first + 1
    if quotation := _quoted(part, scene, ballot.quotation):
        said = {"answer": ballot.answer, "reason": clean(ballot.reason).strip()}
        return {"reply": said | {"scene": scene, "quotation": quotation}}
    return {"failure": "The quotation does not stand in the scene that the judge named."}
