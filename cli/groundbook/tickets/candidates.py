"""The one way from a ticket into the ledger: a human accepts its votes, and no word comes along."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from groundbook.database.failures import refusal
from groundbook.database.session import Database, Record
from groundbook.errors import BadInput, Overtaken
from groundbook.lenses.kinds import WORKS
from groundbook.readers.text import clean
from groundbook.records import store
from groundbook.tickets.masking import Passages

_WAITING = """
    select ticket_id, {schema}.service_day(submitted_at) as submitted_on,
        (
            select series from {schema}.work where work_id = 'upload-' || ticket_id
            order by version desc limit 1
        ) as series,
        lens_id, name, question, answer, yes_votes, no_votes, is_settled, scene,
        case when rule is null then reason end as reason, {schema}.prints_of(reason) as prints
    from {schema}.ticket join {schema}.upload using (ticket_id),
        {schema}.ticket_verdicts(ticket_id) as verdict
    where judged_at is not null and expires_at > now() and yes_votes + no_votes > 0
        and ticket_id = coalesce(%s::bigint, ticket_id)
        and not exists (
            select from {schema}.candidate_decision as decided
            where (decided.ticket_id, decided.lens_id) = (ticket.ticket_id, verdict.lens_id)
        )
    order by ticket_id, turn
"""
_UPLOAD = """
    select concat_ws(E'\\n', file_name, (
        select string_agg(title || E'\\n' || text, E'\\n' order by scene)
        from {schema}.upload_scene where ticket_id = upload.ticket_id
    ))
    from {schema}.upload where ticket_id = %s
"""
# The ledger keeps what it is given for good, so it is given no quotation, reason or heading.
_ADMIT = """
    insert into {schema}.lens_verdict
        (work_id, lens_id, lens_version, judge, vote, answer, judged_at, location, evidence)
    select %(work_id)s, lens_id, lens_version, judge, vote, answer, cast_vote.judged_at,
        'scene ' || scene, 'From a private upload, accepted by ' || %(by)s::text || '.'
    from {schema}.upload_vote as cast_vote
    join {schema}.ticket using (ticket_id)
    join {schema}.lens_snapshot using (lens_id)
    where ticket_id = %(ticket_id)s and lens_id = %(lens_id)s and day = lenses_of
    order by vote
"""


class Choice(NamedTuple):
    """What was ticked and typed for one ticket. `shown` is the series that the person saw."""

    ticket_id: int
    lenses: Sequence[str]
    series: str
    shown: str


class Candidates:
    """`ledger.candidates`. With no `lenses`, a decision covers all of the ticket's that wait."""

    def __init__(self, database: Database, by: str | None) -> None:
        self._database, self._by = database, by

    def waiting(self, ticket_id: int | None = None) -> list[Record]:
        """One row for each ticket and lens. It has no passage of the upload, nor its uploader."""
        with self._database.snapshot():
            rows = self._database.rows(_WAITING, [ticket_id])
            for ticket, own in groupby(rows, itemgetter("ticket_id")):
                upload = Passages(self._database.value(_UPLOAD, [ticket]))
                for row in own:
                    prints = row.pop("prints")
                    row["reason"] = row["reason"] and upload.masked(row["reason"], prints)
        return rows

    def accept(
        self, ticket_id: int, *, lenses: Sequence[str] = (), series: str | None = None
    ) -> Record:
        """Record the votes under the work `upload-N`. A `series` counts drafts as one work."""
        database, work_id = self._database, f"upload-{ticket_id}"
        with database.transaction():
            database.lock("candidate_decision")
            is_known = database.value(
                """select true from {schema}.candidate_decision
                   where ticket_id = %s::bigint and is_accepted""",
                [ticket_id],
            )
            decision = self._decide(ticket_id, lenses, is_accepted=True)
            query = "select true from {schema}.work where work_id = %s"
            if not is_known and database.value(query, [work_id]):
                raise BadInput(
                    f"Another work is already named {work_id}, so these votes cannot be."
                )
            store.add(database, WORKS, {"work_id": work_id, "series": series}, self._by)
            for lens_id in decision["lenses"]:
                row = {"work_id": work_id, "lens_id": lens_id, "by": self._by}
                database.insert("acceptance", row)
                database.rows(_ADMIT, row | {"ticket_id": ticket_id})
        return decision | {"work_id": work_id}

    def reject(self, ticket_id: int, *, lenses: Sequence[str] = ()) -> Record:
        """Turn down a ticket's waiting votes, or only those on these `lenses`."""
        with self._database.transaction():
            self._database.lock("candidate_decision")
            return self._decide(ticket_id, lenses, is_accepted=False)

    def decide(self, choices: Sequence[Record], *, is_accepted: bool) -> None:
        """All or none, each with the fields of a `Choice`. A repeated decision is passed over."""
        database = self._database
        with database.transaction():
            database.lock("candidate_decision")
            for choice in (Choice(**fields) for fields in choices):
                same = database.rows(
                    """select lens_id from {schema}.candidate_decision
                       where ticket_id = %s::bigint and is_accepted = %s""",
                    [choice.ticket_id, is_accepted],
                )
                left = sorted(set(map(clean, choice.lenses)) - {row["lens_id"] for row in same})
                waiting = {row["lens_id"] for row in database.rows(_WAITING, [choice.ticket_id])}
                series = self._new_series(choice) if is_accepted else None
                if not waiting.issuperset(left) or (series and not left):
                    raise Overtaken("no_longer_waiting")
                if left and is_accepted:
                    self.accept(choice.ticket_id, lenses=left, series=series)
                elif left:
                    self.reject(choice.ticket_id, lenses=left)

    def _new_series(self, choice: Choice) -> str | None:
        query = "select series from {schema}.work where work_id = %s order by version desc limit 1"
        stored = self._database.value(query, [f"upload-{choice.ticket_id}"]) or ""
        typed = clean(choice.series).strip()
        if typed in ("", choice.shown, stored):
            return None
        if stored != choice.shown:
            raise Overtaken("series_changed")
        return typed

    def _decide(self, ticket_id: int, lenses: Sequence[str], *, is_accepted: bool) -> Record:
        if self._by is None:
            raise refusal("actor_is_human", "Say who decides, with --by human:NAME")
        waiting = [row["lens_id"] for row in self._database.rows(_WAITING, [ticket_id])]
        chosen = list(dict.fromkeys(map(clean, lenses))) or waiting
        if not waiting or set(chosen) - set(waiting):
            which = f" for {min(set(chosen) - set(waiting))}" if waiting else ""
            raise BadInput(
                f"Ticket {ticket_id} has no waiting candidate{which}. groundbook candidates list"
                " shows them."
            )
        for lens_id in chosen:
            row = {"ticket_id": ticket_id, "lens_id": lens_id, "is_accepted": is_accepted}
            self._database.insert("candidate_decision", row | {"by": clean(self._by)})
        return {"ticket_id": ticket_id, "is_accepted": is_accepted, "lenses": chosen}
