"""A worker: one thread and one connection for each lane that has work."""

from collections.abc import Callable, Sequence
from threading import Event, Thread

from groundbook.database.opening import url_of
from groundbook.database.session import Database, Record, open_connection
from groundbook.queue.runner import Runner
from groundbook.readers.text import clean

POLL_SECONDS = 0.5


def work(
    main: Runner,
    lanes: Sequence[str],
    once: bool,
    stop: Event,
    on_end: Callable[[Record], None] | None,
) -> None:
    threads: dict[str, Thread] = {}
    failures: list[BaseException] = []

    def drain(lane: str) -> None:
        try:
            with open_connection(url_of(main.settings)) as connection:
                runner = Runner(Database(connection, main.database.schema), main.settings, ())
                runner.handlers = main.handlers  # A kind that cannot run here is dropped for all.
                while not stop.is_set() and (row := runner.claim(lane=lane)):
                    runner.run_other(row)
                    query = "select * from {schema}.jobs where job_id = %s and finished_at notnull"
                    for ended in runner.database.rows(query, [row["job_id"]]):
                        if on_end:
                            on_end(ended)
        except BaseException as error:
            failures.append(error)

    while not (stop.is_set() or failures):
        threads = {lane: thread for lane, thread in threads.items() if thread.is_alive()}
        for lane in _due_lanes(main, lanes) - threads.keys():
            # A daemon, so that Ctrl-C need not wait for a model. Its job is then taken up again.
            threads[lane] = Thread(target=drain, args=[lane], daemon=True)
            threads[lane].start()
        if threads:
            next(iter(threads.values())).join(POLL_SECONDS)
        elif once:
            break
        else:
            stop.wait(POLL_SECONDS)
    if failures:
        stop.set()
    for thread in threads.values():
        thread.join()
    if failures:
        raise failures[0]


def _due_lanes(runner: Runner, lanes: Sequence[str]) -> set[str]:
    query = "select array(select distinct lane::text from {schema}.due_jobs(%s::text[]))"
    due = set(runner.database.value(query, [list(runner.handlers)]))
    return due & set(map(clean, lanes)) if lanes else due
