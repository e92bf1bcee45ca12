"""Prints the performance ratios: python -m tests.benchmarks [SMALL LARGE]"""

import compileall
import os
import statistics
import sys
from pathlib import Path

import psycopg
from tests.benchmarks import measures, workload
from tests.generated import scratch_server

import groundbook

TRIES = 3


def fresh(server, name):
    """A ledger with the sources and no run."""
    with psycopg.connect(server.url("postgres"), autocommit=True) as admin:
        admin.execute(f"drop database if exists {name} with (force)")
        admin.execute(f"create database {name} template catalogue")
        admin.execute("checkpoint")
    return server.url(name)


def loaded(server, folder, count, tier="markers", tries=TRIES):
    """A ledger with `count` runs, and the median seconds and memory of loading them."""
    path = workload.write_runs(folder / "runs.jsonl", count)
    name = f"{tier}_{count}"
    costs = [measures.check_command(fresh(server, name), path, tier) for _ in range(tries)]
    return server.url(name), *map(statistics.median, zip(*costs, strict=True))


def ratios(server, folder, small, large):
    """Each measure's name, its value and floor, and its target."""
    workload.write_sources(folder / "decks")
    with groundbook.connect("catalogue", schema="akm", home=server.home) as ledger:
        ledger.sources.add(folder / "decks")
    url, seconds, memory = loaded(server, folder, small)
    yield f"check of {small:,} runs / COPY", seconds, measures.copy_floor(url, small, 5), 12
    yield (
        "the same at wording / at markers",
        loaded(server, folder, small, "wording")[1],
        seconds,
        2,
    )
    yield "check of one answer / connect", *measures.one_answer_command(url, folder, 11), 2
    yield "one answer, connected / insert", *measures.one_answer_connected(url, 300), 18
    ten_runs = loaded(server, folder, 10, "wording", 1)[0]
    yield "gate / importing Great Expectations", *measures.gate_command(ten_runs, 5), 1.3

    big_url, big_seconds, big_memory = loaded(server, folder, large, tries=1)
    growth = f"{large:,} / {small:,}"
    yield f"check, a run, {growth}", big_seconds / large, seconds / small, 1.2
    yield f"peak memory, {growth}", big_memory, memory, 1.2
    at_large, at_small = measures.queries(big_url, large, 5), measures.queries(url, small, 5)
    yield f"one run_metrics row, {growth}", at_large["one"], at_small["one"], 1.3
    yield f"1,000 rows by a subquery, {growth}", at_large["many"], at_small["many"], 1.3
    yield "cohort_metrics / count(*)", at_large["cohorts"], at_large["count"], 4
    yield "one cohort / all cohorts", at_large["cohort"], at_large["cohorts"], 0.1
    yield "one day / all cohorts", at_large["day"], at_large["cohorts"], 0.1
    yield f"gate's memory, {growth}", measures.gate_memory(big_url), measures.gate_memory(url), 1.2
    status = measures.status(big_url, 5)
    yield f"status, {growth}", status, measures.status(url, 5), 4

    measures.add_terms_and_figures(big_url, folder)
    banned = measures.queries(big_url, large, 5)
    yield "cohort_metrics with terms / with none", banned["cohorts"], at_large["cohorts"], 1.5
    yield "status with terms and figures / with none", measures.status(big_url, 5), status, 1.5

    times = [measures.workers(loaded(server, folder, 30, "wording", 1)[0], n) for n in (1, 2)]
    yield "one worker / two workers, at least", *times, 1.7

    workload.write_sources(folder / "decks", reworded=10)
    with groundbook.connect(big_url, schema="akm", home=server.home) as ledger:
        ledger.sources.sync()
    revised = measures.queries(big_url, large, 5)
    yield "cohort_metrics, a tenth reworded / count(*)", revised["cohorts"], revised["count"], 8


def main(small=10_000, large=100_000):
    os.environ["GROUNDBOOK_SCHEMA"] = "akm"
    # As after an install: the floors' libraries have their bytecode, too.
    compileall.compile_dir(Path(groundbook.__file__).parent, quiet=1)
    with scratch_server() as server:
        folder = server.home
        print(f"{'measure':44} {'ratio':>6} {'target':>6}   value / floor")
        for name, value, floor, target in ratios(server, folder, small, large):
            line = f"{name:44} {value / floor:6.2f} {target:>6}   {value:.4g} / {floor:.4g}"
            print(line, flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
