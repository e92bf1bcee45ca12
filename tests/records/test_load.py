import csv
import unicodedata
from pathlib import Path

import pytest
from tests.helpers import pick, write

HEADER = "source,slide_from,slide_to,layer,decided_by,note\n"


def layers(cli):
    return pick(cli.json("show", "layer_map"), "source", "slide_from", "layer")


@pytest.mark.parametrize(
    ("name", "content", "encoding"),
    [
        ("a.csv", "층 지도\n\n Source ;Slide From;LAYER;decided by\n강의;1;Source;rule\n", "cp949"),
        ("a.tsv", "source\tslide_from\tlayer\tdecided_by\r\n강의\t1\tsource\trule\r\n", "utf-16"),
        ("a.yml", "- {source: 강의, slide_from: 1, layer: source, by: 'rule:x'}", "utf-8-sig"),
        (
            "a.jsonl",
            unicodedata.normalize(
                "NFD", '{"source": "강의", "slide_from": "1", "layer": "source", "by": "agent:x"}'
            ),
            "utf-8",
        ),
    ],
)
def test_a_file_loads_as_people_save_it(cli, name, content, encoding):
    Path(name).write_bytes(content.encode(encoding))
    cli("load", "layers", name)
    assert layers(cli) == [("강의", 1, "source")]


@pytest.mark.parametrize(
    ("row", "status", "said"),
    [("deck,3,2,source,rule,", 3, "runs upward"), ("deck,x,2,source,rule,", 2, "slide_from")],
)
def test_one_bad_row_is_named_and_none_is_stored(cli, row, status, said):
    path = write("a.csv", f"{HEADER}deck,1,1,source,rule,\n{row}\n")
    error = cli("load", "layers", path, status=status).stderr
    assert "a.csv, line 3" in error
    assert said in error
    assert layers(cli) == []


def test_an_old_file_never_undoes_a_correction(cli, deck):
    deck("deck", "A", "B")
    cli("load", "layers", write("a.csv", f"{HEADER}deck,1,1,source,rule,\n"))
    cli("add", "layers", "--source", "deck", "--layer", "context", "--by", "rule:later")
    write("a.csv", f"{HEADER}deck,1,1,source,rule,\ndeck,2,2,action,rule,\n")
    assert pick([cli.json("load", "layers", "a.csv")], "loaded", "skipped") == [(1, 1)]
    assert pick(cli.json("show", "slide_layers"), "layer") == [("context",), ("action",)]


def test_refused_rows_are_written_out_ready_to_mend(cli):
    path = write("a.csv", f"{HEADER}deck,1,1,source,rule,\ndeck,2,2,sauce,rule,=1+1\n")
    counts = cli.json("load", "layers", path, "--skip-refused", "out.csv")
    assert (counts["loaded"], counts["refused"]) == (1, 1)
    refused = Path("out.csv").read_text("utf-8-sig")
    [row] = csv.DictReader(refused.splitlines())
    assert "layer_is_known" in row["refused_because"]
    assert row["note"] == "'=1+1"
    cli("load", "layers", write("out.csv", refused.replace("sauce", "source")))
    assert pick(cli.json("show", "layer_map"), "note") == [(None,), ("=1+1",)]


def test_a_misspelt_column_is_an_error_and_a_strange_one_a_notice(cli):
    assert "unless" in cli("load", "terms", write("a.csv", "term,unles\nx,y"), status=2).stderr
    assert "memo" in cli("load", "terms", write("b.csv", "term,memo\nx,y")).stderr


def test_the_actor_has_no_default_and_one_spelling(cli, ledger, monkeypatch):
    ledger.check({"run_id": "r", "answer": "Bare."})
    row = ["add", "withdrawals", "--run-id", "r", "--reason", "Off topic"]
    assert "--by" in cli(*row, status=3).stderr
    for spelling in ("editor", "Human:editor", "human: editor", "human:"):
        assert "actor_is_tagged" in cli(*row, "--by", spelling, status=3).stderr
    monkeypatch.setenv("GROUNDBOOK_BY", "human:editor")
    assert cli(*row).stdout == "r\n"


def test_a_file_is_the_same_whoever_loads_it(cli):
    path = write("a.csv", "source,layer\ndeck,context")
    assert cli.json("load", "layers", path, "--by", "human:first")["loaded"] == 1
    assert cli.json("load", "layers", path, "--by", "human:second")["loaded"] == 0


def test_a_row_that_names_a_later_one_is_tried_twice_however_long_the_chain(cli, sql):
    chain = "".join(f"w{n},w{n + 1}\n" for n in range(40))
    path = write("works.csv", f"work_id,derived_from\nlost,nowhere\n{chain}w40,\n")
    before = sql.value("select nextval('fact_order')")
    counts = cli.json("load", "works", path, "--skip-refused", "out.csv")
    assert (counts["loaded"], counts["refused"]) == (41, 1)
    # Each try takes a number, and each stored row one more for its note of origin.
    assert sql.value("select nextval('fact_order')") - before < 4 * 41
