import pytest
from tests.helpers import pick, write

MAP = """insert into layer_map (source, slide_from, slide_to, layer, decided_by)
         values ('deck', %s, %s, %s, %s)"""


@pytest.mark.parametrize(
    ("rule", "row"),
    [
        ("range_runs_upward", (2, 1, "source", "rule")),
        ("range_has_both_ends", (2, None, "source", "rule")),
        ("slide_is_not_negative", (-1, 1, "source", "rule")),
        ("layer_is_known", (1, 1, "Source", "rule")),
        ("decider_is_known", (1, 1, "source", "agent")),
        ("decided_by", (1, 1, "source", None)),
    ],
)
def test_the_map_refuses(sql, rule, row):
    sql(MAP, 1, 1, "source", "rule")
    sql.refuses(rule, MAP, *row)


def test_the_latest_decision_holds_but_none_displaces_a_humans(ledger, deck, sql):
    deck("deck", "A", "B", "C", "D")
    sql(MAP, 1, 3, "source", "rule")
    sql(MAP, 2, 2, "context", "human")
    ledger.add("layers", source="deck", slide_from=2, slide_to=3, layer="action", by="agent:a")
    assert pick(ledger.show("slide_layers"), "slide", "layer", "decided_by") == [
        (1, "source", "rule"),
        (2, "context", "human"),
        (3, "action", "llm"),
    ]
    sql(MAP, 2, 2, "procedure", "human")
    assert ledger.show("slide_layers", slide=2)[0]["layer"] == "procedure"


def test_an_agent_cannot_decide_as_a_human(cli):
    row = ["--source", "deck", "--layer", "source", "--decided-by", "human"]
    cli("add", "layers", *row, "--by", "agent:a", status=3)
    cli("add", "layers", *row, "--by", "human:editor")


def test_bands_overlap_by_slides_or_by_mapped_ranges(ledger, deck):
    deck("a", "1", "2", "3", numbering="course")
    deck("b", "4", "5", "6", numbering="course", first_slide=3)
    deck("unlabelled", "7")
    columns = ("source_a", "source_b", "slide_from", "slide_to", "slides")
    assert pick(ledger.show("band_overlaps"), *columns) == [("a", "b", 3, 3, 1)]
    ledger.add("layers", source="a", slide_from=1, slide_to=4, layer="source", decided_by="rule")
    assert pick(ledger.show("band_overlaps"), *columns) == [("a", "b", 3, 4, 2)]


def test_classify_goes_by_name_citations_and_restatement(cli, ledger, deck):
    deck("강의", "배추는 소금물에 여덟 시간 절인다.", "절인 배추는 찬물에 세 번 헹군다.")
    deck("강의_통합", "전혀 다른 말.")
    deck("citing", "Salt it first [강의:1].", "Then rinse [강의:2].")
    deck("bread", "Proof the shaped loaf for two hours at room temperature, then bake it covered.")
    deck("restating", "Proof the shaped loaf for two hours.")
    deck("unrelated", "Stars are far away from here.")
    proposed = pick(cli.json("sources", "classify"), "source", "layer", "origin_source")
    assert set(proposed) == {
        ("강의", "source", None),
        ("강의_통합", "knowledge", "강의"),
        ("citing", "knowledge", "강의"),
        ("bread", "source", None),
        ("restating", "knowledge", "bread"),
    }
    assert ledger.show("slide_layers") == []
    cli("sources", "classify", "--apply")
    assert {row["decided_by"] for row in ledger.show("slide_layers")} == {"rule"}
    assert cli.json("sources", "classify") == []


SALT, RINSE = "Salt the cabbage for eight hours.", "Rinse it three times in cold water."
# Revisions of Title, SALT, RINSE, Break, End, Break; and where the range 2 to 4 is in each.
REVISED = [
    (["New", "Newer", "Title", SALT, RINSE, "Break", "End", "Break"], [4, 5, 6]),
    (["Title", "Before", SALT, "Between", RINSE, "Break", "After", "End", "Break"], [3, 4, 5, 6]),
    (["Title", "New", SALT.replace("eight", "ten"), RINSE, "Break", "End"], [3, 4, 5]),
    (["Break", "Title", "Wholly other words", RINSE, "Break", "End", "Break"], [3, 4, 5]),
    ([RINSE, "Title", "End", SALT], [1, 4]),
    (["Title", "End"], []),
    (["Title", SALT, RINSE, "Break", "End", "Break"], [2, 3, 4]),
]


def test_a_range_follows_its_slides(ledger, deck):
    deck("deck", *REVISED[-1][0])
    ledger.add("layers", source="deck", slide_from=2, slide_to=4, layer="source", by="human:a")
    for slides, mapped in REVISED:
        deck("deck", *slides)
        assert [row["slide"] for row in ledger.show("slide_layers")] == mapped, slides
        assert pick(ledger.show("mapped_ranges"), "slide_from", "slides", "now_from") == [
            (2, len(mapped), min(mapped, default=None))
        ]


def test_a_range_means_the_file_as_it_is_and_may_reach_past_its_end(ledger, deck):
    ledger.add("layers", source="deck", slide_from=2, slide_to=3, layer="source", by="rule:x")
    deck("deck", "A", "B", numbering="course")
    write("deck.txt", "New\fA\fB\fC\fD")
    ledger.add("layers", source="deck", slide_from=1, layer="context", by="rule:x")
    assert pick(ledger.show("slide_layers"), "slide", "layer") == [
        (1, "context"),
        (3, "source"),
        (4, "source"),
    ]
    deck("deck", "New", "A", "B", "C", "D", first_slide=11)
    assert pick(ledger.show("number_bands"), "slide_from", "slide_to") == [(11, 15)]


def test_a_derived_source_is_named_until_it_is_revised_or_mapped_again(cli, ledger, deck):
    def derive():
        ledger.add("layers", source="notes", layer="knowledge", origin_source="talk", by="human:a")

    def changed():
        [row] = ledger.show("derived_sources")
        return row["changed_slides"]

    deck("talk", "A", "B")
    deck("notes", "Of A and B")
    derive()
    deck("talk", "New", "B", "A")
    assert changed() == []

    write("talk.txt", "New\fB, reworded\fA")
    [failed] = [row for row in ledger.gate("sources")["verdict"] if row["verdict"] == "fail"]
    assert failed["criterion"] == "changed_origin"
    assert pick(failed["offenders"], "source", "changed_slides") == [("notes", [2])]
    assert "notes (from talk)" in cli("status").stdout
    derive()
    assert changed() == []

    deck("talk", "New", "A")
    assert changed() == [2]
    deck("notes", "Of A")
    assert changed() == []
    deck("later", "Z")
    ledger.sources.supersede("talk", "later")
    assert changed() == [1, 2]
