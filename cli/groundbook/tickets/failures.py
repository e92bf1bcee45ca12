"""When a ticket waits, when it fails, and which of its causes the uploader is told."""

import time
from typing import Self

from groundbook.database.thresholds import limit, threshold
from groundbook.errors import Refused, notices
from groundbook.jobs import Cancelled, Job
from groundbook.llm import Model, TimedOut, TooLong
from groundbook.llm.errors import Unavailable

_SHORTEST_PAUSE, _LONGEST_PAUSE = 5, 120
# Only older tickets count, or several that start together would all give way to each other.
_AHEAD = """
    select count(*) from {schema}.ticket join {schema}.job using (job_id)
    where finished_at is null and cancel_asked_at is null and job_id < %s and trouble is null
        and {schema}.job_holder(job_id) is not null
"""
_NOTE_OUTAGE = """
    update {schema}.ticket
    set trouble = 'outage', unanswered_since = coalesce(unanswered_since, now())
    where ticket_id = %s returning extract(epoch from now() - unanswered_since)::float
"""
_WAS_DECLINED = (
    "select true from {schema}.upload_reply where ticket_id = %s and outcome ? 'declined'"
)


class Watch:
    """Around one attempt at a ticket. It puts the job off while there is no room or no model."""

    def __init__(self, job: Job, model: Model, ticket_id: int) -> None:
        self._job, self._database, self._model = job, job.database, model
        self._ticket_id = ticket_id
        self._patience = 60 * threshold(job.database, "silent_model_minutes")
        self._replies, self._heard_at, self._is_slow = 0, time.monotonic(), False

    def __enter__(self) -> Self:
        ahead = self._database.value(_AHEAD, [self._job.job_id])
        if ahead >= limit(self._database, "tickets_at_once"):
            self._job.put_off(_SHORTEST_PAUSE)
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if not isinstance(error, Exception) or isinstance(error, Cancelled):
            return
        if isinstance(error, Unavailable | TimedOut):
            waited = self._database.value(_NOTE_OUTAGE, [self._ticket_id])
            if waited < 3600 * threshold(self._database, "outage_hours"):
                if not waited:  # The error may quote the text, and so stays out of the log.
                    notices.warning(f"Job {self._job.job_id} waits: the model does not answer.")
                self._job.put_off(min(max(waited / 2, _SHORTEST_PAUSE), _LONGEST_PAUSE))
        self._note(self._cause(error))

    def pulse(self, ended: int, known: int) -> None:
        self._job.progress("Reading", ended, known + 1)
        if (replies := self._model.spent.totals()["requests"] or 0) > self._replies:
            if self._is_slow or not self._replies:
                self._note(None)
            self._replies, self._heard_at, self._is_slow = replies, time.monotonic(), False
        elif not self._is_slow and time.monotonic() - self._heard_at > self._patience:
            self._is_slow = True
            self._note("slow")

    def _cause(self, error: Exception) -> str:
        if isinstance(error, TooLong):
            return "too_much"
        if isinstance(error, Refused) and (error.rule or "").startswith("result_has_"):
            was_declined = self._database.value(_WAS_DECLINED, [self._ticket_id])
            return "declined" if was_declined else "unusable"
        return "operator"

    def _note(self, trouble: str | None) -> None:
        query = "update {schema}.ticket set trouble = %s where ticket_id = %s"
        self._database.rows(query, [trouble, self._ticket_id])
