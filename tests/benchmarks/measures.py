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


def median_seconds(action, tries):
    times = []
    for attempt in range(tries):
        start = time.perf_counter()
        action(attempt)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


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
    ours, floors = [], []
    for attempt in range(tries):
        path = workload.write_runs(folder / "one.jsonl", 1, seed=100 + attempt)
        ours.append(check_command(url, path, "wording")[0])
        floors.append(median_seconds(lambda _: subprocess.run(bare, check=True), 1))
    return statistics.median(ours), statistics.median(floors)


def one_answer_connected(url, tries):
    runs = [run for run, _, _ in workload.runs(tries, seed=3)]
    with groundbook.connect(url, support="markers") as ledger, psycopg.connect(url) as bare:
        bare.execute("create table bare (answer text)")

        def insert(attempt):
            bare.execute("insert into bare values (%s)", [runs[attempt]["answer"]])
            bare.commit()

        # In turns, so that both meet the same disk.
        pairs = [
            (
                median_seconds(lambda _, run=run: ledger.check(run), 1),
                median_seconds(lambda _, attempt=attempt: insert(attempt), 1),
            )
            for attempt, run in enumerate(runs)
        ]
    return tuple(statistics.median(times) for times in zip(*pairs, strict=True))


def queries(url, count, tries):
    """Seconds of each query, as an analyst's plain connection runs it."""
    dice = random.Random(4)
    ids = [f"s2-{number:06}" for number in range(count)]
    with psycopg.connect(url, autocommit=True, prepare_threshold=None) as analyst:
        analyst.execute("vacuum analyze")
        analyst.execute("set jit = on; set work_mem = '4MB'")  # Postgres's own defaults.

        def timed(query, params=lambda: None, tries=tries):
            return median_seconds(lambda _: analyst.execute(query, params()).fetchall(), tries)

        def some_runs():
            analyst.execute("truncate chosen")
            analyst.execute(
                "insert into chosen select unnest(%s::text[])", [dice.sample(ids, many)]
            )
            analyst.execute("analyze chosen")
            query = "select * from akm.run_metrics where run_id in (select run_id from chosen)"
            return timed(query, tries=1)

        many = min(1000, count)
        analyst.execute("create temporary table chosen (run_id text)")
        day = workload.FIRST_DAY + timedelta(50)
        return {
            "one": timed(
                "select * from akm.run_metrics where run_id = %s",
                lambda: [dice.choice(ids)],
                tries * 10,
            ),
            "many": statistics.median(some_runs() for _ in range(tries * 2)),
            "cohorts": timed("select * from akm.cohort_metrics"),
            "cohort": timed("select * from akm.cohort_metrics where cohort = 'cohort-7'"),
            "day": timed(f"select * from akm.daily_metrics where day = '{day}'"),
            "count": timed("select count(*) from akm.evidence_state", tries=tries * 2),
        }


def status(url, tries):
    """Through a new connection each time, so that planning counts as it does for the command."""

    def once(_):
        with groundbook.connect(url) as ledger:
            ledger.status()

    return median_seconds(once, tries)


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
    pairs = [
        [median_seconds(lambda _, c=c: subprocess.run(c, capture_output=True), 1) for c in commands]
        for _ in range(tries)
    ]
    return tuple(statistics.median(times) for times in zip(*pairs, strict=True))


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
