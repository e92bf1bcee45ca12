"""Putting one of the owner's works before the panel, and recording what it says in the ledger."""

from collections.abc import Sequence

from groundbook.database.session import Database, Record
from groundbook.database.trust import BELIEVED
from groundbook.errors import Refused
from groundbook.model import Model
from groundbook.queue import Job, Progress
from groundbook.review.asking import Asker, Replies
from groundbook.review.panel import Panel
from groundbook.review.parts import Piece


def refuse_author(database: Database, work_id: str, judges: Sequence[str]) -> None:
    """The ledger would refuse the first vote, but only once it is paid for."""
    author = database.value("select author from {schema}.works where work_id = %s", [work_id])
    if author and author.lower() in map(str.lower, judges):
        raise Refused(
            f"{author} wrote {work_id}, and no agent judges its own text. Use another model."
            " [judge_is_not_the_author]",
            "judge_is_not_the_author",
        )


class Sitting:
    """One work before one model. Whatever is already stored is passed over."""

    def __init__(self, job: Job, model: Model, work_id: str, judge: str) -> None:
        self._database = database = job.database
        self._work_id, self._judge = work_id, judge
        self._job, self._doing = job, Progress("")
        scenes = database.rows(
            "select * from {schema}.scenes where work_id = %s order by slide", [work_id]
        )
        self._titles = {scene["slide"]: scene["title"] for scene in scenes}
        self._about = {"work_id": work_id, "revision_id": scenes[0]["revision_id"]}
        replies = Replies(database, "review_reply", "work_id", work_id, BELIEVED)
        self._asker = Asker(model, replies, self._report)
        self._panel = Panel(
            database,
            self._asker,
            [Piece(scene["slide"], scene["text"], scene["episode"]) for scene in scenes],
            part_size=job.payload["part_size"],
            draws=job.payload["draws"],
        )

    def analyse(self) -> bool:
        """Says whether there is an analysis."""
        self._doing = Progress(f"{self._work_id}: the analyst reads")
        if self._database.value(
            "select true from {schema}.diagnosis where (work_id, revision_id, by) = (%s, %s, %s)",
            [*self._about.values(), self._judge],
        ):
            return True
        notes = self._panel.analyse()
        with self._database.transaction():
            for note in notes or ():
                said = {
                    name: getattr(note, name) for name in ("kind", "scale", "text", "quotation")
                }
                row = {**self._about, **said, "slide": note.scene, "by": self._judge}
                self._database.insert("diagnosis", row)
        return notes is not None

    def judge(self) -> None:
        lenses = self._database.rows("select * from {schema}.int_asked_lenses order by turn")
        for done, lens in enumerate(lenses):
            self._doing = Progress(f"{self._work_id}: {lens['name']}", done, len(lenses))
            if lens["rule"]:
                self._count(lens)
                continue
            for number, vote in self._panel.judge(lens, self._cast(lens, self._judge)):
                evidence = f"“{vote.quotation}” {vote.reason}" if vote.quotation else vote.reason
                said = {"answer": vote.answer, "evidence": evidence.strip(), "vote": number}
                self._record(lens, self._judge, said | {"location": self._titles.get(vote.scene)})

    def trace(self) -> str:
        return (
            f"{self._work_id}: {len(self._panel.parts)} parts, {self._asker.paid} new requests,"
            f" {self._asker.splits} split after a failure"
        )

    def _report(self) -> None:
        step, done, total = self._doing
        self._job.progress(f"{step}, request {self._asker.paid + 1}", done, total)

    def _count(self, lens: Record) -> None:
        """A rule that had nothing to count votes again once it has."""
        judge = f"rule:{lens['rule']}"
        [said] = self._database.rows(
            """select answer, evidence from {schema}.int_rule_answers
               where work_id = %s and lens_id = %s""",
            [self._work_id, lens["lens_id"]],
        )
        cast = self._cast(lens, judge)
        if not cast or (said["answer"] != "abstain" and set(cast.values()) == {"abstain"}):
            self._record(lens, judge, said | {"vote": max(cast, default=0) + 1})

    def _cast(self, lens: Record, judge: str) -> dict[int, str]:
        rows = self._database.rows(
            """select vote, answer from {schema}.int_votes
               where (work_id, revision_id, lens_id, lens_version, judge) = (%s, %s, %s, %s, %s)""",
            [*self._about.values(), lens["lens_id"], lens["version"], judge],
        )
        return {row["vote"]: row["answer"] for row in rows}

    def _record(self, lens: Record, judge: str, said: Record) -> None:
        asked = {"lens_id": lens["lens_id"], "lens_version": lens["version"], "judge": judge}
        self._database.insert("lens_verdict", self._about | asked | said)
