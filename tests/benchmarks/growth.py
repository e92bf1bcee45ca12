"""Prints what ten times the input costs: python -m tests.benchmarks.growth [CHARACTERS]"""

import gc
import logging
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
from tests.generated import scratch_server

import groundbook
from groundbook.readers.answers.sentences import split_sentences
from groundbook.readers.documents import read_slides
from groundbook.readers.documents.equations_hwp import hwp_equation
from groundbook.readers.rows.csv_files import csv_rows
from groundbook.readers.scripts.scenes import split_scenes
from groundbook.readers.scripts.speeches import speeches
from groundbook.runs.given import read_runs
from groundbook.vault.edits import patches
from groundbook.vault.notes import front_matter, links
from groundbook.vault.notes.note import Note

# What stands first, and what is repeated after it. Each # becomes the count so far.
RUNS = [("A", unit) for unit in ("[", "(", "*", "1", " ", "a", "`", '"', "\n", "1,", "[a:", "[1](")]
PROSE = [("", "Salt is 5 [deck:1]. "), ("", "Salt [deck:1]. Bare. "), ("", "소금은 #% 다. ")]
MARKDOWN = [
    *(("", unit) for unit in ("<!--", "[a\n", "> a\nb\n", "- a\n", "[a#]: b\n", "[[a]] ", "<a ")),
    *(("[a]: ", "/"), ("a|b\n-|-\n", "#|#\n")),
]
TAGS = [("</b>", unit) for unit in ("<sup>", "1<sup>#</sup>", "![", "![[a", "<v ", "{\\", "<p>#")]
CUE = "00:01.000 --> 00:02.000\n"
# Below this many seconds the clock says too little.
SHORTEST = 0.05
TRIES = 3


def grown(head, unit, size):
    count = size // len(unit.replace("#", "0" * 6))
    return head + "".join(unit.replace("#", f"{at:06}") for at in range(count)) + " x"


def edit(text):
    """Changes every other line."""
    note = Note("a.md", text)
    note.with_text(patches.apply(text, [patches.Block(" x", "y")], "a.md").replace("odd", "new"))


def names_read(text):
    names = text.split()
    run = {"answer": "", "retrieved": [{"source": name} for name in names], "read": names}
    list(read_runs([run], {}))


def document(name, head=""):
    return lambda text: read_slides(Path(name), (head + text).encode())


READERS = {
    "sentences and markers": (split_sentences, [*RUNS, *PROSE, *MARKDOWN]),
    "Markdown": (document("a.md"), [*RUNS, *MARKDOWN, *TAGS]),
    "decks": (document("slides.md", "---\n\n"), [*RUNS, *MARKDOWN, *TAGS, ("", "---\nk: #\n")]),
    "HTML": (document("a.html"), [*RUNS, *TAGS, ("<ol>", "<li>#"), ("<table>", "<tr><td>#")]),
    "captions": (document("a.vtt", "WEBVTT\n\n" + CUE), [*RUNS, *TAGS, ("", f"#\n\n{CUE}")]),
    "Hangul's equations": (hwp_equation, [*RUNS, ("", "1 over "), ("", "a^2 "), ("a", "^2")]),
    "scenes": (lambda text: speeches(split_scenes(text)), [*RUNS, ("", "S#\nKim: Hi.\n")]),
    "links": (lambda text: links.find(Note("a.md", text)), [*RUNS, *MARKDOWN]),
    "front matter": (
        lambda text: front_matter.read(f"---\na: {text}\n---"),
        [*RUNS, ("", "\nk#: v")],
    ),
    "patches": (lambda text: patches.parse(text, "p"), [*RUNS, ("<<<<<<< SEARCH\n", "a\n")]),
    "edits": (edit, [("", "odd #\neven #\n")]),
    "CSV": (lambda text: list(csv_rows(text, Path("a.csv"), ["A"])), [*RUNS, ("A,b\n", "#,#\n")]),
    "contexts": (lambda text: list(read_runs([{"answer": "A.", "contexts": text}], {})), RUNS),
    "read": (names_read, [("", "doc# ")]),
}


def in_database(ledger, folder):
    def check(text):
        run = {"answer": f"It is 7 {text} [deck:1].", "read": "deck:1"}
        list(ledger.check_each(run, {}, dry_run=True, explain=True))

    def mention(text):
        with ledger.database.transaction(keep=False):
            (folder / "long.txt").write_text(f"Total 3 {text}", "utf-8")
            ledger.sources.add(folder / "long.txt")
            ledger.show("figure_mentions")

    (folder / "deck.txt").write_text("Salt is 10% of it.", "utf-8")
    ledger.sources.add(folder / "deck.txt")
    ledger.add("terms", term="bare")
    ledger.add("figures", figure_id="total", phrase="total")
    return {
        "check, in Postgres": (check, [*RUNS, *PROSE]),
        "figures, in Postgres": (mention, [*RUNS, ("", "The total is # in all. 가나다. ")]),
    }


def seconds(work, text, clock):
    gc.collect()
    start, times = clock(), 0
    while (spent := clock() - start) < SHORTEST:
        with suppress(groundbook.BadInput):
            work(text)
        times += 1
    return spent / times


def best(work, text, clock):
    return min(seconds(work, text, clock) for _ in range(TRIES))


def report(subjects, clock, size):
    for name, (work, inputs) in subjects.items():
        costs = {
            each: [best(work, grown(*each, n), clock) for n in (size, 10 * size)] for each in inputs
        }
        worst = max(costs, key=lambda each: costs[each][1] / costs[each][0])
        small, large = costs[worst]
        print(f"{name:24} {len(costs):6} {large / small:6.1f} {large:8.3f}  {worst}", flush=True)


def main(size=20_000):
    logging.disable()
    gc.disable()  # Its passes come in steps, which would pass for growth.
    print(f"{'subject':24} inputs  worst  seconds  input")
    report(READERS, time.process_time, size)
    with scratch_server() as server:
        folder = server.home
        with groundbook.connect("growth", home=folder, by="agent:benchmark") as ledger:
            backend = psutil.Process(ledger.database.value("select pg_backend_pid()"))
            report(in_database(ledger, folder), lambda: sum(backend.cpu_times()[:2]), size)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
