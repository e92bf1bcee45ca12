"""Taking one job, and seeing it to its end."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from psycopg.types.json import Jsonb

from groundbook.database.session import NOBODY, Database, Record
from groundbook.errors import GroundbookError, NotSetUp, OutOfReach, Refused, notices
from groundbook.jobs.job import Cancelled, Handler, Job, PutOff, Watcher
from groundbook.readers.text import clean
from groundbook.settings import Settings
from groundbook.writers.json_values import json_text

# Without these, Postgres takes two hours to notice that a worker's machine has gone.
_KEEPALIVES = "set tcp_keepalives_idle = 30; set tcp_keepalives_interval = 10"


def as_jsonb(value: Record) -> Jsonb:
    """A lone surrogate goes as an escape, which Postgres refuses with a reason."""
    return Jsonb(value, lambda given: json_text(given).encode(errors="backslashreplace"))


class Runner:
    """Runs jobs on one connection."""

    def __init__(self, database: Database, settings: Settings, handlers: Iterable[Handler]) -> None:
        self.database = database
        self.settings = settings
        self.handlers = {handler.kind: handler for handler in handlers}
        self.passed: list[int] = []  # jobs for which this process is not set up
        database.require_session("Running a job")
        database.rows(_KEEPALIVES)

    def claim(self, *, lane: str | None = None, job_id: int | None = None) -> Record | None:
        query = "select * from {schema}.claim_job(%s::text[], %s, %s, %s::integer[])"
        taken = self.database.rows(query, [list(self.handlers), lane, job_id, self.passed[:]])
        return taken[0] if taken else None

    def due_lanes(self) -> set[str]:
        query = "select lane from {schema}.due_jobs(%s::text[], %s::integer[])"
        return {
            job["lane"] for job in self.database.rows(query, [list(self.handlers), self.passed[:]])
        }

    def release(self, job_id: int, *, untried: bool = False) -> None:
        self.database.rows("select {schema}.release_job(%s, %s)", [job_id, untried])

    def run_own(self, row: Record, watcher: Watcher | None) -> None:
        """Run the job that the caller has just submitted. Its error is the caller's."""
        try:
            self._attempt(row, watcher)
        except Exception as error:
            self._fail(row, error)
            raise
        except KeyboardInterrupt:
            # Whoever presses Ctrl-C does not expect the work to be done later.
            with suppress(GroundbookError):
                result = self.handlers[row["kind"]].recover(self._job(row, None))
                self._end(row, "cancelled" if result is None else "done", result)
            raise

    def run_other(self, row: Record, watcher: Watcher | None = None) -> None:
        """Run a job that was left in the queue. Its error is stored, and not raised."""
        try:
            # A job in a human's name was proven when it was submitted. It borrows no other proof.
            is_humans = (row["by"] or "").startswith("human:")
            with self.database.proven(row["by"] if is_humans else NOBODY):
                self._attempt(row, watcher)
        except PutOff:
            self.release(row["job_id"], untried=True)
        except NotSetUp as error:
            self.passed.append(row["job_id"])
            self.release(row["job_id"], untried=True)
            notices.warning(f"Job {row['job_id']} ({row['kind']}) is left in the queue. {error}")
        except Exception as error:
            self._fail(row, error)
        except BaseException:
            with suppress(GroundbookError):
                self.release(row["job_id"])
            raise

    def _job(self, row: Record, watcher: Watcher | None) -> Job:
        settings = replace(self.settings, by=row["by"])
        token = row["token"].hex
        return Job(row["job_id"], token, row["payload"], self.database, settings, watcher)

    def _attempt(self, row: Record, watcher: Watcher | None) -> None:
        handler, job = self.handlers[row["kind"]], self._job(row, watcher)
        attempt, allowed = row["attempts"], row["max_attempts"]
        # One look follows the last attempt. If the look itself kills the worker, none follows that.
        should_look = 1 < attempt <= allowed + 1 and not row["forgotten_at"]
        result = handler.recover(job) if should_look else None
        if result is None:
            if row["cancel_asked_at"]:
                raise Cancelled(job.job_id)
            if attempt > allowed:
                raise OutOfReach(
                    f"Job {job.job_id} is given up: its worker died in each of {allowed} attempts."
                    " Find out what stops the worker, and submit the job again."
                )
            result = handler.run(job)
        self._end(row, "done", result)

    def _fail(self, row: Record, error: Exception) -> None:
        if self.database.connection.closed:
            # The job is no longer ours, and the next worker takes it up.
            raise error
        if isinstance(error, Cancelled):
            self._end(row, "cancelled")
        elif isinstance(error, GroundbookError):
            rule = error.rule if isinstance(error, Refused) else None
            self._end(row, "failed", None, clean(str(error)), error.exit_status, rule)
        else:
            said = clean(f"Job {row['job_id']} met an unexpected {type(error).__name__}: {error}")
            self._end(row, "failed", None, said, OutOfReach.exit_status)

    def _end(
        self,
        row: Record,
        outcome: str,
        result: Record | None = None,
        message: str | None = None,
        status: int | None = None,
        rule: str | None = None,
    ) -> None:
        stored = None if result is None else as_jsonb(result)
        self.database.rows(
            "select {schema}.end_job(%s, %s, %s, %s, %s, %s)",
            [row["job_id"], outcome, stored, message, status, rule],
        )
