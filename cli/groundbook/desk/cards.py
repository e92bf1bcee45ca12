"""The backlog's cards, as a person decides on them."""

from groundbook.backlog.kinds import CARD_DECISIONS
from groundbook.database.session import Record
from groundbook.desk.session import NO_REASON, Page, Session, fingerprint
from groundbook.errors import Changed

_UNDECIDED = "status in ('proposed', 'approval_outdated', 'came_back', 'rolled_back')"
_SHOWN_RUNS = 10


class Cards:
    def __init__(self, session: Session) -> None:
        self._session, self._database = session, session.database

    def page(self, number: int = 1, *, decided: bool = False) -> Page:
        """The cards that wait, or the others. A deferred card waits again once it is overdue."""
        found = self._session.page(
            f"""select * from {{schema}}.cards where ({_UNDECIDED} or is_overdue) <> %s
                order by occurrences desc, filed_at, card_id""",
            number,
            decided,
        )
        return found._replace(rows=[self._in_full(card) for card in found.rows])

    def decide(self, card_id: str, decision: str, *, seen: str, reason: str = "") -> None:
        """Refused if its patch has `Changed`, or somebody else has decided meanwhile."""
        with self._database.transaction():
            self._database.lock("backlog_card")
            card = self._session.one("select * from {schema}.cards where card_id = %s", card_id)
            if _seen(card) != seen:
                raise Changed
            said = {"decision": decision, "reason": reason.strip() or NO_REASON}
            self._session.add(CARD_DECISIONS, card_id=card_id, **said)

    def _in_full(self, card: Record) -> Record:
        """A card may name runs of any log, so some of its `runs` are not in the ledger."""
        runs = self._database.rows(
            """select named.run_id, question, run.run_id is not null as is_known
               from unnest(%s::text[]) with ordinality as named (run_id, place)
               left join {schema}.run on run.run_id = named.run_id order by place""",
            [card["source_runs"][-_SHOWN_RUNS:]],
        )
        return card | {"runs": runs, "seen": _seen(card)}


def _seen(card: Record) -> str:
    return fingerprint(card["patch_sha256"], card["grade"], card["decided_at"])
