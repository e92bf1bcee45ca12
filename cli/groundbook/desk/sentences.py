"""Sentences that wait for a person, each with all that a verdict on it takes."""

from collections.abc import Iterator, Sequence

from groundbook.database.session import Record
from groundbook.desk.assignments import Assignments, Item, Place
from groundbook.desk.session import NO_REASON, Session, fingerprint
from groundbook.errors import BadInput, Changed
from groundbook.sources import sync
from groundbook.support.kinds import SUPPORT

# Each answer as a question of table support, and what it says to that question.
ANSWERS = {
    "yes": ("supported", True),
    "no": ("supported", False),
    "needs_none": ("needs_citation", False),
    "needs_one": ("needs_citation", True),
}
_ANSWER_OF = {(asked, "yes" if said else "no"): name for name, (asked, said) in ANSWERS.items()}
_NAME = "encode(sha256(keyed.key || convert_to({schema}.words_of(keyed.text), 'UTF8')), 'hex')"
_WAITING = "counts.waiting_sentences > 0 and not counts.is_replaced"
_FIRST_BATCH, _LARGEST_BATCH = 4, 512


class Sentences:
    def __init__(self, session: Session) -> None:
        self._session, self._database = session, session.database
        self.assignments = Assignments(session, "sentences")

    def waiting(self) -> Record:
        """How many wait in `held` runs and in `other` ones. A recurring one counts each time."""
        return self._session.one(
            f"""select
                    coalesce(sum(waiting_sentences) filter (where counts.problems <> '{{{{}}}}'), 0)
                        as held,
                    coalesce(sum(waiting_sentences) filter (where counts.problems = '{{{{}}}}'), 0)
                        as other
                from {{schema}}.run_count as counts
                join {{schema}}.run_attempts as runs using (run_id)
                where {_WAITING} and runs.is_current"""
        )

    def left(self, most: int) -> int:
        """How many wait, up to `most`, so that counting costs the same in any ledger."""
        query = f"""select least(coalesce(sum(waiting_sentences), 0), %(most)s) from (
                        select waiting_sentences from {{schema}}.run_count as counts
                        where {_WAITING} and (
                            select is_current from {{schema}}.run_attempts
                            where run_id = counts.run_id
                        )
                        limit %(most)s
                    ) as first"""
        with self._database.snapshot():
            self._database.rows("set local enable_seqscan = off")
            return int(self._database.value(query, {"most": most}))

    def next(self) -> Place | None:
        """Reserve one: a second opinion that is wanted, else one of a held run, else a doubt."""
        with self._database.transaction():
            self._database.rows("set local jit = off; set local enable_seqscan = off")
            return self.assignments.take(self._items())

    def show(self, run_id: str, claim_id: str) -> Record:
        """Its row of `sentences`, with its `run`, the `others` of that run, and its `citations`.

        `own` is this person's answer, `votes` are the others', and `seen` is for `judge`.
        """
        place = [run_id, claim_id]
        with self._database.snapshot():
            self._database.rows("set local enable_seqscan = off")
            sentence = self._session.one(
                f"""select sentence.*, {_NAME} as name
                    from {{schema}}.sentence_states as sentence
                    join {{schema}}.keyed_sentences(array[%s]) as keyed using (claim_id)
                    where sentence.run_id = %s and sentence.claim_id = %s""",
                run_id,
                *place,
            )
            run = self._session.one(
                "select run_id, question, agent, cohort from {schema}.run where run_id = %s", run_id
            )
            others = self._database.rows(
                "select claim_id, text from {schema}.claim where run_id = %s order by position",
                [run_id],
            )
            citations = self._database.rows(_CITATIONS, place)
            votes = self._votes(run_id, claim_id)
        text = next(other["text"] for other in others if other["claim_id"] == claim_id)
        theirs = [vote for vote in votes if vote["judge"] != self._session.person]
        shown = [[each[part] for part in ("text", "status", "marker")] for each in citations]
        humans = sorted(vote["seq"] for vote in theirs if vote["judge_kind"] == "human")
        return sentence | {
            "text": text,
            "problems": list(dict.fromkeys(filter(None, (sentence["problems"] or "").split(",")))),
            "run": run,
            "others": others,
            "citations": citations,
            "votes": theirs,
            "own": next((vote["answer"] for vote in votes if vote not in theirs), None),
            "asked_by": self.assignments.second_opinions().get((run_id, claim_id)),
            "seen": fingerprint(text, shown, humans),
        }

    def afresh(self, run_id: str, claim_id: str) -> Record:
        """`show`, once the files that it cites have been looked at."""
        names = self._database.value(
            """select array(
                   select distinct source from {schema}.cited_slides
                   where run_id = %s and claim_id = %s and (is_passage or text_id is not null)
                   intersect select name from {schema}.source_name
               )""",
            [run_id, claim_id],
        )
        if names:
            sync.notice_changes(self._database, names)
        return self.show(run_id, claim_id)

    def judge(
        self,
        run_id: str,
        claim_id: str,
        answer: str,
        *,
        seen: str,
        reason: str = "",
        wants_another: bool = False,
    ) -> Record:
        """Store the verdict unless the sentence has `Changed`. Returns it as it was shown."""
        if answer not in ANSWERS:
            raise BadInput(f"{answer!r} is no answer. Give one of: {', '.join(ANSWERS)}.")
        with self._database.transaction():
            self._database.lock("support")
            sentence = self.afresh(run_id, claim_id)
            is_same = sentence["seen"] == seen
            if is_same:
                question, said = ANSWERS[answer]
                self._retract(run_id, claim_id, but=question)
                reason = reason.strip() or NO_REASON
                self._add(run_id, claim_id, {question: said, "retracted": False, "reason": reason})
                item = Item(sentence["name"], (run_id, claim_id))
                self.assignments.finish(item, wants_another=wants_another)
        if not is_same:
            raise Changed
        return sentence

    def undo(self, run_id: str, claim_id: str) -> None:
        """Take this person's verdict back, by a retracting row."""
        with self._database.transaction():
            self._database.lock("support")
            self._retract(run_id, claim_id)
            self.assignments.drop_second_opinion((run_id, claim_id))

    def skip(self, run_id: str, claim_id: str) -> None:
        """For a while, and only for this person."""
        self.assignments.skip(self._item((run_id, claim_id)).name)

    def _item(self, place: Place) -> Item:
        query = f"""select {_NAME} as name from {{schema}}.keyed_sentences(array[%s]) as keyed
                    where claim_id = %s"""
        return Item(self._session.one(query, *place)["name"], place)

    def _retract(self, run_id: str, claim_id: str, but: str | None = None) -> None:
        for vote in self._votes(run_id, claim_id):
            question, said = ANSWERS[vote["answer"]]
            if vote["judge"] == self._session.person and question != but:
                row = {question: said, "retracted": True, "reason": "Taken back at the desk."}
                self._add(run_id, claim_id, row)

    def _add(self, run_id: str, claim_id: str, said: Record) -> None:
        # With its time it is never taken for a repeat of a row that a twin's has since outranked.
        now = self._database.value("select now()")
        self._session.add(SUPPORT, run_id=run_id, claim_id=claim_id, judged_at=now, **said)

    def _votes(self, run_id: str, claim_id: str) -> list[Record]:
        rows = self._database.rows(
            """select judge, judge_kind, question, answer, nullif(reason, %s) as reason, seq
               from {schema}.sentence_votes where run_id = %s and claim_id = %s order by seq""",
            [NO_REASON, run_id, claim_id],
        )
        return [row | {"answer": _ANSWER_OF[row["question"], row["answer"]]} for row in rows]

    def _items(self) -> Iterator[Item]:
        if wanted := list(self.assignments.second_opinions()):
            unjudged = self._unjudged([run_id for run_id, _ in wanted], "true")
            yield from (item for item in unjudged if item.place in wanted)
        after, size = [False, ""], _FIRST_BATCH
        while runs := self._database.rows(
            f"""select run_id, counts.problems = '{{{{}}}}' as is_clean,
                    (select is_current from {{schema}}.run_attempts where run_id = counts.run_id)
                from {{schema}}.run_count as counts
                where {_WAITING} and (counts.problems = '{{{{}}}}', run_id) > (%s, %s)
                order by 2, 1 limit %s""",
            [*after, size],
        ):
            current = [run["run_id"] for run in runs if run["is_current"]]
            yield from self._unjudged(current, "awaits_a_human")
            after, size = [runs[-1]["is_clean"], runs[-1]["run_id"]], min(4 * size, _LARGEST_BATCH)

    def _unjudged(self, run_ids: Sequence[str], condition: str) -> list[Item]:
        """Those that this person has not judged. Two who disagree leave a sentence to a third."""
        rows = self._database.rows(
            f"""with open as materialized (
                    select run_id, claim_id from {{schema}}.sentence_states
                    where run_id = any(%(runs)s::text[]) and {condition}
                    except
                    select run_id, claim_id from {{schema}}.sentence_votes
                    where run_id = any(%(runs)s::text[]) and judge = %(person)s
                )
                select run_id, claim_id, {_NAME} as name
                from open
                join {{schema}}.keyed_sentences(%(runs)s) as keyed using (run_id, claim_id)
                order by array_position(%(runs)s::text[], run_id::text), position""",
            {"runs": list(run_ids), "person": self._session.person},
        )
        return [Item(row["name"], (row["run_id"], row["claim_id"])) for row in rows]


_CITATIONS = """select * from {schema}.cited_slides where run_id = %s and claim_id = %s
                order by source, slide, status"""
