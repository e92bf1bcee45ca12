"""Putting a ticket before the panel. All that it says goes into private tables."""

from groundbook.database.failures import refusal
from groundbook.database.session import Database, Record
from groundbook.llm import Model
from groundbook.locale import _, label, speaking
from groundbook.readers.scripts.scenes import is_mostly_korean
from groundbook.review.asking import Pulse
from groundbook.review.panel import Panel, Vote
from groundbook.review.parts import Piece
from groundbook.review.replies import Replies
from groundbook.tickets.banned_words import cleared


class TicketSitting:
    """Whatever an earlier attempt stored is passed over."""

    def __init__(self, database: Database, model: Model, ticket_id: int, pulse: Pulse) -> None:
        self._database = database
        self._ticket_id, self._judge = ticket_id, model.actor
        scenes = [
            Piece(**row)
            for row in self._rows(
                """select scene, text, episode from {schema}.upload_scene
                   where ticket_id = %s order by scene"""
            )
        ]
        self._text = " ".join(scene.text for scene in scenes)
        self._language = "ko" if is_mostly_korean(self._text) else "en"
        self._lenses = self._verdicts()
        self._panel = Panel(database, model, Replies.of_ticket(database, ticket_id), scenes, pulse)
        self._asker = self._panel.asker

    def run(self) -> None:
        database = self._database
        cast: dict[str, dict[int, str]] = {}
        for row in self._rows("select * from {schema}.upload_vote where ticket_id = %s"):
            cast.setdefault(row["lens_id"], {})[row["vote"]] = row["answer"]
        asked = [lens for lens in self._lenses if not lens["rule"]]
        self._panel.read(asked, cast, analyse=True)
        if (analysis := self._panel.analyse()) is None:
            raise refusal("result_has_an_analysis")
        for votes in self._panel.judge(asked, cast):
            self._store(self._judge, votes)
        for lens in self._lenses:
            if lens["rule"] and lens["lens_id"] not in cast:
                self._store(f"rule:{lens['rule']}", [(lens["lens_id"], 1, self._count(lens))])
        verdicts = self._verdicts()
        if not any(verdict["action"] for verdict in verdicts):
            raise refusal("result_has_a_settled_lens")
        found: list[tuple[str, str, str, int | None, str | None]] = [
            (note.kind, note.scale, note.text, note.scene, note.quotation)
            for note in analysis
            if note.kind != "withheld"
        ]
        with speaking(self._language):
            unexplained = _("This needs a look.")
        for miss in (verdict for verdict in verdicts if verdict["is_settled_miss"]):
            scale = miss["scale"] or ("scene" if miss["scene"] else "episode")
            text = miss["reason"] if any(map(str.isalnum, miss["reason"])) else unexplained
            found.append(("flaw", scale, text, miss["scene"], miss["quotation"]))
        notes = [
            (self._ticket_id, number, kind, scale, self._cleared(text), *place)
            for number, (kind, scale, text, *place) in enumerate(dict.fromkeys(found), 1)
        ]
        with database.transaction():
            columns = ("ticket_id", "number", "kind", "scale", "text", "scene", "quotation")
            database.copy("upload_note", columns, notes)
            database.rows(
                """update {schema}.ticket set judged_at = now(), is_partly_analysed = %s
                   where ticket_id = %s and ticket_id
                       in (select ticket_id from {schema}.upload)""",
                [self._panel.is_partly_analysed, self._ticket_id],
            )

    def _cleared(self, remark: str) -> str:
        return cleared(self._database, self._asker, remark, self._text)

    def _store(self, judge: str, votes: list[tuple[str, int, Vote]]) -> None:
        self._database.copy(
            "upload_vote",
            ("ticket_id", "judge", "lens_id", "vote", *Vote._fields),
            [(self._ticket_id, judge, lens_id, number, *vote) for lens_id, number, vote in votes],
        )

    def _count(self, lens: Record) -> Vote:
        [said] = self._database.rows(
            "select * from {schema}.ticket_rule_answers(%s) where lens_id = %s",
            [self._ticket_id, lens["lens_id"]],
        )
        if said["value"] is None:
            return Vote("abstain", "There is nothing to count.")
        with speaking(self._language):
            return Vote(said["answer"], label("counted", lens["rule"], **said))

    def _verdicts(self) -> list[Record]:
        return self._rows("select * from {schema}.ticket_verdicts(%s) order by turn")

    def _rows(self, query: str) -> list[Record]:
        return self._database.rows(query, [self._ticket_id])
