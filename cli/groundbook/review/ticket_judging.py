"""Putting a ticket before the panel. All that it says goes into private tables."""

from groundbook.database.session import Record, refusal
from groundbook.model import Model
from groundbook.queue import Job
from groundbook.readers.scenes import is_mostly_korean
from groundbook.review.asking import Asker, Replies
from groundbook.review.inside_words import cleared
from groundbook.review.panel import Panel, Vote
from groundbook.review.parts import Piece

# What a rule counted, for a writer who has never heard of the rule: in English, and in Korean.
_COUNTED = {
    "scenes": ("The number of scenes, {value}, needs a look.", "씬 수({value}개)를 살펴보세요."),
    "characters": (
        "The number of speaking characters, {value}, needs a look.",
        "대사가 있는 인물의 수({value}명)를 살펴보세요.",
    ),
    "lines": (
        "The number of {speaker}'s lines, {value}, needs a look.",
        "{speaker}의 대사 수({value}개)를 살펴보세요.",
    ),
    "words": (
        "The number of {speaker}'s words, {value}, needs a look.",
        "{speaker}의 대사 분량({value}어절)을 살펴보세요.",
    ),
    "line_share": (
        "{speaker}'s share of the lines, {value:.0%}, needs a look.",
        "{speaker}의 대사 비중({value:.0%})을 살펴보세요.",
    ),
    "word_share": (
        "{speaker}'s share of the spoken words, {value:.0%}, needs a look.",
        "{speaker}의 대사 분량 비중({value:.0%})을 살펴보세요.",
    ),
}


class TicketSitting:
    """Whatever an earlier attempt stored is passed over."""

    def __init__(self, job: Job, model: Model, ticket_id: int) -> None:
        self._database = database = job.database
        self._ticket_id, self._judge = ticket_id, model.actor
        scenes = [
            Piece(**row)
            for row in self._rows(
                """select scene, text, episode from {schema}.upload_scene
                   where ticket_id = %s order by scene"""
            )
        ]
        self._is_korean = is_mostly_korean(" ".join(scene.text for scene in scenes))
        self._lenses = self._verdicts()
        self._done, steps = 0, len(self._lenses) + 2
        replies = Replies(database, "upload_reply", "ticket_id", ticket_id)
        self._asker = Asker(model, replies, lambda: job.progress("Reading", self._done, steps))
        self._panel = Panel(database, self._asker, scenes)

    def run(self) -> None:
        database = self._database
        analysis = self._panel.analyse() or []
        for lens in self._lenses:
            self._done += 1
            self._ask(lens)
        self._done += 1
        verdicts = self._verdicts()
        if not any(verdict["action"] for verdict in verdicts):
            raise refusal("result_has_a_settled_lens")
        found: list[tuple[str, str, str, int | None, str | None]] = [
            (note.kind, note.scale, note.text, note.scene, note.quotation)
            for note in analysis
            if note.kind != "withheld"
        ]
        for miss in (verdict for verdict in verdicts if verdict["is_miss"]):
            scale = miss["scale"] or ("scene" if miss["scene"] else "episode")
            unexplained = "이 대목을 살펴보세요." if self._is_korean else "This needs a look."
            text = miss["reason"] if any(map(str.isalnum, miss["reason"])) else unexplained
            found.append(("flaw", scale, text, miss["scene"], miss["quotation"]))
        notes = [
            (self._ticket_id, number, kind, scale, cleared(database, self._asker, text), *place)
            for number, (kind, scale, text, *place) in enumerate(dict.fromkeys(found), 1)
        ]
        with database.transaction():
            columns = ("ticket_id", "number", "kind", "scale", "text", "scene", "quotation")
            database.copy("upload_note", columns, notes)
            self._rows("update {schema}.ticket set judged_at = now() where ticket_id = %s")

    def _ask(self, lens: Record) -> None:
        about = {"ticket_id": self._ticket_id, "lens_id": lens["lens_id"]}
        stored = self._database.rows(
            "select vote, answer from {schema}.upload_vote where (ticket_id, lens_id) = (%s, %s)",
            list(about.values()),
        )
        cast = {row["vote"]: row["answer"] for row in stored}
        if lens["rule"]:
            judge, votes = f"rule:{lens['rule']}", iter([] if cast else [(1, self._count(lens))])
        else:
            judge, votes = self._judge, self._panel.judge(lens, cast)
        for number, vote in votes:
            row = about | {"judge": judge, "vote": number} | vote._asdict()
            self._database.insert("upload_vote", row)

    def _count(self, lens: Record) -> Vote:
        [said] = self._database.rows(
            "select * from {schema}.ticket_rule_answers(%s) where lens_id = %s",
            [self._ticket_id, lens["lens_id"]],
        )
        if said["value"] is None:
            return Vote("abstain", "There is nothing to count.")
        return Vote(said["answer"], _COUNTED[lens["rule"]][self._is_korean].format(**said))

    def _verdicts(self) -> list[Record]:
        return self._rows("select * from {schema}.ticket_verdicts(%s) order by turn")

    def _rows(self, query: str) -> list[Record]:
        return self._database.rows(query, [self._ticket_id])
