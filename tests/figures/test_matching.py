"""The lookups of figures and cells follow the ledger, whoever commits first."""

import random
from contextlib import suppress

import psycopg
import pytest
from tests.helpers import at_once

LOOKUPS = {
    "figure_match": "int_figure_matches",
    "revision_pair": "int_revision_pairs",
    "slide_change": "int_slide_changes",
    "cell_source": "int_cell_sources",
    "cell_trace": "int_cell_traces",
}
REVISION = """insert into source_version (source_id, name, revision_id)
              select source_id, name, store_revision(source_id, '{{1,2,3}}', '{{a,b,c}}', array[
                  'The total of loaves is {n}', 'Bake it {n} minutes in all', 'Weight {n}'
              ]) from current_source"""
FIGURE = "insert into figure (figure_id, phrase, by) values ('f{n}', '{phrase}', 'human:kim')"
KEEP = """insert into cell_review (publication_id, cell_id, decision, reason, by)
          values ('p', 'a', 'keep', 'Read it.', 'human:kim')"""
EDITION = """with edition as (
                 insert into edition (publication_id, title, as_of, review_by)
                 values ('p{n}', 'T', '2020-01-01', '2999-01-01') returning edition_id
             ),
             cells as (
                 insert into cell (edition_id, cell_id, position, run_id)
                 select edition.edition_id, 'a', 1, run_id from edition, run returning edition_id
             )
             select edition_id from cells"""


@pytest.fixture(autouse=True)
def first(deck, draft):
    deck("deck", "The total of loaves is 1", "Bake it 1 minutes in all")
    draft(a="It is one [deck:1].")


def left_behind(sql):
    assert not sql("table unmatched")
    return [
        lookup
        for lookup, view in LOOKUPS.items()
        if sql(f"""(table {view} except all table {lookup})
                   union all (table {lookup} except all table {view})""")
    ]


def test_two_writers_that_cannot_see_each_other_are_matched(connect_sql, sql):
    reviser, other = connect_sql(), connect_sql()
    for n, order in ((2, (reviser, other)), (3, (other, reviser))):
        reviser(f"begin; {REVISION.format(n=n)}")
        other(f"begin; {FIGURE.format(n=n, phrase='total of loaves')}; {EDITION.format(n=n)}")
        for writer in order:
            writer("commit")
        assert sql.value("select value from figure_mentions where figure_id = %s", f"f{n}") == n
        changed = "select change, new_text from cell_citations where publication_id = %s"
        assert sql.tuples(changed, f"p{n}") == [("reworded", f"The total of loaves is {n}")]
    assert left_behind(sql) == []


def test_random_concurrent_histories_leave_nothing_behind(connect_sql, sql):
    def write(seed):
        dice, writer = random.Random(seed), connect_sql()
        for _ in range(6):
            change = dice.choice([REVISION, REVISION, FIGURE, KEEP, EDITION])
            fields = {"n": dice.randrange(4), "phrase": dice.choice(["weight", "bake it"])}
            level = dice.choice(["read committed", "repeatable read"])
            with suppress(psycopg.errors.SerializationFailure, psycopg.errors.UniqueViolation):
                writer(f"set transaction isolation level {level}; {change.format(**fields)}")

    at_once(*(lambda seed=seed: write(seed) for seed in range(3)))
    assert sql("table figure_match") and sql("table slide_change")
    assert left_behind(sql) == []


def test_a_stale_draft_is_not_published_by_the_statement_that_stores_it(sql):
    sql(REVISION.format(n=2))
    at_one_go = EDITION.format(n=2).replace(
        "select edition_id from cells", "insert into publishing (edition_id) table cells"
    )
    sql.refuses("edition_is_verified", at_one_go)


def test_the_lookups_follow_a_threshold_and_lose_what_is_forgotten(ledger, sql):
    sql(f"{REVISION.format(n=2)}; {FIGURE.format(n=1, phrase='total of loaves')}")
    reach = "update thresholds set value = %s where name = 'figure_reach_chars'"
    sql(reach, 1)
    assert sql("table figure_match") == []
    sql(reach, 40)
    assert sql.tuples("select written from figure_match order by 1") == [("1",), ("2",)]
    ledger.forget("source", "deck")
    assert sql("table figure_match") == []
    assert left_behind(sql) == []
