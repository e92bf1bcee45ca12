"""The Python interface to an open ledger. The commands, the site and MCP use nothing else.

A subject with many calls has a namespace, such as `ledger.sources`. One with a few has them on the
ledger itself, from the file of its name in this folder. `check` runs after every answer, so all
that it does not need is imported where it is used.
"""

from functools import cached_property
from typing import TYPE_CHECKING

from groundbook.database.session import Record
from groundbook.ledger.ask import AskCalls
from groundbook.ledger.comparisons import ComparisonCalls
from groundbook.ledger.connection import PathLike
from groundbook.ledger.forgetting import ForgettingCalls
from groundbook.ledger.gates import GateCalls
from groundbook.ledger.learning import LearningCalls
from groundbook.ledger.people import PeopleCalls
from groundbook.ledger.records import RecordCalls
from groundbook.ledger.report import ReportCalls
from groundbook.ledger.review import ReviewCalls
from groundbook.ledger.runs import RunCalls
from groundbook.ledger.support import SupportCalls
from groundbook.settings import Settings
from groundbook.sources.interface import Sources

if TYPE_CHECKING:
    from groundbook.desk.interface import Desk
    from groundbook.lenses.meetings import Meetings
    from groundbook.publications.interface import Publications
    from groundbook.tickets.candidates import Candidates
    from groundbook.tickets.interface import Tickets
    from groundbook.vault.interface import Vault

__all__ = ["Ledger", "Record", "connect"]


def connect(
    db: str | None = None,
    *,
    schema: str | None = None,
    by: str | None = None,
    home: PathLike | None = None,
    model_url: str | None = None,
    model: str | None = None,
    model_key: str | None = None,
    model_timeout: float | None = None,
    model_requests: int | None = None,
    passphrase: str | None = None,
    support: str | None = None,
) -> "Ledger":
    """Open a ledger. What is left out comes from GROUNDBOOK_* variables or groundbook.toml.

    `passphrase` proves that a person acts. Without it, a human's act asks at the terminal.
    """
    endpoint = {"model_url": model_url, "model_key": model_key, "model_timeout": model_timeout}
    endpoint["model_requests"] = model_requests
    settings = Settings.resolve(
        db=db, schema=schema, by=by, home=home, model=model, support=support, **endpoint
    )
    return Ledger.for_person(settings, passphrase)


class Ledger(
    AskCalls,
    ComparisonCalls,
    ForgettingCalls,
    GateCalls,
    LearningCalls,
    PeopleCalls,
    RecordCalls,
    ReportCalls,
    ReviewCalls,
    RunCalls,
    SupportCalls,
):
    """One connection to a ledger. Rows come back as dicts keyed by column."""

    @cached_property
    def sources(self) -> Sources:
        return Sources(self.database, self.settings.by)

    @cached_property
    def publications(self) -> "Publications":
        from groundbook.publications.interface import Publications

        return Publications(self.database, self.settings)

    @cached_property
    def meetings(self) -> "Meetings":
        from groundbook.lenses.meetings import Meetings

        return Meetings(self.database, self.settings.by)

    @cached_property
    def tickets(self) -> "Tickets":
        from groundbook.tickets.interface import Tickets

        return Tickets(self.database, self.jobs)

    @cached_property
    def candidates(self) -> "Candidates":
        from groundbook.tickets.candidates import Candidates

        return Candidates(self.database, self.settings.by)

    @cached_property
    def desk(self) -> "Desk":
        from groundbook.desk.interface import Desk

        return Desk(self.database, self.settings)

    def vault(self, folder: PathLike | None = None) -> "Vault":
        """A folder of notes: its inbox, receipts and edits. Default: GROUNDBOOK_VAULT."""
        from groundbook.vault.interface import Vault

        return Vault(self.database, self.settings, self.jobs, folder)
