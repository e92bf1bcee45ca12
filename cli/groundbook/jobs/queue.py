"""Submitting jobs and waiting for them."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from threading import Event

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput, GroundbookError, OutOfReach, Refused
from groundbook.jobs import worker
from groundbook.jobs.job import Cancelled, Handler, Progress, Request, Watcher
from groundbook.jobs.runner import Runner, as_jsonb
from groundbook.readers.text import clean
from groundbook.settings import Settings

POLL_SECONDS = 0.2
# How many polls a job that this process cannot run may lie untaken before waiting is called vain.
PATIENCE = 25


class Queue:
    """`ledger.jobs`. Like its connection, it serves one thread at a time."""

    def __init__(self, database: Database, settings: Settings, handlers: Iterable[Handler]) -> None:
        self._database = database
        self._settings = settings
        self._handlers = {handler.kind: handler for handler in handlers}
        self._watcher: Watcher | None = None

    @contextmanager
    def watching(self, watcher: Watcher) -> Iterator[None]:
        """Within the block, `watcher` gets each step of the job that a call such as `ask` runs."""
        earlier, self._watcher = self._watcher, watcher
        try:
            yield
        finally:
            self._watcher = earlier

    def submit(self, request: Request) -> int:
        """Leave a job to a worker, and return its id. Inside a transaction, it is part of that."""
        return self._submit(request, hold=False)

    def start(self, request: Request, detach: bool) -> Record:
        """The job's result, or with `detach` its row, at once."""
        return self.status(self.submit(request)) if detach else self.run(request, self._watcher)

    def run(self, request: Request, watcher: Watcher | None = None) -> Record:
        """Submit a job, run it here when it is next, and return its result or raise its error.

        No worker is needed: earlier jobs of the lane that nobody runs are run first. Ctrl-C cancels
        the job; if the process dies, it stays for a worker.
        """
        runner = self._runner()
        job_id = self._submit(request, hold=True)
        try:
            return self._await(runner, job_id, watcher, runner.run_own)
        finally:
            with suppress(GroundbookError):
                self.cancel(job_id)
                runner.release(job_id)

    def wait(self, job_id: int, watcher: Watcher | None = None) -> Record:
        """The result of a submitted job, or its error. If no worker has it, it is run here."""
        runner = self._runner()
        return self._await(runner, job_id, watcher, runner.run_other)

    def status(self, job_id: int) -> Record:
        """The job's row of view `jobs`, with the step and the error of a private job too."""
        with self._database.snapshot():
            own = self._own(job_id)
            [row] = self._database.rows("select * from {schema}.jobs where job_id = %s", [job_id])
        return row | {name: own[name] for name in ("subject", "step", "error", "by")}

    def cancel(self, job_id: int, *, forget: bool = False) -> Record:
        """End a queued job, or ask a started one to stop at its next step. Returns its status.

        `forget` also deletes every text of the job, whether it has ended or not.
        """
        self._own(job_id)
        self._database.rows("select {schema}.cancel_job(%s, %s)", [job_id, forget])
        return self.status(job_id)

    def work(
        self,
        *,
        lanes: Iterable[str] = (),
        once: bool = False,
        chores: bool = True,
        stop: Event | None = None,
        on_end: Callable[[Record], None] | None = None,
    ) -> None:
        """Be a worker, for all lanes or the named ones, with a thread for each busy lane.

        It returns when `stop` is set and the jobs in hand have ended, or with `once` when no job is
        due. `on_end` gets each ended job's row of view `jobs`, in its lane's thread. With
        `chores`, a worker for all lanes also judges the runs that no trusted role has.
        """
        self._database.rows("select {schema}.prune_jobs()")
        worker.work(self._runner(), list(lanes), once, chores, stop or Event(), on_end)

    def _runner(self) -> Runner:
        return Runner(self._database, self._settings, self._handlers.values())

    def _submit(self, request: Request, *, hold: bool) -> int:
        self._database.speak_as(self._settings.by)
        self._database.rows("select {schema}.prune_jobs()")
        job_id: int = self._database.value(
            "select {schema}.submit_job(%s, %s, %s, %s, %s, %s, %s, %s, %s)",
            [
                *(request.kind, clean(request.lane), as_jsonb(dict(request.payload))),
                *(
                    self._settings.by,
                    request.subject and clean(request.subject),
                    request.in_order,
                    request.private,
                ),
                *(self._handler(request.kind).max_attempts, hold),
            ],
        )
        return job_id

    def _handler(self, kind: str) -> Handler:
        if kind not in self._handlers:
            raise BadInput(
                f"There is no job kind {kind!r}. There are: {', '.join(self._handlers)}."
            )
        return self._handlers[kind]

    def _own(self, job_id: int) -> Record:
        query = "select true from {schema}.jobs where job_id = %s"
        if not self._database.value(query, [job_id]):
            raise BadInput(f"There is no job {job_id}. groundbook show jobs lists them.")
        return self._database.rows("select * from {schema}.own_job(%s)", [job_id])[0]

    def _await(
        self,
        runner: Runner,
        job_id: int,
        watcher: Watcher | None,
        run: Callable[[Record, Watcher | None], None],
    ) -> Record:
        told, untaken = None, list[int]()
        while not (job := self._own(job_id))["finished_at"]:
            if taken := runner.claim(job_id=job_id):
                run(taken, watcher)
                continue
            first = self._first_in_line(job)
            if watcher and told != (progress := _progress(job, first)):
                watcher(told := progress)
            if first["job_id"] != job_id and (taken := runner.claim(job_id=first["job_id"])):
                runner.run_other(taken)
                continue
            untaken = [] if first["is_held"] or job["not_before"] else [*untaken, first["job_id"]]
            if untaken.count(first["job_id"]) > PATIENCE:
                raise OutOfReach(
                    f"Job {first['job_id']} ({first['kind']}) is next in its lane, cannot be run"
                    " here, and no worker takes it. Start groundbook worker where it can be run,"
                    f" or run groundbook jobs cancel {first['job_id']}."
                )
            time.sleep(POLL_SECONDS)
        return self._outcome(job)

    def _first_in_line(self, job: Record) -> Record:
        """The job that has to end before any other ahead of `job` can, or `job` itself."""
        return self._database.rows(
            """select job_id, kind, {schema}.job_holder(job_id) is not null as is_held
               from {schema}.jobs
               where job_id = %(job_id)s or (
                   %(takes_turns)s and takes_turns and lane = %(lane)s and finished_at is null
               )
               order by state = 'queued', job_id limit 1""",
            {name: job[name] for name in ("job_id", "takes_turns", "lane")},
        )[0]

    def _outcome(self, job: Record) -> Record:
        if job["state"] == "cancelled":
            raise Cancelled(job["job_id"])
        if job["forgotten_at"]:
            raise BadInput(f"Job {job['job_id']} is {job['state']}, and its texts are deleted.")
        if job["state"] == "done":
            return self._handler(job["kind"]).present(self._database, job["result"])
        if job["exit_status"] == Refused.exit_status:
            raise Refused(job["error"], job["error_rule"])
        raise (BadInput if job["exit_status"] == BadInput.exit_status else OutOfReach)(job["error"])


def _progress(job: Record, first: Record) -> Progress:
    if first["job_id"] != job["job_id"]:
        return Progress(f"Waiting for job {first['job_id']}")
    return Progress(job["step"] or "Waiting for a worker", job["steps_done"], job["steps_total"])
