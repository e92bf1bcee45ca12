"""A question about a few runs reads only those, however an analyst spells it."""

import pytest
from tests.helpers import most_rows

RUNS = 3000
QUESTIONS = (
    "select * from run_metrics where run_id in (select run_id from chosen)",
    "select * from chosen join run_metrics using (run_id)",
    "select * from sentences where run_id in (select run_id from chosen)",
    "select * from chosen join citations using (run_id)",
    "select * from cohort_metrics where cohort = 'c7'",
    "select * from daily_metrics where day = '2026-01-08'",
)


def test_a_filter_reaches_the_indexes(ledger, deck, sql):
    deck("deck", "Salt.")
    ledger.check(
        {
            "run_id": f"r{n}",
            "answer": "Salt [deck:1].",
            "cohort": f"c{n % 300}",
            "created_at": f"2026-{n // 280 + 1:02}-{n // 10 % 28 + 1:02} 12:00",
        }
        for n in range(RUNS)
    )
    sql("create temporary table chosen as select 'r' || n as run_id from generate_series(1, 3) n")
    sql("analyze chosen, run_count, run_at_check, withdrawal")
    for question in QUESTIONS:
        [explained] = sql.value(f"explain (analyze, format json) {question}")
        assert explained["Plan"]["Actual Rows"] > 0, question
        plan = "\n".join(line for (line,) in sql.tuples(f"explain analyze {question}"))
        assert most_rows(explained["Plan"]) < RUNS / 3, plan


@pytest.mark.parametrize("zone", ["UTC", "Asia/Seoul", "America/Havana"])
def test_each_run_is_in_the_day_of_the_readers_zone(zone, ledger, sql):
    # Havana's midnight of 1 November 2026 comes twice, at 04:00 and 05:00 UTC.
    moments = ("2026-10-31 16:00Z", "2026-11-01 04:30Z", "2026-11-03 00:00Z", "9999-12-30 23:00Z")
    for number, moment in enumerate(moments):
        sql("insert into run (run_id, created_at) values (%s, %s)", f"r{number}", moment)
    sql("select set_config('timezone', %s, false)", zone)
    by_day = "select created_at::date::text, count(*) from run group by 1 order by 1"
    assert sql.tuples("select day::text, runs from daily_metrics order by 1") == sql.tuples(by_day)
