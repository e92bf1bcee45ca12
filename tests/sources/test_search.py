import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

from tests.helpers import OWNER, pick, write

import groundbook
from groundbook.sources.excerpts import excerpt
from groundbook.sources.questions import without_fillers

FOUND = {
    "특허 라이선스": ["[강의:2]", "[notes:3]", "[강의:1]"],
    "특허는": ["[강의:2]"],
    "책은": ["[강의:3]"],
    "빵": ["[강의:7]"],
    "격리수준": ["[강의:4]", "[강의:6]"],
    "격리 수준": ["[강의:4]", "[강의:6]"],
    "정규화하는": ["[강의:5]"],
    "의사": [],
    "트랜잭션의 격리 수준이란 무엇인가요?": ["[강의:4]", "[강의:6]"],
    "ＧＰＬ은": ["[notes:4]"],
    "écoles": ["[notes:1]"],
    "ECOLE": ["[notes:1]"],
    "москва": ["[notes:5]"],
    "c++": ["[notes:1]"],
    "%": ["[notes:1]"],
    "1200": ["[notes:4]"],
    "secure": ["[notes:2]"],
    "cure": [],
    "What is it that they are teaching?": ["[notes:1]"],
    "Who are you?": ["[notes:5]"],
    "?! \\ '": [],
}


def markers(ledger, words, **options):
    return [hit["marker"] for hit in ledger.sources.search(words, **options)]


def test_search_finds_words_as_people_type_them(cli, ledger, deck):
    assert markers(ledger, "anything") == []
    deck(
        "강의",
        *("라이선스는 허락이다.", "특허와 라이선스, 또 라이선스.", "책을 읽다"),
        *("트랜잭션 격리 수준", "정규화 이론", "수준 높은 격리 시설", "그의 사과와 식빵을 먹는다"),
        layer="source",
    )
    deck(
        "notes",
        *("Écoles teach C++ (100%).", "A SECURE licence.", "라이선스 요약"),
        *("GPLv3 has 1,200 lines.", "Are you in Москва?", ""),
        layer="context",
    )
    assert {words: markers(ledger, words) for words in FOUND} == FOUND
    hits = cli.json("sources", "search", "라이선스", "--layer", "context")
    assert pick(hits, "marker", "layer") == [("[notes:3]", "context")]
    assert markers(ledger, "라이선스", layer="action") == []
    cli("sources", "search", " ", status=2)


def test_a_title_weighs_more_than_the_text(ledger):
    ledger.sources.add(write("a.md", "# Ovens\n\nYeast dies.\n\n# Yeast\n\nOvens kill.\n"))
    assert markers(ledger, "yeast") == ["[a:2]", "[a:1]"]


def test_words_past_the_budget_still_add_their_full_score(deck, sql):
    deck("deck", *(f"salt {'water ' * (n % 3)}{'rye ' * (n < 100)}n{n}" for n in range(300)))
    query = "select slide, score from find_slides('rye salt water', 10, budget => %s)"
    assert len(sql(query, 1)) == 10
    assert sql(query, 1) == sql(query, 10**6)


def test_fillers_are_left_out():
    said = without_fillers("What's the WHO's view? 배추는 몇 시간 절이나요")
    assert said.replace(",", "").split() == ["WHO", "view?", "배추는", "시간", "절이나요"]


def test_the_excerpt_is_where_most_of_the_words_are():
    text = "Salt. " + "Other things. " * 30 + "She studies ÉCOLE salt, 격리 수준. " + "End. " * 50
    said = excerpt(text, {"salt": 1, "studi": 2, "ecol": 1, "격리": 1})
    assert "She studies ÉCOLE salt, 격리 수준." in said
    assert said[0] == said[-1] == "…"
    assert len(said) <= 162


def test_a_hidden_table_moves_no_hit_and_no_score(ledger, deck, sql, admin, login):
    deck("open", "Zebras graze.", "Lions hunt.")
    reader = login("reader")
    query = "select * from find_slides('zebras quok', 10)"
    before = reader(query)
    admin(f"grant create on schema public to {OWNER}")
    sql("create table public.pages as select 'hr' as deck, 1 as page, 'Zebras, quokkas' as body")
    ledger.sources.attach("pages", source_column="deck", slide_column="page", text_column="body")
    assert reader(query) == before
    assert markers(ledger, "quokkas") == ["[hr:1]"]
    sql(f"grant select on pages to {reader.quoted}")
    with groundbook.connect(reader.url) as own:
        assert markers(own, "quokkas") == ["[hr:1]"]


def test_the_lookups_follow_concurrent_revisions_and_forgetting(ledger, deck, sql, process):
    words = ["salt", "rye", "water", "소금물에", "절인다", "oven", "배추"]
    sql("select setval('index_entry', 4080)")  # The entries then span two blocks.
    start = Barrier(3)

    def revise(seed):
        dice = random.Random(seed)
        with groundbook.connect() as own:
            start.wait()
            for turn in range(6):
                name = f"deck{dice.randrange(3)}"
                slides = [" ".join(dice.choices(words, k=2)) for _ in range(dice.randint(2, 6))]
                own.sources.add(write(f"{seed}-{turn}.txt", "\f".join(slides)), name=name)
                own.add("layers", source=name, slide_from=2, layer="source", by="rule:x")

    with ThreadPoolExecutor() as pool:
        list(pool.map(revise, range(3)))
    for name in ("secret", "old", "deleted"):
        deck(name, f"Salt of {name} quokkas.")
    ledger.forget("source", "secret")
    ledger.sources.supersede("old", "deck0")
    Path("deleted.txt").unlink()
    ledger.sources.sync()

    kept = str(sql("select word from posting") + sql("select words from indexed_slide"))
    assert "salt" in kept
    assert "quokka" not in kept
    tests = ("index_follows_the_ledger", "slide_trace_follows_the_ledger")
    said = process("dbt", "test", "--select", *tests).stdout
    assert all(f"PASS {test}" in said for test in tests)
