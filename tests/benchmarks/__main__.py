"""Prints the performance ratios: python -m tests.benchmarks [SMALL LARGE]"""

import os
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

import psycopg
from tests.benchmarks import measures, workload

import groundbook
from groundbook.database import launcher
from groundbook.database.embedded import Server

TRIES = 3


def loaded(server, folder, count):
    """A ledger with `count` runs, and the median seconds and memory of loading them."""
    path = workload.write_runs(folder / "runs.jsonl", count)
    name, tries = f"runs_{count}", []
    with psycopg.connect(server.url("postgres"), autocommit=True) as admin:
        for _ in range(TRIES):
            admin.execute(f"drop database if exists {name} with (force)")
            admin.execute(f"create database {name} template catalogue")
            admin.execute("checkpoint")
            tries.append(measures.check_command(server.url(name), path))
    return server.url(name), *map(statistics.median, zip(*tries, strict=True))


def ratios(server, folder, small, large):
    """Each measure's name, its value and floor, and its two targets."""
    workload.write_sources(folder / "decks")
    with groundbook.connect("catalogue", schema="akm", home=server.home) as ledger:
        ledger.sources.add(folder / "decks")
    url, seconds, memory = loaded(server, folder, small)
    yield f"check of {small:,} runs / COPY", seconds, measures.copy_floor(url, small, 5), 20, 10
    at_small = measures.queries(url, small, 5)
    yield f"cohort_metrics / count(*), {small:,}", at_small["cohorts"], at_small["count"], 40, 20
    yield "check of one answer / connect", *measures.one_answer_command(url, folder, 11), 3, 2
    yield "one answer, connected / insert", *measures.one_answer_connected(url, 300), 30, 15

    big_url, big_seconds, big_memory = loaded(server, folder, large)
    growth = f"{large:,} / {small:,}"
    yield f"check, a run, {growth}", big_seconds / large, seconds / small, 1.5, 1.2
    yield f"peak memory, {growth}", big_memory, memory, 1.5, 1.2
    at_large, at_small = measures.queries(big_url, large, 5), measures.queries(url, small, 5)
    yield f"one run_metrics row, {growth}", at_large["one"], at_small["one"], 1.5, 1.2
    yield f"1,000 rows by id, {growth}", at_large["many"], at_small["many"], 2, 1.3
    yield f"cohort_metrics / count(*), {large:,}", at_large["cohorts"], at_large["count"], 40, 20

    workload.write_sources(folder / "decks", reworded=10)
    with groundbook.connect(big_url, schema="akm", home=server.home) as ledger:
        ledger.sources.sync()
    revised = measures.queries(big_url, large, 5)
    yield "the same, every source revised", revised["cohorts"], revised["count"], "-", "-"


def main(small=10_000, large=100_000):
    os.environ["GROUNDBOOK_SCHEMA"] = "akm"
    folder = Path(tempfile.mkdtemp(prefix="groundbook-bench-")).resolve()
    folder.chmod(0o755)
    server = Server(folder)
    try:
        print(f"{'measure':44} {'ratio':>6} {'first':>6} {'second':>6}   value / floor")
        for name, value, floor, first, second in ratios(server, folder, small, large):
            line = (
                f"{name:44} {value / floor:6.2f} {first:>6} {second:>6}   {value:.4g} / {floor:.4g}"
            )
            print(line, flush=True)
    finally:
        launcher.stop(server)
        shutil.rmtree(folder)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
