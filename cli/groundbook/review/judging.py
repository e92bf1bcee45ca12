"""Putting one of the owner's works before the panel, and recording what it says in the ledger."""

from collections.abc import Callable, Sequence

from groundbook.database.session import Database, Record
from groundbook.errors import Refused
from groundbook.llm import Model
from groundbook.review.panel import Cast, Panel
from groundbook.review.parts import Piece
from groundbook.review.replies import Replies

_VERDICT = (
    *("work_id", "revision_id", "lens_id", "lens_version", "judge"),
    *("vote", "answer", "evidence", "location"),
)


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
    """One work before one model. Whatever is already stored is passed over.

    `order` is the job's payload. `progress` is told the step, and the requests ended and in all.
    """

    def __init__(
        self,
        database: Database,
        model: Model,
        work_id: str,
        order: Record,
        progress: Callable[[str, int, int], None] = lambda *_: None,
    ) -> None:
        self._database, self._work_id = database, work_id
        self._judge = order["judge"] or model.actor
        scenes = database.rows(
            "select * from {schema}.scenes where work_id = %s order by slide", [work_id]
        )
        self._titles = {scene["slide"]: scene["title"] for scene in scenes}
        self._about = {"work_id": work_id, "revision_id": scenes[0]["revision_id"]}
        lenses = database.rows("select * from {schema}.asked_lenses order by turn")
        self._lenses = {lens["lens_id"]: lens for lens in lenses}
        self._asked = [lens for lens in lenses if not lens["rule"]]
        self._needs_analysis = work_id == order["work_id"] and not database.value(
            "select true from {schema}.diagnosis where (work_id, revision_id, by) = (%s, %s, %s)",
            [*self._about.values(), self._judge],
        )
        self._panel = Panel(
            database,
            model,
            Replies.of_work(database, work_id),
            [Piece(scene["slide"], scene["text"], scene["episode"]) for scene in scenes],
            lambda ended, known: progress(f"{work_id}: requests", ended, known),
            order,
        )

    def estimate(self) -> Record:
        cast = self._cast(self._judge)
        due = self._panel.estimate(self._asked, cast, analyse=self._needs_analysis)
        return {"work_id": self._work_id, "parts": len(self._panel.parts)} | due

    def run(self) -> bool:
        """Says whether there is an analysis, where one is due."""
        cast = self._cast(self._judge)
        self._panel.read(self._asked, cast, analyse=self._needs_analysis)
        is_analysed = not self._needs_analysis or self._analyse()
        for votes in self._panel.judge(self._asked, cast):
            rows = []
            for lens_id, number, (answer, reason, scene, quotation) in votes:
                evidence = (f"“{quotation}” {reason}" if quotation else reason).strip()
                said = (number, answer, evidence, self._titles.get(scene))
                rows.append(self._row(lens_id, self._judge, *said))
            self._database.copy("lens_verdict", _VERDICT, rows)
        for lens in self._lenses.values():
            if lens["rule"]:
                self._count(lens["lens_id"], f"rule:{lens['rule']}")
        return is_analysed

    def trace(self) -> str:
        return (
            f"{self._work_id}: {len(self._panel.parts)} parts,"
            f" {self._panel.asker.splits} split after a failure; by {self._judge}"
        )

    def _analyse(self) -> bool:
        notes = self._panel.analyse()
        with self._database.transaction():
            for note in notes or ():
                said = {
                    name: getattr(note, name) for name in ("kind", "scale", "text", "quotation")
                }
                row = {**self._about, **said, "slide": note.scene, "by": self._judge}
                self._database.insert("diagnosis", row)
        return notes is not None

    def _count(self, lens_id: str, judge: str) -> None:
        """A rule that had nothing to count votes again once it has."""
        with self._database.snapshot():
            [said] = self._database.rows(
                """select answer, evidence from {schema}.rule_answers
                   where work_id = %s and lens_id = %s""",
                [self._work_id, lens_id],
            )
        cast = self._cast(judge).get(lens_id, {})
        if not cast or (said["answer"] != "abstain" and set(cast.values()) == {"abstain"}):
            row = self._row(lens_id, judge, max(cast, default=0) + 1, *said.values(), None)
            self._database.copy("lens_verdict", _VERDICT, [row])

    def _cast(self, judge: str) -> Cast:
        cast: dict[str, dict[int, str]] = {}
        for row in self._database.rows(
            """select lens_id, lens_version, vote, answer from {schema}.cast_votes
               where (work_id, revision_id, judge) = (%s, %s, %s)""",
            [*self._about.values(), judge],
        ):
            if row["lens_version"] == self._lenses.get(row["lens_id"], {}).get("version"):
                cast.setdefault(row["lens_id"], {})[row["vote"]] = row["answer"]
        return cast

    def _row(self, lens_id: str, judge: str, *said: object) -> tuple[object, ...]:
        return (*self._about.values(), lens_id, self._lenses[lens_id]["version"], judge, *said)
