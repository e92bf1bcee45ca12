"""What those who submit jobs, and those who handle them, work with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from threading import Event
from typing import NamedTuple, NoReturn

from groundbook.database.session import Database, Record
from groundbook.errors import Refused
from groundbook.readers.text import clean
from groundbook.settings import Settings


class Cancelled(Refused):
    """The job is no longer wanted."""

    def __init__(self, job_id: int) -> None:
        super().__init__(f"Job {job_id} was cancelled.")


class PutOff(Exception):
    """The job goes back to the queue, and has used no attempt. See `Job.put_off`."""


class Progress(NamedTuple):
    step: str
    done: int | None = None
    total: int | None = None


Watcher = Callable[[Progress], None]


@dataclass(frozen=True)
class Request:
    """A job to be submitted.

    The jobs of a `lane` run one at a time and in order, except those with `in_order` off.
    `payload` is JSON, is in no view, and is deleted when the job ends. `subject` is for
    `show jobs`; of a `private` job that view gives no subject, step, error or actor.
    """

    kind: str
    lane: str
    payload: Mapping[str, object]
    subject: str | None = None
    in_order: bool = True
    private: bool = False


@dataclass(frozen=True)
class Job:
    """A job as its handler sees it.

    `database` is the connection that holds the job: if it is lost, the handler can store nothing
    more. `settings` are those of the process that runs the job, except that `by` is the
    submitter's. `token` is unique across ledgers; store it with the work, for `recover` to find.
    """

    job_id: int
    token: str
    payload: Record
    database: Database
    settings: Settings
    watcher: Watcher | None = None

    def progress(self, step: str, done: int | None = None, total: int | None = None) -> None:
        """Say what the job is doing. Raises `Cancelled` if it is no longer wanted.

        So call it where stopping is safe, and outside a transaction, or nobody sees it.
        """
        query = "select {schema}.report_job(%s, %s, %s, %s)"
        if not self.database.value(query, [self.job_id, clean(step), done, total]):
            raise Cancelled(self.job_id)
        if self.watcher:
            self.watcher(Progress(step, done, total))

    def put_off(self, seconds: float) -> NoReturn:
        """Stop, and be run again after a pause. Only the owner's submitted jobs can."""
        self.database.rows(
            "update {schema}.job set not_before = now() + %s * interval '1 s' where job_id = %s",
            [seconds, self.job_id],
        )
        raise PutOff


@dataclass(frozen=True)
class Handler:
    """How one kind of job is done.

    `run` does the work and returns its result, a dict that JSON can hold. An error ends the job as
    failed, and reaches whoever waits for it. `NotSetUp` alone, raised before any work, leaves the
    job to a process that is set up. A handler must not wait for a job in its own lane.

    `recover` is asked first whenever an earlier attempt was cut off. It returns the result if the
    work was in fact stored, and else None; then `run` is called, `max_attempts` times at most.

    `present` turns the stored result into what the caller gets. With it, a result can hold ids
    alone, and leave prose where it can be erased.

    `chore` is work that needs no job, since the ledger itself shows what is due. A worker does it
    now and then, on a connection of its own, and sets the event to have it stop.
    """

    kind: str
    run: Callable[[Job], Record]
    recover: Callable[[Job], Record | None]
    present: Callable[[Database, Record], Record] = lambda _, result: result
    max_attempts: int = 3
    chore: Callable[[Database, Settings, Event], None] | None = None
