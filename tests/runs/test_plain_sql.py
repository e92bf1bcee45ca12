"""A plain INSERT meets the same rules, and gets the same counts."""

import re
import unicodedata

import pytest
from tests.helpers import pick
from tests.shared_data import ROOT

STEP = """insert into evidence_state (run_id, claim_id, source, slide, state)
          values (%s, %s, %s, %s, %s)"""


@pytest.fixture(autouse=True)
def run(deck, sql):
    deck("deck", "One", "Two", "Three")
    sql("begin; insert into run (run_id) values ('r')")
    sql(STEP, "r", None, "deck", 1, "direct_read")
    sql(STEP, "r", None, "deck", 2, "candidate")
    sql("insert into claim (run_id, text) values ('r', 'So.')")


@pytest.mark.parametrize(
    ("rule", "step"),
    [
        ("run_exists", ("other", None, "deck", 1, "candidate")),
        ("sentence_exists", ("r", "2", "deck", 1, "claim_supported")),
        ("citation_has_a_sentence", ("r", None, "deck", 1, "claim_supported")),
        ("citation_was_read", ("r", "1", "deck", 2, "claim_supported")),
        ("citation_leads_somewhere", ("r", "1", "deck", 9, "claim_supported")),
        ("citation_stands_once", ("r", "1", "deck", 1, "claim_supported")),
        ("state_is_known", ("r", "1", "deck", 1, "supported")),
        ("name_is_trimmed", ("r", "1", "deck ", 1, "candidate")),
    ],
)
def test_a_step_is_refused(sql, rule, step):
    sql(STEP, "r", "1", "deck", 1, "claim_supported")
    sql("savepoint so_far")
    sql.refuses(rule, STEP, *step)
    sql("rollback to so_far; commit")
    assert sql.tuples("select rs, eu, candidates, verdict from run_metrics") == [
        (1, 1, 1, "verified")
    ]


@pytest.mark.parametrize(
    ("rule", "claim"),
    [("run_exists", ("other", "So.")), ("text_is_not_blank", ("r", " \u3000\n"))],
)
def test_a_sentence_is_refused(sql, rule, claim):
    sql.refuses(rule, "insert into claim (run_id, text) values (%s, %s)", *claim)


def test_a_pin_cannot_be_made_up(sql):
    sql.refuses(
        "pin_is_true",
        """insert into evidence_state (run_id, source, slide, state, version_id, text_id)
           select 'r', 'deck', 3, 'candidate', version_id, text_id from evidence_state""",
    )


def test_a_revision_between_reading_and_citing_is_stale(sql, deck):
    deck("deck", "Changed")
    sql(STEP, "r", "1", "deck", 1, "claim_supported")
    assert sql.value("select status from citations") == "stale"


def test_a_conflicted_step_marks_the_citation(sql):
    sql(STEP, "r", "1", "deck", 1, "claim_supported")
    sql(STEP, "r", "1", "deck", 1, "conflicted")
    assert sql.value("select status from citations") == "conflicted"


def test_text_is_stored_composed(sql):
    sql("insert into run (run_id) values (%s)", unicodedata.normalize("NFD", "강의"))
    assert sql.value("select count(*) from run where run_id = '강의'") == 1


def test_the_manuals_example_works(sql, ledger):
    sql("rollback")
    page = (ROOT / "docs" / "reference" / "runs.md").read_text("utf-8")
    sql(re.search(r"```sql\n(begin;.*?)```", page, re.DOTALL)[1].replace("akm.", ""))
    assert pick(ledger.show("run_metrics", run_id="by-sql"), "rs", "eu", "verdict") == [
        (1, 0.5, "verified")
    ]


def test_a_slide_counts_once_however_often_it_is_logged(sql):
    for slide in (1, 2, 3, 2, 9, 3):
        sql(STEP, "r", None, "deck", slide, "candidate")
    sql("commit")
    assert sql.tuples("select candidates, reads from run_metrics") == [(4, 1)]


def test_a_run_is_sealed_when_its_transaction_ends(sql):
    sql("commit")
    sql.refuses("run_is_sealed", STEP, "r", "1", "deck", 1, "claim_supported")
    sql.refuses("run_is_sealed", STEP, "r", None, "deck", 3, "candidate")
    sql.refuses("read_precedes_sentences", STEP, "r", None, "deck", 2, "direct_read")
    sql.refuses("run_is_sealed", "insert into claim (run_id, text) values ('r', 'More.')")
    marker = "insert into loose_marker (run_id, claim_id, slide) values ('r', '1', 7)"
    sql.refuses("run_is_sealed", marker)
    sql(STEP, "r", None, "deck", 1, "conflicted")  # A flag is no fact of the run's own.
    assert sql.tuples("select verdict, verdict_at_check, sentences from run_metrics") == [
        ("held", "held", 1)
    ]


def test_two_transactions_of_one_message_share_a_time_and_not_a_run(sql):
    sql("rollback")
    sql.refuses(
        "run_is_sealed",
        """begin; insert into run (run_id) values ('n'); commit;
           insert into claim (run_id, text) values ('n', 'So.')""",
    )


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize(
    ("basis", "state", "slide", "is_accepted"),
    [
        ("logged", "direct_read", 1, True),
        ("logged", "direct_read", 2, False),
        ("logged", "candidate", 1, False),
        ("assumed", "candidate", 1, True),
        ("assumed", "candidate", 2, False),
        ("none", "candidate", 2, True),
    ],
)
def test_a_read_counts_in_the_citations_statement_or_an_earlier_one(
    sql, together, basis, state, slide, is_accepted
):
    steps = [f"('n', null, 'deck', {slide}, '{state}')", "('n', '1', 'deck', 1, 'claim_supported')"]
    insert = "insert into evidence_state (run_id, claim_id, source, slide, state) values "
    script = f"""insert into run (run_id, reads_basis) values ('n', '{basis}');
                 insert into claim (run_id, text) values ('n', 'So.');
                 {insert}{(", " if together else f"; {insert}").join(steps)}"""
    if is_accepted:
        sql(f"{script}; commit")
        assert sql.value("select rs from run_metrics where run_id = 'n'") == 1
    else:
        sql.refuses("citation_was_read", script)
