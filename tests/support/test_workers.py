"""Workers that know only a URL share the sentences that wait for the local judge."""

import os
import subprocess
import sys

from tests.database.interrupting import until

GRAINS = ["rye", "wheat", "spelt", "barley", "oat", "corn"]


def test_killing_a_worker_loses_and_doubles_nothing(ledger, deck, sql):
    deck("deck", "Salt slows fermentation.", "Bake at 230 °C.")
    answers = (f"Salt slows the fermentation of {grain} [deck:1]. " * 20 for grain in GRAINS)
    ledger.check(({"answer": answer} for answer in answers), support="wording")

    def start():
        command = [sys.executable, "-m", "groundbook", "worker", "--once"]
        return subprocess.Popen(command, env=os.environ | {"GROUNDBOOK_SUPPORT": "local"})

    def in_hand():
        return sql.value(
            """select count(*) from pg_locks
               where locktype = 'advisory' and classid = 'run_reading'::regclass and database = (
                   select oid from pg_database where datname = current_database()
               )"""
        )

    doomed = start()
    until(in_hand)
    doomed.kill()
    assert [worker.wait() for worker in [start(), start()]] == [0, 0]
    doomed.wait()
    assert sql.tuples(
        """select count(*), count(distinct (run_id, claim_id)) as once from sentence_score
           where tier = 'local'"""
    ) == [(120, 120)]
    assert sql.tuples("select distinct trusted_tier from run_metrics") == [("local",)]
