"""Verdicts on which judges split, and each lens's way into use."""

import re

from groundbook.database.session import Record
from groundbook.database.thresholds import limit
from groundbook.desk.assignments import Assignments, Item, Place
from groundbook.desk.session import NO_REASON, Page, Session, fingerprint
from groundbook.errors import Changed
from groundbook.lenses.calibration import CALIBRATIONS
from groundbook.lenses.kinds import VERDICTS
from groundbook.review.quotations import locate
from groundbook.sources import sync

_QUOTED = re.compile(r"[“\"]([^“”\"]+)[”\"]")
_SPLIT = """select work_id, lens_id, coalesce(title, work_id) as title, lenses.name,
        yes_votes, no_votes
    from {schema}.final_verdicts as final
    join {schema}.works using (work_id) join {schema}.lenses using (lens_id)
    where is_split and (judge_kind <> 'human' or answer is null) and not exists (
        select from {schema}.standing_votes as own
        where (own.work_id, own.lens_id, own.judge) = (final.work_id, final.lens_id, %s)
            and own.answer <> 'abstain'
    )
    order by answer is not null, work_id, lens_id"""


def item_at(work_id: str, lens_id: str) -> Item:
    return Item(fingerprint(work_id, lens_id), (work_id, lens_id))


class Lenses:
    def __init__(self, session: Session) -> None:
        self._session, self._database = session, session.database
        self.assignments = Assignments(session, "lenses")

    def splits(self) -> list[Record]:
        """Those that this person has not judged, ties first."""
        with self._database.snapshot():
            return self._database.rows(_SPLIT, [self._session.person])

    def next(self) -> Place | None:
        split = [(row["work_id"], row["lens_id"]) for row in self.splits()]
        return self.assignments.take(
            item_at(*place) for place in [*self.assignments.second_opinions(), *split]
        )

    def show(self, work_id: str, lens_id: str) -> Record:
        """The `work`, the `lens`, the `votes`, and the `scenes` that these quote or name."""
        with self._database.snapshot():
            work = self._session.one(
                """select work_id, works.title, works.source, inner_row.revision_id
                   from {schema}.works join {schema}.work_revisions as inner_row using (work_id)
                   where work_id = %s""",
                work_id,
            )
            lens = self._session.one("select * from {schema}.lenses where lens_id = %s", lens_id)
            votes = self._database.rows(
                """select judge, judge_kind, answer, nullif(evidence, %s) as evidence, location, seq
                   from {schema}.standing_votes
                   where work_id = %s and lens_id = %s and answer <> 'abstain' order by seq""",
                [NO_REASON, work_id, lens_id],
            )
            scenes = self._database.rows(
                """select slide, title, text from {schema}.revision_slides
                   where revision_id = %s and text is not null order by slide""",
                [work["revision_id"]],
            )
        theirs = [vote for vote in votes if vote["judge"] != self._session.person]
        humans = [vote["seq"] for vote in theirs if vote["judge_kind"] == "human"]
        return {
            "name": item_at(work_id, lens_id).name,
            "work": work,
            "lens": lens,
            "votes": theirs,
            "own": next((vote["answer"] for vote in votes if vote not in theirs), None),
            "scenes": _quoted_scenes(scenes, votes),
            "asked_by": self.assignments.second_opinions().get((work_id, lens_id)),
            "seen": fingerprint(work["revision_id"], lens["version"], humans),
        }

    def afresh(self, work_id: str, lens_id: str) -> Record:
        query = "select source from {schema}.works where work_id = %s"
        if source := self._database.value(query, [work_id]):
            sync.notice_changes(self._database, [source])
        return self.show(work_id, lens_id)

    def judge(
        self,
        work_id: str,
        lens_id: str,
        answer: str,
        *,
        seen: str,
        reason: str = "",
        wants_another: bool = False,
    ) -> Record:
        """Store the verdict unless work or lens has `Changed`. Returns it as it was shown."""
        with self._database.transaction():
            self._database.lock("lens_verdict")
            split = self.afresh(work_id, lens_id)
            is_same = split["seen"] == seen
            if is_same:
                self._add(work_id, lens_id, answer, reason.strip() or NO_REASON)
                self.assignments.finish(item_at(work_id, lens_id), wants_another=wants_another)
        if not is_same:
            raise Changed
        return split

    def skip(self, work_id: str, lens_id: str) -> None:
        self.assignments.skip(item_at(work_id, lens_id).name)

    def undo(self, work_id: str, lens_id: str) -> None:
        """A human's abstention takes their verdict back."""
        with self._database.transaction():
            if self.show(work_id, lens_id)["own"]:
                self._add(work_id, lens_id, "abstain", "Taken back at the desk.")
            self.assignments.drop_second_opinion((work_id, lens_id))

    def promotion(self, page: int = 1) -> Page:
        """Each lens with its row of `lens_promotion`, those that await adoption first."""
        with self._database.snapshot():
            return self._session.page(
                """select way.*, name, question, version, %s as works_needed
                   from {schema}.lens_promotion as way join {schema}.lenses using (lens_id)
                   order by way.is_in_use, lens_id""",
                page,
                limit(self._database, "promotion_works"),
            )

    def calibration(self) -> Record:
        """The `meetings` and the `log`, newest first, and the `works` that could have a meeting."""
        queries = {
            "meetings": "select * from {schema}.meetings order by held_at desc",
            "log": "select * from {schema}.calibration_log order by decided_on desc, seq desc",
            "works": "select * from {schema}.works where control_of is null order by work_id",
        }
        with self._database.snapshot():
            return {name: self._database.rows(query) for name, query in queries.items()}

    def decide(self, lens_id: str, decision: str, *, version: int, reason: str = "") -> None:
        """Adopt or retire the lens, in the wording of that version."""
        with self._database.transaction():
            self._database.lock("lens")
            lens = self._session.one("select * from {schema}.lenses where lens_id = %s", lens_id)
            if lens["version"] != version:
                raise Changed
            blind_spot = self._database.value(
                """select blind_spot from {schema}.calibration_log
                   where lens_id = %s order by seq desc limit 1""",
                [lens_id],
            )
            self._session.add(
                CALIBRATIONS,
                lens_id=lens_id,
                decision=decision,
                blind_spot=blind_spot or lens["question"],
                reason=reason.strip() or NO_REASON,
            )

    def _add(self, work_id: str, lens_id: str, answer: str, evidence: str) -> None:
        row = {"work_id": work_id, "lens_id": lens_id, "answer": answer, "evidence": evidence}
        self._session.add(VERDICTS, **row)


def _quoted_scenes(scenes: list[Record], votes: list[Record]) -> list[Record]:
    """Each with its `quotations`. If the votes point at none, the person gets the whole work."""
    evidence = [vote["evidence"] or "" for vote in votes]
    quotations = {each for said in evidence for each in _QUOTED.findall(said) or [said]}
    named = {vote["location"] for vote in votes} - {None}
    marked = [
        scene | {"quotations": [own for each in quotations if (own := locate(each, scene["text"]))]}
        for scene in scenes
    ]
    return [scene for scene in marked if scene["quotations"] or scene["title"] in named] or marked
