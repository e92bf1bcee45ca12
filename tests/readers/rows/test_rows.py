import io
import json
import subprocess
import sys
from datetime import datetime

import pytest
from openpyxl import Workbook

from groundbook.errors import BadInput
from groundbook.readers.rows import read_json_rows, read_rows
from groundbook.readers.text import BLOCK_BYTES

FIELDS = {"source", "slide_from", "note", "answer", "read", "retrieved"}
DECK = {"source": "강의", "slide_from": "3"}


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def rows(name, content, encoding="utf-8"):
        path = tmp_path / name
        if isinstance(content, Workbook):
            content.save(path)
        else:
            path.write_bytes(content.encode(encoding))
        return list(read_rows(path.relative_to(tmp_path), FIELDS))

    return rows


def values(rows):
    return [row.values for row in rows]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, lines in sheets.items():
        sheet = book.create_sheet(name)
        for line in lines:
            sheet.append(line)
    return book


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "source,slide_from\n강의,3"),
        ("a.CSV", " Source , Slide-From ,,\r\n\r\n,,\r\n 강의 , 3 ,,\r\n"),
        ("a.csv", '"Layers" of the deck, 2026\nSource\n\nsource;slide from\n강의;3\n'),
        ("a.csv", "sep=;\nsource;slide_from\n강의;3\n"),
        ("a.csv", "source\tslide_from\r강의\t3\r"),
        ("a.csv", 'source, slide_from, note\n"강의", "3"\nsource,slide_from,note\n'),
        ("a.csv", "```csv\nsource,slide_from\n강의,3\n```\n"),
        ("a.tsv", "\tsource\tnote\tslide_from\n\t강의\t\t3\n"),
        ("a.json", '{"Source": "강의", "slide from": "3", "note": null, "read": NaN}'),
        ("a.json", '[\n{"source": "강의", "slide_from": "3"}\n]'),
        ("a.jsonl", '{"layers": [\n {"source": "강의",\n "slide_from": "3"}]}'),
        ("a.ndjson", '\n{"source": "강의", "slide_from": "3"}\r\n\r\n{}\r\n'),
        ("a.yaml", "source: 강의\nslide_from: 3\nnote:\n"),
        ("a.yml", "---\nlayers:\n  - {source: 강의, Slide From: 3, note: null}\n---\n"),
    ],
)
def test_one_row_however_it_was_saved(read, name, content, encoding):
    assert values(read(name, content, encoding)) == [DECK]


@pytest.mark.parametrize("name", ["a.csv", "a.json", "a.jsonl", "a.yaml"])
def test_an_empty_file_has_no_rows(read, name):
    assert read(name, "\n") == []


def test_csv_keeps_text_and_counts_lines(read):
    long = "x" * 200_000
    rows = read("a.csv", f'title\nsource,note,extra\n007,"a, ""b""\r\nc",NA\n\nnull,{long}\n')
    assert rows == [
        ("a.csv, line 3", {"source": "007", "note": 'a, "b"\nc', "extra": "NA"}),
        ("a.csv, line 6", {"source": "null", "note": long}),
    ]


def test_a_row_of_totals_gets_a_notice(read, caplog):
    assert len(read("a.csv", "source,slide_from,note\ntotal,1,a deck\n합계,1\n")) == 2
    assert caplog.messages == ["a.csv, line 3 is read as data. If it is a total, delete it."]


def test_an_unnamed_index_column_is_left_with_a_notice(read, caplog):
    assert values(read("a.csv", ",source,slide_from\n0,강의,3\n1,강의,3\n")) == [DECK, DECK]
    assert caplog.text.count("column 1 has no name") == 1


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "source,note,Source\n", "line 1: two columns are named 'source'"),
        ("a.csv", "source,note\na,b\na,b,c\n", "line 3: column 3 is filled"),
        ("a.csv", 'source,note\na,"b\nc,d\n', "line 2: a cell opens with a quote"),
        ("a.csv", "deck,3\n", "no header was found.*slide_from"),
        ("a.jsonl", '{"note": 1}\n\n{"note": }\n', "line 3, column 10: not valid JSON"),
        ("a.jsonl", '{"note": 1\n{"note": 2}\n', "starts on line 1"),
        ("a.json", '[\n{"note": 1},\n{"note" 2}\n]', "line 3, column 9"),
        ("a.json", '[{"note": 1}, 2]', "item 2: a row must be an object"),
        ("a.json", '{"note": 1, "note": 2}', "'note' is given twice"),
        ("a.json", '{"note": 1, "Note": 2}', "'note' is given twice"),
        pytest.param("a.json", "[" * 100_000, "100 levels", id="deep-json"),
        pytest.param("a.yaml", "- " * 5000, "100 levels", id="deep-yaml"),
        ("a.yaml", "- note: a\n- note: b\n  note: c\n", "line 2: the field 'note' is given twice"),
        ("a.yaml", "- note: a\n- note: b: c\n", "line 2: not valid YAML"),
        ("a.yaml", "note: a\nsource: \x07\n", "line 2: YAML allows no control"),
        ("a.yaml", "note: !!python/name:len\n", "not valid YAML"),
        ("a.yaml", 'note: "\\U99999999"', "names no character"),
        ("a.yaml", "- a\n", "line 1: a row must be a set of fields"),
        ("a.xlsx", "source,note\n", "not a .xlsx file"),
        ("a.xls", "", "Save it as .csv"),
    ],
)
def test_faults_are_named(read, name, content, message):
    with pytest.raises(BadInput, match=f"^{name}.*{message}"):
        read(name, content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BadInput, match="no such file"):
        list(read_rows(tmp_path / "runs.jsonl", FIELDS))


def test_json_keeps_empty_values_and_odd_escapes(read):
    rows = read("a.json", '{"answer": "", "read": []}\n{"answer": "\\u0000\\ud800"}\n')
    assert rows == [
        ("a.json, line 1", {"answer": "", "read": []}),
        ("a.json, line 2", {"answer": "\x00\ud800"}),
    ]


def test_a_field_that_lists_objects_is_no_wrapper(read):
    run = {"retrieved": [{"source": "a"}]}
    assert values(read("a.json", json.dumps(run))) == [run]


def test_indented_objects_one_after_another(read):
    rows = read("a.json", '{\n "note": 1\n}\n{\n "note": 2\n}\n')
    assert [row.where for row in rows] == ["a.json, line 1", "a.json, line 4"]


def test_jsonl_is_read_no_further_than_it_is_used():
    stream = io.BytesIO(b'{"answer": "a"}\n' * BLOCK_BYTES)
    assert next(read_json_rows(stream, "stdin")) == ("stdin, line 1", {"answer": "a"})
    assert stream.tell() < 2 * BLOCK_BYTES


def test_yaml_keeps_scalars_as_typed(read):
    rows = read("a.yaml", "- &a {source: no, read: [007, 1.10, 12:30]}\n- <<: *a\n  source: ''\n")
    assert rows == [
        ("a.yaml, line 1", {"source": "no", "read": ["007", "1.10", "12:30"]}),
        ("a.yaml, line 2", {"source": "", "read": ["007", "1.10", "12:30"]}),
    ]


def test_xlsx_reads_every_sheet_that_fits(read, caplog):
    day = datetime(2026, 12, 1)
    book = workbook(
        Guide=[["column", "meaning"], ["source", "the deck's name"]],
        One=[["Title"], [], [None, "Source", "Slide From", "note"], [None, "007", 3, day]],
        Two=[["source", "slide_from"], [], ["NA", 0]],
        Old=[["source", "slide_from"], ["gone", 1]],
        Blank=[],
    )
    book["Old"].sheet_state = "hidden"
    assert read("a.xlsx", book) == [
        ("a.xlsx, sheet One, row 4", {"source": "007", "slide_from": 3, "note": day}),
        ("a.xlsx, sheet Two, row 3", {"source": "NA", "slide_from": 0}),
    ]
    assert sorted(caplog.messages) == [
        "a.xlsx, sheet Guide was skipped: its header does not fit.",
        "a.xlsx, sheet Old was skipped: it is hidden.",
    ]


def test_a_cell_merged_downward_fills_its_rows(read):
    book = workbook(S=[["slide_from", "source"], [1, "a"], [2], [3]])
    book["S"].merge_cells("B2:B3")
    assert [row.values.get("source") for row in read("a.xlsx", book)] == ["a", "a", None]


@pytest.mark.parametrize(("cell", "message"), [("#N/A", "error #N/A"), ("=1+1", "no saved result")])
def test_a_cell_without_a_value_is_not_taken_for_blank(read, cell, message):
    with pytest.raises(BadInput, match=f"sheet S, row 2, note: .*{message}"):
        read("a.xlsx", workbook(S=[["source", "note"], ["a", cell]]))


def test_reading_jsonl_imports_no_heavy_library():
    script = """
import io, sys
from groundbook.readers import documents, rows
from groundbook.readers.rows import values
list(rows.read_json_rows(io.BytesIO(b'{"answer": "a"}'), "stdin"))
heavy = "pandas openpyxl pptx docx pypdfium2 yaml markdown_it charset_normalizer".split()
print([name for name in heavy if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
