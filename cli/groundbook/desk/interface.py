"""`ledger.desk`"""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from groundbook.comparisons import cohorts
from groundbook.comparisons.samples import Samples
from groundbook.database import inventory
from groundbook.database.failures import refusal
from groundbook.database.session import Database, Record
from groundbook.desk.answers import Answers
from groundbook.desk.cards import Cards
from groundbook.desk.decks import Decks
from groundbook.desk.lenses import Lenses
from groundbook.desk.sample import Sample
from groundbook.desk.sentences import Sentences
from groundbook.desk.session import PAGE, Page, Session
from groundbook.errors import BadInput, notices
from groundbook.people import passphrase
from groundbook.records import views
from groundbook.settings import Settings
from groundbook.sources import sync

_GATES = 6


class Desk:
    """For the ledger's owner, as the human whom `by` names."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._session = session = Session(database, settings)
        self.sentences = Sentences(session)
        self.answers = Answers(session)
        self.decks = Decks(session)
        self.lenses = Lenses(session)
        self.cards = Cards(session)

    def open(self) -> None:
        """Before serving it behind the passphrase. If none is set, the person chooses one."""
        database = self._database
        if inventory.is_anothers(database):
            raise refusal("role_has_the_right", "Only the ledger's owner opens the desk")
        database.require_session("The desk")
        if not passphrase.is_set(database):
            database.require_proof("opening the desk")

    def samples(self, page: int = 1, width: float | None = None) -> Page:
        """Each cohort's progress towards an interval of this width."""
        return Page.of(Samples(self._database, self._session.person).progress(None, width), page)

    def differing_questions(self, a: str, b: str, page: int = 1) -> Page:
        start = (page - 1) * PAGE
        return Page.of(cohorts.differing_questions(self._database, a, b, PAGE + 1, start))

    def sample(self, cohort: str) -> Sample:
        """Of that cohort, or with "" of the answers that name none."""
        return Sample(self._session, cohort)

    def cohorts(self) -> list[str]:
        return cohorts.names(self._database)

    def today(self) -> Record:
        """What waits, the `attention` that the ledger needs, the `gates`, and people's `agreement`.

        `unread` says why the sources could not be looked at, if so.
        """
        database, unread = self._database, None
        try:
            sync.notice_changes(database)
        except BadInput as error:
            notices.warning(unread := str(error))
        with database.snapshot():
            return {
                "unread": unread,
                "sentences": self.sentences.waiting(),
                "sentence_second_opinions": len(self.sentences.assignments.second_opinions()),
                "drawn": database.value(
                    "select count(*) from {schema}.sampled_sentences where state = 'waiting'"
                ),
                "splits": len(self.lenses.splits()),
                "lens_second_opinions": len(self.lenses.assignments.second_opinions()),
                "totals": self._session.one("select * from {schema}.ledger_totals"),
                "attention": database.rows("select * from {schema}.attention order by items desc"),
                "agreement": database.rows(
                    "select * from {schema}.human_agreement order by items desc limit %s", [PAGE]
                ),
                "gates": database.rows(
                    """select * from {schema}.trusted_receipts where seq in (
                           select max(seq) from {schema}.trusted_receipts
                           where kind = 'gate' group by subject order by 1 desc limit %s
                       ) order by seq desc""",
                    [_GATES],
                ),
            }

    def attention(self, code: str, page: int = 1) -> tuple[Record, Page]:
        """A row of view `attention`, and the rows that its `see` would show."""
        with self._database.snapshot():
            item = self._session.one("select * from {schema}.attention where code = %s", code)
            view, *tests = item["see"].removeprefix("groundbook show ").split()
            filters = dict(test.split("=", 1) for test in tests)
            rows = views.select(self._database, view, filters, page * PAGE + 1)
        return item, Page.of(rows, page)

    @contextmanager
    def once(self, token: UUID) -> Iterator[bool]:
        """Whether a form is sent for the first time. A repeat waits until the first has ended.

        If the block fails, the form may be sent again.
        """
        database = self._database
        with database.holding("form", token):
            is_first = not database.rows(
                "select 1 from {schema}.sent_form where token = %s", [token]
            )
            yield is_first
            database.rows("delete from {schema}.sent_form where sent_at < now() - interval '1 day'")
            database.rows(
                "insert into {schema}.sent_form values (%s) on conflict do nothing", [token]
            )
