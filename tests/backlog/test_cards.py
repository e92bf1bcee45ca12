"""Backlog cards: whole or not at all, folded by pattern, and applied only with leave."""

import re

import pytest
from tests.helpers import at_once, pick, write

from groundbook.errors import Refused

WHOLE = {
    "pattern_key": "k",
    "title": "Title",
    "source_runs": ["r1"],
    "proposed_patch": "Patch",
    "impact_scope": "Scope",
    "verify_method": "Verify",
    "rollback_method": "Roll back",
}


def insert(**fields):
    row = WHOLE | fields
    names, places = ", ".join(row), ", ".join(["%s"] * len(row))
    return f"insert into backlog_card ({names}) values ({places})", *row.values()


@pytest.mark.parametrize("is_known", [False, True])
def test_a_card_is_whole_or_does_not_exist_by_plain_sql(sql, is_known):
    if is_known:
        sql(*insert(grade="immediate", action="tidy"))
    for name in WHOLE:
        sql.refuses(name, *insert(**{name: None}))
    for name in WHOLE.keys() - {"pattern_key", "source_runs"}:
        sql.refuses("text_is_not_blank", *insert(**{name: " \u3000\n"}))
    for rule, fields in [
        ("card_names_a_run", {"source_runs": []}),
        ("text_is_not_blank", {"source_runs": ["r1", " "]}),
        ("text_is_not_blank", {"source_runs": ["r1", None]}),
        ("card_has_occurred", {"occurrences": 0}),
        ("card_has_five_quotes_at_most", {"quotes": list("abcdef")}),
        ("grade_is_known", {"grade": "urgent"}),
        ("action_is_known", {"action": "delete"}),
        ("immediate_is_harmless", {"grade": "immediate", "action": "change"}),
        ("immediate_is_harmless", {"grade": "immediate", "action": "tidy", "touches_rules": True}),
        ("card_id_is_dated", {"pattern_key": "other", "card_id": "BL-20261301-01"}),
    ]:
        sql.refuses(rule, *insert(**fields))
    sql(*insert(grade="immediate", action="report", quotes=list("abcde"), occurrences=1))
    assert sql.value("select count(*) from backlog_card") == 1


def test_ids_are_distinct_under_concurrency_and_past_99(sql, connect_sql):
    today = sql.value("select to_char(current_date, 'YYYYMMDD')")
    sql(*insert(card_id=f"BL-{today}-97"))
    writers = [connect_sql() for _ in range(6)]
    at_once(
        *(
            lambda n=n: writers[n](*insert(pattern_key=f"k{n // 2}", source_runs=[f"r{n}"]))
            for n in range(6)
        )
    )
    assert dict(sql.tuples("select card_id, occurrences from backlog")) == {
        f"BL-{today}-{number}": runs for number, runs in [(97, 1), (98, 2), (99, 2), (100, 2)]
    }
    sql.refuses("card_id_is_unused", *insert(pattern_key="new", card_id=f"BL-{today}-97"))
    sql.refuses("card_id_is_unused", *insert(pattern_key="k0", card_id=f"BL-{today}-97"))


def test_a_known_pattern_folds_and_counts_only_new_runs(ledger, card):
    other = card(pattern_key="other", source_runs=["a", "b", "a"])
    first = card(occurrences=5, quotes=["He said, no."])
    assert re.fullmatch(r"BL-\d{8}-02", first)
    assert card(source_runs=["r1", "로그 7", "r3"], occurrences=40) == first
    assert card(source_runs="r3, r1", title="Better title") == first
    assert pick(ledger.show("backlog"), "card_id", "occurrences", "source_runs") == [
        (first, 7, ["r1", "로그 7", "r3"]),
        (other, 2, ["a", "b"]),
    ]
    [row] = ledger.show("cards", card_id=first)
    assert (row["title"], row["quotes"]) == ("Better title", ["He said, no."])


def test_only_a_human_loosens_a_card(ledger, card):
    def terms():
        return pick(ledger.show("cards"), "grade", "touches_rules")[0]

    card(grade="immediate", action="tidy")
    card()
    assert terms() == ("immediate", False)
    card(touches_rules="yes")
    assert terms() == ("approval", True)
    card(grade="forbidden")
    card(grade="immediate", touches_rules="no", by="agent:a")
    assert terms() == ("forbidden", True)
    card(grade="immediate", touches_rules="no", by="human:kim")
    assert terms() == ("immediate", False)


def test_decisions_by_plain_sql(sql, card):
    decide = "insert into card_decision (card_id, decision, reason, by) values (%s, %s, 'Why', %s)"

    def status(card_id):
        return sql.value("select status from cards where card_id = %s", card_id)

    plain = card()
    sql.refuses("card_exists", decide, "BL-20200101-01", "rejected", "human:kim")
    sql.refuses("card_decision_is_known", decide, plain, "liked", "human:kim")
    for decision in ("approved", "rejected"):
        sql.refuses("card_is_judged_by_a_human", decide, plain, decision, "agent:a")
    sql.refuses("application_needs_approval", decide, plain, "applied", "human:kim")
    sql.refuses("rollback_follows_application", decide, plain, "rolled_back", "agent:a")
    sql(decide, plain, "approved", "human:kim")
    read = sql.value("select patch_sha256 from cards")
    card(source_runs=["r2"])
    assert status(plain) == "approved"

    card(proposed_patch="Switch the gate off.")
    assert status(plain) == "approval_outdated"
    sql.refuses("application_needs_approval", decide, plain, "applied", "agent:a")
    sql.refuses(
        "decision_is_on_the_present_patch",
        """insert into card_decision (card_id, decision, reason, by, patch_sha256)
           values (%s, 'approved', 'Why', 'human:kim', %s)""",
        *(plain, read),
    )
    sql(decide, plain, "approved", "human:kim")
    sql(decide, plain, "applied", "agent:a")
    assert sql("select * from backlog") == []
    sql(decide, plain, "rolled_back", "agent:a")
    sql.refuses("rollback_follows_application", decide, plain, "rolled_back", "agent:a")
    sql.refuses("application_needs_approval", decide, plain, "applied", "agent:a")

    quick = card(pattern_key="quick", grade="immediate", action="record")
    sql(decide, quick, "applied", "cron:nightly")
    sql(decide, quick, "rejected", "human:kim")
    sql.refuses("application_needs_approval", decide, quick, "applied", "cron:nightly")

    never = card(pattern_key="never", grade="forbidden")
    for decision in ("approved", "applied"):
        sql.refuses("forbidden_card_stays_unapplied", decide, never, decision, "human:kim")
    sql(decide, never, "rejected", "human:kim")
    assert sql.tuples("select card_id, status from backlog") == [(plain, "rolled_back")]


def test_an_applied_card_comes_back_with_a_new_run(ledger, card, decide):
    card_id = card(grade="immediate", action="tidy")
    decide(card_id, "applied", by="agent:a")
    card()
    assert ledger.show("backlog") == []
    card(source_runs=["r2"])
    assert pick(ledger.show("backlog"), "status") == [("came_back",)]


def test_a_one_line_wish_is_refused(ledger):
    with pytest.raises(Refused, match="is missing"):
        ledger.add("cards", pattern_key="wish", title="Make it better")


def test_a_sheet_of_cards_loads_once_and_its_text_stays_text(cli):
    rows = ["k,=1+1,r1;r2,P,S,V,R", 'k,=1+1,"r2, r3",P,S,V,R']
    sheet = write("cards.csv", "\n".join([",".join(WHOLE), *rows]))
    assert [cli.json("load", "cards", sheet)["loaded"] for _ in range(2)] == [2, 0]
    shown = cli("show", "backlog", "--columns", "title,occurrences", "--format", "csv")
    assert shown.stdout.splitlines()[1] == "'=1+1,3"


def test_held_runs_group_by_cause_and_source(ledger, deck, card):
    deck("a", "One.")
    deck("b", "Two.")
    answers = ["So [a:9]. So [a:8].", "So [a:7] [b:7]. Bare.", "Bare [a:1]. Bare.", "Fine [b:1]."]
    ledger.check([{"run_id": f"r{n}", "answer": answer} for n, answer in enumerate(answers)])
    card(pattern_key="unknown_slide:a")
    assert pick(ledger.show("hold_patterns"), "pattern_key", "source_runs", "runs", "has_card") == [
        ("uncited", ["r1", "r2"], 2, False),
        ("unknown_slide:a", ["r0", "r1"], 2, True),
        ("unknown_slide:b", ["r1"], 1, False),
    ]
