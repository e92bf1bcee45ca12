"""Each measure of the product, and the floor that it is divided by. All times are medians."""

import os
import random
import statistics
import subprocess
import sys
import time
from datetime import timedelta

import psycopg
from tests.benchmarks import workload

import groundbook

GROUNDBOOK = [sys.executable, "-m", "groundbook"]
CHOICES = 21  # So many lists of runs, since a list that was just read is in every cache.


def median_seconds(action, tries):
    times = []
    for attempt in range(tries):
        start = time.perf_counter()
        action(attempt)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def by_turns(actions, tries):
    """The median seconds of each. They take turns, so that a slow spell slows all alike."""
    rounds = [
        [median_seconds(lambda _, act=act, turn=turn: act(turn), 1) for act in actions]
        for turn in range(tries)
    ]
    return tuple(map(statistics.median, zip(*rounds, strict=True)))


# A child's peak memory starts at its parent's, so the command is started by a small process.
_WATCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode
print(status, time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def check_command(url, path, tier="markers"):
    return watched(url, "check", os.fspath(path), "--support", tier)


def gate_memory(url):
    return watched(url, "gate", "citations", "--support", "markers")[1]


def watched(url, *arguments):
    """Seconds and peak memory of one whole command."""
    command = [*GROUNDBOOK, "--db", url, *arguments]
    said = subprocess.check_output([sys.executable, "-c", _WATCHER, *command], text=True)
    status, seconds, memory = said.split()
    if status not in ("0", "1"):
        raise RuntimeError(f"{arguments[0]} ended with status {status}")
    return float(seconds), int(memory)


def copy_floor(url, count, tries):
    tables = {"runs": [], "sentences": [], "steps": []}
    for run, sentences, cites in workload.runs(count):
        run_id = run["run_id"]
        tables["runs"].append((run_id, run["question"], run["answer"], run["cohort"]))
        tables["sentences"] += [(run_id, place, text) for place, text in enumerate(sentences, 1)]
        for state, names in (("candidate", run["retrieved"]), ("direct_read", run["read"])):
            tables["steps"] += [(run_id, None, *name.split(":"), state) for name in names]
        for place, cited in enumerate(cites, 1):
            tables["steps"] += [(run_id, place, *slide, "claim_supported") for slide in cited]

    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(
            """create table runs (run_id text, question text, answer text, cohort text);
               create table sentences (run_id text, place integer, text text);
               create table steps (run_id text, place int, source text, slide int, state text)"""
        )

        def copy_all(_):
            with connection.transaction():
                for table, rows in tables.items():
                    with connection.cursor().copy(f"copy {table} from stdin") as copy:
                        for row in rows:
                            copy.write_row(row)

        seconds = median_seconds(copy_all, tries)
        connection.execute("drop table runs, sentences, steps")
    return seconds


def one_answer_command(url, folder, tries):
    bare = [sys.executable, "-c", "import psycopg, sys; psycopg.connect(sys.argv[1])", url]
    paths = [workload.write_runs(folder / f"{n}.jsonl", 1, seed=100 + n) for n in range(tries)]

    def ours(turn):
        command = [*GROUNDBOOK, "--db", url, "check", paths[turn], "--support", "wording"]
        if subprocess.run(command, stdout=subprocess.DEVNULL).returncode not in (0, 1):
            raise RuntimeError("check failed")

    return by_turns([ours, lambda _: subprocess.run(bare, check=True)], tries)


def one_answer_connected(url, tries):
    runs = [run for run, _, _ in workload.runs(tries, seed=3)]
    with groundbook.connect(url, support="markers") as ledger, psycopg.connect(url) as bare:
        bare.execute("create table bare (answer text)")

        def insert(attempt):
            bare.execute("insert into bare values (%s)", [runs[attempt]["answer"]])
            bare.commit()

        return by_turns([lambda attempt: ledger.check(runs[attempt]), insert], tries)


class Analyst:
    """A plain connection to a ledger of `count` runs. Each method is an action for `by_turns`."""

    def __init__(self, url, count):
        self._connection = psycopg.connect(url, autocommit=True, prepare_threshold=None)
        self._ids = [f"s2-{number:06}" for number in range(count)]
        self._dice = random.Random(4)
        self._connection.execute("vacuum analyze")
        # Postgres's own defaults, in place of the embedded server's.
        self._connection.execute("set jit = on; set work_mem = '4MB'; set random_page_cost = 4")
        for turn in range(CHOICES):
            self._connection.execute(
                f"create temporary table chosen_{turn} as select unnest(%s::text[]) as run_id",
                [self._dice.sample(self._ids, min(1000, count))],
            )
            self._connection.execute(f"analyze chosen_{turn}")

    def _fetch(self, query, *params):
        self._connection.execute(query, params or None).fetchall()

    def one_run(self, _):
        self._fetch("select * from akm.run_metrics where run_id = %s", self._dice.choice(self._ids))

    def many_runs(self, turn):
        self._fetch(f"select * from akm.run_metrics where run_id in (table chosen_{turn})")

    def their_sentences(self, turn):
        self._fetch(f"select * from akm.sentences where run_id in (table chosen_{turn})")

    def the_same_uncompiled(self, turn):
        with self._connection.transaction():
            self._fetch("select set_config('jit', 'off', true)")
            self.their_sentences(turn)

    def all_cohorts(self, _):
        self._fetch("select * from akm.cohort_metrics")

    def one_cohort(self, turn):
        self._fetch("select * from akm.cohort_metrics where cohort = %s", f"cohort-{turn}")

    def one_day(self, turn):
        day = workload.FIRST_DAY + timedelta(turn)
        self._fetch("select * from akm.daily_metrics where day = %s::date", day)

    def count_steps(self, _):
        self._fetch("select count(*) from akm.evidence_state")

    def close(self):
        self._connection.close()


def status(url):
    """Through a new connection each time, so that planning counts as it does for the command."""

    def once(_):
        with groundbook.connect(url) as ledger:
            ledger.status()

    return once


def add_terms_and_figures(url, folder):
    """200 terms, most of which some answers have, and 50 figures."""
    rare = [word for is_korean in (0, 1) for word in workload.vocabulary(is_korean)[-125:]]
    random.Random(5).shuffle(rare)
    (folder / "terms.csv").write_text("\n".join(["term", *rare[:200]]), "utf-8")
    figures = (f"figure-{number},{word}" for number, word in enumerate(rare[200:]))
    (folder / "figures.csv").write_text("\n".join(["figure_id,phrase", *figures]), "utf-8")
    with groundbook.connect(url, by="agent:benchmark") as ledger:
        ledger.load("terms", folder / "terms.csv")
        ledger.load("figures", folder / "figures.csv")


def gate_command(url, tries):
    commands = (
        [*GROUNDBOOK, "--db", url, "gate", "citations", "--support", "wording"],
        [sys.executable, "-c", "import great_expectations"],
    )
    return by_turns(
        [lambda _, c=c: subprocess.run(c, capture_output=True) for c in commands], tries
    )


def workers(url, count):
    """Seconds for so many workers, each on a CPU of its own, to judge all that is unjudged."""
    cpus = sorted(os.sched_getaffinity(0))
    command = [*GROUNDBOOK, "--db", url, "worker", "--once", "--support", "local"]
    start = time.perf_counter()
    running = [
        subprocess.Popen(["taskset", "-c", str(cpu), *command], stdout=subprocess.DEVNULL)
        for cpu in cpus[:count]
    ]
    if any([worker.wait() for worker in running]):  # noqa: C419 (all are waited for)
        raise RuntimeError("a worker failed")
    return time.perf_counter() - start
