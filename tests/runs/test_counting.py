"""The lookups follow the ledger, whoever commits first."""

import random
from contextlib import suppress

import psycopg
import pytest
from tests.helpers import at_once

LEFT_BEHIND = """
    select 'count' from ((table int_run_counts except table run_count)
        union all (table run_count except table int_run_counts)) as differing
    union all select 'verdicts' from (
        select * from verdict_matches(array(select run_id::text from run))
        except table verdict_match
    ) as missing
    union all select 'terms' from (
        select found.*
        from run, term_matches(run, array(select ban from standing_ban as ban)) as found
        except table term_match
    ) as missing
    union all select 'touched' from touched
"""
RUN = """insert into run (run_id, key, reads_basis) values ('{id}', '{key}', 'none');
         insert into claim (run_id, text)
         values ('{id}', 'A {word} word.'), ('{id}', 'A bare {word}.');
         insert into evidence_state (run_id, claim_id, source, slide, state)
         values ('{id}', '1', 'deck', {slide}, 'claim_supported')"""
REVISION = """insert into source_version (source_id, name, revision_id)
              select source_id, name, store_revision(
                  source_id, '{{1,2}}', '{{a,b}}', array['One {word}', 'Two {key}']
              ) from current_source"""
TERM = "insert into term (term) values ('{word}')"
VERDICT = """insert into support (run_id, claim_id, judge, supported, needs_citation, reason)
             values ('first', '{slide}', 'human:{key}', false, false, 'So.')"""
FIRST = {"id": "first", "key": "k", "word": "red", "slide": 1}


@pytest.fixture(autouse=True)
def first(deck, sql):
    deck("deck", "One", "Two")
    sql(RUN.format(**FIRST))
    sql("set jit = off")


def test_a_change_and_a_run_that_cannot_see_each_other_are_both_counted(connect_sql, sql):
    cases = [(REVISION, "stale"), (TERM, "forbidden_term"), (VERDICT, "unsupported")]
    for number, (change, problem) in enumerate(cases * 2):
        recorder, changer = connect_sql(), connect_sql()
        word = "red" if change is VERDICT else f"word{number}"
        fields = FIRST | {"id": f"r{number}", "key": f"k{number}", "word": word}
        if change is VERDICT:
            sql(RUN.format(**fields | {"id": f"judged{number}", "key": f"j{number}"}))
            change = change.replace("'first'", f"'judged{number}'")
        recorder(f"begin; {RUN.format(**fields)}; select finish_runs()")
        changer(f"begin; {change.format(**fields)}")
        for writer in (recorder, changer) if number < len(cases) else (changer, recorder):
            writer("commit")
        problems = sql.value("select problems from run_metrics where run_id = %s", f"r{number}")
        assert problem in problems
    assert sql(LEFT_BEHIND) == []


def test_random_histories_side_by_side_leave_no_lookup_behind(connect_sql, sql):
    def writer(seed):
        dice, own = random.Random(seed), connect_sql()

        def play():
            for step in range(20):
                fields = {
                    "id": f"{seed}-{step}",
                    "key": dice.choice("kmn"),
                    "slide": dice.randint(1, 2),
                }
                fields["word"] = dice.choice(["red", "green", "blue"])
                script = dice.choices([RUN, REVISION, TERM, VERDICT], [6, 2, 1, 2])[0]
                early = "; select finish_runs()" * dice.randint(0, 1)
                with suppress(psycopg.errors.CheckViolation):
                    own(script.format(**fields) + early)

        return play

    at_once(*map(writer, range(4)))
    assert sql.value("select count(*) from run_metrics") > 30
    assert sql(LEFT_BEHIND) == []


def test_a_changed_threshold_counts_every_run_again(sql):
    vote = VERDICT.format(slide=2, key="k").replace("human:", "agent:")
    sql(vote.replace("false, false", "null, false"))
    assert sql.value("select verdict from run_metrics") == "held"
    sql("update thresholds set value = 1 where name = 'settling_votes'")
    assert sql.tuples("select verdict, verdict_at_check from run_metrics") == [("verified", "held")]
