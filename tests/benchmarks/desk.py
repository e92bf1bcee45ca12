"""Prints what size costs the desk's pages: python -m tests.benchmarks.desk [SMALL LARGE]"""

import json
import os
import re
import sys
from datetime import date, timedelta

import psycopg
from tests.benchmarks import measures, workload
from tests.benchmarks.__main__ import fresh
from tests.generated import scratch_server

import groundbook
from groundbook.web.app import create_desk_app

PASSPHRASE = "benchmark"
TRIES, TARGET = 9, 2
_FIRST_DAY = date(2026, 1, 1)


def pages(count):
    """Each filter finds as much in a small ledger as in a large one: a full page, one, or none."""
    return {
        "the next sentence": "sentences",
        "answers": "answers",
        "answers, a page in the middle": f"answers?before=s2-{count // 2:06}",
        "by cohort and agent": "answers?cohort=group-1&agent=agent-1",
        "by a pair that never occurs": "answers?cohort=group-1&agent=agent-0",
        "held": "answers?verdict=held",
        "waived, of which there is none": "answers?verdict=waived",
        "by problem": "answers?problem=not_read",
        "by problem and cohort, none": "answers?problem=not_read&cohort=group-0",
        "by an early date": f"answers?until={_FIRST_DAY + timedelta(9)}",
        "by a common word": "answers?words=counts",
        "by a rare word": "answers?words=quokka",
        "one answer": "answers/run?run=s2-000009",
    }


def load(server, folder, count):
    path = folder / "runs.jsonl"
    with path.open("w", encoding="utf-8") as file:
        for number, (run, *_) in enumerate(workload.runs(count)):
            run |= {"cohort": f"group-{number % 4}", "agent": f"agent-{number % 6}"}
            run["created_at"] = str(_FIRST_DAY + timedelta(100 * number // count))
            run["question"] += " quokka" * (number == 7)
            file.write(json.dumps(run, ensure_ascii=False) + "\n")
    measures.check_command(url := fresh(server, f"desk_{count}"), path)
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("vacuum analyze")
    return url


def signed_in(url, home):
    with groundbook.connect(url, home=home) as ledger:
        client = create_desk_app(ledger, ledger.settings).test_client()
    token = re.search(r'name="csrf_token" value="(.*?)"', client.get("/login").text)[1]
    client.post("/login", data={"csrf_token": token, "name": "a", "passphrase": PASSPHRASE})
    return client


def visit(client, page):
    reply = client.get(f"/desk/{page}", follow_redirects=True)
    if reply.status_code != 200 or not reply.request.path.startswith("/desk/"):
        raise RuntimeError(f"{page} gave {reply.status_code} at {reply.request.path}")


def main(small=1_000, large=100_000):
    os.environ["GROUNDBOOK_SCHEMA"] = "akm"
    with scratch_server() as server:
        folder = server.home
        workload.write_sources(folder / "decks")
        with groundbook.connect("catalogue", home=folder, passphrase=PASSPHRASE) as ledger:
            ledger.sources.add(folder / "decks")
        clients = {n: signed_in(load(server, folder, n), folder) for n in (large, small)}
        search = pages(large)["by a rare word"]
        first = measures.median_seconds(lambda _: visit(clients[large], search), 1)
        print(f"The first search indexed the words of {large:,} runs in {first:.0f} s.")
        print(f"{f'page, {large:,} / {small:,} runs':44} {'ratio':>6} {'target':>6}   seconds")
        for name in pages(small):
            visits = [lambda _, n=n, name=name: visit(clients[n], pages(n)[name]) for n in clients]
            slow, quick = measures.by_turns(visits, TRIES)
            print(
                f"{name:44} {slow / quick:6.2f} {TARGET:>6}   {slow:.3f} / {quick:.3f}", flush=True
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
