"""Prints search's ranking and ratios: python -m tests.benchmarks.search [SMALL LARGE]"""

import os
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
from tests.benchmarks import questions
from tests.benchmarks.measures import median_seconds
from tests.generated import scratch_server

import groundbook

SLIDES_A_SOURCE, TRIES = 100, 61


@contextmanager
def holding(server, pages):
    """A new ledger with these pages, and a plain connection to it."""
    folder = Path(tempfile.mkdtemp(dir=server.home))
    for number, at in enumerate(range(0, len(pages), SLIDES_A_SOURCE)):
        text = "\f".join(page.replace("\f", " ") for page in pages[at : at + SLIDES_A_SOURCE])
        (folder / f"{number}.txt").write_text(text, encoding="utf-8")
    with psycopg.connect(server.url("postgres"), autocommit=True) as admin:
        admin.execute("drop database if exists pages with (force)")
        admin.execute("create database pages template blank")
    url = server.url("pages")
    with groundbook.connect(url) as ledger, psycopg.connect(url, autocommit=True) as plain:
        ledger.sources.add(folder)
        plain.execute("vacuum analyze")
        yield ledger, plain


def shares(best, asked):
    """Of the questions, how many have the right page first, and how many in the first five."""
    found = [(best(question), right) for question, right in asked]
    return " ".join(
        f"{sum(right in pages[:depth] for pages, right in found) / len(asked):7.1%}"
        for depth in (1, 5)
    )


def ranking(server):
    korean = questions.klue()
    print(f"{'questions':48} {'first':>7} {'in 5':>7}   {'plain BM25':>15}")
    for name, (pages, asked) in {
        "KLUE": korean,
        "KLUE, half the spaces": questions.unspaced(*korean),
        "Headings": questions.lecture_notes(),
        "WiCE": questions.wice(),
    }.items():
        with holding(server, pages) as (ledger, _):

            def best(question):
                hits = ledger.sources.search(question, limit=5)
                return [int(hit["source"]) * SLIDES_A_SOURCE + hit["slide"] - 1 for hit in hits]

            ours, plain = shares(best, asked), shares(questions.plain_bm25(pages), asked)
        print(
            f"{f'{name}: {len(asked):,} over {len(pages)} pages':48} {ours}   {plain}", flush=True
        )


def ratios(server, small, large):
    """Each measure's name, its value and floor, and its target."""
    asked = [question for question, _ in questions.klue()[1]]

    def seconds(ledger):
        # Two hypotheses together are as long as a real question.
        return median_seconds(
            lambda at: ledger.sources.search(f"{asked[at * 7]} {asked[at * 7 + 3]}"), TRIES
        )

    with holding(server, questions.filled(1000, 25)) as (ledger, plain):
        scan = "select count(*) from akm.slides where text like '%정부%'"
        floor = median_seconds(lambda _: plain.execute(scan).fetchall(), TRIES)
        yield "search, 1,000 full pages / like", seconds(ledger), floor, 5
    times = []
    for count in (large, small):
        with holding(server, questions.filled(count, 3)) as (ledger, _):
            times.append(seconds(ledger))
    yield f"search, {large:,} / {small:,} slides", *times, 3


def main(small=20_000, large=200_000):
    if not questions.DATA.exists():
        sys.exit("Search is measured on ../shared/data, which is not beside this checkout.")
    os.environ["GROUNDBOOK_SCHEMA"] = "akm"
    with scratch_server() as server:
        groundbook.connect("blank", home=server.home).close()
        ranking(server)
        print(f"{'measure':48} {'ratio':>7} {'target':>7}   value / floor")
        for name, value, floor, target in ratios(server, small, large):
            said = f"{name:48} {value / floor:7.2f} {target:>7}   {value:.4g} / {floor:.4g}"
            print(said, flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
