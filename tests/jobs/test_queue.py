import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace

import psycopg
import pytest
from tests.helpers import SCHEMA, at_once, pick

import groundbook
from groundbook.errors import BadInput, NotSetUp, OutOfReach, Refused
from groundbook.jobs import Cancelled, Handler, Progress, Queue, Request, queue

LONGEST_WAIT = 60  # Only so that a broken test ends.


@pytest.fixture
def connect(url, monkeypatch):
    """A queue on a connection of its own, whose jobs of kind `work` call `run`."""
    monkeypatch.setattr(queue, "POLL_SECONDS", 0.01)
    monkeypatch.setattr(queue.worker, "POLL_SECONDS", 0.01)
    with ExitStack() as stack:

        def connect(run=lambda job: job.payload, recover=lambda job: None, by=None):
            ledger = stack.enter_context(groundbook.connect(by=by))
            return Queue(ledger.database, ledger.settings, [Handler("work", run, recover)])

        yield connect


def work(n=0, lane="edits", **options):
    return Request("work", lane, {"n": n}, **options)


def raising(error):
    def run(job):
        raise error

    return run


def claim(sql):
    return [row["job_id"] for row in sql("select job_id from claim_job('{work}')")]


@pytest.fixture
def die_holding(connect_sql, sql):
    """A worker takes the next job, and its connection is cut."""

    def die():
        worker = connect_sql()
        assert claim(worker)
        pid = worker.connection.info.backend_pid
        assert sql.value("select pg_terminate_backend(%s, 60000)", pid)

    return die


def test_a_waiting_caller_runs_its_lane_in_order_and_no_other(connect, sql):
    ran, seen = [], []

    def run(job):
        job.progress("Working", 1, 2)
        ran.append((job.payload["n"], job.settings.by))
        return job.payload

    earlier = connect(by="agent:a")
    for request in (work(1), work(2, lane="other"), work(3)):
        earlier.submit(request)
    assert sql.tuples("select place from jobs order by job_id") == [(1,), (1,), (2,)]
    assert connect(run, by="human:h").run(work(4), seen.append) == {"n": 4}
    assert ran == [(1, "agent:a"), (3, "agent:a"), (4, "human:h")]
    assert seen == [
        *(Progress("Waiting for job 1"), Progress("Waiting for job 3")),
        Progress("Working", 1, 2),
    ]
    assert sql.tuples("select job_id, state from job where payload notnull") == [(2, "queued")]
    assert sql.value("select count(job_holder(job_id)) from job") == 0


def test_a_lane_runs_one_job_and_a_job_that_takes_no_turns_passes(connect, connect_sql, sql):
    jobs = connect()
    for request in (work(1), work(2), work(3, in_order=False)):
        jobs.submit(request)
    first, second = connect_sql(), connect_sql()
    assert (claim(first), claim(second), claim(first), claim(sql)) == ([1], [3], [], [])
    sql.refuses("lane_runs_one_job", "update job set state = 'running' where job_id = 2")
    sql.refuses("job_is_held", "select end_job(1, 'done')")
    sql.refuses("job_is_held", "select report_job(1, 'step')")
    first.refuses("progress_is_in_range", "select report_job(1, 'step', 3, 2)")
    first.refuses("failure_has_a_status", "select end_job(1, 'failed')")
    first.refuses("job_ends_with_a_time", "select end_job(1, 'queued')")
    first("select end_job(1, 'done')")
    assert claim(sql) == [2]
    sql.refuses("ended_job_has_no_payload", "update job set payload = '{}'")
    sql.refuses("job_has_attempts", "select submit_job('work', 'a', '{}', max_attempts => 0)")
    sql.refuses("job_state_is_known", "select end_job(2, 'lost')")


def test_a_job_that_is_committed_late_does_not_run_beside_a_newer_one(connect_sql, sql):
    late, worker = connect_sql(), connect_sql()
    with late.connection.transaction():
        late("select submit_job('work', 'edits', '{}')")
        sql("select submit_job('work', 'edits', '{}')")
        assert claim(worker) == [2]
    assert claim(sql) == []
    worker("select end_job(2, 'done')")
    assert claim(sql) == [1]


def test_racing_workers_run_each_job_once_and_each_lane_in_order(connect):
    ran = {lane: [] for lane in "abc"}

    def run(job):
        lane = ran["abc"[job.payload["n"] % 3]]
        lane.append(job.payload["n"])
        job.progress("Working")
        lane.append(job.payload["n"])
        return {}

    workers = [connect(run) for _ in range(3)]
    for n in range(30):
        workers[0].submit(work(n, "abc"[n % 3]))
    at_once(*(lambda jobs=jobs: jobs.work(once=True) for jobs in workers))
    assert ran == {lane: sorted([*range(at, 30, 3)] * 2) for at, lane in enumerate("abc")}


def test_one_worker_runs_lanes_side_by_side(connect, ledger):
    together = threading.Barrier(2, timeout=LONGEST_WAIT)
    jobs = connect(lambda job: {"arrived": together.wait()})
    for lane in ("edits", "ask", "left"):
        jobs.submit(work(lane=lane))
    jobs.work(lanes=["edits", "ask"], once=True)
    assert pick(ledger.show("jobs"), "state") == [("done",), ("done",), ("queued",)]


def test_no_worker_takes_the_job_of_a_caller_that_waits(connect, connect_sql, sql):
    worker = connect_sql()
    connect().submit(work(1))
    assert claim(worker) == [1]

    def meanwhile(progress):
        worker("select end_job(1, 'done')")
        assert claim(worker) == []

    assert connect().run(work(2), meanwhile) == {"n": 2}


def test_a_dead_workers_job_is_run_again_only_if_its_result_is_missing(connect, die_holding):
    ran = []
    jobs = connect(
        run=lambda job: ran.append(job.payload["n"]) or {"from": "run"},
        recover=lambda job: {"from": "store"} if job.payload["n"] == 1 else None,
    )
    for n, expected in ((1, "store"), (2, "run")):
        job_id = jobs.submit(work(n))
        die_holding()
        assert jobs.status(job_id)["state"] == "interrupted"
        assert jobs.wait(job_id) == {"from": expected}
    assert ran == [2]


@pytest.mark.parametrize(
    ("deaths", "stored", "state"),
    [(2, None, "done"), (3, None, "failed"), (3, {}, "done"), (4, {}, "failed")],
)
def test_a_job_that_kills_its_workers_is_given_up(connect, die_holding, deaths, stored, state):
    jobs = connect(recover=lambda job: stored)
    jobs.submit(work())
    for _ in range(deaths):
        die_holding()
    assert jobs.run(work(2)) == {"n": 2}
    assert pick([jobs.status(1)], "state", "attempts") == [(state, 3)]


@pytest.mark.parametrize(
    ("error", "expected"),
    [
        (BadInput("Wrong."), BadInput),
        (Refused("Wrong.", "a_rule"), Refused),
        (OutOfReach("Wrong."), OutOfReach),
        (KeyError("Wrong.\0"), OutOfReach),
    ],
)
def test_an_error_reaches_whoever_waits_and_frees_the_lane(connect, error, expected):
    jobs = connect(raising(error))
    jobs.submit(work())
    with pytest.raises(type(error)) as own:
        jobs.run(work())
    assert own.value is error
    for job_id in (1, 2):
        with pytest.raises(expected, match="Wrong") as stored:
            connect().wait(job_id)
        assert getattr(stored.value, "rule", None) == getattr(error, "rule", None)


def test_a_process_that_is_not_set_up_leaves_the_job_and_does_not_hang(connect, ledger):
    jobs = connect(raising(NotSetUp("No model.")))
    jobs.submit(work(1))
    jobs.work(once=True)
    with pytest.raises(OutOfReach, match="jobs cancel 1"):
        jobs.run(work(2))
    assert pick(ledger.show("jobs"), "state", "attempts") == [("queued", 0), ("cancelled", 0)]
    assert connect().wait(1) == {"n": 1}


def test_a_job_that_cannot_run_here_does_not_rule_out_its_kind(connect):
    def run(job):
        if job.payload["n"] == 1:
            raise NotSetUp("No model.")
        return job.payload

    jobs = connect(run)
    jobs.submit(work(1))
    jobs.submit(work(2, lane="other"))
    jobs.work(once=True)
    assert [jobs.status(job_id)["state"] for job_id in (1, 2)] == ["queued", "done"]


def test_a_payload_that_postgres_cannot_hold_is_bad_input(connect, ledger):
    for text in ("\0", "\udce9"):
        with pytest.raises(BadInput, match="cannot take this value"):
            connect().run(work(text))
    assert ledger.show("jobs") == []


def test_ctrl_c_cancels_the_callers_job_and_leaves_anothers(connect, ledger):
    jobs = connect(raising(KeyboardInterrupt()))
    jobs.submit(work())
    for lane in ("edits", "free"):
        with pytest.raises(KeyboardInterrupt):
            jobs.run(work(lane=lane))
    assert pick(ledger.show("jobs"), "state") == [("interrupted",), ("cancelled",), ("cancelled",)]


def test_a_cancelled_job_keeps_its_lane_until_its_next_step(connect, sql):
    other = connect()

    def run(job):
        other.submit(work(2))
        assert other.cancel(job.job_id)["state"] == "running"
        assert claim(sql) == []
        job.progress("Going on")

    with pytest.raises(Cancelled):
        connect(run).run(work(1))
    assert other.cancel(2)["state"] == other.status(1)["state"] == "cancelled"


def test_private_text_is_in_no_view_and_can_be_forgotten_at_any_time(connect, ledger, sql):
    other = connect()

    def run(job):
        job.progress("SECRET step")
        if job.payload["n"] == "SECRET, failing":
            raise BadInput("SECRET error")
        if job.payload["n"] == "SECRET, forgotten midway":
            other.cancel(job.job_id, forget=True)
        return job.payload

    jobs = connect(run, by="human:uploader")
    for n in ("SECRET", "SECRET, failing", "SECRET, forgotten midway"):
        jobs.submit(work(n, subject="SECRET subject", private=True))
    jobs.work(once=True)
    jobs.submit(work("SECRET, queued"))
    assert "job" not in [view["name"] for view in ledger.views()]
    assert "SECRET" not in str(ledger.show("jobs"))
    assert "uploader" not in str(ledger.show("jobs")[:3])
    assert jobs.status(2)["error"] == "SECRET error"
    for job_id in (1, 2, 4):
        jobs.cancel(job_id, forget=True)
    assert "SECRET" not in str(sql("select * from job"))
    with pytest.raises(BadInput, match="deleted"):
        jobs.wait(1)


def test_a_granted_role_reaches_its_own_jobs_alone(connect, connect_sql, sql, admin, ledger):
    connect().submit(work(1, lane="owners"))
    role = f"role_{uuid.uuid4().hex[:8]}"
    admin(f'create role {role} login; grant usage on schema "{SCHEMA}" to {role}')
    guest = connect_sql(user=role)
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        claim(guest)
    ledger.grant(role, "agent")
    guest("select submit_job('work', 'guests', '{}')")
    guest.refuses("tag_suits_the_role", "select submit_job('work', 'guests', '{}', 'human:editor')")
    assert sql.tuples("select job_id from due_jobs('{work}')") == [(1,)]
    assert (claim(guest), claim(guest)) == ([2], [])
    assert guest.tuples("select state from jobs order by job_id") == [("queued",), ("running",)]
    for call in ("own_job(1)", "cancel_job(1)", "end_job(1, 'done')", "report_job(1, 'step')"):
        guest.refuses("job_is_own", f"select {call}")


def test_a_worker_waits_for_jobs_until_it_is_stopped(connect):
    stop, ended = threading.Event(), []
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(
            connect().work, stop=stop, on_end=lambda job: (ended.append(job), stop.set())
        )
        connect().submit(work(subject="노트"))
        try:
            working.result(LONGEST_WAIT)
        finally:
            stop.set()
    assert pick(ended, "subject", "state") == [("노트", "done")]


def test_what_does_not_exist_is_named(connect):
    with pytest.raises(BadInput, match="no job 99999999999"):
        connect().wait(99999999999)
    with pytest.raises(BadInput, match="no job kind 'play'"):
        connect().submit(replace(work(), kind="play"))


def test_a_job_is_deleted_a_month_after_it_has_ended(connect, sql):
    jobs = connect()
    old, recent, waiting = (jobs.submit(work(lane=lane)) for lane in "abc")
    for job_id, days in ((old, 31), (recent, 29)):
        jobs.wait(job_id)
        sql(
            "update job set finished_at = now() - %s * interval '1d' where job_id = %s",
            days,
            job_id,
        )
    sql("update job set submitted_at = now() - interval '1 year'")
    new = jobs.submit(work())
    assert sql.value("select array_agg(job_id order by job_id) from job") == [recent, waiting, new]
    sql("update job set finished_at = finished_at - interval '2d'")
    jobs.work(once=True, chores=False)
    with pytest.raises(BadInput, match=f"no job {recent}"):
        jobs.status(recent)
