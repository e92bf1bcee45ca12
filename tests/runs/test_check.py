import json

import pytest
from tests.helpers import at_once, pick, write, write_jsonl

import groundbook
from groundbook import BadInput, Refused
from groundbook.runs import batches, citations, verdicts
from groundbook.runs.given import read_runs

COUNTS = ("reads_basis", "candidates", "reads", "used_reads", "eu", "verdict")


@pytest.fixture(autouse=True)
def slides(deck):
    deck("deck", "One", "Two", "Three", "Four")


@pytest.mark.parametrize(
    ("fields", "counts"),
    [
        ({}, ("none", 0, 0, 0, None, "verified")),
        ({"retrieved": ["deck:1-4"]}, ("assumed", 4, 4, 1, 0.25, "verified")),
        (
            {"retrieved": ["deck:1-4"], "read": [1, "deck:1", 2]},
            ("logged", 4, 2, 1, 0.5, "verified"),
        ),
        ({"retrieved": ["deck:1"], "read": []}, ("logged", 1, 0, 0, None, "held")),
        ({"retrieved": ["deck:2"]}, ("assumed", 1, 1, 0, 0, "held")),
    ],
)
def test_what_counts_as_read(ledger, fields, counts):
    assert pick(ledger.check({"answer": "So [deck:1]. Again [deck:1].", **fields}), *COUNTS) == [
        counts
    ]


def test_each_fault_is_found_in_its_sentence_and_comes_with_a_cure(cli):
    answer = "Good [deck:1]. Bare. Lost [dek:1]. Far [deck:9]. Half [deck:1][deck:2]."
    command = ["check", write("a.md", answer), "--read", "deck:1"]
    [run] = cli.json(*command, status=1)
    assert pick([run], "sentences", "cite_ratio", "rs", "eu") == [(5, 0.8, 0.4, 1)]
    assert pick(run["details"], "is_cited", "is_supported", "problems") == [
        (True, True, []),
        (False, False, ["uncited"]),
        (True, False, ["unknown_source"]),
        (True, False, ["unknown_slide"]),
        (True, True, ["not_read"]),
    ]
    said = cli(*command, status=1).stdout
    assert "not_read [deck:2]" in said
    assert said.count("→") == 4
    assert "Good" not in said


def test_an_empty_answer_is_held_with_nothing_measured(ledger):
    checked = ledger.check({"answer": "# Only a title"})
    assert pick(checked, "rs", "verdict", "hold_reason") == [(None, "held", "no_sentences")]


def test_passages_are_told_apart_by_source_and_text_and_never_go_stale(ledger):
    page = "https://example.org/a"
    retrieved = [{"source": page, "text": text} for text in ("Old", "Old", "New")]
    retrieved.append({"source": page + "b", "ref": 9})
    ledger.check({"run_id": "r", "answer": "So [1][2]. And [9].", "retrieved": retrieved})
    ledger.check({"answer": "So [1].", "retrieved": [{"source": page, "text": "Newest"}]})
    assert pick(ledger.show("run_metrics", run_id="r"), *COUNTS) == [
        ("assumed", 3, 3, 2, 2 / 3, "verified")
    ]
    assert pick(ledger.show("sources"), "source") == [("deck",)]


def test_the_same_run_changes_nothing_and_other_content_is_refused(ledger, sql):
    run = {"run_id": "r", "answer": "So [deck:1]."}
    assert ledger.check(run) == ledger.check(run)
    with pytest.raises(Refused, match="run_id_is_unused"):
        ledger.check([{"run_id": "new", "answer": "New."}, run | {"answer": "Else."}])
    assert sql.tuples("select run_id from claim") == [("r",)]


def test_a_bad_line_in_a_later_batch_stores_nothing(ledger, monkeypatch):
    monkeypatch.setattr(batches, "RUNS", 2)
    runs = [{"answer": f"Run {number} [deck:1]."} for number in range(5)] + [{"question": "?"}]
    with pytest.raises(BadInput, match=r"runs.jsonl.*6.*answer"):
        ledger.check(write_jsonl("runs.jsonl", runs))
    assert ledger.show("run") == []


@pytest.mark.parametrize("place", range(7))
def test_a_refusal_in_any_batch_is_the_error_that_is_raised(ledger, monkeypatch, place):
    monkeypatch.setattr(batches, "RUNS", 2)
    ledger.check({"run_id": f"r{place}", "answer": "Another."})
    with pytest.raises(Refused, match=f"r{place} is already another run"):
        ledger.check([{"run_id": f"r{number}", "answer": "So [deck:1]."} for number in range(7)])
    assert len(ledger.show("run")) == 1


@pytest.mark.parametrize(
    "large",
    [
        {"answer": "Long " * 1300},
        {"answer": "So [deck:1-60]."},
        {"answer": "So [1].", "retrieved": [{"text": "Long " * 1300}]},
    ],
)
def test_large_runs_make_small_batches(ledger, monkeypatch, large):
    monkeypatch.setattr(batches, "CHARACTERS", 10_000)
    given = [large | {"run_id": f"r{number}"} for number in range(5)]
    splits = (citations.split(run, bool) for run in read_runs(given, {}))
    assert [len(batch) for batch in batches.batched(splits)] == [2, 2, 1]
    assert pick(ledger.check(given), "run_id") == pick(given, "run_id")


@pytest.mark.parametrize("how", ["freely", "dry", "with one connection"])
def test_many_verdicts_come_in_order(ledger, admin, monkeypatch, how):
    monkeypatch.setattr(verdicts, "PAGE", 2)
    if how == "with one connection":
        admin(f"alter database {ledger.database.connection.info.dbname} connection limit 0")
    given = [{"run_id": f"r{9 - count}", "answer": "So [deck:1]. " * count} for count in range(9)]
    rows = ledger.check(given, dry_run=how == "dry")
    assert pick(rows, "run_id", "sentences") == [(f"r{9 - count}", count) for count in range(9)]


def test_a_dry_run_stores_neither_runs_nor_sources(cli):
    write("new.txt", "Fresh")
    cli("check", write("a.md", "So [new:1]."), "--sources", "new.txt", "--dry-run")
    assert cli.json("show", "run") == []
    assert pick(cli.json("show", "sources"), "source") == [("deck",)]


@pytest.mark.parametrize("given", ["그렇다 [deck:1].", '{"answer": "그렇다 [deck:1]."}\n'])
def test_standard_input_holds_an_answer_or_runs(process, given):
    [run] = json.loads(process("check", "-", "--format", "json", input=given).stdout)
    assert pick(run["details"], "text", "is_supported") == [("그렇다 [deck:1].", True)]


def test_control_characters_neither_stop_a_run_nor_reach_the_terminal(cli):
    said = cli("check", write_jsonl("r.jsonl", [{"answer": "A\x00 \x1b\x07 b."}]), status=1)
    assert "A\ufffd \\u001b\\u0007 b." in said.stdout
    assert "U+FFFD" in said.stderr


def test_two_loads_of_the_same_runs_store_each_once(ledger, sql):
    runs = [{"run_id": f"r{number}", "answer": "So [deck:1]."} for number in range(50)]
    with groundbook.connect() as other:
        at_once(lambda: ledger.check(runs), lambda: other.check(runs[::-1]))
    assert sql.value("select count(*) from evidence_state") == 50


def test_totals_are_ratios_of_sums_over_current_answers(ledger):
    shared = {"cohort": "a", "created_at": "2026-12-01T12:00:00"}
    ledger.check(
        [
            {"key": "k", "answer": "Replaced.", **shared},
            {"key": "k", "answer": "So [deck:1].", "retrieved": ["deck:1-3"], **shared},
            {"answer": "So [deck:2]. Bare. Bare too.", "read": ["deck:2"], **shared},
        ]
    )
    for view in ("cohort_metrics", "daily_metrics"):
        assert pick(ledger.show(view), "runs", "held_runs", "rs", "eu") == [(2, 1, 0.5, 0.5)]
    usage = pick(ledger.show("source_usage"), "slides", "retrieved", "read", "cited", "stale")
    assert usage == [(4, 3, 3, 2, 0)]


def test_check_imports_nothing_heavy(process):
    done = process("check", write("a.md", "So [deck:1]."), env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "psycopg" in imported
    assert not imported & {"dbt", "great_expectations", "pandas", "sqlalchemy", "httpx2", "jinja2"}


@pytest.mark.parametrize(
    ("answer", "problems"),
    [
        ("암을 고쳐요 부작용도 없어요 [deck:1]", [["uncited"], []]),
        ("암을 고칩니다~ 부작용도 없습니다 [deck:1]", [["uncited"], []]),
        ("암을 고치죠 😊 [deck:1] 부작용도 없죠", [[], ["uncited"]]),
        ("주요 내용과 필요 서류를 낸다 [deck:1].", [[]]),
        ("Fine [deck:1] and made up [deck:9쪽].", [["unknown_slide"]]),
        ("Fine [deck:1] and made up [deck:9, p. 3].", [["unknown_slide"]]),
    ],
)
def test_nothing_hides_behind_a_good_marker(ledger, answer, problems):
    [run] = ledger.check({"answer": answer})
    assert [sentence["problems"] for sentence in run["details"]] == problems


@pytest.mark.parametrize(
    ("entry", "marker", "reason"),
    [
        ({"source": "deck:99"}, "1", "unknown_slide"),
        ({"source": "deck:2", "text": "An excerpt"}, "deck:2", None),
        ({"source": "arxiv:2101"}, "1", None),
        ({"source": "arxiv:2101", "text": "An abstract"}, "1", None),
    ],
)
def test_an_object_that_names_a_slide_is_that_slide(ledger, entry, marker, reason):
    read = [{"source": entry["source"]}]
    [run] = ledger.check({"answer": f"So [{marker}].", "retrieved": [entry], "read": read})
    assert (run["hold_reason"], run["reads"]) == (reason, 1)


def test_a_run_on_standard_input_may_follow_many_blank_lines(process):
    run = json.dumps({"answer": "So [deck:1].", "read": ["deck:2"]})
    assert "not_read" in process("check", "-", input="\n" * 9000 + run, status=1).stdout


def test_a_time_before_the_calendar_is_bad_input(ledger):
    with pytest.raises(BadInput, match="created_at"):
        ledger.check({"answer": "So.", "created_at": "0001-01-01T00:00:00+09:00"})
