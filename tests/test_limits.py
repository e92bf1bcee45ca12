"""Past a limit comes a quick refusal that names it. Just below it, input is read."""

import io
import json
import os
import re
import resource
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import docx
import pptx
import pytest
from openpyxl import Workbook
from tests.helpers import pick, write, write_jsonl

from groundbook import limits
from groundbook.readers.documents import read_slides
from groundbook.readers.rows import read_rows
from groundbook.readers.text import clean
from groundbook.runs.given import read_runs
from groundbook.vault.edits import patches
from groundbook.vault.notes import front_matter

MEMORY_BYTES, CPU_SECONDS = 1536 << 20, 60
SHEET = "xl/worksheets/sheet1.xml"
LAUGHS = "term: x\na0: &a0 [ha, ha]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40)
)


def sparse(name, size):
    with Path(name).open("wb") as stream:
        stream.truncate(size)
    return name


def endless(name):
    Path(name).symlink_to("/dev/zero")
    return name


def repacked(name, document, edits=None, claims=None):
    """An Office file with parts edited, or said in its directory to be of another size."""
    document.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, (edits or {}).get(part, bytes)(old.read(part)))
        for part, size in (claims or {}).items():
            new.writestr(part, b"")
            new.getinfo(part).file_size = size
    return name


def sheet(rows="", after="", text="x"):
    book = Workbook()
    book.active.append(["term"])
    book.active.append([text])
    tail = f"{rows}</sheetData>{after}".encode()
    return repacked("a.xlsx", book, {SHEET: lambda xml: xml.replace(b"</sheetData>", tail)})


def one_slide_shown_often():
    deck = pptx.Presentation()
    deck.slides.add_slide(deck.slide_layouts[0]).shapes.title.text = "word " * 400_000

    def repeat(xml):
        return re.sub(rb"<p:sldId [^>]*>", lambda found: found[0] * 50_000, xml)

    return repacked("a.pptx", deck, {"ppt/presentation.xml": repeat})


def nested_docx():
    def nest(xml):
        return xml.replace(b"<w:body>", b"<w:body>" + b"<w:sdt>" * 9999 + b"</w:sdt>" * 9999)

    return repacked("a.docx", docx.Document(), {"word/document.xml": nest})


def nested_xlsx(part):
    def nest(xml):
        head, _, end = xml.rpartition(b"</")
        return head + b"<x>" * 300 + b"</x>" * 300 + b"</" + end

    book = Workbook()
    book.active.append(["term"])
    repacked("a.xlsx", book, {part: nest})
    with zipfile.ZipFile("a.xlsx", "a") as archive:
        if part not in archive.namelist():
            archive.writestr(part, nest(b"<sst></sst>"))
    return "a.xlsx"


def runs(**fields):
    return ["check", write_jsonl("r.jsonl", [{"answer": "A.", **fields}])]


def patch(blocks):
    return "".join(f"<<<<<<< SEARCH\n({n})\n=======\n>>>>>>> REPLACE\n" for n in range(blocks))


def long_patch():
    write("vault/n.md", "A note.")
    return ["wiki", "patch", "n", "--vault", "vault", write("p.txt", patch(20_000))]


def numbered(row, count):
    return "".join(row.replace("#", str(number)) for number in range(3, count))


ADD, LOAD = ["sources", "add"], ["load", "terms"]
PAST = [
    (limits.FILE, lambda: [*ADD, sparse("a.pdf", 3 << 30)]),
    (limits.FILE, lambda: [*LOAD, sparse("a.xlsx", 3 << 30)]),
    (limits.TEXT_FILE, lambda: [*LOAD, sparse("a.csv", 1 << 40)]),
    (limits.TEXT_FILE, lambda: ["check", sparse("a.md", 1 << 30)]),
    (limits.TEXT_FILE, lambda: ["check", endless("endless.jsonl")]),
    (limits.TEXT_FILE, lambda: [*ADD, endless("endless.txt")]),
    (limits.UNPACKED, lambda: [*ADD, repacked("a.pptx", Workbook(), claims={"a.mp4": 5 << 30})]),
    *(
        (
            limits.UNPACKED_XML,
            lambda name=name: [*ADD, repacked(name, Workbook(), claims={"a.XML": 1 << 30})],
        )
        for name in ("a.pptx", "a.docx", "a.hwpx")
    ),
    (limits.UNPACKED_XML, lambda: [*ADD, one_slide_shown_often()]),
    (
        limits.EXTRACTED,
        lambda: [
            *LOAD,
            sheet(
                numbered('<row r="#"><c r="B#"><v>1</v></c></row>', 9000),
                '<mergeCells><mergeCell ref="A2:A9000"/></mergeCells>',
                "x" * 32_000,
            ),
        ],
    ),
    (limits.EXTRACTED, lambda: [*ADD, write("long.md", "- A line.\n" * 20_000_001)]),
    (limits.SLIDES, lambda: [*ADD, write("a.txt", "a\f" * 5_000_000)]),
    (limits.SLIDES, lambda: [*ADD, write("many.md", "# a\n" * 500_000)]),
    (limits.CELLS, lambda: [*LOAD, sheet(after='<mergeCell ref="B1:XFD1048576"/>')]),
    (limits.SHEET_ROWS, lambda: [*LOAD, sheet('<row r="99999999999"/>')]),
    (limits.CELLS, lambda: [*LOAD, sheet(numbered('<row r="#"><c r="XFD#"/></row>', 50_000))]),
    (limits.NESTING, lambda: ["check", write("a.json", "[" * 1_000_000)]),
    (limits.NESTING, lambda: [*LOAD, write("a.yml", "[" * 1_000_000)]),
    (limits.NESTING, lambda: [*LOAD, write("b.yml", "term: &a [*a]")]),
    (limits.NESTING, lambda: [*ADD, write("b.md", "> " * 5000 + "deep")]),
    (limits.XML_NESTING, lambda: [*ADD, nested_docx()]),
    (limits.XML_NESTING, lambda: [*ADD, write("a.html", "<div>" * 100_000)]),
    *(
        (limits.XML_NESTING, lambda part=part: [*LOAD, nested_xlsx(part)])
        for part in (SHEET, "xl/sharedStrings.xml", "xl/workbook.xml", "xl/styles.xml")
    ),
    (limits.ALIASES, lambda: [*LOAD, write("c.yml", LAUGHS)]),
    (limits.ALIASES, lambda: ["publications", "add", write("d.yml", LAUGHS)]),
    (limits.ALIASES, lambda: ["inbox", "--vault", write("v/contract.yml", LAUGHS).parent]),
    (limits.COMBINING, lambda: [*ADD, write("b.txt", "a" + "\u0301\u0323" * 500_000)]),
    (limits.COMBINING, lambda: [*ADD, write("c.txt", "x" + "\u0301" * 500_000)]),
    (limits.ANSWER, lambda: ["check", write("c.md", "Word. " * 2_000_000)]),
    (limits.ANSWER, lambda: runs(sentences=["Word. " * 1000] * 1000)),
    (limits.NAME, lambda: runs(run_id="r" * 2001)),
    (limits.RANGE, lambda: runs(read="deck:1-999999999")),
    (limits.CITATIONS, lambda: runs(answer="So [deck:1-1000]. " * 50_000)),
    (limits.ENTRIES, lambda: runs(retrieved=["deck:1-1000"] * 100_000)),
    (limits.ENTRIES, lambda: runs(retrieved=["a:1-1000"] * 100, read=["a"] * 100_000)),
    (limits.PHRASE, lambda: [*LOAD, write("b.csv", "term\n" + "ab " * 100_000)]),
    (limits.PATCH, long_patch),
]
# One process takes all the cases, since starting one costs more than any refusal.
CAPPED = """
import json, sys
from click.testing import CliRunner
from groundbook.commands import main

for line in sys.stdin:
    result = CliRunner().invoke(main, json.loads(line), catch_exceptions=False)
    print(json.dumps([result.exit_code, result.stderr]), flush=True)
"""


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a cap on memory")
def test_past_each_limit_comes_a_refusal_under_a_cap_on_memory_and_time(ledger):
    assert {limit for limit, _ in PAST} == set(limits.ALL)
    with subprocess.Popen(
        [sys.executable, "-c", CAPPED],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=cap,
        env=os.environ | {"GROUNDBOOK_BY": "human:a", "OPENBLAS_NUM_THREADS": "1"},
    ) as capped:
        for limit, make in PAST:
            arguments = list(map(str, make()))
            print(json.dumps(arguments), file=capped.stdin, flush=True)
            status, said = json.loads(capped.stdout.readline() or '[null, "It was killed."]')
            assert limit.amount in said, arguments
            assert status == (3 if limit is limits.PHRASE else 2)
            assert Path(arguments[-1]).name in said
    assert ledger.show("sources") == ledger.show("run") == ledger.show("term") == []


@pytest.mark.parametrize(
    ("limit", "read"),
    [
        (limits.NESTING, lambda n: rows("a.json", '{"a": ' + "[" * (n - 1) + "]" * (n - 1) + "}")),
        (limits.NESTING, lambda n: rows("a.yml", "a: " + "[" * (n - 1) + "x" + "]" * (n - 1))),
        (limits.NESTING, lambda n: read_slides(Path("a.md"), b"- " * n + b"x")),
        (limits.SLIDES, lambda n: read_slides(Path("a.txt"), b"a\f" * n)),
        (limits.COMBINING, lambda n: clean("a" + "\u0301" * n)),
        (limits.COMBINING, lambda n: clean("❤\ufe0f" * 1234 + "x" + "\u0301" * n)),
        (limits.ANSWER, lambda n: list(read_runs([{"answer": "가" * n}], {}))),
        (limits.RANGE, lambda n: list(read_runs([{"answer": "", "read": f"a:1-{n}"}], {}))),
        (limits.ENTRIES, lambda n: list(read_runs([{"answer": "", "read": ["a:1"] * n}], {}))),
        (limits.PATCH, lambda n: patches.apply(patch(n), patches.parse(patch(n), "p"), "n")),
    ],
)
def test_the_limit_itself_is_allowed(limit, read, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert read(limit.most)
    with pytest.raises(limits.PastLimit, match=limit.amount):
        read(limit.most + 1)


def rows(name, text):
    return list(read_rows(write(name, text), ["a"]))


def test_a_phrase_is_bounded_in_plain_sql_too(sql):
    most = limits.PHRASE.most
    for insert in (
        "insert into term (term) values (%s)",
        "insert into term (term, unless) values ('x', array[substr(%s, 2)])",
        "insert into figure (figure_id, phrase) values ('f', %s)",
    ):
        sql.refuses("phrase_is_short", insert, "a" * (most + 1))
        sql(insert, "a" * most)


def test_jsonl_may_be_larger_than_any_limit_and_a_json_document_may_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("FILE", "TEXT_FILE"):
        monkeypatch.setattr(limits, name, replace(getattr(limits, name), most=1000))
    assert len(rows("a.jsonl", '{"a": 1}\n' * 50_000)) == 50_000
    with pytest.raises(limits.PastLimit, match="save rows as JSONL"):
        rows("a.json", json.dumps([{"a": 1}] * 500, indent=1))


def test_a_claimed_size_costs_nothing(ledger, deck):
    book = Workbook()
    book.active.append(["source", "slide_from", "slide_to", "layer"])
    book.active.append(["deck", 1, 999_999_999, "source"])
    claim = {SHEET: lambda xml: xml.replace(b'ref="A1:D2"', b'ref="A1:XFD1048576"')}
    deck("deck", "A", "B")
    ledger.settings = replace(ledger.settings, by="human:a")
    assert ledger.load("layers", repacked("a.xlsx", book, claim))["loaded"] == 1
    assert pick(ledger.show("slide_layers"), "slide", "layer") == [(1, "source"), (2, "source")]


def test_a_deep_outline_hides_no_heading_below_it():
    outline = "".join(f"{'  ' * depth}- point\n" for depth in range(30))
    slides = read_slides(Path("a.md"), f"# One\n{outline}\n# Two\nMore.".encode())
    assert [slide.title for slide in slides] == ["One", "Two"]


def test_a_note_past_a_limit_is_a_finding_and_stops_no_lint(ledger):
    assert limits.ALIASES.amount in front_matter.read(f"---\n{LAUGHS}---\n").error
    write("vault/deep.md", "> " * 200 + "deep")
    write("vault/plain.md", "One\n\n[[nowhere]]\n[[else]]")
    ledger.vault("vault").lint()
    found = pick(ledger.show("vault_findings"), "code", "line")
    assert sorted(found) == [("broken_link", 3), ("broken_link", 4), ("unreadable_note", None)]
