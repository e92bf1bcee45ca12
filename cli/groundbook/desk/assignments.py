"""Handing out a queue's items, so that two people never judge one unless that is wanted."""

from collections.abc import Iterable
from typing import NamedTuple

from groundbook.desk.session import Session

Place = tuple[str, str]


class Item(NamedTuple):
    """Its `name` is the same at every place where it recurs."""

    name: str
    place: Place


class Assignments:
    def __init__(self, session: Session, queue: str) -> None:
        self._session, self._database, self._queue = session, session.database, queue

    @property
    def _own(self) -> list[str]:
        return [self._queue, self._session.person]

    def take(self, items: Iterable[Item], *, with_skipped: bool = False) -> Place | None:
        """The first that nobody else has open and this person has not skipped. It is now theirs."""
        with self._database.transaction():
            self._lock()
            closed = self._database.rows(
                """select item, is_skipped from {schema}.desk_turn
                   where queue = %s and (person = %s) = is_skipped""",
                self._own,
            )
            names = {row["item"] for row in closed if not (with_skipped and row["is_skipped"])}
            item = next((item for item in items if item.name not in names), None)
            if item:
                self._note(item.name, is_skipped=False)
        return item.place if item else None

    def keep(self, name: str) -> str | None:
        """Make or keep it this person's, unless another has it open. Returns that other."""
        with self._database.transaction():
            self._lock()
            other: str | None = self._database.value(
                """select person from {schema}.desk_turn
                   where queue = %s and person <> %s and item = %s and not is_skipped""",
                [*self._own, name],
            )
            if not other:
                self._note(name, is_skipped=False)
        return other

    def skip(self, name: str) -> None:
        self._note(name, is_skipped=True)

    def skipped(self) -> int:
        query = """select count(*) from {schema}.desk_turn
                   where queue = %s and person = %s and is_skipped and expires_at > now()"""
        return int(self._database.value(query, self._own))

    def bring_back(self) -> None:
        query = "delete from {schema}.desk_turn where queue = %s and person = %s and is_skipped"
        self._database.rows(query, self._own)

    def finish(self, item: Item, *, wants_another: bool = False) -> None:
        """This person has judged it, which answers another's request, or has taken that back."""
        self._database.rows(
            "delete from {schema}.desk_turn where queue = %s and person = %s and item = %s",
            [*self._own, item.name],
        )
        self.drop_second_opinion(item.place)
        if wants_another:
            self._database.rows(
                "insert into {schema}.second_opinion (queue, person, place) values (%s, %s, %s)",
                [*self._own, list(item.place)],
            )

    def drop_second_opinion(self, place: Place) -> None:
        query = "delete from {schema}.second_opinion where queue = %s and place = %s"
        self._database.rows(query, [self._queue, list(place)])

    def second_opinions(self) -> dict[Place, str]:
        """Where others want a second opinion, and who. The oldest request is first."""
        rows = self._database.rows(
            """select place, person from {schema}.second_opinion
               where queue = %s and person <> %s order by asked_at""",
            self._own,
        )
        return {(row["place"][0], row["place"][1]): row["person"] for row in rows}

    def _lock(self) -> None:
        self._database.lock("desk_turn")
        self._database.rows("delete from {schema}.desk_turn where expires_at <= now()")

    def _note(self, name: str, *, is_skipped: bool) -> None:
        span = ("desk_skip_hours", "1 hour") if is_skipped else ("desk_turn_minutes", "1 minute")
        self._database.rows(
            """delete from {schema}.desk_turn
               where queue = %s and person = %s and (item = %s or not is_skipped)""",
            [*self._own, name],
        )
        self._database.rows(
            """insert into {schema}.desk_turn
               select %s, %s, %s, %s, now() + value * %s::interval
               from {schema}.thresholds where name = %s on conflict do nothing""",
            [self._queue, name, self._session.person, is_skipped, span[1], span[0]],
        )
