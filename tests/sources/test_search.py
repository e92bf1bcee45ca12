import pytest


@pytest.fixture(autouse=True)
def decks(deck):
    deck(
        "강의", "라이선스는 허락이다.", "특허와 라이선스, 또 라이선스.", "책을 읽다", layer="source"
    )
    deck("notes", "Écoles teach C++ (100%).", "A SECURE licence.", "라이선스 요약", layer="context")


@pytest.mark.parametrize(
    ("words", "markers"),
    [
        ("특허 라이선스", ["[강의:2]", "[notes:3]", "[강의:1]"]),
        ("특허는", ["[강의:2]"]),
        ("écoles", ["[notes:1]"]),
        ("c++", ["[notes:1]"]),
        ("%", ["[notes:1]"]),
        ("secure", ["[notes:2]"]),
        ("cure", []),
        ("책은", ["[강의:3]"]),
    ],
)
def test_search_ranks_slides(ledger, words, markers):
    assert [hit["marker"] for hit in ledger.sources.search(words)] == markers


def test_search_keeps_to_a_layer(cli):
    hits = cli.json("sources", "search", "라이선스", "--layer", "context")
    assert [hit["marker"] for hit in hits] == ["[notes:3]"]
