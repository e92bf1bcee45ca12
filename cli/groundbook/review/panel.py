"""The analyst and the judge: from their readings of the parts to notes and votes on the whole."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from groundbook.database.session import Database, Record
from groundbook.database.thresholds import limit
from groundbook.llm import Model
from groundbook.llm.spending import likely_tokens
from groundbook.review.asking import Asker, Pulse, Reading
from groundbook.review.borders import Borders
from groundbook.review.parts import Part, Piece, passages, pieces_of
from groundbook.review.questions import Note, Question, Wording, data_of
from groundbook.review.replies import Replies

Cast = Mapping[str, Mapping[int, str]]  # for a lens's id, its stored answers by their numbers
# Of a quotation and a remark, with the JSON around them. An analysis has up to six.
_ANSWER_TOKENS, _ANALYSIS_TOKENS = 90, 600


class Vote(NamedTuple):
    answer: str
    reason: str
    scene: int | None = None
    quotation: str | None = None


class _Draw(NamedTuple):
    """One vote that is due. `spoilt` are the abstentions that it stands in for, oldest first."""

    lens_id: str
    lens: Wording
    number: int
    spoilt: Sequence[int]


class Panel:
    """`chosen` may replace thresholds, as `part_size`, `draws` and `lenses_per_request`."""

    def __init__(
        self,
        database: Database,
        model: Model,
        replies: Replies,
        scenes: Sequence[Piece],
        pulse: Pulse,
        chosen: Record | None = None,
    ) -> None:
        def setting(name: str, threshold: str) -> int:
            return (chosen or {}).get(name) or limit(database, threshold)

        size = setting("part_size", "part_characters")
        lenses = setting("lenses_per_request", "lenses_per_request")
        self.asker = Asker(model, replies, pulse, lenses=lenses, part_size=size)
        self._votes = limit(database, "settling_votes")
        self._draws = setting("draws", "vote_draws")
        self._attempts = limit(database, "text_attempts")
        self._borders = Borders(replies, pieces_of(scenes, size), size)
        self.parts = self._borders.parts
        self.is_partly_analysed = False

    def estimate(self, lenses: Sequence[Record], cast: Cast, *, analyse: bool) -> dict[str, int]:
        """What the first round takes. A spoilt vote, or parts that disagree, take more."""
        groups = self.asker.due(self._opening(lenses, cast, analyse))
        sent = [
            self.asker.model.message(group[0].task[0], data_of(group), group[0].task[1])
            for group in groups
        ]
        answers = [question for group in groups for question in group]
        return {
            "requests": len(groups),
            "characters": sum(map(len, sent)),
            "input_tokens": sum(map(likely_tokens, sent)),
            "output_tokens": sum(_ANSWER_TOKENS if at.lens else _ANALYSIS_TOKENS for at in answers),
        }

    def read(self, lenses: Sequence[Record], cast: Cast, *, analyse: bool) -> None:
        """The first round, with the analyst's and the judge's requests side by side."""
        self._borders.remember()
        self.asker.ask(self._opening(lenses, cast, analyse))

    def analyse(self) -> list[Note] | None:
        """The notes whose quotations stand, or None if no part got a usable analysis."""
        read: dict[Part, list[Note]] = {}
        for draw in range(1, self._attempts + 1):
            questions = [Question(part, draw) for part in self.parts if part not in read]
            self.asker.ask(questions)
            for question in questions:
                readings = self.asker.readings(question)
                found = [
                    Note(**note | {"scene": reading.part.pieces[note["scene"] - 1].scene})
                    for reading in readings
                    for note in (reading.reply or {}).get("notes", ())
                ]
                if found or all(reading.reply for reading in readings):
                    read[question.part] = found
        self.is_partly_analysed = any(part not in read for part in self.parts)
        notes = {(note.scene, note.text): note for at in self.parts for note in read.get(at, ())}
        return sorted(notes.values(), key=lambda note: note.scale != "episode") if read else None

    def judge(self, lenses: Sequence[Record], cast: Cast) -> Iterator[list[tuple[str, int, Vote]]]:
        """Round by round, the votes that are still wanted, with their lenses' ids and numbers."""
        answers = {lens["lens_id"]: dict(cast.get(lens["lens_id"], {})) for lens in lenses}
        while draws := list(self._due(lenses, answers)):
            votes = list(zip(draws, self._vote(draws), strict=True))
            for draw, vote in votes:
                answers[draw.lens_id][draw.number] = vote.answer
            yield [(draw.lens_id, draw.number, vote) for draw, vote in votes]

    def _opening(self, lenses: Sequence[Record], cast: Cast, analyse: bool) -> list[Question]:
        analyses = [Question(part, 1) for part in self.parts if analyse and self._attempts]
        return analyses + [each for draw in self._due(lenses, cast) for each in self._asked(draw)]

    def _due(self, lenses: Sequence[Record], cast: Cast) -> Iterator[_Draw]:
        for lens in lenses:
            answers = cast.get(lens["lens_id"], {})
            spoilt = sorted(number for number, answer in answers.items() if answer == "abstain")
            lacking = max(self._votes - len(answers) + len(spoilt), 0)
            free = [number for number in range(1, self._draws + 1) if number not in answers]
            # The first further draw stands in for the first abstention, and so on.
            replaced = dict(enumerate(spoilt, self._votes + 1))
            for number in free[:lacking]:
                line = [number]
                while replaced.get(line[0], line[0]) < line[0]:
                    line.insert(0, replaced[line[0]])
                wording = Wording(lens["question"], lens["guidance"] or None)
                yield _Draw(lens["lens_id"], wording, number, line[:-1])

    def _asked(self, draw: _Draw) -> list[Question]:
        """When one part spoils a vote, the others' readings go to the vote that replaces it."""

        def is_sound(question: Question) -> bool:
            readings = self.asker.readings(question)
            is_whole = bool(readings) and all(reading.reply for reading in readings)
            return is_whole and bool(_bearing(readings))

        return [
            next(
                filter(is_sound, (Question(part, number, draw.lens) for number in draw.spoilt)),
                Question(part, draw.number, draw.lens),
            )
            for part in self.parts
        ]

    def _vote(self, draws: Sequence[_Draw]) -> list[Vote]:
        readings = self._readings([self._asked(draw) for draw in draws])
        # Whether one part's yes outweighs another's no depends on the question. So the judge
        # decides, from the passages alone.
        deciding = [
            [Question(_passages(found), draw.number, draw.lens)] if _is_disputed(found) else []
            for draw, found in zip(draws, readings, strict=True)
        ]
        decided = self._readings(deciding)
        return [_whole(later or first) for first, later in zip(readings, decided, strict=True)]

    def _readings(self, asked: Sequence[Sequence[Question]]) -> list[list[Reading]]:
        self.asker.ask(each for questions in asked for each in questions)
        return [
            [reading for each in questions for reading in self.asker.readings(each)]
            for questions in asked
        ]


def _bearing(readings: Sequence[Reading]) -> list[tuple[Piece, Record]]:
    """The answers of the parts that bear on the question, each with the piece that it quotes."""
    return [
        (part.pieces[reply["scene"] - 1], reply)
        for part, reply, _ in readings
        if reply and reply["answer"] != "abstain"
    ]


def _is_disputed(readings: Sequence[Reading]) -> bool:
    answers = {reply["answer"] for _, reply in _bearing(readings)}
    return len(answers) > 1 and not any(reading.failure for reading in readings)


def _passages(readings: Sequence[Reading]) -> Part:
    return passages([(piece, reply["quotation"]) for piece, reply in _bearing(readings)])


def _whole(readings: Sequence[Reading]) -> Vote:
    if failure := next(filter(None, (reading.failure for reading in readings)), None):
        return Vote("abstain", failure)
    if _is_disputed(readings):
        return Vote("abstain", "The parts of the manuscript gave different answers.")
    for piece, reply in _bearing(readings):
        return Vote(reply["answer"], reply["reason"], piece.scene, reply["quotation"])
    return Vote("abstain", "The judge abstained.")
