"""One answer in every shape. fixtures/README.md says how each file was made."""

import json
import unicodedata
from pathlib import Path

import pandas
import pytest
from tests.helpers import pick, write, write_jsonl

from groundbook import BadInput

FIXTURES = Path(__file__).parent / "fixtures"
LOGS = sorted(path for path in FIXTURES.iterdir() if path.suffix != ".md")
SAMPLE = json.loads((FIXTURES / "ragas.jsonl").read_text("utf-8"))
QUESTION, ANSWER, NOTES = (
    SAMPLE[name] for name in ("user_input", "response", "retrieved_contexts")
)
NATIVE = {"question": QUESTION, "answer": ANSWER, "retrieved": ["bread:1-3"]}
# These say which record it was, and whether its tool logs reads.
OF_THE_LOG = {"run_id", "key", "agent", "cohort", "created_at", "reads_basis", "details"}


def metrics(run):
    return {name: value for name, value in run.items() if name not in OF_THE_LOG}


def sheets():
    frame = pandas.DataFrame([{"Question": QUESTION, "Answer": ANSWER, "Contexts": NOTES}])
    frame.to_excel("book.xlsx", index=False, startrow=2)
    frame.assign(Contexts="\n\n".join(NOTES)).to_csv("joined.csv", sep=";", encoding="utf-16")
    korean = {"질문": QUESTION, "답변": ANSWER} | {f"문맥 {n}": NOTES[n - 1] for n in (1, 2, 3)}
    pandas.DataFrame([korean]).to_csv("columns.tsv", sep="\t", index=False)
    return [Path(name) for name in ("book.xlsx", "joined.csv", "columns.tsv")]


def test_every_shape_gives_the_same_metrics_and_goes_stale_alike(ledger, deck):
    deck("bread", *NOTES, "Steam keeps the crust soft.")
    [native] = ledger.check(NATIVE)
    assert pick([native], "sentences", "supported_sentences", "reads", "used_reads") == [
        (3, 2, 3, 2)
    ]

    checked = {log.name: ledger.check(log, key=log.name) for log in [*LOGS, *sheets()]}

    for name, [run] in checked.items():
        assert metrics(run) == metrics(native), name
        cited = pick(ledger.show("citations", run_id=run["run_id"]), "claim_id", "source", "slide")
        assert cited == [("1", "bread", 2), ("2", "bread", 1)], name
    assert checked["openai.json"][0]["run_id"] == "resp_bread"
    assert pick(checked["genai.json"], "agent", "reads_basis") == [("tutor", "logged")]

    deck("bread", NOTES[0], "반죽은 하룻밤 발효한다.", NOTES[2])
    again = [run for log in LOGS for run in ledger.check(log, key=log.name)]
    assert [run["run_id"] for run in again] == [checked[log.name][0]["run_id"] for log in LOGS]
    assert {tuple(run["problems"]) for run in ledger.show("run_metrics")} == {("uncited", "stale")}


def test_a_log_older_than_the_revision_is_stale_when_first_checked(ledger, deck):
    deck("bread", *NOTES)
    # Only the file changes: no marker names it, and check must notice all the same.
    write("bread.txt", "\f".join(["Flour.", NOTES[0], "Another time."]))
    marked = SAMPLE | {"response": "두 시간이다 [bread:2]. Yeast does it [bread:1]."}

    [run] = ledger.check(marked)

    cited = ledger.show("citations", run_id=run["run_id"])
    assert pick(cited, "slide", "current_slide", "status") == [
        (2, None, "stale"),
        (1, 2, "supported"),
    ]
    # As if it had been checked when it was written.
    assert pick([run], "rs", "verdict", "rs_at_check", "verdict_at_check") == [
        (0.5, "held", 1, "verified")
    ]


def test_only_the_whole_wording_makes_a_passage_a_slide(ledger, deck):
    deck("a", "Twice told.", "반죽은 두 시간 발효한다.")
    deck("b", "Twice told.")
    ledger.sources.add(write("c.md", "# Salt\nIt slows yeast."))
    texts = [
        unicodedata.normalize("NFD", " 반죽은\n두 시간  발효한다."),
        "Twice",
        "# Salt\n\nIt slows yeast.",
    ]
    retrieved = [{"source": "web", "text": text} for text in [*texts, "Twice told."]]

    ledger.check({"answer": "A [1]. B [2]. C [3]. D [b:1].", "retrieved": retrieved})

    assert pick(ledger.show("citations"), "source", "slide", "is_passage", "status") == [
        ("a", 2, False, "supported"),
        ("web", 2, True, "supported"),
        ("c", 1, False, "supported"),
        ("b", 1, False, "supported"),
    ]


def test_a_sentence_may_cite_two_texts_of_one_slide(ledger, deck):
    deck("deck", "Old.")
    deck("deck", "New.")
    [run] = ledger.check({"answer": "Both [1][2].", "contexts": ["New.", "Old."]})
    assert run["problems"] == ["stale"]


def test_a_log_without_citations_says_why_it_scores_zero(cli):
    write_jsonl("bare.jsonl", [SAMPLE | {"response": "Yeast does it."}])
    write_jsonl("partly.jsonl", [SAMPLE | {"response": "It rises."}, SAMPLE])

    said = cli("check", "bare.jsonl", "partly.jsonl", status=1).stderr

    assert "No answer in bare.jsonl has a marker" in said
    assert "judge-support" in said
    assert "partly" not in said


def test_doubt_names_the_candidates_and_from_settles_it(cli, ledger):
    both = {"answer": "So [2].", "retrieved": [{"text": "A."}], "contexts": ["A.", "B."]}
    write_jsonl("both.jsonl", [both])

    said = cli("check", "both.jsonl", status=2).stderr
    assert "line 1: this fits several shapes: groundbook, ragas, table" in said
    assert ledger.show("run") == []

    assert cli.json("check", "both.jsonl", "--from", "groundbook", status=1)[0]["reads"] == 1
    assert cli.json("check", "both.jsonl", "--from", "ragas")[0]["reads"] == 2
    wrong = cli("check", FIXTURES / "genai.json", "--from", "openai", status=2).stderr
    assert "not openai's shape, but otel's" in wrong
    assert "--from takes" in cli("check", "both.jsonl", "--from", "ragaz", status=2).stderr


def test_options_outrank_what_is_inferred_and_a_bad_record_stores_nothing(ledger):
    write_jsonl("bad.jsonl", [SAMPLE, {"speaker": "tutor", "said": "So."}])
    with pytest.raises(BadInput, match=r"bad.jsonl, line 2: .* speaker, said fit no other shape"):
        ledger.check([FIXTURES / "openai.json", "bad.jsonl"])
    assert ledger.show("run") == []

    assert ledger.check(FIXTURES / "openai.json", agent="mine")[0]["agent"] == "mine"


def test_a_sheet_comes_by_standard_input_when_its_shape_is_named(url, process):
    table = "question,answer,contexts\nWhy?,So [1].,Because.\n"
    assert "verified" in process("check", "-", "--from", "csv", input=table).stdout
