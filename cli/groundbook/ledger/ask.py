"""Answering a question with the model."""

from groundbook import ask
from groundbook.database.session import Record
from groundbook.ledger.connection import Connection

READS = ask.READS  # the default of `reads`


class AskCalls(Connection):
    def ask(
        self,
        question: str,
        *,
        layer: str | None = None,
        reads: int = READS,
        key: str | None = None,
        cohort: str | None = None,
        strict: bool | None = None,
        support: str | None = None,
        detach: bool = False,
    ) -> Record:
        """Answer from the sources with the model, and return what `check` says of the answer.

        The row also has the `answer`, and as `attempts` the ids of the draft and of any repair.
        With `detach` it is the job's row instead; give its `job_id` to `jobs.wait`.
        """
        from groundbook.ask.job import request

        settings = self.settings.but(strict=strict, support=support)
        asked = request(question, settings, layer=layer, reads=reads, key=key, cohort=cohort)
        return self.jobs.start(asked, detach)
