import json
import re
import unicodedata

import pytest
from tests.shared_data import shared

from groundbook.errors import BadInput
from groundbook.readers.answers.markers import (
    NOWHERE,
    Citation,
    find_citations,
    marker,
    parse_slides,
)

NAMES = ["week 1/intro", "3강", "1주차 강의", "deck-v1.5", "X_통합", "notes (2)", "Q&A", "a", "C++"]
ODD_NAMES = ["01", "2024", "1-1", "Law, basics", "[특강] 저작권", "[1] intro", "a;b", "1, 2장"]


def written(citations):
    return "".join(marker(*citation) for citation in citations)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[deck:3, 7; notes:1~2, 3]", "[deck:3][deck:7][notes:1][notes:2][notes:3]"),
        ("[2, deck:3]", "[2][deck:3]"),
        ("[1, 2, and 4] [2 및 5]", "[1][2][4][5]"),
        ("[deck:3-deck:4]", "[deck:3][deck:4]"),
        ("[deck:1]-[deck:3] [a:1]-[b:3]", "[deck:1][deck:2][deck:3][a:1][b:3]"),
        ("[ deck : 3 ] ［ｄｅｃｋ：４］ 【deck:5】", "[deck:3][deck:4][deck:5]"),
        (unicodedata.normalize("NFD", "[강의:6]"), "[강의:6]"),
        (r"\[1\] [[2]] [^3^] 【4†source】 [X\_통합:5]", "[1][2][3][4][X_통합:5]"),
        ("[deck:3](https://example.org) [[4]](https://example.org)", "[deck:3][4]"),
        ("in 2021[1]. A fact[deck:2] [see [3] too]", "[1][deck:2][3]"),
        ("[21] [deck:0] [deck:1992]", "[21][deck:0][deck:1992]"),
        ("a stray ` and a stray [ hide nothing [1]", "[1]"),
    ],
)
def test_markers(text, expected):
    assert written(find_citations(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("[10:30]", "[10:30:15]", "[10:30-11:00]", "[오후 3:30]", "[2026-03-01 10:30]", "[16:9]"),
        *("items[1:3]", "items[i:3]", "items[-3:5]", "items[:3]", "grid[0][1:3]", "rows[0]"),
        *("[1992]", "[1990-1995]", "[2026-03-01]", "[0, 1]", "[1,000]", "[1.5]", "[]", "[x]"),
        *("`[1]`", "``a ` [deck:1]``", "<code>rows[1]</code>", "![1](chart.png)"),
        *("[this: 3](https://example.org)", "[https://example.org:8080]", "[deck:]"),
    ],
)
def test_not_markers(text):
    assert find_citations(text) == []


@pytest.mark.parametrize("name", NAMES)
def test_a_file_name_needs_no_catalogue(name):
    assert find_citations(f"So {marker(name, 3)}.") == [Citation(name, 3)]


@pytest.mark.parametrize("name", NAMES + ODD_NAMES)
def test_any_known_source_can_be_cited_and_named(name):
    slides = [Citation(name, 3), Citation(name, 4)]
    assert find_citations(f"So [{name}:3-4].", is_source={name}.__contains__) == slides
    assert find_citations(f"So{written(slides)}.", is_source={name}.__contains__) == slides
    assert parse_slides(f"{name}:3-4") == parse_slides(f"[{name}:3, 4]") == slides


def test_a_slice_is_no_marker_even_beside_a_source_of_that_name():
    assert find_citations("items[1:3]", is_source=lambda name: True) == []


def test_a_year_or_zero_is_a_marker_only_among_the_refs():
    assert written(find_citations("[0] [1992] [1993]", refs={0, 1992})) == "[0][1992]"


@pytest.mark.parametrize("numbers", ["5-3", "1-1001", "1-99999999999", "2147483648", "9" * 5000])
def test_an_impossible_marker_leads_nowhere(numbers):
    assert find_citations(f"[deck:{numbers}]") == [Citation("deck", NOWHERE)]
    assert find_citations(f"[{numbers}]") == [Citation(None, NOWHERE)]


def test_the_widest_range_and_the_largest_number():
    assert len(find_citations("[deck:1-1000]")) == 1000
    assert parse_slides("deck:2147483646") == [Citation("deck", NOWHERE - 1)]


@pytest.mark.parametrize("text", ["[1-999]" * 101, f"[{'1-999,' * 101}]"], ids=["many", "one"])
def test_too_many_citations_are_refused(text):
    with pytest.raises(BadInput, match="100,000"):
        find_citations(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (" deck:12 ", "[deck:12]"),
        ("deck:1, deck:2, 1", "[deck:1][deck:2]"),
        ("[deck:3] [notes:4], [5]", "[deck:3][notes:4][5]"),
        ("3", "[3]"),
        ("1992, 0", "[1992][0]"),
        ("10:30", "[10:30]"),
        ("https://example.org:8080/a:2", "[https://example.org:8080/a:2]"),
    ],
)
def test_slides_named_by_a_whole_string(text, expected):
    assert written(parse_slides(text)) == expected


@pytest.mark.parametrize("text", ["", "deck", "deck:", ":3", "deck:3 ok", "deck:5-3", "[3] and so"])
def test_strings_that_name_no_slides(text):
    assert parse_slides(text) is None


@pytest.mark.parametrize("text", ["deck:1-1001", "deck:2147483647"])
def test_slides_past_a_limit_are_refused(text):
    with pytest.raises(BadInput, match="past a limit"):
        parse_slides(text)


def test_finds_every_numbered_marker_in_expertqa():
    with shared("data/expertqa/runs.jsonl").open(encoding="utf-8") as lines:
        sentences = [sentence for line in lines for sentence in json.loads(line)["sentences"]]
    assert sentences
    for sentence in sentences:
        expected = dict.fromkeys(re.findall(r"\[\d+\]", sentence))
        assert written(find_citations(sentence)) == "".join(expected)
