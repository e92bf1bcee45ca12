"""Writers beside each other, and beside dbt: no deadlock reaches a user, and counts are exact."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from tests.database import interrupting
from tests.database.interrupting import bar_row, barrier, until, waiting
from tests.helpers import SCHEMA, at_once, write

import groundbook
from groundbook.runs import batches

WRITERS = 8


def run(run_id, *passages):
    retrieved = [{"source": "web", "text": text} for text in passages]
    return {"run_id": run_id, "answer": "So [1].", "retrieved": retrieved}


def apart(work):
    with groundbook.connect() as ledger:
        return work(ledger)


def add_decks(ledger, *texts):
    return ledger.sources.add(*(write(f"{text}.txt", text) for text in texts))


@pytest.fixture
def meet(server, admin, monkeypatch):
    """Holds `first` at a row until `second` waits too, or is done, and then lets both end."""
    monkeypatch.setattr(batches, "RUNS", 2)
    url = server.url(admin.value("select current_database()"))

    def go(first, table, row, second):
        bar_row(url, f'"{SCHEMA}".{table}', row)
        with ThreadPoolExecutor(2) as threads, barrier(url) as holder:
            jobs = [threads.submit(apart, first)]
            until(lambda: waiting(holder) == 1 or jobs[0].done())
            assert not jobs[0].done(), jobs[0].result()
            jobs.append(threads.submit(apart, second))
            until(lambda: waiting(holder) == 2 or jobs[1].done())
        return [job.result() for job in jobs]

    return go


@pytest.mark.parametrize(("early", "late"), ["ab", "ba"])  # Either may have the lower hash.
@pytest.mark.parametrize("rival", ["check", "sources add", "dry run"])
def test_a_bulk_check_meets_its_passages_in_another_order(meet, sql, rival, early, late):
    bulk = [run("1", early), run("2", early), run("3", late)]
    second = {
        "check": lambda ledger: ledger.check(run("single", late, early)),
        "sources add": lambda ledger: add_decks(ledger, late, early),
        "dry run": lambda ledger: ledger.check(bulk, sources=write("d.txt", late), dry_run=True),
    }[rival]
    loaded, _ = meet(lambda ledger: ledger.check(bulk), "claim", "new.run_id = '1'", second)
    assert [row["verdict"] for row in loaded] == ["verified"] * 3
    assert sql.tuples("select text from slide_text order by 1") == [("a",), ("b",)]
    assert sql.value("select count(*) from run") == 3 + (rival == "check")


def test_two_checks_of_the_same_runs_in_opposite_orders(meet, sql):
    runs = [run(str(number), f"Passage {number}") for number in range(5)]
    forward, backward = meet(
        lambda ledger: ledger.check(runs),
        "claim",
        "new.run_id = '0'",
        lambda ledger: ledger.check(runs[::-1]),
    )
    assert forward == backward[::-1]
    assert sql.value("select count(*) from claim") == len(runs)


def test_a_stricter_default_isolation_loads_no_row_twice(meet, admin, sql):
    name = admin.value("select current_database()")
    admin(f"alter database {name} set default_transaction_isolation = 'repeatable read'")
    path = write("terms.csv", "term\ncure")

    def load(ledger):
        return ledger.load("terms", path)["loaded"]

    assert meet(load, "term", "true", load) == [1, 0]
    assert sql.value("select count(*) from term") == 1


def test_eight_writers_a_revision_and_a_dbt_run(ledger, deck, sql):
    deck("deck", "Stays.", "Goes.")
    ledger.check({"run_id": "before", "answer": "So [deck:2]."})
    rebuilt = "select xmin::text from pg_rewrite where ev_class = %s::regclass"
    old = {view: sql.value(rebuilt, view) for view in ("stg_claims", "run_metrics")}
    dbt = interrupting.start("dbt", "run", "--select", "+run_metrics")

    def has_begun():
        return sql.value(rebuilt, "stg_claims") != old["stg_claims"]

    def write_until_dbt_ends(ledger, writer):
        written = set()
        for turn in count():
            # All write the same three runs, each in an order of its own, and then one alone.
            shared = [run(f"all-{turn}-{(writer + n) % 3}", f"Passage {turn}") for n in range(3)]
            own = {"run_id": f"own-{turn}-{writer}", "answer": "So [deck:1]."}
            rows = ledger.check(shared) + ledger.check(own)
            assert [row["verdict"] for row in rows] == ["verified"] * 4
            written |= {row["run_id"] for row in rows}
            if dbt.poll() is not None:
                break
        return written

    try:
        until(has_begun, dbt)
        *written, _ = at_once(
            *(
                lambda writer=writer: apart(lambda own: write_until_dbt_ends(own, writer))
                for writer in range(WRITERS)
            ),
            lambda: ledger.sources.add(write("new/deck.txt", "Stays.\fCame."), name="deck"),
        )
        said = dbt.communicate()
    finally:
        dbt.kill()
    assert dbt.returncode == 0, said
    assert sql.value(rebuilt, "run_metrics") != old["run_metrics"]

    expected = dict.fromkeys(set().union(*written), "verified") | {"before": "held"}
    assert dict(sql.tuples("select run_id, verdict from run_metrics")) == expected
    assert sql.value("select count(*) from claim") == len(expected)
    cited = "select count(*) from evidence_state where state = 'claim_supported'"
    assert sql.value(cited) == len(expected)
    assert sql.value("select count(*) from revision") == 2
