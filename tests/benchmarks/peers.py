"""The same runs in Groundbook, MLflow and Phoenix: python -m tests.benchmarks.peers [RUNS]"""

import json
import os
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
from tests.benchmarks import measures, workload
from tests.benchmarks.peer_servers import CPUS, PATIENCE_SECONDS, MLflow, Phoenix
from tests.generated import scratch_server

import groundbook
from groundbook.database import launcher
from groundbook.version import __version__

BATCH = 512  # What OpenTelemetry's batch processor sends at once.
TRIES = 21
# Each tool first stores these untimed, so that none pays for its lazy imports and connections.
WARM_UP = {"count": 8, "seed": 3}

NOTES = f"""
Each tool has a database of its own on one embedded Postgres, and runs alone, with telemetry off.
Every run has its id, time, cohort, question, answer, and the slides that it retrieved and read.

Loading is one try, and ends when every run is in the database.
  Groundbook: the whole `check --support markers`, with its start and its reading of the file. It
    splits sentences, resolves citations and gives verdicts. The sources are there already.
  The others: OTLP over HTTP to a running server, {CPUS} requests at a time, each with up to {BATCH}
    runs of one cohort. A run is one span, the least that they can store; a traced application
    sends several. Encoding the requests is not timed. They keep the answer as text, and neither
    split nor check it.
One cohort is the median of {TRIES} tries, after VACUUM ANALYZE.
  Groundbook: every column of `cohort_metrics where cohort = ...`, by SQL on an open connection.
  The others: the number of runs alone, by HTTP from MLflow's trace metrics and Phoenix's GraphQL.
    A cohort is an experiment or a project, made beforehand, so they need no filter on attributes.
    They can also total latency, tokens, cost and scores, which these runs do not have.
Bytes are the growth of all tables and indexes. Groundbook's include a row for each sentence and
each step of evidence, and leave out the sources, which the others are not given."""


def size(database):
    query = "select sum(pg_total_relation_size(relid))::bigint from pg_stat_user_tables"
    return database.execute(query).fetchone()[0]


def wait_until_stored(database, table, count):
    """Phoenix answers a request before it stores the spans, and drops those that it cannot."""
    stored, last_grew = 0, time.monotonic()
    while (now := database.execute(f"select count(*) from {table}").fetchone()[0]) != count:
        if now > stored:
            stored, last_grew = now, time.monotonic()
        if now > count or time.monotonic() - last_grew > PATIENCE_SECONDS:
            raise RuntimeError(f"{table} has {now:,} rows, not {count:,}")
        # Seldom while much is left, since counting takes CPU from the tool.
        time.sleep(1 if count - now > 2000 else 0.05)


def measure(url, table, loader, runs_in, count):
    """Seconds to load, seconds for one cohort's totals, and bytes a run.

    `loader` does what is not timed, and gives the function that loads.
    """
    with psycopg.connect(url, autocommit=True) as database:
        loader(**WARM_UP)()
        wait_until_stored(database, table, WARM_UP["count"])
        load, before = loader(count=count), size(database)
        database.execute("checkpoint")
        start = time.perf_counter()
        load()
        wait_until_stored(database, table, WARM_UP["count"] + count)
        loading = time.perf_counter() - start
        database.execute("vacuum analyze")
        grown = size(database) - before

    cohorts = [run["cohort"] for run, _, _ in workload.runs(count)]
    cohort = cohorts[0]
    meant = cohorts.count(cohort)
    meant += sum(run["cohort"] == cohort for run, _, _ in workload.runs(**WARM_UP))
    if (said := runs_in(cohort)) != meant:
        raise RuntimeError(f"{cohort} has {said} runs, not {meant}")
    return loading, measures.median_seconds(lambda _: runs_in(cohort), TRIES), grown / count


def ours(server, folder, count):
    workload.write_sources(folder / "decks")
    with groundbook.connect("ours", schema="akm", home=server.home) as ledger:
        ledger.sources.add(folder / "decks")
    url = server.url("ours")

    def loader(**which):
        path = workload.write_runs(folder / "runs.jsonl", **which)
        return lambda: measures.check_command(url, path)

    with psycopg.connect(url, autocommit=True, prepare_threshold=None) as analyst:

        def runs_in(cohort):
            query = "select runs, * from akm.cohort_metrics where cohort = %s"
            return analyst.execute(query, [cohort]).fetchone()[0]

        return measure(url, "akm.run", loader, runs_in, count)


def requests(peer, runs):
    """Each OTLP request's cohort and body."""
    spans = defaultdict(list)
    for run, _, _ in runs:
        spans[run["cohort"]].append((run["run_id"], run["created_at"], peer.attributes(run)))
    batches = [
        (cohort, each[start : start + BATCH])
        for cohort, each in spans.items()
        for start in range(0, len(each), BATCH)
    ]
    bodies = subprocess.check_output(
        [peer.python, "-I", Path(__file__).with_name("peer_spans.py")],
        input="\n".join(json.dumps(batch) for _, batch in batches),
        text=True,
    )
    return [
        (cohort, bytes.fromhex(body))
        for (cohort, _), body in zip(batches, bodies.split(), strict=True)
    ]


def theirs(peer, server, folder, count):
    peer.install()
    launcher.start(server, peer.name.lower())
    url = server.url(peer.name.lower())
    with peer.serving(url, folder), ThreadPoolExecutor(CPUS) as senders:
        cohorts = [f"cohort-{number}" for number in range(workload.COHORTS)]
        ids = dict(zip(cohorts, senders.map(peer.add_cohort, cohorts), strict=True))

        def loader(**which):
            ready = [(ids[cohort], body) for cohort, body in requests(peer, workload.runs(**which))]
            return lambda: list(senders.map(lambda request: peer.export(*request), ready))

        return measure(url, "spans", loader, lambda cohort: peer.runs_in(ids[cohort]), count)


def show(name, loading, totals, size):
    print(f"{name:24} {loading:12.2f} {totals:15.4f} {size:13,.0f}", flush=True)


def main(count=10_000):
    os.environ["GROUNDBOOK_SCHEMA"] = "akm"
    with scratch_server() as server:
        folder = server.home
        title = f"{count:,} runs"
        print(f"{title:24} {'loading, s':>12} {'one cohort, s':>15} {'bytes a run':>13}")
        show(f"Groundbook {__version__}", *ours(server, folder, count))
        for peer in (MLflow(), Phoenix()):
            show(f"{peer.name} {peer.version}", *theirs(peer, server, folder, count))
        print(NOTES)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
