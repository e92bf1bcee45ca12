import csv

from tests.helpers import pick


def test_bare_show_lists_only_what_is_public(cli):
    listed = {row["name"] for row in cli.json("show")}
    assert {"run_metrics", "run", "thresholds"} <= listed
    assert not listed & {"int_citations", "stg_runs", "current_source", "alembic_version"}
    assert "Did you mean citations?" in cli("show", "int_citations", status=2).stderr


def test_bare_show_lists_each_view_and_table_under_its_subject(cli):
    rows = cli.json("show")
    assert list(rows[0]) == ["name", "type", "description", "subject"]
    assert [row["name"] for row in rows if row["subject"] == "other"] == [], (
        "Give these a subject in records/subjects.py."
    )
    groups = [group.splitlines() for group in cli("show").stdout.split("\n\n")[:-1]]
    listed = {line.split()[0]: heading for heading, *lines in groups for line in lines}
    assert listed == {row["name"]: row["subject"] for row in rows}
    assert [listed[name] for name in ("slides", "run", "thresholds")] == [
        "sources",
        "runs",
        "gates",
    ]


def test_filters_are_values_never_sql(cli, ledger):
    ledger.check([{"run_id": "a'; --", "answer": "Bare."}, {"run_id": "b", "answer": "So [x:1]."}])
    for condition in ("run_id=a'; --", "problems=uncited", "cited_sentences=0"):
        assert pick(cli.json("show", "run_metrics", condition), "run_id") == [("a'; --",)]
    assert "no column" in cli("show", "run_metrics", "1=1", status=2).stderr
    cli("show", "run_metrics", "sentences=many", status=2)


def test_csv_keeps_a_formula_as_text(cli, ledger):
    ledger.check({"answer": "Bare.", "question": "=1+1"})
    [row] = csv.DictReader(cli("show", "run_metrics", "--format", "csv").stdout.splitlines())
    assert row["question"] == "'=1+1"


def test_status_names_what_needs_attention(cli, ledger):
    assert "Nothing needs attention" in cli("status").stdout
    ledger.check({"run_id": "bare", "answer": "Bare."})
    assert " 1 uncited (runs): The sentence has no marker." in cli("status").stdout
    [item] = cli.json("status")["attention"]
    assert pick(cli.json(*item["see"].split()[1:]), "run_id", "problem") == [("bare", "uncited")]


def test_the_table_of_sentences_is_listed_in_the_order_of_recording(ledger):
    ledger.check({"answer": "Second to none. After it."})
    assert [row["position"] for row in ledger.show("claim")] == [1, 2]
