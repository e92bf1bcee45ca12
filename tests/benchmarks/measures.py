"""Each measure of the product, and the floor that it is divided by. All times are medians."""

import os
import random
import statistics
import subprocess
import sys
import time

import psycopg
from tests.benchmarks import workload

import groundbook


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


def check_command(url, path):
    """Seconds and peak memory of one whole `check`."""
    command = [sys.executable, "-m", "groundbook", "--db", url, "check", os.fspath(path)]
    said = subprocess.check_output([sys.executable, "-c", _WATCHER, *command], text=True)
    status, seconds, memory = said.split()
    if status not in ("0", "1"):
        raise RuntimeError(f"check ended with status {status}")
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
        ours.append(check_command(url, path)[0])
        floors.append(median_seconds(lambda _: subprocess.run(bare, check=True), 1))
    return statistics.median(ours), statistics.median(floors)


def one_answer_connected(url, tries):
    runs = [run for run, _, _ in workload.runs(tries, seed=3)]
    with groundbook.connect(url) as ledger, psycopg.connect(url) as bare:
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

        def timed(query, params=lambda: None, tries=tries):
            return median_seconds(lambda _: analyst.execute(query, params()).fetchall(), tries)

        metrics = "select * from akm.run_metrics where run_id = "
        return {
            "one": timed(metrics + "%s", lambda: [dice.choice(ids)], tries * 10),
            "many": timed(
                metrics + "any(%s)", lambda: [dice.sample(ids, min(1000, count))], tries * 2
            ),
            "cohorts": timed("select * from akm.cohort_metrics"),
            "count": timed("select count(*) from akm.evidence_state", tries=tries * 2),
        }
