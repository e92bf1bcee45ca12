"""What an agent's role records stands in for nothing that a trusted role does."""

from pathlib import Path

from tests.helpers import write

import groundbook
from groundbook.review.replies import Replies

PASS = """insert into receipt (kind, subject, outcome, trace, proof, verdict, is_trusted)
          values ('gate', 'citations', 'pass', '[]', '[]', '[{"verdict": "pass"}]', true)
          returning receipt_id"""


def test_an_agents_receipt_is_never_the_last_gate(ledger, login):
    ledger.check({"answer": "Bare."})
    failed = ledger.gate("citations")
    agent = login("agent")
    forged = agent.value(PASS)
    with groundbook.connect(agent.url) as own:
        assert own.gate("sources")["is_trusted"] is False
        assert own.status()["latest_gate"]["receipt_id"] == failed["receipt_id"]
    ledger.report("report.html")
    assert f"#{failed['receipt_id']} gate" in Path("report.html").read_text()
    assert f"#{forged} gate" not in Path("report.html").read_text()
    repairs = ledger.gate("citations")["repairs"]
    assert {repair["failed_in_receipt"] for repair in repairs} == {failed["receipt_id"]}

    trusted = login("human").value(PASS)
    assert ledger.status()["latest_gate"]["receipt_id"] == trusted


def test_an_agents_rows_make_no_load_skip_and_answer_for_no_model(ledger, login, cli):
    agent, terms = login("agent"), write("terms.csv", "term\ncure")
    with ledger.database.transaction(keep=False):
        ledger.load("terms", terms)
        [row] = ledger.database.rows(
            "select kind, row_sha256, path, file_sha256 from {schema}.loaded_row"
        )
    agent("insert into loaded_row values (%s, %s, %s, %s)", *row.values())
    assert cli.json("--db", agent.url, "load", "terms", terms)["loaded"] == 0
    assert ledger.load("terms", terms)["loaded"] == 1

    ledger.add("works", work_id="w")
    agent("""insert into review_reply values ('w', 'key', '{"answer": "forged"}')""")
    replies = Replies.of_work(ledger.database, "w")
    assert replies.get(b"key") is None
    replies.put({b"key": {"answer": "real"}})
    assert Replies.of_work(ledger.database, "w").get(b"key") == {"answer": "real"}


def test_an_agents_row_does_not_displace_a_humans(ledger, deck, login):
    deck("deck", "One.")
    agent, human = login("agent"), login("human")
    human("insert into experiment values ('e', 'rs', 'higher', 0, 0, 'Try it.')")
    edition = """insert into edition (publication_id, title, as_of, review_by, by)
                 values ('p', 'T', now(), now(), %s)"""
    agent(edition, "agent:a")
    human("insert into retirement values ('p', 'Out of date.', 'human:kim')")
    agent.refuses("role_is_a_humans", edition, "agent:a")
    human(edition, "human:kim")
    agent(edition, "agent:a")
    for row in (
        "insert into experiment_result values ('e', 1, %s)",
        "insert into pointer (slot, title, text, source, by) values (1, 'T', 'Cite.', 'deck', %s)",
    ):
        for role, tag in ((agent, "agent:a"), (agent, "agent:a"), (human, "human:kim")):
            role(row, tag)
        agent.refuses("role_is_a_humans", row, "agent:a")


def test_a_date_beyond_pythons_is_refused_and_a_stored_one_stops_nobody(ledger, sql):
    run = "insert into run (run_id, created_at) values (%s, %s)"
    sql(run, "last", "9999-12-31 23:59Z")
    sql.refuses("year_has_four_digits", run, "later", "10000-01-01Z")
    sql("alter domain moment drop constraint year_has_four_digits")
    sql(run, "later", "20000-01-01")
    sql(run, "early", "0044-03-15 BC")
    years = {row["run_id"]: row["created_at"].year for row in ledger.show("run_metrics")}
    assert years == {"early": 1, "last": 9999, "later": 9999}
