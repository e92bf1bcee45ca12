"""Every kind of record, and runs, read the same however people save them."""

import csv
import io
import json
import unicodedata
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path

import pytest
import yaml
from openpyxl import Workbook
from tests.helpers import pick, write
from tests.scripted_panel import KOREAN, add_lenses, panel

from groundbook.errors import BadInput
from groundbook.ledger.registry import KINDS
from groundbook.readers.rows import read_rows
from groundbook.records.declaration import judge_extras
from groundbook.runs.given import Item, read_runs

DAY = "2026-12-01"
# By the name of a field's parser: what is typed, and what it means.
SAMPLES = {
    "text": ("똠양꿍, 맵게; 두 번", "똠양꿍, 맵게; 두 번"),
    "_patch": ("한 줄\n두 줄", "한 줄\n두 줄"),
    "code": ("Ｓcene.", "scene"),
    "_word": ("Rolled back", "rolled_back"),
    "_rule": ("rule:line_share", "line_share"),
    "names": ("강의; b", ["강의", "b"]),
    "phrases": ("단, 예외; b", ["단, 예외", "b"]),
    "as_integer": ("1,200", 1200),
    "as_number": ("0.5", Decimal("0.5")),
    "_as_written": ("12%", 12),
    "as_boolean": ("예", True),
    "_yes_or_no": ("아니오", "no"),
    "_answer": ("O", "yes"),
    "as_date": (DAY, date(2026, 12, 1)),
    "as_moment": (DAY, datetime(2026, 12, 1).astimezone()),
}
LOCK = b"\x06editor" + b" " * 47 + b"\x06\0e\0d\0"
APPLE_DOUBLE = b"\0\5\x16\7\0\2\0\0Mac OS X" + b"\0" * 80


def decomposed(text):
    return unicodedata.normalize("NFD", text)


def sheet(lines, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(lines)
    return text.getvalue()


def workbook(lines):
    book = Workbook()
    for line in lines:
        book.active.append(line)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def savings(row):
    """Files that each hold this one row."""
    header, cells = list(row), list(row.values())
    loose = [f" {name.replace('_', ' ').title()} " for name in header]
    plain, listed = sheet([header, cells]), json.dumps([row], ensure_ascii=False, indent=1)
    dumped = yaml.safe_dump([row], allow_unicode=True)
    untidy = [["12월 기록, 최종"], [], loose, [""] * len(header), cells, []]
    texts = {
        "plain.csv": plain,
        "semicolons.csv": sheet([header, cells], ";"),
        "tabs.tsv": sheet([header, cells], "\t"),
        "untidy.csv": sheet(untidy, ";"),
        "dots.csv": plain.replace(DAY, "2026. 12. 1."),
        "korean.csv": plain.replace(DAY, "2026년 12월 1일"),
        "list.json": listed,
        "lines.jsonl": json.dumps(dict(zip(loose, cells, strict=True)), ensure_ascii=False),
        "list.yml": dumped,
        "pasted.csv": f"```csv\n{plain}```\n",
        "pasted.json": f"```json\n{listed}\n```\n",
        "pasted.yml": f"\n```yaml\n{dumped}```",
    }
    files = {
        f"{encoding}-{name}": text.encode(encoding)
        for name, text in texts.items()
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp949")
    }
    files |= {"mac.csv": decomposed(plain).encode(), "untidy.xlsx": workbook(untidy)}
    for name, data in files.items():
        Path(name).write_bytes(data)
        yield Path(name)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_kind(kind):
    samples = {field.name: SAMPLES[field.parse.__name__] for field in kind.fields}
    for path in savings({name: typed for name, (typed, _) in samples.items()}):
        [row] = read_rows(path, kind.field_names)
        judge_extras(row, kind.field_names, set())
        assert kind.values(row, None) == {name: meant for name, (_, meant) in samples.items()}, path


def test_runs():
    row = {
        "run_id": "똠-1",
        "answer": "절인다, 꼭 [김치:2].",
        "read": "김치:2-3",
        "created_at": DAY,
    }
    for path in savings(row):
        if path.suffix != ".yml":
            [run] = read_runs([path], {})
            assert (run.run_id, run.answer) == (row["run_id"], row["answer"]), path
            assert run.created_at == SAMPLES["as_moment"][1]
            slides = [run.retrieved.get(ref) for ref in (1, 2)] if run.read is None else run.read
            assert slides == [Item("김치", 2), Item("김치", 3)], path


def test_yaml_copied_from_a_page_names_its_spaces():
    with pytest.raises(BadInput, match="no-break spaces"):
        list(read_rows(write("a.yml", "- term:\xa0a\n  scope: answers"), ["term"]))


def test_a_file_without_rows_gets_a_notice(cli):
    assert "a.csv holds no row" in cli("load", "terms", write("a.csv", "term\n")).stderr


def with_litter(name, text):
    """What a shell's glob gives for a file from a Mac that is open in Office."""
    path = write(decomposed(name), text)
    lock, double = path.with_name(f"~${path.name}"), path.with_name(f"._{path.name}")
    lock.write_bytes(LOCK)
    double.write_bytes(APPLE_DOUBLE)
    return double, path, lock


@pytest.mark.parametrize(
    ("command", "name", "text", "view", "column", "stored"),
    [
        (["sources", "add"], "김치.md", "절인다.", "sources", "source", "김치"),
        (["load", "terms"], "금칙어.csv", "term\n기적", "term", "term", "기적"),
        (["check", "--no-strict"], "답.md", "절인다.", "run", "answer", "절인다."),
        (["check", "--no-strict"], "답.jsonl", '{"answer": "네."}', "run", "answer", "네."),
        (["review"], "등대 3화.txt", KOREAN.read_text("utf-8"), "works", "work_id", "등대 3화"),
    ],
    ids=["sources", "load", "draft", "log", "review"],
)
def test_litter_in_a_glob_and_a_name_from_a_mac(
    cli, ledger, scripted_model, command, name, text, view, column, stored
):
    add_lenses(ledger)
    scripted_model.otherwise = panel()
    double, path, lock = with_litter(f"받은 것/{name}", text)
    assert "is a lock file" in cli(*command, lock, status=2).stderr
    assert "what a Mac notes" in cli(*command, double, status=2).stderr
    assert cli(*command, double, path, lock).stderr.count("is left out") == 2
    cli(*command, f"받은 것/{name}")  # As it is typed, which is composed.
    assert pick(ledger.show(view), column) == [(stored,)]


def test_litter_in_a_folder_and_in_an_inbox(cli, ledger):
    with_litter("decks/김치.md", "배추를 절인다.")
    assert pick(cli.json("sources", "add", "decks"), "source") == [("김치",)]
    litter = with_litter("vault/00-inbox/보관법.txt", "김치는 차게 둔다.")[::2]
    ledger.vault("vault").init()
    assert cli.json("inbox", "--vault", "vault")["outcome"] == "pass"
    assert pick(ledger.show("inbox_files"), "file", "outcome") == [("00-inbox/보관법.txt", "filed")]
    assert all(path.exists() for path in litter)
