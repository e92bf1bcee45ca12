"""The analyst and the judge. A request of either holds the manuscript, and nobody's output."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Literal, NamedTuple

import msgspec

from groundbook.database.session import Database, Record
from groundbook.database.thresholds import limit
from groundbook.review.asking import Asker, Question, Reading
from groundbook.review.parts import Part, Piece, excerpts, in_parts
from groundbook.review.quotations import locate

# These bounds are told to the model and not enforced: a longer reply is as good.
_Quotation = Annotated[str, msgspec.Meta(extra_json_schema={"maxLength": 200})]
_Remark = Annotated[str, msgspec.Meta(extra_json_schema={"maxLength": 400})]


class Ballot(msgspec.Struct):
    scene: int
    quotation: _Quotation
    reason: _Remark
    answer: Literal["yes", "no", "abstain"]


class Note(msgspec.Struct):
    scene: int
    quotation: _Quotation
    text: _Remark
    kind: Literal["flaw", "praise", "withheld"]
    scale: Literal["episode", "scene"]


class Analysis(msgspec.Struct):
    notes: Annotated[list[Note], msgspec.Meta(extra_json_schema={"maxItems": 6})]


class Vote(NamedTuple):
    answer: str
    reason: str
    scene: int | None = None
    quotation: str | None = None


class Panel:
    """`part_size` and `draws` replace the thresholds part_characters and vote_draws."""

    def __init__(
        self,
        database: Database,
        asker: Asker,
        scenes: Sequence[Piece],
        *,
        part_size: int | None = None,
        draws: int | None = None,
    ) -> None:
        self._asker, self._scenes = asker, scenes
        self._texts = {scene.scene: scene.text for scene in scenes}
        self._part_size = part_size or limit(database, "part_characters")
        self._votes = limit(database, "settling_votes")
        self._draws = draws or limit(database, "vote_draws")
        self._attempts = limit(database, "text_attempts")
        self.parts = in_parts(scenes, self._part_size)

    def analyse(self) -> list[Note] | None:
        """The notes whose quotations stand, or None if no part got a usable analysis."""
        question = Question("review_analyst", Analysis, {})
        notes: dict[tuple[int, str], Note] = {}
        is_read = False
        for part in self.parts:
            for draw in range(1, self._attempts + 1):
                readings = list(self._asker.read(question, part, draw))
                found = [note for reading in readings for note in self._standing(reading)]
                if found or all(each.reply and not each.reply.notes for each in readings):
                    notes |= {(note.scene, note.text): note for note in found}
                    is_read = True
                    break
        return sorted(notes.values(), key=lambda note: note.scale != "episode") if is_read else None

    def _standing(self, reading: Reading[Analysis]) -> Iterator[Note]:
        for note in reading.reply.notes if reading.reply else ():
            quotation = self._quoted(reading.part, note.scene, note.quotation)
            if quotation and any(map(str.isalnum, note.text)):
                yield msgspec.structs.replace(note, quotation=quotation)

    def judge(self, lens: Record, cast: Mapping[int, str]) -> Iterator[tuple[int, Vote]]:
        """The votes that are still wanted, with their numbers. `cast` has the stored answers."""
        asked = {name: lens[name] for name in ("question", "guidance") if lens[name]}
        question = Question("review_judge", Ballot, asked)
        answers = dict(cast)
        for draw in range(1, self._draws + 1):
            counted = [number for number, answer in answers.items() if answer != "abstain"]
            if len(counted) >= self._votes:
                return
            if draw not in answers:
                unspent = range(max(counted, default=0) + 1, draw)
                vote = self._draw(question, draw, unspent)
                answers[draw] = vote.answer
                yield draw, vote

    def _draw(self, question: Question[Ballot], draw: int, unspent: range) -> Vote:
        """One vote on the whole. When one part spoils a draw, the others' readings are kept."""

        def spare(part: Part) -> Reading[Ballot] | None:
            earlier = (self._asker.recall(question, part, number) for number in unspent)
            return next((each for each in earlier if each and self._vote(each).quotation), None)

        readings = [
            reading
            for part in self.parts
            for reading in self._asker.read(question, part, draw, spare)
        ]
        votes = self._bearing(readings)
        if len({vote.answer for vote in votes}) > 1:
            # Whether one part's yes outweighs another's no depends on the question. So the judge
            # decides, from the passages alone.
            spots = [(vote.scene or 0, vote.quotation or "") for vote in votes]
            size = min(self._part_size, max(reading.part.size for reading in readings))
            deciding = excerpts(self._scenes, spots, size)
            votes = self._bearing(list(self._asker.read(question, deciding, draw)))
        if len({vote.answer for vote in votes}) > 1:
            return Vote("abstain", "The parts of the manuscript gave different answers.")
        return votes[0]

    def _bearing(self, readings: Sequence[Reading[Ballot]]) -> list[Vote]:
        """The votes of the parts that bear on the question, or the one abstention that stands."""
        votes = [
            self._vote(reading)
            for reading in readings
            if not (reading.reply and reading.reply.answer == "abstain")
        ]
        spoilt = [vote for vote in votes if vote.answer == "abstain"]
        return spoilt[:1] or votes or [Vote("abstain", "The judge abstained.")]

    def _vote(self, reading: Reading[Ballot]) -> Vote:
        ballot = reading.reply
        if ballot is None or ballot.answer == "abstain":
            return Vote("abstain", reading.failure or "The judge abstained.")
        if quotation := self._quoted(reading.part, ballot.scene, ballot.quotation):
            return Vote(ballot.answer, ballot.reason, ballot.scene, quotation)
        return Vote("abstain", f"The quotation does not stand in scene {ballot.scene}.")

    def _quoted(self, part: Part, scene: int, quotation: str) -> str | None:
        is_shown = any(piece.scene == scene for piece in part.pieces)
        return locate(quotation, self._texts[scene]) if is_shown else None
