"""Prints the performance ratios: python -m tests.benchmarks [SMALL LARGE]"""

import compileall
import os
import statistics
import sys
from contextlib import closing
from pathlib import Path

import psycopg
from tests.benchmarks import measures, workload
from tests.benchmarks.measures import CHOICES, Analyst, by_turns, status
from tests.generated import scratch_server

import groundbook

TRIES = 3


def fresh(server, name, template="catalogue"):
    """A copy of a ledger, by default of the one with the sources and no run."""
    with psycopg.connect(server.url("postgres"), autocommit=True) as admin:
        admin.execute(f"drop database if exists {name} with (force)")
        admin.execute(f"create database {name} template {template} strategy file_copy")
        admin.execute("checkpoint")
    return server.url(name)


def loaded(server, folder, count, tier="markers"):
    """A ledger with `count` runs, and the seconds and memory of loading them."""
    path = workload.write_runs(folder / "runs.jsonl", count)
    url = fresh(server, f"{tier}_{count}")
    return url, *measures.check_command(url, path, tier)


def loading(server, folder, small, large):
    """Each measure's name, its value and floor, and its target."""
    rounds = []
    for _ in range(TRIES):
        url, *costs = loaded(server, folder, small)
        at_wording = loaded(server, folder, small, "wording")[1]
        rounds.append((*costs, at_wording, measures.copy_floor(url, small, 3)))
    seconds, memory, at_wording, copy = map(statistics.median, zip(*rounds, strict=True))
    yield f"check of {small:,} runs / COPY", seconds, copy, 12
    yield "the same at wording / at markers", at_wording, seconds, 2
    yield "check of one answer / connect", *measures.one_answer_command(url, folder, 21), 2
    yield "one answer, connected / insert", *measures.one_answer_connected(url, 300), 18
    ten_runs = loaded(server, folder, 10, "wording")[0]
    yield "gate / importing Great Expectations", *measures.gate_command(ten_runs, 5), 1.3
    _, big_seconds, big_memory = loaded(server, folder, large)
    yield f"check, a run, {large:,} / {small:,}", big_seconds / large, seconds / small, 1.2
    yield f"peak memory, {large:,} / {small:,}", big_memory, memory, 1.2


def reading(server, folder, small, large):
    """Of the ledgers that `loading` left."""
    growth = f"{large:,} / {small:,}"
    url, small_url = server.url(f"markers_{large}"), server.url(f"markers_{small}")
    banned_url = fresh(server, "banned", template=f"markers_{large}")
    measures.add_terms_and_figures(banned_url, folder)
    with (
        closing(Analyst(url, large)) as big,
        closing(Analyst(small_url, small)) as little,
        closing(Analyst(banned_url, large)) as banned,
    ):
        for name, actions, tries, target in (
            (f"one run_metrics row, {growth}", (big.one_run, little.one_run), 101, 1.3),
            (
                f"1,000 rows by a subquery, {growth}",
                (big.many_runs, little.many_runs),
                CHOICES,
                1.3,
            ),
            (
                "their sentences / with jit off",
                (big.their_sentences, big.the_same_uncompiled),
                5,
                "none",
            ),
            ("cohort_metrics / count(*)", (big.all_cohorts, big.count_steps), 11, 4),
            ("one cohort / all cohorts", (big.one_cohort, big.all_cohorts), 11, 0.1),
            ("one day / all cohorts", (big.one_day, big.all_cohorts), 11, 0.1),
            (
                "cohort_metrics with terms / with none",
                (banned.all_cohorts, big.all_cohorts),
                11,
                1.5,
            ),
            (
                "status with terms and figures / with none",
                (status(banned_url), status(url)),
                9,
                1.5,
            ),
            (f"status, {growth}", (status(url), status(small_url)), 9, 4),
        ):
            yield name, *by_turns(actions, tries), target
    yield f"gate's memory, {growth}", *map(measures.gate_memory, (url, small_url)), 1.2

    workload.write_sources(folder / "decks", reworded=10)
    with groundbook.connect(url, home=server.home) as ledger:
        ledger.sources.sync()
    workload.write_sources(folder / "decks")
    with closing(Analyst(url, large)) as revised:
        times = by_turns((revised.all_cohorts, revised.count_steps), 11)
    yield "cohort_metrics, a tenth reworded / count(*)", *times, 8


def ratios(server, folder, small, large):
    workload.write_sources(folder / "decks")
    with groundbook.connect("catalogue", home=server.home) as ledger:
        ledger.sources.add(folder / "decks")
    yield from loading(server, folder, small, large)
    yield from reading(server, folder, small, large)
    times = [measures.workers(loaded(server, folder, 30, "wording")[0], n) for n in (1, 2)]
    yield "one worker / two workers, at least", *times, 1.7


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
