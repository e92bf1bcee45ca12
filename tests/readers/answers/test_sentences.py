import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.shared_data import shared

from groundbook.errors import BadInput
from groundbook.readers.answers.markers import NOWHERE, Citation
from groundbook.readers.answers.sentences import Sentence, split_sentences
from groundbook.readers.answers.stops import MAX_QUOTATION

REFS = range(1, 21)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def read_jsonl(path):
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def texts(answer):
    return [sentence.text for sentence in split_sentences(answer)]


@pytest.mark.parametrize(
    "case", read_jsonl(Path(__file__).with_name("sentences.jsonl")), ids=lambda case: case["kind"]
)
def test_case(case):
    sentences = split_sentences(case["answer"], REFS)
    cites = [[f"{source or 'deck'}:{number}" for source, number in s.citations] for s in sentences]
    assert cites == case["cites"], (case["answer"], [sentence.text for sentence in sentences])


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("> 1. Keep **it**. [deck:1] Ship `it`", ["Keep **it**. [deck:1]", "Ship `it`"]),
        ("2026. 3. 1.부터 적용한다.", ["2026. 3. 1.부터 적용한다."]),
        ("A holder\ngives permission.\n[deck:9]", ["A holder gives permission. [deck:9]"]),
        ("| A | B |\n|-|-|\n| MIT | Keep it |", ["MIT | Keep it"]),
        (unicodedata.normalize("NFD", "맥에서 썼다."), ["맥에서 썼다."]),
    ],
)
def test_text_is_as_written_without_block_syntax(answer, expected):
    assert texts(answer) == expected


def test_a_known_source_keeps_its_doubtful_marker_whole():
    known = {"01", "Law. Basics"}.__contains__
    assert split_sentences("One. [01:3] Two [Law. Basics:4].", is_source=known) == [
        Sentence("One. [01:3]", [Citation("01", 3)]),
        Sentence("Two [Law. Basics:4].", [Citation("Law. Basics", 4)]),
    ]


def test_a_quotation_past_the_limit_is_split():
    def quotation(length):
        return f'He said "{"Stop. No".ljust(length, "o")}" and left.'

    assert len(texts(quotation(MAX_QUOTATION))) == 1
    assert len(texts(quotation(MAX_QUOTATION + 1))) == 2


def test_the_limit_on_citations_counts_the_whole_answer():
    assert len(texts("Wide [deck:1-1000].\n\n" * 100)) == 100
    with pytest.raises(BadInput, match="100,000"):
        split_sentences("Wide [deck:1-1000].\n\n" * 101)


def test_agrees_with_expertqa_on_plain_prose():
    expected = json.loads(shared("data/expertqa/expected.json").read_text("utf-8"))["plain_prose"]
    runs = {run["run_id"]: run for run in read_jsonl(shared("data/expertqa/runs.jsonl"))}
    agreed = sum(
        len(texts(runs[run_id]["answer"])) == len(runs[run_id]["sentences"])
        for run_id in expected["run_ids"]
    )
    assert agreed >= expected["same_sentence_count_at_least"]


FRAGMENTS = [
    *"[]()【】.?!\"'`|<>#*-:,;\\ \t\n\r\0\x01\ud800…。다1aA",
    *("[1]", "[deck:2]", "[a:9-1]", "[^1]:", "99999999999", "```", "---", "<p>", "<td>", "<!--"),
    *("-->", "<pre>", "    ", "Dr.", "U.S.", "2026. 3. ", "Sources:", "https://a.b", "&nbsp;"),
]


@seeded
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join) | st.text())
def test_any_text_gives_sentences_that_can_be_stored(answer):
    for text, citations in split_sentences(answer, REFS):
        assert text
        assert text == text.strip()
        assert unicodedata.is_normalized("NFC", text)
        assert len(set(citations)) == len(citations)
        assert all(0 <= number <= NOWHERE for _, number in citations)


STATEMENTS = ["Dr. Kim paid $3.50", "No filing is needed", "등록은 필요 없다", 'It is 27" wide']


@seeded
@given(
    st.lists(
        st.tuples(
            st.sampled_from(STATEMENTS),
            st.sampled_from(
                ["{}.", "{}?", "**{}.**", "{} [강의:7].", "{}. [강의:7]", "{}![강의:7]"]
            ),
            st.sampled_from([" ", "\n", "\n\n", "\n- ", "\n> ", "\r\n1. ", "<br>"]),
        ),
        max_size=8,
    )
)
def test_no_layout_loses_a_statement_or_lends_it_a_marker(parts):
    written = [form.format(statement) for statement, form, _ in parts]
    answer = "".join(text + gap for text, (_, _, gap) in zip(written, parts, strict=True))
    assert split_sentences(answer) == [
        Sentence(text, [Citation("강의", 7)] if "[" in text else []) for text in written
    ]
