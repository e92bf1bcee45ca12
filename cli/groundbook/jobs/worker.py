"""A worker: one thread and one connection for each lane that has work."""

from collections.abc import Callable, Sequence
from threading import Event, Thread

from groundbook.database.clients import open_connection
from groundbook.database.connecting import url_of
from groundbook.database.session import Database, Record
from groundbook.errors import GroundbookError, notices
from groundbook.jobs.runner import Runner
from groundbook.readers.text import clean
from groundbook.settings import Settings

POLL_SECONDS = 0.25
CHORE_SECONDS = 10


def work(
    main: Runner,
    lanes: Sequence[str],
    once: bool,
    chores: bool,
    stop: Event,
    on_end: Callable[[Record], None] | None,
) -> None:
    threads: dict[str, Thread] = {}
    failures: list[BaseException] = []

    def drain(lane: str) -> None:
        try:
            with open_connection(url_of(main.settings)) as connection:
                database = Database(connection, main.database.schema)
                runner = Runner(database, main.settings, main.handlers.values())
                runner.passed = main.passed
                while not stop.is_set() and (row := runner.claim(lane=lane)):
                    runner.run_other(row)
                    query = "select * from {schema}.jobs where job_id = %s and finished_at notnull"
                    for ended in database.rows(query, [row["job_id"]]):
                        if on_end:
                            on_end(ended)
        except BaseException as error:
            failures.append(error)

    def do_chores() -> None:
        try:
            with open_connection(url_of(main.settings)) as connection:
                database = Database(connection, main.database.schema)
                while not stop.is_set():
                    for handler in main.handlers.values():
                        if handler.chore:
                            _try(handler.chore, database, main.settings, stop)
                    if once or stop.wait(CHORE_SECONDS):
                        break
        except BaseException as error:
            failures.append(error)

    if chores and not lanes:
        threads[""] = Thread(target=do_chores, daemon=True)  # No lane has this name.
        threads[""].start()
    while not (stop.is_set() or failures):
        threads = {lane: thread for lane, thread in threads.items() if thread.is_alive()}
        due = main.due_lanes() - threads.keys()
        for lane in due & set(map(clean, lanes)) if lanes else due:
            # A daemon, so that Ctrl-C need not wait for a model. Its job is then taken up again.
            threads[lane] = Thread(target=drain, args=[lane], daemon=True)
            threads[lane].start()
        if once and not threads:
            break
        stop.wait(POLL_SECONDS)
    if failures:
        stop.set()
    for thread in threads.values():
        thread.join()
    if failures:
        raise failures[0]


def _try(
    chore: Callable[[Database, Settings, Event], None],
    database: Database,
    settings: Settings,
    stop: Event,
) -> None:
    """A chore that fails stays due, and must not stop the jobs."""
    try:
        chore(database, settings, stop)
    except GroundbookError as error:
        if database.connection.closed:
            raise
        notices.warning(str(error))
